"""Pleasure, arousal and dominance: a signal of how the conversation is going, and of when to offer a person."""

import math
from collections.abc import Sequence

from raise_agent.packs.mechanism import Mechanism
from raise_agent.text import words
from raise_agent.v1.turn_pb2 import Mood, WorkingMemory
from raise_planner.mechanisms.chat import Chat

FADING, RETAINED = 0.6, 4
ANEW = 0.5  # a query that differs less from the last one is that one again
DISPLEASED, POWERLESS = -0.5, 0.6


class Moods(Mechanism[Chat]):
    async def end(self, chat: Chat) -> None:
        ending, mood = chat.ending, chat.ending.left.mood
        feel(mood, chat.memory, chat.manifest.complaints, helped=ending.helped)
        if goes_badly(mood) and not (mood.offered_person or ending.is_open):
            ending.offers_person = mood.offered_person = True


def feel(mood: Mood, memory: WorkingMemory, complaints: Sequence[str], *, helped: bool) -> None:
    """The agent expects to help, and then that the customer moves on. Whatever else happens is the gap."""
    query = " ".join(each.text for each in memory.query)
    earlier = [each.text for each in memory.history if each.speaker == "customer"][-RETAINED:]
    changes = [_difference(query, each) for each in earlier]
    repeats = bool(changes) and changes[-1] < ANEW and memory.scratchpad.stuck
    complains = any(each in query.casefold().replace("’", "'") for each in complaints)
    surprises = (not helped) + repeats + complains
    mood.desire = FADING * mood.desire + (not surprises)
    mood.pain = FADING * mood.pain + surprises
    mood.pleasure = math.tanh(mood.desire) - math.tanh(mood.pain)
    weights = range(1, len(changes) + 1)
    mood.arousal = math.tanh(sum(x * y for x, y in zip(weights, changes, strict=True)) / max(1, sum(weights)))
    mood.dominance = 1 - math.tanh(surprises * (1 + mood.arousal) / 2)


def goes_badly(mood: Mood) -> bool:
    """One question without an answer is not enough."""
    return mood.pain > 1.5 and mood.pleasure < DISPLEASED and mood.dominance < POWERLESS


def _difference(one: str, other: str) -> float:
    these, those = set(words(one)), set(words(other))
    return 1 - len(these & those) / max(1, len(these | those))
