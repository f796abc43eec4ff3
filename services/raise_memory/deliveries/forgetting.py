"""What an erasure and a retraction take out of the deliveries that wait."""

from raise_agent.channels.events import DRAFT
from raise_memory import events
from raise_memory.conversation import Conversation

# A lead is made of all of a customer's conversations.
_OF_ITS_USERS = """conversation IN (
    SELECT %(id)s UNION SELECT conversation FROM memory.participants
    WHERE user_key IN (SELECT user_key FROM memory.participants WHERE conversation = %(id)s))"""


async def erase(conversation: Conversation) -> None:
    """While the conversation still has its participants."""
    await conversation.rows(
        """
        WITH reported AS (DELETE FROM memory.reported_records WHERE conversation = %(id)s)
        DELETE FROM memory.deliveries WHERE conversation = %(id)s
        """
    )
    await _look_again(conversation)


async def retract(conversation: Conversation) -> None:
    """The words of replies that were sent stay."""
    await conversation.rows(
        """
        WITH drafts AS (DELETE FROM memory.deliveries WHERE conversation = %(id)s AND event->>'type' = %(draft)s)
        UPDATE memory.deliveries SET event = event #- '{handoff, summary}' #- '{handoff, reason}'
        WHERE conversation = %(id)s AND event ? 'handoff'
        """,
        draft=DRAFT,
    )
    await _look_again(conversation)


async def _look_again(conversation: Conversation) -> None:
    """Records that wait may hold what has to go. They are read afresh, and whatever is left of them is reported."""
    await conversation.rows(
        f"""
        WITH reported AS (
            DELETE FROM memory.reported_records WHERE conversation IN (
                SELECT conversation FROM memory.deliveries WHERE {_OF_ITS_USERS} AND event ? 'record')
        )
        UPDATE memory.deliveries
        SET event = event - 'record' || jsonb_build_object('type', %(look)s::text, 'id', gen_random_uuid()),
            receiver = %(records)s, due_at = now(), tried_since = now(), lease = NULL, lease_until = NULL,
            steps_done = 0, attempts = 0, error = NULL
        WHERE {_OF_ITS_USERS} AND (event ? 'record' OR receiver = %(records)s)
        """,
        look=events.LOOK,
        records=events.RECORDS,
    )
