"""What both buses promise, and what Kafka adds."""

import asyncio
import json
from contextlib import AsyncExitStack
from datetime import UTC, datetime

import pytest
import uvloop
from aiokafka.conn import create_conn
from aiokafka.errors import KafkaConnectionError
from aiokafka.protocol.metadata import MetadataRequest

from raise_agent.bus import Record, Topic
from raise_agent.bus.in_process import InProcessBus
from raise_agent.bus.kafka import KafkaBus
from raise_agent.bus.kafka.reading import read_topic
from raise_agent.errors import Unavailable
from raise_agent.settings import Settings
from tests.support.deployment import eventually
from tests.support.kafka import mock_broker, tell


class Inbox:
    def __init__(self):
        self.records = []

    async def __call__(self, records):
        self.records += records

    async def holds(self, count):
        async def enough():
            return len(self.records) >= count

        await eventually(enough)
        return self.records


def open_bus(bootstrap, prefix):
    return KafkaBus.open(Settings(kafka_bootstrap=bootstrap, kafka_prefix=prefix, kafka_session_timeout_ms=6000))


async def received(bus, count, topic=Topic.INBOUND):
    async with bus.subscribe(topic, "group", inbox := Inbox()):
        return await inbox.holds(count)


def committed(kafka):
    return asyncio.to_thread(kafka.committed, Topic.INBOUND, "group")


@pytest.fixture
async def kafka_bus(kafka):
    async with open_bus(kafka.bootstrap, kafka.prefix) as bus:
        yield bus


@pytest.fixture(params=["local", "kafka"])
def bus(request):
    return InProcessBus() if request.param == "local" else request.getfixturevalue("kafka_bus")


async def test_records_of_a_key_arrive_in_order(bus):
    sent = [Record(b"c%d" % (number % 5), b"%d" % number) for number in range(300)]
    async with bus.subscribe(Topic.INBOUND, "group", inbox := Inbox()):
        await bus.publish(Topic.INBOUND, sent[:150])
        await bus.publish(Topic.INBOUND, sent[150:])
        arrived = await inbox.holds(300)

    def by_key(records):
        return [(each.key, each.value) for each in sorted(records, key=lambda each: each.key)]

    assert by_key(arrived) == by_key(sent)


async def test_bytes_and_content_type_arrive_unchanged(bus):
    sent = [(b"\xff\x00", "application/x-protobuf"), ("“房”".encode(), "application/json"), (b"plain", "")]
    async with bus.subscribe(Topic.INBOUND, "group", inbox := Inbox()):
        await bus.publish(Topic.INBOUND, [Record(b"c1", *each) for each in sent])
        assert [(each.value, each.content_type) for each in await inbox.holds(3)] == sent


async def test_a_record_keeps_its_time(bus):
    then = datetime(2024, 5, 6, 7, 8, 9, 123000, UTC)
    async with bus.subscribe(Topic.INBOUND, "group", inbox := Inbox()):
        await bus.publish(Topic.INBOUND, [Record(b"c1", b"one", timestamp=then)])
        assert [each.timestamp for each in await inbox.holds(1)] == [then]


async def test_each_group_gets_every_record_of_its_topic_and_no_other(bus):
    async with (
        bus.subscribe(Topic.TURNS, "first", first := Inbox()),
        bus.subscribe(Topic.TURNS, "second", second := Inbox()),
    ):
        await bus.publish(Topic.REPLIES, [Record(b"c1", b"reply")])
        await bus.publish(Topic.TURNS, [Record(b"c1", b"turn")])
        assert [each.value for each in await first.holds(1) + await second.holds(1)] == [b"turn", b"turn"]


@pytest.mark.parametrize("failure", [Unavailable("memory is down"), KeyError("a bug")], ids=["outage", "bug"])
async def test_a_failed_batch_comes_again_and_is_not_committed(kafka, kafka_bus, failure):
    inbox = Inbox()

    async def fail(records):
        await inbox(records)
        raise failure

    kafka.publish(Topic.INBOUND, "c1", b"one")
    async with kafka_bus.subscribe(Topic.INBOUND, "group", fail):
        assert {each.value for each in await inbox.holds(2)} == {b"one"}
    assert await committed(kafka) == 0


async def test_offsets_are_committed_only_after_the_handler_returns(kafka, kafka_bus):
    inbox, release = Inbox(), asyncio.Event()

    async def slow(records):
        await inbox(records)
        await release.wait()

    async def all_committed():
        return await committed(kafka) == 3

    kafka.publish(Topic.INBOUND, "c1", b"one", b"two", b"three")
    async with kafka_bus.subscribe(Topic.INBOUND, "group", slow):
        await inbox.holds(1)
        assert await committed(kafka) == 0
        release.set()
        await eventually(all_committed)


async def test_a_header_that_is_not_utf8_loses_no_record(kafka, kafka_bus):
    kafka.publish(Topic.INBOUND, "c1", b"one", headers=[("trace", b"\xff\xfe"), ("Content-Type", b"text/\xff")])
    kafka.publish(Topic.INBOUND, "c1", b"two", headers=[("content-type", None)])
    arrived = await received(kafka_bus, 2)
    assert [(each.value, each.content_type) for each in arrived] == [(b"one", "text/\ufffd"), (b"two", "")]


async def test_a_null_key_and_value_arrive_empty(kafka, kafka_bus):
    kafka.publish(Topic.INBOUND, None, None)
    assert [(each.key, each.value) for each in await received(kafka_bus, 1)] == [(b"", b"")]


async def test_a_time_that_no_calendar_has_loses_no_record(kafka, kafka_bus):
    kafka.publish(Topic.INBOUND, "c1", b"one", timestamp=2**62)
    assert [(each.value, each.timestamp) for each in await received(kafka_bus, 1)] == [(b"one", None)]


async def test_compressed_batches_are_read(kafka, kafka_bus):
    codecs = ["gzip", "snappy", "lz4", "zstd"]
    for codec in codecs:
        kafka.publish(Topic.INBOUND, "c1", codec * 1000, compression=codec)
    assert [each.value.decode() for each in await received(kafka_bus, 4)] == [codec * 1000 for codec in codecs]


async def test_a_record_too_large_for_kafka_becomes_a_dead_letter(kafka, kafka_bus):
    await kafka_bus.publish(Topic.REPLIES, [Record(b"c1", b"x" * 2_000_000), Record(b"c1", b"next")])
    letter = json.loads(kafka.read(Topic.DEADLETTER, "c1")[0].value())
    assert "too large" in letter["reason"]
    assert letter["truncated"]
    assert [each.value() for each in kafka.read(Topic.REPLIES, "c1")] == [b"next"]


async def test_a_record_that_the_broker_refuses_becomes_a_dead_letter_that_it_takes():
    with mock_broker([f"raise.{topic}" for topic in Topic]) as (bootstrap, broker):
        tell(broker, "refuse_over", 5000)
        settings = Settings(kafka_bootstrap=bootstrap)
        async with KafkaBus.open(settings) as bus:
            await bus.publish(Topic.REPLIES, [Record(b"c1", each) for each in (b"before", b"x" * 10_000, b"after")])
        assert [each.value async for each in read_topic(settings, Topic.REPLIES)] == [b"before", b"after"]
        [letter] = [json.loads(each.value) async for each in read_topic(settings, Topic.DEADLETTER)]
    assert letter["reason"] == "a record of 10000 bytes is too large for Kafka"
    assert letter["truncated"]


async def test_without_its_broker_the_bus_says_so_and_can_still_stop(monkeypatch):
    with mock_broker([f"outage.{topic}" for topic in Topic]) as (bootstrap, broker):
        async with asyncio.timeout(60), AsyncExitStack() as stack:
            bus = await stack.enter_async_context(open_bus(bootstrap, "outage"))
            await stack.enter_async_context(bus.subscribe(Topic.INBOUND, "group", inbox := Inbox()))
            await bus.publish(Topic.INBOUND, [Record(b"c1", b"one")])
            await inbox.holds(1)
            broker.kill()
            broker.wait()
            monkeypatch.setattr("raise_agent.bus.kafka.publisher.PUBLISH_SECONDS", 0.5)
            monkeypatch.setattr("raise_agent.bus.kafka.connection.STOP_SECONDS", 2)
            with pytest.raises(Unavailable, match=r"outage\.inbound"):
                await bus.publish(Topic.INBOUND, [Record(b"c1", b"two")])


async def test_a_socket_that_closed_a_moment_ago_is_a_broken_connection_on_uvloop_too(kafka):
    async def ask():
        host, port = kafka.bootstrap.rsplit(":", 1)
        connection = await create_conn(host, int(port))
        connection._writer.transport.abort()
        await asyncio.sleep(0)  # uvloop closes it now, and aiokafka learns of that a moment later
        with pytest.raises(KafkaConnectionError):
            await connection.send(MetadataRequest([]))
        assert not connection.connected()

    await asyncio.to_thread(uvloop.run, ask())
