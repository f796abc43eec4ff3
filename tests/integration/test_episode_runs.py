"""A run of a pack that has an environment."""

import json
from pathlib import Path

from raise_agent.errors import Unavailable
from raise_agent.packs.pack import Pack
from tests.support.runs import Started

DOORS = str(Path(__file__).parents[1] / "support/doors")


def right(request):
    return "open " + request.messages[-1]["content"].split("The sign is ")[1].split()[0]


def wrong(request):
    return "open red" if right(request) != "open red" else "open blue"


async def test_it_is_an_episode_that_goes_on_from_its_journal_in_a_new_world(deploy, monkeypatch):
    monkeypatch.setattr("raise_planner.runs.runner.OUTAGE_SECONDS", 0)
    agent = await deploy(pack=DOORS, model_tuned=True)
    run = await Started.by(agent, right, wrong, "kick it", Unavailable("down"), right, goal="test 3")
    found = await run.rests("finished")
    assert found.run.report == "The episode has ended after 4 steps: reward 2, failure."
    assert json.loads(found.steps[2].step.arguments_json) == {"action": "wait"}
    *_, broken_off, again = agent.model.requests
    assert (again, len(again.choices.actions)) == (broken_off, 4)
    assert "No open action: kick it" in agent.model.prompt

    run = await Started.by(agent, wrong, Unavailable("down"), right, goal="3", run_id="r2", steps=2)
    assert "2 steps is spent" in (await run.rests("spent")).run.report
    *_, broken_off, again = agent.model.requests
    assert (again, len(again.choices.actions)) == (broken_off, 3)  # the mechanism bars the locked door again

    run = await Started.by(agent, goal="Open all doors", run_id="r3")
    assert 'a split and a seed, such as "test 0"' in (await run.rests("failed")).run.report


async def test_it_has_the_packs_options_and_fails_if_the_world_is_not_the_journals(deploy, tmp_path, monkeypatch):
    monkeypatch.setattr("raise_planner.runs.runner.OUTAGE_SECONDS", 0)
    manifest = f"format: 1\nname: doors\nextends: {DOORS}\nsimulator: true\nruns: {{options: {{rooms: '2'}}}}"
    (tmp_path / "pack.yaml").write_text(manifest)
    agent = await deploy(pack=str(tmp_path), model_tuned=True)
    found = await (await Started.by(agent, right, right, goal="test 3")).rests("finished")
    assert found.run.report.endswith("reward 2, success.")

    def the_world_changes(_):
        agent.wiring.pack.manifest.runs.options["rooms"] = "1"
        raise Unavailable("down")

    run = await Started.by(agent, right, the_world_changes, goal="test 3", run_id="r2")
    assert "did not answer step 1 as before" in (await run.rests("failed")).run.report


def test_a_pack_that_extends_a_simulator_is_none_unless_it_says_so(tmp_path):
    (tmp_path / "pack.yaml").write_text(f"format: 1\nname: real\nextends: {DOORS}")
    assert Pack.load(str(DOORS)).manifest.simulator
    assert not Pack.load(str(tmp_path)).manifest.simulator
