"""What the customer opens or names is looked up before the first model call, which then often needs no tool."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from raise_agent.packs.manifest import Slot
from raise_agent.rpc import wire
from raise_agent.runtime.tasks import all_of
from raise_agent.turn import scratchpad
from raise_agent.turn.calls import Calls
from raise_agent.turn.prompt import required
from raise_agent.v1.tools_pb2 import ToolSpec
from raise_agent.v1.turn_pb2 import Step, WorkingMemory

MOST = 8


async def run(
    memory: WorkingMemory,
    said: Mapping[str, Sequence[Any]],
    slots: Mapping[str, Slot],
    calls: Calls,
    *,
    for_focus: bool = True,
) -> list[Step]:
    """For the entities in the query, and then for those in focus. None is made that a fresh note answers."""
    pad = memory.scratchpad
    named = [(slot, value) for slot, values in said.items() for value in values]
    wanted = calls_for([*named, *((each.slot, each.id) for each in pad.focus if for_focus)], slots, calls.specs)
    due = [call for call in wanted if not scratchpad.note_for(pad, *call)][:MOST]
    steps = [Step(action=tool, arguments_json=arguments_json, ahead=True) for tool, arguments_json in due]
    await all_of([calls.run(step, ()) for step in steps])
    # That the entity in the query does not exist is news. Any other failure is for the model's own call to meet.
    return [
        step
        for step in steps
        if step.origin == "tool"
        and (
            not step.observation.error or (step.observation.text and wanted[step.action, step.arguments_json] in named)
        )
    ]


def calls_for(
    entities: Iterable[tuple[str, Any]], slots: Mapping[str, Slot], specs: Sequence[ToolSpec]
) -> dict[tuple[str, str], tuple[str, Any]]:
    """Each tool and its arguments, with the slot and value that it looks up."""
    return {
        (tool, wire.to_json({slot: value})): (slot, value)
        for slot, value in entities
        if slot in slots
        for tool in _tools(slot, slots[slot], specs)
    }


def _tools(name: str, slot: Slot, specs: Sequence[ToolSpec]) -> Iterator[str]:
    reads = [spec for spec in specs if not spec.writes and name in json.loads(spec.parameters_json)["properties"]]
    if slot.look_up is None:
        yield from [spec.name for spec in reads if required(spec) == [name]][: MOST // 2]
    else:
        yield from (spec.name for spec in reads if spec.name in slot.look_up)
