"""A small model reads a query badly, so the pack's patterns find its wants, and the retriever its likeliest action."""

import asyncio
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from raise_agent.text import words
from raise_agent.turn.perception import Perceived, Perception
from raise_agent.v1.tools_pb2 import Caller, NoticeRequest, Reading, ToolSpec
from raise_agent.v1.turn_pb2 import Scratchpad, Suggestion, WorkingMemory

MOST_TOOLS = 16
LONGEST_FOLLOW_UP = 5  # messages
MOST_CLAUSES, SURE_OF_CLAUSE = 3, 0.85
_LINKS = ("on", "for", "of", "at", "in")
_JOINT = re.compile(r"(?:[?+&]|\b(?:and|also|plus)\b|\sn\s)\W*", re.IGNORECASE)
_FILLER = frozenset(
    words("and n what how about wb hbu for at on in the of then now also same instead please pls ok okay yes no but")
    + words("make it actually sorry soz sry oops oh ah um wait i mean meant 那 呢")
    + words("abt bout hbt do try again too as well q question thing it's its that one yeah yep say let's lets")
    + words("hm hmm ouch wow cool so only just tho though w with over if")
)


def is_only_values(reading: Reading) -> bool:
    """Like "and H1002?" or "tomorrow at 3pm"."""
    return reading.HasField("rest") and _FILLER.issuperset(words(reading.rest))


@dataclass(frozen=True)
class SuggestingPerception(Perception):
    tuned: bool = False
    quotes: bool = True  # false for datasets, whose scenes hold no passages
    tells_entities_apart = False

    async def update(self, memory: WorkingMemory, caller: Caller, specs: Sequence[ToolSpec]) -> Perceived:
        readings = await self._notice(
            memory, caller, Scratchpad(offered=memory.scratchpad.offered), self.pack.manifest.slots
        )
        said: dict[str, list[Any]] = {}
        for mention in (mention for reading in readings for mention in reading.mentions if not mention.implied):
            said.setdefault(mention.slot, []).append(json.loads(mention.value_json))
        gist = " ".join(reading.gist for reading in readings)
        if self.quotes:
            recalled, _ = await self._recall_and_find(memory, readings, caller, excerpts=True)
        else:
            recalled = await self._recall(memory, readings, caller)
        if is_only_values(readings[-1]):
            takers = {
                spec.name for spec in specs if said.keys() <= json.loads(spec.parameters_json)["properties"].keys()
            }
            better = await self._resume(memory, caller, takers)
        else:
            better = await self._needs(gist, memory.suggestions, specs) if self.tuned else []
        if better:
            del memory.suggestions[:]
            memory.suggestions.extend(better)
            memory.ClearField("precedent")
        advice = recalled.advice if recalled and not better else ()
        shown = specs if self.tuned else await self._choose_tools(gist, memory, specs, MOST_TOOLS, suggest=True)
        return Perceived(said, recalled is not None, shown, advice)

    async def _needs(self, gist: str, whole: Sequence[Suggestion], specs: Sequence[ToolSpec]) -> list[Suggestion]:
        """The look-ups that the clauses of "how big is it, and who is the agent?" ask for, if there are several."""
        names = {*_LINKS, *(word for slot in self.pack.manifest.slots.values() for word in words(slot.stand_in))}
        clauses = [
            clause for clause in _JOINT.split(gist) if not names.issuperset(words(clause))
        ]  # not "and for H1002"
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
        gists = [reading.gist for reading in noticed.readings if not is_only_values(reading)]
        response = await self._ask_retriever(gists[-1]) if gists else None
        return response.suggestions if response else ()
