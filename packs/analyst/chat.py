"""The analyst's tools, on the table that `raise insights --keep` gave it last."""

import json
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

from pydantic import Field

from raise_agent import Card, Context, Found, Result, ToolError, tool

from . import views
from .database import Data, Row, name
from .findings import number
from .frame import Frame

SHOWN, GROUPS = 3, 12
NOW = timedelta()  # another table may have been kept since


async def keep(context: Context, frame: Frame, data: Data, found: Sequence[Any]) -> None:
    await context.rows("DELETE FROM kept")
    await context.rows(
        "INSERT INTO kept VALUES (%(name)s, %(rows)s, %(measures)s, %(groupings)s, %(findings)s, %(file)s)",
        name=Path(frame.name).name,
        rows=len(frame.lines),
        measures=[*frame.measures, *frame.flags],
        groupings=json.dumps({each.column: each.sql for each in views.groupings(frame)}),
        findings=json.dumps(found),
        file=data.file.read_bytes(),
    )


async def notice(context: Context, text: str) -> list[Found]:
    """The columns that a question names."""
    found = []
    for row in await context.rows("SELECT measures, groupings FROM kept"):
        for slot, columns in (("measure", row["measures"]), ("by", row["groupings"])):
            for column in columns:
                spelt = r"[\s_]*".join(map(re.escape, re.split(r"[\s_]+", column)))
                if match := re.search(rf"(?<![A-Za-z0-9]){spelt}s?(?![A-Za-z0-9])", text, re.IGNORECASE):
                    found.append(Found(slot, column, match.span()))
    return found


@tool(fresh=NOW)
async def describe_table(context: Context) -> Result:
    """The table's name, size and columns."""
    facts = await _kept(context, "name, rows, measures, groupings")
    facts["groupings"] = list(facts["groupings"])
    text = f"{facts['name']} has {facts['rows']:,} rows. I can measure {', '.join(facts['measures'])}"
    return Result(facts, f"{text}, by {', '.join(facts['groupings']) or 'nothing'}.")


@tool(fresh=NOW)
async def surprises(context: Context) -> Result:
    """The most surprising findings in the table."""
    found = (await _kept(context, "findings"))["findings"][:SHOWN]
    cards = [Card("finding", each["text"], {"query": each["query"], "rows": each["rows"][:GROUPS]}) for each in found]
    texts = [each["text"] for each in found]
    return Result({"findings": texts}, "\n".join(texts) or "Nothing in the table stands out from chance.", cards=cards)


@tool(examples=[{"measure": "sales", "by": "region"}], remembers=["measure", "by"], fresh=NOW)
async def breakdown(context: Context, measure: str, by: str) -> Result:
    """The average and the total of one column, for the largest groups of another."""
    kept = await _kept(context, "measures, groupings")
    for column, known in ((measure, kept["measures"]), (by, kept["groupings"])):
        if column not in known:
            raise ToolError(f"I can't use {column[:80]} for that. I can use {', '.join(known)}.")
    async with _data(context) as data:
        rows = await data.ask(
            f"SELECT {kept['groupings'][by]} AS label, avg({name(measure)}) AS average, sum({name(measure)}) AS total "
            f"FROM data WHERE {name(measure)} IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT {GROUPS}"
        )
    lines = "; ".join(f"{row['label']} {number(row['average'])}" for row in rows)
    return Result({"measure": measure, "by": by, "groups": rows}, f"The average {measure} by {by}: {lines}.")


@tool(examples=[{"sql": "SELECT count(*) FROM data"}], fresh=NOW, seconds=20)
async def run_query(context: Context, sql: Annotated[str, Field(max_length=4000)]) -> Result:
    """The first rows of one DuckDB SELECT on the table `data`."""
    async with _data(context) as data:
        rows = await data.ask(sql)
    text = "; ".join(", ".join(f"{column} {value}" for column, value in row.items()) for row in rows)
    return Result({"rows": rows}, text or "The query has no rows.")


async def _kept(context: Context, columns: str) -> Row:
    for row in await context.rows(f"SELECT {columns} FROM kept"):
        return row
    raise ToolError("I have no table yet. Give me one with: raise insights FILE --keep")


@asynccontextmanager
async def _data(context: Context) -> AsyncIterator[Data]:
    with TemporaryDirectory(prefix="raise-analyst-") as folder:
        (file := Path(folder, "table.duckdb")).write_bytes((await _kept(context, "file"))["file"])
        yield Data(file)
