"""For a request with several needs: a planner drafts the look-ups, a critic reviews them, and an assistant runs them.

A small model cannot plan, so the draft is the retriever's sure suggestions. The loop goes on from the team's steps.
"""

import asyncio
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from raise_agent.figures import figures
from raise_agent.packs.manifest import Manifest
from raise_agent.packs.mechanism import Mechanism
from raise_agent.rpc import wire
from raise_agent.turn import scratchpad
from raise_agent.turn import steps as step_text
from raise_agent.v1.turn_pb2 import Step, WorkingMemory
from raise_planner.mechanisms.chat import Chat, Means


@dataclass(frozen=True)
class Team(Mechanism[Chat]):
    most: int  # look-ups

    async def begin(self, chat: Chat) -> None:
        assert chat.means
        plan = _Plan(chat.memory, chat.means, chat.manifest, self.most)
        chat.first_steps, chat.is_answered_by = plan.work, plan.is_answered_by


@dataclass
class _Plan:
    memory: WorkingMemory
    means: Means
    manifest: Manifest
    most: int
    _done: list[Step] = field(default_factory=list, init=False)

    async def work(self) -> list[Step]:
        """The steps, with their observations. None if the request is a simple one."""
        approved: list[Step] = []
        for step in filter(self._is_sound, self._draft()):
            if len(approved) < self.most and not any(_same(step, each) for each in approved):
                approved.append(step)
        if len(approved) > 1:
            await self._run(approved)
            # A tool that gives no reason may only have stumbled.
            await self._run([x for x in approved if x.origin and x.observation.error and not x.observation.text])
            self._done = approved
        return self._done

    def is_answered_by(self, last: Step) -> bool:
        """The critic's last review: a small model's reply often leaves one of the results out."""
        if last.action == step_text.HANDOFF:
            return True
        results = [
            {x.value for x in figures(step.observation.text)} for step in self._done if not step.observation.error
        ]
        own = [each.difference(*results[:at], *results[at + 1 :]) for at, each in enumerate(results)]
        said = list(figures(last.text))
        return all(any(figure.states(value) for figure in said for value in each) for each in own if each)

    def _draft(self) -> Iterator[Step]:
        for need in (each for each in self.memory.suggestions if each.confidence >= step_text.SURE):
            general = self.manifest.general_topics.get(need.action)
            thought = step_text.reason_to_call(need.action, need.topic or general if general else "")
            for call in self.means.drafts(need.action):
                yield Step(thought=thought, action=call.tool, arguments_json=wire.to_json(call.fixed))

    def _is_sound(self, step: Step) -> bool:
        """Whether it is a look-up that has all it needs, and no value that nobody gave."""
        spec = next((each for each in self.means.tools if each.name == step.action), None)
        arguments, pad = json.loads(step.arguments_json), self.memory.scratchpad
        if not spec or spec.writes or set(json.loads(spec.parameters_json).get("required", ())) - arguments.keys():
            return False
        said = " ".join(each.text for each in self.memory.query).casefold()
        return all(
            arguments[name] in [*scratchpad.values(pad, name), *(each.id for each in pad.offered)]
            or str(arguments[name]).casefold() in said
            for name in arguments.keys() & self.manifest.slots.keys()
        )

    async def _run(self, steps: Sequence[Step]) -> None:
        await asyncio.gather(*(self.means.calls.run(step, ()) for step in steps))


def _same(one: Step, other: Step) -> bool:
    return one.action == other.action and json.loads(one.arguments_json) == json.loads(other.arguments_json)
