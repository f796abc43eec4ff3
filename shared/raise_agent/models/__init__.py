"""Language models behind one interface."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import assert_never

from raise_agent.errors import Unavailable
from raise_agent.models.backend import Backend, Chunk, Request, ToolCall, Unusable
from raise_agent.models.base import Model
from raise_agent.models.profile import Profile
from raise_agent.settings import Settings

__all__ = ["Backend", "Chunk", "Model", "Profile", "Request", "ToolCall", "Unusable", "open_model"]


@asynccontextmanager
async def open_model(settings: Settings) -> AsyncIterator[Model]:
    """The configured model. Each back end is imported only if it is used, as each is slow to import."""
    profile = Profile.of(settings)
    match settings.model_backend:
        case "local":
            from raise_agent.models.local.backend import open_backend
        case "tgi":
            from raise_agent.models.tgi import open_backend
        case "openai" | "provider":
            from raise_agent.models.endpoint import Endpoint

            if Endpoint.of(settings).is_hosted or profile.steps == "native":
                from raise_agent.models.native.backend import open_backend
            else:
                from raise_agent.models.openai import open_backend
        case unknown:
            assert_never(unknown)
    async with open_backend(settings, profile) as backend:
        if "prompt_tokens" not in profile.fixed:
            with suppress(Unavailable):  # for its context. A server may well come up after us
                await backend.probe()
        may_stray = profile.is_small and settings.model_backend != "local"
        yield Model(backend, profile, settings.model_retries, settings.provider or settings.model_backend, may_stray)
