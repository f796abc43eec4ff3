"""Relays share a queue and keep each conversation's order, and a wake-up that is lost costs only time."""

import asyncio

import pytest

from raise_agent.bus import Topic
from raise_agent.errors import Unavailable
from raise_agent.rpc import wire
from raise_agent.runtime.tasks import background
from raise_agent.v1 import memory_pb2 as pb
from raise_agent.v1.messages_pb2 import Reply
from raise_agent.v1.turn_pb2 import Trajectory
from raise_ingress.service import DialogueService
from raise_memory.outbox import QUEUES, STORED_TURNS, Outbox
from tests.support.deployment import eventually, message
from tests.support.memory import Driver


@pytest.fixture
def driver(database, pack):
    return Driver(database, pack)


class Stuck:
    """A broker that takes records, and acknowledges none until it fails."""

    def __init__(self):
        self.taken, self.fails = asyncio.Queue(), asyncio.Event()

    async def publish(self, topic, records):
        self.taken.put_nowait(records)
        await self.fails.wait()
        raise Unavailable("no acknowledgement")


async def answer(driver, *conversations):
    for each in conversations:
        await driver.accept(message("hi", conversation_id=each))
        await driver.answer(conversation_id=each)


def places(records):
    return [(each.key.decode(), wire.decode(Reply, each.value).sequence) for each in records]


async def test_a_second_relay_takes_other_conversations_and_overtakes_nothing(driver, monkeypatch):
    monkeypatch.setattr("raise_memory.outbox.BATCH", 2)
    await answer(driver, "a", "b", "a", "c", "d", "c")
    first = asyncio.create_task(Outbox(driver.database, stuck := Stuck(), "json").relay(Topic.REPLIES))
    assert places(await asyncio.wait_for(stuck.taken.get(), 60)) == [("a", 1), ("b", 1)]
    assert places(await driver.published(Topic.REPLIES)) == [("c", 1), ("d", 1), ("c", 2)]
    stuck.fails.set()
    with pytest.raises(Unavailable):
        await first
    assert places(await driver.published(Topic.REPLIES))[3:] == [("a", 1), ("b", 1), ("a", 2)]


@pytest.mark.parametrize("queue", [Topic.REPLIES, STORED_TURNS, Topic.SIGNALS])
async def test_what_is_erased_while_a_relay_waits_for_the_broker_is_not_sent_again(driver, queue):
    async def talk(*conversations):
        await answer(driver, *conversations)
        for each in conversations:
            await driver.accept(message("poor", conversation_id=each, control="feedback"))

    await talk("c1", "c2")
    waiting = asyncio.create_task(Outbox(driver.database, stuck := Stuck(), "json").relay(queue))
    await asyncio.wait_for(stuck.taken.get(), 60)
    await driver.accept(message("", control="erase"))
    await driver.outbox.clear_marks()
    stuck.fails.set()
    with pytest.raises(Unavailable):
        await waiting
    await talk("c1")
    assert [each.key for each in await driver.published(QUEUES[queue])] == [b"c2", b"c1"]
    await driver.outbox.clear_marks()
    assert not await driver.database.rows("SELECT 1 FROM memory.outbox WHERE topic ^@ 'withdrawn'")


async def test_a_turn_is_published_as_it_was_stored(driver):
    await answer(driver, "c1")
    [record] = await driver.published(Topic.TRAJECTORIES)
    turn = wire.decode(Trajectory, record.value, record.content_type)
    assert (record.content_type, turn.memory.query[0].text) == ("application/json", "hi")
    assert [turn.reply] == await driver.replies()


async def test_a_first_wake_up_needs_no_row_and_one_that_a_crash_loses_is_repeated(driver):
    async def has_woken():
        return driver.sent[Topic.TURNS]

    async with background(*driver.outbox.workers()):
        await driver.accept(message("hi"))
        await eventually(has_woken)
        driver.broker_is_up = False
        await driver.accept(message("hi", conversation_id="lost"))
        assert not await driver.database.rows("SELECT 1 FROM memory.outbox")
    restarted = Driver(driver.database, driver.pack)
    await restarted.let_time_pass()
    await restarted.sweep()
    assert {each.key for each in await restarted.published(Topic.TURNS)} == {b"c1", b"lost"}


@pytest.mark.parametrize("seconds", [0.01, 600])
async def test_a_caller_gets_its_reply_whether_or_not_it_comes_within_the_first_call(driver, monkeypatch, seconds):
    watch, watched = driver.memory.watch, asyncio.Event()
    monkeypatch.setattr("raise_ingress.service.WAIT_SECONDS", seconds)
    monkeypatch.setattr(driver.memory, "watch", lambda request: watched.set() or watch(request))
    sending = asyncio.create_task(DialogueService(driver.memory, driver.packs).send(message("hi")))
    await eventually(lambda: driver.published(Topic.TURNS))
    if seconds < 1:
        await asyncio.wait_for(watched.wait(), 60)
    await driver.answer("hello")
    assert ((await asyncio.wait_for(sending, 60)).reply.text, watched.is_set()) == ("hello", seconds < 1)


async def test_a_repeated_message_gets_its_stored_reply(driver):
    await driver.accept(again := message("hi"))
    await driver.answer("hello")
    again.pack = driver.pack.name
    assert (await driver.memory.accept(pb.AcceptRequest(messages=[again], wait_seconds=600))).end.reply.text == "hello"
