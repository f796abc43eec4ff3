"""A chat's turn, as its mechanisms see it."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from raise_agent.packs.manifest import Manifest
from raise_agent.turn.calls import Calls
from raise_agent.turn.grammar import Call
from raise_agent.v1.tools_pb2 import ToolSpec
from raise_agent.v1.turn_pb2 import Scratchpad, Step, Suggestion, WorkingMemory


@dataclass(frozen=True)
class Means:
    """To look things up for a small model."""

    tools: Sequence[ToolSpec]
    drafts: Callable[[str], list[Call]]  # the calls of a tool that the conversation's values make
    calls: Calls


@dataclass
class Ending:
    left: Scratchpad  # for the next turn
    helped: bool
    is_open: bool  # the reply asks something, or hands off
    offers_person: bool = False


async def _no_steps() -> list[Step]:
    return []


@dataclass
class Chat:
    """A turn that needs no model has only an `end`."""

    manifest: Manifest
    memory: WorkingMemory
    advice: Sequence[Suggestion] = ()  # the mentors'
    means: Means | None = None
    steps: list[Step] = field(default_factory=list)  # the loop's own list
    ending: Ending = field(init=False)
    # A mechanism may replace these as it begins.
    first_steps: Callable[[], Awaitable[list[Step]]] = _no_steps  # before the first model call
    is_answered_by: Callable[[Step], bool] = lambda _: True
