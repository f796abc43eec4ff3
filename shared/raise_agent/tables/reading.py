"""Finds the table in a file: its delimiter or sheet, its header and its rows."""

import gzip
import io
import logging
import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import islice, zip_longest
from pathlib import Path

from raise_agent.errors import Rejected
from raise_agent.tables import parquet
from raise_agent.tables.grids import WORKBOOKS, Grid, Line, text_grids, workbook_grids
from raise_agent.tables.marks import currency_mark, likely_mark
from raise_agent.tables.objects import read_objects
from raise_agent.tables.room import UNLIMITED, Room
from raise_agent.tables.values import Dates, Numbers, Stored
from raise_agent.text import decode, storable

log = logging.getLogger(__name__)
_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*[{\]])')
_FENCE = re.compile(r"(?:`{3,}|~{3,})\w*")  # of Markdown, around a table that was copied from a chat or a page
_FENCED = re.compile(rf"(\s*){_FENCE.pattern}[ \t]*(\n.*\n)[ \t]*{_FENCE.pattern}\s*", re.DOTALL)
MOST_UNPACKED = 256 * 2**20  # bytes
_SAMPLE = 60  # rows in which the header is looked for


@dataclass(frozen=True)
class Row:
    line: int
    cells: Mapping[str, str]  # by the column's header, as the file spells it
    error: str = ""  # why the cells cannot be trusted


@dataclass(frozen=True)
class Table:
    name: str
    columns: Sequence[str]
    rows: Sequence[Row]
    decimal: str = ""  # the mark that is usual in its format
    encoding: str | None = None  # that it was read in, if it is a text file
    stated_decimal: str = ""  # by whoever gave the file, for the columns that do not show theirs
    warning: str = ""  # of a part of the file that was not read

    @classmethod
    def of(cls, name: str, records: Sequence[Mapping[str, object]]) -> "Table":
        """From a query's rows."""
        cells = ({key: _cell(value) for key, value in each.items()} for each in records)
        return cls(name, list(records[0]) if records else [], [Row(*each) for each in enumerate(cells, 1)], ".")

    def column(self, *names: str) -> str | None:
        """The header of the first of these columns that the table has, whatever its case and spaces."""
        return next((each for name in names for each in self.columns if column_key(each) == column_key(name)), None)

    def numbers(self, column: str, decimal: str = "") -> Numbers:
        """The column's parser. Raises Rejected if its values can be read in two ways and `decimal` is not given."""
        return Numbers(decimal) if decimal else self.numbers_among(self._values(column), column)

    def numbers_among(
        self, values: Mapping[int, str], column: str, fits: Callable[[Decimal], bool] = lambda _: True
    ) -> Numbers:
        """Likewise, for the column's values without their unit, by line. `fits` says what it can hold."""
        if mark := Numbers.shown(values.values()):
            return Numbers(mark)
        if not (doubtful := {*Numbers.doubtful(values).values()}):
            return Numbers(self.stated_decimal or ".")
        if any(isinstance(cell, Stored) and "." in cell for cell in self._values(column).values()):
            return Numbers(".")
        others = [{*self._values(each).values()} for each in self.columns if each != column]
        usual = currency_mark({*self._values(column).values()}.union(*others)) or self.decimal
        mark = self.stated_decimal or likely_mark(doubtful, others, usual, fits)
        return Numbers.of(values, f"{self.name}, column {column}", usual=mark)

    def dates(self, column: str, *, day_first: bool | None = None) -> Dates:
        """The column's parser. Raises Rejected if its values can be read in two ways and `day_first` is not given."""
        return Dates.of(self._values(column).items(), self.name) if day_first is None else Dates(day_first)

    def _values(self, column: str) -> dict[int, str]:
        return {row.line: row.cells[column] for row in self.rows if not row.error}


def column_key(header: str) -> str:
    """`Sent At`, `sent_at` and `sentAt` are the same column."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", header).casefold())


def read_table(
    path: Path, expected: Collection[str] = (), *, encoding: str | None = None, decimal: str | None = None
) -> Table:
    """CSV, TSV, XLSX, JSON, JSON Lines or Parquet. `expected` headers tell a header from a title, and pick a sheet."""
    _refuse_if_document(path)
    try:
        data = path.read_bytes()
    except OSError as error:
        raise Rejected(f"cannot read {path}: {error.strerror}") from error
    return sent_table(data, str(path), expected, encoding=encoding, decimal=decimal)


def sent_table(
    data: bytes,
    name: str,
    expected: Collection[str],
    *,
    encoding: str | None,
    decimal: str | None,
    room: Room = UNLIMITED,
) -> Table:
    """As `read_table`, from a file's content."""
    if decimal not in (None, ".", ","):
        raise Rejected("--decimal is . or ,")
    _refuse_if_document(Path(name))
    return replace(parse_table(data, name, expected, encoding=encoding, room=room), stated_decimal=decimal or "")


def _refuse_if_document(path: Path) -> None:
    if path.suffix.lower() in (".md", ".pdf", ".docx"):
        raise Rejected(f"{path} is a document, and not a table: `raise documents import` takes it")


def parse_table(
    data: bytes, name: str, expected: Collection[str] = (), *, encoding: str | None = None, room: Room = UNLIMITED
) -> Table:
    table = _parsed(data, name, {column_key(each) for each in expected}, encoding, room)
    for column in table.columns:
        if storable(column) != column:
            raise Rejected(f"{name}: the header {column!r} has {_damage(column)}")
    return replace(table, rows=list(map(_checked, table.rows)))


def _checked(row: Row) -> Row:
    """Postgres and UTF-8 cannot hold every character, and none is replaced without a word."""
    for column, cell in row.cells.items():
        if storable(cell) != cell:
            cells = {name: storable(text) for name, text in row.cells.items()}
            return Row(row.line, cells, row.error or f"column {column} has {_damage(cell)}")
    return row


def _damage(text: str) -> str:
    return f"{'a NUL character' if chr(0) in text else 'half of a surrogate pair'}: take it out, or export it again"


def _cell(value: object) -> str:
    return value if isinstance(value, str) else "" if value is None else Stored(value)


def _unpacked(data: bytes, name: str, room: Room) -> bytes:
    try:
        data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(int(min(MOST_UNPACKED, room.unpacked)) + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise Rejected(f"{name} is a damaged gzip file: {error}") from error
    room.hold(name, unpacked=len(data))
    if len(data) > MOST_UNPACKED:
        raise Rejected(f"{name} unpacks to more than {MOST_UNPACKED // 2**20} MB: split it")
    return data


def _parsed(data: bytes, name: str, keys: Collection[str], encoding: str | None, room: Room) -> Table:
    if data.startswith(b"\x1f\x8b"):
        data = _unpacked(data, name, room)
    if data.startswith(parquet.MAGIC) and b"\0" in data:
        columns, values = parquet.read_parquet(data, name, room)
        return Table.of(name, [dict(zip(columns, each, strict=True)) for each in values])
    if data.startswith(WORKBOOKS):
        room.hold_workbook(name, data)
        return _of_grids(workbook_grids(data, name), name, keys, room)
    text, encoding = decode(data, name, encoding)
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1] + fenced[2]
    table = _of_objects(text, name, keys, room) if _JSON.match(text) else _of_grids(text_grids(text), name, keys, room)
    return replace(table, encoding=encoding)


def _of_objects(text: str, name: str, keys: Collection[str], room: Room) -> Table:
    objects = read_objects(text, name, lambda key: column_key(key) in keys)
    columns = list(dict.fromkeys(key for cells in objects.values() for key in cells))
    room.hold(name, cells=len(objects) * len(columns))
    return Table(name, columns, [Row(at, dict.fromkeys(columns, "") | cells) for at, cells in objects.items()], ".")


def _of_grids(grids: Sequence[Grid], name: str, keys: Collection[str], room: Room) -> Table:
    candidates = [found for grid in grids if (found := _Candidate.of(grid, keys))]
    if not candidates:
        raise Rejected(f"{name} is empty")
    best = max(candidates, key=lambda each: each.fit)
    header = _trimmed(best.header.cells)
    columns, warning = _named(header), ""
    others = (each for each in candidates if each is not best and each.grid.sheet)
    if alike := [x.grid.sheet for x in others if x.fit[0] > 1 or _trimmed(x.header.cells) == header]:
        message = "%s: only the sheet %s is read, though %s has such columns too: save each sheet as a file of its own"
        log.warning(warning := message % (name, best.grid.sheet, " and ".join(alike)))
    body = (line for line in best.grid.lines() if line.number > best.header.number and not _is_fence(line))
    # Files that were joined, or printed in pages, repeat their header.
    rows = []
    for line in (each for each in body if each.error or _trimmed(each.cells) not in ([], header)):
        rows.append(_row(line, columns))
        room.hold(name, cells=len(rows) * len(columns))
    return Table(name, columns, rows, best.grid.decimal, warning=warning)


@dataclass(frozen=True)
class _Candidate:
    grid: Grid
    header: Line
    fit: tuple[int, int, int]  # expected headers found, rows as wide as the header, its width

    @classmethod
    def of(cls, grid: Grid, expected: Collection[str]) -> "_Candidate | None":
        sample = list(islice((line for line in grid.lines() if any(line.cells)), _SAMPLE))
        if not sample:
            return None
        filled = {line.number: sum(map(bool, line.cells)) for line in sample}
        _, *named = first = sample[0].cells
        if (
            not first[0] and named[1:] and all(re.search(r"[^\W\d]", cell) for cell in named)
        ):  # as pandas saves its index
            filled[sample[0].number] += 1
        widths = Counter(width for width in filled.values() if width > 1)
        usual = max(widths, key=lambda width: (widths[width], width), default=1)

        def found(line: Line) -> int:
            return len({key for cell in line.cells if (key := column_key(cell)) and key in expected})

        header = max(sample, key=lambda line: (found(line), filled[line.number] >= usual))
        alike = sum(len(line.cells) == len(header.cells) > 1 for line in sample)
        return cls(grid, header, (found(header), alike, filled[header.number]))


def _named(header: Sequence[str]) -> list[str]:
    columns: list[str] = []
    for place, cell in enumerate(header, 1):
        columns.append(cell if cell and cell not in columns else f"{cell or 'column'} {place}")
    return columns


def _row(line: Line, columns: Sequence[str]) -> Row:
    cells, error = _trimmed(line.cells), line.error
    if len(cells) > len(columns):
        error = f"{len(cells)} cells under {len(columns)} headers: quote any cell that has the delimiter in it"
    return Row(line.number, dict(zip_longest(columns, cells[: len(columns)], fillvalue="")), error)


def _is_fence(line: Line) -> bool:
    return bool(line.cells and _FENCE.fullmatch(line.cells[0]) and not any(line.cells[1:]))


def _trimmed(cells: Sequence[str]) -> list[str]:
    return list(cells[: max((at for at, cell in enumerate(cells, 1) if cell), default=0)])
