"""`raise up` and `raise serve NAME`: processes that run until they are told to stop."""

import asyncio
import gc
import logging
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from typing import Any, assert_never

from aiohttp import web
from google.protobuf.descriptor import ServiceDescriptor

from raise_agent.channels.configuring import configured
from raise_agent.errors import Rejected, Unavailable
from raise_agent.rpc import binding, bundles, interfaces, tls
from raise_agent.rpc.keys import KeyRing
from raise_agent.runtime.database import Database
from raise_agent.runtime.tasks import persist
from raise_agent.settings import Settings, all_variables
from raise_app import one_process
from raise_app.embedded.home import Home
from raise_app.remote import SAVING_SECONDS
from raise_app.server import probes, public_http, telemetry, widget_port
from raise_app.service_names import Service
from raise_app.wiring import Offer, Wiring
from raise_ingress import http
from raise_ingress.answers import AnswerService
from raise_ingress.gate import MAX_UPLOAD_BYTES, Gate

log = logging.getLogger(__name__)
FIRST_GRPC_PORT = 50051
ERASING_SECONDS = 600  # the trainer may read every turn and dataset


async def up(settings: Settings) -> None:
    keys, home = _api_keys(settings), Home(settings.home)

    async def reach_postgres() -> None:
        if settings.database_url:
            async with Database.open(settings.database_url, size=1):
                pass

    async def start(wiring: Wiring) -> Offer:
        await persist("starting", reach_postgres)
        return await one_process.start(wiring)

    async with home.taken_over():
        await _run(settings, "RAISE", 0, start, keys, home)


async def serve(settings: Settings, name: Service) -> None:
    if name in (Service.MEMORY, Service.RETRIEVER, Service.TOOLS, Service.TRAINER) and not settings.database_url:
        raise Rejected(f"raise serve {name} needs RAISE_DATABASE_URL; `raise up` has a database of its own")
    if name not in (Service.RETRIEVER, Service.TOOLS) and not settings.kafka_bootstrap:
        raise Rejected(f"raise serve {name} needs RAISE_KAFKA_BOOTSTRAP; `raise up` works without Kafka")
    keys = _api_keys(settings) if name == Service.INGRESS else None
    if not (keys or settings.service_keys or http.is_loopback(settings.host)):
        raise Rejected(
            f"RAISE_HOST={settings.host} would open {name} to anyone: give every service the same "
            "RAISE_SERVICE_KEYS, such as the output of `openssl rand -hex 32`"
        )
    await _run(settings, name, list(Service).index(name), lambda wiring: _start(wiring, name), keys)


def settle() -> None:
    """What a server has loaded stays, and a turn's garbage has few cycles, so the collector need look less."""
    gc.freeze()
    gc.set_threshold(20_000)


def _api_keys(settings: Settings) -> KeyRing:
    keys = KeyRing(settings)
    if not (keys.required() or http.is_loopback(settings.host)):
        raise Rejected(
            f"RAISE_HOST={settings.host} would open the agent to anyone: run `raise keys create`, "
            "or set RAISE_API_KEYS or RAISE_API_KEYS_FILE to what it made"
        )
    return keys


async def _start(wiring: Wiring, name: Service) -> Offer:
    async def remote(descriptor: ServiceDescriptor, address: str) -> Any:
        key = next(iter(settings.service_keys), None)
        connection = bundles.connect(descriptor, address, key=key, tls=tls.for_grpc_client(settings))
        return await wiring.stack.enter_async_context(connection)

    async def patient(descriptor: ServiceDescriptor, address: str, seconds: float) -> Any:
        key, secure = next(iter(settings.service_keys), None), tls.for_grpc_client(settings)
        way = binding.connect(descriptor, address, key=key, tls=secure, internal=True, timeout=seconds)
        return await wiring.stack.enter_async_context(way)

    settings = wiring.settings
    memory = await remote(interfaces.MEMORY, settings.memory_address)  # a channel connects on first use
    match name:
        case Service.INGRESS:
            operator = await remote(interfaces.OPERATOR, settings.memory_address)
            dialogue = await wiring.ingress(memory, operator, topics := await wiring.bus())
            examples = await remote(interfaces.EXAMPLES, settings.retriever_address)
            reviews = await remote(interfaces.REVIEW, settings.trainer_address)
            return {
                interfaces.DIALOGUE: dialogue,
                interfaces.OPERATOR: wiring.operator,
                interfaces.DELIVERIES: await remote(interfaces.DELIVERIES, settings.memory_address),
                interfaces.RUNS: await wiring.run_gateway(
                    await remote(interfaces.RUNS, settings.memory_address), topics
                ),
                interfaces.EXAMPLES: examples,
                interfaces.ANSWERS: AnswerService(wiring.packs, wiring.operator, examples, reviews),
                interfaces.DOCUMENTS: await patient(interfaces.DOCUMENTS, settings.retriever_address, SAVING_SECONDS),
                interfaces.REVIEW: reviews,
                interfaces.MODELS: await remote(interfaces.MODELS, settings.trainer_address),
                interfaces.RECORDS: await remote(interfaces.RECORDS, settings.tools_address),
                interfaces.CATALOG: await patient(interfaces.CATALOG, settings.tools_address, SAVING_SECONDS),
            }
        case Service.MEMORY:
            memory = await wiring.memory(await persist("starting", wiring.database), await wiring.bus())
            for other in (Service.TOOLS, Service.RETRIEVER, Service.TRAINER):
                address = getattr(settings, f"{other}_address")
                wiring.erasers[other] = await patient(interfaces.ERASURE, address, ERASING_SECONDS)
            await wiring.couriers(await remote(interfaces.CUSTOMER_RECORDS, settings.tools_address))
            await wiring.relay()
            return {
                interfaces.MEMORY: memory,
                interfaces.OPERATOR: wiring.operator,
                interfaces.DELIVERIES: wiring.deliveries,
                interfaces.RUNS: wiring.runs,
                interfaces.RUN_JOURNAL: wiring.runs,
            }
        case Service.RETRIEVER | Service.TOOLS:
            database = await persist("starting", wiring.database)
            bus = await wiring.bus() if settings.kafka_bootstrap else None
            if name == Service.TOOLS:
                retriever = await remote(interfaces.RETRIEVER, settings.retriever_address)
                return {
                    interfaces.TOOLS: await wiring.all_tools(database, bus, retriever.embed),
                    interfaces.CUSTOMER_RECORDS: wiring.customer_records(database),
                    interfaces.RECORDS: wiring.records(database),
                    interfaces.CATALOG: wiring.catalog,
                }
            tools = await remote(interfaces.TOOLS, settings.tools_address)
            return {
                interfaces.RETRIEVER: await wiring.all_retrievers(database, bus, tools),
                interfaces.EXAMPLES: wiring.examples,
                interfaces.DOCUMENTS: wiring.documents,
            }
        case Service.SUMMARIZER:
            return {interfaces.SUMMARIZER: await wiring.summarizer(memory, await wiring.bus())}
        case Service.PLANNER:
            await wiring.planner(
                memory,
                await remote(interfaces.TOOLS, settings.tools_address),
                await remote(interfaces.RETRIEVER, settings.retriever_address),
                await remote(interfaces.SUMMARIZER, settings.summarizer_address),
                await remote(interfaces.MODELS, settings.trainer_address),
                await patient(interfaces.RUN_JOURNAL, settings.memory_address, binding.TIMEOUT_SECONDS),
                await wiring.bus(),
            )
            return {}
        case Service.TRAINER:
            from raise_app import trainer_wiring

            return await trainer_wiring.start(
                wiring,
                await persist("starting", wiring.database),
                await wiring.bus(),
                await remote(interfaces.TOOLS, settings.tools_address),
                await remote(interfaces.RETRIEVER, settings.retriever_address),
            )
        case _:
            assert_never(name)


def _front(wiring: Wiring, keys: KeyRing | None, offer: Offer) -> tuple[binding.Gate, int, web.Application]:
    """The gRPC port's gate and largest request, and what the HTTP port serves."""
    settings = wiring.settings
    if keys:
        gate = Gate(keys, settings, wiring.pack.name)
        return gate, MAX_UPLOAD_BYTES, public_http.application(wiring, gate, offer)
    probes_only = web.Application(middlewares=[http.same_origin(lambda: bool(settings.service_keys))])
    probes_only.router.add_get("/metrics", telemetry.metrics)
    return binding.shared_keys(settings.service_keys), binding.MAX_BYTES, probes_only


async def _run(
    settings: Settings,
    name: str,
    port_offset: int,
    start: Callable[[Wiring], Awaitable[Offer]],
    keys: KeyRing | None,
    home: Home | None = None,
) -> None:
    """Serve until cancelled, to the public if it has `keys`. The probes answer from the first moment to the last."""
    http_port = public_http.FIRST_PORT + port_offset if settings.http_port is None else settings.http_port
    grpc_port = FIRST_GRPC_PORT + port_offset if settings.grpc_port is None else settings.grpc_port
    grpc_tls, http_tls = tls.for_grpc_server(settings), tls.for_http_server(settings)
    state = "starting"

    async def serving() -> None:
        if state != "serving":
            raise Unavailable(state)

    async with AsyncExitStack() as stack:
        stack.enter_context(telemetry.traces("raise" if home else f"raise-{name}"))
        if settings.metrics_port is not None:
            await stack.enter_async_context(telemetry.metrics_port(settings))
        wiring = Wiring(settings, stack)
        if keys or name == Service.MEMORY:
            wiring.receivers = configured(all_variables(), wiring.packs)
        wiring.checks.append(serving)
        offer: dict[ServiceDescriptor, object] = {}
        gate, max_bytes, application = _front(wiring, keys, offer)
        http_port = await stack.enter_async_context(
            probes.serve(application, settings.host, http_port, wiring.checks, wiring.vital, http_tls)
        )
        offer |= await start(wiring)
        if not keys:  # the public gate judges each call by its method
            if name in wiring.erasers:
                offer[interfaces.ERASURE] = wiring.erasers[name]
            offer[interfaces.BUNDLES] = bundles.BundleService(offer)
        grpc_port = await stack.enter_async_context(
            binding.serve(settings.host, grpc_port, offer, gate=gate, tls=grpc_tls, max_bytes=max_bytes)
        )
        console = public_http.url(settings.host, http_port, secure=settings.http_tls)
        if keys:
            log.info("the console is at %s", console)
            await widget_port.serve(wiring, http_tls)
        if home:
            home.console.write_text(console)
            await stack.enter_async_context(home.serving(offer))
        state = "serving"
        settle()
        log.info("%s is ready on %s: gRPC port %d, HTTP port %d", name, settings.host, grpc_port, http_port)
        try:
            await asyncio.Event().wait()
        finally:
            state = "stopping"
            log.info("%s is stopping", name)
