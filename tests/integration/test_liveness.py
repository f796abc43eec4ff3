"""Which stillness of a Kafka consumer is a stall."""

import asyncio

import pytest
from aiokafka import AIOKafkaConsumer
from aiokafka.errors import ConsumerStoppedError

from raise_agent.bus import Record, Topic
from raise_agent.bus.kafka import KafkaBus
from raise_agent.errors import RaiseError, Unavailable
from raise_agent.runtime.tasks import waiting
from raise_agent.settings import Settings
from tests.support.deployment import within
from tests.support.kafka import PATIENCE, mock_broker, tell

pytestmark = pytest.mark.slow

STALL_SECONDS = 2


@pytest.fixture
def broker():
    with mock_broker([f"raise.{topic}" for topic in Topic]) as broker:
        yield broker


@pytest.fixture
async def bus(broker):
    async with KafkaBus.open(Settings(kafka_bootstrap=broker[0], kafka_stall_seconds=STALL_SECONDS)) as bus:
        await bus.publish(Topic.INBOUND, [Record(b"c1", b"one")])
        yield bus


async def probe(bus, seconds):
    for _ in range(seconds * 10):
        await bus.check_progress()
        await asyncio.sleep(0.1)


async def finishes(*_, **__):
    pass


async def hangs(*_, **__):
    await asyncio.Event().wait()


async def has_a_bug(*_):
    raise KeyError


async def ends_the_loop(*_, **__):
    raise ConsumerStoppedError


async def meets_an_outage(_):
    raise Unavailable("memory is down")


async def waits_for_a_slot(_):
    with waiting():
        await hangs()


@pytest.mark.parametrize("handler", [finishes, meets_an_outage, waits_for_a_slot])
async def test_a_consumer_that_is_idle_or_waits_for_a_reason_is_alive(bus, handler):
    async def noted(records):
        begun.set()
        await handler(records)

    begun = asyncio.Event()
    async with bus.subscribe(Topic.INBOUND, "group", noted):
        async with within("the record to reach the handler", PATIENCE):
            await begun.wait()
        await probe(bus, 2 * STALL_SECONDS)


async def test_a_consumer_without_its_broker_is_alive(bus, broker):
    async with bus.subscribe(Topic.INBOUND, "group", finishes):
        tell(broker[1], "down")
        await probe(bus, 2 * STALL_SECONDS)
        tell(broker[1], "up")


async def test_a_handler_that_hangs_is_a_stall(bus):
    async with bus.subscribe(Topic.INBOUND, "group", hangs):
        with pytest.raises(RaiseError, match=r"raise\.inbound .* its handler hangs"):
            await probe(bus, PATIENCE)


async def test_a_handler_that_keeps_failing_is_a_stall(bus):
    async with bus.subscribe(Topic.INBOUND, "group", has_a_bug):
        with pytest.raises(RaiseError, match="keeps failing"):
            await probe(bus, PATIENCE)


@pytest.mark.parametrize(
    ("poll", "cause"), [(hangs, "does not fetch the 1 records"), (ends_the_loop, "loop has ended")]
)
async def test_a_loop_that_hangs_or_ends_is_a_stall(bus, monkeypatch, poll, cause):
    monkeypatch.setattr(AIOKafkaConsumer, "getone", poll)
    async with bus.subscribe(Topic.INBOUND, "group", finishes):
        with pytest.raises(RaiseError, match=cause):
            await probe(bus, PATIENCE)
