"""What a model may do next, where its back end can hold it to that."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, product
from typing import Any

from raise_agent import scratchpad
from raise_agent.grammar import Call, Choices
from raise_agent.pack import Slot
from raise_agent.steps import FINISH, OUTCOMES, UNKNOWN
from raise_agent.v1.tools_pb2 import ToolSpec
from raise_agent.v1.turn_pb2 import Scratchpad, Step, WorkingMemory

Chooser = Callable[[Sequence[Step]], Choices]
NEAR_TIE = 0.9  # of the best suggestion's confidence
LONGEST_REPLY = 160
MAX_CALLS = 3  # of one tool in a turn, when several entities are in focus


def free(specs: Sequence[ToolSpec], *, thoughts: bool) -> Chooser:
    """Any tool, with any arguments that fit its schema, and any ending."""
    calls = [Call(spec.name, json.loads(spec.parameters_json)) for spec in specs]
    return lambda _: Choices(calls, thought=300 if thoughts else 0)


def sourced(specs: Sequence[ToolSpec], slots: Mapping[str, Slot], pad: Scratchpad, *, thoughts: bool) -> Chooser:
    """For a tuned model: any action, but a slot can only be given a value that the conversation holds."""
    calls = []
    for spec in specs:
        schema = json.loads(spec.parameters_json)
        for name in schema["properties"].keys() & slots.keys():
            if values := scratchpad.values(pad, name) + [each.id for each in pad.offered if each.slot == name]:
                schema["properties"][name] = {"enum": list(dict.fromkeys(values))}
            else:  # if it is required, the tool will ask for it
                del schema["properties"][name]
        calls.append(Call(spec.name, schema))
    return lambda _: Choices(calls, thought=300 if thoughts else 0)


@dataclass(frozen=True)
class Guided:
    """For a small untuned model: the likeliest actions alone, with the values that the conversation holds."""

    specs: Sequence[ToolSpec]
    slots: Mapping[str, Slot]
    memory: WorkingMemory
    said: Mapping[str, Sequence[Any]]  # the values in the query itself
    thoughts: bool
    suggested: bool  # false if the retriever could not be asked

    def __call__(self, steps: Sequence[Step]) -> Choices:
        taken = [step for step in steps if step.action]
        if taken:
            # The same tool for each other entity in focus, and then the reply.
            done = [json.loads(step.arguments_json).items() for step in taken]
            calls = [
                call for call in self._calls(taken[0].action) if not any(call.fixed.items() <= each for each in done)
            ]
            endings = [] if calls else [FINISH]
        else:
            actions = self._likeliest()
            calls = [call for action in actions for call in self._calls(action)]
            endings = [action for action in actions if action in OUTCOMES] or ([] if calls else [UNKNOWN])
        return Choices(calls, endings, thought=40 if self.thoughts else 0, reply=LONGEST_REPLY, excuses=False)

    def _likeliest(self) -> list[str]:
        if not self.suggested:
            return [*(spec.name for spec in self.specs), UNKNOWN]
        suggestions = self.memory.suggestions
        return [each.action for each in suggestions if each.confidence >= NEAR_TIE * suggestions[0].confidence]

    def _calls(self, tool: str) -> list[Call]:
        spec = next((spec for spec in self.specs if spec.name == tool), None)
        if not spec:
            return []
        schema = json.loads(spec.parameters_json)
        candidates = {name: self._candidates(spec, name) for name in schema["properties"] if name in self.slots}
        given = {name: values for name, values in candidates.items() if values}
        # A slot that nobody has filled is left out, for the tool to ask. The model writes only other required ones.
        unfilled = [name for name in schema.get("required", ()) if name not in self.slots]
        rest = {"properties": {name: schema["properties"][name] for name in unfilled}, "required": unfilled}
        combinations = islice(product(*given.values()), MAX_CALLS)
        return [Call(tool, rest, dict(zip(given, values, strict=True))) for values in combinations]

    def _candidates(self, spec: ToolSpec, name: str) -> Sequence[Any]:
        values = scratchpad.values(self.memory.scratchpad, name) if name in spec.remembers else self.said.get(name, ())
        return () if spec.writes and len(values) > 1 else values
