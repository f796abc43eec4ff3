"""How SecurityBot hears its mentors: through the cursor, the aggregator and the caller."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import cast

from raise_agent import Choice, Episode, Mechanism, Setup

from .network import MENTORS, Network, chosen
from .reflection import futile

# The paper's values.
_THRESHOLD = 0.6
_EXPECTED_GAIN = 0.3
_RATE = 0.3
_GROWTH = 0.0135
_WHEN_CALLED = 3


def is_independent(rewards: Sequence[float]) -> bool:
    """The cursor. Independence grows with time, with gains that were made alone, and with advice that brought none.

    That is the paper's text. Its equation 4 has the opposite sign, with which a steady reward drives the value
    down without bound. With a steady reward, neither way brings a gain, so the two take turns.
    """
    independence = _maturity(0)
    for step in range(1, len(rewards) + 1):
        gain = rewards[step - 1] - (rewards[step - 2] if step > 1 else 0)
        lesson = min(_RATE * independence, gain - _EXPECTED_GAIN) * (1 if independence >= _THRESHOLD else -1)
        independence = min(1, max(0, independence + _maturity(step) - _maturity(step - 1) + lesson))
    return independence >= _THRESHOLD


def _maturity(step: int) -> float:
    return 1 / (1 + math.exp(-_GROWTH * step))


def aggregate(confidences: Iterable[Mapping[str, float]], actions: Iterable[str]) -> list[str]:
    """The aggregator: the actions in the order of the highest confidence that any mentor has in each."""
    mentors = list(confidences)
    return sorted(actions, key=lambda action: -max(mentor[action] for mentor in mentors))


@dataclass(frozen=True)
class Advice:
    best: str
    shown: Sequence[str]
    was_called: bool


class Mentoring(Mechanism[Episode]):
    def __init__(self, setup: Setup) -> None:
        single = chosen(setup, "mentor", MENTORS)
        self._names = MENTORS if "aggregator" in setup.mechanisms else (single,)
        self._has_cursor = "cursor" in setup.mechanisms
        self._has_caller = "caller" in setup.mechanisms
        self._advice: list[Advice] = []

    async def begin(self, episode: Episode) -> None:
        self._advice = []

    async def before(self, episode: Episode, choice: Choice) -> None:
        ranked = aggregate([await _confidences(name, episode) for name in self._names], choice.actions)
        calls = self._has_caller and bool(futile(episode.moves))
        alone = self._has_cursor and is_independent([move.result.reward for move in episode.moves])
        shown = ranked[:_WHEN_CALLED] if calls else [] if alone else ranked[:1]
        if shown:
            choice.note(f"mentor: {', '.join(shown)}")
        self._advice.append(Advice(ranked[0], shown, calls))

    async def end(self, episode: Episode) -> None:
        """The paper's four rates, and one more: to take advice means little if one would do the same without it."""
        steps = [(advice, move.action) for advice, move in zip(self._advice, episode.moves, strict=True)]
        rates = {
            "advised": [bool(advice.shown) for advice, _ in steps],
            "advice called for": [advice.was_called for advice, _ in steps if advice.shown],
            "advice taken": [action in advice.shown for advice, action in steps if advice.shown],
            "advice taken when called for": [action in advice.shown for advice, action in steps if advice.was_called],
            "agreed unadvised": [action == advice.best for advice, action in steps if not advice.shown],
        }
        episode.measures |= {name: fmean(cases) for name, cases in rates.items() if cases}


async def mentor_alone(name: str, episode: Episode, choice: Choice) -> str:
    return aggregate([await _confidences(name, episode)], choice.actions)[0]


async def _confidences(name: str, episode: Episode) -> Mapping[str, float]:
    mentor = await cast(Network, episode.world).mentor(name)
    return mentor.confidences(episode.now.facts)
