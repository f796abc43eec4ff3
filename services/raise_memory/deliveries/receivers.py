"""Which receivers there are, and the upkeep of their deliveries."""

from collections.abc import Sequence

from raise_agent.channels.base import Receiver
from raise_agent.rpc.interfaces import CustomerRecords
from raise_agent.runtime import metrics
from raise_agent.runtime.database import MIGRATION_LOCK, lock
from raise_memory.conversation import Store
from raise_memory.deliveries.courier import Addressee, Courier
from raise_memory.deliveries.records import RecordWatcher
from raise_memory.deliveries.service import states

NOT_SET_UP = "the memory service has no settings for this receiver"


async def register(store: Store, receivers: Sequence[Receiver], tools: CustomerRecords) -> list[Courier]:
    """From now on, every process queues for these and for no others."""
    couriers = []
    async with store.database.transaction() as connection:
        await lock(connection, MIGRATION_LOCK)  # replicas start together
        for pack in store.packs.each:
            own: list[Addressee] = [each for each in receivers if each.manifest.name == pack]
            if any(kind.startswith("record.") for each in own for kind in each.wanted):
                own.append(RecordWatcher(store, tools))
            query = "DELETE FROM memory.receivers WHERE pack = %s AND name <> ALL(%s)"
            await connection.execute(query, [pack, [each.name for each in own]])
            for each in own:
                await connection.execute(
                    """
                    INSERT INTO memory.receivers VALUES (%s, %s, %s)
                    ON CONFLICT (pack, name) DO UPDATE SET events = excluded.events
                    """,
                    [pack, each.name, list(each.wanted)],
                )
            couriers += [Courier(store, pack, each) for each in own]
    return couriers


async def tend(store: Store) -> int:
    """Show up what no courier will take, drop what failed long ago, and set the gauges."""
    await store.database.rows(
        """
        WITH old AS (
            DELETE FROM memory.deliveries WHERE id IN (
                SELECT id FROM memory.deliveries WHERE due_at IS NULL AND tried_since < now() - interval '30 days'
                FOR UPDATE SKIP LOCKED)
        )
        UPDATE memory.deliveries
        SET error = %(why)s, due_at = CASE WHEN tried_since > now() - interval '1 day' THEN due_at END
        WHERE id IN (
            SELECT id FROM memory.deliveries
            WHERE due_at IS NOT NULL AND (pack, receiver) NOT IN (SELECT pack, name FROM memory.receivers)
              AND (error IS DISTINCT FROM %(why)s OR tried_since <= now() - interval '1 day')
            FOR UPDATE SKIP LOCKED)
        """,
        {"why": NOT_SET_UP},
    )
    found = {pack: await states(store.database, pack) for pack in store.packs.each}
    metrics.DELIVERIES.clear()
    for pack, receivers in found.items():
        for each in receivers:
            for state in ("waiting", "retrying", "failed"):
                metrics.DELIVERIES.labels(pack, each.name, state).set(getattr(each, state))
    return 0
