"""Results as CSV. The model lays the table out, and the tools' own code fills in each figure."""

from collections import Counter
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from raise_agent import Card, Context, Result, ToolError, tool
from raise_agent.figures import figures
from raise_agent.tables import as_csv

from . import dssp, structures, vibrations
from .tools import SECONDS, Modes, Name

MOST_BYTES = 24_000  # a result may have 32 KiB


class Column(BaseModel):
    model_config = ConfigDict(extra="forbid")

    header: str = Field(min_length=1, max_length=60)
    shows: Literal["name", "title", "length", "sequence", "secondary_structure", "natural_frequencies", "note"]
    modes: Modes = 10
    atoms: vibrations.Atoms = "all"
    of: int = Field(default=1, ge=1, description="Which of the row's structures, if it has several")


class Row(BaseModel):
    model_config = ConfigDict(extra="forbid")

    structures: list[Name] = Field(min_length=1, max_length=4, description="One, or such as a design and its fold")
    note: str = Field(default="", max_length=200, description="Your own words for a note column, with no figures")


@tool(tables=False, runs_only=True, seconds=SECONDS)
async def save_csv(
    context: Context,
    name: Annotated[str, Field(pattern=r"^\w[\w .-]{0,49}$")],
    columns: Annotated[list[Column], Field(min_length=1, max_length=20)],
    rows: Annotated[list[Row], Field(min_length=1, max_length=100)],
) -> Result:
    """Save a table as a CSV file. You give the layout, and it fills in the values as the other tools give them.
    Secondary structure becomes a column for each kind, and natural frequencies one for each mode."""
    headers = [header for column in columns for header in _headers(column)]
    if twice := [header for header, count in Counter(headers).items() if count > 1]:
        raise ToolError(f"Two columns have the header {twice[0]}.")
    for row in rows:
        if any(figures(row.note)):
            raise ToolError("A note may hold no figure. Use a column that shows it, or give it in the report.")
        if row.note and all(column.shows != "note" for column in columns):
            raise ToolError("A row has a note, and no column shows it.")
        if (needed := max(column.of for column in columns)) > len(row.structures):
            raise ToolError(f"A column is of structure {needed}, which the row of {row.structures[0]} lacks.")
    cells = [dict(zip(headers, await _row(context, row, columns), strict=True)) for row in rows]
    text, name = as_csv(headers, cells), name.removesuffix(".csv") + ".csv"
    facts = {"file": name, "rows": len(rows), "first_row": dict(list(cells[0].items())[:40])}
    if len((text + str(facts)).encode()) > MOST_BYTES:
        raise ToolError(f"The table is larger than {MOST_BYTES // 1000} kB. Split it into several files.")
    return Result(facts, f"Saved {name}.", cards=[Card("file", name, {"text": text})])


def _headers(column: Column) -> list[str]:
    match column.shows:
        case "secondary_structure":
            return [f"{column.header} {kind} (%)" for kind in dssp.KINDS]
        case "natural_frequencies":
            what = "eigenvalue" if column.atoms == "all" else f"eigenvalue, {column.atoms}"
            return [f"{column.header} {mode} ({what})" for mode in range(1, column.modes + 1)]
    return [column.header]


async def _row(context: Context, row: Row, columns: list[Column]) -> list[str]:
    found = [await structures.load(context, name) for name in row.structures]
    values: list[object] = []
    for column in columns:
        name, structure = row.structures[column.of - 1], found[column.of - 1]
        try:
            if column.shows == "secondary_structure":
                values += dssp.percentages(await dssp.assign(structure.residues)).values()
            elif column.shows == "natural_frequencies":
                values += await vibrations.lowest(vibrations.points(structure, column.atoms), column.modes)
            else:
                plain = {"name": name, "title": structure.title, "length": structure.length, "note": row.note}
                values.append((plain | {"sequence": "/".join(structure.sequences.values())})[column.shows])
        except ToolError as error:
            raise ToolError(f"{name}: {error}") from error
    return list(map(str, values))
