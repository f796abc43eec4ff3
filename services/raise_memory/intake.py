"""Storing inbound messages, and carrying out their controls in order."""

import hashlib
import json
from datetime import timedelta

from psycopg.types.json import Jsonb

from raise_agent import wire
from raise_agent.bus import Topic
from raise_agent.database import Connection, Row, rows
from raise_agent.v1.memory_pb2 import Erasure
from raise_agent.v1.messages_pb2 import InboundMessage
from raise_agent.v1.turn_pb2 import Scratchpad
from raise_memory.outbox import Outbox
from raise_memory.turns import abandon_turn, pass_to_person


def message_key(pack: str, conversation_id: str, message_id: str) -> bytes:
    return hashlib.sha256(json.dumps([pack, conversation_id, message_id]).encode()).digest()


async def store(connection: Connection, outbox: Outbox, message: InboundMessage, max_age: timedelta) -> None:
    """Store a message unless it is a duplicate."""
    # The conversation is locked before the key, as everywhere, so that racing duplicates cannot deadlock.
    [conversation] = await rows(
        connection,
        """
        INSERT INTO memory.conversations AS c (pack, conversation_id) VALUES (%(pack)s, %(conversation_id)s)
        ON CONFLICT (pack, conversation_id) DO UPDATE SET position = c.position
        RETURNING id, pack, conversation_id, with_person, clock_timestamp() AS now,
                  coalesce(lease_until > now(), false) AS leased
        """,
        {"pack": message.pack, "conversation_id": message.conversation_id},
    )
    state = _state(message, conversation, max_age)
    stored = await rows(
        connection,
        """
        WITH new AS (
            INSERT INTO memory.message_keys VALUES (%(key)s) ON CONFLICT DO NOTHING RETURNING key
        ), next AS (
            UPDATE memory.conversations SET position = position + 1 FROM new WHERE id = %(id)s RETURNING position
        )
        INSERT INTO memory.messages (conversation, position, message_id, body, state)
        SELECT %(id)s, position, %(message_id)s, %(body)s, %(state)s FROM next
        RETURNING position
        """,
        {
            "id": conversation["id"],
            "key": message_key(message.pack, message.conversation_id, message.message_id),
            "message_id": message.message_id,
            "body": Jsonb(wire.to_dict(message)),
            "state": state,
        },
    )
    if not stored:
        return
    if state == "waiting" and not conversation["leased"]:  # a running turn wakes the next one when it finishes
        await outbox.wake(connection, conversation)
    match message.control:
        case "handoff":
            await pass_to_person(connection, conversation)
        case "resume":
            await rows(
                connection, "UPDATE memory.conversations SET with_person = false WHERE id = %(id)s", conversation
            )
        case "retract":
            await _retract(connection, outbox, conversation, message.refers_to)
        case "erase":
            await _erase(connection, outbox, conversation)


def _state(message: InboundMessage, conversation: Row, max_age: timedelta) -> str:
    if message.control:
        return "control"
    if message.sender != "customer":
        return "not_customer"
    if message.record_only:
        return "record_only"
    if message.HasField("sent_at") and conversation["now"] - wire.moment(message.sent_at) > max_age:
        return "too_old"
    return "with_person" if conversation["with_person"] else "waiting"


async def _retract(connection: Connection, outbox: Outbox, conversation: Row, message_id: str) -> None:
    """Blank the message and forget what it revealed. A yes whose write has begun is past retracting."""
    retracted = await rows(
        connection,
        """
        UPDATE memory.messages AS m
        SET state = 'retracted', body = body - 'text' - 'entities' - 'attachments'
        FROM memory.conversations AS c
        WHERE c.id = %(id)s AND m.conversation = c.id AND message_id = %(message_id)s AND state <> 'control'
          AND NOT (state = 'waiting' AND turn_wrote AND m.position <= turn_through)
        RETURNING m.position, scratchpad, turn_wrote
        """,
        {"id": conversation["id"], "message_id": message_id},
    )
    for found in retracted:
        pad = Scratchpad.FromString(found["scratchpad"])
        wants = [want for want in pad.wants if want.position != found["position"]]
        if len(wants) < len(pad.wants):
            pad.ClearField("notes")  # results repeat the wants that they were made for
        pad.ClearField("wants")
        pad.wants.extend(wants)
        if found["position"] == pad.read_through and not found["turn_wrote"]:  # these came of the last message read
            for field in ("focus", "offered", "proposal"):
                pad.ClearField(field)
        await connection.execute(
            """
            UPDATE memory.conversations
            SET scratchpad = %s, summary = '', summary_through = 0, summary_revision = summary_revision + 1,
                epoch = epoch + 1, lease_until = NULL
            WHERE id = %s
            """,
            [pad.SerializeToString(), conversation["id"]],
        )
        if not found["turn_wrote"]:
            await abandon_turn(connection, conversation)
        await outbox.wake(connection, conversation)


async def _erase(connection: Connection, outbox: Outbox, conversation: Row) -> None:
    await abandon_turn(connection, conversation)
    await rows(
        connection,
        """
        WITH messages AS (DELETE FROM memory.messages WHERE conversation = %(id)s),
             replies AS (DELETE FROM memory.replies WHERE conversation = %(id)s),
             unsent AS (
                 -- A row that a relay holds is on its way already, and waiting for it could deadlock.
                 DELETE FROM memory.outbox WHERE (topic, id) IN (
                     SELECT topic, id FROM memory.outbox
                     WHERE conversation = %(id)s AND topic <> 'erasures' FOR UPDATE SKIP LOCKED)
             )
        UPDATE memory.conversations
        SET scratchpad = '', summary = '', summary_through = position, summary_revision = summary_revision + 1,
            with_person = false
        WHERE id = %(id)s
        """,
        conversation,
    )
    erasure = Erasure(pack=conversation["pack"], conversation_id=conversation["conversation_id"])
    erasure.erased_at.FromDatetime(conversation["now"])
    await outbox.queue(connection, conversation, Topic.ERASURES, erasure)
