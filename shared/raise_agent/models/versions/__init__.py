"""A version from the registry, as a model to call."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import assert_never

from raise_agent.errors import Rejected
from raise_agent.models import Model, open_model
from raise_agent.models.versions import artifacts
from raise_agent.models.versions.tuned import PROMPT_FORMAT, Tuning, implied
from raise_agent.rpc import wire
from raise_agent.runtime.tasks import interruptibly
from raise_agent.settings import Settings
from raise_agent.v1.models_pb2 import Version

CONFIGURED = "v0"


async def folder(version: Version, parent: Path) -> Path:
    return await interruptibly(lambda: artifacts.get(version.artifact, version.digest, parent / version.served_as))


async def settings_for(version: Version, configured: Settings) -> Settings:
    if version.name == CONFIGURED:
        return configured
    if version.lineage["prompt_format"] != PROMPT_FORMAT:
        raise Rejected(f"{version.name} was tuned on another prompt format than this release's, {PROMPT_FORMAT}")
    tuning = Tuning.model_validate(wire.to_dict(version.lineage))
    check_servable(tuning, configured)
    match configured.model_backend:
        case "local":
            choice = {"model": str(await folder(version, configured.cache / "versions"))}
        case "tgi":
            choice = {"model_adapter": version.served_as}
        case "openai":
            choice = {"model": version.served_as}
        case "provider":
            choice = {"model": f"{configured.provider}:{version.served_as}"}
        case unknown:
            assert_never(unknown)
    return configured.model_copy(update={"model_guided": False} | implied(tuning, configured) | choice)


def check_servable(tuning: Tuning, configured: Settings) -> None:
    if configured.model_backend != "tgi":
        return
    if tuning.form == "native":
        raise Rejected(
            "the model was tuned on native tool calls, which TGI would prompt in a form of its own: use vLLM"
        )
    if names := ", ".join(tuning.template_options):
        raise Rejected(f"TGI cannot give a chat template {names}: train again with RAISE_MODEL_BACKEND=tgi")


@asynccontextmanager
async def open_version(version: Version, configured: Settings) -> AsyncIterator[tuple[Settings, Model]]:
    """Raises NotFound if the model server does not serve it."""
    settings = await settings_for(version, configured)
    async with open_model(settings) as model:
        await model.backend.probe()
        if version.name != CONFIGURED:
            await model.backend.verify()
        yield settings, model
