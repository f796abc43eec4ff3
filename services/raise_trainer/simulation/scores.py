"""The figures of a simulation, and its table."""

import math
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from raise_agent.v1.turn_pb2 import Trajectory
from raise_trainer.simulation.playing import Played

K = TypeVar("K")
Scores = dict[str, Any]
_COLUMNS = {
    "success": "{success:.1%} ± {standard_error:.1%}",
    "first try": "{first_try:.1%}",
    "pass^k": "{pass_all:.1%}",
    "unsupported": "{unsupported_facts:.1%}",
    "steps": "{steps:.2f}",
    "seconds": "{seconds:.2f}",
}


def scores(plays: Sequence[Played]) -> Scores:
    turns = [turn for each in plays for turn in each.turns]
    runs = [_mean(each.succeeded for each in run) for run in _grouped(plays, lambda each: each.run).values()]
    tasks = [[each.succeeded for each in tries] for tries in _grouped(plays, lambda each: each.task.name).values()]
    passes = {
        k: _mean(math.comb(sum(each), k) / math.comb(len(each), k) for each in tasks) for k in range(1, len(runs) + 1)
    }
    return {
        "tasks": len(tasks),
        "runs": len(runs),
        "replies": len(turns),
        "success": _mean(runs),
        "standard_error": statistics.stdev(runs) / math.sqrt(len(runs)) if len(runs) > 1 else 0,
        "first_try": _mean(each.at_once for each in plays),
        "pass^k": passes,
        "pass_all": passes[len(runs)],
        "unsupported_facts": _mean(bool(facts) for each in plays for facts in each.unsupported),
        "steps": _mean(len(turn.steps) for turn in turns),
        "seconds": _mean(turn.seconds for turn in turns),
        **_mentoring(turns),
        "offers_of_a_person": _mean(any(turn.offered_person for turn in each.turns) for each in plays),
        "kinds": {
            kind: _mean(x.succeeded for x in its) for kind, its in _grouped(plays, lambda x: x.task.kind).items()
        },
        "successes": [[sum(each), len(each)] for each in tasks],
        "failures": [_failure(each) for each in plays if not each.succeeded],
    }


def table(rows: Mapping[str, Scores]) -> str:
    width = max(map(len, rows)) + 2
    lines = [" " * width + "".join(title.ljust(15) for title in _COLUMNS)]
    lines += [
        name.ljust(width) + "".join(x.format(**row).ljust(15) for x in _COLUMNS.values()) for name, row in rows.items()
    ]
    *_, last = rows.values()
    lines += ["", "{tasks} tasks, {runs} runs, {replies} replies. Steps and seconds are for a reply.".format(**last)]
    return "\n".join([*map(str.rstrip, lines), *(f"  {kind}: {share:.0%}" for kind, share in last["kinds"].items())])


def _mentoring(turns: Sequence[Trajectory]) -> Scores:
    """Of turns, those with a mentor's advice; of these, those in a dilemma, and those that took it."""
    advised = [turn for turn in turns if any(each.mentor for each in turn.memory.suggestions)]
    return {
        "collaboration_rate": len(advised) / len(turns),
        "dilemma_rate": _mean(turn.dilemma for turn in advised),
        "accept_rate": _mean(
            bool({step.action for step in turn.steps[:1]} & {each.action for each in turn.memory.suggestions})
            for turn in advised
        ),
    }


def _failure(played: Played) -> Scores:
    where = {"task": played.task.name, "run": played.run, "environment": played.environment}
    unsupported = [fact for facts in played.unsupported for fact in facts]
    return where | {"faults": played.faults, "unsupported": unsupported, "chat": played.chat}


def _grouped(plays: Iterable[Played], key: Callable[[Played], K]) -> dict[K, list[Played]]:
    groups = defaultdict(list)
    for each in sorted(plays, key=lambda each: (each.task.kind, each.task.name, each.run)):
        groups[key(each)].append(each)
    return groups


def _mean(values: Iterable[float]) -> float:
    return statistics.fmean(list(values) or [0])
