"""What `raise turns` and `raise review` do with the trajectory store."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from raise_agent.errors import Rejected
from raise_agent.models import versions
from raise_agent.packs.pack import Pack
from raise_agent.rpc import wire
from raise_agent.runtime.database import Database
from raise_agent.settings import Settings
from raise_agent.v1.review_pb2 import SearchTurnsRequest
from raise_agent.v1.turn_pb2 import Trajectory
from raise_app import trainer_wiring
from raise_app.commands import Report, block
from raise_app.wiring import SCHEMAS, Wiring
from raise_trainer import runs, served
from raise_trainer.dataset.folder import Dataset, read_scenes
from raise_trainer.evaluation.calls import calls_in, same_call
from raise_trainer.evaluation.episodes import Episode
from raise_trainer.learning import traffic
from raise_trainer.learning.cases import Cases, scene_of
from raise_trainer.store import TrajectoryStore


@asynccontextmanager
async def _opened(settings: Settings) -> AsyncIterator[tuple[Wiring, Database]]:
    async with AsyncExitStack() as stack:
        database = await (wiring := Wiring(settings, stack)).database()
        await database.migrate("trainer", SCHEMAS["trainer"])
        yield wiring, database


async def search(settings: Settings, request: SearchTurnsRequest) -> Report:
    async with _opened(settings) as (wiring, database):
        turns = await traffic.search(database, wiring.pack.name, request, request.limit)
    blocks = (_block(each, f"agent: {_did(each)}") for each in turns)
    return list(map(wire.to_dict, turns)), "\n".join(blocks) or "No turn matches."


async def export(settings: Settings, request: SearchTurnsRequest) -> None:
    """A line for each conversation, with those of its delivered turns that match."""
    async with _opened(settings) as (wiring, database):
        for conversation_id in await traffic.conversations(database, wiring.pack.name, request):
            request.conversation_id = conversation_id
            turns = await traffic.search(database, wiring.pack.name, request, None)
            if delivered := [each for each in reversed(turns) if not each.shadow]:
                print(wire.to_json(served.chat(delivered)))


async def export_runs(settings: Settings) -> None:
    async with _opened(settings) as (wiring, database):
        async for run in runs.each(database, wiring.pack.name):
            print(wire.to_json(wire.to_dict(run)))


async def replay(settings: Settings, request: SearchTurnsRequest, model: str | None, version: str | None) -> Report:
    """Each turn from the memory that it had. Reads run on today's data, and writes do not run."""
    from raise_app.jobs import evaluation

    async with _opened(evaluation.with_model(settings, model) if model else settings) as (wiring, database):
        turns = await traffic.search(database, wiring.pack.name, request, request.limit)
        if not (turns := [each for each in turns if each.memory.query and each.steps and not each.retracted]):
            raise Rejected("no turn matches")
        registry = (await trainer_wiring.model_service(wiring, database, wiring.pack)).registry
        name = version or (versions.CONFIGURED if model else (await registry.rollout())[0].name)
        chosen = await registry.find(name)
        own, other = await wiring.stack.enter_async_context(versions.open_version(chosen, wiring.settings))
        examiner = await evaluation.examiner(Wiring(own, wiring.stack), other)
        again = [mark.trajectory for each in turns async for mark in examiner.scenes(Episode([scene_of(each)]))]
    pairs = list(zip(turns, again, strict=True))
    changed = [(then, now) for then, now in pairs if not _alike(then, now)]
    blocks = [_block(then, f"then: {_did(then)}", f"now: {_did(now)}") for then, now in changed]
    replayed = [
        {"same": _alike(then, now), "then": wire.to_dict(then.reply), "now": wire.to_dict(now.reply)}
        for then, now in pairs
    ]
    summary = f"{len(changed)} of {len(pairs)} turns have other calls or another outcome."
    return {"turns": replayed, "changed": len(changed)}, "\n".join([*blocks, summary])


async def hold(settings: Settings, folder: Path) -> Report:
    pack = Pack.load(Dataset.load(folder).pack)
    async with _opened(settings) as (_, database):
        await TrajectoryStore(database).scrub(folder)
        added = await Cases(database, pack.name).hold(read_scenes(folder / "held.jsonl"))
    return {"added": added}, f"{added} held scenes of {pack.name} now wait for review."


def _alike(one: Trajectory, other: Trajectory) -> bool:
    chosen = ([step for step in each.steps if not step.ahead] for each in (one, other))
    ours, theirs = (calls_in(served.without_mistakes(each)) for each in chosen)
    return one.reply.outcome == other.reply.outcome and len(ours) == len(theirs) and all(map(same_call, ours, theirs))


def _did(turn: Trajectory) -> str:
    return "".join(f"[{step.action} {step.arguments_json}] " for step in calls_in(turn.steps)) + turn.reply.text


def _block(turn: Trajectory, *lines: str) -> str:
    heading = f"{wire.moment(turn.reply.created_at):%F %R} UTC, {turn.conversation_id}, {turn.reply.outcome}"
    asked = (f"customer: {each.text}" for each in turn.memory.query)
    return block(f"{heading}, {turn.turn_id}", *asked, *lines)
