"""A planner's runs. They have slots of their own, and give way to chats at the model."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from copy import copy
from dataclasses import dataclass, field

from raise_agent.errors import LeaseLost, RaiseError, Unavailable
from raise_agent.packs.routing import ByPack
from raise_agent.rpc.interfaces import Retriever, RunJournal
from raise_agent.runtime import metrics, tracing
from raise_agent.runtime.tasks import background, first_of, insist, persist
from raise_agent.settings import Settings
from raise_agent.v1 import runs_pb2 as pb
from raise_planner.lineup import Lineup
from raise_planner.runs.episode import EpisodeWork, Stage
from raise_planner.runs.work import Mechanisms, Work

log = logging.getLogger(__name__)
GIVE_WAY_SECONDS = 5  # at most, before each model call, so that a run ends even if the chats never do
OUTAGE_SECONDS = 10


@dataclass(frozen=True)
class Runner:
    settings: Settings
    lineups: ByPack[Lineup]
    retriever: Retriever
    memory: RunJournal
    mechanisms: Mechanisms
    stage: Stage
    _asking: asyncio.Lock = field(default_factory=asyncio.Lock)  # one free slot asks memory for all

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """On the way out, runs are put back."""
        async with background(*(self._slot() for _ in range(self.settings.run_slots))):
            yield

    async def _slot(self) -> None:
        while True:
            async with self._asking:
                claim = await insist("claiming a run", self._claim)
            if claim.HasField("lease"):
                about = {"gen_ai.operation.name": "invoke_agent", "gen_ai.agent.name": claim.run.pack}
                try:
                    with tracing.span(f"invoke_agent {claim.run.pack}", about | {"raise.run": claim.lease.key}):
                        await self._hold(claim)
                except LeaseLost as error:
                    log.info("%s", error)
                except Exception:
                    log.exception("%s crashed, and will be tried again when its lease runs out", claim.lease.key)

    async def _claim(self) -> pb.ClaimRunResponse:
        try:
            return await self.memory.claim_run(pb.ClaimRunRequest(packs=self.lineups.each))
        except RaiseError as error:  # during an upgrade, memory may not know the method yet
            raise Unavailable(str(error)) from error

    async def _hold(self, claim: pb.ClaimRunResponse) -> None:
        async def save(
            steps: Sequence[pb.RunStep] = (), state: str = "running", report: str = "", pause: float = 0
        ) -> Sequence[pb.RunStep]:
            work.take_stock()
            metrics.spend((claim.run.pack, agent.model_name), claim.run.usage, since=counted)
            counted.CopyFrom(claim.run.usage)
            run = copy(claim.run)
            run.state, run.report, run.model = state, report, agent.model_name
            request = pb.SaveRunRequest(lease=claim.lease, run=run, steps=steps, pause_seconds=pause)
            return (await persist(f"storing {claim.lease.key}", lambda: self.memory.save_run(request))).steps

        async def renew() -> None:
            while True:
                await asyncio.sleep(self.settings.lease_seconds / 3)
                await save()

        async def advance() -> None:
            ending.extend(await work.run())

        agent, ending = self.lineups[claim.run.pack].configured, list[str]()
        counted = copy(claim.run.usage)
        means = (agent, self.retriever, claim, save, self._give_way, self.mechanisms)
        work = EpisodeWork(*means, self.stage) if agent.pack.manifest.simulator else Work(*means)
        try:
            await first_of(advance(), renew())
        except LeaseLost:
            raise
        except Unavailable as error:
            log.error("%s has to wait: %s", claim.lease.key, error)
            await save(state="queued", report=f"It has to wait: {error}", pause=OUTAGE_SECONDS)
            return
        except RaiseError as error:
            ending = ["failed", work.stopped(f"The run failed: {error}.")]
        except asyncio.CancelledError:
            with suppress(RaiseError, TimeoutError):  # then the lease runs out instead
                async with asyncio.timeout(2):
                    await save(state="queued")
            raise
        await save((), ending[0], ending[1])
        log.info("%s is %s after %d steps", claim.lease.key, ending[0], claim.run.used.steps)

    async def _give_way(self) -> None:
        until = time.monotonic() + GIVE_WAY_SECONDS
        while any(each.is_answering for each in self.lineups) and time.monotonic() < until:
            await asyncio.sleep(0.05)
