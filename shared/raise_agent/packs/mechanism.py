"""The one interface through which a mechanism takes part in the loop."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

Task = TypeVar("Task")  # an episode, a run, or a chat's turn


@dataclass
class Choice:
    """What the coming step may be, and what the model is told of it."""

    offered: list[str]
    barred: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def actions(self) -> list[str]:
        """Those that are still open. If all are barred, none is."""
        return [each for each in self.offered if each not in self.barred] or list(self.offered)

    def note(self, text: str) -> None:
        self.notes.append(text)

    def bar(self, *actions: str) -> None:
        self.barred += actions


class Mechanism(Generic[Task]):
    """Override any of these."""

    async def begin(self, task: Task, /) -> None:
        """Before the first step."""

    async def before(self, task: Task, choice: Choice, /) -> None:
        """Add a note for the coming step, or narrow its choices."""

    async def after(self, task: Task, /) -> None:
        """See what came of the step."""

    async def end(self, task: Task, /) -> None:
        """After the last step."""
