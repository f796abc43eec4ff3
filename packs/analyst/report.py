"""Findings as one HTML page that needs nothing else. The data's own words are escaped, all of them."""

from collections.abc import Mapping
from html import escape
from pathlib import Path
from typing import Any

from .findings import number

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #1c2330; max-width: 50rem; margin: 2rem auto; padding: 0 1rem }
h2 { font-size: 1.05rem; margin-top: 2.5rem } p { color: #5a6474 } summary { cursor: pointer }
td, th { padding: .15rem .7rem; border-bottom: 1px solid #d8dce3; text-align: left } pre { white-space: pre-wrap }
svg { width: 100%; font-size: 12px } rect { fill: #8fb4e3 } .subject { fill: #d9622b }
"""
WIDTH, LABELS, BAR, HEIGHT = 760, 190, 22, 150


def page(result: Mapping[str, Any]) -> str:
    return "\n".join(
        [
            '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">',
            f"<title>Insights</title><style>{_STYLE}</style><h1>{escape(Path(result['table']).name)}</h1>",
            *(f"<p>{escape(each)}</p>" for each in (result["summary"], *result["notes"])),
            *(_section(rank, each) for rank, each in enumerate(result["findings"], 1)),
            "</html>\n",
        ]
    )


def _section(rank: int, finding: Mapping[str, Any]) -> str:
    remarks = [
        finding["explanation"] and f"The model's guess: {finding['explanation']}",
        finding["merged"] and f"It also accounts for: {'; '.join(finding['merged'])}.",
        not finding["confident"] and "Chance has not been ruled out.",
    ]
    rows = [list(finding["rows"][0]), *(row.values() for row in finding["rows"])]
    table = "".join(f"<tr>{''.join(f'<td>{escape(_shown(cell))}' for cell in row)}" for row in rows)
    return (
        f"<h2>{rank}. {escape(finding['text'])}</h2>{_chart(finding)}"
        + "".join(f"<p>{escape(each)}</p>" for each in remarks if each)
        + f"<details><summary>Query and rows</summary><pre>{escape(finding['query'])}</pre>"
        + f"<table>{table}</table></details>"
    )


def _chart(finding: Mapping[str, Any]) -> str:
    """Bars across for groups, and upright for periods. A model's own query is charted by its first and last columns."""
    rows, subject = finding["rows"], {str(each) for each in list(finding["subject"].values())[-1:]}
    label, key = next(iter(rows[0])), "total" if finding["kind"] == "outsells" else "value"
    key = key if key in rows[0] else list(rows[0])[-1]
    points = [(str(row[label]), row[key]) for row in rows if isinstance(row[key], int | float)]
    top, over_time = max((abs(value) for _, value in points), default=0) or 1, finding["kind"] in ("trend", "volume")
    marks = []
    for at, (name, value) in enumerate(points):
        look, size = ' class="subject"' * (name in subject), abs(value) / top
        title = f"<title>{escape(name)}: {number(value)}</title>"
        if over_time:
            step = WIDTH / len(points)
            place = f'x="{at * step:.1f}" y="{HEIGHT * (1 - size):.1f}" width="{step * 0.85:.1f}"'
            marks.append(f'<rect{look} {place} height="{HEIGHT * size:.1f}">{title}</rect>')
        else:
            length = max(1, size * (WIDTH - LABELS - 130))
            marks.append(
                f'<g transform="translate(0 {at * BAR})"><text y="14">{escape(name[:26])}</text>'
                f'<rect{look} x="{LABELS}" y="3" width="{length:.1f}" height="{BAR - 6}">{title}</rect>'
                f'<text x="{LABELS + length + 6:.1f}" y="14">{number(value)}</text></g>'
            )
    if over_time:
        marks.append(f'<text y="{HEIGHT + 16}">{escape(points[0][0])}</text>')
        marks.append(f'<text x="{WIDTH}" y="{HEIGHT + 16}" text-anchor="end">{escape(points[-1][0])}</text>')
    height = HEIGHT + BAR if over_time else BAR * len(points)
    return f'<svg viewBox="0 0 {WIDTH} {height}" role="img" aria-label="{escape(key)}">{"".join(marks)}</svg>'


def _shown(cell: object) -> str:
    return number(cell) if isinstance(cell, float) else str(cell)
