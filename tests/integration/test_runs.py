"""A run: its approvals, budget, prompt and report, and how it lives beside chats."""

import asyncio
import json

import pytest
from prometheus_client import REGISTRY

from raise_agent.bus import Record, Topic
from raise_agent.errors import LeaseLost, NotFound, Rejected, Unavailable
from raise_agent.rpc import interfaces
from raise_agent.turn.prompt import count_tokens
from raise_agent.v1 import runs_pb2 as pb
from raise_agent.v1.operator_pb2 import Mode, SetModeRequest
from raise_app.commands import runs, turns
from raise_memory.runs import ending, forgetting
from raise_memory.runs.locked import LockedRun
from tests.support.deployment import call, eventually, finish, within
from tests.support.runs import LEDGER, Started, pay
from tests.support.traces import tables_with


def page(number):
    return [("page", {"number": number})]


async def test_writes_gather_and_wait_for_a_person_in_no_slot(large):
    agent = await large(pack=LEDGER, run_slots=1)
    run = await Started.by(agent, pay("Ann", "Bob"), pay("Bob", "Cy"), "They wait.")
    waiting = [(x.number, x.question) for x in (await run.rests("waiting")).steps if x.approval == "waiting"]
    assert waiting == [(1, "Go ahead for Ann?"), (2, "Go ahead for Bob?"), (4, "Go ahead for Cy?")]
    await (await Started.by(agent, "Nothing to do.", run_id="r2")).rests("finished")

    with pytest.raises(Rejected, match="step 3 is no write"):
        await run.decide(approve=[1, 3])
    assert (await run.decide(reject=[2], reason="he has left")).run.state == "waiting"
    assert await run.paid() == []
    agent.model.will("Ann and Cy are paid.")
    await run.decide(approve=[1, 4])
    assert (await run.rests("finished")).run.report == "Ann and Cy are paid."
    assert await run.paid() == ["Ann", "Cy"]
    assert "Paid Ann." in agent.model.prompt
    assert "staff rejected it: he has left" in agent.model.prompt
    assert "\n<notice>\nThat was not your last word" in agent.model.prompt
    assert 'write pay {"payee": "Cy"}' in agent.verifier.prompt
    assert "report to the staff" in agent.verifier.prompt
    assert "Not done yet" not in agent.verifier.prompt


async def test_a_write_is_shown_whole_for_approval(large, capsys):
    agent, payee = await large(pack=LEDGER), "x" * 700
    run = await Started.by(agent, pay(payee), "It waits.")
    await run.rests("waiting")
    await runs.Viewer(follows=False, as_json=False).look(run.service, "", "r1")
    assert json.dumps({"payee": payee}) in capsys.readouterr().out


async def test_a_pause_holds_a_run_before_its_next_write(large, tmp_path):
    (tmp_path / "pack.yaml").write_text(f"format: 1\nname: ledger\nextends: {LEDGER}\nsimulator: true")
    agent = await large(pack=str(tmp_path))

    async def paused_meanwhile(_):
        await agent.operator.set_mode(SetModeRequest(mode=Mode(name="paused")))
        return pay("Bob")

    async def it_waits():
        return (await run.now()).run.report == "It has to wait: the pack is paused"

    run = await Started.by(agent, pay("Ann"), paused_meanwhile, "Both are paid.")
    await eventually(it_waits)
    assert not (await agent.wiring.runs.claim_run(pb.ClaimRunRequest(packs=["ledger"]))).HasField("lease")
    assert await run.paid() == ["Ann"]
    await agent.operator.set_mode(SetModeRequest(mode=Mode(name="live")))
    await run.rests("finished")
    assert await run.paid() == ["Ann", "Bob"]


async def test_an_erased_run_s_report_that_is_yet_to_be_published_is_not(large):
    agent = await large(pack=LEDGER, run_slots=0)
    run = await Started.by(agent, goal="Count the gnomes")
    async with agent.wiring.store.transaction() as transaction:  # so that no relay sees the result first
        [locked] = await LockedRun.where(transaction, "true")
        await ending.end(locked, "finished", "There are no gnomes.")
        await forgetting.erase(locked)
        [result] = await locked.rows("SELECT value FROM memory.outbox WHERE topic = %(to)s", to=Topic.RUN_RESULTS.value)
    assert (b"erased" in result["value"], b"gnomes" in result["value"]) == (True, False)
    await run.rests("erased")


async def test_a_simulator_needs_no_approval_and_a_model_may_write_its_steps_as_text(large, tmp_path):
    (tmp_path / "pack.yaml").write_text(f"format: 1\nname: ledger\nextends: {LEDGER}\nsimulator: true")
    agent = await large(pack=str(tmp_path), model_native_tools=False)
    run = await Started.by(agent, call("pay", payee="Ann"), call("pay", payee="Ann"), finish("Paid twice."))
    await run.rests("finished")
    assert await run.paid() == ["Ann", "Ann"]


async def test_each_budget_ends_a_run_with_a_report(large):
    agent = await large(pack=LEDGER)
    spent = await (await Started.by(agent, page(1), page(2), steps=2)).rests("spent")
    assert spent.run.report == "The run stopped unfinished: its budget of 2 steps is spent. Its calls: 2 × page."

    def counts():
        by = {"pack": "ledger", "model": spent.run.model}
        tokens = (REGISTRY.get_sample_value("raise_tokens_total", by | {"type": x}) for x in ("input", "output"))
        return sum(tokens), REGISTRY.get_sample_value("raise_runs_total", {"pack": "ledger", "state": "spent"})

    agent.model.tokens, (tokens, ended) = 600, counts()
    spent = await (await Started.by(agent, page(1), page(2), run_id="r2", tokens=1000)).rests("spent")
    assert ("1,000 tokens" in spent.run.report, spent.run.used.tokens) == (True, 1200)
    assert counts() == (tokens + 1200, ended + 1)

    agent.model.outage = asyncio.Event().wait
    assert "0.2 seconds" in (await (await Started.by(agent, run_id="r3", seconds=0.2)).rests("spent")).run.report


async def test_a_long_run_stays_in_the_context_and_reaches_the_trainer_apart_from_chats(large, monkeypatch, capsys):
    monkeypatch.setattr("raise_memory.runs.ending.PART_BYTES", 20_000)
    agent = await large(pack=LEDGER, prompt_tokens=4000)
    await (await Started.by(agent, *map(page, range(60)), "All read.")).rests("finished")
    sizes = [sum(count_tokens(x["content"]) for x in each.messages) for each in agent.model.requests]
    assert max(*sizes, count_tokens(agent.verifier.prompt)) <= 4000
    for shown in ("Do the books", "× page", "Read page-50.", "page-59", "rent and rates " * 99):
        assert shown.strip() in agent.model.prompt

    async def all_steps_are_kept():
        await turns.export_runs(agent.wiring.settings)
        return [len(json.loads(line)["steps"]) for line in capsys.readouterr().out.splitlines()] == [61]

    await eventually(all_steps_are_kept)
    assert await tables_with(agent.database, "All read.") - {"memory.outbox"} == {
        "memory.runs",
        "memory.run_steps",
        "trainer.runs",
    }
    assert not await agent.database.rows("SELECT 1 FROM trainer.cases")


async def test_a_report_without_a_source_goes_back_once_and_is_then_withheld(large):
    agent = await large(pack=LEDGER)
    run = await Started.by(agent, page(1), "See https://example.com/a", "Write to boss@example.com")
    report = (await run.rests("finished")).run.report
    assert report.startswith("The model's report is withheld")
    assert "was not sent: https://example.com/a" in agent.model.prompt


async def test_a_chat_is_answered_while_runs_fill_their_slots_and_has_the_model_first(large, monkeypatch):
    monkeypatch.setattr("raise_planner.runs.runner.GIVE_WAY_SECONDS", 600)
    agent, chatting, order = await large(pack=LEDGER, planner_slots=1, run_slots=1), asyncio.Event(), []

    async def first_step(_):
        await chatting.wait()
        return page(1)

    async def slow_reply(_):
        chatting.set()
        await eventually(has_a_step)
        await asyncio.sleep(0.3)
        order.append("chat")
        return "Hello."

    async def has_a_step():
        return (await run.now()).steps

    async def the_model_is_asked():
        return agent.model.requests

    run = await Started.by(agent, first_step, slow_reply, lambda _: order.append("run") or "Done.")
    await eventually(the_model_is_asked)
    assert (await agent.ask("Hello")).text == "Hello."
    await run.rests("finished")
    assert order == ["chat", "run"]


async def test_a_run_that_is_cancelled_makes_no_further_write(large, tmp_path):
    (tmp_path / "pack.yaml").write_text(f"format: 1\nname: ledger\nextends: {LEDGER}\nsimulator: true")
    agent = await large(pack=str(tmp_path), run_slots=1)

    async def cancelled_meanwhile(_):
        await Started(agent, "r1").cancel()
        return pay("Bob")

    run = await Started.by(agent, pay("Ann"), cancelled_meanwhile)
    await run.rests("cancelled")
    await (await Started.by(agent, "Nothing to do.", run_id="r2")).rests("finished")
    assert await run.paid() == ["Ann"]


async def test_an_outage_is_waited_out_and_mistakes_are_not(large, monkeypatch):
    monkeypatch.setattr("raise_planner.runs.runner.OUTAGE_SECONDS", 0)
    agent = await large(pack=LEDGER)
    run = await Started.by(agent, page(1), Unavailable("down"), *[[("nothing", {})]] * 3)
    assert "3 mistakes in a row" in (await run.rests("failed")).run.report


async def test_a_planner_that_lost_its_lease_is_shut_out_and_one_that_keeps_dying_ends_the_run(large):
    agent = await large(pack=LEDGER, run_slots=0, lease_seconds=1e-6)
    run, journal = await Started.by(agent), agent.wiring.runs
    claims = [await journal.claim_run(pb.ClaimRunRequest(packs=["ledger"])) for _ in range(4)]
    with pytest.raises(LeaseLost):
        await journal.save_run(pb.SaveRunRequest(lease=claims[2].lease, run=claims[2].run, steps=[{"number": 1}]))
    assert not (await journal.claim_run(pb.ClaimRunRequest(packs=["ledger"]))).HasField("lease")
    assert not (await run.rests("failed")).steps


async def test_a_small_model_fails_a_new_run_and_leaves_one_that_has_begun(deploy):
    agent = await deploy(pack=LEDGER)
    assert "needs a large model" in (await (await Started.by(agent)).rests("failed")).run.report

    await agent.database.rows(
        """
        WITH run AS (INSERT INTO memory.runs (pack, run_id, body) VALUES ('ledger', 'r2', %(run)s) RETURNING key)
        INSERT INTO memory.run_steps SELECT key, 1, 1, %(step)s, '{}' FROM run
        """,
        {
            "run": pb.Run(pack="ledger", run_id="r2").SerializeToString(),
            "step": pb.RunStep(number=1, approval="approved").SerializeToString(),
        },
    )
    begun = Started(agent, "r2")

    async def it_waits():
        return (await begun.now()).run.report.startswith("It has to wait: a run needs a large model")

    await eventually(it_waits)
    await begun.cancel()
    assert "is not known" in (await begun.now()).steps[0].step.observation.error


async def test_the_topic_starts_a_run_once_refuses_bad_records_and_tells_of_the_end(large):
    agent, heard = await large(pack=LEDGER), asyncio.Queue()
    bus, service = agent.wiring.store.outbox._bus, agent.offer[interfaces.RUNS]
    agent.model.will("Nothing to do.")
    good = {"run_id": "night", "goal": "Do the books"}
    bad = {
        "run_id is missing": {"goal": "Do it"},
        "goal is missing": {"run_id": "a", "goal": " "},
        "goal is too long": {"run_id": "a", "goal": "x" * 16_001},
        "has another goal": good | {"goal": "Do more"},
        "unknown pack": good | {"pack": "other"},
        "budget.steps": good | {"budget": {"steps": 1001}},
        "budget.seconds": good | {"budget": {"seconds": "NaN"}},
        "not a JSON object": [],
    }
    records = [Record(b"", json.dumps(each).encode()) for each in (good, *bad.values(), good)]
    async with bus.subscribe(Topic.DEADLETTER, "t", heard.put), bus.subscribe(Topic.RUN_RESULTS, "t", heard.put):
        await asyncio.sleep(0)
        await bus.publish(Topic.RUNS, records)
        async with within("the letters and the result"):
            [result], letters = sorted([await heard.get(), await heard.get()], key=len)
    assert all(why.encode() in letter.value for why, letter in zip(bad, letters, strict=True))
    assert (result.key, pb.Run.FromString(result.value).state) == (b"night", "finished")

    await service.erase_run(pb.EraseRunRequest(run_id="night"))
    await bus.publish(Topic.RUNS, records[:1])
    await Started(agent, "night").rests("erased")
    assert (await service.list_runs(pb.ListRunsRequest())).total == 0
    with pytest.raises(NotFound):
        await Started(agent, "day").now()
