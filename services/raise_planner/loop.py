"""The RAISE loop: render the prompt, get a response, run its calls, note the observations, repeat."""

from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from raise_agent.models import Request
from raise_agent.runtime.tasks import all_of
from raise_agent.turn import wants
from raise_agent.turn.grammar import Choices
from raise_agent.turn.menu import Menu
from raise_agent.turn.prompt import Message, Renderer
from raise_agent.turn.steps import DECLINE, FINISH, OUTCOMES, responses
from raise_agent.v1.turn_pb2 import Step, WorkingMemory
from raise_planner.mechanisms.around import Around

MOST_CALLS = 16  # of one response


class LimitReached(Exception):
    """The model did not come to an end. The argument is the trajectory's `fallback`."""


@dataclass(frozen=True)
class Limits:
    responses: int
    mistakes: int
    counts_refusals: bool = False  # a tool's "there is no such order" is a mistake too

    def check(self, steps: Sequence[Step]) -> None:
        so_far = responses(steps)
        if sum(any(map(self._is_mistake, response)) for response in so_far) >= self.mistakes:
            raise LimitReached("mistakes")
        if len(so_far) >= self.responses:
            raise LimitReached("step_limit")

    def _is_mistake(self, step: Step) -> bool:
        return bool(step.observation.error) and (self.counts_refusals or not (step.origin and step.observation.text))


class Responder(Protocol):
    async def respond(self, request: Request) -> list[Step]: ...


class Runner(Protocol):
    async def run(self, step: Step, earlier: Sequence[Step]) -> None:
        """Give the step its observation."""


@dataclass
class Loop:
    model: Responder
    renderer: Renderer
    choose: Callable[[Sequence[Step]], Choices | Menu]
    calls: Runner
    limits: Limits
    around: Around[Any] = field(default_factory=lambda: Around(None, {}))
    steps: list[Step] = field(default_factory=list)  # so far
    ends: Callable[[Sequence[Step]], bool] | None = None  # by default, at an ending or a proposal
    prompt: list[Message] = field(default_factory=list, init=False)  # of the latest response

    async def run(self, memory: WorkingMemory, journalled: Sequence[Step] = ()) -> AsyncIterator[list[Step]]:
        """The steps of each new response, with their observations.

        A model's mistake is an observation like any other, for it to correct.
        """
        steps, around = self.steps, self.around
        steps[:] = journalled
        while not (self.ends or is_over)(steps):
            self.limits.check(steps)
            await around.before(choices := self.choose(steps))
            self.prompt = self.renderer.render(memory, steps)
            response = await self.model.respond(around.narrowed(Request(self.prompt, choices, self.renderer.functions)))
            await self._act(response, steps)
            steps += response
            await around.after()
            yield response

    async def _act(self, response: Sequence[Step], earlier: Sequence[Step]) -> None:
        """Side by side, as a write is only proposed here."""
        calls = [x for x in response if x.action not in (*OUTCOMES, wants.NOTE, "") and not x.observation.error]
        for step in calls[MOST_CALLS:]:
            step.observation.error = f"only {MOST_CALLS} calls run at once: make this one again"
        await all_of([self.calls.run(step, earlier) for step in calls[:MOST_CALLS]])
        has_more_to_say = any(step.origin in ("proposal", "write") for step in (*earlier, *response))
        for step in response:
            if step.action == FINISH and not (step.text or has_more_to_say):
                step.observation.error = "the reply is empty"


def is_over(steps: Sequence[Step]) -> bool:
    """The last response ends the turn or proposes a write, and left nothing for the model to read."""
    last = next(reversed(responses(steps)), [])
    unread = any(step.observation.error or step.origin in ("tool", "scratchpad") for step in last)
    return not unread and any(step.action in OUTCOMES or step.origin == "proposal" for step in last)


def ending(steps: Sequence[Step]) -> Step | None:
    """Of a turn that is over. Passing it to a person outranks any other."""
    endings = [step for step in responses(steps)[-1] if step.action in OUTCOMES]
    return max(endings, key=lambda step: list(OUTCOMES).index(step.action), default=None)


def proposed(steps: Sequence[Step]) -> list[Step]:
    """The writes of the last response that called any, each once, unless the model has since declined."""
    for response in reversed(responses(steps)):
        if writes := [step for step in response if step.origin == "proposal"]:
            return list({(x.action, x.arguments_json): x for x in writes if not x.observation.error}.values())
        if any(step.action == DECLINE for step in response):
            break
    return []
