"""What every kind of declared tool has: limits, parameters, secrets, and a way to put its data into words."""

import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field, replace
from datetime import timedelta
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from raise_agent.errors import Rejected, ToolError
from raise_agent.packs.manifest import Manifest
from raise_agent.packs.tools import Context, Result, Tool
from raise_agent.packs.yaml_files import Section
from raise_agent.rpc import wire
from raise_agent.runtime.database import Connection
from raise_tools.declared import wording
from raise_tools.declared.dialects import Document
from raise_tools.declared.schemas import model_of

Arguments = dict[str, Any]
Fetch = Callable[[Context, Arguments], Awaitable[Any]]
Identity = Literal["user_id", "conversation_id", "proposal_id"]
Check = Callable[[Connection], Awaitable[None]]
Minutes = Annotated[float, Field(ge=0, le=1_000_000)]
Type = Literal["string", "integer", "number", "boolean", "array", "object", "null"]
LONGEST_PURPOSE = 1024  # some providers refuse a longer description


@dataclass(frozen=True)
class Place:
    """Where a declaration stands."""

    name: str
    folder: Path
    manifest: Manifest
    replaces: Tool | None
    stack: AsyncExitStack
    checks: list[Check] = field(default_factory=list)  # which it leaves for `raise pack check`


class Parameter(Section):
    """Or only its type."""

    type: Type | list[Type] | None = None  # by default a string, unless it has items or properties
    description: str = ""
    choices: list[str] = []
    required: bool = True
    items: "Parameter | None" = None
    properties: dict[str, "Parameter"] = {}

    @model_validator(mode="before")
    @classmethod
    def _from_type(cls, given: Any) -> Any:
        return {"type": given} if isinstance(given, str | list) else given

    def shape(self) -> Arguments:
        kind = self.type or ("array" if self.items else "object" if self.properties else "string")
        if (self.items and "array" not in kind) or (self.properties and "object" not in kind):
            raise Rejected("only an array has `items`, and only an object has `properties`")
        if self.choices and kind == "array":
            raise Rejected("the `choices` of an array belong under its `items`")
        choices = [each if "string" in kind else wire.json_object(f'{{"": {each}}}')[""] for each in self.choices]
        choices += [None] if choices and "null" in kind else []
        shape: Arguments = {"type": kind, "description": self.description, "enum": choices}
        shape |= {"items": self.items.shape()} if self.items else {}
        closed = _object(self.properties) | {"additionalProperties": False} if self.properties else {}
        return {key: value for key, value in shape.items() if value} | closed


class Declaration(Section):
    timeout_seconds: float | None = Field(default=None, gt=0, le=25)  # a call between services may take 30
    max_bytes: int = Field(default=8192, ge=100, le=15_000)  # the text repeats the facts, within 32 KiB in all
    fresh_minutes: Minutes = 0  # a stock level or an order's status may change at any moment
    bind: dict[str, Identity] = {}
    runs_only: bool = False

    async def tools(self, place: Place) -> list[Tool]:
        raise NotImplementedError

    def check_bound(self, schemas: Sequence[Arguments]) -> None:
        """A parameter that `bind` missed would be the model's to choose."""
        parameters = [schema.get("properties", {}) for schema in schemas]
        rest = [schema | {"properties": list(each.values())} for each, schema in zip(parameters, schemas, strict=True)]
        inner = wire.to_json([list(each.values()) for each in rest])
        for name in self.bind:
            if f"{wire.to_json(name)}: {{" in inner:
                raise Rejected(f"bind: {name} lies inside another parameter, where it cannot be bound")
            if not any(name in each for each in parameters):
                raise Rejected(f"bind: none of its tools has a parameter {name}")

    def tool(
        self, place: Place, name: str, purpose: str, schema: Arguments, fetch: Fetch, question: str | None = None
    ) -> Tool:
        """With a `question` it is a write; an empty one is worded here. Bound parameters are hidden from the model."""

        async def run(context: Context, /, **arguments: Any) -> Result:
            identity = {parameter: getattr(context, self.bind[parameter]) for parameter in bound}
            if any(not value and self.bind[parameter] == "user_id" for parameter, value in identity.items()):
                raise ToolError(place.manifest.phrases_in(context.language).sign_in)
            return await self.result(place, context, arguments, await fetch(context, arguments | identity))

        async def propose(_: Context, /, **arguments: Any) -> Result:
            return Result(arguments, wording.question(question or "", name, arguments, place.manifest.phrases_in()))

        if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,63}", name):
            raise Rejected(f"{name!r} cannot be a tool's name: use letters, digits and _")
        run.__name__, run.__doc__ = name, purpose
        bound = self.bind.keys() & schema.get("properties", {}).keys()
        personal = any(self.bind[each] != "proposal_id" for each in bound)
        if personal and self.runs_only:
            raise Rejected("it is `runs_only`, and a run has no customer to bind")
        shown = {each: shape for each, shape in schema.get("properties", {}).items() if each not in bound}
        required = [each for each in schema.get("required", ()) if each not in bound]
        return Tool(
            run,
            model_of(
                schema | {"type": "object", "properties": shown, "required": required}, self.bind.keys() - shown.keys()
            ),
            remembers=[each for each in shown if each in place.manifest.slots],
            fresh=timedelta(minutes=self.fresh_minutes),
            propose=None if question is None else propose,
            seconds=self.timeout_seconds,
            tables=self.reads_tables(place),
            personal=personal or bool(place.replaces and place.replaces.personal and question is not None),
            runs_only=self.runs_only or bool(place.replaces and place.replaces.runs_only),
        )

    def reads_tables(self, place: Place) -> bool:
        return bool(place.replaces and place.replaces.wording)

    async def result(self, place: Place, context: Context, arguments: Arguments, data: Any) -> Result:
        facts = wording.capped(data, self.max_bytes)
        about = () if wording.is_empty(data) else _about(place.manifest, arguments)
        return Result(facts, wording.sentences(facts, place.manifest.phrases_in()), about, has_gaps=True, is_raw=True)


class Single(Declaration):
    """One tool, described in the file. In place of an inherited one, it keeps that one's purpose and parameters."""

    purpose: str = ""
    parameters: dict[str, Parameter] = {}
    fields: dict[str, str] = {}
    say: str = ""
    confirm: str | None = None

    def single(self, place: Place, fetch: Fetch) -> Tool:
        old = place.replaces
        if not (self.purpose or old):
            raise Rejected("it needs a purpose, which tells the model when to call it")
        if old and old.propose and self.confirm is None:
            raise Rejected("it replaces a write, so it needs `confirm`")
        purpose = self.purpose or (old.purpose if old else "")
        tool = self.tool(place, place.name, purpose, self.schema_at(place), fetch, self.confirm)
        return replace(tool, examples=old.examples, remembers=old.remembers) if old and not self.parameters else tool

    def schema_at(self, place: Place) -> Arguments:
        if place.replaces and not self.parameters:
            schema = place.replaces.parameters.model_json_schema()
        else:
            schema = _object(self.parameters)
        return schema | {"properties": schema["properties"] | {name: {} for name in self.bind}}

    async def result(self, place: Place, context: Context, arguments: Arguments, data: Any) -> Result:
        data = data[0] if isinstance(data, list) and len(data) == 1 else data
        mapped = wording.mapped(data, self.fields) if self.fields else data
        if self.confirm is not None and wording.is_empty(data):  # a statement that changed no row
            phrases = place.manifest.phrases_in(context.language)
            raise ToolError(f"{phrases.did_not_work} {phrases.nothing_found}")
        if wording.is_empty(mapped):
            if self.confirm is None:
                return await super().result(place, context, arguments, mapped)
            mapped = {"done": True}
        if self.fields and not self.say and place.replaces and place.replaces.wording and isinstance(mapped, dict):
            return await place.replaces.wording(context, arguments | wording.capped(mapped, self.max_bytes))
        result = await super().result(place, context, arguments, mapped)
        if not self.say:
            return result
        text = wording.filled(self.say, arguments, result.facts, place.manifest.phrases_in())
        return replace(result, text=text, is_raw=False)


def chosen(names: Sequence[str], only: Sequence[str]) -> Sequence[str]:
    if unknown := [name for name in only if name not in names]:
        raise Rejected(f"there is no {unknown[0]}, only {', '.join(names)}")
    return only or names


def identifier(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9_]+", "_", name).strip("_")[:64]


def parameters_of(schema: Arguments) -> Arguments:
    """Of a tool that comes with a JSON Schema of its own."""
    try:
        return (document := Document(schema)).standalone(document.fields(schema))
    except (TypeError, AttributeError) as error:
        raise Rejected(f"its parameters are no JSON Schema: {error}") from error


def _object(parameters: Mapping[str, Parameter]) -> Arguments:
    return {
        "properties": {name: each.shape() for name, each in parameters.items()},
        "required": [name for name, each in parameters.items() if each.required],
    }


def _about(manifest: Manifest, arguments: Mapping[str, Any]) -> list[tuple[str, str]]:
    entities = (name for name, slot in manifest.slots.items() if slot.kind == "entity")
    return [(name, str(arguments[name])) for name in entities if isinstance(arguments.get(name), str | int)]
