"""Passing a conversation to a person, and carrying on when nobody comes."""

from datetime import datetime, timedelta

from raise_agent.bus import Topic
from raise_agent.packs.phrases import Phrases
from raise_agent.runtime import hashing
from raise_agent.runtime.database import Database, Row
from raise_agent.turn.replies import writes_in
from raise_agent.v1.messages_pb2 import Handoff
from raise_agent.v1.operator_pb2 import ListHandoffsResponse
from raise_agent.v1.review_pb2 import Signal
from raise_agent.v1.turn_pb2 import Trajectory
from raise_memory import briefing, drafts
from raise_memory.conversation import Conversation


async def begin(conversation: Conversation, asked_by: str, reason: str = "", asked_at: datetime | None = None) -> None:
    """The agent falls silent. Only a turn whose write has begun goes on, to tell the customer how that ended."""
    if not conversation.row["with_person"]:
        await _record(conversation, asked_by, reason, min(asked_at or conversation.now, conversation.now))
        await _silence(conversation)
    elif asked_by == "human_agent":
        await drafts.withdraw(conversation, "with_person")
    if asked_by == "human_agent":
        _mark(conversation, "taken")


async def send(conversation: Conversation, turn: Trajectory, *, was_drafted: bool = False) -> None:
    """Send the reply of a turn. If it asks for a person and nobody is at work, it says that instead."""
    reply = turn.reply
    if reply.outcome != "handoff":
        return conversation.keep(reply, turn)
    if not (was_drafted and conversation.row["with_person"]):
        await _agent_asks(conversation, reply.handoff.reason)
    if conversation.row["handoff_state"] == "waiting" and not _staffed(conversation, conversation.now):
        _mark(conversation, "missed")
        phrases = conversation.phrases
        reply.text = f"{reply.text} {phrases.unstaffed}" if writes_in(turn.steps) else phrases.unstaffed
        reply.outcome = "unknown"
    if handoff := stored(conversation.row):
        reply.handoff.CopyFrom(handoff)
    conversation.keep(reply, turn)
    if conversation.row["with_person"]:
        await _silence(conversation)
    return None


async def draft(conversation: Conversation, turn: Trajectory) -> None:
    """Keep the reply of a turn for a person to send. If it asks for a person, that does not wait."""
    if turn.reply.outcome == "handoff":
        await _agent_asks(conversation, turn.reply.handoff.reason)
        await _silence(conversation)
        conversation.set(handoff_from=conversation.row["turn_through"] + 1)  # or the same words would hand off again
    conversation.keep(turn.reply, turn, withheld="draft")


async def person_spoke(conversation: Conversation) -> None:
    """They have taken it if they were asked to, and they have answered whatever was held back."""
    if conversation.row["with_person"] or (conversation.row["handoff_state"] and not _is_stale(conversation)):
        _mark(conversation, "taken")
    if conversation.row["with_person"] or conversation.mode in ("draft", "paused"):
        await _silence(conversation)


async def hand_back(conversation: Conversation) -> None:
    """The agent says that it is back, and answers what the customer has written since a person last did."""
    was_silent = conversation.row["with_person"]
    end(conversation)
    if not was_silent:
        return
    await drafts.withdraw(conversation, "with_person")
    [person] = await conversation.rows(
        """
        SELECT greatest(
            (SELECT max(position) FROM memory.replies WHERE conversation = %(id)s AND body->>'author' = 'human_agent'),
            (SELECT max(position) FROM memory.messages
             WHERE conversation = %(id)s AND body->>'sender' = 'human_agent' AND state <> 'control'), 0) AS last
        """
    )
    if conversation.mode in ("live", "draft"):
        await conversation.announce((await _phrases_now(conversation)).handed_back, "agent")
    await _answer_from(conversation, max(conversation.row["handoff_from"], person["last"]))


async def _phrases_now(conversation: Conversation) -> Phrases:
    """No planner has read what the customer wrote to the person, which may be in another language."""
    written = await conversation.rows(
        """
        SELECT coalesce(body->>'text', '') AS text FROM memory.messages
        WHERE conversation = %(id)s AND coalesce(body->>'sender', 'customer') = 'customer' AND state <> 'control'
        ORDER BY position DESC LIMIT 1
        """
    )
    return conversation.phrases_for(" ".join(row["text"] for row in written))


def end(conversation: Conversation) -> None:
    conversation.set(with_person=False, handoff=b"", handoff_state=None, handoff_at=None, handoff_due=None)


async def miss(conversation: Conversation) -> None:
    """Nobody came: say so, and answer what the customer has written meanwhile."""
    if conversation.mode in ("draft", "paused") or conversation.row["turn_wrote"]:  # the agent may not speak up now
        return conversation.set(handoff_due=conversation.now + timedelta(minutes=1))
    _mark(conversation, "missed")
    if conversation.mode == "live" and not _is_stale(conversation):
        phrases, at_work = conversation.phrases, _staffed(conversation, conversation.row["handoff_at"])
        await conversation.announce(phrases.nobody_came if at_work else phrases.unstaffed, "agent")
    return await _answer_from(conversation, conversation.row["handoff_from"])


async def inbox(database: Database, pack: str, most: int, offset: int) -> ListHandoffsResponse:
    values = {"pack": pack, "most": most, "offset": offset}
    asked = "FROM memory.conversations AS c WHERE pack = %(pack)s AND handoff_state IS NOT NULL"
    found = await database.rows(
        f"""
        SELECT conversation_id, handoff, handoff_state, handoff_at, {briefing.CUSTOMER_OF_C} AS customer {asked}
        ORDER BY array_position('{{waiting, taken, missed}}', handoff_state), handoff_at, id
        LIMIT %(most)s OFFSET %(offset)s
        """,
        values,
    )
    query = f"SELECT count(*) AS total, count(*) FILTER (WHERE handoff_state = 'waiting') AS waiting {asked}"
    [counts] = await database.rows(query, values)
    customers = {row["conversation_id"]: row["customer"] for row in found if row["customer"]}
    return ListHandoffsResponse(handoffs=filter(None, map(stored, found)), customers=customers, **counts)


def stored(row: Row) -> Handoff | None:
    if not row["handoff_state"]:
        return None
    handoff = Handoff(conversation_id=row["conversation_id"], state=row["handoff_state"], asked_at=row["handoff_at"])
    handoff.MergeFromString(row["handoff"])
    return handoff


async def forget(conversation: Conversation, before: datetime | None = None) -> None:
    """Something that the summary may quote is gone. So is the reason, if it was given before this time."""
    if handoff := stored(conversation.row):
        if before and conversation.row["handoff_at"] <= before:
            handoff.reason = ""
        elif briefing.may_quote(handoff.reason):
            handoff.reason = await briefing.reason(conversation, handoff.asked_by)
        _amend(conversation, summary=await briefing.summary(conversation), reason=handoff.reason)


async def _agent_asks(conversation: Conversation, reason: str) -> None:
    if not conversation.row["with_person"]:
        await _record(conversation, "agent", reason, conversation.now)
    else:  # one was asked for while the write ran, and whoever takes it must hear of this too
        _amend(conversation, reason=await briefing.reason(conversation, "agent", reason))


def _amend(conversation: Conversation, **fields: str) -> None:
    handoff = Handoff.FromString(conversation.row["handoff"])
    for name, value in fields.items():
        setattr(handoff, name, value)
    conversation.set(handoff=handoff.SerializeToString())


async def _record(conversation: Conversation, asked_by: str, reason: str, asked_at: datetime) -> None:
    reason = await briefing.reason(conversation, asked_by, reason)
    handoff = Handoff(asked_by=asked_by, reason=reason, summary=await briefing.summary(conversation))
    minutes = conversation.manifest.handoff.wait_minutes if _staffed(conversation, asked_at) else 0
    [unanswered] = await conversation.rows(
        """
        SELECT least(%(position)s + 1, min(position)) AS first FROM memory.messages
        WHERE conversation = %(id)s AND state IN ('waiting', 'draft')
        """
    )
    conversation.set(
        with_person=True,
        handoff=handoff.SerializeToString(),
        handoff_state="waiting",
        handoff_at=asked_at,
        handoff_due=asked_at + timedelta(minutes=minutes),
        handoff_from=unanswered["first"],
    )
    _tell_trainer(conversation, asked_by)


def _tell_trainer(conversation: Conversation, asked_by: str) -> None:
    """A request by a button, or in a draft, is in no turn that it is sent."""
    pack, name = conversation.row["pack"], conversation.row["conversation_id"]
    own = hashing.key(pack, name, "handoff", str(conversation.row["position"])).hex()[:32]
    signal = Signal(id=own, case_id=own, pack=pack, conversation_id=name, sender=asked_by, handed_off=True)
    signal.created_at.FromDatetime(conversation.now)
    conversation.queue(Topic.SIGNALS, signal)


async def _answer_from(conversation: Conversation, first: int) -> None:
    await conversation.rows(
        """
        UPDATE memory.messages SET state = 'waiting'
        WHERE conversation = %(id)s AND position >= %(first)s AND state = 'with_person'
        """,
        first=first,
    )
    await conversation.wake()


def _mark(conversation: Conversation, state: str) -> None:
    conversation.set(handoff_state=state, with_person=state == "taken", handoff_due=None)


async def _silence(conversation: Conversation) -> None:
    await drafts.withdraw(conversation, "with_person")
    await conversation.rows(
        """
        UPDATE memory.messages SET state = 'with_person'
        WHERE conversation = %(id)s AND state = 'waiting' AND NOT (%(turn_wrote)s AND position <= %(turn_through)s)
        """
    )
    if not conversation.row["turn_wrote"]:
        await conversation.restart_turn()


def _is_stale(conversation: Conversation) -> bool:
    """Whether the request is so old, as in a replayed topic, that nobody expects an answer to it."""
    asked_at: datetime = conversation.row["handoff_at"]
    return conversation.now - asked_at > timedelta(hours=conversation.manifest.max_age_hours)


def _staffed(conversation: Conversation, moment: datetime) -> bool:
    shifts, local = conversation.manifest.handoff.staffed_hours, moment.astimezone(conversation.manifest.time_zone)
    return not shifts or any(local in shift for shift in shifts)
