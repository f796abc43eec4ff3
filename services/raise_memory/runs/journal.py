"""A planner's side of a run: claiming it, and storing its steps under the lease."""

import uuid
from collections.abc import Sequence

from raise_agent.errors import LeaseLost, NotFound
from raise_agent.runtime import hashing
from raise_agent.turn.steps import REMARK
from raise_agent.v1 import runs_pb2 as pb
from raise_agent.v1.messages_pb2 import Reply
from raise_agent.v1.turn_pb2 import Observation, Trajectory
from raise_memory import drafts, modes, restoring
from raise_memory.conversation import Transaction
from raise_memory.runs import ending, forgetting
from raise_memory.runs.locked import LockedRun, names_in

MOST_ATTEMPTS = 4
RESTORED = (
    "The run was stopped, as the database was restored or moved after it began: it may have made writes of which no "
    "record is left. Check which were made, and start a new run for the rest."
)


async def claim(transaction: Transaction, packs: Sequence[str], seconds: float) -> pb.ClaimRunResponse:
    due = f"due_at <= now() AND pack = ANY(%(packs)s) AND NOT {modes.PAUSED} ORDER BY due_at LIMIT 1"
    for locked in await LockedRun.where(transaction, due, skip_busy=True, packs=list(packs)):
        if locked.row["attempts"] >= MOST_ATTEMPTS:
            await ending.end(locked, "failed", f"The run failed: {MOST_ATTEMPTS} planners died on the same step.")
            break
        steps = await locked.steps()
        if any(each.approval == "approved" for each in steps) and await _may_repeat_writes(locked):
            await ending.end(locked, "failed", RESTORED, restored=True)
            break
        locked.row.update(epoch=locked.row["epoch"] + 1, attempts=locked.row["attempts"] + 1)
        await locked.move("running", seconds)
        lease = pb.RunLease(key=locked.row["key"], epoch=locked.row["epoch"])
        return pb.ClaimRunResponse(lease=lease, run=locked.run, steps=steps)
    return pb.ClaimRunResponse()


async def _may_repeat_writes(locked: LockedRun) -> bool:
    is_real = not locked.transaction.store.packs[locked.run.pack].manifest.simulator
    return is_real and bool(await locked.rows(f"SELECT 1 WHERE {restoring.is_before('%(created_at)s')}"))


async def save(transaction: Transaction, request: pb.SaveRunRequest, seconds: float) -> pb.SaveRunResponse | LeaseLost:
    """An error is returned if it is to be raised after the transaction has been committed."""
    held = "key = %(key)s AND epoch = %(epoch)s AND state = 'running'"
    if not (found := await LockedRun.where(transaction, held, key=request.lease.key, epoch=request.lease.epoch)):
        raise LeaseLost(f"{request.lease.key} was claimed again, cancelled or erased")
    [locked], told = found, request.run
    if any(names_in(each).intersection(locked.row["erased"]) for each in request.steps):
        await forgetting.erase(locked)
        return LeaseLost(f"{request.lease.key} had read of a customer who has since been erased")
    refused = [each for each in request.steps if not await _leave_drafts(locked, each)]
    await locked.journal(request.steps)
    if request.steps or told.state != "running":
        locked.row["attempts"] = 0
    if any(each.step.origin != REMARK for each in request.steps) or told.state != "running":
        locked.row["erased"] = []  # a remark may be stored between a call and its step
    locked.run.used.CopyFrom(told.used)
    locked.run.usage.CopyFrom(told.usage)
    locked.run.model, locked.run.report = told.model, told.report
    is_paused = f"SELECT 1 FROM memory.runs WHERE key = %(key)s AND {modes.PAUSED}"
    if told.state == "running" and await locked.rows(is_paused):
        locked.row["attempts"] = 0
        await locked.move("queued", 0)
        return LeaseLost(f"{request.lease.key} waits, as its pack is paused")
    if told.state in ("running", "queued", "waiting"):
        await locked.move(told.state, {"running": seconds, "queued": request.pause_seconds}.get(told.state))
    else:
        await ending.end(locked, told.state, told.report)
    return pb.SaveRunResponse(steps=refused)


async def _leave_drafts(locked: LockedRun, entry: pb.RunStep) -> bool:
    """Each once, however often its step is stored. Returns whether the step stands as it was."""
    run, seen = locked.run, entry.step.observation
    try:
        conversations = {name: await locked.transaction.find(run.pack, name) for name in sorted(seen.drafts)}
    except NotFound as error:
        seen.CopyFrom(Observation(error=f"no draft was left: {error}", text="No draft was left."))
        return False
    for name, conversation in conversations.items():
        key = hashing.key(locked.row["key"], str(entry.number), name)
        query = "INSERT INTO memory.message_keys VALUES (%(key)s) ON CONFLICT DO NOTHING RETURNING key"
        if await locked.rows(query, key=key):
            reply_id = str(uuid.UUID(bytes=key[:16]))
            reply = Reply(pack=run.pack, conversation_id=name, reply_id=reply_id, text=seen.drafts[name])
            reply.MergeFrom(Reply(author="agent", outcome="answered"))
            turn = Trajectory(turn_id=reply_id, pack=run.pack, conversation_id=name, run_id=run.run_id, reply=reply)
            await drafts.leave(conversation, turn)
    return True
