"""Messages as JSON or binary protobuf."""

import json
import re
import sys
from datetime import UTC, datetime
from decimal import Decimal
from functools import cache
from typing import Any, Literal, TypeVar

from google.protobuf import json_format
from google.protobuf.descriptor import Descriptor
from google.protobuf.message import DecodeError, Message
from google.protobuf.timestamp_pb2 import Timestamp
from pydantic_core import from_json

from raise_agent.errors import Rejected, quoted
from raise_agent.rpc import json_form
from raise_agent.text import clip, storable

Encoding = Literal["json", "protobuf"]
CONTENT_TYPES: dict[Encoding, str] = {"json": "application/json", "protobuf": "application/x-protobuf"}
MAX_DEPTH = 32
M = TypeVar("M", bound=Message)
to_dict = json_form.to_dict


def from_dict(kind: type[M], fields: dict[str, Any]) -> M:
    defaults = _defaults(kind.DESCRIPTOR)  # parsing takes its time for each field, so the empty ones are left out
    fields = {name: value for name, value in fields.items() if (type(value), value) != defaults.get(name)}
    try:
        return json_format.ParseDict(fields, kind(), ignore_unknown_fields=True)
    except json_format.ParseError as error:
        field = re.match(r"Failed to parse (\w+) field", str(error))
        raise Rejected(f"{field[1] if field else 'a field'} is not valid: {quoted(clip(str(error), 300))}") from error


def encode(message: Message, encoding: Encoding) -> bytes:
    if encoding == "protobuf":
        return message.SerializeToString(deterministic=True)
    return _sorted(to_dict(message)).encode()


def decode(kind: type[M], data: bytes, content_type: str = "", *, ours: bool = False) -> M:
    """JSON, unless the content type says protobuf. What only RAISE writes is `ours`, and needs fewer checks."""
    if "protobuf" in content_type.lower():
        try:
            return kind.FromString(data)
        except (DecodeError, UnicodeDecodeError) as error:
            raise Rejected(f"not a protobuf {kind.__name__}: {error}") from error
    if not ours:
        return from_dict(kind, json_object(data))
    try:
        return json_form.to_message(kind, from_json(data))
    except (ValueError, TypeError, AttributeError, OverflowError, RecursionError) as error:
        raise Rejected(f"not a {kind.__name__} in JSON: {type(error).__name__}") from error


def json_object(data: str | bytes) -> dict[str, Any]:
    """A JSON object from outside, with every string made storable."""
    try:
        value = json.loads(data, strict=False, parse_constant=_refuse)
    except (ValueError, RecursionError) as error:
        raise Rejected(f"not valid JSON: {error}") from error
    if not isinstance(value, dict):
        raise Rejected("not a JSON object")
    cleaned: dict[str, Any] = _clean(value, MAX_DEPTH)
    return cleaned


def to_json(value: object) -> str:
    """One line, with decimals as numbers and dates and times in ISO 8601."""
    return storable(_one_line(value))


def timestamp(moment: datetime) -> Timestamp:
    stamp = Timestamp()
    stamp.FromDatetime(moment)
    return stamp


def moment(stamp: Timestamp) -> datetime:
    return stamp.ToDatetime(UTC)


@cache
def _defaults(kind: Descriptor) -> dict[str, tuple[type, object]]:
    return {name: (type(value), value) for name, value in json_form.defaults(kind).items()}


def _refuse(constant: str) -> None:
    raise ValueError(f"{constant} is not a number")


def _clean(value: Any, depth: int) -> Any:
    if depth < 0:
        raise Rejected(f"JSON nested more than {MAX_DEPTH} deep")
    if isinstance(value, dict):
        return {storable(key): _clean(item, depth - 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_clean(item, depth - 1) for item in value]
    if isinstance(value, int | float) and abs(value) > sys.float_info.max:
        raise Rejected("not valid JSON: a number is too large")
    return storable(value) if isinstance(value, str) else value


def _plain(value: object) -> object:
    if isinstance(value, Decimal):
        return int(value) if value == value.to_integral_value() else float(value)
    return value.isoformat() if hasattr(value, "isoformat") else str(value)


_one_line = json.JSONEncoder(ensure_ascii=False, default=_plain).encode
_sorted = json.JSONEncoder(ensure_ascii=False, sort_keys=True, check_circular=False).encode
