"""`raise up` and `raise serve NAME`: processes that run until they are told to stop."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import AsyncExitStack
from typing import Any, assert_never

from google.protobuf.descriptor import ServiceDescriptor

from raise_agent import rpc, services
from raise_agent.errors import Rejected, Unavailable
from raise_agent.settings import Settings
from raise_agent.tasks import persist
from raise_app import probes
from raise_app.home import Home
from raise_app.names import Service
from raise_app.wiring import Wiring

log = logging.getLogger(__name__)
FIRST_GRPC_PORT, FIRST_HTTP_PORT = 50051, 8080
Offer = Mapping[ServiceDescriptor, object]


async def up(settings: Settings) -> None:
    async def start(wiring: Wiring) -> Offer:
        return {services.DIALOGUE: await wiring.everything()}

    home = Home(settings.home)
    async with home.taken_over():
        await _run(settings, "RAISE", 0, start, home.announce)


async def serve(settings: Settings, name: Service) -> None:
    if name in (Service.MEMORY, Service.RETRIEVER, Service.TOOLS, Service.TRAINER) and not settings.database_url:
        raise Rejected(f"raise serve {name} needs RAISE_DATABASE_URL; `raise up` has a database of its own")
    if name not in (Service.RETRIEVER, Service.TOOLS) and not settings.kafka_bootstrap:
        raise Rejected(f"raise serve {name} needs RAISE_KAFKA_BOOTSTRAP; `raise up` works without Kafka")
    await _run(settings, name, list(Service).index(name), lambda wiring: _start(wiring, name))


async def _start(wiring: Wiring, name: Service) -> Offer:
    async def remote(descriptor: ServiceDescriptor, address: str) -> Any:
        return await wiring.stack.enter_async_context(rpc.connect(descriptor, address))

    settings = wiring.settings
    memory = await remote(services.MEMORY, settings.memory_address)  # a channel connects on first use
    match name:
        case Service.INGRESS:
            return {services.DIALOGUE: await wiring.ingress(memory, await wiring.bus())}
        case Service.MEMORY:
            memory = await wiring.memory(await persist("starting", wiring.database), await wiring.bus())
            await wiring.relay()
            return {services.MEMORY: memory}
        case Service.RETRIEVER:
            return {services.RETRIEVER: await wiring.retriever(await persist("starting", wiring.database))}
        case Service.TOOLS:
            return {services.TOOLS: await wiring.tools(await persist("starting", wiring.database))}
        case Service.SUMMARIZER:
            return {services.SUMMARIZER: await wiring.summarizer(memory, await wiring.bus())}
        case Service.PLANNER:
            await wiring.planner(
                await wiring.model(),
                memory,
                await remote(services.TOOLS, settings.tools_address),
                await remote(services.RETRIEVER, settings.retriever_address),
                await remote(services.SUMMARIZER, settings.summarizer_address),
                await wiring.bus(),
            )
            return {}
        case Service.TRAINER:
            await wiring.trainer(await persist("starting", wiring.database), await wiring.bus())
            return {}
        case _:
            assert_never(name)


async def _run(
    settings: Settings,
    name: str,
    port_offset: int,
    start: Callable[[Wiring], Awaitable[Offer]],
    announce: Callable[[str], None] | None = None,
) -> None:
    """Serve until cancelled. The probes answer from the first moment to the last."""
    http_port = FIRST_HTTP_PORT + port_offset if settings.http_port is None else settings.http_port
    grpc_port = FIRST_GRPC_PORT + port_offset if settings.grpc_port is None else settings.grpc_port
    state = "starting"

    async def serving() -> None:
        if state != "serving":
            raise Unavailable(state)

    async with AsyncExitStack() as stack:
        wiring = Wiring(settings, stack)
        wiring.checks.append(serving)
        http_port = await stack.enter_async_context(probes.serve(settings.host, http_port, wiring.checks, wiring.vital))
        offer = await start(wiring)
        grpc_port = await stack.enter_async_context(rpc.serve(settings.host, grpc_port, offer))
        if announce:
            announce(rpc.address({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host), grpc_port))
        state = "serving"
        log.info("%s is ready on %s: gRPC port %d, HTTP port %d", name, settings.host, grpc_port, http_port)
        try:
            await asyncio.Event().wait()
        finally:
            state = "stopping"
            log.info("%s is stopping", name)
