"""What a reply may draw on: this turn's results, the notes on what is in focus, and approved examples.

Earlier replies are no source: they may be about another house, or stale.
"""

import json
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass

from raise_agent.turn import scratchpad
from raise_agent.v1.messages_pb2 import Entity, Source
from raise_agent.v1.turn_pb2 import Example, Note, Step, WorkingMemory


@dataclass(frozen=True)
class Evidence:
    source: Source
    text: str  # as it may be said
    facts: str = ""

    @classmethod
    def of(cls, what: Step | Note | Example) -> "Evidence":
        if isinstance(what, Example):
            return cls(Source(type="example", name=what.id), what.response)
        kind = "tool" if isinstance(what, Step) and what.origin != "scratchpad" else "scratchpad"
        name, found = what.action if isinstance(what, Step) else what.tool, what.observation
        return cls(Source(type=kind, name=name, about=found.about), found.text, found.facts_json)

    @property
    def whole(self) -> str:
        return f"{self.text}\n{self.facts}"


def evidence(memory: WorkingMemory, steps: Sequence[Step]) -> list[Evidence]:
    """What a reply may draw on after these steps."""
    results = [step for step in steps if step.observation.text or step.observation.facts_json]
    pad = deepcopy(memory.scratchpad)
    # A house that could not be found takes the focus too, or the last one's facts would answer for it.
    sought = [
        Entity(slot=name, id=str(value))
        for step in results
        if step.observation.error and step.arguments_json
        for name, value in json.loads(step.arguments_json).items()
        if scratchpad.focused(pad, name)
    ]
    scratchpad.turn_to(pad, [*sought, *(entity for step in results for entity in step.observation.about)])
    left = {each.id for each in memory.scratchpad.focus} - {each.id for each in pad.focus}
    examples = [example for example in memory.examples if example.is_source and left.isdisjoint(example.about)]
    return [*map(Evidence.of, results), *map(Evidence.of, scratchpad.relevant_notes(pad)), *map(Evidence.of, examples)]
