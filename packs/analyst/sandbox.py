"""sandbox.py DATABASE: runs the SELECT on standard input, and prints its first rows, or why not, as JSON."""

import json
import math
import resource
import sys
from decimal import Decimal

import duckdb

MOST_ROWS, MOST_COLUMNS, LONGEST = 30, 20, 200
MEMORY = 512 * 2**20
_CONFINED: dict[str, str | bool | int | float | list[str]] = {
    "enable_external_access": False,
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "python_enable_replacements": False,
    "memory_limit": f"{MEMORY}B",
    "max_temp_directory_size": "0B",
    "threads": 1,
    "lock_configuration": True,
}


def run(database: str, query: str) -> object:
    connection = duckdb.connect(database, read_only=True, config=_CONFINED)
    if sys.platform == "linux":  # DuckDB's own limit leaves out single huge values
        resource.setrlimit(resource.RLIMIT_DATA, (2 * MEMORY, 2 * MEMORY))
    try:
        if [each.type for each in connection.extract_statements(query)] != [duckdb.StatementType.SELECT]:
            return "it must be one SELECT"
        found = connection.execute(query)
        names = [each[0][:LONGEST] for each in found.description][:MOST_COLUMNS]
        names = [f"{name} {at + 1}" if name in names[:at] else name for at, name in enumerate(names)]
        return [dict(zip(names, map(_plain, row), strict=False)) for row in found.fetchmany(MOST_ROWS)]
    except duckdb.Error as error:
        return " ".join(str(error).split())[: 2 * LONGEST]


def _plain(value: object) -> object:
    if isinstance(value, float | Decimal):
        return float(f"{value:.10g}") if math.isfinite(value) else None
    return value if value is None or isinstance(value, int) else str(value)[:LONGEST]


if __name__ == "__main__":
    print(json.dumps(run(sys.argv[1], sys.stdin.buffer.read().decode())))
