"""Bottom up: every view is scanned, and statistics choose the windows that the model is shown."""

import json

from .database import literal
from .findings import WINDOW, Finding, number
from .study import Study, keeps_to
from .views import MOST_PAIRED_GROUPS, Grouping, Measure

MOST_TOTALS = 4  # views that a capable model reads with its background knowledge


async def aggregate(study: Study) -> list[Finding]:
    findings = study.findings([(), *((each,) for each in study.groupings), *study.pairs])
    amounts = [each for each in study.measures if len(each.columns) == 1 and not each.is_rate]
    if study.model and not study.model.is_small and amounts:
        amount = max(amounts, key=lambda each: abs(each.values[each.values == each.values]).mean())
        few = [x for x in study.groupings if len(x.labels) <= MOST_PAIRED_GROUPS and x.column not in amount.columns]
        for by in few[:MOST_TOTALS]:
            found = await _by_knowledge(study, amount, by)
            findings += [found] if found and all(found.subject != each.subject for each in findings) else []
    return await study.ranked(findings)


async def _by_knowledge(study: Study, amount: Measure, by: Grouping) -> Finding | None:
    """No statistic knows that Alaska is smaller than California."""
    assert study.model
    query = (
        f"SELECT {by.sql} AS label, sum({amount.sql}) AS value, count(*) AS rows FROM data "
        f"WHERE {by.sql} IS NOT NULL AND {amount.sql} IS NOT NULL GROUP BY 1"
    )
    rows = study.data.rows(f"{query} ORDER BY 2 DESC")
    answer = await study.model.fill(
        study.brief,
        f"The total {amount.label} by {by.column}: {json.dumps(rows)}\n"
        "Which one is at odds with what you know of the world, and why? Leave it empty if none is.",
        {"label": ["", *(row["label"] for row in rows)], "why": str},
    )
    if not (answer and answer["label"] and keeps_to(answer["why"], rows)):
        return None
    query += f" ORDER BY {by.sql} <> {literal(answer['label'])}, 2 DESC LIMIT {WINDOW}"
    own, *_ = window = study.data.rows(query)
    text = f"Where {by.column} is {own['label']}, the total {amount.label} is {number(own['value'])}."
    subject = {by.column: own["label"]}
    return Finding(
        "question",
        text,
        query,
        window,
        {"value": own["value"]},
        subject,
        columns=[*amount.columns],
        explanation=answer["why"],
    )
