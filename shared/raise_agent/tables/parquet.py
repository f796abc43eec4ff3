"""Parquet, with each value as text."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from raise_agent.errors import Rejected
from raise_agent.tables.room import Room
from raise_agent.tables.values import Stored

MAGIC = b"PAR1"


def read_parquet(data: bytes, name: str, room: Room) -> tuple[list[str], list[tuple[str, ...]]]:
    """The columns and the rows."""
    import duckdb

    with TemporaryDirectory() as folder, closing(duckdb.connect(config={"autoinstall_known_extensions": False})) as db:
        (file := Path(folder, "table.parquet")).write_bytes(data)  # DuckDB would take a * in its own name for a pattern
        try:
            kinds = db.execute("SELECT * FROM read_parquet(?) LIMIT 0", [str(file)]).description
            [(count,)] = db.execute("SELECT count(*) FROM read_parquet(?)", [str(file)]).fetchall()
            room.hold(name, cells=count * len(kinds))
            cells = [str if str(each[1]) == "VARCHAR" else Stored for each in kinds]
            found = db.execute("SELECT coalesce(COLUMNS(*)::VARCHAR, '') AS '\\0' FROM read_parquet(?)", [str(file)])
            rows = [tuple(cell(text) for cell, text in zip(cells, row, strict=True)) for row in found.fetchall()]
            return [each[0] for each in kinds], rows
        except duckdb.Error as error:
            raise Rejected(f"{name} is damaged, or not Parquet: export it again") from error
