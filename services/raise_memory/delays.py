"""Telling a customer, once, that their answer is late. Their messages go on waiting."""

from datetime import timedelta

from raise_agent.runtime.database import Row
from raise_agent.turn.replies import DELAYED
from raise_memory import modes
from raise_memory.conversation import Conversation, Store

# A wait counts from the last reply and from the last change of mode, if those are later than the message.
_OVERDUE = f"""
    SELECT c.id, c.conversation_id, c.position, {modes.COLUMNS}
    FROM (SELECT conversation, min(position) AS first FROM memory.messages
          WHERE state = 'waiting' AND stored_at <= now() - %(patience)s GROUP BY conversation) AS late
    JOIN memory.conversations AS c ON c.id = late.conversation
    WHERE c.pack = ANY(%(packs)s)
      AND c.pack NOT IN (SELECT pack FROM memory.modes WHERE name <> 'live' OR changed_at > now() - %(patience)s)
      AND NOT EXISTS (
          SELECT FROM memory.replies WHERE conversation = c.id AND position > late.first AND withheld IS NULL
             AND (body->>'outcome' = '{DELAYED}' OR stored_at > now() - %(patience)s))
"""


async def announce(store: Store, patience: timedelta, most: int) -> int:
    """Returns how many were told."""
    found = await store.database.rows(_OVERDUE, {"patience": patience, "packs": list(store.packs.each)})
    positions = {row["id"]: row["position"] for row in [row for row in found if modes.of(row) == "live"][:most]}
    if not positions:
        return 0
    async with store.transaction() as transaction:
        locked = await transaction.each(list(positions), skip_busy=True)
        # One that has changed since may have been answered, or told by another replica.
        unchanged = [each for each in locked.values() if each.row["position"] == positions[each.row["id"]]]
        return sum([await _tell(each) for each in unchanged if each.mode == "live"])


async def _tell(conversation: Conversation) -> bool:
    waiting: list[Row] = await conversation.rows(
        """
        SELECT coalesce(body->>'text', '') AS text FROM memory.messages
        WHERE conversation = %(id)s AND state = 'waiting' ORDER BY position LIMIT 20
        """
    )
    if waiting:
        phrases = conversation.phrases_for(" ".join(row["text"] for row in waiting))
        await conversation.announce(phrases.delay, "agent", outcome=DELAYED)
    return bool(waiting)
