"""How far a pack's agent is trusted. The mode is read with each conversation, so a change needs no restart."""

from typing import Literal, get_args

from raise_agent.errors import Rejected
from raise_agent.runtime import hashing
from raise_agent.runtime.database import Database, Row
from raise_agent.v1.operator_pb2 import Mode

Name = Literal["live", "draft", "shadow", "paused"]
COLUMNS = """
    (SELECT name FROM memory.modes WHERE pack = c.pack) AS mode,
    (SELECT percent FROM memory.modes WHERE pack = c.pack) AS percent
"""
PAUSED = "pack IN (SELECT pack FROM memory.modes WHERE name = 'paused')"


def of(conversation: Row) -> Name:
    """A conversation keeps its place in the hundred, so raising the percentage takes none out of live."""
    mode: Name = conversation["mode"] or "live"
    is_partial = conversation["mode"] == "live"
    return (
        "shadow" if is_partial and hashing.place(conversation["conversation_id"]) >= conversation["percent"] else mode
    )


async def read(database: Database, pack: str) -> Mode:
    found = await database.rows("SELECT name, percent FROM memory.modes WHERE pack = %(pack)s", {"pack": pack})
    return Mode(**found[0]) if found else Mode(name="live", percent=100)


async def change(database: Database, pack: str, mode: Mode) -> Mode:
    percent = mode.percent if mode.HasField("percent") else 100
    if mode.name not in get_args(Name):
        raise Rejected(f"the mode must be one of {', '.join(get_args(Name))}")
    if percent > 100 or (percent < 100 and mode.name != "live"):
        raise Rejected("a percentage is from 0 to 100, and only goes with the mode live")
    await database.rows(
        """
        INSERT INTO memory.modes VALUES (%(pack)s, %(name)s, %(percent)s)
        ON CONFLICT (pack) DO UPDATE SET name = excluded.name, percent = excluded.percent, changed_at = now()
        """,
        {"pack": pack, "name": mode.name, "percent": percent},
    )
    # What waited out a pause need not also wait for the sweeper's back-off.
    await database.rows(
        """
        UPDATE memory.conversations SET wake_at = now(), wake_ups = 0 WHERE id IN (
            SELECT id FROM memory.conversations WHERE pack = %(pack)s AND wake_at > now() AND lease_until IS NULL
            FOR UPDATE SKIP LOCKED)
        """,
        {"pack": pack},
    )
    return Mode(name=mode.name, percent=percent)
