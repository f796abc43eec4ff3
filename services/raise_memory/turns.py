"""A turn's life under a lease: claimed, renewed, journalled, and finished or put back.

Each claim raises the conversation's epoch, and every later write names the epoch that it was claimed with.
"""

import uuid

from psycopg.types.json import Jsonb

from raise_agent import wire
from raise_agent.bus import Topic
from raise_agent.database import Connection, Row, rows
from raise_agent.errors import LeaseLost
from raise_agent.v1.memory_pb2 import ClaimRequest, ClaimResponse, FinishRequest, JournalRequest, Lease, Summary
from raise_agent.v1.messages_pb2 import InboundMessage
from raise_agent.v1.turn_pb2 import Scratchpad, Trajectory, Utterance, WorkingMemory
from raise_memory import history
from raise_memory.outbox import Outbox

MAX_MESSAGES = 20  # in one turn
RETRY_SECONDS = 1


async def claim(connection: Connection, request: ClaimRequest, lease_seconds: float) -> ClaimResponse:
    free = await rows(
        connection,
        """
        SELECT *, now() FROM memory.conversations
        WHERE pack = %(pack)s AND conversation_id = %(conversation_id)s
          AND wake_at IS NOT NULL AND (lease_until IS NULL OR lease_until <= now())
        FOR UPDATE
        """,
        {"pack": request.pack, "conversation_id": request.conversation_id},
    )
    if not free:
        return ClaimResponse()
    [conversation] = free
    waiting = await rows(
        connection,
        """
        SELECT position, body, stored_at FROM memory.messages
        WHERE conversation = %(id)s AND state = 'waiting' AND (NOT %(turn_wrote)s OR position <= %(turn_through)s)
        ORDER BY position LIMIT %(most)s
        """,
        {**conversation, "most": MAX_MESSAGES},
    )
    if not waiting:
        return ClaimResponse()
    through = waiting[-1]["position"]
    journal = conversation["journal"] if through == conversation["turn_through"] else b""
    lease = Lease(
        conversation=conversation["id"],
        epoch=conversation["epoch"] + 1,
        turn_id=conversation["turn_id"] or str(uuid.uuid4()),
    )
    await connection.execute(
        """
        UPDATE memory.conversations
        SET epoch = %(epoch)s, turn_id = %(turn_id)s, turn_through = %(through)s, journal = %(journal)s,
            attempts = attempts + 1,
            lease_until = now() + make_interval(secs => %(seconds)s),
            wake_at = now() + make_interval(secs => %(seconds)s), wake_ups = 0
        WHERE id = %(id)s
        """,
        {**_fence(lease), "turn_id": lease.turn_id, "through": through, "journal": journal, "seconds": lease_seconds},
    )
    messages = [wire.from_dict(InboundMessage, row["body"]) for row in waiting]
    memory = WorkingMemory(
        now=messages[-1].sent_at if messages[-1].HasField("sent_at") else wire.timestamp(waiting[-1]["stored_at"]),
        summary=Summary.FromString(conversation["summary"]).kept,
        history=await history.latest(connection, conversation),
        scratchpad=Scratchpad.FromString(conversation["scratchpad"]),
        query=[
            Utterance(position=row["position"], speaker=message.sender, text=message.text, entities=message.entities)
            for row, message in zip(waiting, messages, strict=True)
        ],
    )
    return ClaimResponse(
        lease=lease,
        memory=memory,
        messages=messages,
        journal=JournalRequest.FromString(journal).steps,
        attempts=conversation["attempts"] + 1,
        waited_seconds=(conversation["now"] - waiting[0]["stored_at"]).total_seconds(),
    )


async def renew(connection: Connection, lease: Lease, lease_seconds: float) -> None:
    until = "now() + make_interval(secs => %(seconds)s)"
    await _fenced(connection, lease, f"lease_until = {until}, wake_at = {until}", seconds=lease_seconds)


async def journal(connection: Connection, request: JournalRequest) -> None:
    await _fenced(
        connection,
        request.lease,
        "journal = %(journal)s, turn_wrote = turn_wrote OR %(wrote)s",
        journal=JournalRequest(steps=request.steps).SerializeToString(),
        wrote=any(step.origin == "write" for step in request.steps),
    )


async def release(connection: Connection, lease: Lease) -> None:
    await _fenced(
        connection,
        lease,
        """
        epoch = epoch + 1, lease_until = NULL, attempts = attempts - 1,
        wake_at = now() + make_interval(secs => %(pause)s)
        """,
        pause=RETRY_SECONDS,
    )


async def finish(connection: Connection, outbox: Outbox, request: FinishRequest) -> None:
    """Store the turn and queue its records, unless that was done before."""
    lease = request.lease
    try:
        conversation = await _fenced(
            connection,
            lease,
            "position = position + 1, sequence = sequence + 1, scratchpad = %(pad)s, " + _NO_TURN,
            pad=request.scratchpad.SerializeToString(),
        )
    except LeaseLost:
        if await rows(connection, "SELECT 1 FROM memory.replies WHERE reply_id = %(id)s", {"id": lease.turn_id}):
            return
        raise
    trajectory = Trajectory()
    trajectory.CopyFrom(request.trajectory)
    reply = trajectory.reply
    reply.sequence = conversation["sequence"]
    reply.created_at.FromDatetime(conversation["now"])
    await connection.execute(
        """
        WITH answered AS (
            UPDATE memory.messages SET state = 'answered', reply_id = %(reply_id)s
            WHERE conversation = %(id)s AND state = 'waiting' AND position <= %(turn_through)s
        )
        INSERT INTO memory.replies (conversation, position, reply_id, body, trajectory)
        VALUES (%(id)s, %(position)s, %(reply_id)s, %(body)s, %(trajectory)s)
        """,
        conversation
        | {"reply_id": lease.turn_id, "body": Jsonb(wire.to_dict(reply)), "trajectory": trajectory.SerializeToString()},
    )
    await outbox.queue(connection, conversation, Topic.REPLIES, reply)
    await outbox.queue(connection, conversation, Topic.TRAJECTORIES, trajectory)
    if reply.outcome == "handoff":
        await pass_to_person(connection, conversation)
    await outbox.wake(connection, conversation)


async def abandon_turn(connection: Connection, conversation: Row) -> None:
    """Fence out whichever planner has the conversation, and forget its turn."""
    await connection.execute(f"UPDATE memory.conversations SET {_NO_TURN} WHERE id = %(id)s", conversation)


async def pass_to_person(connection: Connection, conversation: Row) -> None:
    """The agent falls silent. Only a turn whose write has begun goes on, to tell the customer how that ended."""
    [turn] = await rows(
        connection,
        """
        WITH silenced AS (
            UPDATE memory.messages AS m SET state = 'with_person' FROM memory.conversations AS c
            WHERE c.id = %(id)s AND m.conversation = c.id AND state = 'waiting'
              AND NOT (turn_wrote AND m.position <= turn_through)
        )
        UPDATE memory.conversations SET with_person = true WHERE id = %(id)s RETURNING turn_wrote
        """,
        conversation,
    )
    if not turn["turn_wrote"]:
        await abandon_turn(connection, conversation)


_NO_TURN = """
    epoch = epoch + 1, lease_until = NULL, wake_at = NULL, attempts = 0,
    turn_id = NULL, turn_wrote = false, journal = ''
"""


def _fence(lease: Lease) -> Row:
    return {"id": lease.conversation, "epoch": lease.epoch}


async def _fenced(connection: Connection, lease: Lease, assignments: str, **values: object) -> Row:
    """Update the conversation if the lease is still its latest."""
    updated = await rows(
        connection,
        f"""
        UPDATE memory.conversations SET {assignments} WHERE id = %(id)s AND epoch = %(epoch)s
        RETURNING id, pack, conversation_id, position, sequence, turn_through, now()
        """,
        _fence(lease) | values,
    )
    if not updated:
        raise LeaseLost(f"turn {lease.turn_id} was claimed again, handed off, retracted or erased")
    return updated[0]
