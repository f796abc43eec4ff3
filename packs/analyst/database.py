"""A frame in DuckDB, as the table `data`. A query that a model wrote runs in a process of its own."""

import asyncio
import csv
import json
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import duckdb

from raise_agent import ToolError

from .frame import ROW, Frame

Row = dict[str, Any]
SECONDS = 10
_PLAIN_CSV = """AUTO_DETECT false, HEADER false, QUOTE '"', ESCAPE '"'"""


@dataclass(frozen=True)
class Data:
    file: Path

    @classmethod
    @contextmanager
    def of(cls, frame: Frame) -> Iterator["Data"]:
        numbers = {name: each.tolist() for name, each in (frame.measures | frame.flags).items()}
        columns = {ROW: frame.lines.tolist(), **frame.times, **frame.texts}
        columns |= {
            name: [x if x == x else "" for x in values] for name, values in numbers.items()
        }  # NaN is not itself
        types = {ROW: "BIGINT"} | dict.fromkeys(frame.times, "DATE") | dict.fromkeys(frame.texts, "VARCHAR")
        types |= dict.fromkeys(numbers, "DOUBLE")
        with TemporaryDirectory(prefix="raise-analyst-") as folder:
            with (staged := Path(folder, "rows.csv")).open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows(zip(*columns.values(), strict=True))
            with closing(duckdb.connect(path := Path(folder, "table.duckdb"))) as connection:
                connection.execute(f"CREATE TABLE data ({', '.join(f'{name(x)} {kind}' for x, kind in types.items())})")
                connection.execute(f"COPY data FROM {literal(str(staged))} ({_PLAIN_CSV})")
            yield cls(path)

    def rows(self, query: str) -> list[Row]:
        """For our own SQL."""
        with closing(duckdb.connect(self.file, read_only=True)) as connection:
            found = connection.execute(query)
            return [dict(zip((each[0] for each in found.description), row, strict=True)) for row in found.fetchall()]

    @property
    def schema(self) -> str:
        return ", ".join(f"{name(row['column_name'])} {row['column_type']}" for row in self.rows("DESCRIBE data"))

    async def ask(self, query: str) -> list[Row]:
        """For anyone else's SQL. Raises ToolError with the reason if it is refused, fails or passes a limit."""
        pipes: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE)
        program = Path(__file__).with_name("sandbox.py")
        process = await asyncio.create_subprocess_exec(sys.executable, "-P", program, self.file, env={}, **pipes)
        try:
            output, _ = await asyncio.wait_for(process.communicate(query.encode(errors="replace")), SECONDS)
        except TimeoutError:
            raise ToolError(f"The query took more than {SECONDS} seconds.") from None
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()
        answer = json.loads(output) if process.returncode == 0 else "it needs too much memory"
        if isinstance(answer, str):
            raise ToolError(f"The query failed: {answer}")
        return list(answer)


def name(column: str) -> str:
    return '"' + column.replace('"', '""') + '"'


def literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
