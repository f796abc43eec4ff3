"""RAISE: what a pack's tools and importers are written with."""

from raise_agent.analysis import Analyser, Survey, Thinker
from raise_agent.errors import RaiseError, ToolError
from raise_agent.importing import Import, Importer
from raise_agent.tables import Table
from raise_agent.tables.records import Column, Record
from raise_agent.toolkit import Card, Context, Found, Result, Role, Simulation, tool

__all__ = [
    "Analyser", "Card", "Column", "Context", "Found", "Import", "Importer", "RaiseError", "Record", "Result", "Role",
    "Simulation", "Survey", "Table", "Thinker", "ToolError", "tool",
]  # fmt: skip
