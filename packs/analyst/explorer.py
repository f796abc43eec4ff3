"""Top down: the model asks questions, each is answered by a query, and surprises lead to the next round's."""

import json
import re

from raise_agent import ToolError

from .findings import Finding
from .study import Study, keeps_to
from .views import View

ROUNDS, QUESTIONS = 3, 4


async def explore(study: Study) -> list[Finding]:
    asked: list[View] = []
    findings: list[Finding] = []
    own: list[Finding] = []
    for _ in range(ROUNDS):
        open_questions = {_worded(view): view for view in _worth_asking(study, findings) if view not in asked}
        news = "".join(f"\nFound so far: {each.text}" for each in (*findings[:3], *own[-2:]))
        for _ in range(min(QUESTIONS, len(open_questions))):
            asked.append(open_questions.pop(await _choose(study, news, list(open_questions))))
        findings = study.findings(asked)
        if found := await _own_question(study, news):
            own.append(found)
    return await study.ranked(findings + own)


def _worth_asking(study: Study, findings: list[Finding]) -> list[View]:
    """The broad questions, and for each surprise, where within its group it lies."""
    surprising = {column for each in findings for column in each.subject}
    deeper = [view for view in study.pairs if any(each.column in surprising for each in view)]
    return [(), *((each,) for each in study.groupings), *deeper]


def _worded(view: View) -> str:
    return f"What differs by {' and '.join(each.column for each in view)}?" if view else "Which rows are extreme?"


async def _choose(study: Study, news: str, questions: list[str]) -> str:
    """A small model must finish with the broad questions before it digs."""
    if not study.model or study.model.is_small:
        questions = [each for each in questions if " and " not in each] or questions
    if not study.model or len(questions) == 1:
        return questions[0]
    answer = await study.model.fill(study.brief + news, "What do you ask next?", {"question": questions})
    return answer["question"] if answer else questions[0]


async def _own_question(study: Study, news: str) -> Finding | None:
    """A capable model also writes SQL of its own, and may mend it once. Nothing tests its answer against chance."""
    if not study.model or study.model.is_small:
        return None
    ask = "Ask one new question that digs into a surprise, and write the DuckDB SELECT that answers it."
    for _ in range(2):
        if not (asked := await study.model.fill(study.brief + news, ask, {"question": str, "sql": str})):
            return None
        try:
            if not re.search(r"\bdata\b", asked["sql"], re.IGNORECASE):
                raise ToolError("The query must read the table `data`.")
            rows = await study.data.ask(asked["sql"])
        except ToolError as error:
            ask += f"\nYou tried {asked['sql']}\n{error}"
            continue
        ask = f"{asked['question']}\nThe result: {json.dumps(rows)}\nState what is surprising, or leave it empty."
        answer = await study.model.fill(study.brief, ask, {"insight": str})
        is_borne_out = answer and answer["insight"] and rows and keeps_to(answer["insight"], rows)
        return Finding("question", answer["insight"], asked["sql"], rows) if answer and is_borne_out else None
    return None
