"""From many views to a few causes."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from . import oddities
from .oddities import Oddity, Sample
from .views import Measure, View

CONFIDENT = 0.01  # that any view of a table of noise shows something
MOST_FOR_A_MEASURE = 6
SAME_ROWS = 0.8
GLARING = math.log(4)  # so large a shift is reported even where chance cannot be ruled out
REPEATED = 0.75  # the second odd block of flats is less of a surprise than the first


@dataclass
class Cause:
    oddity: Oddity
    chance: float  # corrected for everything that was tried
    echoes: list[Oddity] = field(default_factory=list)  # what else it accounts for
    score: float = 0

    @property
    def is_confident(self) -> bool:
        return self.chance < CONFIDENT


def scan(measures: Sequence[Measure], views: Sequence[View]) -> list[Cause]:
    """The most surprising first."""
    # Groups and rows each get half of the chance that is allowed.
    tests, row_tests = 2 * len(measures) * sum(map(oddities.tests_in, views)), 2 * len(measures) * 2
    found = [cause for measure in measures for cause in _causes(measure, views, tests, row_tests)]
    for time in (view[0] for view in views if len(view) == 1 and view[0].is_time):
        count = Measure("the number of rows", "1", np.ones(len(time.codes)), ())
        found += _confident(oddities.volume(count, time), tests)
    merged: list[Cause] = []
    for cause in sorted(
        found, key=lambda each: (not each.is_confident, len(each.oddity.measure.columns) > 1, -each.oddity.score)
    ):
        if same := next((each for each in merged if _are_one(each.oddity, cause.oddity)), None):
            same.echoes += [cause.oddity, *cause.echoes]
        else:
            merged.append(cause)
    seen = Counter[View]()
    for cause in sorted(merged, key=lambda each: -each.oddity.score):
        cause.score = cause.oddity.score * REPEATED ** seen[cause.oddity.view]
        seen[cause.oddity.view] += bool(cause.oddity.view)
    return sorted(merged, key=lambda each: (not each.is_confident, -each.score))


def _causes(measure: Measure, views: Sequence[View], tests: int, row_tests: int) -> Iterator[Cause]:
    """Take the worst oddity, undo it, and look again. Those that have gone with it were its echoes."""
    grouped = [view for view in views if view and not any(each.column in measure.columns for each in view)]
    scaled, last, before = measure.scaled.copy(), None, list[Cause]()
    for number in range(MOST_FOR_A_MEASURE + 1):
        sample = Sample.of(measure, scaled)
        now = _confident((each for view in grouped for each in oddities.groups(sample, view)), tests)
        if last:
            left = {(each.oddity.view, each.oddity.at) for each in (last, *now)}
            last.echoes += [each.oddity for each in before if (each.oddity.view, each.oddity.at) not in left]
            yield last
        if not now or number == MOST_FOR_A_MEASURE:
            break
        last, before = _root(now), now
        scaled[last.oddity.rows()] -= np.nan if measure.is_rate else last.oddity.shift
    for each in oddities.extremes(sample) if () in views else ():
        scaled[each.at[0]] = np.nan
        if (cause := Cause(each, each.chance * row_tests)).is_confident or abs(each.shift) >= GLARING:
            yield cause
    sample = Sample.of(measure, scaled)
    small = [each for view in grouped if len(view) == 1 for each in oddities.outseller(sample, view[0])]
    for each in sorted(small, key=lambda each: (each.chance, len(each.view[0].labels)))[:1]:
        if (cause := Cause(each, each.chance * tests)).is_confident or each.shift >= GLARING:
            yield cause
    for view in (view for view in grouped if len(view) == 1 and view[0].is_time):
        yield from _confident(oddities.trend(sample, view[0]), tests)


def _root(causes: Sequence[Cause]) -> Cause:
    """The most surprising one may be a part of something larger, as a street is of its town."""
    worst = max(causes, key=lambda each: each.oddity.score).oddity
    rows = np.flatnonzero(worst.rows())
    for cause in sorted(causes, key=lambda each: -each.oddity.explains):
        if cause.oddity.rows(rows).mean() > 0.5 and cause.oddity.shift / worst.shift > 0.5:
            break
    return cause


def _confident(found: Iterator[Oddity], tests: int) -> list[Cause]:
    """By Bonferroni's correction."""
    return [Cause(each, each.chance * tests) for each in found if each.chance * tests < CONFIDENT]


def _are_one(one: Oddity, other: Oddity) -> bool:
    """The same rows under another name, or seen through a measure that has moved with the first."""
    if "trend" in (one.kind, other.kind):
        return one.kind == other.kind and one.measure.columns[0] == other.measure.columns[0]
    is_related = {*one.measure.columns} & {*other.measure.columns} or 0.8 < one.shift / other.shift < 1.25
    if not (is_related or one.kind == "row"):
        return False
    these, those = one.rows(), other.rows()
    return bool((these & those).sum() >= SAME_ROWS * (these | those).sum())
