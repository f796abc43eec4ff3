"""RunService and RunJournalService."""

import asyncio
import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from pydantic import ValidationError

from raise_agent.errors import LeaseLost, NotFound, Rejected, explain, quoted
from raise_agent.packs.manifest import RunRules
from raise_agent.runtime.tasks import nap
from raise_agent.text import storable
from raise_agent.v1 import runs_pb2 as pb
from raise_agent.v1.turn_pb2 import Observation
from raise_memory import modes
from raise_memory.conversation import Store
from raise_memory.history import page_size
from raise_memory.runs import ending, forgetting, journal
from raise_memory.runs.locked import LockedRun

LONGEST_ID, LONGEST_GOAL, LONGEST_REASON = 256, 16_000, 1000
IDLE_SECONDS = 2  # until a run is found that another replica has queued, or whose lease has run out
_NAMED = "pack = %(pack)s AND run_id = %(run_id)s"


@dataclass(frozen=True)
class RunService:
    store: Store
    lease_seconds: float
    _queued: asyncio.Event = field(default_factory=asyncio.Event)

    async def start_run(self, request: pb.StartRunRequest) -> pb.StartRunResponse:
        pack = self.store.packs[request.pack]
        run = pb.Run(
            pack=pack.name,
            run_id=_checked("run_id", request.run_id or uuid.uuid4().hex[:12], LONGEST_ID),
            goal=_checked("goal", request.goal, LONGEST_GOAL),
            state="queued",
            budget=_budget(request.budget, pack.manifest.runs),
            author_name=request.author_name,
        )
        run.created_at.GetCurrentTime()
        await self.store.database.rows(
            "INSERT INTO memory.runs (pack, run_id, body) VALUES (%(pack)s, %(id)s, %(body)s) ON CONFLICT DO NOTHING",
            {"pack": run.pack, "id": run.run_id, "body": run.SerializeToString()},
        )
        self._queued.set()
        async with self._locked(run.pack, run.run_id) as locked:
            if locked.run.goal not in ("", run.goal):
                raise Rejected(f"the run {quoted(run.run_id)} has another goal: give this one an id of its own")
            return pb.StartRunResponse(run=locked.run)

    async def get_run(self, request: pb.GetRunRequest) -> pb.GetRunResponse:
        query = f"""
            SELECT body, ARRAY(SELECT body FROM memory.run_steps WHERE run = key AND revision > %(since)s
                               ORDER BY number) AS steps, {modes.PAUSED} AS is_paused
            FROM memory.runs WHERE {_NAMED}
        """
        name = self._name(request.pack, request.run_id)
        for row in await self.store.database.rows(query, name | {"since": request.since_revision}):
            steps = list(map(pb.RunStep.FromString, row["steps"]))
            for each in steps:
                each.step.ClearField("opaque")
            run = pb.Run.FromString(row["body"])
            if row["is_paused"] and run.state == "queued":
                run.report = "It has to wait: the pack is paused"
            return pb.GetRunResponse(run=run, steps=steps)
        raise _missing(request.run_id)

    async def list_runs(self, request: pb.ListRunsRequest) -> pb.ListRunsResponse:
        values = {"pack": self.store.packs[request.pack].name, "most": page_size(request.limit), "skip": request.offset}
        runs = "FROM memory.runs WHERE pack = %(pack)s AND state <> 'erased'"
        found = await self.store.database.rows(
            f"SELECT body {runs} ORDER BY state <> 'waiting', created_at DESC, key LIMIT %(most)s OFFSET %(skip)s",
            values,
        )
        query = f"SELECT count(*) AS total, count(*) FILTER (WHERE state = 'waiting') AS waiting {runs}"
        [counts] = await self.store.database.rows(query, values)
        return pb.ListRunsResponse(runs=[pb.Run.FromString(row["body"]) for row in found], **counts)

    async def decide_writes(self, request: pb.DecideWritesRequest) -> pb.DecideWritesResponse:
        decisions = dict.fromkeys(request.approve, "approved") | dict.fromkeys(request.reject, "rejected")
        if not decisions or set(request.approve) & set(request.reject):
            raise Rejected("give the number of each write under approve or reject, and not under both")
        reason = request.reason and f": {_checked('reason', request.reason, LONGEST_REASON)}"
        async with self._locked(request.pack, request.run_id) as locked:
            if locked.run.state != "waiting":
                raise Rejected(f"the run does not wait for approval: it is {locked.run.state}")
            waiting = {each.number: each for each in await locked.steps() if each.approval == "waiting"}
            if unknown := decisions.keys() - waiting.keys():
                raise Rejected(f"step {min(unknown)} is no write that waits for approval")
            for number, decision in decisions.items():
                (entry := waiting[number]).MergeFrom(pb.RunStep(approval=decision, author_name=request.author_name))
                if decision == "rejected":
                    entry.step.observation.CopyFrom(Observation(error=f"staff rejected it{reason}"))
            await locked.journal([waiting[number] for number in decisions])
            await (locked.move("waiting") if len(decisions) < len(waiting) else locked.move("queued", 0))
        self._queued.set()
        return pb.DecideWritesResponse(run=locked.run)

    async def cancel_run(self, request: pb.CancelRunRequest) -> pb.CancelRunResponse:
        async with self._locked(request.pack, request.run_id) as locked:
            if not locked.run.HasField("ended_at"):
                await ending.end(locked, "cancelled", "The run was cancelled. What it had done stays done.")
            elif locked.run.state != "cancelled":
                raise Rejected(f"the run has ended already: it is {locked.run.state}")
        return pb.CancelRunResponse(run=locked.run)

    async def erase_run(self, request: pb.EraseRunRequest) -> pb.EraseRunResponse:
        async with self._locked(request.pack, request.run_id) as locked:
            await forgetting.erase(locked)
        return pb.EraseRunResponse()

    async def claim_run(self, request: pb.ClaimRunRequest) -> pb.ClaimRunResponse:
        """A planner with nothing to do waits here, and asks again."""
        self._queued.clear()
        async with self.store.transaction() as transaction:
            claim = await journal.claim(transaction, request.packs, self.lease_seconds)
        if not claim.HasField("lease"):
            await nap(self._queued, IDLE_SECONDS)
        return claim

    async def save_run(self, request: pb.SaveRunRequest) -> pb.SaveRunResponse:
        async with self.store.transaction() as transaction:
            saved = await journal.save(transaction, request, self.lease_seconds)
        if isinstance(saved, LeaseLost):
            raise saved
        return saved

    @asynccontextmanager
    async def _locked(self, pack: str, run_id: str) -> AsyncIterator[LockedRun]:
        async with self.store.transaction() as transaction:
            if not (found := await LockedRun.where(transaction, _NAMED, skip_busy=False, **self._name(pack, run_id))):
                raise _missing(run_id)
            yield found[0]

    def _name(self, pack: str, run_id: str) -> dict[str, str]:
        return {"pack": self.store.packs[pack].name, "run_id": _checked("run_id", run_id, LONGEST_ID)}


def _checked(name: str, text: str, longest: int) -> str:
    if not text.strip():
        raise Rejected(f"{name} is missing")
    if len(text) > longest:
        raise Rejected(f"{name} is too long: {len(text)} characters, and the limit is {longest}")
    return storable(text)


def _budget(given: pb.Budget, usual: RunRules) -> pb.Budget:
    try:
        rules = RunRules(**usual.model_dump() | {each.name: value for each, value in given.ListFields()})
    except ValidationError as error:
        raise Rejected(f"budget.{explain(error)}") from error
    return pb.Budget(steps=rules.steps, seconds=rules.seconds, tokens=rules.tokens)


def _missing(run_id: str) -> NotFound:
    return NotFound(f"there is no run {quoted(run_id)}")
