"""raise.inbound: a batch is stored, or dead-lettered, before its offsets are committed."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from opentelemetry.trace import SpanKind

from raise_agent.bus import Bus, Record, Topic
from raise_agent.errors import Rejected
from raise_agent.packs.pack import Pack
from raise_agent.packs.routing import ByPack
from raise_agent.rpc.interfaces import Memory
from raise_agent.rpc.keys import SHARED
from raise_agent.rpc.wire import Encoding
from raise_agent.runtime import metrics, tracing
from raise_agent.v1.memory_pb2 import AcceptRequest
from raise_agent.v1.messages_pb2 import InboundMessage
from raise_ingress import validation

log = logging.getLogger(__name__)
_MESSAGING = {"messaging.system": "kafka", "messaging.operation.type": "process"}
_ANOTHERS = f"this conversation_id belongs to a key that was made without `--owner {SHARED}`, so Kafka cannot reach it"


@dataclass(frozen=True)
class InboundConsumer:
    memory: Memory
    bus: Bus
    packs: ByPack[Pack]
    encoding: Encoding

    async def __call__(self, records: Sequence[Record]) -> None:
        request, valid, refused = AcceptRequest(owner=SHARED), [], []
        for record in records:
            try:
                with tracing.span(f"process {record.topic}", _MESSAGING, record.trace, SpanKind.CONSUMER):
                    request.messages.append(self._message(record))
                    request.traces.append(tracing.current())
                    valid.append(record)
                    request.queued_at.add().FromDatetime(record.timestamp or datetime.now(UTC))
            except Rejected as error:
                refused.append((record, str(error)))
        if request.messages:
            refused += [(valid[index], _ANOTHERS) for index in (await self.memory.accept(request)).refused]
        await refuse(self.bus, refused, self.encoding)

    def _message(self, record: Record) -> InboundMessage:
        """Without a time of its own it takes the record's, so that an old topic is not answered from its beginning."""
        message = validation.admit(validation.decode(record.value, record.content_type), self.packs)
        if record.timestamp and not message.HasField("sent_at"):
            message.sent_at.FromDatetime(min(record.timestamp, datetime.now(UTC)))
        return message


async def refuse(bus: Bus, refused: Sequence[tuple[Record, str]], encoding: Encoding) -> None:
    """Send records to the dead letters, each with its reason."""
    if refused:
        await bus.publish(Topic.DEADLETTER, [each.dead_letter(why, encoding) for each, why in refused])
    for record, why in refused:
        metrics.DEAD_LETTERS.inc()
        log.warning("dead letter from partition %d, offset %d: %s", record.partition, record.offset, why)
