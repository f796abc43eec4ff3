"""Forgetting what is older than the retention period, for many conversations at once. Replicas share the work."""

from collections import defaultdict
from datetime import datetime, timedelta

from raise_agent.bus import Topic
from raise_agent.rpc import wire
from raise_agent.runtime.database import Row
from raise_agent.v1.erasure_pb2 import ForgetRequest
from raise_agent.v1.memory_pb2 import Erasure, Summary
from raise_memory import erasures, forgetting, handoffs
from raise_memory.conversation import Conversation, Store

# The cutoff moves in steps, or a conversation would be visited once for each of its turns.
STEP, FEWEST_STEPS = timedelta(minutes=10), 100  # in a period
_CUTOFF = "SELECT date_bin(%(step)s, now() - %(period)s, 'epoch') AS cutoff"
_DUE = "pack = ANY(%(packs)s) AND oldest_at <= %(cutoff)s AND wake_at IS NULL ORDER BY oldest_at LIMIT %(most)s"
_DELETE = """
    WITH messages AS (
        DELETE FROM memory.messages WHERE conversation = ANY(%(ids)s) AND stored_at <= %(cutoff)s
        RETURNING conversation, position
    ), replies AS (
        DELETE FROM memory.replies WHERE conversation = ANY(%(ids)s) AND stored_at <= %(cutoff)s
        RETURNING conversation, position
    ), deliveries AS (
        DELETE FROM memory.deliveries WHERE conversation = ANY(%(ids)s) AND queued_at <= %(cutoff)s
    )
    SELECT id, max(position) AS through, least(
        (SELECT min(stored_at) FROM memory.messages WHERE conversation = id AND stored_at > %(cutoff)s),
        (SELECT min(stored_at) FROM memory.replies WHERE conversation = id AND stored_at > %(cutoff)s)
    ) AS oldest
    FROM (SELECT unnest(%(ids)s::bigint[]) AS id, 0 AS position
          UNION ALL TABLE messages UNION ALL TABLE replies) AS gone
    GROUP BY id
"""


async def expire(store: Store, period: timedelta, most: int) -> int:
    """Returns in how many conversations. It passes over one that is busy, or in which a message waits."""
    step = max(min(STEP, period / FEWEST_STEPS), timedelta.resolution)
    async with store.transaction() as transaction:
        [clock] = await transaction.rows(_CUTOFF, {"step": step, "period": period})
        cutoff, packs = clock["cutoff"], list(store.packs.each)
        due = await transaction.lock(_DUE, skip_busy=True, packs=packs, cutoff=cutoff, most=most)
        if not (aged := {each.row["id"]: each for each in due}):
            return 0
        names = defaultdict[str, list[str]](list)
        for gone in await transaction.rows(_DELETE, {"ids": list(aged), "cutoff": cutoff}):
            await _forget(conversation := aged[gone["id"]], gone, cutoff)
            pack, name = conversation.row["pack"], conversation.row["conversation_id"]
            conversation.queue(Topic.ERASURES, _erasure(pack, cutoff, name))
            names[pack].append(name)
        for pack, own in names.items():  # tools may run without Kafka
            request = ForgetRequest(pack=pack, erasure=_erasure(pack, cutoff), expired_ids=own)
            await erasures.begin_expiry(transaction, request)
    return len(aged)


async def _forget(conversation: Conversation, gone: Row, cutoff: datetime) -> None:
    """What came of the entries that were deleted."""
    if not gone["oldest"]:
        forgetting.rewrite(conversation, scratchpad=b"", summary=b"", oldest_at=None, active_at=None)
        return handoffs.end(conversation)
    pad = forgetting.without_wants(conversation.scratchpad, lambda revealed_at: revealed_at <= gone["through"])
    kept = [line for line in Summary.FromString(conversation.row["summary"]).kept if line.position > gone["through"]]
    summary = Summary(kept=kept).SerializeToString()
    forgetting.rewrite(conversation, scratchpad=pad.SerializeToString(), summary=summary, oldest_at=gone["oldest"])
    return await handoffs.forget(conversation, before=cutoff)


def _erasure(pack: str, cutoff: datetime, conversation_id: str = "") -> Erasure:
    return Erasure(pack=pack, conversation_id=conversation_id, erased_at=wire.timestamp(cutoff), expired=True)
