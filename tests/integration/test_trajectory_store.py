import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from raise_agent.bus import Record
from raise_agent.rpc import wire
from raise_agent.turn import packing
from raise_agent.v1.erasure_pb2 import ForgetRequest
from raise_agent.v1.memory_pb2 import Erasure
from raise_agent.v1.messages_pb2 import Reply
from raise_agent.v1.turn_pb2 import Step, Trajectory
from raise_trainer.store import TrajectoryStore
from tests.support.deployment import call, eventually, finish, message
from tests.support.traces import tables_with

NOON = datetime(2025, 3, 1, 12, tzinfo=UTC)
LOOK_UP = call("house_information", house_id="H1001")


def turn(minute, conversation_id="c1", **fields):
    at = wire.timestamp(NOON + timedelta(minutes=minute))
    reply = Reply(text=f"at {minute}", outcome="answered", sequence=minute, created_at=at)
    names = {"turn_id": f"{conversation_id}-{minute}", "pack": "real_estate", "conversation_id": conversation_id}
    return Record.of(conversation_id, Trajectory(reply=reply, **names | fields), "protobuf")


def erasure(minute, conversation_id="c1", **fields):
    at = wire.timestamp(NOON + timedelta(minutes=minute))
    return Record.of(
        conversation_id, Erasure(pack="real_estate", conversation_id=conversation_id, erased_at=at, **fields), "json"
    )


async def rounds(store):
    return [each async for conversation in store.conversations("real_estate") for each in conversation.rounds]


async def responses(store):
    return [each.response for each in await rounds(store)]


async def stored(agent, count):
    async def all_there():
        return len(await rounds(store)) == count

    store = TrajectoryStore(agent.database)
    await eventually(all_there)
    return await rounds(store)


@pytest.fixture
def store(database):
    return TrajectoryStore(database)


async def test_a_served_turn_becomes_a_round_without_the_models_mistakes(deploy, pack):
    agent = await deploy()
    await agent.ask("Tell me about H1001", call("no_such_tool"), LOOK_UP, finish("It is for sale."))
    [served] = await stored(agent, 1)
    [looked_up] = served.calls
    assert (served.query, served.response, served.context_only) == ("Tell me about H1001", "It is for sale.", False)
    assert (looked_up.arguments, looked_up.thought) == ({"house_id": "H1001"}, "I look it up.")
    assert looked_up.outcome.facts["price"]
    [conversation] = [each async for each in TrajectoryStore(agent.database).conversations("real_estate")]
    assert conversation.labelled_by == "model"
    [row] = await agent.database.rows("SELECT model, pack_version FROM trainer.turns")
    assert row == {"model": "scripted", "pack_version": pack.version}


async def test_a_turn_in_which_the_fallback_spoke_is_only_context(deploy):
    agent = await deploy()
    await agent.ask("How much is H1001?", LOOK_UP, finish("It costs $123."))
    assert [each.context_only for each in await stored(agent, 1)] == [True]


async def test_a_write_is_kept_as_proposed_and_then_as_done(deploy):
    agent, day = await deploy(), str(datetime.now(UTC).date() + timedelta(days=3))
    await agent.ask("I'd like to see H1001", call("book_viewing", house_id="H1001", date=day, time="10:00"))
    await agent.ask("yes")
    assert [[made.proposed for made in each.calls] for each in await stored(agent, 2)] == [[True], [False]]


async def test_erasing_a_conversation_reaches_the_store(deploy):
    agent = await deploy()
    await agent.ask("Hello", finish("Hello!"))
    await agent.ask("Hi", finish("Hi!"), conversation_id="c2")
    await stored(agent, 2)
    await agent.dialogue.send(message(control="erase"))
    assert [each.query for each in await stored(agent, 1)] == ["Hi"]


async def test_turns_are_kept_once_and_read_in_order_by_pack(store):
    await store.keep([turn(2), turn(1), turn(2), turn(3, pack="other")])
    assert await responses(store) == ["at 1", "at 2"]


async def test_replays_neither_restore_erased_turns_nor_erase_later_ones(store):
    await store.erase([erasure(5), erasure(2)])
    await store.keep([turn(4), turn(6)])
    await store.erase([erasure(5)])
    assert await responses(store) == ["at 6"]


async def test_one_batch_of_erasures_treats_each_conversation_by_its_own_time_and_kind(store, database):
    await store.keep([turn(minute, name, fallback="error") for name in "abc" for minute in (1, 3, 3, 5)])
    await database.rows("UPDATE trainer.cases SET state = 'approved' WHERE id LIKE '_-1'")
    expiries = [erasure(minute, name, expired=True) for minute, name in [(4, "a"), (2, "a"), (2, "b"), (2, "c")]]
    await store.erase([*expiries, erasure(2, "b")])
    await store.keep([turn(3, "a")])
    turns = {row["turn_id"] for row in await database.rows("SELECT turn_id FROM trainer.turns")}
    cases = {row["id"] for row in await database.rows("SELECT id FROM trainer.cases")}
    assert turns == {"a-5", "b-3", "b-5", "c-3", "c-5"}
    assert cases == turns | {"a-1", "c-1"}


async def test_odd_values_stop_no_batch_and_the_prompt_is_not_kept(store, database):
    odd = {"seconds": float("nan"), "usage": {"cost": float("inf")}, "steps": [{"action": '{"\\', "origin": "tool"}]}
    await store.keep([turn(1, memory={"query": [{"text": "a\0\\u0000 多"}]}, prompt_json="[]", **odd)])
    [row] = await database.rows("SELECT said, tools, trajectory FROM trainer.turns")
    assert (row["said"], row["tools"]) == ("a\ufffd\\u0000 多\nat 1", ['{"\\'])
    kept = packing.unpack(row["trajectory"])
    assert (kept.memory.query[0].text, kept.prompt_json) == ("a\0\\u0000 多", "")


async def test_a_withdrawn_example_leaves_packed_plain_and_late_turns_that_were_given_it_or_found_it(store, database):
    example = {"id": "e1", "response": "zebra"}
    ways = [{"memory": {"examples": [example]}}, {"steps": [{"observation": {"examples": [example]}}]}]
    await store.keep([turn(minute, **ways[minute % 2]) for minute in range(4)])
    for minute in (0, 1):  # as 0.1.0 stored them
        plain = {"turn": turn(minute, **ways[minute]).value, "id": f"c1-{minute}"}
        await database.rows("UPDATE trainer.turns SET trajectory = %(turn)s WHERE turn_id = %(id)s", plain)
    source = Erasure(pack="real_estate", conversation_id="c2", erased_at=NOON)
    await store.forget(ForgetRequest(pack=source.pack, erasure=source, example_ids=["e1"], withdrawn_at=NOON))
    await store.keep([turn(minute, **ways[minute % 2]) for minute in (4, 5)])
    assert (len(await responses(store)), await tables_with(database, "zebra")) == (6, set())


async def test_a_turn_that_races_its_erasure_is_erased(store):
    for name in map(str, range(20)):
        await asyncio.gather(store.keep([turn(1, name)]), store.erase([erasure(2, name, expired=int(name) < 10)]))
    assert await responses(store) == []


async def test_bad_records_are_logged_and_the_rest_are_kept(store, caplog):
    unreadable = Step(action="house_information", origin="tool", arguments_json="{")
    bad = [Record(b"", b"{"), Record(b"", b"{}"), turn(1, "c\0"), turn(2, steps=[unreadable])]
    await store.keep([*bad, turn(3)])
    await store.erase(bad[:2])
    assert await responses(store) == ["at 3"]
    assert caplog.text.count("skipped") == 6
