"""A turn with a tuned or a guided model."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from raise_agent import grounding
from raise_agent.models import Model
from raise_agent.settings import Settings
from raise_agent.turn import scratchpad
from raise_agent.turn.calls import Calls
from raise_agent.turn.small_model.calls import FillingCalls
from raise_agent.turn.small_model.perception import SuggestingPerception
from raise_agent.turn.small_model.prompt import ShortRenderer
from raise_agent.v1.tools_pb2 import ToolSpec
from raise_agent.v1.turn_pb2 import Note, Scratchpad, Step, WorkingMemory
from raise_planner import approved
from raise_planner.approach import Start
from raise_planner.loop import Limits, Loop
from raise_planner.mechanisms.around import Around
from raise_planner.mechanisms.chat import Chat, Means
from raise_planner.small_model import choices, quoting
from raise_planner.small_model.guided import Guided


@dataclass(frozen=True)
class SmallModel:
    settings: Settings
    model: Model
    perception: SuggestingPerception
    verifier: Model | None  # only one that the operator names
    translator = None

    def repairs(self, steps: Sequence[Step]) -> bool:
        return bool(self.perception.pack.manifest.mechanisms.repair)

    def renderer(self, tools: Sequence[ToolSpec]) -> ShortRenderer:
        seeing = self.perception
        return ShortRenderer(seeing.pack.manifest, tools, seeing.parts, self.model.profile.prompt_tokens, seeing.tuned)

    async def start(self, around: Around[Chat], calls: Calls) -> Start:
        perception, profile = self.perception, self.model.profile
        chat, memory, manifest = around.task, around.task.memory, perception.pack.manifest
        seen = await perception.update(memory, calls.caller, calls.specs)
        query, calls = choices.Query(seen.tools, manifest.slots, memory, seen.said), FillingCalls(**vars(calls))
        chat.advice, chat.means = seen.advice, Means(seen.tools, query.calls, calls)
        await around.begin()

        renderer = self.renderer(seen.tools)
        guided = Guided(query, manifest, perception.parts.thoughts, seen.recalled)
        choose = guided if profile.steps == "guided" else choices.Tuned(query, renderer)
        limits = Limits(profile.max_steps, self.settings.max_mistakes, counts_refusals=True)
        loop = Loop(self.model, renderer, choose, calls, limits, around, chat.steps)

        async def first_steps() -> list[Step]:
            return approved.settled(memory) or await chat.first_steps()

        quotation, retells = quoting.quotation(memory), partial(approved.of_small_model, memory)
        ready = quotation if quoting.comes_first(memory) else None
        return Start(loop, first_steps, ready, quotation, retells)

    async def review(
        self, reply: str, memory: WorkingMemory, steps: Sequence[Step], tools: Sequence[ToolSpec]
    ) -> grounding.Verdict:
        """The checker does not catch an invented quality, which is what a small model would put in a gap."""
        manifest = self.perception.pack.manifest
        if not manifest.mechanisms.critic:
            return grounding.Verdict(grounding.check(reply, manifest, memory, steps).sources)
        if self.verifier:
            return await grounding.review(reply, manifest, memory, steps, self.verifier, tools)
        seen: list[Step | Note] = [*steps, *scratchpad.relevant_notes(memory.scratchpad)]
        if self.model.profile.steps == "guided" or any(each.observation.has_gaps for each in seen):
            return grounding.check_quotation(reply, memory, steps)
        return grounding.check(reply, manifest, memory, steps)

    def settle(self, pad: Scratchpad, memory: WorkingMemory, steps: Sequence[Step], tools: Sequence[ToolSpec]) -> None:
        """The pack's patterns have found the wants already."""
        pad.ClearField("past")
