"""Replies that wait for a person to send them."""

from raise_agent.errors import NotFound, Rejected
from raise_agent.runtime.database import Database
from raise_agent.turn import packing
from raise_agent.turn.replies import writes_in
from raise_agent.v1.operator_pb2 import Draft, ListDraftsResponse
from raise_agent.v1.turn_pb2 import Trajectory
from raise_memory.conversation import Conversation


async def waiting(database: Database, pack: str, most: int, offset: int) -> ListDraftsResponse:
    values = {"pack": pack, "most": most, "offset": offset}
    drafts = """
        FROM memory.replies AS r JOIN memory.conversations AS c ON c.id = r.conversation
        WHERE withheld = 'draft' AND pack = %(pack)s
    """
    query = f"SELECT trajectory {drafts} ORDER BY stored_at, reply_id LIMIT %(most)s OFFSET %(offset)s"
    turns = [packing.unpack(row["trajectory"]) for row in await database.rows(query, values)]
    [count] = await database.rows(f"SELECT count(*) AS total {drafts}", values)
    return ListDraftsResponse(drafts=[Draft(reply=turn.reply, query=turn.memory.query) for turn in turns], **count)


async def leave(conversation: Conversation, turn: Trajectory) -> None:
    """A run's message to the customer. It takes the place of any that a run left before."""
    for earlier in await _of(conversation):
        if earlier.run_id:
            await _remove(conversation, earlier.reply.reply_id, "with_person")
    await conversation.address(turn.reply)
    conversation.keep(turn.reply, turn, withheld="draft")


async def take(conversation: Conversation, reply_id: str, *, in_order: bool) -> Trajectory:
    """Remove a draft, and leave its messages to the person."""
    turns = await _of(conversation)
    for turn in turns:
        if turn.reply.reply_id == reply_id:
            if in_order and turn is not turns[0]:
                raise Rejected(f"send or discard the conversation's earlier draft first: {turns[0].reply.reply_id}")
            await _remove(conversation, reply_id, "with_person")
            return turn
    raise missing(reply_id)


async def withdraw(conversation: Conversation, state: str) -> bool:
    """Remove the drafts that events have overtaken, and give their messages this state. Returns whether any was.

    One that reports a write stays, as the customer has yet to learn of that.
    """
    overtaken = [turn for turn in await _of(conversation) if not writes_in(turn.steps)]
    for turn in overtaken:
        await _remove(conversation, turn.reply.reply_id, state)
    return bool(overtaken)


def missing(reply_id: str) -> NotFound:
    return NotFound(f"there is no draft {reply_id!r}: it was dealt with, or the customer has written again")


async def _of(conversation: Conversation) -> list[Trajectory]:
    found = await conversation.rows(
        "SELECT trajectory FROM memory.replies WHERE conversation = %(id)s AND withheld = 'draft' ORDER BY position"
    )
    return [packing.unpack(row["trajectory"]) for row in found]


async def _remove(conversation: Conversation, reply_id: str, state: str) -> None:
    await conversation.rows(
        """
        WITH draft AS (DELETE FROM memory.replies WHERE reply_id = %(reply_id)s)
        UPDATE memory.messages SET state = %(state)s, reply_id = NULL
        WHERE conversation = %(id)s AND state = 'draft' AND reply_id = %(reply_id)s
        """,
        reply_id=reply_id,
        state=state,
    )
