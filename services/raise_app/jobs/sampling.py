"""How a dataset's scenes become samples. Native ones need the pack's tools, which the trainer cannot load itself."""

import asyncio
from contextlib import AsyncExitStack
from functools import cache, partial

from raise_agent.models.versions.tuned import Form
from raise_agent.packs.pack import Pack
from raise_agent.settings import Architecture, Settings
from raise_agent.turn.architectures import Parts
from raise_agent.turn.compact.calls import for_compact_model
from raise_agent.turn.compact.prompt import CompactRenderer
from raise_agent.v1.tools_pb2 import ToolSpec
from raise_trainer.dataset.compact_samples import CompactSampler
from raise_trainer.dataset.folder import Dataset
from raise_trainer.dataset.samples import Sampler, text_samples, tuned_renderer
from raise_trainer.episodes import scenes


def sampler(dataset: Dataset, pack: Pack, architecture: Architecture, form: Form) -> Sampler:
    if form == "episodes":
        return scenes.samples
    if form == "text":
        return partial(text_samples, renderer=tuned_renderer(pack, architecture))
    if form == "compact":
        return CompactSampler(cache(lambda name: _compact_renderer(Pack.load(name) if name else pack, architecture)))
    from raise_trainer.dataset.native_samples import NativeSampler  # slow to import

    has_documents = bool(pack.documents()) if dataset.has_documents is None else dataset.has_documents
    return NativeSampler(pack.manifest, asyncio.run(_specs(pack)), Parts(architecture), has_documents)


def _compact_renderer(pack: Pack, architecture: Architecture) -> CompactRenderer:
    tools = for_compact_model(asyncio.run(_specs(pack)), pack.manifest)
    return CompactRenderer(pack.manifest, tools, Parts(architecture), Settings.model_fields["prompt_tokens"].default)


async def _specs(pack: Pack) -> list[ToolSpec]:
    from raise_tools.code import PackCode

    async with AsyncExitStack() as stack:
        return (await PackCode.open(pack, stack)).specs()
