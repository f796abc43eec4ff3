"""Making the outbox's space free again. Autovacuum comes once a minute at best, which under load is far too seldom."""

import asyncio
import time

from raise_agent.runtime.database import Database
from raise_agent.runtime.tasks import insist

DEAD_ROWS = 100  # that are worth it
SECONDS = 1
# Only the table's owner may vacuum it.
_IS_DUE = """
    SELECT FROM pg_class WHERE oid = 'memory.outbox'::regclass
    AND pg_stat_get_dead_tuples(oid) >= %(dead)s AND pg_has_role(relowner, 'USAGE')
"""


async def outbox(database: Database) -> None:
    """It takes no lock that a query would wait for, and gives way to another replica's."""
    if await database.rows(_IS_DUE, {"dead": DEAD_ROWS}):
        await database.rows("VACUUM (SKIP_LOCKED, TRUNCATE false) memory.outbox")


async def keep_up(database: Database) -> None:
    """For a tenth of the time at most: while a backup runs nothing can be freed, and each try takes longer."""
    while True:
        began = time.monotonic()
        await insist("vacuuming the outbox", lambda: outbox(database))
        await asyncio.sleep(min(max(SECONDS, 10 * (time.monotonic() - began)), 60))
