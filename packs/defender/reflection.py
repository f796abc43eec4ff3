"""SecurityBot's reflection: an agent that is getting nowhere is told so, and may not do the same again."""

from collections.abc import Sequence
from itertools import pairwise

from raise_agent import Choice, Episode, Mechanism, Move, Setup

from .network import harm

_REPEATS = 3
_STALL = 5


def futile(moves: Sequence[Move]) -> list[str]:
    """The actions that led into a dilemma, or none if there is no dilemma.

    The paper has two signs: one action three times running, and five steps with no rise in reward. A defence that
    holds shows both, as its reward cannot rise above 0. So they count only while the attacker has more than User hosts.
    """
    if not moves or harm(moves[-1]) < 1:
        return []
    rewards = [move.result.reward for move in moves[-_STALL:]]
    if len(moves) >= _STALL and all(later <= earlier for earlier, later in pairwise(rewards)):
        return sorted({move.action for move in moves[-_STALL:]})
    repeated = {move.action for move in moves[-_REPEATS:]}
    return list(repeated) if len(moves) >= _REPEATS and len(repeated) == 1 else []


class Reflection(Mechanism[Episode]):
    def __init__(self, setup: Setup) -> None:
        self._dilemmas = 0

    async def begin(self, episode: Episode) -> None:
        self._dilemmas = 0

    async def before(self, episode: Episode, choice: Choice) -> None:
        if actions := futile(episode.moves):
            self._dilemmas += 1
            choice.bar(*actions)
            choice.note("Stuck: the attacker holds a host.")

    async def end(self, episode: Episode) -> None:
        episode.measures["dilemmas"] = self._dilemmas
