"""The public gRPC methods as JSON over HTTP, behind the same gate."""

from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing

from aiohttp import web
from aiohttp.typedefs import Handler
from google.protobuf.descriptor import MethodDescriptor, ServiceDescriptor
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from raise_agent.errors import RaiseError, Unavailable
from raise_agent.rpc import binding, interfaces, wire
from raise_agent.rpc.keys import bearer
from raise_agent.runtime import tracing
from raise_ingress import descriptions
from raise_ingress.gate import most_bytes
from raise_ingress.http import GATE, public

SERVICES = (
    interfaces.DIALOGUE,
    interfaces.OPERATOR,
    interfaces.DELIVERIES,
    interfaces.EXAMPLES,
    interfaces.ANSWERS,
    interfaces.DOCUMENTS,
    interfaces.REVIEW,
    interfaces.MODELS,
    interfaces.RECORDS,
    interfaces.CATALOG,
    interfaces.RUNS,
)
METHODS = [method for service in SERVICES for method in service.methods]


def routes(offer: Mapping[ServiceDescriptor, object], kafka_prefix: str) -> list[web.RouteDef]:
    """`offer` is empty until the services have started."""
    return [
        web.get("/openapi.json", _document(descriptions.openapi(METHODS))),
        web.get("/asyncapi.json", _document(descriptions.asyncapi(kafka_prefix))),
        *(web.post(descriptions.path_of(method), _handler(method, offer)) for method in METHODS),
    ]


def _document(content: descriptions.Json) -> Handler:
    @public
    async def show(_: web.Request) -> web.Response:
        return web.json_response(content)

    return show


def _handler(method: MethodDescriptor, offer: Mapping[ServiceDescriptor, object]) -> Handler:
    @public  # it asks the gate itself, since the pack is in the body
    async def call(request: web.Request) -> web.StreamResponse:
        gate = request.config_dict[GATE]
        key = gate.keys.identify(bearer(request.headers.get("Authorization", "")))
        body = await request.clone(client_max_size=most_bytes(key, method)).read()
        message = wire.decode(GetMessageClass(method.input_type), body or b"{}")
        with gate.admit(key, method, message), binding.served(method, request.headers.get(tracing.HEADER, "")):
            if method.containing_service not in offer:
                raise Unavailable("the services are starting")
            answer = getattr(offer[method.containing_service], binding.snake(method))(message)
            if method.server_streaming:
                return await _stream(request, answer)
            return web.Response(body=wire.encode(await answer, "json"), content_type=wire.CONTENT_TYPES["json"])

    return call


async def _stream(request: web.Request, events: AsyncGenerator[Message, None]) -> web.StreamResponse:
    """A failure before the first event has its own status. A later one is the last line."""
    response = web.StreamResponse(headers={"Content-Type": descriptions.LINES})
    try:
        async with aclosing(events):
            async for event in events:
                await response.prepare(request)
                await response.write(wire.encode(event, "json") + b"\n")
    except RaiseError as error:
        if not response.prepared:
            raise
        await response.write(wire.to_json({"error": str(error)}).encode() + b"\n")
    return response
