"""A run, as a pack's mechanisms see it."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass
class Run:
    goal: str
    instructions: str  # the pack's, for runs
    tools: Sequence[Mapping[str, Any]]  # the name, purpose and parameters of each
    mechanisms: Sequence[str]  # those that are on
    # With a role's name, its instructions and a text. The answer is journalled, and not asked for again after a crash.
    ask: Callable[[str, str, str], Awaitable[str]]
    # The passages and steps that the model can see, as JSON values.
    seen: Callable[[], Sequence[Mapping[str, Any]]]
    report: str = ""  # for `end`
    objection: str = ""  # set in `end`, it sends the report back
