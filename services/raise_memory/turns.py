"""A turn's life under a lease: claimed, renewed, journalled, and finished or put back.

Each claim raises the conversation's epoch, and every later write names the epoch that it was claimed with.
"""

import logging
import uuid
from collections.abc import Sequence
from datetime import datetime, timedelta

from raise_agent import metrics, replies, wire
from raise_agent.database import Row, rows
from raise_agent.errors import LeaseLost
from raise_agent.v1.memory_pb2 import ClaimRequest, ClaimResponse, FinishRequest, JournalRequest, Lease, Summary
from raise_agent.v1.messages_pb2 import InboundMessage, Reply
from raise_agent.v1.turn_pb2 import Scratchpad, Trajectory, Utterance, WorkingMemory
from raise_memory import handoffs, history
from raise_memory.conversation import NO_TURN, Conversation, Transaction

log = logging.getLogger(__name__)
MAX_MESSAGES = 20  # in one turn
MAX_ATTEMPTS = 4
CONSENT_LASTS = timedelta(hours=1)  # a yes that has waited out a longer pause may be to a time that has passed
# Turns that died together are tried again apart, so that the one that kills planners does not take the others along.
_LEASE = """
    lease_until = now() + make_interval(secs => %(seconds)s), wake_ups = 0,
    wake_at = now() + make_interval(secs => %(seconds)s * (1 + random() * greatest(%(tries)s - 1, 0)))
"""


async def claim(transaction: Transaction, request: ClaimRequest, lease_seconds: float) -> ClaimResponse:
    free = await transaction.lock(
        """
        pack = %(pack)s AND conversation_id = %(id)s
        AND wake_at IS NOT NULL AND (lease_until IS NULL OR lease_until <= now())
        """,
        pack=request.pack,
        id=request.conversation_id,
    )
    if not free or (free[0].mode == "paused" and not free[0].row["turn_wrote"]):
        return ClaimResponse()
    [conversation] = free
    if not (waiting := await _waiting(conversation)):
        await conversation.restart_turn()
        return ClaimResponse()
    row, through = conversation.row, waiting[-1]["position"]
    await conversation.update(
        f"""
        epoch = epoch + 1, attempts = %(tries)s, turn_id = %(turn)s, turn_through = %(through)s, journal = %(steps)s,
        {_LEASE}
        """,
        tries=row["attempts"] + 1,
        turn=row["turn_id"] or str(uuid.uuid4()),
        through=through,
        steps=row["journal"] if through == row["turn_through"] else b"",
        seconds=lease_seconds,
    )
    claimed = await _claimed(conversation, waiting)
    if claimed.attempts <= MAX_ATTEMPTS:
        return claimed
    await _give_up(conversation, claimed)
    return ClaimResponse()


async def renew(transaction: Transaction, lease: Lease, lease_seconds: float) -> None:
    conversation = await _held(transaction, lease)
    await conversation.update(_LEASE, seconds=lease_seconds, tries=conversation.row["attempts"])


async def release(transaction: Transaction, lease: Lease) -> None:
    await (await _held(transaction, lease)).update(
        "epoch = epoch + 1, lease_until = NULL, attempts = attempts - 1, wake_at = now() + interval '1 second'"
    )


async def journal(transaction: Transaction, request: JournalRequest) -> bool:
    """Returns whether the turn goes on."""
    conversation, writes = await _held(transaction, request.lease), bool(replies.write_in(request.steps))
    if not await _goes_on(conversation, halting_modes=("paused", "shadow") if writes else ("paused",)):
        return False
    await conversation.update(
        "journal = %(steps)s, turn_wrote = turn_wrote OR %(writes)s",
        steps=JournalRequest(steps=request.steps).SerializeToString(),
        writes=writes,
    )
    return True


async def finish(transaction: Transaction, request: FinishRequest) -> bool:
    """Store the turn and queue its records, unless that was done before. Returns whether it is stored."""
    try:
        conversation = await _held(transaction, request.lease)
    except LeaseLost:
        query = "SELECT 1 FROM memory.replies WHERE reply_id = %(id)s"
        if await rows(transaction.connection, query, {"id": request.lease.turn_id}):
            return True
        raise
    if not await _goes_on(conversation, halting_modes=("paused",)):
        return False
    await _store(conversation, request.trajectory, request.scratchpad)
    return True


async def _held(transaction: Transaction, lease: Lease) -> Conversation:
    """The conversation, if the lease is still its latest."""
    for conversation in await transaction.lock(
        "id = %(id)s AND epoch = %(epoch)s", id=lease.conversation, epoch=lease.epoch
    ):
        return conversation
    raise LeaseLost(f"turn {lease.turn_id} was claimed again, handed off, retracted or erased")


async def _waiting(conversation: Conversation) -> list[Row]:
    """The messages of the next turn. After a long pause or outage, some may have grown too old for one."""
    waiting = await conversation.rows(
        """
        SELECT position, body, stored_at, trace FROM memory.messages
        WHERE conversation = %(id)s AND state = 'waiting' AND (NOT %(turn_wrote)s OR position <= %(turn_through)s)
        ORDER BY position LIMIT %(most)s
        """,
        most=MAX_MESSAGES,
    )
    limit = conversation.now - timedelta(hours=conversation.manifest.max_age_hours)
    old = [row["position"] for row in waiting if _sent_at(row) < limit and not conversation.row["turn_wrote"]]
    if not old:
        return waiting
    query = "UPDATE memory.messages SET state = 'too_old' WHERE conversation = %(id)s AND position = ANY(%(old)s)"
    await conversation.rows(query, old=old)
    return []


def _sent_at(message: Row) -> datetime:
    given = message["body"].get("sent_at")
    return datetime.fromisoformat(given) if given else message["stored_at"]


async def _claimed(conversation: Conversation, waiting: Sequence[Row]) -> ClaimResponse:
    row = conversation.row
    messages = [wire.from_dict(InboundMessage, each["body"]) for each in waiting]
    memory = WorkingMemory(
        now=wire.timestamp(_sent_at(waiting[-1])),
        summary=Summary.FromString(row["summary"]).kept,
        history=await history.latest(conversation.transaction.connection, row),
        scratchpad=conversation.scratchpad,
        query=[
            Utterance(position=each["position"], speaker=message.sender, text=message.text, entities=message.entities)
            for each, message in zip(waiting, messages, strict=True)
        ],
    )
    waited = conversation.now - waiting[0]["stored_at"]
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
    )


async def _goes_on(conversation: Conversation, halting_modes: Sequence[str]) -> bool:
    """A turn starts again for a burst or a change of mode, unless its write has begun."""
    if conversation.row["turn_wrote"]:
        return True
    if conversation.mode not in halting_modes:
        if not await _overtaken(conversation):
            return True
        await conversation.update("restarts = restarts + 1")
    await conversation.restart_turn()
    return False


async def _overtaken(conversation: Conversation) -> bool:
    """Whether later messages wait that one reply should cover too. Within bounds, or a chatty customer gets none."""
    row, bursts = conversation.row, conversation.manifest.bursts
    if row["position"] == row["turn_through"] or row["restarts"] >= bursts.restarts:
        return False
    found = await conversation.rows(
        """
        SELECT 1 FROM memory.messages WHERE conversation = %(id)s AND state = 'waiting'
        HAVING max(position) > %(turn_through)s AND count(*) <= %(most)s AND min(stored_at) > %(since)s
        """,
        most=MAX_MESSAGES,
        since=conversation.now - timedelta(seconds=bursts.seconds),
    )
    return bool(found)


async def _give_up(conversation: Conversation, claim: ClaimResponse) -> None:
    """Close the turn here, since whatever killed the planners would kill the next one too."""
    log.error("turn %s is given up, as %d planners have died on it", claim.lease.turn_id, MAX_ATTEMPTS)
    phrases, write = conversation.manifest.phrases, replies.write_in(claim.journal)
    reply = replies.report(write, phrases) if write else Reply(text=phrases.apology, outcome="failed")
    turn = Trajectory(memory=claim.memory, steps=claim.journal, reply=reply, fallback="error")
    replies.address(turn, claim)
    pad = conversation.scratchpad
    pad.ClearField("proposal")
    pad.read_through = claim.memory.query[-1].position  # or the next turn would read the same words
    await _store(conversation, turn, pad)
    metrics.observe(turn, queue=claim.waited_seconds, store=0)


async def _store(conversation: Conversation, turn: Trajectory, pad: Scratchpad) -> None:
    # A write that began before a switch to shadow or a pause is still reported.
    mode = "live" if conversation.row["turn_wrote"] and conversation.mode != "draft" else conversation.mode
    if mode == "shadow":  # the customer has seen no question and no list
        turn.shadow = True
        pad.ClearField("proposal")
        pad.ClearField("offered")
    await conversation.update(f"scratchpad = %(pad)s, restarts = 0, {NO_TURN}", pad=pad.SerializeToString())
    if mode == "live":
        await handoffs.send(conversation, turn)
    else:
        await conversation.keep(turn.reply, turn, withheld=mode)
    await conversation.wake()
