"""The household pack on ALFWorld's own games and engine."""

import gzip
import json
import sys
from importlib.util import find_spec
from pathlib import Path
from random import Random

import pytest

from packs.household.chores import Chore
from packs.household.games import games_of
from packs.household.impression import Impression
from raise_agent import read_episodes

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not find_spec("alfworld"), reason="needs the household extra: make .venv/.household"),
]


def test_the_teacher_wins_new_rooms_with_what_it_remembers_and_the_baselines_do_not(cli, public_data, tmp_path):
    play = ("episodes", "play", "household", "--set", f"data={public_data / 'alfworld'}", "--policy", "teacher")
    cli.report(*play, "--split", "train", "--seeds", "12", "--variant", "none", "--no-baselines", "--out", "memory")
    teacher, idle, random = cli.report(*play, "--split", "dev", "--seeds", "4", "--set", "memory=memory")["players"]
    assert teacher["success"]["mean"] >= 0.75
    assert idle["success"]["mean"] == random["success"]["mean"] == 0
    moves = [move for episode in read_episodes(Path(teacher["folder"])) for move in episode.moves]
    assert {name for move in moves for name, notes in move.notes.items() if notes} == {
        *("retention", "drive", "recall", "protention")
    }

    judged = [(episode, move) for episode in read_episodes(tmp_path / "memory") for move in episode.moves]
    ours = [Chore.read(episode.goal).is_done(Impression.of(move.result), move.action) for episode, move in judged]
    assert ours == [move.result.success for _, move in judged], "made-up chores are judged as ALFWorld judges its own"


@pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore::ResourceWarning")
def test_the_engine_says_and_offers_what_alfworlds_own_does(public_data, tmp_path, monkeypatch):
    from alfworld.agents.environment.alfred_tw_env import AlfredDemangler
    from textworld.envs.pddl import PddlEnv

    from packs.household.engine import Engine

    monkeypatch.setattr(sys, "argv", sys.argv)  # their engine replaces it
    game = next(each for each in games_of(public_data / "alfworld", "train") if "heat" in each.name)
    lines = gzip.decompress((public_data / "alfworld/valid_seen.jsonl.gz").read_bytes()).splitlines()
    theirs, ours, chance = AlfredDemangler(PddlEnv()), Engine(tmp_path), Random(0)
    theirs.load(next(json.loads(line) for line in lines if game.name.encode() in line))
    state = theirs.reset()
    for _ in ("grounded", "read from the disk"):
        ours.start(game)
    assert game.goal in state.feedback
    verbs = set()
    for _ in range(40):
        assert ours.commands == state.admissible_commands
        verb = chance.choice(sorted({each.split()[0] for each in ours.commands} - {"look", "inventory"}))
        command = chance.choice([each for each in ours.commands if each.startswith(verb)])
        state, *_ = theirs.step(command)
        assert (ours.do(command), ours.is_won) == (state.feedback, state.won)
        verbs.add(verb)
    assert verbs >= {"go", "open", "take", "put"}
