"""The household pack's world, mechanisms and teacher, in a made-up kitchen."""

import json
import sys

import numpy as np
import pytest

from packs.household import environment
from packs.household.games import games_of
from packs.household.impression import Impression
from raise_agent import RaiseError, Setup
from raise_agent.turn.episodes.files import save
from raise_planner.episodes.playing import Player, play
from tests.support import kitchen

TEACHER = environment.policies["teacher"]
WINNING = (
    *("go to shelf 1", "take mug 1 from shelf 1", "go to microwave 1", "heat mug 1 with microwave 1"),
    *("go to cabinet 1", "open cabinet 1", "put mug 1 in cabinet 1"),
)


@pytest.fixture
def played(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "packs.household.engine", kitchen)
    kitchen.pack_games(tmp_path, map(kitchen.game, range(26)))  # two are left for training
    numbers = {}

    async def embed(texts):
        return np.eye(40)[[numbers.setdefault(text, len(numbers)) for text in texts]]

    async def played(policy, *mechanisms, seed=0, split="train", memory=""):
        setup = Setup({"data": str(tmp_path), "memory": str(memory)}, tmp_path, tmp_path, None, embed)
        player = Player(policy, {name: environment.mechanisms[name](setup) for name in mechanisms})
        return await play(environment, environment.world(setup), player, seed, split)

    return played


@pytest.fixture
async def memory(played, tmp_path):
    save(
        await played(doing("go to countertop 1", "go to cabinet 1", "open cabinet 1", *WINNING[:5], WINNING[6])),
        tmp_path / "memory",
    )
    return tmp_path / "memory"


def doing(*actions):
    async def policy(episode, choice):
        return next(iter(actions[len(episode.moves) :]), "look")

    return policy


def notes(episode, mechanism):
    return [list(move.notes.get(mechanism, ())) for move in episode.moves]


async def test_a_player_is_told_what_it_sees_and_holds(played):
    episode = await played(doing(*WINNING))
    results = [move.result for move in episode.moves]
    assert (episode.goal, episode.group, episode.success, episode.reward) == (kitchen.GOAL, "heat", True, 1)
    assert [results[at].observation for at in (0, 4, 5)] == [
        *("At shelf 1: egg, mug", "At cabinet 1: closed", "At cabinet 1: empty")
    ]
    assert [results[at].state for at in (0, 1, 3)] == ["Holding nothing", "Holding mug 1", "Holding hot mug 1"]


def test_places_that_share_a_spot_are_seen_through_the_open_commands():
    offered = ["take egg 1 from shelf 2", "open safe 1"]
    now = Impression("").after("go to shelf 1", "On the shelf 1, you see nothing.", offered)
    assert now.view() == "At shelf 1: empty; shelf 2: egg; safe 1: closed"


async def test_retention_keeps_only_what_was_seen_and_the_task_names(played):
    episode = await played(doing("go to countertop 1", "go to shelf 1", "go to microwave 1"), "retention")
    assert notes(episode, "retention")[:4] == [[], [], ["Saw mug 1 here"], ["Saw mug 1 at shelf 1"]]


async def test_recall_tells_what_followed_the_likest_moment(played, memory):
    episode = await played(doing(*WINNING), "recall", seed=1, memory=memory)
    assert notes(episode, "recall")[1:5] == [
        *(["Once: take mug from shelf"], ["Once: go to microwave"]),
        *(["Once: heat mug with microwave"], ["Once: go to cabinet"]),
    ]


async def test_protention_leads_the_teacher_to_where_such_things_were(played, memory):
    episode = await played(TEACHER, "protention", seed=1, memory=memory)
    assert notes(episode, "protention")[:2] == [["Expect mug: shelf 1, countertop 1"], []]
    assert tuple(move.action for move in episode.moves) == WINNING


async def test_a_game_is_never_helped_by_the_memory_of_itself(played, memory):
    episode = await played(TEACHER, "recall", "protention", seed=0, memory=memory)
    assert episode.success
    assert not any(notes(episode, "recall") + notes(episode, "protention"))


async def test_scored_games_cannot_be_remembered(played, tmp_path):
    save(await played(TEACHER, split="dev"), tmp_path / "scored")
    with pytest.raises(RaiseError, match="only those may be remembered"):
        await played(TEACHER, "recall", memory=tmp_path / "scored")


async def test_barren_places_and_repeats_are_avoided_and_the_mood_follows_a_find(played):
    episode = await played(doing("go to countertop 1", "look", "look", "go to shelf 1"), "drive", "avoidance")
    assert [list(move.barred) for move in episode.moves[2:4]] == [
        ["go to countertop 1"],
        ["look", "go to countertop 1"],
    ]
    assert [notes(episode, "drive")[at] for at in (3, 4)] == [["Mood: disdainful"], ["Mood: exuberant"]]


async def test_later_training_seeds_are_made_up_chores_that_the_room_allows(played):
    episodes = [await played(TEACHER, seed=seed) for seed in range(2, 8)]
    assert {each.goal for each in episodes} == {
        "put a hot egg in countertop.",
        "heat some egg and put it in countertop.",
    }
    assert {each.moves[-1].action for each in episodes if each.success} == {"put egg 1 in countertop 1"}
    unheated = doing("go to shelf 1", "take egg 1 from shelf 1", "go to countertop 1", "put egg 1 in countertop 1")
    assert not (await played(unheated, seed=2)).success


def test_no_room_is_in_both_dev_and_train(tmp_path):
    paths = [f"valid_seen/task-{room}/trial-{trial}/game.tw-pddl" for room in range(8) for trial in range(5)]
    kitchen.pack_games(tmp_path, [kitchen.game(0, path=path) for path in paths])
    dev, train = ({game.room for game in games_of(tmp_path, split)} for split in ("dev", "train"))
    assert (len(dev), len(train), dev & train) == (5, 3, set())


def test_the_folders_of_a_release_are_read_without_the_games_that_alfworld_leaves_out(tmp_path):
    for task, solvable in (("good-1", True), ("broken-1", False), ("AppleSliced-1", True)):
        (folder := tmp_path / "json_2.1.1/valid_unseen" / task / "trial").mkdir(parents=True)
        (folder / "game.tw-pddl").write_text(json.dumps(kitchen.game(1, solvable=solvable)))
    assert [(game.name, game.goal) for game in games_of(tmp_path, "unseen")] == [("good-1/trial", kitchen.GOAL)]


def test_missing_or_damaged_games_are_named(tmp_path):
    with pytest.raises(RaiseError, match="run alfworld-download"):
        games_of(tmp_path, "unseen")
    (tmp_path / "valid_seen.jsonl.gz").write_text("not packed")
    with pytest.raises(RaiseError, match="cannot read ALFWorld's valid_seen games"):
        games_of(tmp_path, "train")
