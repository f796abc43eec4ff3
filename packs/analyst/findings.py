"""From a cause to what is shown. Its figures come from a query, and must agree with the scan's own arithmetic."""

import math
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from .database import Data, Row, literal, name
from .frame import ROW, Frame
from .oddities import FEWEST, LEAST_SHIFT, Oddity
from .scanning import Cause

WINDOW, MOST_ECHOES = 10, 5
LARGER = 1.5  # times the rows, for a group to be a large one beside another


@dataclass
class Finding:
    kind: str  # rate, outsells, row, trend, volume, or question
    text: str
    query: str
    rows: list[Row]  # its result. The first row is the subject, except over time
    figures: dict[str, float] = field(default_factory=dict)
    subject: dict[str, Any] = field(default_factory=dict)  # by column
    aliases: list[dict[str, Any]] = field(default_factory=list)  # other names for the very same rows
    columns: list[str] = field(default_factory=list)  # that are odd there
    confident: bool = False  # chance does not explain it, whatever the number of views tried
    p_value: float | None = None
    score: float = 0
    merged: list[str] = field(default_factory=list)
    explanation: str = ""  # a model's guess


def finding_of(cause: Cause, frame: Frame, data: Data) -> Finding | None:
    """None if the data, read anew, does not bear it out."""
    oddity = cause.oddity
    found = {"group": _group, "row": _row, "trend": _over_time, "volume": _over_time}[oddity.kind](oddity, frame, data)
    value, usual = found.figures["value"], found.figures["usual"]
    # A mean may stand out where the median does not.
    is_slight = not oddity.measure.is_rate and abs(math.log(found.figures.get("times", math.inf))) < LEAST_SHIFT / 2
    stands_out = found.kind == "outsells" or ((value - usual) * oddity.shift > 0 and not is_slight)
    if not (stands_out and math.isclose(value, _own_value(oddity), rel_tol=1e-9, abs_tol=1e-12)):
        return None
    plain = (each for each in cause.echoes if len(each.measure.columns) == 1)
    alike = [oddity, *(each for each in plain if (each.view, each.at) == (oddity.view, oddity.at))]
    found.columns = list(dict.fromkeys(column for each in alike for column in each.measure.columns))
    twins = (x for x in cause.echoes if len(x.view) == 1 and x.view != oddity.view and x.kind == oddity.kind == "group")
    for subject in (_subject(each, frame) for each in twins if (each.rows() == oddity.rows()).all()):
        if subject not in found.aliases:
            found.aliases.append(subject)
            found.text += f" These are also the rows where {_where(subject)}."
    echoes = sorted(cause.echoes, key=lambda each: -each.explains)[:MOST_ECHOES]
    found.merged = list(dict.fromkeys(f"{x.measure.label} where {_where(_subject(x, frame))}" for x in echoes))
    found.confident, found.p_value, found.score = cause.is_confident, min(1, cause.chance), round(cause.score, 3)
    return found


def _group(oddity: Oddity, frame: Frame, data: Data) -> Finding:
    measure, subject, (*within, by) = oddity.measure, _subject(oddity, frame), oddity.view
    conditions = [f"{measure.sql} IS NOT NULL", f"{by.sql} IS NOT NULL"]
    conditions += [f"{each.sql} = {literal(subject[each.column])}" for each in within]
    label, average = literal(subject[by.column]), "avg" if measure.is_rate else "median"
    query = (
        f"WITH groups AS (SELECT {by.sql} AS label, count(*) AS rows, {average}({measure.sql}) AS value, "
        f"sum({measure.sql}) AS total FROM data WHERE {' AND '.join(conditions)} GROUP BY 1) "
        f"SELECT *, (SELECT median(value) FROM groups WHERE label <> {label}) AS usual FROM groups "
        f"ORDER BY label <> {label}, rows DESC, label LIMIT {WINDOW}"
    )
    own, largest, *_ = rows = data.rows(query)
    figures, show = {key: own[key] for key in ("value", "usual", "rows")}, _percent if measure.is_rate else number
    text = (
        f"Where {_where(subject)}, the {'rate of' if measure.is_rate else 'median'} {measure.label} is "
        f"{show(own['value'])} over {own['rows']:,} rows, against {show(own['usual'])} "
        f"for the typical other {by.column}{' there' * len(within)}{_times(figures)}."
    )
    is_amount = len(measure.columns) == 1 and not measure.is_rate
    if not (is_amount and own["total"] > largest["total"] > 0 and largest["rows"] >= LARGER * own["rows"]):
        return Finding("rate", text, query, rows, figures, subject)
    figures |= {"total": own["total"], "rival_total": largest["total"], "rival_rows": largest["rows"]}
    text += f" Its total of {number(own['total'])} exceeds the {number(largest['total'])} of {largest['label']}"
    return Finding("outsells", f"{text}, which has {largest['rows']:,} rows.", query, rows, figures, subject)


def _row(oddity: Oddity, frame: Frame, data: Data) -> Finding:
    measure, subject = oddity.measure, _subject(oddity, frame)
    query = (
        f"SELECT {name(ROW)} AS label, {measure.sql} AS value, (SELECT median({measure.sql}) FROM data) AS usual "
        f"FROM data WHERE {measure.sql} IS NOT NULL "
        f"ORDER BY {name(ROW)} <> {subject[ROW]}, {measure.sql}{' DESC' * (oddity.shift > 0)}, 1 LIMIT {WINDOW}"
    )
    rows = data.rows(query)
    figures = {key: rows[0][key] for key in ("value", "usual")}
    cells = [cells[oddity.at[0]][:40] for cells in (frame.times | frame.texts).values()]
    text = (
        f"Line {subject[ROW]}{f' ({named})' if (named := ', '.join([*filter(None, cells)][:4])) else ''} has "
        f"{measure.label} {number(figures['value'])}, against a median of {number(figures['usual'])}{_times(figures)}."
    )
    return Finding("row", text, query, rows, figures, subject)


def _over_time(oddity: Oddity, frame: Frame, data: Data) -> Finding:
    measure, [time] = oddity.measure, oddity.view
    value = "count(*)" if oddity.kind == "volume" else f"{'avg' if measure.is_rate else 'median'}({measure.sql})"
    query = (
        f"SELECT {time.sql} AS label, {value} AS value FROM data "
        f"WHERE {time.sql} IS NOT NULL AND {measure.sql} IS NOT NULL GROUP BY 1 "
        f"{f'HAVING count(*) >= {FEWEST} ' * (oddity.kind == 'trend')}ORDER BY 1"
    )
    rows, subject, first = data.rows(query), _subject(oddity, frame), time.labels[oddity.at[0]]
    values, label, show = (
        {x["label"]: x["value"] for x in rows},
        subject[time.column],
        _percent if measure.is_rate else number,
    )
    if oddity.kind == "volume":
        figures = {"value": values[label], "usual": float(np.median(list(values.values())))}
        text = f"{label} has {figures['value']:,} rows, against {number(figures['usual'])} in a typical period"
    else:
        figures = {"value": values[label], "usual": values[first]}
        text = f"The {'rate of' if measure.is_rate else 'median'} {measure.label} went from {show(figures['usual'])} "
        text += f"in {first} to {show(figures['value'])} in {label}"
    return Finding(oddity.kind, f"{text}{_times(figures)}.", query, rows, figures, subject)


def _own_value(oddity: Oddity) -> float:
    values = oddity.measure.values[oddity.view[0].codes == oddity.at[-1] if oddity.kind == "trend" else oddity.rows()]
    return float(
        (np.sum if oddity.kind == "volume" else np.nanmean if oddity.measure.is_rate else np.nanmedian)(values)
    )


def _subject(oddity: Oddity, frame: Frame) -> dict[str, Any]:
    if oddity.kind == "row":
        return {ROW: int(frame.lines[oddity.at[0]])}
    return {each.column: each.labels[at] for each, at in zip(oddity.view, oddity.at[-len(oddity.view) :], strict=True)}


def _where(subject: dict[str, Any]) -> str:
    return " and ".join(f"{column} is {str(value)[:80]}" for column, value in subject.items())


def _times(figures: dict[str, float]) -> str:
    if min(figures["value"], figures["usual"]) <= 0:
        return ""
    figures["times"] = ratio = figures["value"] / figures["usual"]
    return f": {number(ratio, 3)} times as much" if ratio >= 1 else f": {_percent(ratio)} of that"


def number(value: float, digits: int = 4) -> str:
    """Whole, or to so many significant digits."""
    places = max(0, digits - 1 - math.floor(math.log10(abs(value)))) if value else 0
    return f"{value:,.{places}f}".rstrip("0").rstrip(".") if places else f"{value:,.0f}"


def _percent(share: float) -> str:
    return f"{number(100 * share, 3)}%"
