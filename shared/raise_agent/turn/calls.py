"""A turn's way to its tools. The scratchpad answers first."""

import time
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from datetime import datetime

from raise_agent.rpc import wire
from raise_agent.rpc.interfaces import Tools
from raise_agent.runtime import tracing
from raise_agent.turn import scratchpad
from raise_agent.v1.tools_pb2 import Caller, CallRequest, CallResponse, ToolSpec
from raise_agent.v1.turn_pb2 import Scratchpad, Step


@dataclass(frozen=True)
class Calls:
    tools: Tools
    specs: Sequence[ToolSpec]
    caller: Caller
    pad: Scratchpad
    clock: datetime | None = None  # the real time, which writes go by. Otherwise the caller's

    def spec(self, tool: str) -> ToolSpec:
        return next((spec for spec in self.specs if spec.name == tool), ToolSpec())

    async def run(self, step: Step, earlier: Sequence[Step]) -> None:
        """Give the step its observation. A write is only proposed."""
        spec = self.spec(step.action)
        known = Scratchpad(notes=self.pad.notes) if earlier else self.pad
        if earlier:
            scratchpad.jot(known, earlier, wire.moment(self.caller.now))
        if not spec.writes and (note := scratchpad.note_for(known, step.action, step.arguments_json)):
            step.observation.CopyFrom(note.observation)
            step.origin = "scratchpad"
            return
        response = await self._call(step)
        if response.ran:
            step.origin = "proposal" if spec.writes else "tool"

    async def write(self, step: Step, proposal_id: str) -> None:
        """Carry out a confirmed proposal. It takes effect once, however often this is called."""
        await self._call(step, proposal_id)

    async def _call(self, step: Step, proposal_id: str = "") -> CallResponse:
        spec, caller = self.spec(step.action), deepcopy(self.caller)
        if spec.writes and self.clock:
            caller.now.FromDatetime(self.clock)
        request = CallRequest(
            caller=caller, tool=step.action, arguments_json=step.arguments_json, proposal_id=proposal_id
        )
        # A name that the model made up may be a customer's words.
        name, began = spec.name or "unknown", time.monotonic()
        about = {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": name}
        with tracing.span(f"execute_tool {name}", about) as span:
            response = await self.tools.call(request)
            if response.observation.error:
                tracing.fail(span, "tool_error")
        step.observation.CopyFrom(response.observation)
        step.observation.edition = self.pad.edition
        step.tool_seconds = time.monotonic() - began
        return response
