"""Puts a service object on gRPC, and stands in for one that is there. Our errors cross as status codes."""

import logging
import re
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from contextlib import aclosing, asynccontextmanager, contextmanager
from types import SimpleNamespace
from typing import Any

import grpc
from google.protobuf.descriptor import MethodDescriptor, ServiceDescriptor
from google.protobuf.message_factory import GetMessageClass
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from raise_agent import wire
from raise_agent.errors import LeaseLost, NotFound, RaiseError, Rejected, Unavailable

log = logging.getLogger(__name__)
Code = grpc.StatusCode
Context = grpc.aio.ServicerContext[Any, Any]

_CODES: dict[type[RaiseError], Code] = {
    Rejected: Code.INVALID_ARGUMENT,
    NotFound: Code.NOT_FOUND,
    LeaseLost: Code.ABORTED,
    Unavailable: Code.UNAVAILABLE,
}
_ERRORS = {code: kind for kind, code in _CODES.items()} | {
    Code.DEADLINE_EXCEEDED: Unavailable,
    Code.CANCELLED: Unavailable,  # by a server that is stopping
}
_SIZE = ("grpc.max_receive_message_length", 64 * 1024 * 1024)


@asynccontextmanager
async def serve(host: str, port: int, services: Mapping[ServiceDescriptor, object]) -> AsyncIterator[int]:
    """Serve, with health and reflection, while the block lasts. Yields the port."""
    server = grpc.aio.server(options=[_SIZE, ("grpc.so_reuseport", 0)])
    for descriptor, service in services.items():
        handlers = {method.name: _handler(method, getattr(service, _snake(method))) for method in descriptor.methods}
        server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(descriptor.full_name, handlers)])
    names = [descriptor.full_name for descriptor in services]
    checks = health.aio.HealthServicer()
    health_pb2_grpc.add_HealthServicer_to_server(checks, server)
    for name in names:
        await checks.set(name, health_pb2.HealthCheckResponse.SERVING)
    reflection.enable_server_reflection([*names, health.SERVICE_NAME, reflection.SERVICE_NAME], server)
    try:
        port = server.add_insecure_port(address(host, port))
    except RuntimeError as error:
        raise RaiseError(f"cannot listen on {address(host, port)}: is it in use? Set RAISE_GRPC_PORT") from error
    await server.start()
    try:
        yield port
    finally:
        await checks.enter_graceful_shutdown()
        await server.stop(grace=2)


@asynccontextmanager
async def connect(descriptor: ServiceDescriptor, target: str, *, timeout: float | None = 30) -> AsyncIterator[Any]:
    """An object with the service's methods. Streams have no timeout."""
    options = [
        _SIZE,
        ("grpc.lb_policy_name", "round_robin"),
        ("grpc.initial_reconnect_backoff_ms", 200),
        ("grpc.max_reconnect_backoff_ms", 2000),
        ("grpc.enable_http_proxy", 0),
    ]
    async with grpc.aio.insecure_channel(target, options) as channel:
        yield SimpleNamespace(**{_snake(each): _caller(channel, each, target, timeout) for each in descriptor.methods})


def address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def _snake(method: MethodDescriptor) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", method.name).lower()


def _handler(method: MethodDescriptor, function: Callable[[Any], Any]) -> "grpc.RpcMethodHandler[Any, Any]":
    # Requests are decoded here rather than by gRPC, which would call a malformed one our own error.
    request_type = GetMessageClass(method.input_type)

    async def unary(data: bytes, context: Context) -> Any:
        async with _as_status(context, method):
            return await function(wire.decode(request_type, data, "protobuf"))

    async def stream(data: bytes, context: Context) -> None:
        async with (
            _as_status(context, method),
            aclosing(function(wire.decode(request_type, data, "protobuf"))) as responses,
        ):
            async for response in responses:
                await context.write(response)

    serialize = GetMessageClass(method.output_type).SerializeToString
    if method.server_streaming:
        return grpc.unary_stream_rpc_method_handler(stream, response_serializer=serialize)
    return grpc.unary_unary_rpc_method_handler(unary, response_serializer=serialize)


@asynccontextmanager
async def _as_status(context: Context, method: MethodDescriptor) -> AsyncIterator[None]:
    try:
        yield
    except RaiseError as error:
        await context.abort(_CODES.get(type(error), Code.FAILED_PRECONDITION), str(error)[:500])
    except Exception:
        log.exception("%s failed", method.full_name)
        await context.abort(Code.INTERNAL, f"{method.name} failed: see the service's log")


def _caller(channel: grpc.aio.Channel, method: MethodDescriptor, target: str, timeout: float | None) -> Any:
    service = method.containing_service
    bind = channel.unary_stream if method.server_streaming else channel.unary_unary
    call: Any = bind(
        f"/{service.full_name}/{method.name}",
        GetMessageClass(method.input_type).SerializeToString,
        GetMessageClass(method.output_type).FromString,
    )

    async def unary(request: Any) -> Any:
        with _as_error(f"{service.name} at {target}"):
            return await call(request, timeout=timeout)

    async def stream(request: Any) -> AsyncIterator[Any]:
        responses = call(request)
        try:
            with _as_error(f"{service.name} at {target}"):
                async for response in responses:
                    yield response
        finally:
            responses.cancel()

    return stream if method.server_streaming else unary


@contextmanager
def _as_error(who: str) -> Iterator[None]:
    try:
        yield
    except grpc.aio.AioRpcError as error:
        kind = _ERRORS.get(error.code(), RaiseError)
        raise kind(f"{who}: {error.details()}" if kind in (Unavailable, RaiseError) else error.details()) from error
