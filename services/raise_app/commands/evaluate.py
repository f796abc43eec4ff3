"""`raise eval` and `raise compare`."""

from collections.abc import Sequence
from contextlib import AsyncExitStack
from pathlib import Path

from raise_agent.errors import Rejected
from raise_agent.models import open_model
from raise_agent.models.versions.tuned import Tuning, implied, untuned
from raise_agent.settings import Architecture, Settings
from raise_app.embedded.throwaway import throwaway_database
from raise_app.jobs.evaluation import Exam, examine, read, with_model
from raise_app.wiring import Wiring
from raise_trainer.dataset.folder import Dataset
from raise_trainer.evaluation import episodes
from raise_trainer.evaluation.tables import Result


async def evaluate(settings: Settings, exam: Exam, model: str | None, architecture: Architecture | None) -> Result:
    contender = with_model(settings, model) if model else settings
    if architecture:
        contender = contender.model_copy(update={"architecture": architecture})
    [result] = await _contest(settings, exam, [contender])
    return result


async def compare(
    settings: Settings, exam: Exam, folders: Sequence[Path], prompted: Sequence[Architecture]
) -> list[Result]:
    tuned = []
    for folder in folders:
        if not (tuning := Tuning.find(folder)):
            raise Rejected(f"{folder} is no tuned model: it has no raise.json. `raise train` makes one")
        served = with_model(settings, str(folder))
        tuned.append(served.model_copy(update=implied(tuning, served)))
    bases = [_base(settings, folders).model_copy(update={"architecture": each}) for each in prompted]
    results = await _contest(settings, exam, [*bases, *tuned])
    return sorted(results, key=lambda result: result["mode"])


def _base(settings: Settings, folders: Sequence[Path]) -> Settings:
    """The model to prompt: a configured server's, or else the one that the tuned models started from."""
    model = untuned(settings).model
    if settings.model_backend == "local" and model:
        folder = folders[0] if folders else Path(model).expanduser()
        if tuning := Tuning.find(folder):
            model = tuning.base_from(folder)
    return settings.model_copy(update={"model": model, "model_tuned": False, "model_compact": False})


async def _contest(settings: Settings, exam: Exam, contenders: Sequence[Settings]) -> list[Result]:
    """Whatever can be refused is, before the database and the first model start."""
    datasets = (Dataset.load(path).pack for path in exam.paths if episodes.is_dataset(path))
    pack = settings.pack if "pack" in settings.model_fields_set else next(datasets, settings.pack)
    results = []
    async with AsyncExitStack() as stack:
        wirings = [Wiring(each.model_copy(update={"pack": pack}), stack) for each in contenders]
        sources = read(exam, wirings[0])
        is_judged = exam.judge or episodes.needs_judge(sources)
        judge = await stack.enter_async_context(open_model(_judge(settings))) if is_judged else None
        throwaway = await throwaway_database(settings, stack)
        place = {name: getattr(throwaway, name) for name in ("home", "database_url", "kafka_bootstrap")}
        for each in wirings:
            async with AsyncExitStack() as own:
                wiring = Wiring(each.settings.model_copy(update=place), own)
                results += await examine(wiring, await wiring.model(), sources, exam, judge)
    return results


def _judge(settings: Settings) -> Settings:
    if not (judge := settings.for_role("judge")):
        raise Rejected("--judge, and turns with `expect`, need a model: set RAISE_JUDGE_MODEL, as for RAISE_MODEL")
    return untuned(judge)
