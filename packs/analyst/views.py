"""The ways to look at a frame: what can be measured, and what it can be grouped by. Each knows its own SQL."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from .database import name
from .frame import Frame, Numbers

MOST_MEASURES, MOST_RATIOS, MOST_GROUPINGS, MOST_PAIRED = 24, 6, 24, 7
MOST_GROUPS, MOST_PAIRED_GROUPS, FEW = 2000, 40, 12
MOST_CODES = 60
CORRELATED = 0.3


@dataclass(frozen=True, eq=False)
class Measure:
    label: str
    sql: str
    values: Numbers
    columns: tuple[str, ...]
    is_rate: bool = False

    @cached_property
    def scaled(self) -> Numbers:
        """On a scale where a difference is the logarithm of a ratio, or close to it if values reach zero."""
        if self.is_rate or np.nanmin(self.values) > 0:
            return self.values if self.is_rate else np.log(self.values)
        sizes = np.abs(self.values[np.abs(self.values) > 0])
        scaled: Numbers = np.arcsinh(self.values / (np.median(sizes) / 2 if len(sizes) else 1))
        return scaled


@dataclass(frozen=True, eq=False)
class Grouping:
    column: str
    sql: str
    labels: list[str]  # in order
    codes: NDArray[np.int64]  # each row's label, or -1
    is_time: bool = False

    @classmethod
    def of(cls, column: str, sql: str, cells: list[str], *, is_time: bool = False) -> "Grouping":
        codes = {label: at for at, label in enumerate(sorted({*cells} - {""}))}
        return cls(column, sql, list(codes), np.array([codes.get(cell, -1) for cell in cells]), is_time)


View = tuple[Grouping, ...]  # none for the raw rows; of two, the second's groups are compared within the first's


def measures(frame: Frame) -> list[Measure]:
    """With the ratios of those that rise together, such as a price and an area."""
    columns = [x for x, values in frame.measures.items() if np.nanmin(values) < np.nanmax(values)] + [*frame.flags]
    _note_cut(frame, columns, MOST_MEASURES)
    own = [each for column in columns[:MOST_MEASURES] for each in _measures_of(column, frame)]
    positive = [each for each in own if not each.is_rate and np.nanmin(each.values) > 0]
    positive.sort(key=lambda each: -np.nanmedian(each.values))
    ratios = [
        Measure(f"{a.label} per {b.label}", f"{a.sql} / {b.sql}", a.values / b.values, a.columns + b.columns)
        for a, b in combinations(positive, 2)
        if _rise_together(a.values, b.values)
    ]
    return [*own, *ratios[:MOST_RATIOS]]


def _measures_of(column: str, frame: Frame) -> list[Measure]:
    """Where an amount may be zero, how often it is and how large it is otherwise are two questions."""
    if column in frame.flags:
        return [Measure(column, name(column), frame.flags[column], (column,), is_rate=True)]
    if np.nanmin(values := frame.measures[column]) != 0:
        return [Measure(column, name(column), values, (column,))]
    amount = Measure(f"nonzero {column}", f"nullif({name(column)}, 0)", np.where(values > 0, values, np.nan), (column,))
    zeros = Measure(f"zero {column}", f"({name(column)} = 0)::INT", 1 - np.sign(values), (column,), is_rate=True)
    return [amount, zeros] if np.nanmean(zeros.values) < 0.5 else [amount]


def groupings(frame: Frame) -> list[Grouping]:
    """Coarse ones first."""
    found = [Grouping.of(x, name(x), cells) for x, cells in frame.texts.items()]
    found += [_periods(x, cells, most=120) for x, cells in frame.times.items()]
    for column, values in frame.measures.items():  # few whole numbers may be counts, or codes
        distinct = np.unique(values[~np.isnan(values)])
        is_few = len(distinct) <= FEW or (len(distinct) <= MOST_CODES and np.ptp(distinct) < 2 * len(distinct))
        if is_few and not (distinct % 1).any() and abs(distinct).max() < 1e15:
            cells = ["" if x != x else f"{x:.0f}" for x in values.tolist()]
            found.append(Grouping.of(column, f"{name(column)}::BIGINT::VARCHAR", cells))
    found = sorted(
        (x for x in found if 1 < len(x.labels) <= min(MOST_GROUPS, len(x.codes) / 4)), key=lambda x: len(x.labels)
    )
    _note_cut(frame, [each.column for each in found], MOST_GROUPINGS)
    return found[:MOST_GROUPINGS]


def pairs(frame: Frame, singles: list[Grouping]) -> list[View]:
    periods = [_periods(x, cells, most=FEW) for x, cells in frame.times.items()][:1]
    plain = [each for each in singles if len(each.labels) <= MOST_PAIRED_GROUPS and not each.is_time][:MOST_PAIRED]
    coarse_last = [*reversed(plain), *(each for each in periods if 1 < len(each.labels) <= MOST_PAIRED_GROUPS)]
    return list(combinations(coarse_last, 2))


def _periods(column: str, days: list[str], most: int) -> Grouping:
    """By day, month or year: the finest that gives no more than `most`."""
    distinct = set(days)
    lengths = (7,) if all(day.endswith("-01") for day in distinct if day) else (10, 7)
    length = next((each for each in lengths if len({day[:each] for day in distinct}) <= most), 4)
    return Grouping.of(column, f"left({name(column)}::VARCHAR, {length})", [day[:length] for day in days], is_time=True)


def _rise_together(one: Numbers, other: Numbers) -> bool:
    """By ranks, on a sample."""
    both = np.flatnonzero(~np.isnan(one + other))
    both = both[:: max(1, len(both) // 2000)]
    if len(both) < 20 or np.ptp(np.round(np.log(one[both] / other[both]), 6)) == 0:
        return False
    ranks = [np.searchsorted(np.sort(each[both]), each[both]) for each in (one, other)]
    return all(np.ptp(each) for each in ranks) and bool(np.asarray(np.corrcoef(ranks))[0, 1] > CORRELATED)


def _note_cut(frame: Frame, columns: list[str], most: int) -> None:
    if columns[most:] and (note := f"The table is too wide to look at {', '.join(columns[most:])}.") not in frame.notes:
        frame.notes.append(note)
