"""What a pack's environment is written with, and the episodes that are played in it."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, Protocol

from pydantic import BaseModel, ConfigDict, Field

from raise_agent.errors import Rejected, quoted
from raise_agent.packs.mechanism import Choice, Mechanism

FORMAT = 1  # of a saved episode
SEEDS = 20
TRAIN = "train"  # the only split that is ever trained on


@dataclass(frozen=True)
class Situation:
    observation: str  # it stays in the prompt while its step is in the window
    actions: Sequence[str]  # the open ones. One that ends in {text} takes any words there
    state: str = ""  # shown for this step alone
    reward: float = 0
    done: bool = False
    success: bool | None = None
    goal: str = ""  # of an episode's first
    group: str = ""  # likewise. Scores are broken down by it
    facts: Mapping[str, Any] = field(default_factory=dict)  # JSON that is saved, and never shown


class World:
    """It plays one episode after another. The same seed, split and actions must give the same episode."""

    async def reset(self, seed: int, split: str) -> Situation:
        raise NotImplementedError

    async def step(self, action: str) -> Situation:
        raise NotImplementedError

    async def close(self) -> None:
        """After the last episode."""


@dataclass(frozen=True)
class Move:
    action: str
    result: Situation
    thought: str = ""
    notes: Mapping[str, Sequence[str]] = field(default_factory=dict)  # that were shown before it, by mechanism
    barred: Sequence[str] = ()
    label: str = ""  # what a teacher would have answered
    error: str = ""  # why the idle action was played in the place of the answer


class Episode(BaseModel):
    model_config = ConfigDict(arbitrary_types_allowed=True, defer_build=True)

    format: int = FORMAT
    pack: str = ""  # as RAISE_PACK would have it
    policy: str = ""  # model, idle, random, or one of the pack's
    seed: int
    split: str
    start: Situation
    moves: list[Move] = []
    measures: dict[str, float] = {}  # the pack's own figures
    lessons: list[tuple[str, str]] = []  # questions and answers to train on, beside the steps
    seconds: float = 0
    tokens: int = 0
    world: World = Field(default_factory=World, exclude=True)  # only while it is played
    random: Random = Field(default_factory=Random, exclude=True)

    @property
    def goal(self) -> str:
        return self.start.goal

    @property
    def group(self) -> str:
        return self.start.group

    @property
    def now(self) -> Situation:
        return self.moves[-1].result if self.moves else self.start

    @property
    def reward(self) -> float:
        return sum(move.result.reward for move in self.moves)

    @property
    def success(self) -> bool | None:
        return self.now.success


class _Ask(Protocol):
    async def __call__(self, question: str, options: Sequence[str] = ()) -> str: ...


@dataclass(frozen=True)
class Setup:
    """What a world or a mechanism is made with."""

    options: Mapping[str, str]
    folder: Path  # the pack's
    cache: Path
    ask: _Ask  # the model. With options, its answer is one of them or empty
    embed: Callable[[Sequence[str]], Awaitable[Any]]  # an array with a unit vector for each text
    mechanisms: Sequence[str] = ()  # those that are on


Policy = Callable[[Episode, Choice], Awaitable[str]]


@dataclass(frozen=True, kw_only=True)
class Environment:
    world: Callable[[Setup], World]
    instructions: str  # all that a tuned model is told
    manual: str = ""  # what any other is told besides
    idle: str
    max_steps: int
    window: int = 8  # earlier steps in a prompt, at most
    splits: Mapping[str, int | None] = field(default_factory=lambda: {"test": None, TRAIN: None})  # and their seeds
    options: Mapping[str, str] = field(default_factory=dict)
    policies: Mapping[str, Policy] = field(default_factory=dict)
    learned: Collection[str] = ()  # policies that are reported so. The others are reported as scripted
    mechanisms: Mapping[str, Callable[[Setup], Mechanism[Episode]]] = field(default_factory=dict)
    off: Collection[str] = ()  # mechanisms, by default
    lists_actions: bool = False  # for a tuned model too
    thoughts: bool = False

    def seeds(self, split: str | None, first: int, count: int | None) -> tuple[str, range]:
        """By default the first split, and up to twenty of its seeds."""
        split = split or next(iter(self.splits))
        if split not in self.splits:
            raise Rejected(f"there is no split {quoted(split)}; choose among {', '.join(self.splits)}")
        size = self.splits[split]
        seeds = range(first, first + (count or max(1, min(SEEDS, size - first if size else SEEDS))))
        if size and seeds[-1] >= size:
            raise Rejected(f"the split {split} has the seeds 0 to {size - 1}, and no seed {seeds[-1]}")
        return split, seeds
