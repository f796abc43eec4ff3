"""A JSON Schema as the model that a tool's arguments are checked with."""

from collections.abc import Iterator
from typing import Any, Self

from jsonschema import Draft202012Validator, SchemaError
from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import InitErrorDetails, PydanticCustomError
from referencing import Registry

from raise_agent.errors import Rejected


def model_of(schema: dict[str, Any]) -> type[BaseModel]:
    try:
        Draft202012Validator.check_schema(schema)
    except SchemaError as error:
        raise Rejected(f"its parameters are no JSON Schema: {error.message}") from error
    validator = Draft202012Validator(schema | {"required": []}, registry=Registry())  # which fetches nothing

    def mistakes(arguments: dict[str, Any]) -> Iterator[tuple[str, str]]:
        yield from ((name, "Field required") for name in schema["required"] if name not in arguments)
        yield from ((name, "there is no such parameter") for name in arguments if name not in schema["properties"])
        yield from ((str(next(iter(each.path), "")), each.message) for each in validator.iter_errors(arguments))

    class Parameters(BaseModel):
        model_config = ConfigDict(extra="allow")

        @model_validator(mode="after")
        def _check(self) -> Self:
            details = [
                InitErrorDetails(type=PydanticCustomError("schema", "{why}", {"why": why}), loc=(name,), input=None)
                for name, why in mistakes(dict(self))
            ]
            if details:
                raise ValidationError.from_exception_data("arguments", details)
            return self

        @classmethod
        def model_json_schema(cls, *_: Any, **__: Any) -> dict[str, Any]:
            return schema

    return Parameters
