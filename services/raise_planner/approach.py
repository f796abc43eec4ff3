"""How a turn works with its model. A large one leads, and a small one is led."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from raise_agent.grounding import Verdict
from raise_agent.models import Model
from raise_agent.turn.calls import Calls
from raise_agent.v1.messages_pb2 import Reply
from raise_agent.v1.tools_pb2 import ToolSpec
from raise_agent.v1.turn_pb2 import Example, Scratchpad, Step, WorkingMemory
from raise_planner.loop import Loop
from raise_planner.mechanisms.around import Around
from raise_planner.mechanisms.chat import Chat


@dataclass(frozen=True)
class Start:
    loop: Loop
    look_up: Callable[[], Awaitable[Sequence[Step]]]  # the steps before the first model call
    ready: Reply | None = None  # sent without asking the model
    last_resort: Reply | None = None  # sent if the model has no answer
    retells: Callable[[str, Verdict], Example | None] = lambda *_: None  # which is then sent in the reply's place


class Approach(Protocol):
    @property
    def translator(self) -> Model | None: ...

    @property
    def verifier(self) -> Model | None:
        """It checks what replies mean, and judges whether a customer has agreed."""

    def repairs(self, steps: Sequence[Step]) -> bool:
        """Whether a reply that the critic stops after these steps goes back to the model."""

    async def start(self, around: Around[Chat], calls: Calls) -> Start:
        """Update the working memory for its query, begin the mechanisms, and return what will answer it."""

    async def review(
        self, reply: str, memory: WorkingMemory, steps: Sequence[Step], tools: Sequence[ToolSpec]
    ) -> Verdict: ...

    def settle(self, pad: Scratchpad, memory: WorkingMemory, steps: Sequence[Step], tools: Sequence[ToolSpec]) -> None:
        """Finish the scratchpad that the turn leaves."""
