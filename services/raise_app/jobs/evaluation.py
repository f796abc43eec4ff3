"""The trainer's examiner, put to the real planner."""

import asyncio
import sys
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, tzinfo
from itertools import count
from pathlib import Path

from raise_agent.errors import Rejected
from raise_agent.models import Model
from raise_agent.rpc.interfaces import Tools
from raise_agent.rpc.wire import timestamp
from raise_agent.settings import Settings
from raise_agent.v1.erasure_pb2 import ForgetRequest
from raise_agent.v1.memory_pb2 import ClaimResponse, Erasure, FinishRequest
from raise_app.wiring import Wiring
from raise_planner.agent import Agent
from raise_planner.turn import Turn
from raise_summarizer.service import SummarizerService
from raise_trainer.chat_logs import read_logs
from raise_trainer.dataset.replay import Replayer
from raise_trainer.evaluation import episodes, meaning, metrics
from raise_trainer.evaluation.episodes import Episode, Source
from raise_trainer.evaluation.examiner import Examiner, one_a_round
from raise_trainer.evaluation.judge import judged
from raise_trainer.evaluation.marking import Mark
from raise_trainer.evaluation.tables import Result

_Way = Callable[[Episode], AsyncIterator[Mark]]


@dataclass(frozen=True)
class Exam:
    """What every contender is put through."""

    paths: Sequence[Path] = ()
    mapping: Mapping[str, str] = field(default_factory=dict)
    limit: int | None = None
    seed: int = 0
    modes: Sequence[str] = ("scenes",)  # or filled, or whole
    parallel: bool = False
    judge: bool = False  # for the quality scores
    conversations: bool = False  # without paths: the pack's test conversations, in place of its test scenes
    encoding: str | None = None  # of the logs
    progress: Callable[[float], None] | None = None  # is told the share done, in place of a line for each scene


def with_model(settings: Settings, model: str) -> Settings:
    if (folder := Path(model).expanduser()).is_dir():
        return settings.model_copy(update={"model": str(folder), "model_backend": "local"})
    return settings.with_model(model)


def read(exam: Exam, wiring: Wiring) -> list[Source]:
    default = "test_conversations.yaml" if exam.conversations else "test_scenes.yaml"
    sources = episodes.read_sources(
        exam.paths,
        wiring.pack,
        lambda paths: read_logs(paths, wiring.pack, exam.mapping, _tell, exam.encoding),
        default,
    )
    if not sources:
        raise Rejected("there are no scenes to evaluate")
    return episodes.sample(sources, exam.limit, exam.seed)


async def examiner(wiring: Wiring, model: Model) -> Examiner:
    settings, pack, database = wiring.settings, wiring.pack, await wiring.database()
    tools = await wiring.tools(database)
    retriever = await wiring.retriever(database, tools=tools)
    replayer = await Replayer.start(pack, tools, retriever)

    verifier = await wiring.verifier()

    def agent(with_tools: Tools) -> Agent:
        return Agent(settings, pack, model, with_tools, retriever, SummarizerService(pack), verifier)

    async def never(_: Exception) -> bool:
        """So that one slow answer fails its scene, and not the run."""
        return False

    async def play(claim: ClaimResponse, stand_in: Tools) -> FinishRequest:
        await (playing := agent(stand_in)).specs()  # a serving planner has them before the turn's clock starts
        done = await Turn(playing, claim, may_wait=never).run()
        if done.trajectory.fallback == "error":
            await model.backend.probe()  # a model that is gone does fail the run
        return done

    async def erase(conversation_id: str) -> None:
        erasure = Erasure(pack=pack.name, conversation_id=conversation_id, erased_at=timestamp(datetime.now(UTC)))
        await tools.forget(ForgetRequest(erasure=erasure))

    await model.backend.probe()
    writes = [each for each in tools.code.tools.values() if each.propose] if await database.is_throwaway() else []
    return Examiner(replayer, play, agent(tools).parts.scratchpad, {x.name for x in writes if x.contained}, erase)


async def examine(
    wiring: Wiring, model: Model, sources: Sequence[Source], exam: Exam, judge: Model | None = None
) -> list[Result]:
    """One model's result in each of the exam's modes."""
    settings, pack, plays = wiring.settings, wiring.pack, await examiner(wiring, model)
    prepared = [each for source in sources if (each := await episodes.episode(source, plays.replayer)).scenes]
    if not prepared:
        raise Rejected("there are no scenes to evaluate")
    results = []
    by_meaning = episodes.needs_judge(sources)
    for mode in ["whole"] if by_meaning else exam.modes:  # no faultless memory is known for such a turn to start from
        total = sum(len(one_a_round(each.scenes) if mode == "whole" else each.scenes) for each in prepared)
        _tell(f"{model.backend.name}, {settings.architecture}, {mode}: {total} scenes")
        ways: dict[str, _Way] = {"scenes": plays.scenes, "filled": plays.filled, "whole": plays.whole}
        marks = await _play_all(ways[mode], prepared, total, settings.slots if exam.parallel else 1, exam.progress)
        if judge and by_meaning:
            _tell("judging what the replies mean")
            marks = await _judge_all(marks, judge, pack.manifest.time_zone, settings.slots if exam.parallel else 1)
        if judge and exam.judge:
            _tell("scoring the replies")
            marks = [[await judged(mark, judge) for mark in each] for each in marks]
        run = {
            "name": model.backend.name,
            "pack": pack.name,
            "architecture": settings.architecture,
            "method": "tuned" if settings.model_tuned or settings.model_compact else "prompted",
            "mode": mode,
            "seed": exam.seed,
        }
        results.append(run | metrics.summarise(marks, exam.seed))
    return results


async def _play_all(
    way: _Way, prepared: Sequence[Episode], total: int, slots: int, progress: Callable[[float], None] | None
) -> list[list[Mark]]:
    marks: list[list[Mark]] = [[] for _ in prepared]
    waiting, done = zip(prepared, marks, strict=True), count(1)

    async def work() -> None:
        for episode, its_marks in waiting:
            async for mark in way(episode):
                its_marks.append(mark)
                if progress:
                    progress(next(done) / total)
                else:
                    verdict = "" if mark.scene.expectation.meaning else "MISS" if mark.faults else "ok"
                    _tell(f"{next(done):4}/{total} {verdict:4} {mark.trajectory.seconds:5.1f} s  {mark.scene.id}")

    workers = [asyncio.create_task(work()) for _ in range(slots)]
    try:
        await asyncio.gather(*workers)
    finally:
        for worker in workers:
            worker.cancel()
        await asyncio.wait(workers)
    return marks


async def _judge_all(marks: Sequence[Sequence[Mark]], judge: Model, zone: tzinfo, slots: int) -> list[list[Mark]]:
    room = asyncio.Semaphore(slots)

    async def one(conversation: Sequence[Mark]) -> list[Mark]:
        async with room:
            return await meaning.judged(conversation, judge, zone)

    return await asyncio.gather(*map(one, marks))


def _tell(news: str) -> None:
    print(news, file=sys.stderr, flush=True)
