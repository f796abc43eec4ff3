"""What the person who takes a conversation is told of it: why they are needed, and what it is about."""

import json

from raise_agent.text import clip
from raise_agent.turn.steps import WANTS_PERSON
from raise_agent.v1.memory_pb2 import Summary
from raise_memory.conversation import Conversation

LAST_MESSAGES, LINE_LENGTH, REASON_LENGTH = 3, 300, 1000
_OPENINGS = {
    "customer": "The customer asked for a person.",
    "agent": "The agent asked for a person.",
    "human_agent": "A person took the conversation.",
    "system": "The platform asked for a person.",
}
# An expression on the conversation `c`: what staff know its customer by.
CUSTOMER_OF_C = """(
    SELECT coalesce(body->'metadata'->>'name', body->>'user_id', '') FROM memory.messages
    WHERE conversation = c.id AND body->>'sender' = 'customer' AND state <> 'control' ORDER BY position DESC LIMIT 1
)"""
_WRITTEN = "conversation = %(id)s AND body->>'sender' = 'customer' AND body->>'text' <> '' AND state <> 'control'"


async def reason(conversation: Conversation, asked_by: str, given: str = "") -> str:
    """Where none is given, or only the thought that a tuned model is taught, the customer's words stand for it."""
    if own := given.removesuffix(WANTS_PERSON).strip():
        return clip(own, REASON_LENGTH)
    for last in await conversation.rows(
        f"""
        SELECT body->>'text' AS text,
               (SELECT body->>'outcome' FROM memory.replies WHERE reply_id = m.reply_id) AS outcome
        FROM memory.messages AS m WHERE {_WRITTEN} ORDER BY position DESC LIMIT 1
        """
    ):
        is_unanswered = last["outcome"] in ("unknown", "declined", "failed")
        lead = "The agent could not answer" if is_unanswered else "The last message was"
        return f"{_OPENINGS[asked_by]} {lead}: “{_line(last['text'])}”"
    return _OPENINGS[asked_by]


def may_quote(given: str) -> bool:
    """Whether `reason` made it of the customer's words."""
    return given.startswith(tuple(_OPENINGS.values()))


async def summary(conversation: Conversation) -> str:
    """A model may have worded the earlier lines, whose figures were checked. The last messages are as written."""
    pad, earlier = conversation.scratchpad, Summary.FromString(conversation.row["summary"]).kept
    last = await conversation.rows(
        f"SELECT body->>'text' AS text FROM memory.messages WHERE {_WRITTEN} ORDER BY position DESC LIMIT %(most)s",
        most=LAST_MESSAGES,
    )
    parts = {
        "About": [entity.id for entity in pad.focus],
        "Wants": [f"{want.slot} {json.loads(want.value_json)}" for want in pad.wants],
        "Earlier": [f"{line.speaker}: {line.text}" for line in earlier],
        "Last messages": [row["text"] for row in reversed(last)],
    }
    return "\n".join(f"{title}: {' | '.join(map(_line, items))}" for title, items in parts.items() if items)


def _line(text: str) -> str:
    return clip(" ".join(text.split()), LINE_LENGTH)
