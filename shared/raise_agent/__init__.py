"""RAISE: what a pack's code is written with. docs/reference/python.md describes each name."""

from raise_agent.errors import RaiseError, ToolError
from raise_agent.packs.after_turn import Addition, Ended
from raise_agent.packs.analysis import Analyser, Survey, Thinker
from raise_agent.packs.environment import Environment, Episode, Move, Policy, Setup, Situation, World
from raise_agent.packs.importers import Import, Importer
from raise_agent.packs.manifest import Manifest
from raise_agent.packs.mechanism import Choice, Mechanism
from raise_agent.packs.pack import Pack
from raise_agent.packs.run import Run
from raise_agent.packs.tools import Card, Context, Found, Function, Result, Role, Simulation, Tool, tool
from raise_agent.rpc.wire import to_json
from raise_agent.tables import Table
from raise_agent.tables.fields import Column
from raise_agent.tables.records import Record
from raise_agent.text import sentences
from raise_agent.turn.episodes.files import read_episodes
from raise_agent.turn.steps import reason_to_call

__all__ = [
    "Addition",
    "Analyser",
    "Card",
    "Choice",
    "Column",
    "Context",
    "Ended",
    "Environment",
    "Episode",
    "Found",
    "Function",
    "Import",
    "Importer",
    "Manifest",
    "Mechanism",
    "Move",
    "Pack",
    "Policy",
    "RaiseError",
    "Record",
    "Result",
    "Role",
    "Run",
    "Setup",
    "Simulation",
    "Situation",
    "Survey",
    "Table",
    "Thinker",
    "Tool",
    "ToolError",
    "World",
    "read_episodes",
    "reason_to_call",
    "sentences",
    "to_json",
    "tool",
]  # fmt: skip
