"""The phenomenal field, and how much two of them differ (the paper's equations 11 and 14).

A text game has no coordinates, so a monad's position is one of a few: in the task, in hand, at this spot, in sight.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from raise_agent import Episode, Setup

from .impression import impressions, kind, words

Field = tuple[tuple[str, str], ...]  # monads: a position and a word
_MEANING = 0.5  # its weight. Position has the rest


def stream(episode: Episode) -> list[Field]:
    """The field before each step, and the present one. Of the things in sight, it holds those that the task names."""
    named, fields = words(episode.goal), []
    for now in impressions(episode):
        positions = {
            "task": named,
            "hand": words(now.marked(now.hand)) or ["nothing"],
            "spot": [*map(kind, now.places), *(["closed"] if now.closed else [])],
            "sight": [kind(x) for x in now.things if kind(x) in named and x not in now.put],
            "put": [kind(x) for x in now.put if kind(x) in named],
        }
        fields.append(tuple(sorted({(position, word) for position, said in positions.items() for word in said})))
    return fields


class Fields:
    """Many fields, ready to be compared with one."""

    def __init__(self, fields: Sequence[Field], setup: Setup) -> None:
        self._embed = setup.embed
        self._monads = sorted({monad for field in fields for monad in field})
        self._sizes = np.array([len(field) for field in fields])
        number, width = {monad: at for at, monad in enumerate(self._monads)}, max(self._sizes)
        self._rows = np.array([[number[field[at % len(field)]] for at in range(width)] for field in fields])

    async def differences(self, field: Field) -> Any:
        """For each, from 0 for the same field to about 1."""
        own, theirs = [np.asarray(await self._embed([word for _, word in each])) for each in (field, self._monads)]
        together = np.equal.outer([position for position, _ in field], [position for position, _ in self._monads])
        alike = _MEANING * own @ theirs.T + (1 - _MEANING) * together
        return 1 - alike[:, self._rows].max(axis=2).sum(axis=0) / np.maximum(len(field), self._sizes)
