"""The trajectories of runs. A long run's steps come in several parts."""

from collections.abc import AsyncIterator, Sequence

from raise_agent.rpc import wire
from raise_agent.runtime.database import Connection, Database, Row
from raise_agent.turn import packing
from raise_agent.v1.turn_pb2 import Trajectory

_KEEP = """
    INSERT INTO trainer.runs SELECT %(key)s, %(part)s, %(pack)s, %(at)s, %(trajectory)s
    WHERE NOT EXISTS (SELECT FROM trainer.tombstones WHERE conversation = %(key)s) ON CONFLICT DO NOTHING
"""


def columns(part: Trajectory) -> Row:
    """A draft that staff have sent has no steps, and is no part."""
    number, at = part.reply.sequence if part.steps else 0, wire.moment(part.reply.created_at)
    return {"case_id": part.turn_id, "part": number, "at": at, "trajectory": packing.pack(part)}


async def keep(connection: Connection, batch: Sequence[Row]) -> None:
    await connection.cursor().executemany(_KEEP, batch)


async def each(database: Database, pack: str) -> AsyncIterator[Trajectory]:
    """Whole, and oldest first."""
    query = "SELECT conversation FROM trainer.runs WHERE pack = %(pack)s AND part = 1 ORDER BY created_at"
    for run in await database.rows(query, {"pack": pack}):
        query = "SELECT trajectory FROM trainer.runs WHERE conversation = %(conversation)s ORDER BY part"
        if parts := [packing.unpack(row["trajectory"]) for row in await database.rows(query, run)]:
            parts[0].steps.extend(step for part in parts[1:] for step in part.steps)
            yield parts[0]
