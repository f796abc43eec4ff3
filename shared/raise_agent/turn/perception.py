"""The paper's memory update: before the loop, the query enters the scratchpad and examples and passages are found."""

import asyncio
import json
import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from raise_agent.errors import RaiseError
from raise_agent.packs.manifest import Slot
from raise_agent.packs.pack import Pack
from raise_agent.rpc import wire
from raise_agent.rpc.interfaces import Retriever, Tools
from raise_agent.runtime import tracing
from raise_agent.text import words
from raise_agent.turn import scratchpad, subjects
from raise_agent.turn.architectures import Parts
from raise_agent.turn.documents import AHEAD, Documents
from raise_agent.v1.retriever_pb2 import RecallRequest, RecallResponse
from raise_agent.v1.tools_pb2 import Caller, NoticeRequest, Reading, ToolSpec
from raise_agent.v1.turn_pb2 import Scratchpad, Suggestion, WorkingMemory

log = logging.getLogger(__name__)
RECALL_SECONDS = 3
EARLIER_QUERIES = 1
EARLIER = 2  # turns of an episode before its query
SAME_QUESTION = 0.85  # an example that is less like the query does not stand in for a tool
MOST_TOOLS = 100  # providers take 128 functions


@dataclass(frozen=True)
class Perceived:
    said: dict[str, list[Any]]  # the values in the query itself, by slot
    recalled: bool
    tools: Sequence[ToolSpec]  # those that belong in the prompt
    advice: Sequence[Suggestion] = ()  # of mentors. None where the suggestions follow from the conversation itself
    has_documents: bool = False


@dataclass(frozen=True)
class Perception:
    pack: Pack
    tools: Tools
    retriever: Retriever
    parts: Parts
    unseen: bool = False  # for datasets: see RecallRequest
    tells_entities_apart: ClassVar[bool] = True  # the model can, so it is shown the examples of several
    follows_entities: ClassVar[bool] = True  # what follows from a named one, as its community does, counts as said
    wants_precedent: ClassVar[bool] = False

    async def update(self, memory: WorkingMemory, caller: Caller, specs: Sequence[ToolSpec]) -> Perceived:
        """Patterns only find entities. What the customer wants, and which one they mean, is for the model to say."""
        slots = {name: slot for name, slot in self.pack.manifest.slots.items() if slot.kind == "entity"}
        readings = await self._notice(memory, caller, Scratchpad(), slots)
        said: dict[str, list[Any]] = {}
        for mention in (mention for reading in readings for mention in reading.mentions if mention.slot in slots):
            if self.follows_entities or not mention.implied:
                said.setdefault(mention.slot, []).append(json.loads(mention.value_json))
        gist = " ".join(reading.gist for reading in readings)
        recalled, has_documents = await self._recall_and_find(memory, readings, caller)
        is_guided = any(each.query for each in self.pack.manifest.guidance)
        shown = await self._choose_tools(gist, memory, specs, MOST_TOOLS, suggest=is_guided)
        return Perceived(said, recalled is not None, shown, recalled.advice if recalled else (), has_documents)

    @property
    def documents(self) -> Documents:
        return Documents(self.pack, self.retriever)

    async def _recall_and_find(
        self, memory: WorkingMemory, readings: Sequence[Reading], caller: Caller, *, excerpts: bool = False
    ) -> tuple[RecallResponse | None, bool]:
        finding = self._find_passages(memory, excerpts=excerpts)
        if not self.pack.manifest.recall.enabled:
            return None, await finding
        return await asyncio.gather(self._recall(memory, readings, caller), finding)

    async def _find_passages(self, memory: WorkingMemory, *, excerpts: bool = False) -> bool:
        """Returns whether there may be documents to search."""
        query, is_over = " ".join(each.text for each in memory.query), memory.scratchpad.demo_is_over
        try:
            found = await self.documents.find(query, AHEAD, demo_is_over=is_over, excerpts=excerpts)
        except RaiseError as error:
            log.warning("going on without passages: %s", error)
            return True
        memory.passages.extend(found.passages)
        return found.has_documents

    async def _choose_tools(
        self, gist: str, memory: WorkingMemory, specs: Sequence[ToolSpec], most: int, *, suggest: bool
    ) -> Sequence[ToolSpec]:
        """Those whose purposes are nearest the query. In a pack without phrasings, they may be the suggestions too."""
        recall = self.pack.manifest.recall
        suggest = suggest and not any((folder / "phrasings.yaml").exists() for folder in self.pack.folders)
        if not specs or (len(specs) <= (most := recall.tools or most) and not suggest):
            return specs
        purposes, asked = {spec.name: spec.purpose for spec in specs}, set(words(gist))
        response = await self._ask_retriever(gist, _earlier_queries(memory), purposes)
        nearest = list(response.tools) if response else []
        near = [each for each in nearest[:3] if each.confidence >= recall.suggestion_floor]
        if near and suggest and all(each.similarity < SAME_QUESTION for each in memory.examples):
            del memory.suggestions[:]
            memory.suggestions.extend(near)
        # Without the retriever, words in common must do.
        by_words = sorted(purposes, key=lambda name: -len(asked & {*words(purposes[name]), *name.lower().split("_")}))
        ranked = [each.action for each in (*memory.suggestions, *nearest)] + by_words
        chosen = [name for name in dict.fromkeys([memory.scratchpad.last_tool, *ranked]) if name in purposes]
        return [spec for spec in specs if spec.name in chosen[:most]]

    async def _notice(
        self, memory: WorkingMemory, caller: Caller, known: Scratchpad, slots: Mapping[str, Slot]
    ) -> list[Reading]:
        """Read every utterance that is new, answered or not, for these slots. Returns the readings of the query."""
        pad, now = memory.scratchpad, wire.moment(memory.now)
        unread = [each for each in memory.history if each.position > pad.read_through and each.speaker != "agent"]
        utterances = sorted([*unread, *memory.query], key=lambda each: each.position)
        response = await self.tools.notice(NoticeRequest(caller=caller, utterances=utterances, scratchpad=known))
        scratchpad.move_to_edition(pad, response.edition)
        pad.demo_is_over = response.demo_is_over
        asked = {each.position for each in memory.query}
        for reading in response.readings:
            scratchpad.absorb(pad, reading, slots, now if reading.position in asked else None)
        return [reading for reading in response.readings if reading.position in asked]

    async def _recall(
        self, memory: WorkingMemory, readings: Sequence[Reading], caller: Caller
    ) -> RecallResponse | None:
        query, named = " ".join(x.gist for x in readings), subjects.named_in(readings, self.pack.manifest.slots)
        about = subjects.of_query(named, memory.scratchpad, with_others=self.tells_entities_apart)
        about.wants_precedent = self.wants_precedent and self.parts.examples
        earlier = _earlier_queries(memory) if self.parts.examples else ()
        gists = await self._gists(memory, caller)
        if response := await self._ask_retriever(query, earlier, None, about, gists):
            if response.HasField("precedent"):
                memory.precedent.CopyFrom(response.precedent)
            memory.examples.extend(response.examples if self.parts.examples else ())
            memory.suggestions.extend(response.suggestions)
        return response

    async def _gists(self, memory: WorkingMemory, caller: Caller) -> list[str]:
        """Of the customer's turns before the query, for the mechanisms that read them."""
        mechanisms, said = (
            self.pack.manifest.mechanisms,
            [each for each in memory.history if each.speaker == "customer"],
        )
        if not (said and (mechanisms.mentors or mechanisms.experience)):
            return []
        return [
            x.gist for x in (await self.tools.notice(NoticeRequest(caller=caller, utterances=said[-EARLIER:]))).readings
        ]

    async def _ask_retriever(
        self,
        query: str,
        earlier: Sequence[str] = (),
        tools: Mapping[str, str] | None = None,
        about: RecallRequest | None = None,
        gists: Sequence[str] = (),
    ) -> RecallResponse | None:
        if not self.pack.manifest.recall.enabled:
            return None
        request = RecallRequest(
            pack=self.pack.name,
            query=query,
            earlier_queries=earlier,
            unseen=self.unseen,
            tools=tools,
            earlier_gists=gists,
        )
        request.MergeFrom(about or RecallRequest())
        try:
            async with asyncio.timeout(RECALL_SECONDS):
                with tracing.span("retrieval examples", {"gen_ai.operation.name": "retrieval"}):
                    return await self.retriever.recall(request)
        except (RaiseError, TimeoutError) as error:
            log.warning("going on without examples: %s", str(error) or "the retriever is slow")
            return None


def _earlier_queries(memory: WorkingMemory) -> list[str]:
    return [each.text for each in memory.history if each.speaker == "customer" and each.text][-EARLIER_QUERIES:]
