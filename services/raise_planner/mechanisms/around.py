"""Calls a task's mechanisms, in their order."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Generic

from raise_agent.models import Request
from raise_agent.packs.mechanism import Choice, Mechanism, Task
from raise_agent.turn.grammar import Choices
from raise_agent.turn.menu import Menu
from raise_agent.turn.steps import OUTCOMES


@dataclass
class Around(Generic[Task]):
    task: Task
    mechanisms: Mapping[str, Mechanism[Task]]
    choice: Choice = field(default_factory=lambda: Choice([]), init=False)  # of the latest step
    notes: dict[str, list[str]] = field(default_factory=dict, init=False)  # the choice's, by who added them

    async def begin(self) -> None:
        for each in self.mechanisms.values():
            await each.begin(self.task)

    async def before(self, choices: Choices | Menu) -> None:
        offered = list(choices.actions) if isinstance(choices, Menu) else [call.tool for call in choices.calls]
        self.choice, self.notes = Choice(offered), {}
        for name, each in self.mechanisms.items():
            earlier = len(self.choice.notes)
            await each.before(self.task, self.choice)
            if added := self.choice.notes[earlier:]:
                self.notes[name] = added

    def narrowed(self, request: Request) -> Request:
        """A chat that has lost a tool may end in any way."""
        choices, barred = request.choices, self.choice.barred
        if not (barred and choices):
            return request
        if isinstance(choices, Menu):
            return replace(request, choices=replace(choices, actions=self.choice.actions))
        calls = [call for call in choices.calls if call.tool not in barred]
        functions = [each for each in request.functions if each["function"]["name"] not in barred]
        return replace(request, choices=replace(choices, calls=calls, endings=tuple(OUTCOMES)), functions=functions)

    async def after(self) -> None:
        for each in self.mechanisms.values():
            await each.after(self.task)

    async def end(self) -> None:
        for each in self.mechanisms.values():
            await each.end(self.task)
