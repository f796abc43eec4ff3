"""The end of a run, of which its caller and the trainer are told."""

from collections.abc import Iterator, Sequence

from raise_agent.bus import Topic
from raise_agent.runtime import metrics
from raise_agent.v1.messages_pb2 import Reply
from raise_agent.v1.runs_pb2 import RunStep
from raise_agent.v1.turn_pb2 import Observation, Step, Trajectory, Utterance, WorkingMemory
from raise_memory.runs.locked import LockedRun

PART_BYTES = 200_000  # as JSON, this and one more step still fit Kafka's default limit of 1 MiB


async def end(locked: LockedRun, state: str, report: str, *, restored: bool = False) -> None:
    """Of the approved writes only the first may have begun, unless a restore has lost what came after."""
    run, steps = locked.run, await locked.steps()
    undone = [each for each in steps if each.approval in ("waiting", "approved")]
    begun = next((each for each in undone if each.approval == "approved"), None)
    for each in undone:
        is_unknown = each is begun or restored
        why = "the run ended, and whether this had gone through is not known" if is_unknown else "the run ended first"
        each.step.observation.CopyFrom(Observation(error=why))
        each.approval = "rejected" if each.approval == "waiting" else "done"
    for each in (changed := [each for each in steps if each.step.opaque or each in undone]):
        each.step.ClearField("opaque")
    await locked.journal(changed)
    run.report = report
    run.ended_at.FromDatetime(locked.row["now"])
    await locked.move(state)
    await locked.publish(Topic.RUN_RESULTS, run)
    metrics.RUNS.labels(run.pack, state).inc()
    for number, part in enumerate(_parts(steps), 1):
        trajectory = Trajectory(
            turn_id=f"{locked.row['key']}/{number}",
            pack=run.pack,
            conversation_id=locked.row["key"],
            run_id=run.run_id,
            memory=WorkingMemory(now=run.created_at, query=[Utterance(speaker="human_agent", text=run.goal)]),
            steps=part,
            reply=Reply(text=report, outcome=state, model=run.model, sequence=number, created_at=run.ended_at),
        )
        await locked.publish(Topic.TRAJECTORIES, trajectory)


def _parts(steps: Sequence[RunStep]) -> Iterator[list[Step]]:
    part, size = list[Step](), 0
    for each in steps:
        part.append(each.step)
        if (size := size + each.ByteSize()) > PART_BYTES or each is steps[-1]:
            yield part
            part, size = [], 0
