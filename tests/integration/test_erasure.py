"""Erasure and retention, followed into every table and into the datasets that were built meanwhile."""

import json
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from raise_agent.bus import Record, Topic
from raise_agent.errors import Rejected, Unavailable
from raise_agent.v1.erasure_pb2 import ForgetResponse
from raise_agent.v1.examples_pb2 import ListExamplesRequest, SaveExampleRequest
from raise_agent.v1.memory_pb2 import Erasure
from raise_agent.v1.operator_pb2 import EraseRequest, GetErasureRequest, SayRequest
from raise_agent.v1.scene_pb2 import Scene
from raise_agent.v1.tools_pb2 import Caller, CallRequest
from raise_app.commands import operate
from raise_app.jobs import dataset_build
from raise_ingress.consumer import InboundConsumer
from raise_memory import erasures
from raise_memory.upkeep import Upkeep
from raise_tools.service import ToolsService
from raise_trainer.dataset.folder import read_scenes, scene_line, write_lines
from raise_trainer.dataset.options import Options
from raise_trainer.dataset.scrubbing import scrub
from raise_trainer.store import TrajectoryStore
from tests.support.bookings import DAY, book, booked
from tests.support.deployment import call, eventually, finish, message
from tests.support.memory import Driver, texts
from tests.support.traces import finished, stored_turns, tables_with


async def test_one_call_erases_a_users_conversations_from_every_service(deploy):
    agent = await deploy()
    await agent.ask("zebra would like to see H1001", book(), user_id="user-zebra")
    await agent.ask("yes", user_id="user-zebra")
    await agent.ask("zebra again", "Action: Handoff []", user_id="user-zebra", conversation_id="c2")
    await agent.ask("giraffe here", finish("Hello!"), user_id="other", conversation_id="c3")
    await stored_turns(agent.database, 4)
    assert await tables_with(agent.database, "zebra") >= {"trainer.turns", "pack_real_estate.viewings"}
    assert "tools.effects" in await tables_with(agent.database, "V5001")

    assert (await agent.operator.erase(EraseRequest(user_id="user-zebra"))).conversation_ids == ["c1", "c2"]
    await finished(agent.operator, user_id="user-zebra")
    assert await tables_with(agent.database, "zebra") | await tables_with(agent.database, "V5001") == set()
    assert await tables_with(agent.database, "giraffe") >= {"memory.messages", "trainer.turns"}
    assert not (await agent.operator.erase(EraseRequest(user_id="user-zebra"))).conversation_ids


async def test_erasure_follows_a_conversation_into_a_dataset(deploy, settings, tmp_path):
    def files_with(text):
        return {file.name for file in (tmp_path / "data").rglob("*.*") if text in file.read_text()}

    agent = await deploy()
    for name in ("zebra", "giraffe"):
        await agent.ask(f"Hello from the {name} enclosure", finish("Hello!"), conversation_id=name[0])
    await stored_turns(agent.database, 2)
    options = Options(anonymise=False, min_turns=1, test_share=0)
    await dataset_build.build(settings, [], tmp_path / "data", mapping={}, stored=True, options=options, only=None)
    assert files_with("zebra") >= {"train.jsonl", "examples.yaml", "extract.jsonl"}

    (tmp_path / "data/other.jsonl").write_text('{"not": "ours"}')
    await operate.erase(settings, None, EraseRequest(conversation_id="z"))

    async def scrubbed():
        return not files_with("zebra")

    await eventually(scrubbed)
    assert files_with("giraffe") >= {"train.jsonl", "examples.yaml"}
    assert json.loads((tmp_path / "data/dataset.json").read_text())["counts"]["examples"] == 1


async def test_a_write_on_its_way_does_not_outlive_the_erasure_and_a_replay_spares_later_ones(database, pack):
    async def confirm(proposal):
        arguments = json.dumps({"house_id": "H1001", "date": DAY, "time": "10:00"})
        caller = Caller(pack=pack.name, conversation_id="c1")
        await tools.call(
            CallRequest(caller=caller, tool="book_viewing", arguments_json=arguments, proposal_id=proposal)
        )

    tools, agent = ToolsService(database, pack, 60), Driver(database, pack)
    [now] = await database.rows("SELECT now()")
    erasure = Erasure(pack=pack.name, conversation_id="c1", erased_at=now["now"], proposal_id="begun")
    await tools.erase([record := Record.of("c1", erasure, "protobuf")])
    await confirm("begun")
    assert await booked(agent) == []
    await confirm("later")
    await tools.erase([record])
    assert await booked(agent) == ["10:00"]


async def test_retention_forgets_what_is_old_and_still_knows_its_duplicates(database, pack):
    async def age():
        for table, column in [("messages", "stored_at"), ("replies", "stored_at"), ("conversations", "oldest_at")]:
            await database.rows(f"UPDATE memory.{table} SET {column} = {column} - interval '20 days'")

    driver, old = Driver(database, pack), message("zebra", message_id="m")
    for each in (old, message("giraffe")):
        await driver.accept(each)
        await driver.answer(f"about the {each.text}")
        await age()
    await driver.accept(message("still unanswered", conversation_id="c2"))
    assert [await Upkeep(driver.store, days).expire() for days in (None, 30, 30)] == [0, 1, 0]
    await driver.accept(old, message("new"))
    await driver.finish(claim := await driver.claim())
    assert texts(claim.memory.history) == ["giraffe", "about the giraffe"]
    await age()
    await age()
    assert await Upkeep(driver.store, 30).expire() == 1
    assert not (await driver.read()).entries
    assert await tables_with(database, "still unanswered") == {"memory.messages"}


async def test_retention_reaches_stored_turns_and_leaves_a_booking_for_erasure_to_find(deploy, pack):
    agent = await deploy()
    await agent.ask("zebra would like to see H1001", book(), user_id="u")
    await agent.ask("yes", user_id="u")
    await stored_turns(agent.database, 2)
    await Upkeep(Driver(agent.database, pack).store, 1e-9).expire()
    await stored_turns(agent.database, 0)
    assert (await tables_with(agent.database, "zebra"), await booked(agent)) == (set(), ["10:00"])
    await agent.operator.erase(EraseRequest(user_id="u"))

    async def cancelled():
        return not await booked(agent)

    await eventually(cancelled)


@pytest.mark.parametrize("request_", [EraseRequest(), EraseRequest(user_id=""), EraseRequest(conversation_id=" ")])
async def test_an_erasure_must_say_whose(database, pack, request_):
    with pytest.raises(Rejected, match="_id"):
        await Driver(database, pack).operator.erase(request_)


def test_an_erased_scene_leaves_the_scenes_that_show_it_as_an_example(tmp_path):
    def scene(name, **memory):
        memory = {"query": [{"text": name}], **memory}
        return scene_line(Scene(id=f"{name}#1", conversation_id=name, memory=memory, steps=[{"text": "Hello!"}]))

    shown = [{"query": "zebra", "response": "Hello!"}, {"id": "from the pool", "query": "okapi"}]
    write_lines(tmp_path / "train.jsonl", [scene("zebra"), scene("giraffe", examples=shown)])
    scrub(tmp_path, {"zebra"})
    [kept] = read_scenes(tmp_path / "train.jsonl")
    assert [example.query for example in kept.memory.examples] == ["okapi"]


@pytest.mark.usefixtures("no_anonymiser")
async def test_a_correction_goes_with_its_conversation(deploy):
    async def gone():
        return not (await agent.examples.list_examples(ListExamplesRequest(text="zebra"))).examples

    agent = await deploy()
    await agent.ask("Hello", finish("Hi!"))
    example = {"query": "Is there room for my zebra?", "response": "There is."}
    await agent.examples.save_example(SaveExampleRequest(example=example, conversation_id="c1"))
    assert not await gone()
    await agent.operator.erase(EraseRequest(conversation_id="c1"))
    await eventually(gone)


@pytest.mark.parametrize("whose", [{"conversation_id": "+447700900123"}, {"user_id": "u"}])
@pytest.mark.parametrize("has_written", [True, False])
async def test_messages_still_unread_on_the_bus_are_erased_too(database, pack, whose, has_written):
    def queued(text, **fields):
        sent = message(text, conversation_id="+447700900123", **fields)
        return replace(Record.of(sent.conversation_id, sent, "json"), timestamp=datetime.now(UTC))

    driver = Driver(database, pack)
    consume = InboundConsumer(driver.memory, driver, driver.packs, "json")
    if has_written:
        await consume([queued("zebra", user_id="u")])
        await driver.answer(conversation_id="+447700900123")
    unread = [queued("zebra again", user_id="u"), queued("Hello zebra", sender="human_agent")]
    await driver.operator.erase(EraseRequest(**whose))
    for record in (*unread, *unread):
        await consume([record])
    await driver.published(Topic.ERASURES)
    assert await tables_with(database, "zebra") == set()
    assert await tables_with(database, "447700900123") <= {"memory.erasures"}  # no service has been asked here

    await consume([queued("back", user_id="u")])
    await driver.answer(conversation_id="+447700900123")
    assert [each.sequence for each in await driver.replies()] == [1 + has_written]


async def test_an_erased_conversation_that_the_first_release_begins_again_keeps_its_row(database, pack):
    driver = Driver(database, pack)
    await driver.accept(message("hello", conversation_id="back"))
    await driver.answer(conversation_id="back")
    await driver.operator.erase(EraseRequest(conversation_id="back"))
    assert await database.rows("SELECT conversation_id FROM memory.conversations") == [{"conversation_id": None}]

    begin = "INSERT INTO memory.conversations (pack, conversation_id) VALUES (%(pack)s, %(id)s) ON CONFLICT DO NOTHING"
    for name in ("back", "new"):
        await database.rows(begin, {"pack": pack.name, "id": name})
    listed = "SELECT conversation_id, sequence FROM memory.conversations WHERE active_at IS NOT NULL ORDER BY 1"
    assert [tuple(row.values()) for row in await database.rows(listed)] == [("back", 1), ("new", 0)]


async def test_an_erasure_waits_for_a_service_that_is_down_and_says_so(database, pack, monkeypatch):
    class Service:
        is_up, calls = True, 0

        async def forget(self, request):
            if not self.is_up:
                raise Unavailable("it is down")
            self.calls += 1
            return ForgetResponse()

    async def waiting_for():
        await erasures.Follower(driver.store, services).follow()
        return (await driver.operator.get_erasure(GetErasureRequest(user_id="u"))).waiting_for

    monkeypatch.setattr(erasures, "RETRY_SECONDS", 0)
    driver, services = Driver(database, pack), {name: Service() for name in erasures.SERVICES}
    await driver.accept(message("Hello", user_id="u"))
    assert (await driver.operator.erase(EraseRequest(user_id="u"))).waiting_for == ["retriever", "tools", "trainer"]
    services["tools"].is_up = False
    assert await waiting_for() == ["tools"]
    services["tools"].is_up = True
    assert await waiting_for() == []
    assert [each.calls for each in services.values()] == [1, 1, 1]


async def test_the_command_erases_everywhere_while_no_service_runs(database, pack, settings):
    driver = Driver(database, pack)
    await driver.accept(message("Hello", conversation_id="zebra"))
    report, text = await operate.erase(settings, None, EraseRequest(conversation_id="zebra"), wait=120)
    assert (report, text.splitlines()[-1]) == ({"erased": ["zebra"]}, "Every service has finished.")
    assert await tables_with(database, "zebra") == set()


@pytest.mark.usefixtures("no_anonymiser")
async def test_retracted_words_leave_every_turn_that_knew_of_them(deploy, settings, tmp_path):
    agent, day = await deploy(), {"house_id": "H1001", "date": DAY, "time": "10:00"}
    first = await agent.ask("I'd like to see H1001", call("book_viewing", **day))
    await agent.ask("yes")
    thought = "Thought: They speak of a zebra.\nAction: Finish [Hello!]"
    reply = await agent.ask("I keep a zebra", thought, message_id="m")
    late = Record.of("c1", await agent.trajectory(reply), "protobuf")
    await agent.examples.save_example(
        SaveExampleRequest(example={"query": "I keep a zebra", "response": "Fine."}, conversation_id="c1")
    )
    await agent.ask("I keep a horse", finish("Hello!"), conversation_id="c2")
    await agent.ask("A person, please", "Action: Handoff []")
    await agent.operator.say(SayRequest(conversation_id="c1", message_id="s", text="Here I am."))
    await stored_turns(agent.database, 5)
    options = Options(anonymise=False, min_turns=1, test_share=0)
    await dataset_build.build(settings, [], tmp_path / "data", stored=True, options=options)
    assert "zebra" in (tmp_path / "data/train.jsonl").read_text()

    await agent.dialogue.send(message(control="retract", refers_to="m"))
    await finished(agent.operator, conversation_id="c1")
    await agent.database.rows("DELETE FROM trainer.turns WHERE turn_id = %(id)s", {"id": reply.reply_id})
    await TrajectoryStore(agent.database).keep([late])
    await stored_turns(agent.database, 5)
    assert await tables_with(agent.database, "zebra") == set()
    assert not any("zebra" in file.read_text() for file in (tmp_path / "data").rglob("*.*"))
    assert ((await agent.trajectory(first)).retracted, await booked(agent)) == (False, ["10:00"])
    await dataset_build.build(settings, [], tmp_path / "later", stored=True, options=options)
    assert "to see H1001" in (tmp_path / "later/train.jsonl").read_text()
