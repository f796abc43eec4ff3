"""OpenAPI and AsyncAPI descriptions, made from the protos so that they cannot drift from them."""

from collections.abc import Iterable
from importlib.metadata import version
from typing import Any

from google.protobuf.descriptor import Descriptor, FieldDescriptor, MethodDescriptor

from raise_agent.rpc import binding, wire
from raise_agent.v1.messages_pb2 import DeadLetter, InboundMessage, Reply
from raise_agent.v1.runs_pb2 import Run, StartRunRequest
from raise_agent.v1.turn_pb2 import Trajectory

Json = dict[str, Any]
LINES = "application/x-ndjson"
_TOPICS = {
    "inbound": ("receive", InboundMessage.DESCRIPTOR, "Messages and controls from the IM platform."),
    "replies": ("send", Reply.DESCRIPTOR, "A reply that is delivered twice is identical: drop it by its reply_id."),
    "deadletter": ("send", DeadLetter.DESCRIPTOR, "Records that were refused, with the reason."),
    "trajectories": ("send", Trajectory.DESCRIPTOR, "Each turn's working memory, steps and reply."),
    "runs": ("receive", StartRunRequest.DESCRIPTOR, "Goals to work on. One whose run_id was seen before is dropped."),
    "run-results": ("send", Run.DESCRIPTOR, "Each run that has ended, with its report."),
}
_WELL_KNOWN: dict[str, Json] = {
    "google.protobuf.Timestamp": {"type": "string", "format": "date-time"},
    "google.protobuf.Struct": {"type": "object"},
}
_SCALARS: dict[int, Json] = {
    FieldDescriptor.TYPE_STRING: {"type": "string"},
    FieldDescriptor.TYPE_BYTES: {"type": "string", "contentEncoding": "base64"},
    FieldDescriptor.TYPE_BOOL: {"type": "boolean"},
    FieldDescriptor.TYPE_FLOAT: {"type": "number"},
    FieldDescriptor.TYPE_DOUBLE: {"type": "number"},
    FieldDescriptor.TYPE_INT32: {"type": "integer"},
    FieldDescriptor.TYPE_UINT32: {"type": "integer", "minimum": 0},
    FieldDescriptor.TYPE_INT64: {"type": "string", "pattern": "^-?[0-9]+$"},  # as protobuf's JSON has it
}
_REQUIRED = {"InboundMessage": ["conversation_id", "message_id"]}


def path_of(method: MethodDescriptor) -> str:
    return f"/v1/{method.containing_service.name.removesuffix('Service').lower()}/{binding.snake(method)}"


def openapi(methods: Iterable[MethodDescriptor]) -> Json:
    def content(message: Descriptor, kind: str = wire.CONTENT_TYPES["json"]) -> Json:
        return {kind: {"schema": _reference(message, schemas)}}

    schemas: Json = {"Error": {"type": "object", "properties": {"error": {"type": "string"}}, "required": ["error"]}}
    refusal = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
    paths = {
        path_of(method): {
            "post": {
                "operationId": binding.snake(method),
                "tags": [method.containing_service.name],
                "requestBody": {"required": True, "content": content(method.input_type)},
                "responses": {
                    "200": {
                        "description": "One on each line" if method.server_streaming else "Done",
                        "content": content(method.output_type, *[LINES] * method.server_streaming),
                    },
                    "default": {"description": "Refused. After 429 or 503, send it again", "content": refusal},
                },
            }
        }
        for method in methods
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "RAISE", "version": version("raise-agent")},
        "security": [{"key": []}, {}],
        "paths": paths,
        "components": {"schemas": schemas, "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}}},
    }


def asyncapi(prefix: str) -> Json:
    schemas: Json = {}
    kafka = {"kafka": {"key": {"type": "string", "description": "The conversation_id."}}}
    headers = {"type": "object", "properties": {"content-type": {"enum": list(wire.CONTENT_TYPES.values())}}}
    channels = {
        topic: {
            "address": f"{prefix}.{topic}",
            "description": about,
            "messages": {kind.name: {"headers": headers, "payload": _reference(kind, schemas), "bindings": kafka}},
        }
        for topic, (_, kind, about) in _TOPICS.items()
    }
    return {
        "asyncapi": "3.0.0",
        "info": {"title": "RAISE", "version": version("raise-agent")},
        "defaultContentType": wire.CONTENT_TYPES["json"],
        "channels": channels,
        "operations": {
            topic: {"action": action, "channel": {"$ref": f"#/channels/{topic}"}}
            for topic, (action, *_) in _TOPICS.items()
        },
        "components": {"schemas": schemas},
    }


def _reference(message: Descriptor, schemas: Json) -> Json:
    """Adds the message's schema, and those of the messages in it."""
    if message.full_name in _WELL_KNOWN:
        return _WELL_KNOWN[message.full_name]
    if message.name not in schemas:
        schemas[message.name] = {"type": "object"} | (
            {"required": _REQUIRED[message.name]} if message.name in _REQUIRED else {}
        )
        schemas[message.name]["properties"] = {field.name: _shape(field, schemas) for field in message.fields}
    return {"$ref": f"#/components/schemas/{message.name}"}


def _shape(field: FieldDescriptor, schemas: Json) -> Json:
    kind = field.message_type
    if kind and kind.GetOptions().map_entry:
        return {"type": "object", "additionalProperties": _shape(kind.fields_by_name["value"], schemas)}
    one = _reference(kind, schemas) if kind else _SCALARS[field.type]
    return {"type": "array", "items": one} if field.is_repeated else one
