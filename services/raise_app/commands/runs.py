"""`raise run` and `raise runs`. A command that follows a run starts the services if no other has."""

import asyncio
import re
import shlex
import sys
import uuid
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from raise_agent.errors import RaiseError, Rejected
from raise_agent.models import Profile
from raise_agent.models.versions import tuned
from raise_agent.packs.pack import Pack
from raise_agent.rpc import interfaces, wire
from raise_agent.rpc.interfaces import Runs
from raise_agent.runtime.tasks import persist
from raise_agent.settings import Settings
from raise_agent.text import clip, printable
from raise_agent.turn.steps import OUTCOMES, REMARK
from raise_agent.v1 import runs_pb2 as pb
from raise_app.chat.connection import Connection
from raise_app.commands import Report, block
from raise_app.embedded.home import Home
from raise_app.remote import connect
from raise_app.wiring import Wiring
from raise_planner.runs.work import NEEDS_LARGE_MODEL

Way = Callable[[], AbstractAsyncContextManager[Runs]]  # opened anew after an outage, as the services may have moved
POLL_SECONDS = 0.25


@dataclass
class Viewer:
    """Prints each step when it comes, and again when it changes."""

    follows: bool
    as_json: bool
    out: Path | None = None
    _steps: dict[int, pb.RunStep] = field(default_factory=dict)
    _run: pb.Run = field(default_factory=pb.Run)

    def say(self, text: str) -> None:
        if self.follows or not self.as_json:
            print(text, file=sys.stderr if self.as_json else sys.stdout, flush=True)

    async def look(self, runs: Runs, pack: str, run_id: str, *, quietly: bool = False) -> list[int]:
        """Returns the numbers of the writes that wait."""
        found = await runs.get_run(pb.GetRunRequest(pack=pack, run_id=run_id, since_revision=self._run.revision))
        for each in found.steps:
            before = self._steps.get(each.number)
            if not quietly and (text := _step(each)) and not (before and text == _step(before)):
                self.say(text)
            self._steps[each.number] = each
        if found.run.state == "queued" and found.run.report not in ("", self._run.report):
            self.say(block(found.run.report))
        self._run = found.run
        return [each.number for each in self._steps.values() if each.approval == "waiting"]

    async def watch(self, way: Way, pack: str, run_id: str) -> Report:
        async def follow() -> None:
            async with way() as runs:
                await self.look(runs, pack, run_id)
                while self.follows and self._run.state in ("queued", "running"):
                    await asyncio.sleep(POLL_SECONDS)
                    await self.look(runs, pack, run_id)

        await (persist("following the run", follow) if self.follows and self._run.run_id else follow())
        steps = [] if self._run.state == "erased" else [self._steps[each] for each in sorted(self._steps)]
        made = _files(steps)
        files = _save(made, self.out) if self.out else []
        data = wire.to_dict(self._run) | {"steps": list(map(wire.to_dict, steps)), "files": files}
        lines = [_standing(self._run, steps), *(f"Wrote {each}" for each in files)]
        if made and not self.out:
            lines.append(f"`raise runs show {printable(shlex.quote(run_id))} --out FOLDER` saves {', '.join(made)}.")
        return data, "\n".join(lines)


async def start(settings: Settings, remote: str | None, request: pb.StartRunRequest, viewer: Viewer) -> Report:
    request.pack, request.run_id = _pack(settings, remote), request.run_id or uuid.uuid4().hex[:12]
    if not request.goal.strip():
        raise Rejected("the goal is empty")
    async with _way(settings, remote, working=viewer.follows) as way:
        async with way() as runs:
            await runs.start_run(request)
            viewer.say(block(f"Run {request.run_id}"))
            await viewer.look(runs, request.pack, request.run_id)
        try:
            return await viewer.watch(way, request.pack, request.run_id)
        except asyncio.CancelledError:
            with suppress(RaiseError):
                async with way() as runs:
                    ended = await runs.cancel_run(pb.CancelRunRequest(pack=request.pack, run_id=request.run_id))
                    viewer.say(ended.run.report)
            raise


async def view(settings: Settings, remote: str | None, run_id: str, viewer: Viewer) -> Report:
    async with _way(settings, remote, working=viewer.follows) as way:
        return await viewer.watch(way, _pack(settings, remote), run_id)


async def decide(
    settings: Settings, remote: str | None, run_id: str, numbers: Sequence[int], reason: str | None, viewer: Viewer
) -> Report:
    """With a reason, even an empty one, the writes are rejected."""
    request = pb.DecideWritesRequest(pack=_pack(settings, remote), run_id=run_id, reason=reason or "")
    async with _way(settings, remote, working=viewer.follows) as way:
        async with way() as runs:
            if not (waiting := await viewer.look(runs, request.pack, run_id, quietly=True)):
                raise Rejected("no write of this run waits for approval")
            (request.approve if reason is None else request.reject).extend(numbers or waiting)
            await runs.decide_writes(request)
        return await viewer.watch(way, request.pack, run_id)


async def listing(settings: Settings, remote: str | None, limit: int) -> Report:
    async with _way(settings, remote) as way, way() as runs:
        found = await runs.list_runs(pb.ListRunsRequest(pack=_pack(settings, remote), limit=limit))
    lines = [
        block(f"{x.run_id}: {x.state}, {wire.moment(x.created_at):%F %R} UTC", clip(x.goal, 200)) for x in found.runs
    ]
    lines += [f"These are {len(lines)} of {found.total}."] * (found.total > len(lines))
    return list(map(wire.to_dict, found.runs)), "\n".join(lines) or "There are no runs."


async def cancel(settings: Settings, remote: str | None, run_id: str) -> Report:
    async with _way(settings, remote) as way, way() as runs:
        run = (await runs.cancel_run(pb.CancelRunRequest(pack=_pack(settings, remote), run_id=run_id))).run
    return wire.to_dict(run), run.report


async def erase(settings: Settings, remote: str | None, run_id: str) -> Report:
    async with _way(settings, remote) as way, way() as runs:
        await runs.erase_run(pb.EraseRunRequest(pack=_pack(settings, remote), run_id=run_id))
    return {"erased": run_id}, "Erased. The trainer's and the tools' copies go as soon as those services run."


@asynccontextmanager
async def _way(settings: Settings, remote: str | None, *, working: bool = False) -> AsyncIterator[Way]:
    async with AsyncExitStack() as stack:
        if remote:
            yield partial(connect, settings, interfaces.RUNS, remote)
        elif working:
            _refuse_small_model(settings)
            yield partial((await stack.enter_async_context(Connection.open(settings))).service, interfaces.RUNS)
        else:
            await stack.enter_async_context((wiring := Wiring(settings, stack)).operator_alone())
            yield lambda: nullcontext(wiring.runs)


def _refuse_small_model(settings: Settings) -> None:
    """Before it is fetched and loaded. A server has a model of its own, and a small one may play an episode."""
    pack = Pack.load(settings.pack)
    if pack.manifest.simulator:
        return
    if (
        Profile.of(tuned.resolve(settings.for_pack(pack.name), pack)).is_small
        and not Home(settings.home).up_is_running()
    ):
        raise Rejected(NEEDS_LARGE_MODEL)


def _pack(settings: Settings, remote: str | None) -> str:
    return "" if remote and "pack" not in settings.model_fields_set else Pack.load(settings.pack).name


def _step(entry: pb.RunStep) -> str:
    step, seen = entry.step, entry.step.observation
    if step.action in OUTCOMES:
        return ""
    if step.origin == REMARK:
        return block(f"{entry.number}. The {step.action} says:", *filter(None, seen.text.splitlines()))
    arguments = step.arguments_json if entry.approval else clip(step.arguments_json, 600)  # a person approves all of it
    heading = f"{entry.number}. {step.action or '(unreadable)'} {arguments}"
    if entry.approval in ("waiting", "approved"):
        return block(heading, f"{entry.approval}: {entry.question}")
    said = f"error: {seen.error}" if seen.error else seen.text or seen.facts_json
    return block(
        heading, clip(said, 300), *(f"{card.type}: {card.title}" for card in seen.cards if card.type == "file")
    )


def _standing(run: pb.Run, steps: Sequence[pb.RunStep]) -> str:
    name, used = printable(shlex.quote(run.run_id)), run.used
    if run.state == "waiting":
        numbers = ", ".join(str(each.number) for each in steps if each.approval == "waiting")
        ways = f"Use `raise runs approve {name}`, `raise runs reject {name}`, or the console."
        return f"These steps wait for approval: {numbers}.\n{ways}"
    if not run.HasField("ended_at"):
        return f"It is {run.state}. `raise runs show {name} --follow` follows it."
    spent = f"steps: {used.steps}, seconds: {used.seconds:,.0f}, tokens: {used.tokens:,}"
    return f"\n{printable(run.report)}\n({run.state}; {spent})"


def _files(steps: Sequence[pb.RunStep]) -> dict[str, str]:
    """A later one replaces an earlier one of its name. A model may have chosen that, so it cannot name a folder."""
    cards = [
        card for each in steps for card in each.step.observation.cards if card.type == "file" and "text" in card.data
    ]
    return {re.sub(r"[^\w.-]", "_", card.title).lstrip(".")[-60:] or "file": str(card.data["text"]) for card in cards}


def _save(files: Mapping[str, str], folder: Path) -> list[str]:
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8", newline="")
    return [str(folder / name) for name in files]
