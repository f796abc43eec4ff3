"""Steps in text, from a server with OpenAI's chat API, held to a grammar where the server takes one."""

import json
import math
from collections.abc import AsyncGenerator, AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

import httpx2
import openai
from openai.types.chat import ChatCompletionChunk

from raise_agent.errors import Unavailable, quoted
from raise_agent.models.backend import Backend, Chunk, Request, refusal
from raise_agent.models.endpoint import Endpoint
from raise_agent.models.listing import Listing
from raise_agent.models.options import Options
from raise_agent.models.profile import Profile
from raise_agent.settings import Settings
from raise_agent.turn.grammar import ANY_STEP
from raise_agent.turn.menu import Menu

_ODDS = {"max_tokens": 1, "logprobs": True, "top_logprobs": 5}


@asynccontextmanager
async def open_backend(settings: Settings, profile: Profile) -> AsyncIterator[Backend]:
    if profile.steps == "native":  # the local back end's server, with a model that was tuned so
        from raise_agent.models.native import backend as native

        async with native.open_backend(settings, profile) as backend:
            yield backend
        return
    endpoint, grammar = Endpoint.of(settings), str(settings.model_grammar)
    if "model_grammar" not in settings.model_fields_set and endpoint.provider in ("llama.cpp", "vllm", "sglang"):
        grammar = endpoint.provider
    async with endpoint.client(profile.model_timeout_seconds) as http:
        yield OpenAiBackend(endpoint, http, profile, grammar)


class OpenAiBackend(Listing):
    def __init__(self, endpoint: Endpoint, http: httpx2.AsyncClient, profile: Profile, grammar: str) -> None:
        super().__init__(endpoint, http)
        key = endpoint.key or "none"
        self._client = openai.AsyncOpenAI(base_url=endpoint.url, api_key=key, max_retries=0, http_client=http)
        self._profile = profile
        self._grammar = grammar
        penalty = "repeat_penalty" if grammar == "llama.cpp" else "repetition_penalty"
        self._options = Options(endpoint.where, profile, penalty=penalty)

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
                        reason, text = choice.finish_reason, _text(choice.delta.content) if choice.delta else ""
                        finished = finished or bool(reason)
                        if choice.logprobs and (tokens := choice.logprobs.content):
                            yield Chunk(odds={each.token: math.exp(each.logprob) for each in tokens[0].top_logprobs})
                        yield Chunk(text, cut_off=reason == "length", filtered=reason == "content_filter")
        if not finished:
            raise Unavailable(f"{self._endpoint.where} broke off its answer")
        yield Chunk(prefilled=self._beginning(request))

    async def _start(self, request: Request) -> openai.AsyncStream[ChatCompletionChunk]:
        if not self.name:
            await self.probe()
        body = {"model": self.name, "messages": request.bare_messages, "stream": True} | self._constraints(request)
        if reasoning := self._profile.reasoning:
            body["reasoning_effort"] = "none" if reasoning == "off" else reasoning
        while True:
            options = self._options.of(self.context)
            try:
                return await self._client.post(
                    "/chat/completions",
                    body=body | options | self._profile.extra_body | (_ODDS if request.wants_odds else {}),
                    cast_to=ChatCompletionChunk,
                    stream=True,
                    stream_cls=openai.AsyncStream[ChatCompletionChunk],
                )
            except openai.APIStatusError as error:
                if not self._options.adapt(options, error.status_code, error.message):
                    raise

    def _constraints(self, request: Request) -> dict[str, Any]:
        if not request.choices or self._grammar == "none":
            return {}
        if self._grammar == "llama.cpp":
            return {"grammar": request.choices.gbnf()}
        if beginning := self._beginning(request):
            begun = [*request.bare_messages, {"role": "assistant", "content": beginning}]
            return {"messages": begun, "continue_final_message": True, "add_generation_prompt": False}
        regex = {"regex": request.choices.any_line if isinstance(request.choices, Menu) else ANY_STEP}
        return {"structured_outputs": regex} if self._grammar == "vllm" else regex

    def _beginning(self, request: Request) -> str:
        return request.beginning if self._grammar in ("vllm", "sglang") else ""

    @contextmanager
    def _errors(self) -> Iterator[None]:
        endpoint = self._endpoint
        try:
            yield
        except openai.APIStatusError as error:
            asked = error.response.headers.get("retry-after", "")
            wait, complaint = float(asked) if asked.isdecimal() else None, endpoint.without_key(error.message)
            raise refusal(endpoint.where, error.status_code, complaint, wait, endpoint.key_variable) from error
        except (openai.APIConnectionError, httpx2.HTTPError, json.JSONDecodeError) as error:
            raise Unavailable(f"cannot reach {endpoint.where}: {error.__cause__ or error}") from error
        except openai.APIError as error:
            raise Unavailable(f"{endpoint.where} failed: {quoted(error.message[:300])}") from error


def _text(content: str | list[dict[str, Any]] | None) -> str:
    """Some servers send a list of parts, with the reasoning among them."""
    if isinstance(content, list):
        return "".join(part.get("text") or "" for part in content if part.get("type") == "text")
    return content or ""
