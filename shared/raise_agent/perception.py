"""The paper's memory update: before the loop, the query enters the scratchpad and examples are recalled."""

import asyncio
import json
import logging
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from raise_agent import scratchpad, wire
from raise_agent.errors import RaiseError
from raise_agent.pack import Pack
from raise_agent.prompt import Style
from raise_agent.services import Retriever, Tools
from raise_agent.v1.retriever_pb2 import RecallRequest, RecallResponse
from raise_agent.v1.tools_pb2 import Caller, NoticeRequest, Reading, ToolSpec
from raise_agent.v1.turn_pb2 import Suggestion, WorkingMemory

log = logging.getLogger(__name__)
RECALL_SECONDS = 3
EARLIER_QUERIES = 1
LONGEST_FOLLOW_UP = 5  # messages
MOST_CLAUSES, SURE_OF_CLAUSE = 3, 0.85
_JOINT = re.compile(r"(?:[?+&]|\b(?:and|also|plus)\b|\sn\s)\W*", re.IGNORECASE)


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
        gist = " ".join(reading.gist for reading in readings)
        recalled = await self._recall(memory, gist)
        if readings[-1].only_values:
            takers = {
                spec.name for spec in specs if said.keys() <= json.loads(spec.parameters_json)["properties"].keys()
            }
            better = await self._resume(memory, caller, takers)
        else:
            better = await self._needs(gist, memory.suggestions, specs) if self.style.tuned else []
        if better:
            del memory.suggestions[:]
            memory.suggestions.extend(better)
        return Perceived(said, recalled)

    async def _needs(self, gist: str, whole: Sequence[Suggestion], specs: Sequence[ToolSpec]) -> list[Suggestion]:
        """The look-ups that the clauses of "how big is it, and who is the agent?" ask for, if there are several."""
        clauses = [clause for clause in _JOINT.split(gist) if clause.strip()]
        if not whole or not 1 < len(clauses) <= MOST_CLAUSES:
            return []
        look_ups = {spec.name for spec in specs if not spec.writes}
        responses = filter(None, await asyncio.gather(*map(self._ask_retriever, clauses)))
        sure = [each for response in responses for each in response.suggestions if each.confidence >= SURE_OF_CLAUSE]
        needs = {each.action: each for each in sure if each.action in look_ups}
        return list(needs.values()) if len(needs) > 1 and whole[0].action in needs else []

    async def _resume(self, memory: WorkingMemory, caller: Caller, takers: set[str]) -> list[Suggestion]:
        """A bare "and H1002?", or the answer to "which home?", goes on with the last request if it can."""
        last_tool = memory.scratchpad.last_tool
        earlier = await self._suggested_earlier(memory, caller)
        if not last_tool:
            return [best for best in earlier[:1] if best.action in takers]
        topic = next((each.topic for each in earlier if each.action == last_tool), "")
        return [Suggestion(action=last_tool, confidence=1, topic=topic)] if last_tool in takers else []

    async def _suggested_earlier(self, memory: WorkingMemory, caller: Caller) -> Sequence[Suggestion]:
        """For the customer's last message that was more than values."""
        utterances = [each for each in memory.history if each.speaker == "customer"][-LONGEST_FOLLOW_UP:]
        noticed = await self.tools.notice(
            NoticeRequest(caller=caller, utterances=utterances, scratchpad=memory.scratchpad)
        )
        gists = [reading.gist for reading in noticed.readings if not reading.only_values]
        response = await self._ask_retriever(gists[-1]) if gists else None
        return response.suggestions if response else ()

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
        if response := await self._ask_retriever(query, earlier if self.style.examples else ()):
            memory.examples.extend(response.examples if self.style.examples else ())
            memory.suggestions.extend(response.suggestions)
        return response is not None

    async def _ask_retriever(self, query: str, earlier: Sequence[str] = ()) -> RecallResponse | None:
        request = RecallRequest(pack=self.pack.name, query=query, earlier_queries=earlier, unseen=self.unseen)
        try:
            async with asyncio.timeout(RECALL_SECONDS):
                return await self.retriever.recall(request)
        except (RaiseError, TimeoutError) as error:
            log.warning("going on without examples: %s", str(error) or "the retriever is slow")
            return None
