"""Hugging Face's Text Generation Inference.

Steps in text get no grammar. TGI would stall every stream to compile one, and again to apply it to each token.
"""

import json
import logging
import uuid
from collections.abc import AsyncGenerator, AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any

import httpx2
from huggingface_hub import AsyncInferenceClient
from huggingface_hub.errors import (
    HfHubHTTPError,
    InferenceTimeoutError,
    OfflineModeIsEnabled,
    TextGenerationError,
    ValidationError,
)

from raise_agent.errors import NotFound, RaiseError, Rejected, Unavailable, quoted
from raise_agent.models import tgi_calls
from raise_agent.models.backend import STOP, Backend, Chunk, Request, advice, refusal
from raise_agent.models.profile import Profile
from raise_agent.settings import Settings

log = logging.getLogger(__name__)
VERIFICATIONS = 3
TEMPLATE_CURE = "TGI does not read chat_template.jinja: see `raise models export --help`"
NOISE = 0.15  # in a log-probability, from half-precision arithmetic in batches of other sizes


@asynccontextmanager
async def open_backend(settings: Settings, profile: Profile) -> AsyncIterator[Backend]:
    if not settings.model_url:
        raise Rejected("RAISE_MODEL_BACKEND=tgi needs RAISE_MODEL_URL")
    headers = {"Authorization": f"Bearer {settings.model_api_key}"} if settings.model_api_key else {}
    async with httpx2.AsyncClient(base_url=settings.model_url, headers=headers, timeout=5) as http:
        yield TgiBackend(http, settings, profile)


class TgiBackend:
    def __init__(self, http: httpx2.AsyncClient, settings: Settings, profile: Profile) -> None:
        self.name = settings.model or ""
        self.context: int | None = None
        self._profile = profile
        self._http = http
        self._settings = settings
        self._where = f"TGI at {http.base_url.copy_with(userinfo=b'', query=None)}"
        self._has_template = True
        self._added: str | None = None

    async def probe(self) -> None:
        with self._errors():
            health = await self._http.get("/health")
            if health.is_server_error:
                health.raise_for_status()
            if not (self.name and self.context):
                with suppress(ValueError, LookupError):
                    info = (await self._http.get("/info")).json()
                    self.name = self.name or info["model_id"]
                    self.context = min(info["max_total_tokens"], info["max_input_tokens"] * 4 // 3)

    async def verify(self) -> None:
        """TGI lists no adapters, and answers for an unknown one all the same. So ours must answer unlike a made-up one.

        Several times over, as the replicas behind one address are restarted one by one.
        """
        adapter = self._settings.model_adapter
        unknown = await self._fingerprint(f"unknown-{uuid.uuid4().hex}")
        for _ in range(VERIFICATIONS):
            ours = await self._fingerprint(adapter)
            if all(abs(one - other) < NOISE for one, other in zip(ours, unknown, strict=False)):
                raise NotFound(f"{self._where} has not loaded {adapter}: see `raise models export --help`")

    async def _fingerprint(self, adapter: str | None) -> list[float]:
        """The log-probabilities of the first few tokens of a step."""
        parameters = {"adapter_id": adapter, "max_new_tokens": 8, "do_sample": False, "details": True}
        with self._errors():
            prompt = await self._prompt(Request([{"role": "user", "content": "Query:\nCustomer: Hello"}]))
            response = await self._http.post("/generate", json={"inputs": prompt, "parameters": parameters}, timeout=60)
            return [token["logprob"] or 0 for token in response.raise_for_status().json()["details"]["tokens"]]

    async def stream(self, request: Request) -> AsyncGenerator[Chunk]:
        if request.functions:
            yield await self._call(request)
            return
        settings = self._settings
        with self._errors():
            prompt = await self._prompt(request) + request.beginning
            # A client holds on to its streams until it is closed, so each call has its own.
            # Without a token of ours, it would send the user's hub token.
            async with AsyncInferenceClient(settings.model_url, token=settings.model_api_key or "none") as client:
                events = await client.text_generation(prompt, stream=True, details=True, **self._parameters())
                details = None
                async for event in events:
                    details = event.details
                    yield Chunk("" if event.token.special else event.token.text)
        if not details:
            raise Unavailable(f"{self._where} broke off its answer")
        yield Chunk(prefilled=request.beginning, cut_off=details.finish_reason == "length")
        yield Chunk(prompt_tokens=details.input_length or 0, output_tokens=details.generated_tokens or 0)

    async def _call(self, request: Request) -> Chunk:
        body = tgi_calls.body(request, self._profile.within(self.context), self._settings.model_adapter)
        with self._errors():
            response = await self._http.post("/v1/chat/completions", json=body, timeout=None)  # the model has its own
            if response.is_success:
                return tgi_calls.chunk(response.json())
        if "Failed to parse generated text" in response.text:  # under its grammar, only a call that was cut off
            return Chunk(cut_off=True)
        if _lacks_template(response):
            raise Rejected(f"{self._where} has no chat template, which native calls need ({TEMPLATE_CURE})")
        raise self._refusal(response)

    def _refusal(self, response: httpx2.Response) -> RaiseError:
        if response.status_code == 424:  # a failed generation, which may pass
            return Unavailable(f"{self._where} failed: {quoted(response.text[:300])}")
        return refusal(self._where, response.status_code, response.text, None, "RAISE_MODEL_API_KEY")

    def _parameters(self) -> dict[str, Any]:
        """TGI refuses a temperature of 0 and a top_p of 1, which both mean leaving it out."""
        profile = self._profile.within(self.context)
        greedy = profile.temperature == 0
        return {
            "max_new_tokens": profile.max_new_tokens,
            "do_sample": not greedy,
            "temperature": None if greedy else profile.temperature,
            "top_p": None if greedy or profile.top_p == 1 else profile.top_p,
            "repetition_penalty": profile.repetition_penalty,
            "stop": [STOP],
            "adapter_id": self._settings.model_adapter,
        }

    async def _prompt(self, request: Request) -> str:
        """The messages in the served model's own chat template, or in ChatML if it has none."""
        if self._has_template:
            response = await self._http.post("/chat_tokenize", json={"messages": request.bare_messages})
            if response.is_success:
                return await self._without_bos(response.json()["templated_text"])
            if not _lacks_template(response):
                raise self._refusal(response)
            if self._profile.steps in ("tuned", "compact"):
                raise Rejected(f"{self._where} lacks the chat template that the model was tuned in ({TEMPLATE_CURE})")
            log.warning("%s has no chat template, so prompts will be in ChatML (%s)", self._where, TEMPLATE_CURE)
            self._has_template = False
        turns = "".join(f"<|im_start|>{each['role']}\n{each['content']}<|im_end|>\n" for each in request.messages)
        return f"{turns}<|im_start|>assistant\n"

    async def _without_bos(self, prompt: str) -> str:
        """The template may write BOS, and the tokenizer then adds one more. Offsets are in bytes."""
        if self._added is None:
            response = await self._http.post("/tokenize", json={"inputs": prompt})
            tokens = [] if response.status_code == 404 else response.raise_for_status().json()
            is_doubled = len(tokens) > 1 and tokens[0]["id"] == tokens[1]["id"] and not tokens[0]["stop"]
            self._added = prompt.encode()[: tokens[1]["stop"]].decode(errors="ignore") if is_doubled else ""
        return prompt.removeprefix(self._added)

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except ValidationError as error:
            raise Rejected(f"{self._where} refused the request: {quoted(error)}{advice(422, str(error))}") from error
        except OfflineModeIsEnabled as error:
            raise Rejected(f"unset HF_HUB_OFFLINE: it also keeps the client from calling {self._where}") from error
        except TextGenerationError as error:
            raise Unavailable(f"{self._where} failed: {quoted(error)}") from error
        except (HfHubHTTPError, httpx2.HTTPStatusError) as error:
            status = error.response.status_code
            passing = status in (408, 424, 429) or status >= 500
            raise (Unavailable if passing else Rejected)(
                f"{self._where} answered {status}{advice(status, '')}"
            ) from error
        except (httpx2.HTTPError, InferenceTimeoutError, json.JSONDecodeError) as error:
            raise Unavailable(f"cannot reach {self._where}: {error!r}") from error


def _lacks_template(response: httpx2.Response) -> bool:
    """Unlike a template that fails on these messages, for which ChatML would be the wrong cure."""
    return response.status_code == 404 or "template not found" in response.text.lower()
