"""A turn's life under a lease: claimed, renewed, journalled, and finished or put back.

Each claim raises the conversation's epoch, and every later write names the epoch that it was claimed with.
"""

import json
import logging
import random
import uuid
from collections.abc import Sequence
from copy import deepcopy
from datetime import datetime, timedelta
from itertools import takewhile

from raise_agent.channels.events import WRITE
from raise_agent.rpc import json_form, wire
from raise_agent.runtime import metrics
from raise_agent.runtime.database import Row
from raise_agent.turn import replies
from raise_agent.v1.memory_pb2 import (
    ClaimResponse,
    FinishRequest,
    JournalRequest,
    Lease,
    RenewRequest,
    RenewResponse,
    Summary,
)
from raise_agent.v1.messages_pb2 import InboundMessage, Reply
from raise_agent.v1.turn_pb2 import Scratchpad, Trajectory, WorkingMemory
from raise_memory import events, handoffs, history, lending, restoring, visitors
from raise_memory.conversation import Conversation

log = logging.getLogger(__name__)
MAX_MESSAGES = 20  # in one turn
MAX_ATTEMPTS = 4
FIRST_PAUSE, LAST_PAUSE = timedelta(seconds=1), timedelta(seconds=30)  # before a turn that was put back is tried again
CONSENT_LASTS = timedelta(hours=1)  # a yes that has waited out a longer pause may be to a time that has passed
_TO_CLAIM = f"""
    SELECT (SELECT json_agg(m ORDER BY position) FROM (
                SELECT position, body, stored_at, trace FROM memory.messages
                WHERE conversation = c.id AND state = 'waiting' AND (NOT c.turn_wrote OR position <= c.turn_through)
                ORDER BY position LIMIT {MAX_MESSAGES}) AS m) AS waiting,
           {history.LATEST_OF_C} AS history,
           (SELECT stored_at FROM memory.replies WHERE conversation = c.id AND {history.SPOKEN}
            ORDER BY position DESC LIMIT 1) AS replied_at,
           (SELECT coalesce(nullif(body->>'proposal', ''), reply_id) FROM memory.replies
            WHERE conversation = c.id AND {history.SPOKEN} ORDER BY position DESC LIMIT 1) AS replied_with,
           {restoring.RESTORED_AT} AS restored_at
    FROM json_array_elements_text(%(ids)s) WITH ORDINALITY JOIN memory.conversations AS c ON c.id = value::bigint
    ORDER BY ordinality
"""


async def prepare_claims(batch: Sequence[tuple[Conversation, float]]) -> None:
    """Read the messages of each free conversation's next turn, and its history."""
    if free := [conversation for conversation, _ in batch if _is_free(conversation)]:
        found = await free[0].rows(_TO_CLAIM, ids=json.dumps([each.row["id"] for each in free]))
        for conversation, row in zip(free, found, strict=True):
            conversation.row.update(row)


async def claim(conversation: Conversation, lease_seconds: float) -> ClaimResponse:
    if not _is_free(conversation):
        return ClaimResponse()
    if not (waiting := await _waiting(conversation)):
        await conversation.restart_turn()
        return ClaimResponse()
    row, through = conversation.row, waiting[-1]["position"]
    conversation.set(
        epoch=row["epoch"] + 1,
        attempts=row["attempts"] + 1,
        turn_id=row["turn_id"] or str(uuid.uuid4()),
        turn_through=through,
        journal=row["journal"] if through == row["turn_through"] else b"",
    )
    _lease(conversation, lease_seconds)
    claimed = _claimed(conversation, waiting)
    if await visitors.has_spent_all(conversation):
        await _store(conversation, *visitors.stand_in(conversation, claimed))
        return ClaimResponse()
    if claimed.attempts <= MAX_ATTEMPTS:
        if conversation.manifest.mechanisms.lasting_notes and (user_id := claimed.messages[-1].user_id):
            await lending.lend(conversation, user_id, claimed.memory.scratchpad)
        return claimed
    await _give_up(conversation, claimed)
    return ClaimResponse()


# Each of these returns whether the turn stands.


async def renew(conversation: Conversation, request: RenewRequest, seconds: float, response: RenewResponse) -> bool:
    if not _holds(request.lease, conversation) or (request.to_keep and not await _goes_on(conversation, ("paused",))):
        return False
    _lease(conversation, seconds)
    response.in_shadow = conversation.mode == "shadow" and not conversation.row["turn_wrote"]
    return True


async def release(conversation: Conversation, lease: Lease) -> bool:
    if held := _holds(lease, conversation):
        conversation.fence()
        query = "SELECT min(stored_at) AS since FROM memory.messages WHERE conversation = %(id)s AND state = 'waiting'"
        [waiting] = await conversation.rows(query)
        waited = conversation.now - (waiting["since"] or conversation.now)
        pause = min(max(waited / 10, FIRST_PAUSE), LAST_PAUSE)
        conversation.set(attempts=conversation.row["attempts"] - 1, wake_at=conversation.now + pause)
    return held


async def journal(conversation: Conversation, request: JournalRequest) -> bool:
    writes = bool(replies.writes_in(request.steps))
    halting_modes = ("paused", "shadow") if writes else ("paused",)
    if stands := _holds(request.lease, conversation) and await _goes_on(conversation, halting_modes):
        steps = JournalRequest(steps=request.steps).SerializeToString()
        conversation.set(journal=steps, turn_wrote=conversation.row["turn_wrote"] or writes)
    return stands


async def finish(conversation: Conversation, request: FinishRequest) -> bool:
    """Store the turn and queue its records, unless that was done before."""
    if conversation.row["oldest_at"]:  # even if the turn does not stand, the pack may have kept something
        conversation.tell(events.LOOK, user_id=request.trajectory.reply.user_id)
    if not _holds(request.lease, conversation):
        query = "SELECT 1 FROM memory.replies WHERE reply_id = %(turn)s"
        return bool(await conversation.rows(query, turn=request.lease.turn_id))
    if stands := await _goes_on(conversation, halting_modes=("paused",)):
        request = deepcopy(request)  # storing amends it, and the transaction may yet be tried again
        await _store(conversation, request.trajectory, request.scratchpad)
    return stands


def _holds(lease: Lease, conversation: Conversation) -> bool:
    return bool(lease.epoch == conversation.row["epoch"])


def _is_free(conversation: Conversation) -> bool:
    """Whether messages wait that a planner may take."""
    row = conversation.row
    leased = row["lease_until"] and row["lease_until"] > conversation.now
    return bool(row["wake_at"] and not leased and (conversation.mode != "paused" or row["turn_wrote"]))


def _lease(conversation: Conversation, seconds: float) -> None:
    # Turns that died together are tried again apart, so that one that kills planners takes no others along.
    now, length = conversation.now, timedelta(seconds=seconds)
    spread = random.random() * max(conversation.row["attempts"] - 1, 0)
    conversation.set(lease_until=now + length, wake_ups=0, wake_at=now + length * (1 + spread))


async def _waiting(conversation: Conversation) -> list[Row]:
    """The messages of the next turn, all from one user. After a long pause or outage, some may have grown too old."""
    waiting: list[Row] = conversation.row["waiting"] or []
    limit = conversation.now - timedelta(hours=conversation.manifest.max_age_hours)
    old = [row["position"] for row in waiting if _sent_at(row) < limit and not conversation.row["turn_wrote"]]
    if not old:
        return list(takewhile(lambda row: row["body"].get("user_id") == waiting[0]["body"].get("user_id"), waiting))
    query = "UPDATE memory.messages SET state = 'too_old' WHERE conversation = %(id)s AND position = ANY(%(old)s)"
    await conversation.rows(query, old=old)
    return []


def _sent_at(message: Row) -> datetime:
    return datetime.fromisoformat(message["body"].get("sent_at") or message["stored_at"])


def _claimed(conversation: Conversation, waiting: Sequence[Row]) -> ClaimResponse:
    row = conversation.row
    messages = [json_form.to_message(InboundMessage, each["body"]) for each in waiting]
    memory = WorkingMemory(
        now=wire.timestamp(_sent_at(waiting[-1])),
        summary=Summary.FromString(row["summary"]).kept,
        history=history.utterances(row["history"]),
        scratchpad=conversation.scratchpad,
        query=[
            history.utterance(each["position"], message.sender, message.text, message.entities, message.control)
            for each, message in zip(waiting, messages, strict=True)
        ],
    )
    waited = conversation.now - datetime.fromisoformat(waiting[0]["stored_at"])
    if (conversation.mode == "shadow" or waited > CONSENT_LASTS) and not row["turn_wrote"]:
        memory.scratchpad.ClearField("proposal")
    return ClaimResponse(
        lease=Lease(conversation=row["id"], epoch=row["epoch"], turn_id=row["turn_id"]),
        memory=memory,
        messages=messages,
        journal=JournalRequest.FromString(row["journal"]).steps,
        attempts=row["attempts"],
        trace=waiting[-1]["trace"],
        waited_seconds=waited.total_seconds(),
        claimed_at=wire.timestamp(conversation.now),
        replied_at=row["replied_at"],
        replied_with=row["replied_with"],
        restored_at=row["restored_at"],
    )


async def _goes_on(conversation: Conversation, halting_modes: Sequence[str]) -> bool:
    """A turn starts again for a burst or a change of mode, unless its write has begun."""
    if conversation.row["turn_wrote"]:
        return True
    if conversation.mode not in halting_modes:
        if not await _overtaken(conversation):
            return True
        conversation.set(restarts=conversation.row["restarts"] + 1)
    await conversation.restart_turn()
    return False


async def _overtaken(conversation: Conversation) -> bool:
    """Whether the same user has more for one reply to cover. Within bounds, or a chatty customer gets none."""
    row, bursts = conversation.row, conversation.manifest.bursts
    if row["position"] == row["turn_through"] or row["restarts"] >= bursts.restarts:
        return False
    found = await conversation.rows(
        """
        SELECT 1 FROM memory.messages WHERE conversation = %(id)s AND state = 'waiting'
        HAVING max(position) > %(turn_through)s AND count(*) <= %(most)s AND min(stored_at) > %(since)s
           AND count(DISTINCT coalesce(body->>'user_id', '')) = 1
        """,
        most=MAX_MESSAGES,
        since=conversation.now - timedelta(seconds=bursts.seconds),
    )
    return bool(found)


async def _give_up(conversation: Conversation, claim: ClaimResponse) -> None:
    """Close the turn here, since whatever killed the planners would kill the next one too."""
    log.error("turn %s is given up, as %d planners have died on it", claim.lease.turn_id, MAX_ATTEMPTS)
    phrases, writes, pad = conversation.phrases, replies.writes_in(claim.journal), conversation.scratchpad
    reply = replies.report(writes, pad.proposal, phrases) if writes else Reply(text=phrases.apology, outcome="failed")
    turn = Trajectory(memory=claim.memory, steps=claim.journal, reply=reply, fallback="error")
    replies.address(turn, claim)
    pad.ClearField("proposal")
    pad.read_through = claim.memory.query[-1].position  # or the next turn would read the same words
    await _store(conversation, turn, pad)
    conversation.tell(events.LOOK, user_id=turn.reply.user_id)
    metrics.observe(turn, queue=claim.waited_seconds, store=0)


async def _store(conversation: Conversation, turn: Trajectory, pad: Scratchpad) -> None:
    # A write that began before a switch to shadow or a pause is still reported.
    mode = "live" if conversation.row["turn_wrote"] and conversation.mode != "draft" else conversation.mode
    if mode == "shadow":  # the customer has seen no question and no list
        turn.shadow = True
        pad.ClearField("proposal")
        pad.ClearField("offered")
    visitors.spend(conversation, turn)
    lending.take_back(pad)
    if lending.take_back(turn.memory.scratchpad):
        turn.ClearField("prompt_json")
    later_entries = conversation.row["position"] > conversation.row["turn_through"]
    conversation.set(scratchpad=pad.SerializeToString(), restarts=0)
    conversation.end_turn()
    if mode == "live":
        await handoffs.send(conversation, turn)
    elif mode == "draft":
        await handoffs.draft(conversation, turn)
    else:
        conversation.keep(turn.reply, turn, withheld=mode)
    for write in events.writes(turn):
        conversation.tell(WRITE, write=write, user_id=turn.reply.user_id)
    if later_entries:
        await conversation.wake()
