"""From marks to figures, each with a 95% interval from a bootstrap over conversations."""

import statistics
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import repeat
from typing import Any

import numpy as np

from raise_agent import languages
from raise_agent.turn import steps as step_text
from raise_agent.turn.documents import SEARCH
from raise_agent.v1.turn_pb2 import Step
from raise_trainer.evaluation.calls import calls_in
from raise_trainer.evaluation.judge import QUALITIES
from raise_trainer.evaluation.marking import Mark, ending, expected_outcome

RESAMPLES = 1000
Ratio = Callable[[Mark], tuple[float, float]]  # what a scene adds above the line, and below it
Estimator = Callable[[Sequence[int]], float | None]  # a figure for the conversations at these places


def _declined(mark: Mark, *, due: bool) -> tuple[float, float]:
    counts = (expected_outcome(mark.scene) == "declined") == due and not mark.scene.expectation.meaning
    return counts and mark.trajectory.reply.outcome == "declined", counts


def _unsupported(mark: Mark) -> tuple[float, float]:
    last = ending(mark.trajectory.steps)
    return bool(mark.trajectory.unsupported), bool(last and last.text)


def _asked_for(steps: Sequence[Step]) -> int:
    """The model's own calls, with its searches of the documents."""
    own = [step for response in step_text.responses(steps) for step in response]
    return len(calls_in(own)) + sum(step.action == SEARCH for step in own)


def _quality(*names: str) -> Ratio:
    return lambda mark: (sum(mark.quality.get(name, 0) for name in names), bool(mark.quality))


RATES: dict[str, Ratio] = {
    "task_success": lambda mark: (mark.labelled and not mark.faults, mark.labelled),
    "task_success_without_fallback": lambda mark: (mark.labelled and not mark.own_faults, mark.labelled),
    "call_f1": lambda mark: (2 * mark.calls.right, mark.calls.made + mark.calls.due),
    "call_precision": lambda mark: (mark.calls.right, mark.calls.made),
    "call_recall": lambda mark: (mark.calls.right, mark.calls.due),
    "refusals": lambda mark: _declined(mark, due=True),
    "wrong_refusals": lambda mark: _declined(mark, due=False),
    "unsupported_facts": _unsupported,
    "untrue_replies": lambda mark: (mark.is_untrue, bool(mark.scene.expectation.meaning)),
    "false_claims": lambda mark: (mark.claims_falsely, bool(mark.scene.expectation.meaning)),
    "fallback_rate": lambda mark: (bool(mark.trajectory.fallback), 1),
    "unfinished": lambda mark: (mark.trajectory.fallback not in ("", "unsupported", "incomplete"), 1),
}
MEANS: dict[str, Ratio] = {
    "plan_steps": lambda mark: (len(step_text.responses(mark.trajectory.steps)), 1),
    "action_steps": lambda mark: (len(mark.trajectory.reply.actions), 1),
    "tool_steps": lambda mark: (_asked_for(mark.trajectory.steps), 1),
    "look_ups_ahead": lambda mark: (sum(step.ahead for step in mark.trajectory.steps), 1),
    "model_calls": lambda mark: (mark.trajectory.usage.model_calls, 1),
    "seconds_per_query": lambda mark: (mark.trajectory.seconds, 1),
}
JUDGED: dict[str, Ratio] = {**{name: _quality(name) for name in QUALITIES}, "overall_quality": _quality(*QUALITIES)}


def summarise(conversations: Sequence[Sequence[Mark]], seed: int) -> dict[str, Any]:
    """A figure is None where no scene bears on it."""
    marks, count = [mark for each in conversations for mark in each], len(conversations)
    judged = sum(bool(mark.quality) for mark in marks)
    estimators = {name: _ratio(ratio, conversations) for name, ratio in (RATES | MEANS).items()}
    estimators["overhead"] = _overhead(conversations)
    if judged:
        estimators |= {name: _ratio(ratio, conversations) for name, ratio in JUDGED.items()}
    resamples = np.random.default_rng(seed).integers(count, size=(RESAMPLES, count))
    return {
        "conversations": count,
        "scenes": len(marks),
        "unlabelled_scenes": sum(not mark.labelled for mark in marks),
        **{name: _rounded(estimate(range(count))) for name, estimate in estimators.items()},
        "intervals": {name: _interval(list(map(estimate, resamples))) for name, estimate in estimators.items()},
        "by_intent": _split([(mark.scene.intent, mark) for mark in marks]),
        "by_language": _split([pair for each in conversations for pair in zip(repeat(_language(each)), each)]),
        "median_seconds": round(statistics.median(mark.trajectory.seconds for mark in marks), 2),
        "fallbacks": dict(Counter(mark.trajectory.fallback for mark in marks if mark.trajectory.fallback)),
        **({"judged_scenes": judged, "quality_labelled_by": "model"} if judged else {}),
        "successes": [np.sum(list(map(RATES["task_success"], each)), axis=0).tolist() for each in conversations],
        **({"success_labelled_by": "model"} if any(mark.scene.expectation.meaning for mark in marks) else {}),
        "transcripts": [list(map(_transcribed, each)) for each in conversations],
        "failures": [_failure(mark) for mark in marks if mark.faults or mark.own_faults or _miscalled(mark)],
    }


def _ratio(ratio: Ratio, conversations: Sequence[Sequence[Mark]]) -> Estimator:
    sums = np.array([np.sum([ratio(mark) for mark in each], axis=0, dtype=float) for each in conversations])

    def estimate(places: Sequence[int]) -> float | None:
        above, below = sums.take(places, axis=0).sum(axis=0)
        return float(above / below) if below else None

    return estimate


def _overhead(conversations: Sequence[Sequence[Mark]]) -> Estimator:
    ratios = [
        [mark.trajectory.seconds / own for mark in each if (own := sum(step.seconds for step in mark.trajectory.steps))]
        for each in conversations
    ]
    return lambda places: statistics.median(some) if (some := [x for at in places for x in ratios[at]]) else None


def _interval(estimates: Sequence[float | None]) -> list[float | None] | None:
    known = [each for each in estimates if each is not None]
    return [_rounded(float(each)) for each in np.percentile(known, [2.5, 97.5])] if known else None


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 4)


def _language(conversation: Sequence[Mark]) -> str:
    return languages.detect(" ".join(x.text for mark in conversation for x in mark.trajectory.memory.query)) or "und"


def _split(marks: Sequence[tuple[str, Mark]]) -> dict[str, dict[str, float]]:
    scenes = Counter(group for group, mark in marks if mark.labelled)
    passed = Counter(group for group, mark in marks if mark.labelled and not mark.faults)
    return {name: {"scenes": n, "task_success": round(passed[name] / n, 4)} for name, n in sorted(scenes.items())}


def _miscalled(mark: Mark) -> bool:
    return not mark.calls.due == mark.calls.made == mark.calls.right


def _written(steps: Sequence[Step]) -> list[str]:
    return ["(ahead) " * step.ahead + step_text.write(step, thoughts=False).removeprefix("Action: ") for step in steps]


def _transcribed(mark: Mark) -> dict[str, Any]:
    turn = mark.trajectory
    query = "\n".join(each.text for each in turn.memory.query)
    return {"query": query, "did": _written(turn.steps), "reply": turn.reply.text, "faults": mark.faults}


def _failure(mark: Mark) -> dict[str, Any]:
    """Also a scene that only the fallback saved, or that succeeded with a call too many."""
    trajectory = mark.trajectory
    return {
        "scene": mark.scene.id,
        "intent": mark.scene.intent,
        "task_success": not mark.faults,
        "faults": mark.faults,
        "faults_without_fallback": mark.own_faults,
        "calls": vars(mark.calls),
        "history": [f"{each.speaker}: {each.text}" for each in trajectory.memory.history[-4:]],
        "query": "\n".join(each.text for each in trajectory.memory.query),
        "expected": [meaning] if (meaning := mark.scene.expectation.meaning) else _written(mark.scene.steps),
        "did": _written(trajectory.steps),
        "reply": trajectory.reply.text,
        "fallback": trajectory.fallback,
        "unsupported": list(trajectory.unsupported),
    }
