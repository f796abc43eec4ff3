"""A model: its back end's stream becomes typed steps, with a timeout and bounded retries."""

import logging
import time
from asyncio import sleep, timeout
from collections.abc import Sequence
from contextlib import aclosing
from dataclasses import dataclass, field
from itertools import islice

from opentelemetry.trace import SpanKind

from raise_agent.errors import Unavailable
from raise_agent.models import holding, metering, reading
from raise_agent.models.backend import Backend, Busy, Chunk, Request, Unusable
from raise_agent.models.profile import Profile
from raise_agent.runtime import tracing
from raise_agent.runtime.tasks import pauses
from raise_agent.turn.grammar import Choices
from raise_agent.turn.menu import Menu
from raise_agent.turn.prompt import Message
from raise_agent.v1.turn_pb2 import Step, Usage

log = logging.getLogger(__name__)
MAX_OUTPUT = 128_000  # characters, for when the token limit is left out


@dataclass(frozen=True)
class Model:
    backend: Backend
    configured: Profile = field(default_factory=Profile)
    retries: int = 2
    provider: str = "local"
    may_stray: bool = False  # it is small, and its back end does not hold it to a request's choices

    @property
    def profile(self) -> Profile:
        """Its budgets follow the context, which a server tells only once it is up."""
        return self.configured.within(self.backend.context) if self.backend.context else self.configured

    async def respond(self, request: Request) -> list[Step]:
        """The steps of one response, of which there is at least one. The first has the tokens and seconds of all."""
        began = time.monotonic()
        chunks, used = await self._call(request)
        form = self.configured.steps
        if isinstance(request.choices, Menu):
            steps = [reading.read_line(chunks)]
        else:
            steps = reading.read(chunks, native=bool(request.functions) or form == "native", compact=form == "compact")
        if self.may_stray and isinstance(request.choices, Choices):
            steps = holding.held(steps, request.choices, is_led=self.configured.is_led)
        first = steps[0]
        first.prompt_tokens, first.cached_tokens = used.prompt_tokens, used.cached_tokens
        first.output_tokens = used.output_tokens
        first.first_token_seconds = next((max(0, each.at - began) for each in chunks if each.text or each.begun), 0)
        first.seconds = time.monotonic() - began
        return steps

    async def text(self, messages: Sequence[Message]) -> str:
        """An answer that is no step. Raises Unusable rather than give a part of one."""
        chunks, _ = await self._call(Request(messages))
        if any(chunk.filtered for chunk in chunks):
            raise Unusable("the provider's content filter stopped the model's answer")
        if any(chunk.cut_off for chunk in chunks):
            raise Unusable("the model's answer was cut off (check RAISE_MAX_NEW_TOKENS)")
        return reading.spoken("".join(chunk.text for chunk in chunks))

    async def odds(self, messages: Sequence[Message], word: str) -> float:
        """That the answer begins with this word, which must be one token. From a server that tells none, 0 or 1."""
        chunks, _ = await self._call(Request(messages, wants_odds=True))
        if told := next((chunk.odds for chunk in chunks if chunk.odds), None):
            return told.get(word, 0)
        return float(reading.spoken("".join(chunk.text for chunk in chunks)).startswith(word))

    async def _call(self, request: Request) -> tuple[list[Chunk], Usage]:
        about = {"gen_ai.operation.name": "chat", "gen_ai.provider.name": self.provider}
        about["gen_ai.request.model"] = self.backend.name
        with tracing.span(f"chat {self.backend.name}", about, kind=SpanKind.CLIENT) as span:
            chunks = await self._persevere(request)
            used = Usage(
                model_calls=1,
                prompt_tokens=max((chunk.prompt_tokens for chunk in chunks), default=0),
                cached_tokens=max((chunk.cached_tokens for chunk in chunks), default=0),
                output_tokens=max((chunk.output_tokens for chunk in chunks), default=0),
                cost=next((chunk.cost for chunk in chunks if chunk.cost is not None), None),
            )
            span.set_attribute("gen_ai.usage.input_tokens", used.prompt_tokens)
            span.set_attribute("gen_ai.usage.output_tokens", used.output_tokens)
        metering.record(used)
        return chunks, used

    async def _persevere(self, request: Request) -> list[Chunk]:
        for pause in islice(pauses(0.25), self.retries):
            try:
                return await self._generate(request)
            except Unavailable as error:
                asked = error.seconds if isinstance(error, Busy) else 0
                if asked > self.configured.turn_seconds:
                    raise
                log.warning("trying the model again: %s", error)
                await sleep(asked + pause)
        return await self._generate(request)

    async def _generate(self, request: Request) -> list[Chunk]:
        chunks, size, patience = [], 0, self.configured.model_timeout_seconds
        try:
            async with timeout(patience), aclosing(self.backend.stream(request)) as stream:
                async for chunk in stream:
                    chunks.append(chunk)
                    if (size := size + len(chunk.text)) > MAX_OUTPUT:
                        return [*chunks, Chunk(cut_off=True)]
        except TimeoutError as error:
            raise Unavailable(f"the model did not answer within {patience:g} s") from error
        return chunks
