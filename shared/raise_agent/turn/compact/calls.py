"""A compact model's tools, and its calls. It says which day the customer means, and code works out the date."""

import json
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from raise_agent import when
from raise_agent.packs.manifest import Manifest
from raise_agent.rpc import wire
from raise_agent.turn import documents, replies
from raise_agent.turn.architectures import Parts
from raise_agent.turn.grammar import Call, Choices
from raise_agent.turn.perception import SAME_QUESTION
from raise_agent.turn.small_model.tools import for_small_model
from raise_agent.turn.steps import DECLINE, HANDOFF, was_sent_back
from raise_agent.v1.tools_pb2 import ToolSpec
from raise_agent.v1.turn_pb2 import Example, Scratchpad, Step, WorkingMemory

DAY = "@"  # as in "@tomorrow" or "@Friday next week"
LONGEST_THOUGHT = 160


def for_compact_model(specs: Sequence[ToolSpec], manifest: Manifest) -> list[ToolSpec]:
    """What a pack keeps from small models is kept from this one too, unless it was taught that tool."""
    return [x for spec in specs for x in ([spec] if spec.name in manifest.taught_tools else for_small_model([spec]))]


def choices(tools: Sequence[ToolSpec], parts: Parts, memory: WorkingMemory, steps: Sequence[Step]) -> Choices:
    calls = [Call(x.name, _with_days(json.loads(x.parameters_json)), may_reply=x.writes) for x in tools]
    writes = replies.writes_in(steps)
    anything = Choices(calls, thought=LONGEST_THOUGHT * parts.thoughts, must_think=False, may_be_silent=bool(writes))
    if any(each.observation.error for each in writes):  # code reports that. The model might say that it is done
        return replace(anything, calls=[replace(each, may_reply=False) for each in calls], excuses=False)
    if steps and was_sent_back(steps[-1]):
        return replace(anything, endings=[])
    lesson = memory.precedent
    if lesson.likeness < SAME_QUESTION or not all(x.ahead and x.action != lesson.action for x in steps):
        return anything
    # A reviewer's correction holds at once. A needless look-up does no harm, but a refusal may have had a context.
    if reads := [each for each in calls if each.tool == lesson.action and not each.may_reply]:
        return replace(anything, calls=reads, endings=[])
    if lesson.action in (DECLINE, HANDOFF) and len(lesson.turns) == 1:
        return replace(anything, calls=[], endings=[lesson.action])
    return anything


@dataclass(frozen=True, kw_only=True)
class CompactCalls(documents.SearchingCalls):
    approved: Callable[[str, Scratchpad], Awaitable[Sequence[Example]]]

    async def run(self, step: Step, earlier: Sequence[Step]) -> None:
        today = wire.moment(self.caller.now).astimezone(self.documents.pack.manifest.time_zone).date()
        written = json.loads(step.arguments_json)
        if (dated := {name: _dated(value, today) for name, value in written.items()}) != written:
            step.as_written, step.arguments_json = step.arguments_json, wire.to_json(dated)
        await super().run(step, earlier)
        if step.action == documents.SEARCH and not step.observation.error:
            step.observation.examples.extend(await self.approved(written["query"], self.pad))


def in_words(arguments_json: str, query: str, today: date) -> str:
    """The arguments with the query's own words for its day, if they have that day."""
    days = {str(x.value): DAY + query[slice(*x.span)] for x in when.find(query, today) if x.slot == "date" and x.span}
    arguments = json.loads(arguments_json or "{}")
    said = {name: days[value] for name, value in arguments.items() if isinstance(value, str) and value in days}
    return wire.to_json(arguments | said) if said else ""


def _dated(value: Any, today: date) -> Any:
    if not (isinstance(value, str) and value.startswith(DAY)):
        return value
    days = (each for each in when.find(value[1:], today) if each.slot == "date" and each.span == (0, len(value) - 1))
    return next((str(each.value) for each in days), value)


def _with_days(schema: dict[str, Any]) -> dict[str, Any]:
    shapes = schema["properties"].items()
    return schema | {"properties": {name: {"type": "string"} if x.get("format") == "date" else x for name, x in shapes}}
