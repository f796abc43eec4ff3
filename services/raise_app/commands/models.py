"""What `raise models` and `raise jobs` do: on the configured database, or through an ingress."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

from raise_agent.errors import NotFound, RaiseError, Rejected
from raise_agent.models import versions
from raise_agent.models.hub import ModelFiles
from raise_agent.models.versions import for_tgi
from raise_agent.models.versions.tuned import Tuning
from raise_agent.packs.pack import Pack
from raise_agent.rpc import interfaces, wire
from raise_agent.settings import Settings
from raise_agent.text import printable
from raise_agent.v1 import models_pb2 as pb
from raise_app import trainer_wiring
from raise_app.commands import Report
from raise_app.remote import connect
from raise_app.wiring import Wiring
from raise_trainer.learning.jobs import Jobs, Run
from raise_trainer.learning.models import ModelService


@asynccontextmanager
async def _own(settings: Settings) -> AsyncIterator[ModelService]:
    async with AsyncExitStack() as stack:
        wiring = Wiring(settings, stack)
        yield await trainer_wiring.model_service(wiring, await wiring.database(size=2), wiring.pack)


async def _call(settings: Settings, remote: str | None, method: str, request: Any) -> Any:
    """An ingress is asked about RAISE_PACK if that is set, and else about its own pack."""
    if remote and "pack" in settings.model_fields_set:
        request.pack = Pack.load(settings.pack).name
    async with connect(settings, interfaces.MODELS, remote) if remote else _own(settings) as models:
        return await getattr(models, method)(request)


async def list_versions(settings: Settings, remote: str | None) -> Report:
    listed = (await _call(settings, remote, "list_versions", pb.ListVersionsRequest())).versions
    return list(map(wire.to_dict, listed)), "\n".join(map(_described, listed))


async def promote(settings: Settings, remote: str | None, request: pb.PromoteRequest) -> Report:
    version = (await _call(settings, remote, "promote", request)).version
    share = f"{version.percent}% of new conversations" if version.percent else "every conversation"
    return wire.to_dict(version), f"{version.name} answers {share}, from when the planners have loaded it."


async def roll_back(settings: Settings, remote: str | None) -> Report:
    done = await _call(settings, remote, "rollback", pb.RollbackRequest())
    return wire.to_dict(done), f"{done.withdrawn.name} is withdrawn, and {done.serving.name} serves."


async def add(settings: Settings, folder: Path) -> Report:
    async with _own(settings) as models:
        version = await models.registry.add(folder, "a person added it")
        await models.jobs.start("a person added a version", version.name)
    return wire.to_dict(version), f"{version.name} waits for the gate, which a trainer or `raise jobs run` puts it to."


async def export(settings: Settings, folder: Path) -> Report:
    """Every version that may be routed to without another restart: the next ones, and the one to roll back to."""
    async with _own(settings) as models:
        stored = [each for each in await models.registry.versions() if each.artifact]
    retired = sorted((each for each in stored if each.state == "retired"), key=lambda each: -each.changed_at.seconds)
    wanted = [*(each for each in stored if each.state in ("candidate", "passed", "canary", "serving")), *retired[:1]]
    adapters = {each.served_as: await versions.folder(each, folder.absolute()) for each in wanted}
    folder.mkdir(parents=True, exist_ok=True)
    left_out, config = {}, None
    if settings.model_backend == "tgi":
        base = ModelFiles(settings.learn_base, settings.cache) if settings.learn_base else None
        left_out = {name: why for name, path in adapters.items() if (why := _unloadable(path, base))}
        config = base and for_tgi.write_tokenizer_config(base, folder.absolute())
    loaded = {name: str(path) for name, path in adapters.items() if name not in left_out}
    pairs = [f"{name}={path}" for name, path in loaded.items()]
    (folder / "adapters").write_text(",".join(pairs), encoding="utf-8")
    tgi, vllm = f"--cuda-graphs 0 --lora-adapters {','.join(pairs)}", f"--enable-lora --lora-modules {' '.join(pairs)}"
    lines = [f"TGI:  {tgi}\nvLLM: {vllm}" if pairs else "The registry has no adapter to load."]
    lines += [f"For the base's chat template, give TGI --tokenizer-config-path {config}"] if config else []
    lines += [f"{name} is left out: {why}" for name, why in left_out.items()]
    return {"adapters": loaded, "left_out": left_out, "tokenizer_config": config and str(config)}, "\n".join(lines)


def _unloadable(folder: Path, base: ModelFiles | None) -> str:
    """Why TGI could not start with it. It may have been registered for another server."""
    tuning, family = Tuning.find(folder), for_tgi.family(base) if base else ""
    assert tuning
    try:
        for_tgi.check_family(family)
        for_tgi.check_adapter(folder, tuning)
    except Rejected as error:
        return str(error)
    return ""


async def list_jobs(settings: Settings, remote: str | None) -> Report:
    jobs = (await _call(settings, remote, "list_jobs", pb.ListJobsRequest())).jobs
    return list(map(wire.to_dict, jobs)), "\n".join(map(_standing, jobs)) or "There has been no job."


async def job_log(settings: Settings, remote: str | None, number: int | None) -> Report:
    for job in (await _call(settings, remote, "list_jobs", pb.ListJobsRequest())).jobs:
        if number in (None, job.id):
            return wire.to_dict(job), printable(job.log) + _standing(job)
    raise NotFound("there is no such job: `raise jobs list` shows the latest")


async def start_job(settings: Settings, remote: str | None) -> Report:
    job = (await _call(settings, remote, "start_job", pb.StartJobRequest())).job
    return wire.to_dict(job), f"Job {job.id} is queued, for a trainer or `raise jobs run`."


async def cancel_job(settings: Settings, remote: str | None) -> Report:
    job = (await _call(settings, remote, "cancel_job", pb.CancelJobRequest())).job
    return wire.to_dict(job), f"Job {job.id} is cancelled."


async def run_job(settings: Settings, *, if_due: bool) -> Report:
    from raise_app.jobs.training import Stages

    async with _own(settings) as models:
        jobs = models.jobs
        await jobs.start_if_due()
        await jobs.tidy()
        if not (if_due or await jobs.unfinished()):
            await jobs.start("raise jobs run")
        if not (run := await _claim(jobs)):
            if if_due:
                return None, "No job is due."
            raise Rejected(f"another process is running the job of {jobs.pack}: see `raise jobs list`")
        folder = jobs.folder / str(run.job.id)
        folder.mkdir(parents=True, exist_ok=True)
        await run.do(Stages(run, models.registry, folder))
        [job] = (each for each in await jobs.latest() if each.id == run.job.id)
        await jobs.tidy()
    if job.state == "failed":
        raise RaiseError(f"job {job.id} {job.log.splitlines()[-1].split(' ', 2)[2]}")
    return wire.to_dict(job), _standing(job)


async def _claim(jobs: Jobs) -> Run | None:
    """A runner that was killed keeps the job until its lease has run out."""
    for _ in range(round(jobs.settings.lease_seconds) + 2):
        if (run := await jobs.claim()) or not await jobs.unfinished():
            return run
        await asyncio.sleep(1)
    return None


def _described(version: pb.Version) -> str:
    state = f"{version.state} ({version.percent}%)" if version.percent else version.state
    lineage = wire.to_dict(version.lineage)
    data = f", tuned on {lineage['scenes']:.0f} scenes ({lineage['data_hash']})" if "scenes" in lineage else ""
    return f"{version.name:4} {state:13} {lineage['base']}{data}\n     {version.reason}"


def _standing(job: pb.Job) -> str:
    where = f" at {job.stage}, {job.progress:.0%}" if job.stage and job.state != "done" else ""
    made = f", {job.version}" if job.version else ""
    return f"Job {job.id}: {job.state}{where} ({job.cause}, {wire.moment(job.created_at):%F %R} UTC{made})"
