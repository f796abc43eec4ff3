"""Running the query of one kind of record."""

import re
from dataclasses import dataclass
from datetime import datetime, tzinfo
from decimal import Decimal

import psycopg

from raise_agent.errors import NotFound, RaiseError, quoted
from raise_agent.packs.manifest import RecordEvents, RecordKind
from raise_agent.packs.pack import Pack
from raise_agent.rpc import wire
from raise_agent.runtime.database import Database, Row, use_schema
from raise_agent.text import storable

SECONDS = 30
_HAS_WORDS = """NOT EXISTS (SELECT FROM unnest(%(words)s::text[]) AS word WHERE NOT EXISTS (
    SELECT FROM jsonb_each_text(to_jsonb(record)) WHERE strpos(lower(value), lower(word)) > 0))"""
MOST_OF_CUSTOMER = 100


@dataclass(frozen=True)
class Found:
    columns: list[str]
    rows: list[Row]
    zone: tzinfo

    def texts(self) -> list[dict[str, str]]:
        return [{name: as_text(value, self.zone) for name, value in row.items()} for row in self.rows]


@dataclass(frozen=True)
class Records:
    database: Database
    pack: Pack

    def kind(self, name: str) -> RecordKind:
        if name not in (kinds := self.pack.manifest.records):
            others = f"it has {', '.join(kinds)}" if kinds else "its pack.yaml has no `records`"
            raise NotFound(f"{self.pack.name} has no records called {quoted(name[:60])}: {others}")
        return kinds[name]

    async def find(self, kind: str, text: str = "", limit: int | None = None, offset: int = 0) -> Found:
        """In the query's own order."""
        return await self._select(kind, _HAS_WORDS, {"words": storable(text).split(), "limit": limit, "offset": offset})

    async def count(self, kind: str, text: str) -> int:
        values = {"words": storable(text).split(), "limit": None, "offset": 0}
        return int((await self._select(kind, _HAS_WORDS, values, "count(*)")).rows[0]["count"])

    async def since(self, kind: str, start: datetime) -> Found:
        return await self._select(kind, "starts_at >= %(start)s", {"start": start, "limit": None, "offset": 0})

    async def of_customer(self, kind: str, rules: RecordEvents, conversation_id: str, user_id: str) -> Found:
        values = {"conversation_id": conversation_id, "user_id": user_id, "limit": MOST_OF_CUSTOMER + 1, "offset": 0}
        condition = re.sub(r"%(?!\((?:conversation_id|user_id)\)s)", "%%", rules.where)
        found = await self._select(kind, f"(\n{condition}\n)", values)
        if missing := [each for each in (rules.key, *rules.watch) if each not in found.columns]:
            raise RaiseError(f"the events of {kind} name a column that its query lacks: {missing[0]}")
        if len(found.rows) > MOST_OF_CUSTOMER:
            raise RaiseError(f"the events of {kind} find more than {MOST_OF_CUSTOMER} records: narrow their `where`")
        return found

    async def _select(self, kind: str, condition: str, values: Row, columns: str = "*") -> Found:
        own, zone = self.kind(kind).sql.strip().rstrip(";").replace("%", "%%"), self.pack.manifest.time_zone
        query = f"SELECT {columns} FROM (\n{own}\n) AS record WHERE {condition} LIMIT %(limit)s OFFSET %(offset)s"
        async with self.database.transaction() as connection:
            await use_schema(connection, self.pack.schema, read_only=True)
            await connection.execute(
                "SELECT set_config('TimeZone', %s, true), set_config('statement_timeout', %s, true)",
                [zone.key, f"{SECONDS}s"],
            )
            try:
                cursor = await connection.execute(query, values)
            except (psycopg.ProgrammingError, psycopg.DataError, psycopg.InternalError) as error:
                raise RaiseError(f"the query of {kind} failed: {error.diag.message_primary}") from error
            return Found([each.name for each in cursor.description or ()], await cursor.fetchall(), zone)


def as_text(value: object, zone: tzinfo) -> str:
    match value:
        case None:
            return ""
        case datetime():
            return (value.astimezone(zone) if value.tzinfo else value).isoformat(timespec="seconds")
        case list():
            return "; ".join(as_text(each, zone) for each in value)
        case dict():
            return "; ".join(f"{name}: {as_text(each, zone)}" for name, each in value.items())
        case bool():
            return wire.to_json(value)
        case Decimal():
            return f"{value:f}"
        case _:
            return str(value)
