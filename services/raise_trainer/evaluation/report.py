"""Results as one HTML page that needs nothing else. Customers and models wrote the text, so all of it is escaped."""

from collections.abc import Sequence
from html import escape
from typing import Any

from raise_trainer.evaluation import tables
from raise_trainer.evaluation.metrics import RATES
from raise_trainer.evaluation.tables import Result, Rows

_STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; color: #1c2330; max-width: 72rem; margin: 2rem auto; padding: 0 1rem }
table { border-collapse: collapse; margin: 1rem 0; font-variant-numeric: tabular-nums }
th, td { text-align: left; vertical-align: top; padding: .25rem .7rem; border-bottom: 1px solid #d8dce3 }
td { white-space: pre-wrap; overflow-wrap: anywhere }
.plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(20rem, 1fr)); gap: 1rem 2rem }
figure { margin: 0 } figcaption { font-weight: 600 } summary { cursor: pointer }
svg { width: 100%; font-size: 11px } rect { fill: #8fb4e3 } path { stroke: #1c2330; fill: none }
"""
_BAR, _ROW = 300, 36  # the longest bar, and the height of a run


def page(results: Sequence[Result]) -> str:
    plots = (_plot(metric, results) for metric in tables.METRICS if any(e.get(metric) is not None for e in results))
    return "\n".join(
        [
            '<!doctype html><html lang="en"><meta charset="utf-8"><title>RAISE evaluation</title>',
            f'<meta name="viewport" content="width=device-width"><style>{_STYLE}</style><h1>RAISE evaluation</h1>',
            _table(tables.comparison(results)),
            *(f"<p>{note}</p>" for note in tables.notes(results)),
            "<p>Whiskers are 95% intervals, from a bootstrap over conversations.</p>",
            f'<div class="plots">{"".join(plots)}</div>',
            *map(_section, results),
            "</html>\n",
        ]
    )


def _plot(metric: str, results: Sequence[Result]) -> str:
    shown = [result for result in results if result.get(metric) is not None]
    spans = [result["intervals"][metric] or [result[metric]] * 2 for result in shown]
    scale = _BAR / (1 if metric in RATES else max(high for _, high in spans) or 1)
    bars = [
        f'<g transform="translate(1 {at * _ROW})"><text y="12">{escape(tables.title(result))}</text>'
        f'<rect y="17" height="14" width="{result[metric] * scale:.1f}"/>'
        f'<path d="M{low * scale:.1f} 20v8m0 -4H{high * scale:.1f}m0 -4v8"/>'
        f'<text x="{_BAR + 8}" y="28">{tables.figure(metric, result[metric])}</text></g>'
        for at, (result, (low, high)) in enumerate(zip(shown, spans, strict=True))
    ]
    svg = f'<svg role="img" aria-label="{metric}" viewBox="0 0 {_BAR + 60} {len(bars) * _ROW}">{"".join(bars)}</svg>'
    return f"<figure><figcaption>{metric}</figcaption>{svg}</figure>"


def _section(result: Result) -> str:
    return "\n".join(
        [
            f"<h2>{escape(tables.title(result))}</h2><p>{tables.size(result)}</p>",
            _table(tables.metrics(result)),
            f"<details><summary>By intent</summary>{_table(tables.intents(result))}</details>",
            f"<h3>Failed cases: {len(result['failures'])}</h3>",
            *map(_case, result["failures"]),
        ]
    )


def _case(failure: dict[str, Any]) -> str:
    own = [f"without the fallback: {fault}" for fault in failure["faults_without_fallback"]]
    why = failure["faults"] or own or ["{right} right of {made} calls made and {due} due".format(**failure["calls"])]
    parts = {
        name: failure[name] for name in ("history", "query", "expected", "did", "reply", "fallback", "unsupported")
    }
    rows = [[name, "\n".join(part) if isinstance(part, list) else part] for name, part in parts.items() if part]
    summary = f"{escape(failure['query'][:100])} <em>{escape('; '.join(why))}</em>"
    return f"<details><summary>{summary}</summary>{_table([['scene', failure['scene']], *rows])}</details>"


def _table(rows: Rows) -> str:
    def line(row: Sequence[str], tag: str) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in row)}</tr>"

    return f"<table>{line(rows[0], 'th')}{''.join(line(row, 'td') for row in rows[1:])}</table>"
