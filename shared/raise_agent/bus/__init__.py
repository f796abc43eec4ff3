"""Topics and records, and the bus that carries them: `in_process`, or `kafka`."""

import logging
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Protocol, Self

from google.protobuf.message import Message

from raise_agent.errors import Rejected
from raise_agent.rpc import wire
from raise_agent.v1.messages_pb2 import DeadLetter

log = logging.getLogger(__name__)
MAX_DEAD_PAYLOAD = 512 * 1024  # in base64, this still fits Kafka's default limit of 1 MiB


class Topic(StrEnum):
    INBOUND = "inbound"
    REPLIES = "replies"
    DEADLETTER = "deadletter"
    TRAJECTORIES = "trajectories"
    TURNS = "turns"
    ERASURES = "erasures"
    SIGNALS = "signals"
    RUNS = "runs"
    RUN_RESULTS = "run-results"


@dataclass(frozen=True, slots=True)
class Record:
    key: bytes
    value: bytes
    content_type: str = ""
    topic: str = ""
    partition: int = 0
    offset: int = 0
    timestamp: datetime | None = None  # the producer's or the broker's
    trace: str = ""

    @classmethod
    def of(cls, key: str, message: Message, encoding: wire.Encoding, trace: str = "") -> Self:
        return cls(key.encode(), wire.encode(message, encoding), wire.CONTENT_TYPES[encoding], trace=trace)

    def dead_letter(self, reason: str, encoding: wire.Encoding) -> "Record":
        letter = DeadLetter(
            reason=reason,
            topic=self.topic,
            partition=self.partition,
            offset=self.offset,
            content_type=self.content_type[:256],
            payload=self.value[:MAX_DEAD_PAYLOAD],
            truncated=len(self.value) > MAX_DEAD_PAYLOAD,
            timestamp=wire.timestamp(self.timestamp) if self.timestamp else None,
        )
        return Record(self.key[:1024], wire.encode(letter, encoding), wire.CONTENT_TYPES[encoding])


def decoded(kind: type[wire.M], records: Sequence[Record]) -> Iterator[wire.M]:
    """One that cannot be read is skipped, with a warning."""
    for record in records:
        try:
            yield wire.decode(kind, record.value, record.content_type)
        except Rejected as error:
            log.warning(
                "skipped a %s at partition %d, offset %d: %s", kind.__name__, record.partition, record.offset, error
            )


Handler = Callable[[Sequence[Record]], Awaitable[None]]


class Bus(Protocol):
    """Delivery is at least once, and in order for each key."""

    async def publish(self, topic: Topic, records: Sequence[Record]) -> None:
        """Returns once the records are safe; raises Unavailable if they may not be."""

    def subscribe(self, topic: Topic, group: str, handler: Handler) -> AbstractAsyncContextManager[None]:
        """Hand batches to the handler while the block lasts. A batch that it fails on comes again."""
