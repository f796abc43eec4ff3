"""SecurityBot's memory: each step is kept with its importance, and the two that score highest are recalled."""

from dataclasses import dataclass

import numpy as np

from raise_agent import Choice, Episode, Mechanism, Setup

from .alerts import Alerts, vector
from .network import chosen
from .teacher import importance

_RECALLED = 2
_RATINGS = [str(rating) for rating in range(11)]


@dataclass(frozen=True)
class Record:
    step: int
    alerts: Alerts  # that it was taken on
    text: str
    importance: int

    def score(self, step: int, alerts: Alerts) -> float:
        """Importance times relevance times freshness."""
        return self.importance * _cosine(self.alerts, alerts) / (step - self.step)


class Memory(Mechanism[Episode]):
    def __init__(self, setup: Setup) -> None:
        self._ask = setup.ask
        self._is_taught = chosen(setup, "importance", ("model", "teacher")) == "teacher"
        self._records: list[Record] = []

    async def begin(self, episode: Episode) -> None:
        self._records = []

    async def before(self, episode: Episode, choice: Choice) -> None:
        step, alerts = len(episode.moves), episode.now.facts
        ranked = sorted(self._records, key=lambda record: (record.score(step, alerts), record.step))
        for record in sorted(ranked[-_RECALLED:], key=lambda record: record.step):
            choice.note(f"{step - record.step} ago: {record.text}")

    async def after(self, episode: Episode) -> None:
        step, move = len(episode.moves) - 1, episode.moves[-1]
        reward = f"{move.result.reward or 0:g}"  # the simulator also has -0
        question = f"How important, from 0 to 10: {move.action.partition(' ')[0]}, reward {reward}"
        if self._is_taught:
            rating = str(importance(move))
            if (question, rating) not in episode.lessons:
                episode.lessons.append((question, rating))
        else:
            rating = await self._ask(question, _RATINGS)
        seen = episode.moves[-2].result if step else episode.start
        self._records.append(Record(step, seen.facts, f"{move.action} {reward}", int(rating or 0)))


def _cosine(one: Alerts, other: Alerts) -> float:
    """With a constant added to each, since a quiet network has no direction."""
    first, second = (np.append(vector(alerts), 1) for alerts in (one, other))
    return float(first @ second / np.sqrt(first.sum() * second.sum()))
