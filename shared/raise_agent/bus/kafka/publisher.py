"""Publishing in order. A record that is too large for Kafka becomes a dead letter, and holds up no other."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from aiokafka.errors import KafkaError, MessageSizeTooLargeError, RecordListTooLargeError
from faststream.exceptions import IncorrectState
from faststream.kafka import KafkaBroker

from raise_agent.bus import Record, Topic
from raise_agent.bus.kafka.connection import connect, explained, stopped, topic_name
from raise_agent.errors import Unavailable
from raise_agent.rpc import wire
from raise_agent.runtime import metrics, tracing
from raise_agent.settings import Settings
from raise_agent.v1.messages_pb2 import DeadLetter

log = logging.getLogger(__name__)
PUBLISH_SECONDS = 30
TOO_LARGE = (MessageSizeTooLargeError, RecordListTooLargeError)


class Publisher:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._broker: KafkaBroker | None = None
        self._connecting = asyncio.Lock()

    async def publish(self, topic: Topic, records: Sequence[Record]) -> None:
        refused = await self._send(topic, records)
        if len(records) > 1:  # Kafka refuses whole batches, so each of their records gets a try of its own
            for record in refused:
                await self.publish(topic, [record])
        elif refused:
            letter = _shortened(refused[0]) if topic == Topic.DEADLETTER else self._dead_letter(topic, refused[0])
            await self.publish(Topic.DEADLETTER, [letter])

    async def aclose(self) -> None:
        broker, self._broker = self._broker, None
        if broker and not await stopped(broker.stop()):
            log.warning("stopped without Kafka's acknowledgement; what it did not take is sent again")

    async def _send(self, topic: Topic, records: Sequence[Record]) -> list[Record]:
        """Returns the records that failed because some were too large."""
        name = topic_name(self._settings, topic)
        try:
            async with asyncio.timeout(PUBLISH_SECONDS):
                async with self._connecting:
                    broker = self._broker = self._broker or await connect(self._settings)
                # Queued one after another, which keeps their order, and acknowledged together.
                queued = [await _queue(broker, name, record) for record in records]
                results = await asyncio.gather(*queued, return_exceptions=True)
        except (KafkaError, IncorrectState, TimeoutError) as error:
            raise Unavailable(f"Kafka did not take a record for {name}: {explained(error, 'Write')}") from error
        errors = [result for result in results if isinstance(result, BaseException)]
        if errors and broker is self._broker:
            # A failed batch leaves a gap in aiokafka's sequence numbers, and Kafka would refuse every later one.
            await self.aclose()
        if errors and not any(isinstance(error, TOO_LARGE) for error in errors):
            raise Unavailable(f"Kafka did not take a record for {name}: {explained(errors[0], 'Write')}") from errors[0]
        return [record for record, result in zip(records, results, strict=True) if isinstance(result, BaseException)]

    def _dead_letter(self, topic: Topic, record: Record) -> Record:
        name = topic_name(self._settings, topic)
        reason = f"a record of {len(record.value)} bytes is too large for Kafka"
        metrics.DEAD_LETTERS.inc()
        log.error("dead letter from %s: %s", name, reason)
        return replace(record, topic=name).dead_letter(reason, self._settings.kafka_encoding)


async def _queue(broker: KafkaBroker, topic: str, record: Record) -> "asyncio.Future[Any]":
    try:
        return await broker.publish(
            record.value,
            topic,
            key=record.key or None,
            headers={"content-type": record.content_type} | ({tracing.HEADER: record.trace} if record.trace else {}),
            timestamp_ms=round(record.timestamp.timestamp() * 1000) if record.timestamp else None,
            no_confirm=True,
        )
    except MessageSizeTooLargeError as error:  # by the client's own limit
        (refusal := asyncio.get_running_loop().create_future()).set_exception(error)
        return refusal


def _shortened(record: Record) -> Record:
    """The dead letter with a quarter of its payload."""
    letter = wire.decode(DeadLetter, record.value, record.content_type)
    if not letter.payload:
        raise Unavailable("Kafka refuses even an empty dead letter as too large: raise its max.message.bytes")
    letter.payload, letter.truncated = letter.payload[: len(letter.payload) // 4], True
    return replace(record, value=wire.encode(letter, "protobuf" if "protobuf" in record.content_type else "json"))
