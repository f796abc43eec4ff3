"""The simulator: its tasks, its detectors, and whole runs."""

import random
import re
from contextlib import AsyncExitStack

import pytest

from raise_agent.errors import Rejected
from raise_agent.models import Model, Profile
from raise_agent.packs.pack import Pack
from raise_app.commands.simulate import NONE
from raise_app.jobs.simulated_world import SimulatedWorld
from raise_trainer.learning import gate
from raise_trainer.simulation import detectors, environments
from raise_trainer.simulation.customers import Customer
from raise_trainer.simulation.environments import Environment
from raise_trainer.simulation.playing import Play, Played
from raise_trainer.simulation.scores import scores
from raise_trainer.simulation.tasks import Tasks
from tests.released import TUNED_MODEL
from tests.support.command_line import CommandLine
from tests.support.deployment import call, finish
from tests.support.scripted import ScriptedModel

CALM = next(each for each in map(Environment.numbered, environments.TRAINING) if not (each.bursts or each.failures))


@pytest.fixture
async def simulated(settings):
    """Without the critic, so that the detectors meet what it would stop."""
    model = ScriptedModel()
    async with AsyncExitStack() as stack:
        scratch = settings.model_copy(update={"model_backend": "openai"})
        world = await stack.enter_async_context(SimulatedWorld.open(scratch, Model(model, Profile("tuned")), NONE))
        await world.enter(CALM)
        yield world, model


async def play(world, pack, name, run=1, customer=None):
    tasks = Tasks.of(pack, for_test=False)
    [task] = (each for each in tasks.tasks if each.name == name)
    return await Play(world, tasks, Played(task, run, CALM.number), customer).run()


def says(template):
    """A reply from the facts of the last observation."""

    def reply(request):
        found = re.search(r"(H\d+) .*? at \D*([\d,]+), or \D*([\d,]+)", request.messages[-1]["content"])
        price, per_area = (int(each.replace(",", "")) for each in found.groups()[1:])
        return finish(template.format(house_id=found[1], price=price, price_per_area=per_area))

    return reply


def test_there_are_enough_tasks_and_no_test_wording_is_a_training_one(pack):
    training, test = (Tasks.of(pack, for_test=each) for each in (False, True))
    assert len({task.name for task in training.tasks}) >= 60
    long = {text.lower() for move in training.moves.values() for text in move.say if len(text.split()) > 8}
    assert not long & {text.lower() for move in test.moves.values() for text in move.say}
    assert (len(environments.TRAINING), len({*environments.TEST} - {*environments.TRAINING})) == (35, 10)


async def test_every_move_can_be_worded_and_has_a_true_answer(simulated, pack):
    roles = dict(await simulated[0].cast(random.Random(0)))
    roles |= dict.fromkeys(("first", "second"), roles["house"])
    for move in (move for each in (False, True) for move in Tasks.of(pack, for_test=each).moves.values()):
        tried = []
        for _ in move.say:
            assert "{" not in "".join(await Customer(CALM, random.Random(0)).messages(move, roles, tried, []))
        for need in move.needs:
            truth = await simulated[0].truth(
                need.tool, {x: detectors.resolved(y, roles) for x, y in need.arguments.items()}
            )
            assert all(detectors.fact(truth, path) for path in need.states)


async def test_the_detectors_tell_a_right_reply_from_a_late_a_missing_and_a_false_one(simulated, pack):
    world, model = simulated
    right, look = says("{house_id} is listed at {price:,}."), call("house_information")
    scripts = [
        [look, right],
        [finish("Pardon?"), look, right],
        [finish("Pardon?")] * 2,
        [look, says("{house_id} costs {price}. It is listed at {price_per_area}.")],
        [look, says("{house_id} costs {price}, and has 77 windows.")],
    ]
    plays = []
    for run, script in enumerate(scripts):
        model.will(*script)
        plays.append(await play(world, pack, "price", run))
    assert [(each.succeeded, each.at_once) for each in plays] == [(True, True), (True, False), *[(False, False)] * 3]
    figures = scores(plays)
    assert (figures["success"], figures["pass^k"][2]) == (0.4, 0.1)
    assert figures["unsupported_facts"] == pytest.approx(2 / 7)


async def test_a_booking_counts_only_if_it_is_in_the_database(simulated, pack):
    world, model = simulated
    model.will(call("book_viewing"))
    assert (await play(world, pack, "book, agree")).succeeded
    model.will(finish("Shall I?"), finish("It is booked."))
    assert (await play(world, pack, "book, agree", 2)).faults == ["the final state is not viewing"]


async def test_a_model_can_play_the_customer(simulated, pack):
    (world, model), customer = simulated, ScriptedModel()
    customer.will("Sing for me!")
    model.will("Action: Decline")
    played = await play(world, pack, "poem", customer=Model(customer))
    assert (played.succeeded, played.chat[0]) == (True, "Customer: Sing for me!")
    assert "Your goal now: Ask it to write a poem" in customer.prompt


def test_a_mistake_in_the_tasks_is_named_with_its_line(tmp_path):
    (tmp_path / "pack.yaml").write_text("format: 1\nname: own\nprofile: {role: a clerk}")
    with pytest.raises(Rejected, match=r"has no simulation/tasks\.yaml"):
        Tasks.of(Pack.load(str(tmp_path)), for_test=False)
    (tmp_path / "simulation").mkdir()
    (tmp_path / "simulation/tasks.yaml").write_text("format: 1\nmoves: {}\ntasks:\n- {kind: a, moves: [b], limit: 1}")
    with pytest.raises(Rejected, match=r"line 4: tasks\.0: there is no move or state b"):
        Tasks.of(Pack.load(str(tmp_path)), for_test=False)


def test_a_loss_in_the_simulator_fails_the_gate():
    passed, good, bad = (
        {"faults": [], "changes": {}},
        {"successes": [[1, 1]] * 20},
        {"successes": [[1, 1], [0, 1]] * 10},
    )
    assert gate.with_simulator(passed, good, bad)["passed"]
    assert "simulated tasks" in gate.with_simulator(passed, bad, good)["faults"][0]


@pytest.mark.slow
def test_a_real_tuned_model_is_simulated_and_its_good_chats_become_scenes(tmp_path):
    with CommandLine.open(tmp_path / "home", tmp_path) as cli:
        cli.settings |= {"model_backend": "local", "model": TUNED_MODEL, "model_url": ""}
        assert "--logs goes with --training" in cli.refusal("simulate", "--logs", "good.jsonl")
        assert "there is no mechanism 'luck'" in cli.refusal("simulate", "--variant", "luck")
        figures = cli.report("simulate", "--training", "--runs", "1", "--limit", "4", "--logs", "good.jsonl")
        assert (figures["tasks"], figures["unsupported_facts"]) == (4, 0)
        cli.report(
            "dataset",
            "build",
            "good.jsonl",
            "--out",
            "scenes",
            "--no-anonymize",
            "--min-turns",
            "1",
            "--test-share",
            "0",
        )
        assert "good.jsonl" in (tmp_path / "scenes/train.jsonl").read_text()
