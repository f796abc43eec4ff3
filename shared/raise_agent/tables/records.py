"""A table's rows as typed records, for an import. If any cannot be read, the error names them."""

import difflib
import re
import shlex
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

from raise_agent.errors import Rejected
from raise_agent.tables.fields import Column, Reader
from raise_agent.tables.kinds import BLANKS, FLAGS, Kind, Value, typed
from raise_agent.tables.reading import Row, Table, column_key, read_table
from raise_agent.tables.values import CURRENCY
from raise_agent.text import clip

Read = Callable[[str], Any]
SHORTEST_NOTICE = 26  # characters
MOST_MISTAKES = 5  # in one message
_DOCUMENTS = {".md", ".markdown", ".txt", ".html", ".htm", ".pdf", ".docx"}
_YES_OR_NO = {*FLAGS, *BLANKS}
_TOTALS = {"total", "totals", "grandtotal", "sum", "average", "summe", "gesamt", "合计", "总计"}
_RATE = re.compile(rf"(?:{CURRENCY.pattern})\s*/(?!\s*(?i:mo|mes|w|月))")  # $/SQUARE FEET is no area
_ASIDE = re.compile(
    r"\s*[(（\[](?!.*(?:per\b|/|annual|year|week|km|每|单价)).*", re.IGNORECASE
)  # (USD), but not (per m²)


@dataclass(frozen=True)
class Record:
    place: str  # the file and the row, for a message
    values: dict[str, Any]  # of the fields that the file has; None where it leaves one blank
    texts: Mapping[str, str]  # the same as they were written
    odd: dict[str, str] = field(default_factory=dict)  # why a field's text could not be read. Its value is None
    rest: dict[str, Value] = field(default_factory=dict)  # by header: the other columns' cells that are not blank


@dataclass(frozen=True)
class Records:
    name: str
    headers: Mapping[str, str]  # by field
    rows: Sequence[Record]
    unplaced: Sequence[str]  # headers that no field took
    hints: Sequence[str]  # the --map options that might place some
    encoding: str | None = None
    rest: Mapping[str, Kind] = field(default_factory=dict)  # the other columns, if they are kept
    notices: Sequence[int] = ()  # the lines that were skipped as no rows


def read_records(
    path: Path,
    columns: Sequence[Column],
    mapping: Mapping[str, str],
    encoding: str | None = None,
    decimal: str | None = None,
    *,
    keeps_rest: bool = False,
) -> Records:
    """With `keeps_rest`, the other columns are read too, and only a required field's value can be a mistake."""
    try:
        table = read_table(path, expected_headers(columns, mapping), encoding=encoding, decimal=decimal)
        return records_of(table, columns, mapping, keeps_rest=keeps_rest)
    except Rejected as error:
        if path.suffix.lower() in _DOCUMENTS and path.exists() and not re.search(r", (?:row|column) ", str(error)):
            hint = f"If {path.name} is a document and no table, use: raise documents import {shlex.quote(str(path))}"
            raise Rejected(f"{str(error).rstrip('.')}. {hint}") from error
        raise


def expected_headers(columns: Sequence[Column], mapping: Mapping[str, str]) -> list[str]:
    return [*filter(None, mapping.values()), *(name for column in columns for name in (column.name, *column.aliases))]


def records_of(table: Table, columns: Sequence[Column], mapping: Mapping[str, str], *, keeps_rest: bool) -> Records:
    if table.rows and _is_total(table.rows[-1]) and any(column.kind is Decimal for column in columns):
        table = replace(table, rows=table.rows[:-1])
    notices = [row.line for row in table.rows if keeps_rest and _is_notice(row)]
    table = replace(table, rows=[row for row in table.rows if row.line not in notices])
    headers = place(table, columns, mapping, keeps_rest=keeps_rest)
    unplaced = [header for header in table.columns if header not in headers.values()]
    flags = {each for each in unplaced if all(row.cells[each].casefold() in _YES_OR_NO for row in table.rows)}
    filled = [each for each in unplaced if any(row.cells[each] for row in table.rows)]
    hints = {
        column.name: _hint(column, [x for x in filled if column.kind is bool or x not in flags])
        for column in columns
        if column.name not in headers
    }
    if missing := [x.name for x in columns if x.required and not headers.keys() & {x.name, x.unless}]:
        hints |= {
            x.name: f"--map '{x.name}={headers.get(x.stand_in, table.columns[0])}'"
            for x in columns
            if x.stand_in and not hints.get(x.name) and _is_key(table, headers.get(x.stand_in, table.columns[0]))
        }
        options = " ".join(hints[name] or f"--map {name}=COLUMN" for name in missing)
        found = clip(", ".join(table.columns), 400)
        raise Rejected(f"{table.name} has no column for {', '.join(missing)}: add {options}. Its columns are {found}")
    if not table.rows:
        raise Rejected(f"{table.name} has a header and no rows")
    strict = {column.name for column in columns if column.required or not keeps_rest}
    readers = {
        column.name: _reader(table, column, headers[column.name], is_strict=column.name in strict)
        for column in columns
        if column.name in headers
    }
    rest = {header: typed(table, header) for header in unplaced if keeps_rest}
    rows, mistakes = list[Record](), []
    kinds = {header: kind for header, (kind, _) in rest.items()}
    suggested = list(filter(None, hints.values()))
    records = Records(
        table.name, headers, rows, [] if keeps_rest else unplaced, suggested, table.encoding, kinds, notices
    )
    for row in table.rows:
        try:
            rows.append(record := _record(table, row, readers, records, strict))
        except Rejected as error:
            mistakes.append(str(error))
        else:
            record.rest.update(
                {name: each[row.cells[name]] for name, (_, each) in rest.items() if row.cells[name] in each}
            )
    refuse(mistakes)
    return records


def refuse(mistakes: Sequence[str]) -> None:
    """Raise Rejected if there are any."""
    if mistakes:
        more = f"; and {len(mistakes) - MOST_MISTAKES} more" if len(mistakes) > MOST_MISTAKES else ""
        raise Rejected(f"nothing was imported: {'; '.join(mistakes[:MOST_MISTAKES])}{more}")


def _is_total(row: Row) -> bool:
    return column_key(next(filter(None, row.cells.values()), "")) in _TOTALS


def _is_key(table: Table, header: str) -> bool:
    return len({row.cells[header].casefold() for row in table.rows} - {""}) == len(table.rows)


def _is_notice(row: Row) -> bool:
    """A sentence that stands alone in a row."""
    first, *others = [*filter(None, row.cells.values()), ""]
    return (
        not (row.error or any(others)) and len(first.encode()) >= SHORTEST_NOTICE and not re.fullmatch(r"[!-~]+", first)
    )


def place(table: Table, columns: Sequence[Column], mapping: Mapping[str, str], *, keeps_rest: bool) -> dict[str, str]:
    """Headers by field. One that is mapped to no header is left out.

    What was mapped comes first, then a field's own name, its aliases in their order, and its telltale values.
    """
    headers: dict[str, str] = {}
    for name, wanted in mapping.items():
        if all(name != column.name for column in columns):
            raise Rejected(f"--map {name}: the fields are {', '.join(column.name for column in columns)}")
        if not wanted:
            continue
        if not (header := wanted if wanted in table.columns else table.column(wanted)):
            raise Rejected(f"--map {name}: {table.name} has no column {wanted!r}, only {', '.join(table.columns)}")
        headers[name] = header
    columns = [column for column in columns if column.name not in mapping]
    names: dict[str, list[str]] = {}
    for header in (each for each in table.columns if not _RATE.search(each)):
        for key in {column_key(header), column_key(_ASIDE.sub("", header))}:
            names.setdefault(key, []).append(header)
    for column, name in [*((each, each.name) for each in columns), *((c, a) for c in columns for a in c.aliases)]:
        if column.name not in headers:
            found = [each for each in names.get(column_key(name), ()) if each not in headers.values()]
            if keeps_rest and not column.required:
                found = [each for each in found if _could_hold(table, each, column)]
            if len(found) > 1:
                raise Rejected(f"{table.name}: {' and '.join(found)} could both be {column.name}: choose with --map")
            headers |= dict(zip([column.name], found, strict=False))
    for column in columns:
        for header in (each for each in table.columns if each not in headers.values()):
            if column.name in headers or not column.is_told_by:
                break
            if column.is_told_by([cell.casefold() for row in table.rows if (cell := row.cells[header])]):
                headers[column.name] = header
    return headers


def _could_hold(table: Table, header: str, column: Column) -> bool:
    """An Area that holds the names of places is no size."""
    cells = {row.cells[header].casefold() for row in table.rows} - BLANKS
    return (
        column.kind not in (int, Decimal) or not cells or any(x in column.words or re.search(r"\d", x) for x in cells)
    )


def _hint(column: Column, unplaced: Sequence[str]) -> str:
    keys = {column_key(header): header for header in unplaced}
    for name in map(column_key, (column.name, *column.aliases)):
        for key in [each for each in keys if len(name) > 2 and name in each] or difflib.get_close_matches(
            name, keys, 1, 0.8
        ):
            return f"--map '{column.name}={keys[key]}'"
    return ""


def _record(table: Table, row: Row, readers: Mapping[str, Read], records: Records, strict: Collection[str]) -> Record:
    record = Record(f"{table.name}, row {row.line}", {}, {name: row.cells[records.headers[name]] for name in readers})
    if row.error:
        raise Rejected(f"{record.place}: {row.error}")
    for name, read in readers.items():
        try:
            record.values[name] = read(record.texts[name])
        except Rejected as error:
            if name in strict:
                raise Rejected(f"{record.place}, column {records.headers[name]}: {error}") from error
            record.values[name], record.odd[name] = None, str(error)
    return record


def _reader(table: Table, column: Column, header: str, *, is_strict: bool) -> Read:
    try:
        return cache(Reader.of(table, column, header))
    except Rejected as error:
        if is_strict:
            raise
        doubt = str(error).removeprefix(f"{table.name}, column {header}, ")

    def read(text: str) -> Any:
        """The column has two readings, so only what has one is taken."""
        with suppress(Rejected):
            return Reader.of(Table(table.name, [header], [Row(0, {header: text})]), column, header)(text)
        raise Rejected(doubt)

    return cache(read)
