"""What a small model may do next, where its back end can hold it to that."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product
from typing import Any

from raise_agent.packs.manifest import Slot
from raise_agent.turn import scratchpad
from raise_agent.turn.grammar import Call, Choices
from raise_agent.turn.small_model.prompt import ShortRenderer
from raise_agent.turn.steps import DECLINE, FINISH, HANDOFF, SURE, UNKNOWN, reason_to_call
from raise_agent.v1.tools_pb2 import ToolSpec
from raise_agent.v1.turn_pb2 import Step, Suggestion, WorkingMemory

MAX_CALLS = 3  # of one tool in a turn, when several entities are in focus


@dataclass(frozen=True)
class Query:
    """A query, with the tools and what the conversation holds for their parameters."""

    specs: Sequence[ToolSpec]
    slots: Mapping[str, Slot]
    memory: WorkingMemory
    said: Mapping[str, Sequence[Any]]  # the values in the query itself

    def calls(self, tool: str) -> list[Call]:
        """The calls of a tool that its values make."""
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


@dataclass(frozen=True)
class Tuned:
    """Any action, but a slot can only be given a value that the conversation holds.

    A small model reads a query less well than the retriever does, so a sure suggestion begins its thought.
    It may then still refuse, but may not answer without that tool's result, and must ask for what the tool lacks.
    """

    query: Query
    renderer: ShortRenderer

    def __call__(self, steps: Sequence[Step]) -> Choices:
        thoughts = self.renderer.parts.thoughts
        choices = Choices(list(map(self._sourced, self.query.specs)), thought=300 if thoughts else 0)
        failed = next((step for step in steps if step.observation.error), None)
        needs = [each for each in self.query.memory.suggestions if each.confidence >= SURE]  # one for each step
        need = Suggestion(action=failed.action) if failed else next(iter(needs[len(steps) :]), Suggestion())
        if slot := self._lacking(need.action):
            return Choices([], [FINISH], thought=0, opening=f"I lack the {slot}." if thoughts else "")
        calls = [call for call in self.query.calls(need.action) if self._complete(call)]
        if failed or not calls:
            return choices
        general = self.renderer.manifest.general_topics.get(need.action)
        opening = reason_to_call(need.action, need.topic or general if general else "") if thoughts else ""
        shown = [(note.tool, json.loads(note.arguments_json)) for note in self.renderer.shown_notes(self.query.memory)]
        if len(needs) == 1 and all((call.tool, call.fixed) in shown for call in calls):
            return replace(choices, opening=opening)
        return replace(choices, opening=opening, thought=0, endings=[DECLINE, UNKNOWN, HANDOFF])

    def _lacking(self, tool: str) -> str | None:
        """The first slot that the tool requires, that nobody has filled, and that the pack has a question for."""
        schemas = (self._sourced(spec).schema for spec in self.query.specs if spec.name == tool)
        unfilled = (name for each in schemas for name in each.get("required", ()) if name not in each["properties"])
        return next((name for name in unfilled if self.query.slots[name].ask), None)

    def _complete(self, call: Call) -> bool:
        [spec] = (spec for spec in self.query.specs if spec.name == call.tool)
        return set(json.loads(spec.parameters_json).get("required", ())) <= call.fixed.keys()

    def _sourced(self, spec: ToolSpec) -> Call:
        schema, pad = json.loads(spec.parameters_json), self.query.memory.scratchpad
        for name in schema["properties"].keys() & self.query.slots.keys():
            offered = [each.id for each in pad.offered if each.slot == name and name not in self.query.said]
            if values := scratchpad.values(pad, name) + offered:
                schema["properties"][name] = {"enum": list(dict.fromkeys(values))}
            else:  # if it is required, the tool will ask for it
                del schema["properties"][name]
        return Call(spec.name, schema | {"required": [*schema.get("required", ()), *self._just_named(spec, schema)]})

    def _just_named(self, spec: ToolSpec, schema: Mapping[str, Any]) -> list[str]:
        """The model must pass on a name in the query, even an unfamiliar one, where the scratchpad would not."""
        named = (name for name, slot in self.query.slots.items() if slot.stand_in and name in self.query.said)
        return [name for name in named if name in schema["properties"] and name not in spec.remembers]
