"""A turn with a model that understands the customer. Code looks ahead for it, and never changes what it asks for."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from raise_agent import grounding
from raise_agent.grounding.record import Entry, Occasion
from raise_agent.models import Model
from raise_agent.settings import Settings
from raise_agent.turn import documents, functions, look_ahead, wants
from raise_agent.turn.calls import Calls
from raise_agent.turn.chat_prompt import ChatRenderer
from raise_agent.turn.grammar import Call, Choices
from raise_agent.turn.perception import Perception
from raise_agent.v1.tools_pb2 import ToolSpec
from raise_agent.v1.turn_pb2 import Scratchpad, Step, WorkingMemory
from raise_planner import approved
from raise_planner.approach import Start
from raise_planner.loop import Limits, Loop
from raise_planner.mechanisms.around import Around
from raise_planner.mechanisms.chat import Chat


@dataclass(frozen=True)
class LargeModel:
    settings: Settings
    model: Model
    perception: Perception
    verifier: Model

    @property
    def translator(self) -> Model:
        return self.model

    def repairs(self, steps: Sequence[Step]) -> bool:
        return self.perception.pack.manifest.mechanisms.repair is not False

    async def start(self, around: Around[Chat], calls: Calls) -> Start:
        chat, memory = around.task, around.task.memory
        manifest, parts, profile = self.perception.pack.manifest, self.perception.parts, self.model.profile
        seen = await self.perception.update(memory, calls.caller, calls.specs)
        chat.advice = seen.advice
        await around.begin()

        tools = functions.offered(manifest, seen.tools, calls.specs, parts, has_documents=seen.has_documents)
        if seen.has_documents:
            calls = documents.SearchingCalls(**vars(calls), documents=self.perception.documents)
        renderer = ChatRenderer(manifest, tools, parts, profile.prompt_tokens, native=profile.steps == "native")
        anything = Choices([Call(x.name, json.loads(x.parameters_json)) for x in tools], thought=300 * parts.thoughts)
        limits = Limits(profile.max_steps, self.settings.max_mistakes)
        loop = Loop(self.model, renderer, lambda _: anything, calls, limits, around, chat.steps)
        slots = manifest.slots if parts.scratchpad else {}
        retells = partial(approved.of_large_model, memory, manifest.own_language)
        return Start(loop, partial(look_ahead.run, memory, seen.said, slots, calls), retells=retells)

    async def review(
        self,
        reply: str,
        memory: WorkingMemory,
        steps: Sequence[Step],
        tools: Sequence[ToolSpec],
        occasion: Occasion = "reply",
    ) -> grounding.Verdict:
        manifest = self.perception.pack.manifest
        if not manifest.mechanisms.critic:
            ran = [x for x in steps if x.origin in ("tool", "scratchpad") and x.action != documents.SEARCH]
            passages = documents.passages_of(memory, steps)
            return grounding.Verdict([*(Entry.of(step).source for step in ran), *map(documents.source, passages)])
        return await grounding.review(reply, manifest, memory, steps, self.verifier, tools, occasion)

    def settle(self, pad: Scratchpad, memory: WorkingMemory, steps: Sequence[Step], tools: Sequence[ToolSpec]) -> None:
        wants.keep(pad, memory, steps, self.perception.pack.manifest.slots, tools)
