"""What both agents work on, and what both do last: have the model rank and explain the best few findings."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from raise_agent import Thinker
from raise_agent.figures import figures

from . import views
from .database import Data, Row
from .findings import Finding, finding_of
from .frame import Frame
from .scanning import scan
from .views import Grouping, Measure, View

SHORTLIST = 8  # the windows that the model sees, however many rows there are
# A small model's opinion moves a finding by a few places at most.
SURPRISE = {"low": -1, "medium": 0, "high": 1}
WEIGHT, SMALL_WEIGHT = 2, 1.1
_OF_A_GROUP = ["a different kind of product or customer", "another unit or currency", "a fault in the records"]
_OVER_TIME = ["an outside event", "a change in the market", "a change in how it is recorded"]
GUESSES = {"row": ["a mistake in data entry", "a one-off deal"], "trend": _OVER_TIME, "volume": _OVER_TIME}


@dataclass(frozen=True)
class Study:
    frame: Frame
    data: Data
    goal: str
    model: Thinker | None

    @cached_property
    def measures(self) -> list[Measure]:
        return views.measures(self.frame)

    @cached_property
    def groupings(self) -> list[Grouping]:
        return views.groupings(self.frame)

    @cached_property
    def pairs(self) -> list[View]:
        return views.pairs(self.frame, self.groupings)

    @cached_property
    def brief(self) -> str:
        return f"You are a data analyst. Your goal: {self.goal}\nThe table `data` has: {self.data.schema[:1500]}"

    def findings(self, looked_at: Sequence[View]) -> list[Finding]:
        checked = (finding_of(cause, self.frame, self.data) for cause in scan(self.measures, looked_at))
        return list(islice(filter(None, checked), 2 * SHORTLIST))

    async def ranked(self, findings: list[Finding]) -> list[Finding]:
        """What chance may explain comes last."""
        for finding in findings[:SHORTLIST] if self.model else ():
            await self._judge(finding)
        return sorted(findings, key=lambda each: (not each.confident, -each.score))

    async def _judge(self, finding: Finding) -> None:
        assert self.model
        small = self.model.is_small
        window = "" if small else f"\nThe rows behind it: {json.dumps(finding.rows[:24], default=str)}"
        answer = await self.model.fill(
            self.brief,
            f"A finding: {finding.text}{window}\nHow surprising is it, by all you know, and what is its likely cause?",
            {"surprise": list(SURPRISE), "cause": GUESSES.get(finding.kind, _OF_A_GROUP) if small else str},
        )
        if answer:
            finding.score = round(
                finding.score * (SMALL_WEIGHT if small else WEIGHT) ** SURPRISE[answer["surprise"]], 3
            )
            if keeps_to(answer["cause"], [*finding.rows, finding.figures, {"": finding.text}]):
                finding.explanation = answer["cause"]


def keeps_to(text: str, rows: Sequence[Row]) -> bool:
    """Whether each figure in a model's words is in the rows."""
    known = [each.value for row in rows for value in row.values() for each in figures(str(value))]
    return all(any(map(each.states, known)) for each in figures(text))
