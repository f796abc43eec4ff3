"""Whether a canary does worse on live conversations than the serving version."""

import math
import time
from dataclasses import dataclass

from raise_agent.v1.models_pb2 import Version

# It is asked again every few seconds, so chance gets many tries, and the bar is higher than for a single test.
SIGNIFICANT, LEAST_TROUBLES = 2.5, 3
LOADING_SECONDS, LEAST_MISSED = 900, 20
MARGIN = 0.03  # a rate that is higher by more than this keeps the canary running, even if that may be chance


@dataclass(frozen=True)
class Tally:
    """Conversations, and how many of them had a turn that failed or was handed off."""

    conversations: int = 0
    failed: int = 0
    handed_off: int = 0


def harm(canary: Tally, serving: Tally) -> str:
    """The rate that has risen by more than chance would explain, if any."""
    for name, ours, theirs in _troubles(canary, serving):
        if ours >= LEAST_TROUBLES and _z(ours, canary.conversations, theirs, serving.conversations) > SIGNIFICANT:
            against = f"{theirs} of {serving.conversations}"
            return f"{name} in {ours} of {canary.conversations} conversations, against {against}"
    return ""


def starved(canary: Tally, serving: Tally, version: Version) -> str:
    """A canary that no planner can load would never be decided, and would hold up every later job."""
    had_time = time.time() - version.changed_at.seconds > LOADING_SECONDS
    if had_time and not canary.conversations and serving.conversations * version.percent / 100 >= LEAST_MISSED:
        return f"it got none of {serving.conversations} conversations: the planners' logs say why"
    return ""


def is_proven(canary: Tally, serving: Tally, conversations: int) -> bool:
    return min(canary.conversations, serving.conversations) >= conversations and all(
        ours / canary.conversations <= theirs / serving.conversations + MARGIN
        for _, ours, theirs in _troubles(canary, serving)
    )


def _troubles(canary: Tally, serving: Tally) -> list[tuple[str, int, int]]:
    return [("failures", canary.failed, serving.failed), ("handoffs", canary.handed_off, serving.handed_off)]


def _z(ours: int, of: int, theirs: int, of_theirs: int) -> float:
    """The two-proportion test."""
    if not (of and of_theirs) or (pooled := (ours + theirs) / (of + of_theirs)) in (0, 1):
        return 0
    return (ours / of - theirs / of_theirs) / math.sqrt(pooled * (1 - pooled) * (1 / of + 1 / of_theirs))
