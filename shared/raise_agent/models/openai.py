"""Any server with OpenAI's chat API: vLLM, SGLang, llama.cpp, hosted models."""

import json
import logging
import re
from collections.abc import AsyncGenerator, AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any
from urllib.parse import urlsplit

import httpx2
import openai
from openai.types.chat import ChatCompletionChunk

from raise_agent.errors import NotFound, Rejected, Unavailable, quoted
from raise_agent.models.base import STOP, Backend, Chunk, Request, advice
from raise_agent.settings import Settings

log = logging.getLogger(__name__)


@asynccontextmanager
async def open_backend(settings: Settings) -> AsyncIterator[Backend]:
    url = urlsplit(settings.model_url or "")
    async with openai.AsyncOpenAI(
        base_url=url._replace(path=url.path.rstrip("/") or "/v1").geturl(),
        api_key=settings.model_api_key or "none",
        max_retries=0,
        timeout=settings.model_timeout_seconds,
        http_client=_loopback_client() if url.hostname in ("127.0.0.1", "localhost", "::1") else None,
    ) as client:
        yield OpenAiBackend(client, settings)


def _loopback_client() -> httpx2.AsyncClient:
    """No proxy, and no reuse of connections: llama.cpp closes them after a stream without saying so."""
    return httpx2.AsyncClient(trust_env=False, limits=httpx2.Limits(max_keepalive_connections=0))


class OpenAiBackend:
    def __init__(self, client: openai.AsyncOpenAI, settings: Settings) -> None:
        self.name = settings.model or ""
        self.native = settings.model_native_tools and not settings.model_tuned and not settings.guided
        self._client = client
        self._where = f"the model at {client.base_url.copy_with(userinfo=b'', query=None)}"
        self._grammar = settings.model_grammar
        options = {
            "max_tokens": settings.max_new_tokens,
            "temperature": settings.temperature,
            "top_p": settings.top_p,
            "repeat_penalty" if self._grammar == "llama.cpp" else "repetition_penalty": settings.repetition_penalty,
            "stop": None if self.native else [STOP],
            "stream_options": {"include_usage": True},
        }
        self._options: dict[str, Any] = {name: value for name, value in options.items() if value is not None}

    async def probe(self) -> None:
        with suppress(Rejected), self._errors():  # not every server lists its models
            try:
                listing = await self._client.get("/models", cast_to=httpx2.Response, options={"timeout": 5})
            except openai.APIStatusError as error:
                if error.status_code == 501:
                    return
                raise
            with suppress(ValueError, LookupError, TypeError):
                self.name = self.name or listing.json()["data"][0]["id"]

    async def verify(self) -> None:
        with self._errors():
            served = [model.id async for model in self._client.models.list()]
        if self.name not in served:
            raise NotFound(f"{self._where} does not serve {self.name}: see `raise models export --help`")

    async def stream(self, request: Request) -> AsyncGenerator[Chunk]:
        finished = False
        with self._errors():
            async with await self._start(request) as events:
                async for event in events:
                    if event.usage:
                        usage = event.usage
                        yield Chunk(prompt_tokens=usage.prompt_tokens or 0, output_tokens=usage.completion_tokens or 0)
                        if usage.prompt_tokens_details:
                            yield Chunk(cached_tokens=usage.prompt_tokens_details.cached_tokens or 0)
                    for choice in event.choices or ():
                        finished = finished or bool(choice.finish_reason)
                        yield Chunk(cut_off=choice.finish_reason == "length")
                        if not choice.delta:
                            continue
                        yield Chunk(choice.delta.content or "")
                        for call in choice.delta.tool_calls or ():
                            if not call.index and call.function:
                                yield Chunk(tool=call.function.name or "", arguments=call.function.arguments or "")
        if not finished:
            raise Unavailable(f"{self._where} broke off its answer")

    async def _start(self, request: Request) -> openai.AsyncStream[ChatCompletionChunk]:
        """Hosted APIs refuse parameters that they do not know. One that is refused by name is left out from then on."""
        if not self.name:
            await self.probe()
        while True:
            options = dict(self._options)
            try:
                return await self._client.post(
                    "/chat/completions",
                    body={"model": self.name, "messages": request.messages, "stream": True, **options}
                    | self._constraints(request),
                    cast_to=ChatCompletionChunk,
                    stream=True,
                    stream_cls=openai.AsyncStream[ChatCompletionChunk],
                )
            except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
                refused = [name for name in options if re.search(rf"\b{name}\b", error.message)]
                if not refused or "context" in error.message:
                    raise
                log.warning("%s refuses %s, which will be left out", self._where, " and ".join(refused))
                self._options = {name: value for name, value in self._options.items() if name not in refused}
                if "max_tokens" in refused and "max_completion_tokens" in error.message:
                    self._options["max_completion_tokens"] = options["max_tokens"]

    def _constraints(self, request: Request) -> dict[str, Any]:
        if request.functions:
            return {"tools": request.functions}
        if not request.choices or self._grammar == "none":
            return {}
        if self._grammar == "llama.cpp":
            return {"grammar": request.choices.gbnf()}
        regex = {"regex": request.choices.regex()}
        return {"structured_outputs": regex} if self._grammar == "vllm" else regex

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except openai.APIStatusError as error:
            passing = error.status_code in (408, 409, 429) or error.status_code >= 500
            message = f"{self._where} answered {error.status_code}: {quoted(error.message[:300])}"
            raise (Unavailable if passing else Rejected)(message + advice(error.status_code, error.message)) from error
        except (openai.APIConnectionError, httpx2.HTTPError, json.JSONDecodeError) as error:
            raise Unavailable(f"cannot reach {self._where}: {error.__cause__ or error}") from error
        except openai.APIError as error:
            raise Unavailable(f"{self._where} failed: {quoted(error.message[:300])}") from error
