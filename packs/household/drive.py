"""Drive: pleasure, arousal and dominance add up to a mood."""

import math

import numpy as np

from raise_agent import Choice, Episode, Mechanism, Setup

from .fields import Fields, stream
from .impression import attempts, impressions, kind, words
from .protention import Forecast

_KEPT = 0.5  # of the drive, at each step. The paper keeps all, so an early setback would never fade
_CALM = 0.08  # arousal, at about what a walk from one place to another brings
# Mehrabian's names, by whether pleasure, arousal and dominance are high.
_MOODS = ("bored", "disdainful", "anxious", "hostile", "docile", "relaxed", "dependent", "exuberant")


class Drive(Mechanism[Episode]):
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._forecast = Forecast(setup)

    async def begin(self, episode: Episode) -> None:
        self._drive = np.zeros(3)
        self._chances = self._forecast.of(episode)

    async def before(self, episode: Episode, choice: Choice) -> None:
        choice.note(f"Mood: {_MOODS[int((self._drive >= 0) @ (4, 2, 1))]}")

    async def after(self, episode: Episode) -> None:
        *_, then, now = impressions(episode)
        *earlier, attempt = attempts(episode)
        named, new = set(words(episode.goal)), [place for place in now.sight if place not in then.sight]
        finds = sum(kind(thing) in named for place in new for thing in now.sight[place])
        desire = finds + (now.standing != then.standing and kind(now.hand or then.hand) in named)
        pain = earlier.count(attempt) + bool(new and not finds and not now.hand)

        *retained, present = stream(episode)
        changes = await Fields(retained, self._setup).differences(present)
        arousal = math.tanh(np.average(changes, weights=range(1, len(retained) + 1)))

        misses = [
            abs((thing in map(kind, now.sight[place])) - chances.get(place, 0))
            for thing, chances in self._chances.items()
            for place in new
        ]
        # The paper's formula rises with surprise, and its text says that dominance falls. This follows the text.
        dominance = 1 - 2 * math.tanh(max(misses, default=0))
        self._drive = _KEPT * self._drive + (math.tanh(desire) - math.tanh(pain), arousal - _CALM, dominance)
