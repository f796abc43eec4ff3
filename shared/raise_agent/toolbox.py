"""A turn's way to its tools. The scratchpad answers first, and fills in what the model left out."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from raise_agent import scratchpad, wire
from raise_agent.services import Tools
from raise_agent.v1.tools_pb2 import Caller, CallRequest, ToolSpec
from raise_agent.v1.turn_pb2 import Scratchpad, Step


@dataclass(frozen=True)
class Toolbox:
    tools: Tools
    specs: Sequence[ToolSpec]
    caller: Caller
    pad: Scratchpad

    async def run(self, step: Step, earlier: Sequence[Step]) -> None:
        """Give the step its observation. A write is only proposed."""
        spec = next((spec for spec in self.specs if spec.name == step.action), ToolSpec())
        arguments = {name: value for name, value in json.loads(step.arguments_json).items() if value is not None}
        for name in spec.remembers:
            if name not in arguments and len(values := scratchpad.values(self.pad, name)) == 1:
                arguments[name] = values[0]
        step.arguments_json = wire.to_json(arguments)

        known = Scratchpad(notes=self.pad.notes)
        scratchpad.jot(known, earlier, wire.moment(self.caller.now))
        if not spec.writes and (note := scratchpad.note_for(known, step.action, step.arguments_json)):
            step.observation.CopyFrom(note.observation)
            step.origin = "scratchpad"
            return
        response = await self.tools.call(self._request(step))
        step.observation.CopyFrom(response.observation)
        if response.ran:
            step.origin = "proposal" if spec.writes else "tool"

    async def write(self, step: Step, proposal_id: str) -> None:
        """Carry out a confirmed proposal. It takes effect once, however often this is called."""
        step.observation.CopyFrom((await self.tools.call(self._request(step, proposal_id))).observation)

    def _request(self, step: Step, proposal_id: str = "") -> CallRequest:
        return CallRequest(
            caller=self.caller, tool=step.action, arguments_json=step.arguments_json, proposal_id=proposal_id
        )
