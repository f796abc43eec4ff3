"""Noticing that the database was restored, and so may have forgotten writes that were made."""

import logging

from raise_agent.runtime.database import Database

log = logging.getLogger(__name__)
RESTORED_AT = "(SELECT restored_at FROM memory.origin)"


def is_before(moment: str) -> str:
    """SQL: whether the moment came before a restore, even one that has yet to be noticed."""
    return f"(SELECT identity <> memory.identity() OR restored_at >= {moment} FROM memory.origin)"


async def notice(database: Database) -> int:
    query = """
        UPDATE memory.origin SET identity = memory.identity(), restored_at = now()
        WHERE identity <> memory.identity() RETURNING 1
    """
    if restored := await database.rows(query):
        log.warning("the database was restored or moved: a yes to what was asked for before now goes to a person")
    return len(restored)
