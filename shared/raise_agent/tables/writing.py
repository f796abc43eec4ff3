"""Tables that are safe to open in a spreadsheet, and that read back as they were."""

import csv
import io
import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from raise_agent.errors import Rejected

_FORMULA = r"'*[=+\-@\t\r＝＋－＠]"


def write_table(path: Path, columns: Sequence[str], rows: Sequence[Mapping[str, str]]) -> None:
    """In the format that the file's name asks for."""
    match path.suffix.lower():
        case ".json":
            path.write_text(json.dumps(rows, ensure_ascii=False, indent=2) + "\n", encoding="utf-8")
        case ".jsonl":
            path.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), encoding="utf-8")
        case ".csv" | ".tsv" as suffix:
            path.write_text(as_csv(columns, rows, "," if suffix == ".csv" else "\t"), encoding="utf-8", newline="")
        case ".xlsx":
            _write_workbook(path, [columns, *([row[column] for column in columns] for row in rows)])
        case _:
            raise Rejected(f"{path}: name a .csv, .tsv, .xlsx, .json or .jsonl file")


def as_csv(columns: Sequence[str], rows: Sequence[Mapping[str, str]], delimiter: str = ",") -> str:
    text = io.StringIO()
    # Quoted throughout, or a spreadsheet that splits on semicolons would find a formula inside a cell.
    writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_ALL)
    writer.writerow(map(_guarded, columns))
    writer.writerows([_guarded(row[column]) for column in columns] for row in rows)
    return "\ufeff" + text.getvalue()  # Excel needs the mark to see UTF-8


def unguarded(cell: str) -> str:
    return cell[1:] if re.match(f"'{_FORMULA}", cell) else cell


def _guarded(cell: str) -> str:
    return f"'{cell}" if re.match(_FORMULA, cell) else cell


def _write_workbook(path: Path, rows: Sequence[Sequence[str]]) -> None:
    from openpyxl import Workbook  # slow to import
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

    workbook = Workbook()
    [sheet] = workbook.worksheets
    for number, row in enumerate(rows, 1):
        for place, text in enumerate(row, 1):
            sheet.cell(number, place, ILLEGAL_CHARACTERS_RE.sub("\ufffd", text)).data_type = "s"  # never a formula
    workbook.save(path)
