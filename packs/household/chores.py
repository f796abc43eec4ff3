"""ALFWorld's six kinds of chore: for the teacher to read, and to make up more of them for training."""

from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import Self

from raise_agent import RaiseError

from .impression import MARKS, Impression, kind, words

APPLIANCES = {"heat": "microwave", "cool": "fridge", "clean": "sinkbasin"}
_WORDINGS = {
    "place": ("put a {} in {}.", "put some {} on {}."),
    "two": ("put two {} in {}.", "find two {} and put them in {}."),
    "look": ("look at {} under the {}.", "examine the {} with the {}."),
    **{verb: (f"put a {mark} {{}} in {{}}.", f"{verb} some {{}} and put it in {{}}.") for verb, mark in MARKS.items()},
}


@dataclass(frozen=True)
class Chore:
    task: str
    thing: str
    target: str  # a kind of place, or the lamp

    @classmethod
    def read(cls, goal: str) -> Self:
        said = words(goal)
        for task, wordings in _WORDINGS.items():
            for thing in said:
                if goal in (wording.format(thing, said[-1]) for wording in wordings):
                    return cls(task, thing, said[-1])
        raise RaiseError(f"{goal!r} is none of ALFWorld's six kinds of chore")

    def worded(self, chance: Random) -> str:
        return chance.choice(_WORDINGS[self.task]).format(self.thing, self.target)

    def is_ready(self, thing: str, now: Impression) -> bool:
        return kind(thing) == self.thing and (self.task not in MARKS or MARKS[self.task] in now.marks.get(thing, ()))

    def is_done(self, now: Impression, action: str) -> bool:
        """The judge of a made-up chore. ALFWorld judges its own."""
        if self.task == "look":
            return kind(now.hand) == self.thing and kind(action) == f"use {self.target}"
        placed = Counter(at for thing, at in now.put.items() if kind(at) == self.target and self.is_ready(thing, now))
        return max(placed.values(), default=0) >= (2 if self.task == "two" else 1)

    def others(self, facts: list[tuple[str, ...]]) -> list["Chore"]:
        """The chores of the same kind that a room allows, and that are not done already."""
        known = set(facts)
        lying = [(each[1], kind(each[2])) for each in facts if each[0] == "inreceptacle"]
        lying = [(thing, place) for thing, place in lying if ("pickupable", thing) in known]
        counts = Counter(
            kind(thing) for thing, _ in lying if self.task not in MARKS or (f"{self.task}able", thing) in known
        )
        things = sorted(thing for thing, count in counts.items() if count >= (2 if self.task == "two" else 1))
        if self.task == "look":
            return [Chore(self.task, thing, self.target) for thing in things]
        places = {kind(each[1]) for each in facts if each[0] == "receptacleatlocation"} - {APPLIANCES.get(self.task)}
        done = set() if self.task in MARKS else {(kind(thing), place) for thing, place in lying}
        return [
            Chore(self.task, thing, place)
            for thing in things
            for place in sorted(places)
            if ("cancontain", f"{place}type", f"{thing}type") in known and (thing, place) not in done
        ]
