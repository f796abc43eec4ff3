"""RecordService, for one pack."""

import hashlib
import re
import secrets
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from raise_agent.errors import NotFound, Rejected, quoted
from raise_agent.rpc import wire
from raise_agent.runtime.database import Row
from raise_agent.tables.writing import as_csv
from raise_agent.text import storable
from raise_agent.v1 import records_pb2 as pb
from raise_tools.records import calendars
from raise_tools.records.reading import Records

PAGE, LARGEST_PAGE, LARGEST_EXPORT = 100, 1000, 50_000
FEED_LOOKS_BACK = timedelta(days=30)


@dataclass(frozen=True)
class RecordService:
    records: Records

    async def list_kinds(self, request: pb.ListKindsRequest) -> pb.ListKindsResponse:
        kinds = self.records.pack.manifest.records.items()
        return pb.ListKindsResponse(kinds=[pb.RecordKind(name=name, calendar=each.calendar) for name, each in kinds])

    async def list_records(self, request: pb.ListRecordsRequest) -> pb.ListRecordsResponse:
        if (limit := request.limit or PAGE) > LARGEST_PAGE:
            raise Rejected(f"limit is at most {LARGEST_PAGE}: use offset for the rest")
        found = await self.records.find(request.kind, request.text, limit, request.offset)
        total = await self.records.count(request.kind, request.text)
        records, more = [pb.PackRecord(values=each) for each in found.texts()], request.offset + limit < total
        return pb.ListRecordsResponse(columns=found.columns, records=records, more=more, total=total)

    async def export_records(self, request: pb.ExportRecordsRequest) -> pb.ExportRecordsResponse:
        found = await self.records.find(request.kind, request.text, LARGEST_EXPORT + 1)
        if len(found.rows) > LARGEST_EXPORT:
            raise Rejected(f"there are more than {LARGEST_EXPORT:,} records: use `raise records export`")
        return pb.ExportRecordsResponse(csv=as_csv(found.columns, found.texts()))

    async def create_feed(self, request: pb.CreateFeedRequest) -> pb.CreateFeedResponse:
        if not self.records.kind(request.kind).calendar:
            raise Rejected(f"{request.kind} has no feed, as pack.yaml does not give it `calendar: true`")
        if not re.fullmatch(r"[\w.@-]{1,64}", request.name):
            raise Rejected(f"{quoted(request.name[:64])} will not do as a name: use up to 64 letters, digits and .@_-")
        secret = secrets.token_urlsafe(32)
        if not await self._rows(
            """
            INSERT INTO tools.feeds (pack, name, kind, digest) VALUES (%(pack)s, %(name)s, %(kind)s, %(digest)s)
            ON CONFLICT DO NOTHING RETURNING 1
            """,
            name=request.name,
            kind=request.kind,
            digest=_digest(secret),
        ):
            raise Rejected(f"there is a feed called {request.name} already: revoke it, or choose another name")
        return pb.CreateFeedResponse(path=f"/feeds/{self.records.pack.name}/{secret}.ics")

    async def list_feeds(self, request: pb.ListFeedsRequest) -> pb.ListFeedsResponse:
        found = await self._rows("SELECT * FROM tools.feeds WHERE pack = %(pack)s ORDER BY name")
        return pb.ListFeedsResponse(
            feeds=[pb.Feed(name=x["name"], kind=x["kind"], created_at=wire.timestamp(x["created_at"])) for x in found]
        )

    async def revoke_feed(self, request: pb.RevokeFeedRequest) -> pb.RevokeFeedResponse:
        query = "DELETE FROM tools.feeds WHERE pack = %(pack)s AND name = %(name)s RETURNING 1"
        if not await self._rows(query, name=storable(request.name)):
            raise NotFound(f"there is no feed called {quoted(request.name[:64])}")
        return pb.RevokeFeedResponse()

    async def read_feed(self, request: pb.ReadFeedRequest) -> pb.ReadFeedResponse:
        query = "SELECT kind FROM tools.feeds WHERE pack = %(pack)s AND digest = %(digest)s"
        if not (feeds := await self._rows(query, digest=_digest(request.secret))):
            raise NotFound("there is no such feed, or it was revoked")
        kind, now = feeds[0]["kind"], datetime.now(UTC)
        found = await self.records.since(kind, now - FEED_LOOKS_BACK)
        return pb.ReadFeedResponse(calendar=calendars.write(self.records.pack.name, kind, found, now))

    async def _rows(self, query: str, **values: object) -> list[Row]:
        return await self.records.database.rows(query, {"pack": self.records.pack.name, **values})


def _digest(secret: str) -> bytes:
    return hashlib.sha256(secret.encode()).digest()
