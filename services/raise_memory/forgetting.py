"""Retraction and erasure. Neither removes a message's key, so no replay brings the message back."""

import zlib
from collections.abc import Callable
from datetime import datetime

from raise_agent.bus import Topic
from raise_agent.rpc import wire
from raise_agent.runtime.database import Database, lock
from raise_agent.turn import replies
from raise_agent.v1.erasure_pb2 import ForgetRequest
from raise_agent.v1.memory_pb2 import Erasure, JournalRequest
from raise_agent.v1.turn_pb2 import Scratchpad
from raise_memory import drafts, erasures, handoffs, outbox, quotations
from raise_memory.conversation import Conversation, user_key
from raise_memory.deliveries import forgetting as deliveries
from raise_memory.naming import erased_key

INTAKE = zlib.crc32(b"raise.memory.intake")  # a lock that all who store messages share


async def retract(conversation: Conversation, message_id: str) -> None:
    """Blank the message and forget what it revealed. A yes whose write has begun is past retracting."""
    turn_times = await conversation.rows(
        """
        SELECT read_by, greatest(m.stored_at, (SELECT max(stored_at) FROM memory.replies
                                               WHERE conversation = %(id)s AND stored_at < read_by)) AS read_from
        FROM memory.messages AS m, coalesce((SELECT stored_at FROM memory.replies WHERE reply_id = m.reply_id),
                                            CASE state WHEN 'waiting' THEN %(now)s END) AS read_by
        WHERE conversation = %(id)s AND message_id = %(message_id)s
        """,
        message_id=message_id,
    )
    retracted = await conversation.rows(
        """
        UPDATE memory.messages SET state = 'retracted', body = body - 'text' - 'entities' - 'attachments'
        WHERE conversation = %(id)s AND message_id = %(message_id)s AND state <> 'control'
          AND NOT (state = 'waiting' AND %(turn_wrote)s AND position <= %(turn_through)s)
        RETURNING position, stored_at
        """,
        message_id=message_id,
    )
    if not retracted:
        return
    position = retracted[0]["position"]
    pad = without_wants(conversation.scratchpad, lambda revealed_at: revealed_at == position)
    notes = [note for note in pad.notes if note.position != position or note.wrote]
    pad.ClearField("past")
    pad.ClearField("notes")
    pad.notes.extend(notes)
    if position == pad.read_through and not conversation.row["turn_wrote"]:  # these came of the last message read
        for field in ("focus", "entities", "offered", "proposal"):
            pad.ClearField(field)
    rewrite(conversation, scratchpad=pad.SerializeToString(), summary=b"", summary_through=0)
    await handoffs.forget(conversation)
    await drafts.withdraw(conversation, "waiting")
    await conversation.restart_turn()
    await quotations.retract(conversation, position)
    await deliveries.retract(conversation)
    request = _request(conversation, conversation.now)
    request.MergeFrom(ForgetRequest(retracted=position, since=retracted[0]["stored_at"], **turn_times[0]))
    await erasures.begin(conversation, request, erasures.SERVICES)


async def erase(conversation: Conversation) -> None:
    writes = replies.writes_in(JournalRequest.FromString(conversation.row["journal"]).steps)
    request = _request(conversation, conversation.now)
    request.erasure.proposal_id = replies.write_key(conversation.scratchpad.proposal, len(writes) - 1) if writes else ""
    await erasures.begin(conversation, request, erasures.SERVICES)
    await deliveries.erase(conversation)
    await conversation.rows(
        """
        WITH messages AS (DELETE FROM memory.messages WHERE conversation = %(id)s),
             replies AS (DELETE FROM memory.replies WHERE conversation = %(id)s)
        DELETE FROM memory.participants WHERE conversation = %(id)s
        """
    )
    await outbox.withdraw(
        conversation.transaction.rows, conversation.row["id"], outbox.QUEUES.keys() - {Topic.ERASURES}
    )
    rewrite(conversation, scratchpad=b"", summary=b"", summary_through=conversation.row["position"])
    conversation.set(oldest_at=None, active_at=None, restarts=0)
    conversation.end_turn()
    handoffs.end(conversation)
    if conversation.transaction.store.on_kafka:
        conversation.queue(Topic.ERASURES, request.erasure)


async def hide(conversation: Conversation) -> None:
    """Keep only a hash of the id, which may be a phone number. The next message brings it back."""
    await conversation.rows(
        f"""
        UPDATE memory.conversations
        SET conversation_id = NULL, active_at = NULL, erased_key = {erased_key("conversation_id")}
        WHERE id = %(id)s AND NOT EXISTS (SELECT FROM memory.participants WHERE conversation = %(id)s)
        """
    )


async def shut_out(database: Database, pack: str, user_id: str) -> None:
    """Drop the user's messages that are unread on the bus, and wait for those that are being stored."""
    await database.rows(
        """
        INSERT INTO memory.erased_users VALUES (%(pack)s, %(user)s, now())
        ON CONFLICT (pack, user_key) DO UPDATE SET unread_before = excluded.unread_before
        """,
        {"pack": pack, "user": user_key(user_id)},
    )
    async with database.transaction() as connection:
        await lock(connection, INTAKE)


def rewrite(conversation: Conversation, **columns: object) -> None:
    """A summary that is being made from what was there before is then refused."""
    conversation.set(summary_revision=conversation.row["summary_revision"] + 1, **columns)


def without_wants(pad: Scratchpad, is_gone: Callable[[int], bool]) -> Scratchpad:
    wants = [want for want in pad.wants if not is_gone(want.position)]
    if len(wants) < len(pad.wants):
        pad.ClearField("past")
        pad.ClearField("notes")  # results repeat the wants that they were made for
    pad.ClearField("wants")
    pad.wants.extend(wants)
    return pad


def _request(conversation: Conversation, until: datetime) -> ForgetRequest:
    pack, conversation_id = conversation.row["pack"], conversation.row["conversation_id"]
    erasure = Erasure(pack=pack, conversation_id=conversation_id, erased_at=wire.timestamp(until))
    return ForgetRequest(pack=pack, erasure=erasure)
