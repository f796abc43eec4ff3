"""For a request with several needs: a planner drafts the look-ups, a critic reviews them, and an assistant runs them.

The manager picks who speaks next, by rule. When the team is done, the loop goes on from its steps.
"""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from raise_agent import scratchpad, wire
from raise_agent import steps as step_text
from raise_agent.figures import figures
from raise_agent.models import Model
from raise_agent.prompt import Renderer, inert
from raise_agent.toolbox import Toolbox
from raise_agent.v1.turn_pb2 import Step
from raise_planner.choices import Query

Speaker = Callable[[], Awaitable[None]]
DRAFTS = 2
_SEVERAL = re.compile(r"\b(?:and|or|also|plus|both|compare|versus|vs)\b|\?.+\?|[和或还比]", re.IGNORECASE)
_ASK = "Before you act, list every look-up that the query needs, each as one `Action:` line. Write nothing else."


@dataclass
class Team:
    query: Query
    toolbox: Toolbox
    renderer: Renderer
    model: Model | None  # None if it is too small to draft, so that the sure suggestions are the draft
    most: int
    _draft: list[Step] = field(default_factory=list, init=False)  # not yet reviewed
    _approved: list[Step] = field(default_factory=list, init=False)  # not yet run
    _results: list[Step] = field(default_factory=list, init=False)  # not yet reviewed
    _done: list[Step] = field(default_factory=list, init=False)
    _objections: list[str] = field(default_factory=list, init=False)
    _drafts: int = field(default=0, init=False)
    _retried: bool = field(default=False, init=False)

    async def work(self) -> list[Step]:
        """The steps, with their observations. None if the request is a simple one."""
        while speaker := self._manager():
            await speaker()
        return self._done

    def is_answered_by(self, last: Step) -> bool:
        """The critic's last review: a small model's reply often leaves one of the results out."""
        results = [
            {x.value for x in figures(step.observation.text)} for step in self._done if not step.observation.error
        ]
        own = [each.difference(*results[:at], *results[at + 1 :]) for at, each in enumerate(results)]
        said = list(figures(last.text))
        if self.model or last.action == step_text.HANDOFF:
            return True
        return all(any(figure.states(value) for figure in said for value in each) for each in own if each)

    def _manager(self) -> Speaker | None:
        if self._draft or self._results:
            return self._critic
        if not self._drafts or (self._objections and self.model and self._drafts < DRAFTS):
            return self._planner
        return self._assistant if len(self._approved) > (not self._retried) else None

    async def _planner(self) -> None:
        self._drafts += 1
        memory = self.query.memory
        if not self.model:
            self._draft = self._suggested()
        elif _SEVERAL.search(" ".join(each.text for each in memory.query)):
            ask = " ".join([_ASK, *(f"The critic objects: {inert(each)}." for each in self._objections)])
            *prompt, last = self.renderer.render(memory, ())
            plan = await self.model.text([*prompt, last | {"content": f"{last['content']}\n\n{ask}"}])
            self._draft = [step_text.parse(line) for line in plan.splitlines() if step_text.has_action(line)]
        self._objections = []

    async def _critic(self) -> None:
        for step in self._draft:
            if objection := self._objection(step):
                self._objections.append(objection)
            elif len(self._approved) < self.most and not any(_same(step, each) for each in self._approved):
                self._approved.append(step)
        # A tool that gives no reason may only have stumbled.
        broken = [
            step for step in self._results if step.origin and step.observation.error and not step.observation.text
        ]
        if broken and not self._retried:
            self._approved, self._retried = broken, True
        self._draft, self._results = [], []

    async def _assistant(self) -> None:
        self._results, self._approved = self._approved, []
        await asyncio.gather(*(self.toolbox.run(step, ()) for step in self._results))
        self._done = self._done or self._results

    def _suggested(self) -> list[Step]:
        steps = []
        for need in (each for each in self.query.memory.suggestions if each.confidence >= step_text.SURE):
            general = self.renderer.manifest.general_topics.get(need.action)
            thought = step_text.reason_to_call(need.action, need.topic or general if general else "")
            for call in self.query.calls(need.action):
                steps.append(Step(thought=thought, action=call.tool, arguments_json=wire.to_json(call.fixed)))
        return steps

    def _objection(self, step: Step) -> str:
        spec = next((each for each in self.query.specs if each.name == step.action), None)
        if not spec or spec.writes:
            return step.observation.error or f"{step.action} is no look-up"
        arguments, pad = json.loads(step.arguments_json), self.query.memory.scratchpad
        if lacking := [name for name in json.loads(spec.parameters_json).get("required", ()) if name not in arguments]:
            return f"{step.action} lacks {lacking[0]}"
        for name in arguments.keys() & self.query.slots.keys():
            known = [*scratchpad.values(pad, name), *(each.id for each in pad.offered)]
            said = " ".join(each.text for each in self.query.memory.query).casefold()
            if arguments[name] not in known and str(arguments[name]).casefold() not in said:
                return f"nobody gave the {name} {arguments[name]}"
        return ""


def _same(one: Step, other: Step) -> bool:
    return one.action == other.action and json.loads(one.arguments_json) == json.loads(other.arguments_json)
