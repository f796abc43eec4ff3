"""What a model is like: how it writes steps, how much it reads and writes, and how it is sampled."""

import json
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from raise_agent.settings import Reasoning, Settings

# native: tool calls through the API. text: `Action:` lines. guided: those, from a few choices. tuned and compact: as it
# was taught, on single scenes or on whole conversations.
Steps = Literal["native", "text", "guided", "tuned", "compact"]

UNKNOWN_CONTEXT = 32_768
_ROOM_TO_REASON = 8192
_SMALL = ("guided", "tuned", "compact")
_LIMITS = ("prompt_tokens", "max_new_tokens", "max_steps", "turn_seconds", "model_timeout_seconds")
_SAMPLING = ("temperature", "top_p", "repetition_penalty")
_GREEDY = {"temperature": 0, "top_p": None, "repetition_penalty": None}  # sampling makes a small model miscopy figures


@dataclass(frozen=True)
class Profile:
    """The defaults here are a large model's. Those of `Settings` are the paper's, and a small model's."""

    steps: Steps = "text"
    prompt_tokens: int = UNKNOWN_CONTEXT - _ROOM_TO_REASON
    max_steps: int = 30  # model responses in a turn
    turn_seconds: float = 300
    model_timeout_seconds: float = 120
    max_new_tokens: int | None = _ROOM_TO_REASON
    temperature: float | None = 0.2
    top_p: float | None = None
    repetition_penalty: float | None = None
    reasoning: Reasoning | None = None  # None is the model's own default
    extra_body: dict[str, Any] = field(default_factory=dict)
    fixed: frozenset[str] = frozenset()  # fields that what we learn about the model must not change

    @classmethod
    def of(cls, settings: Settings) -> Self:
        steps, local = _steps(settings), settings.model_backend == "local"
        chosen = {name for name in (*_LIMITS, *_SAMPLING) if name in settings.model_fields_set}
        taken = (*_LIMITS, *_SAMPLING) if local or steps in _SMALL else chosen
        values = {name: getattr(settings, name) for name in taken}
        is_greedy = local or steps == "compact"
        values |= {name: value for name, value in _GREEDY.items() if is_greedy and name not in chosen}
        extra_body = json.loads(settings.model_extra_body or "{}")
        return cls(steps, reasoning=settings.model_reasoning, extra_body=extra_body, fixed=frozenset(values), **values)

    def within(self, context: int | None) -> Self:
        """With budgets that share a context of so many tokens."""
        context = context or UNKNOWN_CONTEXT
        output = self.max_new_tokens if "max_new_tokens" in self.fixed else min(_ROOM_TO_REASON, context // 4)
        prompt = max(context - (output or context // 4), context // 4)
        return replace(
            self, max_new_tokens=output, prompt_tokens=self.prompt_tokens if "prompt_tokens" in self.fixed else prompt
        )

    @property
    def is_small(self) -> bool:
        """It can neither translate nor summarise, and follows no instructions but those that it was taught."""
        return self.steps in _SMALL

    @property
    def is_led(self) -> bool:
        """It needs its choices narrowed, and cannot judge."""
        return self.steps in ("guided", "tuned")


def _steps(settings: Settings) -> Steps:
    if settings.model_compact:
        return "compact"
    untuned_and_local = settings.model_backend == "local" and not settings.model_tuned
    if untuned_and_local if settings.model_guided is None else settings.model_guided:
        return "guided"
    if settings.model_tuned:
        return "tuned"
    can_call = settings.model_backend in ("openai", "provider") or "model_native_tools" in settings.model_fields_set
    return "native" if can_call and settings.model_native_tools else "text"
