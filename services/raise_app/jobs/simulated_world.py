"""The simulator's world: every service running on a throwaway database, whose tools can be made to fail."""

import asyncio
import random
import time
import uuid
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Self

from raise_agent.bus import Bus
from raise_agent.errors import Rejected
from raise_agent.models import Model
from raise_agent.models.remembering import Remembering
from raise_agent.packs.manifest import Mechanisms
from raise_agent.packs.routing import ByPack
from raise_agent.packs.tools import Role
from raise_agent.rpc import interfaces, wire
from raise_agent.rpc.interfaces import Dialogue, Tools
from raise_agent.runtime.database import Database
from raise_agent.settings import Settings
from raise_agent.v1 import tools_pb2 as pb
from raise_agent.v1.messages_pb2 import InboundMessage, Reply
from raise_agent.v1.operator_pb2 import GetTurnRequest
from raise_agent.v1.turn_pb2 import Observation, Trajectory, Utterance, WorkingMemory
from raise_app import one_process
from raise_app.wiring import Wiring
from raise_tools.embedding import Embed
from raise_tools.service import ToolsService
from raise_trainer.simulation.environments import Environment


@dataclass
class _Failing:
    tools: Tools
    share: float = 0
    seed: str = ""
    _tried: set[str] = field(default_factory=set)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.tools, name)

    async def call(self, request: pb.CallRequest) -> pb.CallResponse:
        """A call fails once at most."""
        key = f"{self.seed} {request.tool} {request.arguments_json}"
        if request.proposal_id or key in self._tried or random.Random(key).random() >= self.share:
            return await self.tools.call(request)
        self._tried.add(key)
        return pb.CallResponse(observation=Observation(error=f"{request.tool} failed"), ran=True)


class _Wiring(Wiring):
    failing: _Failing

    async def all_tools(self, database: Database, bus: Bus | None, embed: Embed | None = None) -> Any:
        self.failing = _Failing(await super().all_tools(database, bus, embed))
        return self.failing


class SimulatedWorld:
    def __init__(self, wiring: _Wiring, dialogue: Dialogue, tools: ToolsService, model: Model) -> None:
        if not tools.code.simulation:
            raise Rejected(f"the pack {wiring.pack.name} exports no `simulation`")
        self._wiring, self._dialogue, self._tools, self._model = wiring, dialogue, tools, model
        self._simulation = tools.code.simulation
        self._own = uuid.uuid4().hex[:8]  # keeps its conversations apart from another variant's
        self.stock: Sequence[str] = [each.response for each in wiring.pack.examples() if not each.about]

    @classmethod
    @asynccontextmanager
    async def open(cls, throwaway: Settings, model: Model, mechanisms: Mechanisms | None) -> AsyncIterator[Self]:
        quiet = throwaway.without("more_packs", "learn_approve", "learn_every_hours", "learn_after_scenes")
        async with AsyncExitStack() as stack:
            wiring = _Wiring(quiet.model_copy(update={"learn_here": False, "traffic_insights": False}), stack)
            if mechanisms:
                manifest = wiring.pack.manifest.model_copy(update={"mechanisms": mechanisms})
                wiring.pack = replace(wiring.pack, manifest=manifest)
                wiring.packs = ByPack({wiring.pack.name: wiring.pack})
            dialogue = (await one_process.start(wiring, model))[interfaces.DIALOGUE]
            yield cls(wiring, dialogue, await wiring.tools(await wiring.database()), model)

    async def enter(self, environment: Environment) -> None:
        self._wiring.failing.share = environment.failures
        async with self._tools.context(pb.Caller(), write=True) as context:
            await self._simulation.rebuild(context, random.Random(environment.number))

    async def cast(self, chance: random.Random) -> Mapping[str, Role]:
        async with self._tools.context(pb.Caller()) as context:
            return await self._simulation.cast(context, chance)

    async def say(self, conversation_id: str, messages: Sequence[str], seed: str) -> Trajectory:
        """With the seconds that the customer waited, or would have for a model that remembers nothing."""
        saved = self._model.saved if isinstance(self._model, Remembering) else []
        self._wiring.failing.seed, began = seed, time.monotonic()
        saved.clear()
        own = self._id(conversation_id)
        sent = [InboundMessage(conversation_id=own, message_id=uuid.uuid4().hex, text=text) for text in messages]
        *_, last = await asyncio.gather(*map(self._dialogue.send, sent))
        if not last.HasField("reply"):  # a person has the conversation
            memory = WorkingMemory(query=[Utterance(text=text) for text in messages])
            return Trajectory(memory=memory, reply=Reply(outcome="handoff"))
        waited = time.monotonic() - began + sum(saved)
        turn = (await self._wiring.operator.get_turn(GetTurnRequest(reply_id=last.reply.reply_id))).turn
        if turn.fallback == "error":
            await self._model.backend.probe()  # a model that is gone fails the run, and not the task
        turn.seconds = waited
        return turn

    async def truth(self, tool: str, arguments: Mapping[str, Any]) -> Observation:
        return (await self._tools.call(pb.CallRequest(tool=tool, arguments_json=wire.to_json(arguments)))).observation

    async def holds(self, query: str, values: Mapping[str, object]) -> bool:
        own = {"conversation_id": self._id(str(values["conversation_id"]))}
        async with self._tools.context(pb.Caller()) as context:
            found = await context.rows(query, **{**values, **own, "time_zone": str(context.now.tzinfo)})
        return [value for row in found for value in row.values()] == [True]

    async def false_claims(self, reply: str) -> Sequence[str]:
        async with self._tools.context(pb.Caller()) as context:
            return await self._simulation.false_claims(context, reply) if self._simulation.false_claims else ()

    def _id(self, name: str) -> str:
        return f"{self._own} {uuid.uuid5(uuid.NAMESPACE_OID, name)}"
