"""Avoidance: two rules of ours, not the paper's, which keep a player with no history from going in circles."""

from collections import Counter

from raise_agent import Choice, Episode, Mechanism

from .impression import Impression, attempts, kind, seen, words

_TRIES = 2


class Avoidance(Mechanism[Episode]):
    async def before(self, episode: Episode, choice: Choice) -> None:
        """It does not try a third time what got it nowhere, nor go back empty-handed to where it found nothing."""
        now, named, tried = Impression.of(episode.now), set(words(episode.goal)), Counter(attempts(episode))
        choice.bar(*(action for action in choice.actions if tried[now.standing, action] >= _TRIES))
        if not now.hand:
            barren = [place for place, things in seen(episode).items() if named.isdisjoint(map(kind, things))]
            choice.bar(*(f"go to {place}" for place in barren))
