"""Capture the flag: three anomalies are planted in a copy of a table, and an agent is scored on finding them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

import numpy as np

from raise_agent import RaiseError

from . import views
from .findings import Finding
from .frame import ROW, Frame
from .views import Grouping

KINDS = ("rate", "outsells", "row")
TOP, SMALLEST, OVERLAP = 5, 20, 0.3


@dataclass(frozen=True)
class Flag:
    kind: str
    subject: dict[str, Any]
    column: str
    factor: float

    def is_among(self, findings: Sequence[Finding]) -> bool:
        return any(
            self.subject in (each.subject, *each.aliases) and self.column in each.columns for each in findings[:TOP]
        )


def plant(frame: Frame, seed: int) -> tuple[Frame, list[Flag]]:
    chance, copy = Random(seed), replace(frame, measures={x: values.copy() for x, values in frame.measures.items()})
    amounts = [
        x for x, values in frame.measures.items() if np.mean(values > 0) > 0.9 and len(np.unique(values)) > views.FEW
    ]
    sizes = {
        by: {at: size for at, size in enumerate(np.bincount(by.codes + 1)[1:].tolist()) if size >= SMALLEST}
        for by in views.groupings(frame)
        if by.column in frame.texts and len(by.labels) <= views.MOST_PAIRED_GROUPS
    }
    if not (amounts and (usable := [by for by, groups in sizes.items() if len(groups) >= 3])):
        raise RaiseError(
            f"flags need a column of amounts, and one with three groups of {SMALLEST} rows: {frame.name} lacks one"
        )

    def scale(kind: str, rows: Any, subject: dict[str, Any], column: str, factor: float) -> Flag:
        copy.measures[column][rows] *= factor
        return Flag(kind, subject, column, float(factor))

    def between(low: float, high: float) -> float:
        return math.exp(chance.uniform(math.log(low), math.log(high)))

    first = chance.choice(usable)
    at = chance.choice(list(sizes[first]))
    factor, absurd = chance.choice((between(1 / 400, 1 / 4), between(4, 40))), first.codes == at
    rate = scale("rate", absurd, {first.column: first.labels[at]}, chance.choice(amounts), factor)

    # A group that lay mostly within the first, or around it, would undo that flag or be undone by it.
    candidates = [
        (by, at)
        for by in usable
        for at, size in sizes[by].items()
        if 2 * size <= max(sizes[by].values())
        and (absurd & (by.codes == at)).sum() <= OVERLAP * min(size, absurd.sum())
    ]
    by, at = chance.choice(candidates or _smallest(sizes, usable, (first, at)))
    sales = max(amounts, key=lambda x: float(np.nansum(frame.measures[x])))
    totals, small = np.bincount(by.codes + 1, np.nan_to_num(copy.measures[sales]))[1:], by.codes == at
    largest = max(sizes[by], key=sizes[by].__getitem__)
    rival = max(totals[largest], np.nansum(frame.measures[sales][by.codes == largest]))
    factor = max(2, chance.uniform(1.1, 1.5) * rival / max(totals[at], 1e-9))
    outsells = scale("outsells", small, {by.column: by.labels[at]}, sales, factor)

    values = frame.measures[column := chance.choice(amounts)]
    at = chance.choice(np.flatnonzero(~small & ~absurd & (values > 0)).tolist())
    row = scale(
        "row", at, {ROW: int(frame.lines[at])}, column, between(5, 1000) * np.nanmax(copy.measures[column]) / values[at]
    )
    return copy, [rate, outsells, row]


def _smallest(
    sizes: Mapping[Grouping, Mapping[int, int]], usable: Sequence[Grouping], taken: tuple[Grouping, int]
) -> list[tuple[Grouping, int]]:
    """Where all groups are of about one size."""
    return [(by, min((at for at in sizes[by] if (by, at) != taken), key=sizes[by].__getitem__)) for by in usable]
