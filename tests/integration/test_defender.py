"""The defender in the real simulator. It needs the defender extra, which is imported only once a test runs."""

import copy
import random
import threading
from pathlib import Path

import pytest

from packs.defender.alerts import ACTIONS
from packs.defender.scenario import read_scenario
from raise_agent import read_episodes
from raise_agent.settings import Settings
from raise_app.commands import episodes
from raise_app.commands.episodes import Match

pytestmark = pytest.mark.slow


@pytest.fixture
def scenario(public_data):
    return read_scenario(str(public_data / "cage1"))


@pytest.fixture
def play(public_data, tmp_path):
    async def play(out, options, **match):
        settings = Settings(home=tmp_path, cache=Settings.from_environment().cache, model_threads=1)
        own = {"scenario": str(public_data / "cage1"), "mentors": str(tmp_path / "mentors"), "mentor_steps": "1100"}
        report, _ = await episodes.play(settings, "defender", Match(**match), own | options, tmp_path / out)
        return report["players"]

    return play


def test_the_quickened_simulator_plays_as_the_stock_one_does_whatever_came_before(scenario):
    from csle_cyborg.agents import B_lineAgent
    from csle_cyborg.main import Main

    from packs.defender.simulator import Simulator

    quick, stock = Simulator(scenario), Simulator(scenario)
    described = Main(copy.deepcopy(scenario), agents={"Red": B_lineAgent}).environment_controller.INFO_DICT["True"]
    stock._game.environment_controller.INFO_DICT["True"] = described
    quick.reset("earlier")
    for action in ACTIONS:
        quick.step(action)
    rewards = []
    for seed in "123":
        assert quick.reset(seed) == stock.reset(seed) == {}
        for action in [*random.Random(seed).choices(ACTIONS, k=40), "restore Op_Server0", "sleep"]:
            alerts, reward = quick.step(action)
            assert (alerts, reward) == stock.step(action)
            rewards.append(reward)
    assert min(rewards) < -13  # the service was stopped


async def test_the_teacher_holds_a_network_that_the_idle_lose(play):
    teacher, idle = await play("played", {}, policies=["teacher", "idle"], variants=["none"], seeds=2, baselines=False)
    assert teacher["reward"]["mean"] > -40
    assert -1150 < idle["reward"]["mean"] < -1000


def test_a_mentor_learns_from_rewards_and_an_interrupted_one_is_not_kept(scenario, tmp_path):
    from packs.defender.learning import Mentor, train

    def share_of_restores(steps):
        train("dqn", scenario, steps, file := tmp_path / f"{steps}.safetensors", stop)
        confidences = Mentor("dqn", scenario, file).confidences({})
        return sum(share for action, share in confidences.items() if action.startswith("restore"))

    stop = threading.Event()
    # In a quiet network a restore only costs. One step is too few for any update.
    assert share_of_restores(3000) < share_of_restores(1) - 0.01
    stop.set()
    train("dqn", scenario, 3000, file := tmp_path / "interrupted.safetensors", stop)
    assert not file.exists()


async def test_the_model_decides_with_memories_and_mentors_that_are_trained_once(play, tmp_path):
    [model] = await play("played", {"steps": "3"}, seeds=1, baselines=False)
    [episode] = read_episodes(Path(model["folder"]))
    assert (model["is_model"], model["invalid_steps"], episode.tokens > 0) == (True, 0, True)
    assert episode.moves[0].notes["mentors"][0].removeprefix("mentor: ") in ACTIONS
    assert episode.moves[1].notes["memory"][0].startswith(f"1 ago: {episode.moves[0].action} ")
    trained = {file.name: file.stat().st_mtime_ns for file in tmp_path.glob("mentors/*.safetensors")}
    assert sorted(name[:3] for name in trained) == ["a2c", "dqn", "ppo"]
    [alone] = await play("played", {"steps": "3"}, policies=["dqn"], variants=["none"], seeds=1, baselines=False)
    assert alone["player"] == "dqn (learned)"
    assert {file.name: file.stat().st_mtime_ns for file in tmp_path.glob("mentors/*.safetensors")} == trained
