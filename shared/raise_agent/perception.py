"""The paper's memory update: before the loop, the query enters the scratchpad and examples are recalled."""

import asyncio
import json
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from raise_agent import scratchpad, wire
from raise_agent.errors import RaiseError
from raise_agent.pack import Pack
from raise_agent.prompt import Style
from raise_agent.services import Retriever, Tools
from raise_agent.v1.retriever_pb2 import RecallRequest
from raise_agent.v1.tools_pb2 import Caller, NoticeRequest, Reading, ToolSpec
from raise_agent.v1.turn_pb2 import Suggestion, WorkingMemory

log = logging.getLogger(__name__)
RECALL_SECONDS = 3
EARLIER_QUERIES = 1


@dataclass(frozen=True)
class Perceived:
    said: dict[str, list[Any]]  # the values in the query itself, by slot
    recalled: bool


@dataclass(frozen=True)
class Perception:
    pack: Pack
    tools: Tools
    retriever: Retriever
    style: Style
    unseen: bool = False  # for datasets: see RecallRequest

    async def update(self, memory: WorkingMemory, caller: Caller, specs: Sequence[ToolSpec]) -> Perceived:
        readings = await self._notice(memory, caller)
        said: dict[str, list[Any]] = {}
        for mention in (mention for reading in readings for mention in reading.mentions if not mention.implied):
            said.setdefault(mention.slot, []).append(json.loads(mention.value_json))
        recalled = await self._recall(memory, " ".join(reading.gist for reading in readings))

        # "And H1002?", or the answer to "which home?", goes on with the last turn's tool.
        last = next((spec for spec in specs if spec.name == memory.scratchpad.last_tool), None)
        if last and readings[-1].only_values and said.keys() <= json.loads(last.parameters_json)["properties"].keys():
            del memory.suggestions[:]
            memory.suggestions.append(Suggestion(action=last.name, confidence=1))
        return Perceived(said, recalled)

    async def _notice(self, memory: WorkingMemory, caller: Caller) -> list[Reading]:
        """Read every utterance that is new, answered or not. Returns the readings of the query."""
        pad, now = memory.scratchpad, wire.moment(memory.now)
        unread = [each for each in memory.history if each.position > pad.read_through and each.speaker != "agent"]
        utterances = sorted([*unread, *memory.query], key=lambda each: each.position)
        response = await self.tools.notice(NoticeRequest(caller=caller, utterances=utterances, scratchpad=pad))
        asked = {each.position for each in memory.query}
        for reading in response.readings:
            scratchpad.absorb(pad, reading, self.pack.manifest.slots, now if reading.position in asked else None)
        return [reading for reading in response.readings if reading.position in asked]

    async def _recall(self, memory: WorkingMemory, query: str) -> bool:
        earlier = [each.text for each in memory.history if each.speaker == "customer" and each.text][-EARLIER_QUERIES:]
        request = RecallRequest(
            pack=self.pack.name, query=query, earlier_queries=earlier if self.style.examples else (), unseen=self.unseen
        )
        try:
            async with asyncio.timeout(RECALL_SECONDS):
                response = await self.retriever.recall(request)
        except (RaiseError, TimeoutError) as error:
            log.warning("going on without examples: %s", str(error) or "the retriever is slow")
            return False
        memory.examples.extend(response.examples if self.style.examples else ())
        memory.suggestions.extend(response.suggestions)
        return True
