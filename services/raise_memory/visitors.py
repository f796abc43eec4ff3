"""The secret of visitors' tokens, and the model tokens that the widget, and each channel, spends in a day."""

import logging
from datetime import UTC, date, datetime
from functools import lru_cache

from raise_agent.channels.events import OWNER
from raise_agent.packs.manifest import Manifest
from raise_agent.rpc.keys import VISITORS
from raise_agent.runtime import metrics
from raise_agent.runtime.database import Database
from raise_agent.turn import replies
from raise_agent.v1.memory_pb2 import ClaimResponse
from raise_agent.v1.messages_pb2 import Handoff, Reply
from raise_agent.v1.turn_pb2 import Scratchpad, Trajectory
from raise_memory.conversation import Conversation

log = logging.getLogger(__name__)
BYTES_A_TOKEN = 4  # for a model server that reports no usage
_SPENT = """
    SELECT coalesce(sum(tokens), 0) AS tokens FROM memory.visitor_spending
    WHERE pack = %(pack)s AND day = %(day)s AND owner = %(owner)s
"""
_REASON = "The agent cannot answer, as this channel has spent the day's model tokens (RAISE_WIDGET_DAILY_TOKENS)."


async def secret(database: Database) -> bytes:
    [row] = await database.rows("SELECT secret FROM memory.visitor_secret")
    return bytes(row["secret"])


async def spent_today(database: Database, manifest: Manifest) -> int:
    """By the widget."""
    whose = {"pack": manifest.name, "day": _day(datetime.now(UTC), manifest), "owner": VISITORS}
    [spent] = await database.rows(_SPENT, whose)
    return int(spent["tokens"])


def spend(conversation: Conversation, turn: Trajectory) -> None:
    usage = turn.usage
    if _is_public(conversation) and usage.model_calls:
        reported = usage.prompt_tokens + usage.output_tokens
        tokens = reported or usage.model_calls * len(turn.prompt_json.encode()) // BYTES_A_TOKEN
        row, day = conversation.row, _day(conversation.now, conversation.manifest).isoformat()
        conversation.add("visitor_spending", pack=row["pack"], day=day, owner=row["owner"], tokens=tokens)


async def has_spent_all(conversation: Conversation) -> bool:
    """Whether its next turn must do without a model. One whose write has begun goes on."""
    row = conversation.row
    most = conversation.transaction.store.daily_tokens.get(row["pack"])
    if not _is_public(conversation) or row["turn_wrote"] or not most:
        return False
    day = _day(conversation.now, conversation.manifest)
    [spent] = await conversation.rows(_SPENT, day=day)
    if is_spent := bool(spent["tokens"] >= most):
        _warn_once(row["pack"], row["owner"], day)
    return is_spent


def stand_in(conversation: Conversation, claim: ClaimResponse) -> tuple[Trajectory, Scratchpad]:
    """The turn that stands in for the model's."""
    row, pad = conversation.row, conversation.scratchpad
    phrases = conversation.phrases_for(" ".join(each.text for each in claim.messages))
    if row["owner"] == VISITORS or row["handoff_state"]:
        reply = Reply(text=phrases.apology, outcome="failed")
    else:  # a channel has no button for a person, and its inbox hides what is the agent's
        reply = Reply(text=phrases.handoff, outcome="handoff", handoff=Handoff(reason=_REASON))
    turn = Trajectory(memory=claim.memory, reply=reply, fallback="daily_cap")
    replies.address(turn, claim)
    pad.ClearField("proposal")
    metrics.observe(turn, queue=claim.waited_seconds, store=0)
    return turn, pad


async def clear_old(database: Database) -> int:
    await database.rows("DELETE FROM memory.visitor_spending WHERE day < current_date - 2")
    return 0


def _is_public(conversation: Conversation) -> bool:
    """Anyone can write to the widget, or to a channel."""
    owner: str = conversation.row["owner"]
    return owner == VISITORS or owner.startswith(OWNER)


def _day(moment: datetime, manifest: Manifest) -> date:
    return moment.astimezone(manifest.time_zone).date()


@lru_cache
def _warn_once(pack: str, owner: str, day: date) -> None:
    log.warning("RAISE_WIDGET_DAILY_TOKENS of %s is spent for %s by %s: no model answers there", pack, str(day), owner)
