"""Which version of its model answers each of a pack's conversations. A switch waits for no turn, and drops none."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from dataclasses import dataclass, field

from raise_agent.errors import NotFound, RaiseError, Unavailable
from raise_agent.models.versions import CONFIGURED, open_version
from raise_agent.rpc.interfaces import Memory, Models
from raise_agent.runtime import hashing
from raise_agent.runtime.tasks import insist
from raise_agent.v1.memory_pb2 import ClaimResponse, KeepRolloutRequest, LastRolloutRequest
from raise_agent.v1.models_pb2 import GetRolloutRequest, GetRolloutResponse, Version
from raise_planner.agent import Agent

log = logging.getLogger(__name__)
POLL_SECONDS, VERIFY_SECONDS = 2, 30


@dataclass
class _Loaded:
    agent: Agent
    stack: AsyncExitStack
    verified: float = field(default_factory=time.monotonic)
    served: bool = True


class Lineup:
    def __init__(self, configured: Agent, registry: Models, memory: Memory) -> None:
        self.configured = self._serving = configured
        self._canary: Agent | None = None
        self._percent = 0
        self._registry = registry
        self._memory = memory
        self._rollout: GetRolloutResponse | None = None
        self._kept: GetRolloutResponse | None = None  # as memory has it
        self._is_settled = False  # until then, the configured model would answer in a promoted one's place
        self._loaded: dict[str, _Loaded] = {}
        self._turns: Counter[str] = Counter()
        self._troubles: dict[str, RaiseError] = {}

    @contextmanager
    def agent_for(self, claim: ClaimResponse) -> Iterator[Agent]:
        """Only a new conversation joins the canary, and its scratchpad keeps it there."""
        if not self._is_settled:
            raise Unavailable("the version that serves is not loaded yet")
        agent, memory = self._serving, claim.memory
        if canary := self._canary:
            is_new = not (memory.summary or any(each.speaker == "agent" for each in memory.history))
            if is_new and hashing.place(f"{canary.version} {claim.messages[-1].conversation_id}") < self._percent:
                memory.scratchpad.canary = canary.version
            if memory.scratchpad.canary == canary.version:
                agent = canary
        self._turns[agent.version] += 1
        try:
            yield agent
        finally:
            self._turns[agent.version] -= 1

    @property
    def is_answering(self) -> bool:
        return any(self._turns.values())

    async def follow(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            await insist("following the registry", self.refresh)

    async def refresh(self) -> None:
        """While the registry or a version is out of reach, what serves goes on serving."""
        await self._ask()
        if self._rollout is None:
            return
        serving, canary = self._rollout.serving, self._rollout.canary
        if self._canary and self._canary.version not in (serving.name, canary.name):
            self._canary = None  # at once, as loading what follows may take a while
        self._serving = await self._ready(serving) or self._in_place_of(serving)
        is_on_its_way = isinstance(self._troubles.get(_no_turns(serving)), Unavailable)
        self._is_settled = self._is_settled or not is_on_its_way
        self._canary, self._percent = await self._ready(canary), canary.percent
        for name in self._loaded.keys() - {serving.name, canary.name, self._serving.version}:
            if not self._turns[name]:
                await self._loaded.pop(name).stack.aclose()

    async def aclose(self) -> None:
        while self._loaded:
            await self._loaded.popitem()[1].stack.aclose()

    async def _ask(self) -> None:
        """Memory, without which no turn runs, keeps the registry's last answer for planners that start later."""
        pack, told = self.configured.pack.name, None
        with self._reporting("the registry is out of reach, so versions stay as they are"):
            self._rollout = told = await self._registry.get_rollout(GetRolloutRequest(pack=pack))
        with self._reporting("memory's copy of the versions is out of reach"):
            if self._rollout is None:
                self._rollout = (await self._memory.last_rollout(LastRolloutRequest(pack=pack))).rollout
            elif told is not None and told != self._kept:
                await self._memory.keep_rollout(KeepRolloutRequest(pack=pack, rollout=told))
                self._kept = told

    def _in_place_of(self, wanted: Version) -> Agent:
        """An older version goes on until the new one is ready. One that was rolled back from does not."""
        loaded = self._loaded.get(self._serving.version)
        is_older = int(self._serving.version[1:]) < int(wanted.name[1:] or 0)
        return loaded.agent if loaded and loaded.served and is_older else self.configured

    async def _ready(self, version: Version) -> Agent | None:
        if version.name in ("", CONFIGURED):
            return self.configured if version.name else None
        with self._reporting(_no_turns(version)):
            if loaded := self._loaded.get(version.name):
                await self._check(loaded)
            else:
                await self._load(version)
        loaded = self._loaded.get(version.name)
        return loaded.agent if loaded and loaded.served else None

    async def _load(self, version: Version) -> None:
        async with AsyncExitStack() as stack:
            settings, model = await stack.enter_async_context(open_version(version, self.configured.settings))
            self._loaded[version.name] = _Loaded(self.configured.of(version.name, settings, model), stack.pop_all())
        log.info("%s of %s is ready to answer", version.name, self.configured.pack.name)

    async def _check(self, loaded: _Loaded) -> None:
        """A model server may come back from a restart without the adapter."""
        with suppress(Unavailable):  # turns wait for a server that is down
            await loaded.agent.model.backend.probe()
            if not loaded.served or time.monotonic() - loaded.verified > VERIFY_SECONDS:
                try:
                    await loaded.agent.model.backend.verify()
                except NotFound:
                    loaded.served = False
                    raise
                loaded.served, loaded.verified = True, time.monotonic()

    @contextmanager
    def _reporting(self, consequence: str) -> Iterator[None]:
        """Once for each cause."""
        try:
            yield
        except RaiseError as error:
            if str(self._troubles.get(consequence)) != str(error):
                log.warning("%s: %s", consequence, error)
            self._troubles[consequence] = error
        else:
            self._troubles.pop(consequence, None)


def _no_turns(version: Version) -> str:
    return f"{version.name} gets no turns"
