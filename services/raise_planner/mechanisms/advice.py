"""What the planner makes of its mentors: the aggregator ranks them, the caller asks for more, the cursor for less."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from raise_agent.packs.mechanism import Mechanism
from raise_agent.turn.steps import SURE
from raise_agent.v1.turn_pb2 import Scratchpad, Suggestion, WorkingMemory
from raise_planner.mechanisms.chat import Chat

# The paper's values.
INDEPENDENT, LEAST_GAIN, RATE, GROWTH = 0.6, 0.3, 0.3, 0.0135
IN_A_DILEMMA = 3  # suggestions


@dataclass(frozen=True)
class Mentors(Mechanism[Chat]):
    is_needed: bool

    async def begin(self, chat: Chat) -> None:
        chat.advice = aggregate(chat.advice)
        if chat.advice:
            advise(chat.memory, chat.advice, is_needed=self.is_needed)

    async def end(self, chat: Chat) -> None:
        move_cursor(chat.ending.left, chat.memory.query[-1].position // 2 + 1, helped=chat.ending.helped)


class Experience(Mechanism[Chat]):
    async def begin(self, chat: Chat) -> None:
        """A tuned model cannot read a precedent, so it becomes the suggestion where there is no sure one."""
        precedent, suggestions = chat.memory.precedent, chat.memory.suggestions
        if precedent.action and all(each.confidence < SURE for each in suggestions):
            del suggestions[:]
            suggestions.add(action=precedent.action, topic=precedent.topic, confidence=precedent.likeness)


def aggregate(advice: Sequence[Suggestion]) -> list[Suggestion]:
    """The most confident actions. They are rivals, so their confidences add up to no more than one."""
    best: dict[str, Suggestion] = {}
    for each in sorted(advice, key=lambda each: -each.confidence):
        best.setdefault(each.action, each)
    ranked, room = [], 1.0
    for each in list(best.values())[:IN_A_DILEMMA]:
        topic = each.topic or next((x.topic for x in advice if x.action == each.action and x.topic), "")
        ranked.append(
            Suggestion(action=each.action, confidence=min(each.confidence, room), topic=topic, mentor=each.mentor)
        )
        room -= ranked[-1].confidence
    return ranked


def advise(memory: WorkingMemory, ranked: Sequence[Suggestion], *, is_needed: bool = False) -> None:
    """A small model cannot do without its first suggestion, however well things have gone."""
    pad = memory.scratchpad
    del memory.suggestions[:]
    memory.suggestions.extend(ranked if pad.stuck else ranked[: is_needed or pad.independence < INDEPENDENT])


def move_cursor(pad: Scratchpad, turns: int, *, helped: bool) -> None:
    """It creeps up with time, grows with each turn that helps the customer, and falls with one that does not."""
    drift = _sigmoid(GROWTH * turns) - _sigmoid(GROWTH * (turns - 1))
    pad.independence = min(1, max(0, pad.independence + drift + min(RATE * pad.independence, helped - LEAST_GAIN)))


def _sigmoid(x: float) -> float:
    return 1 / (1 + math.exp(-x))
