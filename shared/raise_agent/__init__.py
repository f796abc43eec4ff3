"""RAISE: what a pack's tools are written with."""

from raise_agent.errors import RaiseError, ToolError
from raise_agent.toolkit import Card, Context, Found, Result, tool

__all__ = ["Card", "Context", "Found", "RaiseError", "Result", "ToolError", "tool"]
