"""The planner: takes a wake-up while it has a free slot and a healthy model, and runs the turn under a lease."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, aclosing, asynccontextmanager, contextmanager, suppress
from functools import partial

from raise_agent.bus import Record
from raise_agent.errors import LeaseLost, RaiseError, Rejected, Unavailable
from raise_agent.packs.routing import ByPack
from raise_agent.rpc import wire
from raise_agent.rpc.interfaces import Memory
from raise_agent.runtime import metrics, tracing
from raise_agent.runtime.tasks import all_of, background, nap, persist, waiting
from raise_agent.settings import Settings
from raise_agent.v1 import memory_pb2 as pb
from raise_agent.v1.turn_pb2 import Step
from raise_planner.health import ModelHealth
from raise_planner.lineup import Lineup
from raise_planner.patience import Patience
from raise_planner.turn import Turn

log = logging.getLogger(__name__)
DRAIN_SECONDS = 20


class Planner:
    def __init__(self, settings: Settings, lineups: ByPack[Lineup], memory: Memory) -> None:
        self._settings = settings
        self._lineups = lineups
        self._memory = memory
        models = [each.configured.model for each in lineups]
        self._health = {id(model): ModelHealth(model.backend) for model in models}
        self._patience = Patience()
        self._slots = asyncio.Semaphore(settings.slots)
        self._claims: set[asyncio.Task[bool]] = set()
        self._turns: set[asyncio.Task[None]] = set()

    async def check_models(self) -> None:
        if not any(health.up.is_set() for health in self._health.values()):
            raise Unavailable("the model cannot be reached")

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """On the way out, turns get time to finish. Those that do not are put back."""
        async with AsyncExitStack() as stack:
            for lineup in self._lineups:
                await stack.enter_async_context(aclosing(lineup))
                await lineup.refresh()
            watches = [*(each.watch() for each in self._health.values()), *(each.follow() for each in self._lineups)]
            await stack.enter_async_context(background(*watches))
            try:
                yield
            finally:
                if self._claims:
                    for claim in (await asyncio.wait(self._claims, timeout=2))[1]:
                        claim.cancel()
                if self._turns:
                    _, unfinished = await asyncio.wait(self._turns, timeout=DRAIN_SECONDS)
                    for turn in unfinished:
                        turn.cancel()
                    await asyncio.gather(*unfinished, return_exceptions=True)

    async def wake(self, records: Sequence[Record]) -> None:
        """Returns once each conversation is claimed, so what has not been taken shows as consumer lag."""
        wake_ups: dict[tuple[str, str], pb.WakeUp] = {}
        for record in records:
            try:
                wake_up = wire.decode(pb.WakeUp, record.value, record.content_type)
                wake_ups[self._lineups[wake_up.pack].configured.pack.name, wake_up.conversation_id] = wake_up
            except Rejected as error:
                log.warning("skipped a wake-up: %s", error)
        claims: list[asyncio.Task[bool]] = []  # side by side, so that memory can commit them together
        for wake_up in sorted(wake_ups.values(), key=lambda each: each.waiting_since.ToNanoseconds()):
            if await self._can_take(wake_up):
                with waiting():
                    await self._slots.acquire()
                request = pb.ClaimRequest(pack=wake_up.pack, conversation_id=wake_up.conversation_id)
                claims.append(claim := asyncio.create_task(self._start(request)))
                self._claims.add(claim)
                claim.add_done_callback(self._claimed)
        await all_of(list(map(asyncio.shield, claims)))  # one that was cancelled could leave a lease that nobody holds

    async def _can_take(self, wake_up: pb.WakeUp) -> bool:
        """Waits for the model for a time. Then the turn is tried, as it may need none."""
        up = self._health_of(self._lineups[wake_up.pack]).up
        patience = self._settings.max_wait_seconds - (time.time() - wake_up.waiting_since.ToMilliseconds() / 1000)
        if not up.is_set() and patience > 0:
            if len(self._health) > 1:  # waiting would hold up the other models' packs, and the sweeper repeats it
                return False
            await nap(up, patience)
        return True

    def _health_of(self, lineup: Lineup) -> ModelHealth:
        return self._health[id(lineup.configured.model)]

    async def _start(self, request: pb.ClaimRequest) -> bool:
        """Returns whether a turn has begun, and so has taken over the slot."""
        try:
            claim = await self._memory.claim(request)
        except Unavailable:
            raise
        except Exception:  # one conversation must not hold up the rest
            log.exception("a conversation of %s could not be claimed, and waits for the sweeper", request.pack)
            return False
        if claim.HasField("lease"):
            self._turns.add(turn := asyncio.create_task(self._traced(self._lineups[request.pack], claim)))
            turn.add_done_callback(self._ended)
        return claim.HasField("lease")

    def _claimed(self, claim: asyncio.Task[bool]) -> None:
        self._claims.discard(claim)
        if claim.cancelled() or claim.exception() or not claim.result():
            self._slots.release()

    def _ended(self, turn: asyncio.Task[None]) -> None:
        self._turns.discard(turn)
        self._slots.release()
        if not turn.cancelled() and (error := turn.exception()):
            log.error("a turn crashed, and will be tried again when its lease runs out", exc_info=error)

    async def _traced(self, lineup: Lineup, claim: pb.ClaimResponse) -> None:
        last = claim.messages[-1]
        about = {"gen_ai.operation.name": "invoke_agent", "gen_ai.agent.name": last.pack}
        about |= {"gen_ai.conversation.id": last.conversation_id, "raise.turn_id": claim.lease.turn_id}
        with tracing.span(f"invoke_agent {last.pack}", about, claim.trace):
            await self._hold(lineup, claim)

    async def _hold(self, lineup: Lineup, claim: pb.ClaimResponse) -> None:
        async def journal(steps: Sequence[Step]) -> None:
            await self._memory.journal(pb.JournalRequest(lease=claim.lease, steps=steps))

        async def may_keep() -> bool:
            request = pb.RenewRequest(lease=claim.lease, to_keep=True)
            return not (await persist("renewing a lease", lambda: self._memory.renew(request))).in_shadow

        turn_id = claim.lease.turn_id
        try:
            with self._renewed(claim.lease):
                with lineup.agent_for(claim) as agent:
                    may_wait = partial(self._patience.lasts, agent, claim, time.monotonic())
                    finished = await Turn(agent, claim, journal, may_wait, may_keep).run()
                storing = time.monotonic()
                await persist(f"storing turn {turn_id}", lambda: self._memory.finish(finished))
            done = finished.trajectory
            metrics.observe(done, queue=claim.waited_seconds, store=time.monotonic() - storing)
            log.info("turn %s: %s after %d steps in %.2f s", turn_id, done.reply.outcome, len(done.steps), done.seconds)
        except LeaseLost as error:
            log.info("%s", error)
        except Unavailable as error:
            log.error("turn %s has to wait: %s", turn_id, error)
            self._health_of(lineup).doubt()
            await self._release(claim.lease)
        except asyncio.CancelledError:
            await self._release(claim.lease)
            raise

    @contextmanager
    def _renewed(self, lease: pb.Lease) -> Iterator[None]:
        renewing = asyncio.create_task(self._renew(lease, asyncio.current_task()))
        try:
            yield
        finally:
            renewing.cancel()

    async def _renew(self, lease: pb.Lease, turn: asyncio.Task[None] | None) -> None:
        """Keep the lease alive, and stop the turn if it is lost."""
        assert turn
        with suppress(LeaseLost):
            while True:
                await asyncio.sleep(self._settings.lease_seconds / 3)
                await persist("renewing a lease", lambda: self._memory.renew(pb.RenewRequest(lease=lease)))
        turn.cancel()

    async def _release(self, lease: pb.Lease) -> None:
        with suppress(RaiseError, TimeoutError):  # then the lease runs out instead
            async with asyncio.timeout(2):
                await self._memory.release(pb.ReleaseRequest(lease=lease))
