"""Deleting what the store has of conversations, each up to its own time. Mere retention leaves approved lessons."""

from collections.abc import Sequence

from raise_agent.runtime.database import BY_INDEX, Connection, Database, Row, rows

_GONE = """
    gone AS (
        SELECT * FROM unnest(%(pack)b::text[], %(id)b::text[], %(key)b::bytea[], %(at)b::timestamptz[])
        AS gone (of_pack, name, key, at))
"""
_TURNS = "DELETE FROM trainer.turns USING gone WHERE (pack, conversation_id) = (of_pack, name) AND created_at <= at"
_EVERYTHING = f"""
    WITH {_GONE}, turns AS ({_TURNS}), signals AS (
        DELETE FROM trainer.signals USING gone WHERE conversation = key AND created_at <= at
    ), runs AS (
        DELETE FROM trainer.runs USING gone WHERE conversation = key
    ), tombstones AS (
        INSERT INTO trainer.tombstones AS t (conversation, erased_at) SELECT key, max(at) FROM gone GROUP BY key
        ON CONFLICT (conversation) DO UPDATE SET erased_at = greatest(t.erased_at, excluded.erased_at)
    ), kept AS (
        UPDATE trainer.cases SET scene = NULL FROM gone
        WHERE conversation = key AND created_at <= at AND %(expired)s AND state = 'approved'
    )
    DELETE FROM trainer.cases USING gone
    WHERE conversation = key AND created_at <= at AND NOT (%(expired)s AND state = 'approved')
    RETURNING id, key, reviewed_at
"""


async def turns(database: Database, erasures: Sequence[Row]) -> None:
    """Most of the work, which needs no lock: `everything` comes after it, and finds any turn that came meanwhile."""
    async with database.transaction(BY_INDEX) as connection:
        await connection.execute(f"WITH {_GONE} {_TURNS}", _columns(erasures))


async def everything(connection: Connection, erasures: Sequence[Row]) -> list[Row]:
    """Either all have expired, or none. Returns the cases that went."""
    return await rows(connection, _EVERYTHING, _columns(erasures) | {"expired": erasures[0]["expired"]})


def _columns(erasures: Sequence[Row]) -> Row:
    return {name: [each[name] for each in erasures] for name in ("pack", "id", "key", "at")}
