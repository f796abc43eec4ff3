"""Messages as JSON's objects and back, as `json_format` does it, with the protos' own names and the empty fields.

That module asks what kind each field is for every value, which takes most of its time. Here it is asked once.
"""

import base64
import math
from collections.abc import Callable
from datetime import datetime
from functools import cache
from typing import Any, TypeVar

from google.protobuf import json_format
from google.protobuf.descriptor import Descriptor, FieldDescriptor
from google.protobuf.internal.type_checkers import ToShortestFloat
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass
from google.protobuf.struct_pb2 import Struct
from google.protobuf.timestamp_pb2 import Timestamp
from google.protobuf.wrappers_pb2 import DoubleValue

Convert = Callable[[Any], Any]
M = TypeVar("M", bound=Message)


def to_dict(message: Message) -> dict[str, Any]:
    fields: dict[str, Any] = _writer(message.DESCRIPTOR)(message)
    return fields


def filled(message: Message) -> dict[str, Any]:
    """Without its own empty fields."""
    converters = _converters(message.DESCRIPTOR)
    return {field.name: converters[field](value) for field, value in message.ListFields()}


def to_message(kind: type[M], fields: dict[str, Any]) -> M:
    """Of what RAISE wrote itself. Fields of a later release are left out."""
    return kind(**_reader(kind.DESCRIPTOR)(fields))


@cache
def defaults(kind: Descriptor) -> dict[str, Any]:
    empty = GetMessageClass(kind)()
    return json_format.MessageToDict(empty, preserving_proto_field_name=True, always_print_fields_with_no_presence=True)


@cache
def _writer(kind: Descriptor) -> Convert:
    if kind is Timestamp.DESCRIPTOR:
        return Timestamp.ToJsonString
    if kind.file.package == "google.protobuf":
        return json_format.MessageToDict
    empty = defaults(kind)
    containers = [(name, type(value)) for name, value in empty.items() if isinstance(value, list | dict)]
    converters = {field: (field.name, convert) for field, convert in _converters(kind).items()}

    def write(message: Message) -> dict[str, Any]:
        fields = empty.copy()
        for name, container in containers:
            fields[name] = container()
        for field, value in message.ListFields():
            name, convert = converters[field]
            fields[name] = convert(value)
        return fields

    return write


@cache
def _converters(kind: Descriptor) -> dict[FieldDescriptor, Convert]:
    return {field: _field(field, _writer, _WRITERS) for field in kind.fields}


@cache
def _reader(kind: Descriptor) -> Convert:
    """It gives what a message's constructor takes."""
    if kind is Timestamp.DESCRIPTOR:
        return _timestamp
    if kind is Struct.DESCRIPTOR:
        return _struct
    converters = {field.name: _field(field, _reader, _READERS) for field in kind.fields}
    present = {field.name for field in kind.fields if field.has_presence}
    return lambda fields: {
        name: converters[name](value)
        for name, value in fields.items()
        if (value or name in present) and name in converters
    }


def _field(field: FieldDescriptor, messages: Callable[[Descriptor], Convert], scalars: dict[int, Convert]) -> Convert:
    if field.message_type and field.message_type.GetOptions().map_entry:
        key, value = (_field(part, messages, scalars) for part in field.message_type.fields)
        name = str if scalars is _WRITERS else key
        return lambda entries: {name(at): value(each) for at, each in entries.items()}
    each = messages(field.message_type) if field.message_type else scalars[field.type]
    return (lambda values: list(map(each, values))) if field.is_repeated else each


def _timestamp(text: str) -> dict[str, int]:
    whole, _, fraction = text.removesuffix("Z").partition(".")
    return {"seconds": int(datetime.fromisoformat(f"{whole}Z").timestamp()), "nanos": int(fraction.ljust(9, "0"))}


def _struct(fields: dict[str, Any]) -> Struct:
    (struct := Struct()).update(fields)
    return struct


def _double(value: float) -> Any:
    return value if math.isfinite(value) else json_format.MessageToDict(DoubleValue(value=value))


_WRITERS: dict[int, Convert] = {
    FieldDescriptor.TYPE_STRING: str,
    FieldDescriptor.TYPE_BOOL: bool,
    FieldDescriptor.TYPE_INT32: int,
    FieldDescriptor.TYPE_UINT32: int,
    FieldDescriptor.TYPE_INT64: str,
    FieldDescriptor.TYPE_UINT64: str,
    FieldDescriptor.TYPE_DOUBLE: _double,
    FieldDescriptor.TYPE_FLOAT: lambda value: ToShortestFloat(value) if math.isfinite(value) else _double(value),
    FieldDescriptor.TYPE_BYTES: lambda value: base64.b64encode(value).decode(),
}
_READERS: dict[int, Convert] = _WRITERS | {
    FieldDescriptor.TYPE_INT64: int,
    FieldDescriptor.TYPE_UINT64: int,
    FieldDescriptor.TYPE_DOUBLE: float,
    FieldDescriptor.TYPE_FLOAT: float,
    FieldDescriptor.TYPE_BYTES: base64.b64decode,
}
