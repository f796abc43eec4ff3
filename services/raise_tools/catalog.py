"""CatalogService, for one pack: importing a file that is sent, and showing first how it would be read."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import cast, get_args

from raise_agent.errors import Rejected, quoted
from raise_agent.packs.importers import Audience, Import, Importer
from raise_agent.packs.pack import Pack
from raise_agent.tables import Table, column_key
from raise_agent.tables.reading import sent_table
from raise_agent.tables.records import expected_headers, place, records_of
from raise_agent.tables.room import Room
from raise_agent.text import clip, storable
from raise_agent.v1 import catalog_pb2 as pb
from raise_tools import surveying
from raise_tools.code import PackCode
from raise_tools.service import ToolsService

MOST_BYTES = 20_000_000
CURE = "use `raise catalog import`"
ROOM = Room(cells=300_000, unpacked=40_000_000, cure=CURE)  # this process also runs the customers' tools
SAMPLES, SAMPLE_LENGTH = 3, 60


@dataclass(frozen=True)
class CatalogService:
    pack: Pack
    tools: ToolsService
    _one_file: asyncio.Lock = field(default_factory=asyncio.Lock, init=False)  # in memory at a time

    async def list_importers(self, _: pb.ListImportersRequest) -> pb.ListImportersResponse:
        tables = [_described(kind, each) for kind, each in self.tools.code.importers.items() if not each.documents]
        return pb.ListImportersResponse(importers=tables)

    async def preview_import(self, request: pb.PreviewImportRequest) -> pb.PreviewImportResponse:
        async with self._one_file:
            return await self._preview(request.file)

    async def import_file(self, request: pb.ImportFileRequest) -> pb.ImportFileResponse:
        async with self._one_file:
            outcome = await self._import(request.file)
            await surveying.after_import(self.pack, self.tools)
        return pb.ImportFileResponse(outcome=outcome)

    async def _preview(self, file: pb.CatalogFile) -> pb.PreviewImportResponse:
        """Only a file that is no table is an error. Any other is shown, so that its mapping can be mended."""
        importer, table = await self._read(file)
        preview = pb.PreviewImportResponse(rows=len(table.rows), encoding=table.encoding or "")
        headers, audiences = dict(file.mapping), dict(file.audiences)
        with suppress(Rejected):
            headers = place(table, importer.columns, file.mapping, keeps_rest=importer.keeps_rest)
        try:
            batch = await _batch(importer, table, file)
            counts = await self.tools.load(importer, batch, dry_run=True)
            preview.outcome.CopyFrom(pb.ImportOutcome(counts=counts, notes=batch.notes))
            preview.rows, audiences = len(batch.records.rows), audiences | batch.decided
        except Rejected as error:
            preview.refusal = str(error)
        fields = {header: name for name, header in headers.items()}
        for header in table.columns:
            cells = islice(filter(None, (row.cells[header] for row in table.rows)), SAMPLES)
            samples = [clip(cell, SAMPLE_LENGTH) for cell in cells]
            preview.columns.add(
                header=header, field=fields.get(header), samples=samples, audience=audiences.get(header)
            )
        return preview

    async def _import(self, file: pb.CatalogFile) -> pb.ImportOutcome:
        importer, table = await self._read(file)
        batch = await _batch(importer, table, file)
        counts = await self.tools.load(importer, batch, dry_run=False)
        return pb.ImportOutcome(counts=counts, notes=batch.notes)

    async def _read(self, file: pb.CatalogFile) -> tuple[Importer, Table]:
        importer, name = (
            importer_of(self.pack, self.tools.code, file.kind),
            clip(storable(file.name), 200) or "the file",
        )
        if importer.documents:
            raise Rejected(f"{file.kind} are documents, and no table: {CURE}")
        if len(file.content) > MOST_BYTES:
            raise Rejected(f"{name} is larger than {MOST_BYTES // 10**6} MB: {CURE}")
        if unknown := set(file.settings) - set(importer.settings):
            raise Rejected(f"there is no setting {quoted(min(unknown)[:60])}, only {', '.join(importer.settings)}")
        if file.retire_missing and not importer.retires:
            raise Rejected(f"retire_missing does not go with {file.kind}")
        if file.audiences and not importer.keeps_rest:
            raise Rejected(f"audiences do not go with {file.kind}")
        if set(file.audiences.values()) - set(get_args(Audience)):
            raise Rejected(f"an audience is one of {', '.join(get_args(Audience))}")
        expected = expected_headers(importer.columns, file.mapping)
        how = {"encoding": file.encoding or None, "decimal": file.decimal or None}
        return importer, await asyncio.to_thread(sent_table, file.content, name, expected, room=ROOM, **how)


def importer_of(pack: Pack, code: PackCode, kind: str) -> Importer:
    for name, importer in code.importers.items():
        if column_key(name) == column_key(kind):
            return importer
    raise Rejected(f"the pack {pack.name} imports {', '.join(code.importers) or 'nothing'}, and no {kind[:60]}")


async def _batch(importer: Importer, table: Table, file: pb.CatalogFile) -> Import:
    records = await asyncio.to_thread(records_of, table, importer.columns, file.mapping, keeps_rest=importer.keeps_rest)
    settings = {name: storable(value) for name, value in file.settings.items()}
    notes = [table.warning] if table.warning else []
    if records.notices:
        notes.append(f"Skipped as a notice: row {', '.join(map(str, records.notices))}.")
    return Import(records, settings, file.retire_missing, notes, cast(dict[str, Audience], dict(file.audiences)))


def _described(kind: str, importer: Importer) -> pb.CatalogImporter:
    return pb.CatalogImporter(
        kind=kind,
        fields=[column.name for column in importer.columns],
        required=[column.name for column in importer.columns if column.required and not column.unless],
        settings=importer.settings,
        retires=importer.retires,
        keeps_rest=importer.keeps_rest,
    )
