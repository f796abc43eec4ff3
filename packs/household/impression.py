"""The primal impression: what a player has before it. It is read from the game's words and its open commands alone."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from raise_agent import Episode, Situation

NAME = r"[a-z]+ \d+"
MARKS = {"heat": "hot", "cool": "cool", "clean": "clean"}
_CONTENTS = re.compile(rf"(?:On the|The) ({NAME})(?: is open\. In it)?, you see (.*)")
_UNDONE = {"hot": "cool", "cool": "hot"}


def kind(name: str) -> str:
    return name.rstrip("0123456789 ")


def names(text: str) -> list[str]:
    return re.findall(NAME, text)


def words(text: str) -> list[str]:
    return re.findall("[a-z]+", text)


def in_order(name: str) -> tuple[str, int]:
    return kind(name), int(name.rpartition(" ")[2])


@dataclass(frozen=True)
class Impression:
    game: str
    sight: dict[str, list[str]] = field(default_factory=dict)  # the open places within reach, and what is in each
    closed: list[str] = field(default_factory=list)  # the others within reach
    hand: str = ""
    marks: dict[str, list[str]] = field(default_factory=dict)  # what the player has made hot, cool or clean
    put: dict[str, str] = field(default_factory=dict)  # where it has put things

    @classmethod
    def of(cls, situation: Situation) -> Self:
        return cls(**situation.facts)

    def after(self, action: str, feedback: str, actions: Sequence[str]) -> Self:
        """Several places may share a spot. The game then describes one, and offers to take things from all."""
        verb, named = action.partition(" ")[0], names(action)
        hand, marks, put = self.hand, dict(self.marks), dict(self.put)
        if verb == "take":
            hand = named[0]
            put.pop(hand, None)
        elif verb == "put":
            hand, put[named[0]] = "", named[1]
        elif mark := MARKS.get(verb):
            marks[hand] = sorted({mark, *marks.get(hand, ())} - {_UNDONE.get(mark, "")})

        closed = [names(each)[0] for each in actions if each.startswith("open ")]
        sight = {} if verb == "go" else dict(self.sight)
        offers = [names(each) for each in actions if each.startswith("take ")]
        for place in {place for _, place in offers}:
            sight[place] = sorted({*sight.get(place, ()), *(thing for thing, at in offers if at == place)})
        if contents := _CONTENTS.search(feedback):
            sight[contents[1]] = sorted(names(contents[2]))
        if verb == "put":
            sight[named[1]] = sorted({named[0], *sight.get(named[1], ())})
        sight = {place: [x for x in sight[place] if x != hand] for place in sorted(sight) if place not in closed}
        return replace(self, sight=sight, closed=closed, hand=hand, marks=marks, put=put)

    @property
    def places(self) -> list[str]:
        return [*self.sight, *self.closed]

    @property
    def things(self) -> list[str]:
        return [thing for things in self.sight.values() for thing in things]

    @property
    def standing(self) -> str:
        """How far the player has got, wherever it stands."""
        return f"{self.marked(self.hand)} {sorted(self.put.items())}"

    def marked(self, thing: str) -> str:
        return " ".join([*self.marks.get(thing, ()), thing])

    def view(self) -> str:
        """The game's own sentences take three times the tokens."""
        shown = {place: ", ".join(dict.fromkeys(map(kind, things))) or "empty" for place, things in self.sight.items()}
        shown |= dict.fromkeys(self.closed, "closed")
        return "At " + "; ".join(f"{place}: {what}" for place, what in shown.items())


def impressions(episode: Episode) -> list[Impression]:
    return [Impression.of(each) for each in (episode.start, *(move.result for move in episode.moves))]


def attempts(episode: Episode) -> list[tuple[str, str]]:
    """Each action so far, after the standing from which it was taken."""
    return [(then.standing, move.action) for then, move in zip(impressions(episode), episode.moves, strict=False)]


def seen(episode: Episode) -> dict[str, list[str]]:
    """What was in each place when the player last saw into it."""
    return {place: things for each in impressions(episode) for place, things in each.sight.items()}
