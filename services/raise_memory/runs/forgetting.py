"""Erasure and retention. Any later step may repeat what one has read, so a run goes whole."""

from collections.abc import Sequence
from datetime import timedelta

from raise_agent.bus import Topic
from raise_agent.rpc import wire
from raise_agent.v1.erasure_pb2 import ForgetRequest
from raise_agent.v1.memory_pb2 import Erasure
from raise_memory import outbox
from raise_memory.conversation import Store
from raise_memory.runs.locked import LockedRun, short


async def erase(locked: LockedRun, whose: Sequence[bytes] = ()) -> None:
    """`whose` erasure is not finished until this one is. What its writes made is the pack's record, and stays."""
    run, now = locked.run, wire.timestamp(locked.row["now"])
    erasure = Erasure(pack=run.pack, conversation_id=locked.row["key"], erased_at=now, expired=True)
    await locked.rows(
        """
        WITH steps AS (DELETE FROM memory.run_steps WHERE run = %(key)s)
        INSERT INTO memory.erasures (pack, whose, request, waiting_for)
        VALUES (%(pack)s, %(whose)s::bytea[], %(request)s, '{tools, trainer}')
        """,
        whose=list(whose),
        request=ForgetRequest(pack=run.pack, erasure=erasure).SerializeToString(),
    )
    unsent = "SELECT 1 FROM memory.outbox WHERE conversation = -%(id)s::bigint AND topic = %(to)s"
    is_news = not run.HasField("ended_at") or await locked.rows(unsent, to=Topic.RUN_RESULTS.value)
    await outbox.withdraw(locked.transaction.rows, -locked.row["id"], [Topic.TRAJECTORIES, Topic.RUN_RESULTS])
    if not run.HasField("ended_at"):
        run.ended_at.CopyFrom(now)
    run.goal, run.report = "", "The run was erased: on request, with a customer whom it had read of, or by retention."
    await locked.move("erased")
    if is_news:
        await locked.publish(Topic.RUN_RESULTS, run)
    if locked.transaction.store.on_kafka:  # for others who read its trajectories
        await locked.publish(Topic.ERASURES, erasure)


async def erase_about(store: Store, pack: str, whose: Sequence[bytes]) -> None:
    """The runs with a step that names one of these conversations or users, even a step that is yet to be stored."""
    values = {"pack": pack, "names": list(map(short, whose))}
    await store.database.rows(
        "UPDATE memory.runs SET erased = erased || %(names)s::bigint[] WHERE pack = %(pack)s AND state = 'running'",
        values,
    )
    named = "pack = %(pack)s AND key IN (SELECT run FROM memory.run_steps WHERE names && %(names)s::bigint[])"
    async with store.transaction() as transaction:
        for locked in await LockedRun.where(transaction, f"{named} ORDER BY key", skip_busy=False, **values):
            await erase(locked, whose)


async def expire(store: Store, days: float | None, most: int) -> int:
    if not days:
        return 0
    aged = f"pack = ANY(%(packs)s) AND state <> 'erased' AND created_at <= now() - %(period)s LIMIT {most}"
    async with store.transaction() as transaction:
        found = await LockedRun.where(
            transaction, aged, skip_busy=True, packs=list(store.packs.each), period=timedelta(days=days)
        )
        for locked in found:
            await erase(locked)
    return len(found)
