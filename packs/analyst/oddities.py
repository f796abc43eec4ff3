"""What stands out in one view of one measure.

Two things must hold. It lies far from its peers, by their median and spread, so that mere variety is no surprise.
And chance cannot explain it, by a test that assumes nothing of the values' distribution.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from .frame import Numbers
from .views import Grouping, Measure, View

Kind = Literal["group", "row", "trend", "volume"]
FEWEST = 8  # rows in a group
FAR = 3  # robust standard deviations
LEAST_SHIFT, LEAST_RATE_SHIFT, LEAST_GAP = math.log(1.25), math.log(1.8), math.log(3)
GREATEST_RATE_SHIFT = math.log(4)
LEAST_SPREAD = 0.06
MOST_ROWS = 3  # that are reported of a cluster of extreme ones
_ALL = slice(None)
TAIL = 60  # rows that show how thinly a measure's extremes are spread


@dataclass(frozen=True, eq=False)
class Oddity:
    kind: Kind
    measure: Measure
    view: View
    at: tuple[int, ...]  # a label of each grouping, or a row
    shift: float  # the logarithm of how many times the usual it is
    distance: float  # from its peers
    chance: float  # before any correction
    explains: float  # of the measure's variation: of two views of one cause, the true one has more

    @property
    def score(self) -> float:
        """Among many small groups some are always odd, and a rate near zero is any number of times another."""
        crowd = max(1, math.log(math.prod(len(each.labels) for each in self.view)) / 2.5)
        size = min(abs(self.shift), GREATEST_RATE_SHIFT) if self.measure.is_rate else abs(self.shift)
        return size * math.log1p(self.distance) / crowd

    def rows(self, among: NDArray[np.int64] | slice = _ALL) -> NDArray[np.bool_]:
        """Which rows it is about."""
        if self.kind == "row":
            return np.asarray(np.arange(len(self.measure.values))[among] == self.at[0])
        return np.asarray(np.all([x.codes[among] == code for x, code in zip(self.view, self.at, strict=True)], axis=0))


@dataclass(frozen=True)
class Sample:
    """A measure's values, less what has been explained so far."""

    measure: Measure
    rows: NDArray[np.int64]  # those that have a value
    values: Numbers
    ranks: Numbers  # from 0 to 1

    @classmethod
    def of(cls, measure: Measure, scaled: Numbers) -> "Sample":
        values = scaled[rows := np.flatnonzero(np.isfinite(scaled))]
        _, which, counts = np.unique(values, return_inverse=True, return_counts=True)
        return cls(measure, rows, values, (np.cumsum(counts) - counts / 2)[which] / max(1, len(rows)))

    def sums(self, view: View) -> NDArray[np.float64]:
        """For each cell of the view, its rows and the sums of their values and their ranks."""
        shape, cell = [len(each.labels) + 1 for each in view], np.zeros(len(self.rows), dtype=np.int64)
        for size, each in zip(shape, view, strict=True):
            cell = cell * size + each.codes[self.rows] + 1
        sums = np.array([np.bincount(cell, x, math.prod(shape)) for x in (None, self.values, self.ranks)], dtype=float)
        return sums.reshape(3, *shape)[(slice(None), *[slice(1, None)] * len(view))]


def tests_in(view: View) -> int:
    return math.prod(len(each.labels) for each in view) + 2


def groups(sample: Sample, view: View) -> Iterator[Oddity]:
    """A group against the others. A cell against the rest of its first group, less what holds for all first groups."""
    own, is_rate = sample.sums(view), sample.measure.is_rate
    rest = own.sum(axis=-1, keepdims=True) - own
    usable = (own[0] >= FEWEST) & (rest[0] >= FEWEST)
    if not usable.any():
        return
    level = _level(own, is_rate)
    if len(view) == 1:
        shifts = level - (np.median(level[usable]) if usable.sum() > 2 else _level(rest, is_rate))
    else:
        beside, apart = (each.sum(axis=1, keepdims=True) - each for each in (own, rest))
        usable &= (beside[0] >= FEWEST) & (apart[0] >= FEWEST)
        alone = level - _level(rest, is_rate)
        shifts = alone - (_level(beside, is_rate) - _level(apart, is_rate))
        usable &= (alone * shifts > 0) & ((alone > 0) | (not is_rate))
        shifts = np.sign(shifts) * np.minimum(abs(shifts), abs(alone))
    peers = abs(shifts[usable]) if usable.sum() > 3 else np.zeros(1)
    spread = max(1.4826 * float(np.median(peers)), LEAST_RATE_SHIFT / FAR if is_rate else LEAST_SPREAD)
    for at in map(tuple, np.argwhere(usable & (abs(shifts) >= max(LEAST_SHIFT, FAR * spread))).tolist()):
        mine, others, shift = np.moveaxis(own, 0, -1)[at], np.moveaxis(rest, 0, -1)[at], float(shifts[at])
        evidence = _rate_evidence(mine, others) if is_rate else _rank_evidence(mine, others)
        explains = evidence if is_rate else shift**2 / (1 / mine[0] + 1 / others[0])
        yield Oddity("group", sample.measure, view, at, shift, abs(shift) / spread, _chance(evidence), explains)


def extremes(sample: Sample) -> Iterator[Oddity]:
    """In a tail that thins out exponentially, or faster, the gap below the n-th value times n is about constant."""
    raw = sample.measure.values[sample.rows]
    for sign in () if sample.measure.is_rate or len(raw) < 2 * FEWEST else (1, -1):
        order = np.argpartition(-sign * sample.values, most := min(TAIL, len(raw) // 2))[: most + 1]
        order = order[np.argsort(-sign * sample.values[order])]
        gaps = -np.diff(sign * sample.values[order])
        place = int(gaps[: most // 3].argmax())
        # The logarithm makes a gulf of the last step to zero, which is no distance at all on the measure's own scale.
        is_near = sign < 0 and np.median(raw) - raw[order[place]] < 2 * FAR * 1.4826 * np.median(
            abs(raw - np.median(raw))
        )
        if gaps[place] >= LEAST_GAP and not is_near:
            usual = (gaps * np.arange(1, most + 1))[place + 1 :]
            distance = (place + 1) * float(gaps[place]) / max(float(usual.mean()), LEAST_SPREAD)
            # Any of the gaps could have been the largest. A tail that is mostly ties says nothing of what is likely.
            chance = most // 3 * (1 + distance / len(usual)) ** -len(usual) if np.count_nonzero(usual) >= 4 else 1
            for at in order[: min(place + 1, MOST_ROWS)].tolist():
                shift = float(sample.values[at] - sample.values[order[place + 1]])
                yield Oddity("row", sample.measure, (), (int(sample.rows[at]),), shift, distance, chance, shift**2)


def outseller(sample: Sample, by: Grouping) -> Iterator[Oddity]:
    """A small group with a greater total than the largest one, which its median alone may not show."""
    measure, sums = sample.measure, sample.sums((by,))
    if measure.is_rate or len(measure.columns) > 1 or np.nanmin(measure.values) <= 0:
        return
    totals = np.bincount(by.codes[sample.rows] + 1, np.exp(sample.values), len(by.labels) + 1)[1:]
    at, largest = int(np.where(2 * sums[0] <= sums[0].max(), totals, 0).argmax()), int(sums[0].argmax())
    if 3 <= sums[0, at] <= sums[0, largest] / 2 and totals[at] > totals[largest]:
        shift = math.log(totals[at] / sums[0, at] * sums[0, largest] / totals[largest])
        evidence = _rank_evidence(sums[:, at], sums.sum(axis=1) - sums[:, at])
        yield Oddity("group", measure, (by,), (at,), shift, FAR, _chance(evidence), 0)


def trend(sample: Sample, time: Grouping) -> Iterator[Oddity]:
    """The last period against the first."""
    sums = sample.sums((time,))
    if len(full := np.flatnonzero(sums[0] >= FEWEST)) >= 4:
        levels, first, last = _level(sums, sample.measure.is_rate)[full], sums[:, full[0]], sums[:, full[-1]]
        evidence = (_rate_evidence if sample.measure.is_rate else _rank_evidence)(last, first)
        shift, step = float(levels[-1] - levels[0]), max(float(np.median(abs(np.diff(levels)))), LEAST_SPREAD)
        if abs(shift) >= max(LEAST_SHIFT, FAR * step):
            ends = (int(full[0]), int(full[-1]))
            yield Oddity("trend", sample.measure, (time,), ends, shift, abs(shift) / step, _chance(evidence), 0)


def volume(count: Measure, time: Grouping) -> Iterator[Oddity]:
    """The period whose number of rows is oddest. The first and the last may be incomplete."""
    counts = np.bincount(time.codes + 1)[2:-1]
    if len(counts) >= 6:
        shifts = np.log(counts / (usual := float(np.median(counts))))
        at, spread = int(abs(shifts).argmax()), max(1.4826 * float(np.median(abs(shifts))), LEAST_SPREAD)
        evidence = 2 * (math.sqrt(counts[at]) - math.sqrt(usual)) ** 2  # as between two Poisson counts
        if abs(shift := float(shifts[at])) >= max(LEAST_RATE_SHIFT, FAR * spread):
            yield Oddity("volume", count, (time,), (at + 1,), shift, abs(shift) / spread, _chance(evidence), 0)


def _level(sums: Numbers, is_rate: bool) -> Numbers:
    """A mean, or the logarithm of the odds."""
    return np.asarray(
        np.log((sums[1] + 0.5) / (sums[0] - sums[1] + 0.5)) if is_rate else sums[1] / np.maximum(sums[0], 1)
    )


def _rank_evidence(one: Numbers, other: Numbers) -> float:
    """The square of a rank-sum test's z."""
    return float(12 * (one[2] / one[0] - other[2] / other[0]) ** 2 / (1 / one[0] + 1 / other[0]))


def _rate_evidence(one: Numbers, other: Numbers) -> float:
    """A G-test's statistic."""
    seen = np.array([[each[1], each[0] - each[1]] for each in (one, other)])
    expected = np.outer(seen.sum(axis=1), seen.sum(axis=0)) / seen.sum()
    return float(2 * (seen[seen > 0] * np.log(seen[seen > 0] / expected[seen > 0])).sum())


def _chance(evidence: float) -> float:
    return math.erfc(math.sqrt(max(0, evidence) / 2))
