"""`raise catalog`."""

import json
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack
from pathlib import Path

from raise_agent import Import, Importer, Pack, to_json
from raise_agent.errors import Rejected
from raise_agent.packs.importers import Audience
from raise_agent.settings import Settings
from raise_agent.tables.records import Records, read_records
from raise_agent.text import printable, storable
from raise_agent.v1.tools_pb2 import Caller
from raise_app.commands import Report
from raise_app.jobs.documents.records import read_documents
from raise_app.wiring import Wiring
from raise_tools import surveying
from raise_tools.catalog import importer_of
from raise_tools.code import PackCode

WIDEST = 40  # characters to which a column is padded


async def import_catalog(
    settings: Settings,
    kind: str,
    file: Path,
    mapping: Mapping[str, str],
    options: Mapping[str, str],
    *,
    encoding: str | None = None,
    decimal: str | None = None,
    audiences: Mapping[str, Audience] | None = None,
    retire_missing: bool,
    dry_run: bool,
) -> Report:
    async with AsyncExitStack() as stack:
        wiring = Wiring(settings, stack)
        importer = _importer(wiring.pack, kind)
        if unknown := options.keys() - set(importer.settings):
            raise Rejected(f"--set {min(unknown)}: the settings are {', '.join(importer.settings) or 'none'}")
        if retire_missing and not importer.retires:
            raise Rejected(f"--retire-missing does not go with {kind}")
        if audiences and not importer.keeps_rest:
            raise Rejected(f"--skip, --staff-only and --public do not go with {kind}")
        notes: list[str] = []
        if not importer.documents:
            records = read_records(file, importer.columns, mapping, encoding, decimal, keeps_rest=importer.keeps_rest)
        elif mapping or decimal:
            raise Rejected(f"--map and --decimal do not go with {kind}, which are documents")
        else:
            records, notes = await read_documents(file, encoding)
        batch = Import(records, options, retire_missing, notes, audiences or {})
        counts = await (tools := await wiring.tools(await wiring.database())).load(importer, batch, dry_run=dry_run)
        if not dry_run:
            await surveying.after_import(wiring.pack, tools)
    return import_report(batch.records, counts, batch.notes, dry_run)


async def show_catalog(settings: Settings, kind: str, key: str) -> Report:
    async with AsyncExitStack() as stack:
        wiring = Wiring(settings, stack)
        if not (show := _importer(wiring.pack, kind).show):
            raise Rejected(f"the pack {wiring.pack.name} cannot show its {kind}")
        async with (await wiring.tools(await wiring.database())).context(Caller()) as context:
            rows = json.loads(to_json(await show(context, storable(key))))
    cells = [[_cell(each) for each in row.values()] for row in rows]
    widths = [min(WIDEST, max(map(len, column))) for column in zip(*cells, strict=True)]
    lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)
    return rows, printable("\n".join(lines)) or "There is nothing to show."


def _cell(value: object) -> str:
    return " ".join(value.split()) if isinstance(value, str) else "" if value is None else to_json(value)


def _importer(pack: Pack, kind: str) -> Importer:
    return importer_of(pack, PackCode.load(pack), kind)


def import_report(records: Records, counts: Mapping[str, int], notes: Sequence[str], dry_run: bool) -> Report:
    facts: dict[str, object] = {"file": records.name, "encoding": records.encoding, "rows": len(records.rows)}
    facts |= {**counts, "dry_run": dry_run}
    facts |= {"columns": records.headers, "unplaced": records.unplaced, "suggestions": records.hints, "notes": notes}
    facts |= {"other_columns": records.rest, "notices": records.notices} if records.rest or records.notices else {}
    lines = [
        f"{records.name}: {', '.join(f'{number:,} {what}' for what, number in counts.items())}.",
        records.headers and f"Read {', '.join(f'{name} from {header}' for name, header in records.headers.items())}.",
        records.encoding and f"Encoding: {records.encoding}. --encoding would choose another.",
        records.unplaced
        and f"Not used: {', '.join(records.unplaced)}. {' '.join(records.hints) or '--map'} would place one.",
        records.rest and records.hints and f"{' '.join(records.hints)} would read a column as that field.",
        records.notices and f"Skipped as a notice: row {', '.join(map(str, records.notices))}.",
        *notes,
        dry_run and "This was a dry run: nothing has changed.",
    ]
    return facts, printable("\n".join(str(line) for line in lines if line))
