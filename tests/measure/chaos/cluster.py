"""A deployment of its own: a `raise serve` process for each service, Postgres, a broker and the model."""

import asyncio
import os
import random
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, Literal, Self

import aiohttp
import psycopg

from raise_agent.bus import Topic
from raise_agent.settings import Settings
from raise_app.embedded.postgres import EmbeddedPostgres
from tests.measure.chaos import brokers
from tests.measure.chaos.model import Model
from tests.measure.chaos.waiting import Stuck, until
from tests.support.apache_kafka import ApacheKafka
from tests.support.kafka import mock_broker

Broker = Literal["mock", "one", "three"]  # librdkafka's mock, or so many nodes of Apache Kafka
PLANNERS, MEMORIES = ("planner-1", "planner-2"), ("memory-1", "memory-2")
OTHERS = ("ingress", "tools", "summarizer", "retriever", "trainer")
EVERYTHING, REPLICATED = (*OTHERS, "memory", *PLANNERS), (*OTHERS, *MEMORIES, *PLANNERS)
CALLED = ("memory", "retriever", "tools", "summarizer", "trainer")
SESSION_SECONDS = 3
SETTINGS = {
    "pack": Path(__file__).with_name("pack"),
    "model_backend": "openai",
    "planner_slots": 8,
    "kafka_partitions": 8,
}
TIMEOUTS = {
    "kafka_session_timeout_ms": SESSION_SECONDS * 1000,
    "lease_seconds": 4,
    "tool_seconds": 3,
    "model_timeout_seconds": 3,
}


def service_of(name: str) -> str:
    return name.partition("-")[0]


class Cluster:
    """A process is named for its service, with a number if there are several. Its log is NAME.log in the folder."""

    model: Model
    postgres: EmbeddedPostgres
    database_url: str
    bootstrap: str
    kafka: ApacheKafka  # unless the broker is the mock

    def __init__(self, folder: Path, names: Iterable[str], broker: Broker, broken: str, stretch: int) -> None:
        self.folder, self.broker, self.stretch = folder, broker, stretch
        self.roster = list(names)  # the processes whose addresses callers are given
        self.processes: dict[str, subprocess.Popen[bytes]] = {}
        self.stack = AsyncExitStack()
        self._broken = broken
        self._settings = SETTINGS | {name: value * stretch for name, value in TIMEOUTS.items()}
        self._ports: dict[tuple[str, str], int] = {}

    @classmethod
    @asynccontextmanager
    async def running(
        cls,
        folder: Path,
        names: Iterable[str],
        *,
        broker: Broker = "mock",
        broken: str = "",
        stretch: int = 1,
        **settings: object,
    ) -> AsyncIterator[Self]:
        """`broken` names the defence that memory and tools are to lack. `stretch` multiplies the short timeouts."""
        self = cls(folder, names := list(names), broker, broken, stretch)
        self._settings |= settings
        folder.mkdir(parents=True, exist_ok=True)
        async with self.stack as stack:
            home = Path(stack.enter_context(tempfile.TemporaryDirectory()))  # short, so that its socket stays put
            self.postgres = EmbeddedPostgres(Settings(home=home))
            self.database_url = await self.postgres.start()
            stack.callback(shutil.rmtree, (home / "postgres").resolve())
            stack.push_async_callback(self.postgres.stop)
            self._start_broker()
            self.model = await stack.enter_async_context(Model.running())
            self._http = await stack.enter_async_context(aiohttp.ClientSession())
            stack.callback(lambda: [self.kill(name) for name in self.processes])
            await self.set_up()
            for name in names:
                self.start(name)
            await self.ready(*self.processes)
            yield self

    def _start_broker(self) -> None:
        if self.broker == "mock":
            self.bootstrap, self._mock = self.stack.enter_context(mock_broker([f"raise.{topic}" for topic in Topic]))
            return
        nodes = {"one": 1, "three": 3}[self.broker]
        self.kafka = ApacheKafka(self.folder, nodes, brokers.properties(self.stretch))
        for node in self.kafka.nodes:
            self.stack.callback(shutil.rmtree, node.folder / "data", ignore_errors=True)
        self.bootstrap = self.stack.enter_context(self.kafka.running()).bootstrap

    def broker_pids(self) -> list[int]:
        return [self._mock.pid] if self.broker == "mock" else [node.process.pid for node in self.kafka.nodes]

    async def set_up(self) -> None:
        await asyncio.gather(self.job("migrate"), *([] if self.broker == "mock" else [self.job("topics")]))

    async def job(self, name: str, tries: int = 1) -> None:
        """Run the command of that name until it succeeds."""
        for _ in range(tries):
            self._spawn(name, ["-m", "raise_app", service_of(name)], self.environment(name))
            if not await self.ended(name):
                return
        raise Stuck(f"{name} failed: {self.log(name)[-1000:]}")

    def start(self, name: str, *, broken: str = "", **changes: object) -> None:
        broken = broken or self._broken * (service_of(name) in ("memory", "tools"))
        self._spawn(name, [*self.program(name, broken), "serve", service_of(name)], self.environment(name, **changes))

    def environment(self, name: str, **changes: object) -> dict[str, str]:
        settings = {
            **self._settings,
            **{f"{each}_address": self.address(each) for each in CALLED},
            "home": self.folder,
            "cache": Settings.from_environment().cache,
            "database_url": self.database_url,
            "kafka_bootstrap": self.bootstrap,
            "model_url": self.model.url,
            "model_api_key": name,
            "http_port": self._port(name, "http"),
            "grpc_port": self._port(name, "grpc"),
            **changes,
        }
        environment = {key: value for key, value in os.environ.items() if not key.startswith("RAISE_")}
        return environment | {f"RAISE_{key.upper()}": str(value) for key, value in settings.items()}

    def _spawn(self, name: str, arguments: list[str | Path], environment: dict[str, str]) -> None:
        with (self.folder / f"{name}.log").open("a") as log:
            command = [sys.executable, *arguments]
            self.processes[name] = subprocess.Popen(command, env=environment, cwd=self.folder, stdout=log, stderr=log)

    def program(self, name: str, broken: str) -> list[str | Path]:
        return ["-P", Path(__file__).with_name("sabotage.py"), broken] if broken else ["-m", "raise_app"]

    def kill(self, name: str) -> bool:
        """Whether it was this that ended the process."""
        alive = self.processes[name].poll() is None
        self.processes[name].kill()
        return self.processes[name].wait() == -signal.SIGKILL and alive

    async def ended(self, name: str) -> int:
        await until(f"{name} to end", lambda: self.processes[name].poll() is not None)
        return self.processes.pop(name).returncode

    async def ready(self, *names: str) -> None:
        async def is_ready(name: str) -> bool:
            if (status := self.processes[name].poll()) is not None:
                raise Stuck(f"{name} ended by itself, with status {status}: {self.log(name)[-1000:]}")
            return await self.probe(name, "/readyz") == "ok"

        for name in names:
            await until(f"{name} to be ready", partial(is_ready, name), every=0.2)

    async def probe(self, name: str, path: str) -> str | None:
        with suppress(aiohttp.ClientError):
            async with self._http.get(f"http://127.0.0.1:{self._port(name, 'http')}{path}") as response:
                return (await response.text()).strip()
        return None

    async def column(self, query: str) -> list[Any]:
        async with await psycopg.AsyncConnection.connect(self.database_url) as connection:
            return [value for (value,) in await (await connection.execute(query)).fetchall()]

    def address(self, service: str) -> str:
        """Of all its replicas, among which gRPC takes turns."""
        replicas = [name for name in self.roster if service_of(name) == service] or [service]
        return "ipv4:" * (len(replicas) > 1) + ",".join(f"127.0.0.1:{self._port(name, 'grpc')}" for name in replicas)

    def log(self, name: str) -> str:
        return (self.folder / f"{name}.log").read_text()

    def _port(self, name: str, protocol: str) -> int:
        """One below those that the system hands out, so that no connection takes it while its process is down."""
        while (name, protocol) not in self._ports:
            port = random.randrange(20_000, 32_000)
            with suppress(OSError), socket.create_server(("127.0.0.1", port)):
                if port not in self._ports.values():
                    self._ports[name, protocol] = port
        return self._ports[name, protocol]
