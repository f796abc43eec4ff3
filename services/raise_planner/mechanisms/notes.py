"""Notes ranked by importance, relevance and freshness. The prompt shows the last, and the first are dropped first."""

from collections.abc import Mapping

from raise_agent.packs.mechanism import Mechanism
from raise_agent.text import words
from raise_agent.v1.turn_pb2 import Note, WorkingMemory
from raise_planner.mechanisms.chat import Chat

USUAL, LEAST_RELEVANCE = 0.5, 0.02


class RankedNotes(Mechanism[Chat]):
    async def begin(self, chat: Chat) -> None:
        rank(chat.memory, chat.manifest.importance)


def rank(memory: WorkingMemory, importance: Mapping[str, float]) -> None:
    asked = {word for each in memory.query for word in words(each.text)}
    likely = {each.action: each.confidence for each in memory.suggestions}
    made = sorted(memory.scratchpad.notes, key=lambda x: x.stale_at.ToNanoseconds() - x.observation.fresh_seconds * 1e9)

    def worth(age: int, note: Note) -> float:
        shared = len(asked.intersection(words(note.observation.text))) / max(1, len(asked))
        return importance.get(note.tool, USUAL) * (likely.get(note.tool, 0) + shared / 10 + LEAST_RELEVANCE) / age

    ranked = [note for _, note in sorted(enumerate(reversed(made), 1), key=lambda each: worth(*each))]
    del memory.scratchpad.notes[:]
    memory.scratchpad.notes.extend(ranked)
