"""The steps that a model may take, as a grammar for constrained decoding."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from raise_agent.rpc.wire import to_json
from raise_agent.turn.steps import FINISH, OUTCOMES

Schema = Mapping[str, Any]

# GBNF and regular expressions spell classes, groups and repetition alike. Only literals differ.
_FORMATS = {
    "date": "[0-9]{4}[-][0-9]{2}[-][0-9]{2}",
    "time": "[0-9]{2}[:][0-9]{2}",
}
_INTEGER = "[-]?([0]|[1-9][0-9]{0,11})"
_SCALARS = {
    "string": r'[^"\\\x00-\x1f]{0,200}',
    "integer": _INTEGER,
    "number": _INTEGER + "([.][0-9]{1,6})?",
}
_ANY_TYPE = ["string", "number", "boolean", "null", "array", "object"]
_WORDS = r" \[[^\]\n]+\]"
# The form of any step, for a GPU server. It compiles each new grammar, and pays for a bounded repeat at every token.
ANY_STEP = (
    rf"(Thought: [^\n]+\n)?Action: (({'|'.join(OUTCOMES)})({_WORDS})?"
    rf"|[A-Za-z0-9_-]+ \{{[^\n]*\}}(\nAction: {FINISH}{_WORDS})?)"
)
_IMPLIED = {"properties": "object", "items": "array", "prefixItems": "array", "pattern": "string", "format": "string"}


@dataclass(frozen=True)
class Call:
    """A tool, with any arguments that its schema allows. The `fixed` ones are given, and come first."""

    tool: str
    schema: Schema
    fixed: Mapping[str, object] = field(default_factory=dict)
    may_reply: bool = False  # a Finish may follow it


@dataclass(frozen=True)
class Choices:
    calls: Sequence[Call]
    endings: Sequence[str] = tuple(OUTCOMES)
    thought: int = 300  # its greatest length; 0 for none
    opening: str = ""  # what the thought must begin with
    reply: int | None = None  # its greatest length, for a model that would not stop by itself
    excuses: bool = True  # whether Decline, Unknown and Handoff may come with words
    must_think: bool = True
    may_be_silent: bool = False  # Finish may come without words

    @property
    def beginning(self) -> str:
        """For a model without this grammar to go on from. It ends where no token could span it and the rest."""
        if not self.opening:
            return ""
        return f"Thought: {self.opening.removesuffix('.')}" if self.thought else f"Thought: {self.opening}\nAction:"

    def gbnf(self) -> str:
        """Scalars get rules of their own: llama.cpp unrolls each bounded repetition, and refuses too many."""
        rules = {"root": _Writer(to_json, {name: f" {name} " for name in _SCALARS}).step(self), **_SCALARS}
        return "".join(f"{name} ::= {rule}\n" for name, rule in rules.items())

    def regex(self) -> str:
        """The same, for checks of our own. A server gets ANY_STEP, or no grammar."""
        return _Writer(_escape, _SCALARS).step(self)


@dataclass(frozen=True)
class _Writer:
    literal: Callable[[str], str]
    scalars: Mapping[str, str]

    def step(self, choices: Choices) -> str:
        say = self.literal
        words = say(" [") + r"[^\]\n]" + (f"{{1,{choices.reply}}}" if choices.reply else "+") + say("]")
        beside = "(" + say(f"\nAction: {FINISH}") + words + ")?"
        actions = [
            say(f"{call.tool} ") + self.arguments(call.schema, call.fixed) + beside * call.may_reply
            for call in choices.calls
        ]
        for ending in choices.endings:
            needs_words = ending == FINISH and not choices.may_be_silent
            actions.append(say(ending) + (words if needs_words else f"({words})?" if choices.excuses else ""))
        rest = rf"[^\n]{{{0 if choices.opening else 1},{choices.thought}}}" if choices.thought else ""
        thought = say(f"Thought: {choices.opening}") + rest + say("\n") if rest or choices.opening else ""
        return (f"({thought})?" if thought and not choices.must_think else thought) + say("Action: ") + _any(actions)

    def arguments(self, schema: Schema, fixed: Mapping[str, object]) -> str:
        say, comma = self.literal, self.literal(", ")
        given = [say(f"{to_json(name)}: {to_json(value)}") for name, value in fixed.items()]
        optional: list[str] = []
        for name, kind in schema.get("properties", {}).items():
            if name not in fixed:
                pair = say(f"{to_json(name)}: ") + self.value(kind)
                (given if name in schema.get("required", ()) else optional).append(pair)

        def any_of(pairs: Sequence[str]) -> str:
            return "".join(f"({comma}{pair})?" for pair in pairs)

        if given or not optional:
            body = comma.join(given) + any_of(optional)
        else:  # whichever comes first has no comma before it
            body = _any([pair + any_of(optional[at + 1 :]) for at, pair in enumerate(optional)]) + "?"
        return say("{") + body + say("}")

    def value(self, schema: Schema) -> str:
        say = self.literal
        if "const" in schema:
            return say(to_json(schema["const"]))
        if schema.get("enum"):
            return _any([say(to_json(value)) for value in schema["enum"]])
        for key in ("anyOf", "oneOf"):
            if schema.get(key):
                return _any([self.value(_with(schema, key, option)) for option in schema[key]])
        match kind := schema.get("type") or _implied_type(schema):
            case list():
                return _any([self.value({**schema, "type": each}) for each in kind])
            case "integer" | "number":
                return self.scalars[kind]
            case "boolean":
                return _any([say("true"), say("false")])
            case "null":
                return say("null")
            case "array":
                return say("[") + self.items(schema) + say("]")
            case "object" if schema.get("properties") or schema.get("additionalProperties") is False:
                return self.arguments(schema, {})
            case "object":
                return say("{") + r"[^\n]*" + say("}")
            case _:
                return say('"') + _FORMATS.get(schema.get("format", ""), self.scalars["string"]) + say('"')

    def items(self, schema: Schema) -> str:
        comma, rest = self.literal(", "), schema.get("items")
        if places := schema.get("prefixItems"):  # a tuple
            more = f"({comma}{self.value(rest)})*" if isinstance(rest, Mapping) else ""
            return comma.join(map(self.value, places)) + more
        if not (rest and isinstance(rest, Mapping)):
            return "" if rest is False else r"[^\n]*"
        item = self.value(rest)
        return f"({item}({comma}{item})*)" + ("" if schema.get("minItems") else "?")


def _with(schema: Schema, key: str, option: Schema) -> Schema:
    """One of a choice's options, with what stands beside the choice."""
    both = {name: each for name, each in schema.items() if name != key} | dict(option)
    if "properties" in schema:
        own = option.get("properties", {})
        both["properties"] = own | {name: each | own.get(name, {}) for name, each in schema["properties"].items()}
    if "required" in schema:
        both["required"] = [*schema["required"], *option.get("required", ())]
    return both


def _implied_type(schema: Schema) -> str | list[str]:
    return next((kind for key, kind in _IMPLIED.items() if key in schema), _ANY_TYPE)


def _any(options: Sequence[str]) -> str:
    return f"({'|'.join(options)})"


def _escape(text: str) -> str:
    return re.sub(r"[\\.^$*+?()[\]{}|]", r"\\\g<0>", text).replace("\n", r"\n")
