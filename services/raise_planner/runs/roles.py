"""What a run's mechanisms are shown, and the answers that the model gives them in other roles."""

import json
from collections.abc import Awaitable, Callable, Iterator, MutableSequence, Sequence
from dataclasses import dataclass
from typing import Any

from raise_agent.models import Model
from raise_agent.runtime import hashing
from raise_agent.text import clip, storable
from raise_agent.turn import documents
from raise_agent.turn.prompt import inert
from raise_agent.turn.steps import OUTCOMES, REMARK
from raise_agent.v1.runs_pb2 import RunStep
from raise_agent.v1.tools_pb2 import ToolSpec
from raise_agent.v1.turn_pb2 import Observation, Step, WorkingMemory

LONGEST = 8000  # characters of an answer


@dataclass(frozen=True)
class Roles:
    model: Model
    entries: MutableSequence[RunStep]
    save: Callable[[Sequence[RunStep]], Awaitable[None]]
    give_way: Callable[[], Awaitable[None]]

    async def ask(self, role: str, instructions: str, text: str) -> str:
        key = hashing.key(role, instructions, text).hex()
        if earlier := next((each.step for each in self.entries if each.step.call_id == key), None):
            return earlier.observation.text
        await self.give_way()
        data = "\n".join(map(inert, text.splitlines()))
        said = await self.model.text([{"role": "system", "content": instructions}, {"role": "user", "content": data}])
        answer = Observation(text=clip(storable(said), LONGEST))
        step = Step(action=role, origin=REMARK, call_id=key, observation=answer)
        self.entries.append(entry := RunStep(number=len(self.entries) + 1, step=step))
        await self.save([entry])
        return answer.text


def described(tools: Sequence[ToolSpec]) -> list[dict[str, Any]]:
    return [{"name": x.name, "purpose": x.purpose, "parameters": json.loads(x.parameters_json)} for x in tools]


def seen(memory: WorkingMemory, steps: Sequence[Step]) -> Iterator[dict[str, Any]]:
    for passage in documents.passages_of(memory, steps):
        yield {"document": documents.place(passage), "passage": passage.text}
    for step in steps:
        result = step.observation
        if step.action in OUTCOMES and result.error:
            yield {"report": step.text, "returned": result.error}
        elif step.action not in ("", *OUTCOMES):
            came = {"error": result.error} if result.error else {"result": f"{result.facts_json} {result.text}".strip()}
            yield {"tool": step.action, "arguments": step.arguments_json} | came
