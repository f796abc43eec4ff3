"""Storing inbound messages, and carrying out their controls in order."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from google.protobuf.timestamp_pb2 import Timestamp

from raise_agent.channels.events import OWNER
from raise_agent.rpc import wire
from raise_agent.rpc.keys import SHARED
from raise_agent.runtime import hashing
from raise_agent.v1.memory_pb2 import AcceptRequest
from raise_agent.v1.messages_pb2 import InboundMessage
from raise_memory import drafts, forgetting, handoffs, history, platforms, signals, storing
from raise_memory.conversation import Conversation, user_key


@dataclass(frozen=True)
class Arrival:
    message: InboundMessage
    key: bytes
    trace: str
    owner: str
    from_staff: bool
    queued_at: datetime | None  # if it comes from the bus

    @classmethod
    def of(cls, message: InboundMessage, trace: str, queued_at: Timestamp | None, request: AcceptRequest) -> "Arrival":
        key = hashing.key(message.pack, message.conversation_id, message.message_id)
        return cls(
            message, key, trace, request.owner or SHARED, request.from_staff, queued_at and wire.moment(queued_at)
        )


class Receipt(NamedTuple):
    is_allowed: bool  # the sender may write in this conversation
    gets_turn: bool  # the last that was stored waits for a planner


async def prepare(batch: Sequence[tuple[Conversation, Sequence[Arrival]]]) -> None:
    """Learn which messages are duplicates or from erased users, and which conversations have a draft."""
    asked = [(conversation, each) for conversation, arrivals in batch for each in arrivals]
    found = await batch[0][0].rows(
        """
        SELECT (SELECT true FROM memory.message_keys WHERE key = decode(value->>1, 'hex')) AS known,
               (SELECT true FROM memory.replies
                WHERE conversation = (value->>0)::bigint AND withheld = 'draft' LIMIT 1) AS has_draft,
               (SELECT unread_before FROM memory.erased_users
                WHERE pack = value->>2 AND user_key = decode(value->>3, 'hex')) AS user_erased_at,
               pg_advisory_xact_lock_shared(%(intake)s)
        FROM json_array_elements(%(asked)s) WITH ORDINALITY ORDER BY ordinality
        """,
        asked=json.dumps(
            [
                (c.row["id"], each.key.hex(), each.message.pack, user_key(each.message.user_id).hex())
                for c, each in asked
            ]
        ),
        intake=forgetting.INTAKE,
    )
    for (conversation, arrival), row in zip(asked, found, strict=True):
        conversation.row["has_draft"] = row["has_draft"]
        conversation.row.setdefault("known", set()).update([arrival.key] if row["known"] else ())
        if _was_unread(arrival, row["user_erased_at"]) and not _was_unread(arrival, conversation.row["unread_before"]):
            conversation.set(unread_before=row["user_erased_at"])


async def store(conversation: Conversation, arrivals: Sequence[Arrival]) -> Receipt:
    """Store those that are no duplicates. They have one sender."""
    state = ""
    first = arrivals[0]
    if not conversation.row["position"]:
        conversation.set(owner=first.owner)
    allowed = first.from_staff or first.owner == conversation.row["owner"]
    for arrival in arrivals if allowed else ():
        if arrival.key not in conversation.row["known"]:
            conversation.row["known"].add(arrival.key)
            conversation.add("message_keys", key=arrival.key)
            if arrival.owner.startswith(OWNER) and not await platforms.follow(conversation, arrival.message):
                continue
            if not _was_unread(arrival, conversation.row["unread_before"]):
                state = await _store(conversation, arrival.message, arrival.trace)
    if not conversation.row["oldest_at"]:  # nothing is stored
        await forgetting.hide(conversation)
    return Receipt(bool(allowed), state == "waiting" and conversation.mode != "paused")


def _was_unread(arrival: Arrival, erased_at: datetime | None) -> bool:
    """An erasure has overtaken it on the bus."""
    return bool(arrival.queued_at and erased_at and arrival.queued_at <= erased_at)


async def _store(conversation: Conversation, message: InboundMessage, trace: str) -> str:
    """Returns its state."""
    state = _state(message, conversation)
    conversation.append("messages", message_id=message.message_id, body=storing.body(message), state=state, trace=trace)
    if message.user_id:
        conversation.add("participants", user_key=user_key(message.user_id))
    if state == "control":
        await _obey(conversation, message)
    elif state == "waiting":
        await _call_planner(conversation, trace)
    elif message.sender == "human_agent" and not message.record_only:
        await handoffs.person_spoke(conversation)
        if conversation.row["with_person"] and message.text.strip():
            await signals.person_answered(conversation, message.text)
    return state


def _state(message: InboundMessage, conversation: Conversation) -> str:
    if message.control and message.control not in history.ANSWERS:
        return "control"
    if message.sender != "customer":
        return "not_customer"
    if message.record_only:
        return "record_only"
    max_age = timedelta(hours=conversation.manifest.max_age_hours)
    if message.HasField("sent_at") and conversation.now - wire.moment(message.sent_at) > max_age:
        return "too_old"
    return "with_person" if conversation.row["with_person"] else "waiting"


async def _call_planner(conversation: Conversation, trace: str) -> None:
    """A running turn, or a wake-up that was just sent, will find this message too: a flood does not multiply."""
    row = conversation.row
    if row["has_draft"] and await drafts.withdraw(conversation, "waiting"):
        await conversation.restart_turn()
    elif not row["wake_at"]:  # no other waits
        conversation.call_planner(conversation.now, trace)
    elif row["wake_ups"]:
        await conversation.wake()


async def _obey(conversation: Conversation, message: InboundMessage) -> None:
    match message.control:
        case "handoff":
            asked_at = wire.moment(message.sent_at) if message.HasField("sent_at") else None
            await handoffs.begin(conversation, message.sender, message.text.strip(), asked_at)
        case "resume":
            handoffs.end(conversation)
        case "hand_back":
            await handoffs.hand_back(conversation)
        case "retract":
            await forgetting.retract(conversation, message.refers_to)
        case "feedback":
            await signals.feedback(conversation, message)
        case "erase":
            await forgetting.erase(conversation)
