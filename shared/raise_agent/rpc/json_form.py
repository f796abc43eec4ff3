"""A message as `json_format.MessageToDict` gives it, with the protos' own names and with the empty fields.

That function asks what kind each field is for every value, which takes most of its time. Here it is asked once.
"""

import base64
import math
from collections.abc import Callable
from functools import cache
from typing import Any

from google.protobuf import json_format
from google.protobuf.descriptor import Descriptor, FieldDescriptor
from google.protobuf.internal.type_checkers import ToShortestFloat  # type: ignore[attr-defined]
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass
from google.protobuf.timestamp_pb2 import Timestamp
from google.protobuf.wrappers_pb2 import DoubleValue

Convert = Callable[[Any], Any]


def to_dict(message: Message) -> dict[str, Any]:
    fields: dict[str, Any] = _writer(message.DESCRIPTOR)(message)
    return fields


def filled(message: Message) -> dict[str, Any]:
    """Without its own empty fields."""
    converters = _converters(message.DESCRIPTOR)
    return {field.name: converters[field](value) for field, value in message.ListFields()}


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
    return {field: _field(field) for field in kind.fields}


def _field(field: FieldDescriptor) -> Convert:
    if field.message_type and field.message_type.GetOptions().map_entry:
        each = _value(field.message_type.fields_by_name["value"])
        return lambda entries: {str(key): each(value) for key, value in entries.items()}
    each = _value(field)
    return (lambda values: list(map(each, values))) if field.is_repeated else each


def _value(field: FieldDescriptor) -> Convert:
    return _writer(field.message_type) if field.message_type else _SCALARS[field.type]


def _double(value: float) -> Any:
    return value if math.isfinite(value) else json_format.MessageToDict(DoubleValue(value=value))


_SCALARS: dict[int, Convert] = {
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
