"""A turn with a compact model. It leads as a large one does, from a far shorter prompt."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from raise_agent import grounding
from raise_agent.grounding import compact
from raise_agent.grounding.record import Record
from raise_agent.models import Model
from raise_agent.settings import Settings
from raise_agent.turn import documents, look_ahead, wants
from raise_agent.turn.calls import Calls
from raise_agent.turn.compact.calls import CompactCalls, choices
from raise_agent.turn.compact.perception import CompactPerception
from raise_agent.turn.compact.prompt import CompactRenderer
from raise_agent.turn.steps import FINISH
from raise_agent.v1.tools_pb2 import ToolSpec
from raise_agent.v1.turn_pb2 import Scratchpad, Step, WorkingMemory
from raise_planner import approved
from raise_planner.approach import Start
from raise_planner.loop import Limits, Loop
from raise_planner.mechanisms.around import Around
from raise_planner.mechanisms.chat import Chat

PASSAGES = 2  # of a search


@dataclass(frozen=True)
class CompactModel:
    settings: Settings
    model: Model
    perception: CompactPerception
    verifier: Model
    translator = None

    def repairs(self, steps: Sequence[Step]) -> bool:
        """It cannot mend its words. But if it spoke without calling a tool, it is made to call one."""
        spoke_at_once = all(step.ahead or step.action == FINISH for step in steps)
        return spoke_at_once and self.perception.pack.manifest.mechanisms.repair is not False

    async def start(self, around: Around[Chat], calls: Calls) -> Start:
        memory = around.task.memory
        manifest, parts, profile = self.perception.pack.manifest, self.perception.parts, self.model.profile
        seen = await self.perception.update(memory, calls.caller, calls.specs)
        await around.begin()
        tools = [*seen.tools, documents.tool(manifest)]
        library, answers = self.perception.documents, self.perception.approved
        calls = CompactCalls(**vars(calls), documents=library, top=PASSAGES, approved=answers)
        renderer = CompactRenderer(manifest, tools, parts, profile.prompt_tokens)
        limits = Limits(profile.max_steps, self.settings.max_mistakes)
        loop = Loop(
            self.model, renderer, partial(choices, tools, parts, memory), calls, limits, around, around.task.steps
        )
        slots = manifest.slots if parts.scratchpad else {}

        async def first_steps() -> list[Step]:
            return approved.settled(memory) or await look_ahead.run(memory, seen.said, slots, calls, for_focus=False)

        return Start(loop, first_steps, retells=partial(approved.of_large_model, memory, manifest.own_language))

    async def review(
        self, reply: str, memory: WorkingMemory, steps: Sequence[Step], tools: Sequence[ToolSpec]
    ) -> grounding.Verdict:
        manifest = self.perception.pack.manifest
        if not manifest.mechanisms.critic:
            return grounding.Verdict(compact.sources(reply, Record(manifest, memory, steps).entries))
        return await grounding.review(reply, manifest, memory, steps, self.verifier, tools)

    def settle(self, pad: Scratchpad, memory: WorkingMemory, steps: Sequence[Step], tools: Sequence[ToolSpec]) -> None:
        wants.keep(pad, memory, steps, self.perception.pack.manifest.slots, tools)
