"""A pack's environment, put together with the model, the embedder and the players that it is to have."""

import hashlib
import re
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from raise_agent.errors import Rejected
from raise_agent.models import Model, Profile, Request, open_model
from raise_agent.models.remembering import Remembering
from raise_agent.models.versions import tuned
from raise_agent.packs.environment import Environment, Setup, World
from raise_agent.packs.mechanism import Mechanism
from raise_agent.packs.pack import Pack
from raise_agent.packs.run import Run
from raise_agent.rpc import wire
from raise_agent.settings import DEFAULT_BASE, Settings
from raise_agent.turn.episodes import prompt
from raise_agent.turn.menu import BLANK, Menu
from raise_planner.agent import Agent
from raise_planner.episodes.playing import Player
from raise_planner.episodes.policies import baselines
from raise_tools.code import PackCode
from raise_tools.loading import import_pack

if TYPE_CHECKING:
    from raise_retriever.embedding import Embedder

MODEL = "model"


def _exported(pack: Pack) -> Environment | None:
    """Its own, or else that of a pack which it extends."""
    modules = (vars(import_pack(each)) for each in reversed(pack.lineage) if (each.folder / "__init__.py").exists())
    return next((each for module in modules for each in module.values() if isinstance(each, Environment)), None)


def environment_of(pack: Pack) -> Environment:
    if not (found := _exported(pack)):
        raise Rejected(f"the pack {pack.name} exports no Environment, so it has no episodes")
    if taken := found.policies.keys() & {MODEL, *baselines(found)}:
        raise Rejected(f"{pack.folder}: a policy of a pack's own cannot be named {min(taken)}")
    return found


@dataclass(frozen=True)
class Entry:
    """A row of the scores."""

    policy: str
    variant: str = ""  # a baseline has none
    label: str = ""
    noise: float = 0


class Arena:
    """The model and the embedder start when they are first needed."""

    def __init__(
        self,
        settings: Settings,
        pack: Pack,
        options: Mapping[str, str],
        stack: AsyncExitStack,
        model: Model | None = None,
    ) -> None:
        self.environment = environment = environment_of(pack)
        if unknown := options.keys() - environment.options.keys():
            raise Rejected(f"there is no option {min(unknown)}; {_among(environment.options)}")
        self.setup = Setup({**environment.options, **options}, pack.folder, settings.cache, self._ask, self._embed)
        self.baselines = baselines(environment)
        self._policies = {**environment.policies, **self.baselines}
        self._settings = tuned.resolve(settings, pack, for_episodes=True)
        self._pack, self._stack = pack, stack
        self._model = model

    @cached_property
    def world(self) -> World:
        world = self.environment.world(self.setup)
        self._stack.push_async_callback(world.close)
        return world

    def check(self, entry: Entry) -> None:
        for name, known in ((entry.policy, [MODEL, *self._policies]), (entry.label, self.environment.policies)):
            if name and name not in known:
                raise Rejected(f"there is no policy {name}; {_among(known)}")
        if entry.noise and entry.policy == MODEL and not entry.label:
            raise Rejected("--noise needs a scripted --policy, or a --label, to say what the steps should have been")
        self.mechanisms(entry.variant)

    def mechanisms(self, variant: str) -> list[str]:
        known, on = self.environment.mechanisms, set[str]()
        parts = [] if variant in ("", "none") else variant.split("+")
        if any(part == "default" or part.startswith("no-") for part in parts):
            on |= known.keys() - self.environment.off
        for part in (each for each in parts if each != "default"):
            if (name := part.removeprefix("no-")) not in known:
                raise Rejected(f"there is no mechanism {name}; {_among(known)}")
            on = on | {name} if name == part else on - {name}
        return [name for name in known if name in on]

    def name(self, entry: Entry) -> str:
        if entry.policy == MODEL:
            name = f"model {self._model_name}"
        elif entry.policy in self.environment.learned:
            name = f"{entry.policy} (learned)"
        else:
            name = f"{entry.policy} ({'baseline' if entry.policy in self.baselines else 'scripted'})"
        return name + f" with {entry.noise:.0%} noise" * bool(entry.noise)

    def folder(self, out: Path, entry: Entry) -> Path:
        """Another for each thing that could change an episode."""
        settings, mechanisms = self._settings, self.mechanisms(entry.variant)
        made_of: list[object] = [self._pack.version, sorted(self.setup.options.items()), mechanisms]
        made_of += [entry.label, entry.noise]
        if entry.policy == MODEL or mechanisms:
            profile, folder = replace(Profile.of(settings), fixed=frozenset()), Path(settings.model or "").expanduser()
            tuning = tuned.Tuning.find(folder) if settings.model else None
            made_of += [tuning or settings.model, settings.model_url, settings.model_adapter, profile]
        digest = hashlib.sha256(str(made_of).encode()).hexdigest()[:8]
        return out / re.sub(r"[^\w+.-]", "_", "-".join(filter(None, [entry.policy, entry.variant, digest])))

    async def player(self, entry: Entry) -> Player:
        setup = replace(self.setup, mechanisms=self.mechanisms(entry.variant))
        mechanisms = {name: self.environment.mechanisms[name](setup) for name in setup.mechanisms}
        teacher = self._policies.get(entry.label or (entry.policy if entry.noise else ""))
        decides = await self._opened() if entry.policy == MODEL else self._policies[entry.policy]
        return Player(decides, mechanisms, teacher, entry.noise)

    @property
    def _model_name(self) -> str:
        settings = self._settings
        default = DEFAULT_BASE if settings.model_backend == "local" else settings.model_backend
        return Path(settings.model_adapter or settings.model or default).name

    async def _opened(self) -> Model:
        """One that does not sample would answer the same prompt in the same way, and so is asked it once."""
        if not self._model:
            model = await self._stack.enter_async_context(open_model(self._settings))
            self._model = Remembering(**vars(model)) if model.profile.temperature == 0 else model
        return self._model

    async def _ask(self, question: str, options: Sequence[str] = ()) -> str:
        model = await self._opened()
        messages = prompt.question(self.environment, question, () if model.profile.steps == "tuned" else options)
        if not (options or model.profile.is_small):
            return await model.text(messages)
        menu = Menu(options or [BLANK])  # a small model is held to one line, as it may never stop
        [step] = await model.respond(Request(messages, menu))
        return menu.find(wire.json_object(step.arguments_json)["action"]) or ""

    @cached_property
    def _embedder(self) -> "Embedder":
        from raise_retriever.embedding import Embedder  # slow to import

        return Embedder(self._pack.manifest.recall.embedding_model, self._settings.cache)

    async def _embed(self, texts: Sequence[str]) -> Any:
        return self._embedder.queries(texts) if texts else []


@asynccontextmanager
async def stage(agent: Agent) -> AsyncIterator[tuple[Environment, World, Player] | None]:
    """For a run."""
    if not _exported(agent.pack):
        yield None
        return
    async with AsyncExitStack() as stack:
        arena = Arena(agent.settings, agent.pack, agent.pack.manifest.runs.options, stack, agent.model)
        yield arena.environment, arena.world, await arena.player(Entry(MODEL, "default"))


def run_mechanisms(pack: Pack) -> dict[str, Mechanism[Run]]:
    """New ones, for one run. A planner imports the code only of a pack that has any."""
    makers = PackCode.load(pack).run_mechanisms if pack.manifest.runs.mechanisms else {}
    return {name: make() for name, make in makers.items()}


def _among(names: Sequence[str] | Mapping[str, object]) -> str:
    return f"choose among {', '.join(names)}" if names else "the pack has none"
