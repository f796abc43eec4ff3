"""`raise simulate`: the pack's agent with its own mechanisms, or with each in turn."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AsyncExitStack
from dataclasses import replace
from pathlib import Path

from raise_agent.errors import Rejected
from raise_agent.models import open_model
from raise_agent.models.remembering import Remembering
from raise_agent.models.versions import tuned
from raise_agent.packs.manifest import Mechanisms
from raise_agent.rpc import wire
from raise_agent.settings import Settings
from raise_agent.v1.retriever_pb2 import TeachRequest
from raise_app.embedded.throwaway import throwaway_database
from raise_app.jobs.simulation import Trial, play
from raise_app.wiring import Wiring
from raise_retriever.lessons import PoolLessons
from raise_trainer import served
from raise_trainer.dataset.folder import write_lines
from raise_trainer.learning.episodes import episode_of
from raise_trainer.simulation.playing import Played
from raise_trainer.simulation.scores import Scores, scores
from raise_trainer.simulation.tasks import Tasks

NONE = Mechanisms(**dict.fromkeys(Mechanisms.model_fields, False))


async def simulate(
    settings: Settings, trial: Trial, variants: Sequence[str] = (), logs: Path | None = None
) -> dict[str, Scores]:
    """A variant is `none`, `defaults`, or mechanisms joined by +."""
    if logs and not trial.training:
        raise Rejected("--logs goes with --training: what is tested on must not be trained on")
    async with AsyncExitStack() as stack:
        wiring = Wiring(settings, stack)
        chosen = {name: _mechanisms(name, wiring.pack.manifest.mechanisms) for name in variants or ["defaults"]}
        Tasks.of(wiring.pack, for_test=not trial.training)  # is refused before anything starts
        if customer := settings.for_role("customer"):
            trial = replace(trial, customer=await stack.enter_async_context(open_model(tuned.untuned(customer))))
        throwaway = await throwaway_database(wiring.settings, stack)
        model = await Wiring(throwaway, stack).model()
        model = Remembering(**vars(model)) if len(chosen) > 1 else model
        if any(each.mentors or each.experience for each in chosen.values()) and variants:
            trial.tell("gathering episodes in the training environments")
            await _teach(throwaway, await play(throwaway, model, replace(trial, training=True, runs=1)))
        played = {}
        for name, mechanisms in chosen.items():
            played[name] = await play(throwaway, model, replace(trial, tell=_prefixed(name, trial)), mechanisms)
    if logs:
        good = [each for plays in played.values() for each in plays if each.at_once]
        write_lines(logs, (wire.to_json(served.chat(each.turns)) for each in good))
    return {name: scores(plays) for name, plays in played.items()}


async def _teach(throwaway: Settings, plays: Sequence[Played]) -> None:
    """The detectors stand in for a reviewer: a turn that satisfied them is an approved episode."""
    async with AsyncExitStack() as stack:
        wiring = Wiring(throwaway, stack)
        tools = await wiring.tools(database := await wiring.database())
        good = [turn for each in plays for turn, fine in zip(each.turns, each.satisfied, strict=True) if fine]
        episodes = [await episode_of(turn, tools) for turn in good if turn.steps and turn.steps[0].origin != "write"]
        await PoolLessons(await wiring.pool(database, wiring.pack)).teach(TeachRequest(episodes=episodes))


def _mechanisms(variant: str, defaults: Mechanisms) -> Mechanisms:
    known: Mapping[str, Mechanisms] = {"none": NONE, "defaults": defaults}
    names = variant.split("+")
    if unknown := [name for name in names if name not in known and name not in Mechanisms.model_fields]:
        raise Rejected(
            f"there is no mechanism {unknown[0]!r}; they are {', '.join([*known, *Mechanisms.model_fields])}"
        )
    return known.get(names[0], NONE).model_copy(update={name: True for name in names if name not in known})


def _prefixed(name: str, trial: Trial) -> Callable[[str], None]:
    return lambda news: trial.tell(f"{name}: {news}")
