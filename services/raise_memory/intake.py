"""Storing inbound messages, and carrying out their controls in order."""

from datetime import timedelta

from psycopg.types.json import Jsonb

from raise_agent import hashing, wire
from raise_agent.v1.messages_pb2 import InboundMessage
from raise_memory import drafts, forgetting, handoffs, signals
from raise_memory.conversation import Conversation, Transaction, user_key


async def store(transaction: Transaction, message: InboundMessage, trace: str) -> None:
    """Store a message unless it is a duplicate."""
    # The conversation is locked before the key, as everywhere, so that racing duplicates cannot deadlock.
    conversation = await transaction.open(message.pack, message.conversation_id)
    state = _state(message, conversation)
    stored = await conversation.rows(
        """
        WITH new AS (
            INSERT INTO memory.message_keys VALUES (%(key)s) ON CONFLICT DO NOTHING RETURNING key
        ), participant AS (
            INSERT INTO memory.participants SELECT %(user)s, %(id)s FROM new WHERE %(has_user)s ON CONFLICT DO NOTHING
        ), next AS (
            UPDATE memory.conversations SET position = position + 1, oldest_at = coalesce(oldest_at, now())
            FROM new WHERE id = %(id)s RETURNING position
        )
        INSERT INTO memory.messages (conversation, position, message_id, body, state, trace)
        SELECT %(id)s, position, %(message_id)s, %(body)s, %(state)s, %(trace)s FROM next
        RETURNING position, EXISTS (
            SELECT FROM memory.messages WHERE conversation = %(id)s AND state = 'draft') AS has_draft
        """,
        key=hashing.key(message.pack, message.conversation_id, message.message_id),
        user=user_key(message.user_id),
        has_user=bool(message.user_id),
        message_id=message.message_id,
        body=Jsonb(wire.to_dict(message)),
        state=state,
        trace=trace,
    )
    if not stored:
        return
    conversation.row.update(stored[0])
    if message.control:
        await _obey(conversation, message)
    elif state == "waiting":
        await _call_planner(conversation)
    elif message.sender == "human_agent" and not message.record_only:
        await handoffs.person_spoke(conversation)
        if conversation.row["with_person"] and message.text.strip():
            await signals.person_answered(conversation, message.text)


def _state(message: InboundMessage, conversation: Conversation) -> str:
    if message.control:
        return "control"
    if message.sender != "customer":
        return "not_customer"
    if message.record_only:
        return "record_only"
    max_age = timedelta(hours=conversation.manifest.max_age_hours)
    if message.HasField("sent_at") and conversation.now - wire.moment(message.sent_at) > max_age:
        return "too_old"
    return "with_person" if conversation.row["with_person"] else "waiting"


async def _call_planner(conversation: Conversation) -> None:
    """A running turn, or a wake-up that was just sent, will find this message too: a flood does not multiply."""
    row = conversation.row
    if row["has_draft"] and await drafts.withdraw(conversation, "waiting"):
        await conversation.restart_turn()
    elif not row["wake_at"] or row["wake_ups"]:
        await conversation.wake()


async def _obey(conversation: Conversation, message: InboundMessage) -> None:
    match message.control:
        case "handoff":
            asked_at = wire.moment(message.sent_at) if message.HasField("sent_at") else None
            await handoffs.begin(conversation, message.sender, message.text.strip(), asked_at)
        case "resume":
            await handoffs.end(conversation)
        case "retract":
            await forgetting.retract(conversation, message.refers_to)
        case "feedback":
            await signals.feedback(conversation, message)
        case "erase":
            await forgetting.erase(conversation)
