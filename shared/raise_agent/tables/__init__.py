"""Tables as people really save them. Every row knows its line, so that a mistake can be found."""

from raise_agent.tables.kinds import BLANKS, FLAGS, Measure
from raise_agent.tables.reading import Row, Table, column_key, parse_table, read_table
from raise_agent.tables.values import CURRENCY, Dates, Numbers
from raise_agent.tables.writing import as_csv

__all__ = [
    "BLANKS",
    "CURRENCY",
    "FLAGS",
    "Dates",
    "Measure",
    "Numbers",
    "Row",
    "Table",
    "as_csv",
    "column_key",
    "parse_table",
    "read_table",
]
