"""Involuntary memory: the last few fields wake the likest stretch of a won game, and what was done next in it."""

import re

import numpy as np

from raise_agent import Choice, Episode, Mechanism, Setup

from .fields import Fields, stream
from .impression import Impression
from .memory import remembered

RECALLED = "Once: "
_WEIGHTS = (1, 0.2, 0.1)  # of the present field, and of those before it


def unnumbered(action: str) -> str:
    return re.sub(r" \d+", "", action)


class Recall(Mechanism[Episode]):
    """The paper's edit distance, with fields matched one to one: to drop a field costs more than to change it."""

    def __init__(self, setup: Setup) -> None:
        won = [each for each in remembered(setup) if each.success]
        self._next = [unnumbered(move.label or move.action) for each in won for move in each.moves]
        self._games = np.array([Impression.of(each.start).game for each in won for _ in each.moves])
        self._steps = np.array([step for each in won for step in range(len(each.moves))])
        self._fields = Fields([field for each in won for field in stream(each)[:-1]], setup) if won else None

    async def before(self, episode: Episode, choice: Choice) -> None:
        # Never from the same game, or training would teach the model to trust memory more than it may in a new one.
        others = np.flatnonzero(self._games != Impression.of(episode.now).game)
        if not (self._fields and others.size):
            return
        fields, distances = stream(episode), np.zeros(others.size)
        for back, weight in enumerate(_WEIGHTS):
            differences = await self._fields.differences(fields[max(0, len(fields) - 1 - back)])
            distances += weight * differences[others - np.minimum(back, self._steps[others])]
        choice.note(RECALLED + self._next[others[distances.argmin()]])
