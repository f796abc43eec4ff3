"""SecurityBot's mechanisms, on episodes that are written out here. The simulator's own tests are slow ones."""

from pathlib import Path

import pytest

from packs.defender import environment
from packs.defender.alerts import ACTIONS, HOSTS
from packs.defender.memory import Memory
from packs.defender.mentoring import Mentoring, is_independent
from packs.defender.network import Network
from packs.defender.reflection import Reflection, futile
from packs.defender.teacher import teacher
from raise_agent import Choice, Episode, Move, RaiseError, Setup, Situation, World

DECOY = "misinform Enterprise0"
STUCK = [(DECOY, 0), ("remove Enterprise1", 0), (DECOY, 0), ("remove Enterprise1", -1), (DECOY, -1)]


def setup(*mechanisms, ask=None, **options):
    return Setup(environment.options | options, Path(), Path(), ask, None, mechanisms)


def move(action, reward, alerts=None):
    return Move(action, Situation("", ACTIONS, reward=reward, facts=alerts or {}))


class Mentors(World):
    async def mentor(self, name):
        self.sure_of = {
            "ppo": {"restore Enterprise1": 0.5, "analyse Enterprise1": 0.3, DECOY: 0.2},
            "a2c": {DECOY: 0.9, "restore Enterprise0": 0.1},
            "dqn": {"restore User1": 0.4},
        }[name]
        return self

    def confidences(self, alerts):
        return dict.fromkeys(ACTIONS, 0) | self.sure_of


async def played(mechanisms, steps):
    """The episode, and the choice before each step and after the last."""
    episode, choices = Episode(seed=0, split="dev", start=Situation("", ACTIONS), world=Mentors()), []
    for each in mechanisms:
        await each.begin(episode)
    for step in [*steps, None]:
        choices.append(Choice(list(ACTIONS)))
        for each in mechanisms:
            await each.before(episode, choices[-1])
        if step:
            episode.moves.append(move(*step))
            for each in mechanisms:
                await each.after(episode)
    return episode, choices


async def test_memory_recalls_by_importance_relevance_and_freshness():
    async def ask(question, options):
        return "9" if "restore" in question else "2"

    alarm = {"exploit": ["Enterprise1"], "unsure": ["User1", "Enterprise2"]}
    memory = Memory(setup(ask=ask))
    _, choices = await played([memory], [("restore User1", -1), ("sleep", 0), ("monitor", 0), (DECOY, -0.1)])
    assert choices[-1].notes == ["4 ago: restore User1 -1", f"1 ago: {DECOY} -0.1"]
    _, choices = await played([memory], [("sleep", 0, alarm), ("monitor", 0), ("sleep", 0), (DECOY, 0, alarm)])
    assert choices[0].notes == []
    assert choices[-1].notes == ["3 ago: monitor 0", f"1 ago: {DECOY} 0"]


async def test_the_teachers_ratings_become_lessons_and_ask_no_model():
    episode, _ = await played([Memory(setup(importance="teacher"))], [("sleep", 0), ("sleep", 0), ("sleep", -13.1)])
    assert [rating for _, rating in episode.lessons] == ["2", "10"]


@pytest.mark.parametrize(
    ("steps", "actions"),
    [
        (STUCK, [DECOY, "remove Enterprise1"]),
        ([("sleep", -2), ("sleep", -1), ("sleep", -1)], ["sleep"]),
        ([("sleep", -0.1)] * 9, []),
        ([("sleep", -0.1)] * 4 + [("restore Enterprise0", -1.1)], []),
        ([("restore Op_Server0", -3), (DECOY, -2)] * 3, []),
    ],
    ids=["no gain", "repeated", "holding", "its own cost", "a gain"],
)
def test_a_dilemma(steps, actions):
    assert futile([move(*step) for step in steps]) == actions


def test_the_cursor_leaves_advice_that_brings_nothing_and_stays_alone_while_it_gains():
    assert not is_independent([])
    assert is_independent([0])
    assert not is_independent([0, 0])
    assert is_independent([-9, -8, -7, -6])
    assert not is_independent([1, 2, 3])


async def test_the_aggregator_takes_the_surest_mentor_and_the_cursor_says_when():
    _, choices = await played([Mentoring(setup("aggregator", "cursor"))], [("sleep", 0)] * 2)
    assert [each.notes for each in choices] == [[f"mentor: {DECOY}"], [], [f"mentor: {DECOY}"]]
    _, choices = await played([Mentoring(setup(mentor="dqn"))], [("sleep", 0)])
    assert [each.notes for each in choices] == [["mentor: restore User1"]] * 2


async def test_in_a_dilemma_the_caller_gets_three_actions_that_reflection_left_open():
    _, choices = await played([Reflection(setup()), Mentoring(setup("aggregator", "cursor", "caller"))], STUCK)
    assert set(ACTIONS) - set(choices[-1].actions) == {DECOY, "remove Enterprise1"}
    assert choices[-1].notes[-1] == "mentor: restore Enterprise1, restore User1, analyse Enterprise1"


async def test_following_advice_is_counted_apart_from_agreeing_with_it():
    mentoring = Mentoring(setup("aggregator", "cursor"))
    episode, _ = await played([mentoring], [(DECOY, 0), (DECOY, 0), ("sleep", 0)])
    episode.moves.append(move(DECOY, 0))
    await mentoring.end(episode)
    assert episode.measures == {"advised": 0.5, "advice called for": 0, "advice taken": 0.5, "agreed unadvised": 1}


async def test_the_teacher_restores_a_host_that_it_failed_to_clear():
    steps = [(DECOY, 0, {"exploit": ["Enterprise1"]}), ("remove Enterprise1", -1, {"unsure": ["Enterprise1"]})]
    for taken, action in ((1, "remove Enterprise1"), (2, "restore Enterprise1")):
        episode, choices = await played([], steps[:taken])
        assert await teacher(episode, choices[-1]) == action


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("", {"scenario": ""}, "--set scenario=FOLDER"),
        ("", {"scenario": "nowhere"}, "cannot read nowhere/Scenario1b.yaml"),
        ("", {"steps": "101"}, "steps must be a whole number from 1 to 100"),
        ("a: [", {}, "is not YAML"),
        ("<html>", {}, "is not a file of CAGE 1's scenario"),
        ("{Agents: , Subnets: , Hosts: {Mine: }}", {}, "must have just the hosts Defender, "),
        (str({"Agents": 0, "Subnets": 0, "Hosts": dict.fromkeys(HOSTS, 0)}), {}, "cannot read .*images.yaml"),
    ],
)
def test_a_wrong_option_or_scenario_is_named(tmp_path, text, options, cause):
    (tmp_path / "Scenario1b.yaml").write_text(text)
    with pytest.raises(RaiseError, match=cause):
        Network(setup(**{"scenario": str(tmp_path)} | options))
