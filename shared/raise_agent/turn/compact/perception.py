"""Every token costs a compact model time, and whatever is beside the point misleads it. So it is shown little."""

from collections.abc import Sequence
from dataclasses import dataclass

from raise_agent.turn import subjects
from raise_agent.turn.compact.prompt import MOST_TOOLS, shown_examples
from raise_agent.turn.perception import Perception
from raise_agent.v1.tools_pb2 import ToolSpec
from raise_agent.v1.turn_pb2 import Example, Scratchpad, WorkingMemory


@dataclass(frozen=True)
class CompactPerception(Perception):
    tells_entities_apart = False
    follows_entities = False
    wants_precedent = True

    async def approved(self, query: str, pad: Scratchpad) -> list[Example]:
        """The model's query may recall what the customer's own words, or language, did not."""
        recalled = await self._ask_retriever(query, about=subjects.of_query({}, pad)) if self.parts.examples else None
        return shown_examples(recalled.examples) if recalled else []

    async def _find_passages(self, memory: WorkingMemory, *, excerpts: bool = True) -> bool:
        has_documents = await super()._find_passages(memory, excerpts=excerpts)
        del memory.passages[1:]
        return has_documents

    async def _choose_tools(
        self, gist: str, memory: WorkingMemory, specs: Sequence[ToolSpec], most: int, *, suggest: bool
    ) -> Sequence[ToolSpec]:
        known = [each for each in specs if each.name in self.pack.manifest.taught_tools]
        others = [each for each in specs if each not in known]
        return [*known, *await super()._choose_tools(gist, memory, others, MOST_TOOLS, suggest=False)]
