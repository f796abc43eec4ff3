"""How each service is put together. `raise up` and `raise serve` differ only in what they pass in.

Services are imported where they are started, so that a process loads only what it runs.
"""

from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Mapping, Sequence
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from google.protobuf.descriptor import ServiceDescriptor

import raise_memory
import raise_retriever
import raise_tools
import raise_trainer
from raise_agent.bus import Bus, Handler, Record, Topic
from raise_agent.bus.in_process import InProcessBus
from raise_agent.errors import RaiseError
from raise_agent.models import Model, Profile, open_model
from raise_agent.models.versions import tuned
from raise_agent.packs.pack import Pack, load_packs
from raise_agent.packs.routing import ByPack, routed
from raise_agent.rpc.interfaces import (
    CustomerRecords,
    Deliveries,
    Dialogue,
    Eraser,
    Memory,
    Models,
    Operator,
    Retriever,
    RunJournal,
    Runs,
    Summarizer,
    Tools,
)
from raise_agent.runtime.database import Database
from raise_agent.runtime.tasks import background, insist, interruptibly
from raise_agent.settings import Settings
from raise_app.embedded.postgres import EmbeddedPostgres

if TYPE_CHECKING:
    from aiohttp.web import RouteDef

    from raise_agent.channels.base import Receiver
    from raise_agent.v1.retriever_pb2 import EmbedRequest, EmbedResponse
    from raise_ingress.visitors.service import Visitors
    from raise_memory.conversation import Store
    from raise_memory.runs.service import RunService
    from raise_retriever.embedding import Embedder
    from raise_retriever.example_service import ExampleService
    from raise_retriever.pool import Pool
    from raise_retriever.service import RetrieverService
    from raise_tools.embedding import Embed
    from raise_tools.service import ToolsService
    from raise_trainer.anonymise.child_process import ChildAnonymiser

Check = Callable[[], Awaitable[object]]  # raises RaiseError if something is wrong
Offer = Mapping[ServiceDescriptor, Any]  # the services behind a port
SCHEMAS = {
    "memory": raise_memory.MIGRATIONS,
    "retriever": raise_retriever.MIGRATIONS,
    "tools": raise_tools.MIGRATIONS,
    "trainer": raise_trainer.MIGRATIONS,
}
ON_KAFKA = "raise on kafka"  # how a process with a Kafka bus names its database connections


class Wiring:
    """Starts parts on a stack, which stops them in reverse order."""

    operator: Operator  # memory's own, once that is started, and then ingress's way to it
    retrievers: "RetrieverService"  # once they are started
    examples: "ExampleService"  # likewise
    documents: object  # DocumentService, likewise
    catalog: object  # CatalogService, once the tools are started
    deliveries: Deliveries  # once memory is started
    store: "Store"  # likewise
    runs: "RunService"  # likewise

    def __init__(self, settings: Settings, stack: AsyncExitStack) -> None:
        self.stack = stack
        self.packs = load_packs(settings.pack, *settings.more_packs)
        self.pack = self.packs[""]
        self.settings = tuned.resolve(settings.for_pack(self.pack.name), self.pack)
        self.common = settings
        self._embedders: dict[str, Embedder] = {}
        self._models: dict[str, Model] = {}
        self.erasers: dict[str, Eraser] = {}  # by service, for memory to ask
        self.receivers: Sequence[Receiver] | None = None  # only a server has any: a chat or a simulation sends nothing
        self.channels: list[RouteDef] = []  # once ingress is started
        self.checks: list[Check] = []  # for /readyz
        self.vital: list[Check] = []  # for /healthz: a restart may cure what these find
        self._workers: list[Callable[[], list[Coroutine[Any, Any, None]]]] = []

    @cached_property
    def anonymiser(self) -> "ChildAnonymiser":
        from raise_trainer.anonymise.child_process import ChildAnonymiser

        self.stack.push_async_callback((anonymiser := ChildAnonymiser(self.settings.cache)).aclose)
        return anonymiser

    @cached_property
    def visitors(self) -> "Visitors":
        from raise_ingress.visitors.service import Visitors

        return Visitors(self.common, self.packs)

    def settings_for(self, pack: Pack) -> Settings:
        return self.settings if pack is self.pack else tuned.for_another_pack(self.common, pack)

    async def database(self, size: int | None = None) -> Database:
        settings = self.settings
        url = settings.database_url or await EmbeddedPostgres(settings).start()
        name = ON_KAFKA if settings.kafka_bootstrap else "raise"
        database = await self.stack.enter_async_context(Database.open(url, size or settings.database_pool, name))
        self.checks.append(lambda: database.rows("SELECT 1"))
        return database

    async def bus(self) -> Bus:
        if not self.settings.kafka_bootstrap:
            return InProcessBus()
        from raise_agent.bus.kafka import KafkaBus

        bus = await self.stack.enter_async_context(KafkaBus.open(self.settings))
        self.checks.append(bus.check_brokers)
        self.vital.append(bus.check_progress)
        return bus

    async def model(self) -> Model:
        return await self.stack.enter_async_context(open_model(self.settings))

    async def _shared_model(self, settings: Settings) -> Model:
        """Packs and services with the same model settings share a model."""
        of_widget = {name for name in Settings.model_fields if name.startswith("widget_")}
        if (key := settings.model_dump_json(exclude=of_widget)) not in self._models:
            self._models[key] = await self.stack.enter_async_context(open_model(settings))
        return self._models[key]

    async def verifier(self) -> Model | None:
        """The model of the RAISE_CRITIC_ settings, if there are any."""
        settings = self.common.for_role("critic")
        return await self._shared_model(tuned.resolve(settings, self.pack)) if settings else None

    async def memory(self, database: Database, bus: Bus) -> Memory:
        from raise_memory import restoring
        from raise_memory.erasures import Follower
        from raise_memory.outbox import QUEUES
        from raise_memory.service import MemoryService
        from raise_memory.upkeep import Upkeep

        if isinstance(bus, InProcessBus):
            await _refuse_beside_kafka(database)
        # A relay holds its connection while it waits for the bus, so relays have a pool of their own.
        store = await self._store(database, await self.database(len(QUEUES)), bus)
        await restoring.notice(database)
        upkeep = Upkeep(store, self.settings.retention_days)
        self._workers += [store.outbox.workers, lambda: upkeep.workers(self.settings.max_wait_seconds)]
        self._workers.append(lambda: [Follower(store, self.erasers).keep_following()])
        return MemoryService(store, self.settings.lease_seconds)

    async def couriers(self, records: CustomerRecords) -> None:
        """Once memory is started, and before it takes a message."""
        from raise_memory.deliveries.receivers import register

        if self.receivers is not None:
            couriers = await register(self.store, self.receivers, records)
            self._workers.append(lambda: [each.keep_delivering() for each in couriers])

    async def relay(self) -> None:
        """Start memory's workers. In one process this comes last, when the subscribers are there to receive."""
        for workers in self._workers:
            await self.stack.enter_async_context(background(*workers()))

    @asynccontextmanager
    async def operator_alone(self, *, erasing: bool = False) -> AsyncIterator[Operator]:
        """For a command, which relays nothing. Without Kafka no service may be running, so it sees erasures through."""
        from raise_ingress.operator import OperatorGateway
        from raise_memory.erasures import Follower
        from raise_retriever.lessons import PoolLessons
        from raise_trainer.store import TrajectoryStore

        database = await self.database()
        store = await self._store(database, database, InProcessBus())
        if erasing and not self.settings.kafka_bootstrap:
            await self._examples(database, await self.all_tools(database, None))
            await database.migrate("trainer", SCHEMAS["trainer"])
            pools = routed({pack.name: PoolLessons(await self.pool(database, pack)) for pack in self.packs})
            self.erasers["trainer"] = TrajectoryStore(database, pools.teach)
            await self.stack.enter_async_context(background(Follower(store, self.erasers).keep_following()))
        yield OperatorGateway(self.operator, self.packs)

    async def _store(self, database: Database, relaying: Database, bus: Bus) -> "Store":
        from raise_memory.conversation import Store
        from raise_memory.deliveries.service import DeliveryService
        from raise_memory.operator import OperatorService
        from raise_memory.outbox import Outbox
        from raise_memory.runs.service import RunService

        await database.migrate("memory", SCHEMAS["memory"])
        encoding = self.settings.kafka_encoding if self.settings.kafka_bootstrap else "protobuf"  # far quicker
        caps = {pack.name: self.common.for_pack(pack.name).widget_daily_tokens for pack in self.packs}
        store = Store(database, Outbox(relaying, bus, encoding), self.packs, bool(self.settings.kafka_bootstrap), caps)
        self.operator = OperatorService(store)
        self.store = store
        self.runs = RunService(store, self.settings.lease_seconds)
        self.deliveries = routed({name: DeliveryService(database, name) for name in self.packs.each})
        return store

    async def pool(self, database: Database, pack: Pack) -> "Pool":
        from raise_retriever.pool import Pool

        await database.migrate("retriever", SCHEMAS["retriever"])
        return Pool(database, await self._embedder(pack), pack)

    async def _embedder(self, pack: Pack) -> "Embedder":
        from raise_retriever.embedding import Embedder

        if (name := pack.manifest.recall.embedding_model) not in self._embedders:
            self._embedders[name] = await interruptibly(lambda: Embedder(name, self.settings.cache))
        return self._embedders[name]

    async def _embed(self, pack: Pack, request: "EmbedRequest") -> "EmbedResponse":
        """In this process. The model is loaded when a tool or an import first needs it."""
        from raise_retriever.embed_service import embed

        return await embed(await self._embedder(pack), request)

    async def retriever(
        self, database: Database, pack: Pack | None = None, tools: Tools | None = None
    ) -> "RetrieverService":
        """Of one pack, by default the deployment's own."""
        from raise_retriever.reading import Reader
        from raise_retriever.service import RetrieverService

        service = await RetrieverService.start(await self.pool(database, pack or self.pack))
        service.reader = Reader(service.pool, tools) if tools else None
        return service

    async def all_retrievers(self, database: Database, bus: Bus | None, tools: Tools) -> "RetrieverService":
        retrievers = {pack.name: await self.retriever(database, pack, tools) for pack in self.packs}
        await self.stack.enter_async_context(background(*(each.follow() for each in retrievers.values())))
        examples = await self._examples(database, tools)
        await self._on_erasures(bus, "retriever", [service.erase for service in examples.values()])
        behind = [each.corrections for each in examples.values() if not await each.corrections.catch_up()]
        await self.stack.enter_async_context(background(*(each.keep_catching_up() for each in behind)))
        self.examples = routed(examples)
        await self._documents(retrievers, tools)
        self.retrievers = routed(retrievers)
        return self.retrievers

    async def _documents(self, retrievers: Mapping[str, "RetrieverService"], tools: Tools) -> None:
        from raise_retriever.documents.service import DocumentService

        self.documents = routed({name: DocumentService(each.library, tools) for name, each in retrievers.items()})
        work = (insist("embedding the documents", each.library.store.embed_again) for each in retrievers.values())
        await self.stack.enter_async_context(background(*work))

    async def _examples(self, database: Database, tools: Tools) -> dict[str, "ExampleService"]:
        from raise_retriever.corrections import Corrections
        from raise_retriever.example_service import ExampleService
        from raise_retriever.examples import Examples
        from raise_retriever.questions import Questions
        from raise_retriever.reading import Reader
        from raise_trainer.anonymise.addresses import Catalog

        each = {}
        for pack in self.packs:
            pool, anonymise = await self.pool(database, pack), partial(self.anonymiser.correction, Catalog(pack, tools))
            reader = Reader(pool, tools)
            questions = Questions(reader, lambda request: self.retrievers.recall(request))
            each[pack.name] = ExampleService(Examples(pool, reader), Corrections(pool, anonymise), questions)
        self.erasers["retriever"] = routed(each)
        return each

    async def _on_erasures(self, bus: Bus | None, group: str, handlers: Sequence[Handler]) -> None:
        async def erase(records: Sequence[Record]) -> None:
            for handler in handlers:
                await handler(records)

        if bus:
            await self.stack.enter_async_context(bus.subscribe(Topic.ERASURES, group, erase))

    async def tools(self, database: Database, pack: Pack | None = None, embed: "Embed | None" = None) -> "ToolsService":
        """Of one pack, by default the deployment's own."""
        from raise_tools.code import PackCode
        from raise_tools.service import ToolsService

        await database.migrate("tools", SCHEMAS["tools"])
        pack = pack or self.pack
        code, embed = await PackCode.open(pack, self.stack), embed or partial(self._embed, pack)
        service = ToolsService(database, pack, self.settings.tool_seconds, code, embed)
        await service.prepare()
        return service

    async def all_tools(self, database: Database, bus: Bus | None, embed: "Embed | None" = None) -> Tools:
        from raise_tools.catalog import CatalogService

        each = {pack.name: await self.tools(database, pack, embed) for pack in self.packs}
        self.catalog = routed({pack.name: CatalogService(pack, each[pack.name]) for pack in self.packs})
        await self._on_erasures(bus, "tools", [service.erase for service in each.values()])
        self.erasers["tools"] = routed(each)
        return routed(each)

    def records(self, database: Database) -> object:
        """RecordService, once the tools have made the packs' tables."""
        from raise_tools.records.reading import Records
        from raise_tools.records.service import RecordService

        return routed({pack.name: RecordService(Records(database, pack)) for pack in self.packs})

    def customer_records(self, database: Database) -> CustomerRecords:
        from raise_tools.records.customers import CustomerRecordService
        from raise_tools.records.reading import Records

        return routed({pack.name: CustomerRecordService(Records(database, pack)) for pack in self.packs})

    async def summarizer(self, memory: Memory, bus: Bus, model: Model | None = None) -> Summarizer:
        """A small model writes no summary, and is not loaded. One that is passed in serves every pack."""
        from raise_summarizer.compaction import Compactor
        from raise_summarizer.service import SummarizerService

        models: dict[str, Model | None] = {}
        for pack in self.packs:
            settings = self.settings_for(pack)
            is_small = (model.profile if model else Profile.of(settings)).is_small
            models[pack.name] = None if is_small else model or await self._shared_model(settings)
        compactor = Compactor(memory, ByPack(models), max(1, self.settings.slots // 2))
        await self.stack.enter_async_context(aclosing(compactor))
        await self.stack.enter_async_context(bus.subscribe(Topic.TRAJECTORIES, "summarizer", compactor))
        return routed({pack.name: SummarizerService(pack) for pack in self.packs})

    async def planner(
        self,
        memory: Memory,
        tools: Tools,
        retriever: Retriever,
        summarizer: Summarizer,
        registry: Models,
        journal: RunJournal,
        bus: Bus,
        model: Model | None = None,
    ) -> None:
        """A model that is passed in serves every pack."""
        from raise_app.arena import run_mechanisms, stage
        from raise_planner.agent import Agent
        from raise_planner.consulting import Consulting
        from raise_planner.lineup import Lineup
        from raise_planner.runs.runner import Runner
        from raise_planner.service import Planner

        lineups: dict[str, Lineup] = {}
        tools, verifier = Consulting(tools, ByPack(lineups)), await self.verifier()
        for pack in self.packs:
            settings = self.settings_for(pack)
            own = model or await self._shared_model(settings)
            agent = Agent(settings, pack, own, tools, retriever, summarizer, verifier)
            lineups[pack.name] = Lineup(agent, registry, memory)
        planner = Planner(self.settings, ByPack(lineups), memory)
        self.checks.append(planner.check_models)
        await self.stack.enter_async_context(planner.running())
        await self.stack.enter_async_context(bus.subscribe(Topic.TURNS, "planner", planner.wake))
        runner = Runner(self.settings, ByPack(lineups), retriever, journal, run_mechanisms, stage)
        await self.stack.enter_async_context(runner.running())

    async def ingress(self, memory: Memory, operator: Operator, bus: Bus) -> Dialogue:
        from raise_ingress import channels
        from raise_ingress.consumer import InboundConsumer
        from raise_ingress.operator import OperatorGateway
        from raise_ingress.service import DialogueService

        self.operator = OperatorGateway(operator, self.packs)
        consumer = InboundConsumer(memory, bus, self.packs, self.settings.kafka_encoding)
        await self.stack.enter_async_context(bus.subscribe(Topic.INBOUND, "ingress", consumer))
        await self.stack.enter_async_context(self.visitors.running(memory))
        self.channels = channels.routes(self.receivers or (), memory, self.packs)
        return DialogueService(memory, self.packs)

    async def run_gateway(self, runs: Runs, bus: Bus) -> object:
        """RunService, as ingress offers it."""
        from raise_ingress.runs import RunConsumer, RunGateway

        await self.stack.enter_async_context(background(RunConsumer(runs, bus, self.settings.kafka_encoding).listen()))
        return RunGateway(runs)


async def _refuse_beside_kafka(database: Database) -> None:
    query = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND application_name = %(name)s"
    if await database.rows(query, {"name": ON_KAFKA}):
        raise RaiseError(
            "this database feeds a deployment on Kafka, whose replies this process would take: "
            "set RAISE_KAFKA_BOOTSTRAP, or use `raise chat --connect HOST:PORT`"
        )
