"""One consumer: it commits a batch only after its handler has returned, and knows whether it has stalled."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from itertools import chain
from typing import Any

from aiokafka import ConsumerRecord, TopicPartition
from aiokafka.errors import IllegalStateError, KafkaError
from faststream import AckPolicy
from faststream.kafka import KafkaBroker
from faststream.kafka import Topic as KafkaTopic
from faststream.message import StreamMessage

from raise_agent.bus import Handler, Record, Topic
from raise_agent.bus.kafka.connection import check_readable, explained, onlooker, stopped, topic_name
from raise_agent.errors import RaiseError, Unavailable
from raise_agent.runtime import tracing
from raise_agent.runtime.tasks import Pulse, background, insist, persist
from raise_agent.settings import Settings

log = logging.getLogger(__name__)
BATCH = 100
PREFETCH_BYTES = 256 * 1024  # for each partition. Kafka still sends one batch that is larger.
FETCH_BYTES = 4 * 1024 * 1024
URGENT = (Topic.INBOUND, Topic.TURNS)  # a customer waits for these, so they are worth the CPU of frequent polls


class Subscription:
    def __init__(self, broker: KafkaBroker, settings: Settings, topic: Topic, group: str, handler: Handler) -> None:
        self._settings = settings
        self._topic = topic_name(settings, topic)
        self._handler = handler
        self._pulse = Pulse()
        self._trouble = ""  # what the last look at it found
        self._handling = False
        self._subscriber = broker.subscriber(
            KafkaTopic(self._topic, declare=False),
            group_id=f"{settings.kafka_prefix}.{group}",
            fetch_max_wait_ms=50 if topic in URGENT else 500,
            fetch_max_bytes=FETCH_BYTES,
            max_partition_fetch_bytes=PREFETCH_BYTES,
            auto_offset_reset="earliest",
            isolation_level="read_committed",
            ack_policy=AckPolicy.MANUAL,
            session_timeout_ms=settings.kafka_session_timeout_ms,
            heartbeat_interval_ms=settings.kafka_session_timeout_ms // 10,
            # A planner holds its batch while it waits for the model or a slot.
            max_poll_interval_ms=int(1000 * (300 + settings.max_wait_seconds + settings.turn_seconds)),
            parser=_parse,
            decoder=_body,
            no_reply=True,
            persistent=False,
        )
        self._subscriber(self._consume)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        try:
            await persist("starting", self._start)
            self._pulse.beat()
            async with background(self._watch()):
                yield
        finally:
            if not await stopped(self._subscriber.stop()):
                log.warning("stopped without Kafka's acknowledgement; some of %s may come again", self._topic)

    def check_progress(self) -> None:
        if (silence := self._pulse.silence) > self._settings.kafka_stall_seconds:
            why = "its handler hangs or keeps failing" if self._handling else self._trouble or "it stands still"
            raise RaiseError(f"the consumer of {self._topic} has made no progress for {silence:.0f} s: {why}")

    async def _start(self) -> None:
        await check_readable(self._settings, self._topic)
        try:
            await self._subscriber.start()
        except KafkaError as error:
            await stopped(self._subscriber.stop())
            raise Unavailable(f"cannot consume {self._topic}: {explained(error)}") from error

    async def _consume(self, first: Record) -> None:
        """With those that have come beside it. FastStream's own batches would sleep after each empty poll."""
        consumer, records = self._subscriber.consumer, [first]
        assert consumer
        with suppress(KafkaError):  # the next poll meets it again
            records += map(received, chain(*(await consumer.getmany(max_records=BATCH - 1)).values()))
        self._handling = True
        try:
            with self._pulse.taken():
                await insist(f"consuming {self._topic}", lambda: self._handler(records))
        finally:
            self._handling = False
        try:
            await consumer.commit({TopicPartition(r.topic, r.partition): r.offset + 1 for r in records})
        except KafkaError as error:
            log.info("a batch of %s will come again, as its commit failed: %s", self._topic, type(error).__name__)

    async def _watch(self) -> None:
        """Keep the pulse going for as long as the consumer has a reason to be still."""
        interval = self._settings.kafka_stall_seconds / 4
        while True:
            await asyncio.sleep(interval)
            if not self._handling:
                self._trouble = await self._diagnose(interval)
                if not self._trouble:
                    self._pulse.beat()

    async def _diagnose(self, seconds: float) -> str:
        """What is wrong with a consumer that handles nothing, if anything."""
        consumer = self._subscriber.consumer
        if not consumer or all(task.done() for task in self._subscriber.tasks):
            return "its loop has ended"
        try:
            # The consumer's own connections may be what hangs.
            async with asyncio.timeout(seconds), onlooker(self._settings) as other:
                ends = await other.end_offsets(list(consumer.assignment()))
        except (Unavailable, TimeoutError):
            return ""  # no restart cures an outage
        try:
            async with asyncio.timeout(seconds):
                lag = sum([max(0, end - await consumer.position(partition)) for partition, end in ends.items()])
        except (IllegalStateError, KafkaError, TimeoutError):
            return "it cannot find its place in its partitions"
        return f"it does not fetch the {lag} records that wait" if lag else ""


def received(record: "ConsumerRecord[bytes, bytes]") -> Record:
    place = (record.topic, record.partition, record.offset)
    kind, trace = _header(record, "content-type"), _header(record, tracing.HEADER)
    return Record(record.key or b"", record.value or b"", kind, *place, _time(record.timestamp), trace)


async def _parse(record: Any) -> StreamMessage[Any]:
    """FastStream's own parser drops a record for a header that is not UTF-8."""
    return StreamMessage(record, received(record))


async def _body(message: StreamMessage[Any]) -> Any:
    return message.body


def _header(record: "ConsumerRecord[bytes, bytes]", wanted: str) -> str:
    values = (value for name, value in record.headers if name.lower() == wanted and value)
    return next(values, b"").decode(errors="replace")


def _time(milliseconds: int | None) -> datetime | None:
    """A producer may give no time, or one that no calendar has."""
    with suppress(ValueError, OverflowError, OSError):
        if milliseconds and milliseconds > 0:
            return datetime.fromtimestamp(milliseconds / 1000, UTC)
    return None
