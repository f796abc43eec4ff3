"""A player's figures over seeds, each as a mean with its 95% interval, and their table."""

import math
import statistics
from collections.abc import Sequence
from typing import Any

import numpy as np

from raise_agent.packs.environment import Episode

Scores = dict[str, Any]
_Z = 1.959964


def scores(episodes: Sequence[Episode], first: Sequence[Episode] = ()) -> Scores:
    """`first` has the same player's episodes in another variant, with which each seed is compared."""
    measures = sorted({name for each in episodes for name in each.measures})
    groups = sorted({each.group for each in episodes} - {""})
    pairs = list(zip(episodes, first, strict=True)) if first else []
    gain = {"reward": mean([own.reward - other.reward for own, other in pairs]) if pairs else None}
    has_success = pairs and any(each.success is not None for each in episodes)
    gain["success"] = change([bool(own.success) - bool(other.success) for own, other in pairs]) if has_success else None
    return {
        **_outcomes(episodes),
        "steps": statistics.fmean(len(each.moves) for each in episodes),
        "invalid_steps": sum(bool(move.error) for each in episodes for move in each.moves),
        "seconds": statistics.fmean(each.seconds for each in episodes),
        "tokens": statistics.fmean(each.tokens for each in episodes),
        "measures": {name: mean([x.measures[name] for x in episodes if name in x.measures]) for name in measures},
        "groups": {name: _outcomes([each for each in episodes if each.group == name]) for name in groups},
        "against_first_variant": gain if pairs else None,
    }


def mean(values: Sequence[float]) -> Scores:
    """With Student's interval."""
    middle, count = statistics.fmean(values), len(values)
    if count < 2:
        return {"mean": middle, "interval": None}
    half = _student(count - 1) * statistics.stdev(values) / math.sqrt(count)
    return {"mean": middle, "interval": [middle - half, middle + half]}


def share(hits: int, count: int) -> Scores:
    """With Wilson's interval, which stays honest at 0 and at 1."""
    middle = (hits + _Z**2 / 2) / (count + _Z**2)
    half = _Z * math.sqrt(hits * (count - hits) / count + _Z**2 / 4) / (count + _Z**2)
    return {"mean": hits / count, "interval": [max(0, middle - half), min(1, middle + half)]}


def change(differences: Sequence[int]) -> Scores:
    """Of a share, from pairs that differ by 1, 0 or -1. Agresti and Min's interval has a width even if none differ."""
    net, count = sum(differences), len(differences) + 2
    half = _Z * math.sqrt(sum(map(abs, differences)) + 1 - net**2 / count) / count
    return {"mean": net / len(differences), "interval": [max(-1, net / count - half), min(1, net / count + half)]}


def table(rows: Sequence[Scores]) -> str:
    cells = [["", "reward", "success", "steps", "seconds"]]
    for row in rows:
        variant = f", {row['variant']}" if row["variant"] not in ("", "default") else ""
        cells.append([row["player"] + variant, *_cells(row), f"{row['steps']:.1f}", f"{row['seconds']:.1f}"])
        if gain := row["against_first_variant"]:
            cells.append(["  less the first variant", *_cells(gain)])
        cells += [[f"  {name}", *_cells(each)] for name, each in row["groups"].items() if row["variant"]]
        cells += [[f"  {name}", _written(each, ".2f")] for name, each in row["measures"].items()]
        if row["invalid_steps"]:
            cells.append(["  answers that were no open action", str(row["invalid_steps"])])
    widths = [max(len(line[at]) for line in cells if at < len(line)) + 2 for at in range(len(cells[0]))]
    return "\n".join("".join(map(str.ljust, line, widths)).rstrip() for line in cells)


def _outcomes(episodes: Sequence[Episode]) -> Scores:
    is_judged, count = any(each.success is not None for each in episodes), len(episodes)
    success = share(sum(bool(each.success) for each in episodes), count) if is_judged else None
    return {"episodes": count, "reward": mean([each.reward for each in episodes]), "success": success}


def _student(freedom: int) -> float:
    """The point that 2.5% of his distribution lies beyond."""
    width = 1e-4
    points = np.arange(width / 2, 13, width)
    scale = math.exp(math.lgamma((freedom + 1) / 2) - math.lgamma(freedom / 2)) / math.sqrt(freedom * math.pi)
    area = np.cumsum(scale * (1 + points**2 / freedom) ** (-(freedom + 1) / 2)) * width
    return float(points[np.searchsorted(area, 0.475)])


def _cells(outcomes: Scores) -> list[str]:
    return [_written(outcomes["reward"], ".2f"), _written(outcomes["success"], ".0%")]


def _written(figure: Scores | None, form: str) -> str:
    if not figure:
        return "-"
    low, high = figure["interval"] or (None, None)
    return f"{figure['mean']:{form}}" + ("" if low is None else f" ({low:{form}} to {high:{form}})")
