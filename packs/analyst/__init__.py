"""A data analyst: two agents that find what is surprising in a table, their evaluation, and tools to chat about it."""

from .analysis import analyser
from .chat import breakdown, describe_table, notice, run_query, surprises

__all__ = ["analyser", "breakdown", "describe_table", "notice", "run_query", "surprises"]
