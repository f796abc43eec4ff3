"""The bus on Kafka: FastStream on aiokafka, committing a batch only after its handler has returned."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any, Self

from aiokafka import TopicPartition
from aiokafka.errors import KafkaError, MessageSizeTooLargeError
from faststream import AckPolicy
from faststream.kafka import KafkaBroker
from faststream.kafka import Topic as KafkaTopic
from faststream.message import StreamMessage

from raise_agent.bus import Handler, Record, Topic
from raise_agent.errors import Unavailable
from raise_agent.settings import Settings
from raise_agent.tasks import insist, persist

log = logging.getLogger(__name__)
BATCH = 100
PUBLISH_SECONDS = 30
STOP_SECONDS = 5


class KafkaBus:
    def __init__(self, broker: KafkaBroker, settings: Settings) -> None:
        self._broker = broker
        self._settings = settings

    @classmethod
    @asynccontextmanager
    async def open(cls, settings: Settings) -> AsyncIterator[Self]:
        broker = await persist("starting", lambda: _connect(settings))
        try:
            bus = cls(broker, settings)
            await persist("starting", bus._create_missing_topics)
            yield bus
        finally:
            await _stop(broker.stop(), "what is left in the outbox is sent later")

    async def publish(self, topic: Topic, records: Sequence[Record]) -> None:
        try:
            async with asyncio.timeout(PUBLISH_SECONDS):
                # Queued one after another, which keeps their order, and acknowledged together.
                await asyncio.gather(*[await self._queue(topic, record) for record in records])
        except (KafkaError, TimeoutError) as error:
            raise Unavailable(f"Kafka did not take a record for {self._name(topic)}: {error!r}") from error

    @asynccontextmanager
    async def subscribe(self, topic: Topic, group: str, handler: Handler) -> AsyncIterator[None]:
        settings = self._settings
        subscriber = self._broker.subscriber(
            KafkaTopic(self._name(topic), declare=False),
            group_id=f"{settings.kafka_prefix}.{group}",
            batch=True,
            max_records=BATCH,
            batch_timeout_ms=20,
            fetch_max_wait_ms=50,
            auto_offset_reset="earliest",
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

        async def consume(records: list[Record]) -> None:
            await insist(f"consuming {self._name(topic)}", lambda: handler(records))
            try:
                assert subscriber.consumer
                await subscriber.consumer.commit({TopicPartition(r.topic, r.partition): r.offset + 1 for r in records})
            except KafkaError as error:
                log.info("a batch of %s will come again, as its commit failed: %r", self._name(topic), error)

        async def start() -> None:
            try:
                await subscriber.start()
            except KafkaError as error:
                await _stop(subscriber.stop(), "trying again")
                raise Unavailable(f"cannot consume {self._name(topic)}: {error!r}") from error

        subscriber(consume)
        try:
            await persist("starting", start)
            yield
        finally:
            await _stop(subscriber.stop(), f"what is not committed of {self._name(topic)} comes again")

    async def _queue(self, topic: Topic, record: Record) -> "asyncio.Future[Any]":
        try:
            return await self._broker.publish(
                record.value,
                self._name(topic),
                key=record.key or None,
                headers={"content-type": record.content_type},
                no_confirm=True,
            )
        except MessageSizeTooLargeError:
            reason = f"a record of {len(record.value)} bytes is too large for Kafka"
            log.error("dead letter from %s: %s", self._name(topic), reason)
            letter = replace(record, topic=self._name(topic)).dead_letter(reason, self._settings.kafka_encoding)
            return await self._queue(Topic.DEADLETTER, letter)

    async def _create_missing_topics(self) -> None:
        admin = self._broker.config.broker_config.admin
        try:
            existing = await admin.client.list_topics()
            missing = [name for name in map(self._name, Topic) if name not in existing]
            if not missing:
                return
            copies = min(3, len((await admin.client.describe_cluster())["brokers"]))
        except KafkaError as error:
            raise Unavailable(f"cannot list Kafka's topics: {error!r}") from error
        partitions = self._settings.kafka_partitions
        topics = [KafkaTopic(name, num_partitions=partitions, replication_factor=copies) for name in missing]
        for result in await admin.create_topics(topics):
            if result.error:
                log.warning("topic %s is missing, and could not be created: %r", result.topic, result.error)

    def _name(self, topic: Topic) -> str:
        return f"{self._settings.kafka_prefix}.{topic}"


async def _connect(settings: Settings) -> KafkaBroker:
    assert settings.kafka_bootstrap
    broker = KafkaBroker(
        [address.strip() for address in settings.kafka_bootstrap.split(",")],
        client_id="raise",
        acks="all",
        enable_idempotence=True,
        graceful_timeout=1,
        logger=logging.getLogger("kafka"),  # not ours, whose level would let FastStream's chatter through
        log_level=logging.DEBUG,
        apply_types=False,
    )
    try:
        await broker.connect()
    except (KafkaError, OSError) as error:
        await broker.stop()
        raise Unavailable(f"cannot reach Kafka at {settings.kafka_bootstrap}: {error}") from error
    return broker


async def _stop(stopping: Awaitable[None], consequence: str) -> None:
    """Stop a client, even in an outage.

    There, a producer would flush for ever, and a consumer lets out the cancellation of its own fetch,
    which must not pass for ours: so the stop has a task of its own.
    """
    task = asyncio.ensure_future(stopping)
    try:
        await asyncio.wait([task], timeout=STOP_SECONDS)
        if not task.done() or task.cancelled() or task.exception():
            log.warning("stopped without Kafka's acknowledgement; %s", consequence)
    finally:
        task.cancel()


async def _parse(batch: Any) -> StreamMessage[Any]:
    """FastStream's own parser drops a whole batch for one header that is not UTF-8."""
    records = [
        Record(each.key or b"", each.value or b"", _content_type(each.headers), each.topic, each.partition, each.offset)
        for each in batch
    ]
    return StreamMessage(batch, records)


async def _body(message: StreamMessage[Any]) -> Any:
    return message.body


def _content_type(headers: Sequence[tuple[str, bytes | None]]) -> str:
    values = (value for name, value in headers if name.lower() == "content-type" and value)
    return next(values, b"").decode(errors="replace")
