"""A training job's stages. Each leaves its result in the job's folder, so a job that was killed goes on from there."""

import asyncio
import json
import re
import shutil
import sys
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path

from raise_agent.errors import RaiseError, Rejected
from raise_agent.models import Model, versions
from raise_agent.models.hub import ModelFiles
from raise_agent.models.versions import for_tgi, tuned
from raise_agent.settings import Settings
from raise_agent.v1.models_pb2 import Version
from raise_agent.v1.retriever_pb2 import TeachRequest
from raise_agent.v1.scene_pb2 import Scene
from raise_app.embedded.throwaway import throwaway_database
from raise_app.jobs import dataset_build, evaluation, simulation
from raise_app.wiring import Wiring
from raise_retriever.lessons import PoolLessons
from raise_tools.code import PackCode
from raise_trainer.dataset.folder import read_scenes, scene_line, write_lines
from raise_trainer.dataset.options import Options
from raise_trainer.dataset.replay import Replayer
from raise_trainer.evaluation import episodes
from raise_trainer.evaluation.tables import Result
from raise_trainer.learning import gate, mixing
from raise_trainer.learning.cases import Cases
from raise_trainer.learning.jobs import Run
from raise_trainer.learning.registry import ADAPTER, Registry
from raise_trainer.simulation.scores import scores
from raise_trainer.training.recipe import GOING_ON_RATE

MOST_LESSONS = 5000
# Going on from an adapter: gently, and with the replies in full, as corrections are often of the wording.
GOING_ON = ("--epochs", "1", "--learning-rate", str(GOING_ON_RATE), "--reply-weight", "0.5", "--no-skim")
FORMS = {"native": ("--native", "--epochs", "1"), "compact": ("--compact",)}  # a large model knows the rest already


def _form(version: Version) -> str:
    """Its successor is tuned in the form in which it is served."""
    return str(version.lineage["form"]) if "form" in version.lineage else "text"


@dataclass
class Stages:
    run: Run
    registry: Registry
    folder: Path

    def __post_init__(self) -> None:
        self._pack, self._settings = self.registry.pack, self.registry.settings

    async def __call__(self) -> None:
        async with AsyncExitStack() as stack:
            # Tests and the pack's own scenes rest on its demo data, and a candidate must not touch the real data.
            self._throwaway = await throwaway_database(self._settings, stack, self.folder.parent / "scratch")
            self._lessons, self._held_out = mixing.split(await self._snapshot())
            incumbent, _ = await self.registry.rollout()
            tests = self._tests()
            if not self.run.job.version and not self._base(incumbent):
                await self._examples_alone(incumbent, tests)
                return
            await self._teach(self._throwaway)
            if not self.run.job.version:
                if self._settings.model_backend == "tgi":  # before the hours that training takes
                    for_tgi.check_family(for_tgi.family(ModelFiles(self._base(incumbent) or "", self._settings.cache)))
                start = await self._start(incumbent)
                await self._dataset(going_on=bool(start), form=_form(incumbent))
                await self._train(incumbent, start)
            await self._release(await self._gate(incumbent, tests))

    async def _snapshot(self) -> list[Scene]:
        """A job that is resumed starts again if a lesson has been erased, rejected or changed since."""
        await self.run.enter("snapshot")
        cases, file, job = Cases(self.registry.database, self._pack.name), self.folder / "lessons.jsonl", self.run.job
        lessons = list(read_scenes(file)) if file.exists() else await cases.lessons(MOST_LESSONS)
        approved = {each.id: each for each in await cases.lessons(MOST_LESSONS, [each.id for each in lessons])}
        standing = [approved[each.id] for each in lessons if each.id in approved]
        if list(map(scene_line, standing)) != list(map(scene_line, lessons)):
            if job.version and (self.folder / "model").exists():
                await self.registry.discard(job.version, "a scene that it was trained on has been withdrawn")
                job.version = ""
                await self.run.enter("snapshot")
            for stale in ("dataset", "model", "results"):
                shutil.rmtree(self.folder / stale, ignore_errors=True)
        write_lines(file, map(scene_line, standing))
        self.run.say(f"{len(standing)} approved scenes")
        return standing

    def _tests(self) -> list[episodes.Source]:
        has_own = (self._pack.folder / "test_scenes.yaml").is_file()
        own = episodes.read_sources((), self._pack, lambda _: ()) if has_own else []
        tests = [*episodes.sample(own, self._settings.gate_conversations, 0), *([each] for each in self._held_out)]
        if not tests:
            raise Rejected(f"the gate has no scenes: give the pack {self._pack.name} a test_scenes.yaml")
        return tests

    def _base(self, incumbent: Version) -> str | None:
        """None if the model is hosted, and cannot be tuned."""
        known = self._settings.model_backend == "local" or incumbent.artifact
        return self._settings.learn_base or (str(incumbent.lineage["base"]) if known else None)

    async def _examples_alone(self, incumbent: Version, tests: list[episodes.Source]) -> None:
        await self.run.enter("gate")
        self.run.say("the model is not ours to tune (see RAISE_LEARN_BASE), so the lessons act as examples alone")
        before = await self._examine(incumbent, tests, "without examples")
        await self._teach(self._throwaway)
        verdict = gate.judge(await self._examine(incumbent, tests, "with examples"), before, len(self._held_out))
        if not verdict["passed"]:
            raise RaiseError(f"the approved examples make the agent worse: {gate.in_words(verdict)}")
        self.run.say(f"with the examples: {gate.in_words(verdict)}")

    async def _teach(self, throwaway: Settings) -> None:
        """The throwaway pool gets the lessons that are trained on, and none that is tested on."""
        async with AsyncExitStack() as stack:
            wiring = Wiring(throwaway, stack)
            pool = await wiring.pool(await wiring.database(), self._pack)
            await PoolLessons(pool).teach(TeachRequest(lessons=[each.lesson for each in self._lessons]))

    async def _dataset(self, *, going_on: bool, form: str) -> None:
        await self.run.enter("dataset")
        if (self.folder / "dataset" / "dataset.json").exists():
            return
        if not self._lessons:
            raise Rejected("there is nothing to learn: approve some cases in review first")
        own, native = list[Scene](), form == "native"
        if form != "compact" and PackCode.load(self._pack).conversations:  # that one rehearses the teacher's
            # A small base has all to learn.
            most = mixing.own_scenes_for(len(self._lessons)) if going_on or native else None
            options = Options(scenes=most, test_share=0, fill_share=0.1)
            await dataset_build.build(self._settings, (), self.folder / "own", options=options)
            own += read_scenes(self.folder / "own" / "train.jsonl")
        has_documents = await self._has_documents() if native else None
        async with AsyncExitStack() as stack:
            wiring = Wiring(self._throwaway, stack)
            retriever = await wiring.retriever(await wiring.database())
            size = await mixing.mix(self.folder / "dataset", self._pack, self._lessons, own, retriever, has_documents)
        self.run.say(f"{size} scenes to train on, from {len(self._lessons)} approved ones and {len(own)} of the pack's")

    async def _has_documents(self) -> bool:
        """In the deployment itself, whose large model is then prompted with a way to search them."""
        async with AsyncExitStack() as stack:
            database = await (wiring := Wiring(self._settings, stack)).database()
            replayer = await Replayer.start(self._pack, await wiring.tools(database), await wiring.retriever(database))
            return await replayer.has_documents()

    async def _train(self, incumbent: Version, start: Path | None) -> None:
        await self.run.enter("train")
        settings, out = self._settings, self.folder / "model"
        if not (out / "raise.json").exists():
            options = ["--start-from", str(start)] if start else ["--base", self._base(incumbent) or ""]
            options += FORMS.get(_form(incumbent), GOING_ON if start else ())
            for name, value in {"steps": settings.learn_steps, "minutes": settings.learn_minutes}.items():
                options += [f"--{name}", str(value)] if value else []
            options += ["--architecture", str(incumbent.lineage["architecture"])]
            await self._command("train", str(self.folder / "dataset"), "--out", str(out), *options)
        self.run.job.version = (await self.registry.add(out, f"job {self.run.job.id} trained it")).name

    async def _start(self, incumbent: Version) -> Path | None:
        """The serving adapter, if training can go on from it."""
        if "recipe" not in incumbent.lineage or self._base(incumbent) != incumbent.lineage["base"]:
            shipped = tuned.Tuning.find(tuned.COMPACT)
            is_on_a_server = _form(incumbent) == "compact" and shipped and shipped.base == self._base(incumbent)
            return tuned.COMPACT if is_on_a_server else None
        folder = Path(self._settings.model or "")
        if incumbent.artifact:
            folder = await versions.folder(incumbent, self._settings.cache / "versions")
        return folder if (folder / ADAPTER).is_file() else None

    async def _command(self, *arguments: str) -> None:
        """In a process of its own, which gives back its memory and its GPU before the gate needs them."""
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "raise_app", *arguments),
            env=self._settings.as_environment(),
            stdout=asyncio.subprocess.DEVNULL,
            stderr=asyncio.subprocess.PIPE,
        )
        assert process.stderr
        news = ""
        try:
            async for line in process.stderr:
                self.run.say(news := line.decode(errors="replace").strip())
                if percent := re.match(r"(\d+)%  step", news):
                    self.run.advance(int(percent[1]) / 100)
            if await process.wait():
                raise RaiseError(f"raise {arguments[0]} ended with status {process.returncode}: {news}")
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()

    async def _gate(self, incumbent: Version, tests: list[episodes.Source]) -> Version:
        await self.run.enter("gate")
        candidate = await self.registry.find(self.run.job.version)
        if candidate.name != incumbent.name and candidate.state != "canary":  # or the job died just before its end
            ours = await self._examine(candidate, tests, candidate.name)
            verdict = gate.judge(ours, await self._examine(incumbent, tests, incumbent.name), len(self._held_out))
            if self._settings.gate_simulator:
                verdict = gate.with_simulator(verdict, await self._simulate(candidate), await self._simulate(incumbent))
            await self.registry.record(candidate, verdict | {"against": incumbent.name})
        return await self.registry.find(candidate.name)

    async def _examine(self, version: Version, tests: list[episodes.Source], name: str) -> Result:
        async def examine(settings: Settings, model: Model) -> Result:
            exam = evaluation.Exam(parallel=settings.model_backend != "local", progress=self.run.advance)
            async with AsyncExitStack() as stack:
                return (await evaluation.examine(Wiring(settings, stack), model, tests, exam))[0]

        return await self._tested(version, name, examine)

    async def _simulate(self, version: Version) -> Result:
        async def simulate(settings: Settings, model: Model) -> Result:
            trial = simulation.Trial(runs=1, limit=settings.gate_conversations, tell=lambda _: None)
            async with AsyncExitStack() as stack:  # apart, as the simulator replaces the data that the scenes rest on
                throwaway = await throwaway_database(settings, stack, self.folder.parent / "simulator")
                await self._teach(throwaway)
                return scores(await simulation.play(throwaway, model, trial))

        return await self._tested(version, f"{version.name} in the simulator", simulate)

    async def _tested(
        self, version: Version, name: str, test: Callable[[Settings, Model], Awaitable[Result]]
    ) -> Result:
        file = self.folder / "results" / f"{name}.json"
        if not file.exists():
            self.run.say(f"testing {name}")
            async with versions.open_version(version, self._throwaway) as (settings, model):
                result = await test(settings, model)
            file.parent.mkdir(exist_ok=True)
            write_lines(file, [json.dumps(result)])
        saved: Result = json.loads(file.read_bytes())
        return saved

    async def _release(self, candidate: Version) -> None:
        await self.run.enter("release")
        self.run.say(f"{candidate.name} is {candidate.state}: {candidate.reason}")
        percent = self._settings.canary_percent
        if candidate.state == "passed" and (percent or self._settings.auto_promote):
            released = await self.registry.promote(candidate, f"it passed the gate: {candidate.reason}", percent)
            self.run.say(f"{released.name} now answers {percent or 100}% of new conversations")
