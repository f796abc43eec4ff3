"""What a back end is given, what it yields, and how it fails."""

import re
import time
from collections.abc import AsyncGenerator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from raise_agent.errors import RaiseError, Rejected, Unavailable, quoted
from raise_agent.turn.grammar import Choices
from raise_agent.turn.menu import Menu
from raise_agent.turn.prompt import Message

STOP = "\nObservation:"
TOO_LONG = re.compile(r"context|too long|too many tokens|input token count|`inputs` (must have|tokens)", re.IGNORECASE)


@dataclass(frozen=True)
class Request:
    """Messages are in OpenAI's chat format, with two keys of ours.

    `opaque`, on an assistant's message, is its step's. `cache` marks the last message that the next turn will repeat.
    """

    messages: Sequence[Message]
    choices: Choices | Menu | None = None  # for back ends that can constrain decoding
    functions: Sequence[dict[str, Any]] = ()  # for native tool calls
    wants_odds: bool = False  # of the first token, after which nothing is needed

    @property
    def beginning(self) -> str:
        return self.choices.beginning if isinstance(self.choices, Choices) else ""

    @property
    def bare_messages(self) -> list[Message]:
        return [{key: value for key, value in each.items() if key not in ("opaque", "cache")} for each in self.messages]


@dataclass(frozen=True)
class ToolCall:
    id: str
    name: str
    arguments: str


@dataclass(frozen=True)
class Chunk:
    text: str = ""
    calls: Sequence[ToolCall] = ()  # whole ones
    opaque: str = ""
    prefilled: str = ""  # the beginning that the model was given to go on from
    begun: bool = False  # the model is writing something that a later chunk will hold
    cut_off: bool = False
    filtered: bool = False
    prompt_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0
    cost: float | None = None
    odds: Mapping[str, float] | None = None  # of the likeliest tokens
    at: float = field(default_factory=time.monotonic, compare=False)


class Backend(Protocol):
    """Raises Unavailable for what may pass, and Rejected for what will not."""

    @property
    def name(self) -> str: ...

    @property
    def context(self) -> int | None:
        """The model's window in tokens, once it is known."""

    async def probe(self) -> None: ...

    async def verify(self) -> None:
        """Raises NotFound unless the server really has the model or adapter that the settings name."""

    def stream(self, request: Request) -> AsyncGenerator[Chunk]: ...


class Busy(Unavailable):
    """The server has said how long to wait."""

    def __init__(self, message: str, seconds: float) -> None:
        super().__init__(message)
        self.seconds = seconds


class Unusable(RaiseError):
    """The model's answer was cut off or filtered."""


def refusal(where: str, status: int, complaint: str, wait: float | None, key_variable: str) -> RaiseError:
    message = f"{where} answered {status}: {quoted(complaint[:300])}{advice(status, complaint, key_variable)}"
    if status not in (408, 409, 429) and status < 500:
        return Rejected(message)
    return Busy(message, wait or 1) if wait or status == 429 else Unavailable(message)


def advice(status: int, complaint: str, key_variable: str = "RAISE_MODEL_API_KEY") -> str:
    """What to do, in our own words: a server's complaint may repeat the prompt, so logs withhold it."""
    in_text = "or set RAISE_MODEL_NATIVE_TOOLS=false"
    if status in (401, 403) or "API key" in complaint:
        return f" (check {key_variable})"
    if status == 404:
        return " (check RAISE_MODEL and RAISE_MODEL_URL)"
    if "--enable-auto-tool-choice" in complaint:
        return f" (start vLLM with --enable-auto-tool-choice and the model's --tool-call-parser, {in_text})"
    if "--jinja" in complaint:
        return f" (start llama.cpp with --jinja, {in_text})"
    if "does not support tools" in complaint:
        return f" (choose a model that calls tools, {in_text})"
    if status in (400, 413, 422) and TOO_LONG.search(complaint):
        return " (the prompt is too long for the model: lower RAISE_PROMPT_TOKENS or RAISE_MAX_NEW_TOKENS)"
    if status in (400, 413, 422) and "tokens" in complaint:
        return " (check RAISE_PROMPT_TOKENS and RAISE_MAX_NEW_TOKENS)"
    return ""
