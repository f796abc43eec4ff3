"""Apache Kafka from its jars, in KRaft mode on loopback. It needs Java 17, and Maven to fetch the jars once.

python -m tests.support.apache_kafka      fetches the jars, and prints their folder
"""

import functools
import random
import shutil
import signal
import socket
import subprocess
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from filelock import FileLock

from raise_agent.settings import Settings

VERSION = "4.1.1"
SOURCES = Path(__file__).with_name("java")
CLUSTER_ID = "cmFpc2UtdGVzdHMta2Fma2"
PATIENCE = 240  # seconds; it only ends a start or a stop that has failed
STARTED = "Kafka Server started"
LEAN_JVM = ["-Xmx512m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"]
LEAN_BROKER = {
    "auto.create.topics.enable": "false",
    "group.initial.rebalance.delay.ms": 0,
    "group.min.session.timeout.ms": 1000,
    "offsets.topic.num.partitions": 3,
    "transaction.state.log.num.partitions": 1,
    "log.cleaner.dedupe.buffer.size": 2 * 1024 * 1024,
    "log.index.size.max.bytes": 1024 * 1024,
    "num.network.threads": 2,
    "num.io.threads": 4,
}


@functools.cache
def jars() -> Path:
    if not (shutil.which("java") and shutil.which("mvn")):
        raise RuntimeError(
            "Apache Kafka needs a JDK (17 or newer) and Maven; most tests also take RAISE_TEST_KAFKA=mock"
        )
    folder = Settings.from_environment().cache / f"kafka-{VERSION}"
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            partial = f"{folder}.partial"
            goal = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies"
            options = [f"-Dkafka.version={VERSION}", f"-DoutputDirectory={partial}"]
            subprocess.run(["mvn", "--batch-mode", "--quiet", *options, goal], cwd=SOURCES, check=True)
            shutil.move(partial, folder)
    return folder


def java(*arguments: str | Path) -> list[str | Path]:
    """The command that runs a class, or a source file, with Kafka's jars."""
    return ["java", *LEAN_JVM, "-cp", jars() / "*", *arguments]


@functools.cache
def _ports() -> Iterator[int]:
    return iter(random.SystemRandom().sample(range(10_000, 20_000), 10_000))


def free_port() -> int:
    """One below those that the system hands out, so that no connection takes it while its node is down."""
    while True:
        with suppress(OSError), socket.create_server(("127.0.0.1", port := next(_ports()))):
            return port


class Node:
    """A broker that is also a controller. Its data and its log are in its folder."""

    def __init__(self, number: int, folder: Path) -> None:
        self.id, self.folder = number, folder
        self.address, self.controller_address = f"127.0.0.1:{free_port()}", f"127.0.0.1:{free_port()}"
        self.properties: dict[str, object] = {}  # read at each start
        self.java_options: list[str] = []
        self.process: subprocess.Popen[bytes] | None = None
        self._starts = 0

    @property
    def alive(self) -> bool:
        return self.process is not None and self.process.poll() is None

    def log(self) -> str:
        return (self.folder / "kafka.log").read_text(errors="replace")

    def start(self) -> None:
        """Returns at once, since a node serves only when most of the cluster runs: see `wait`."""
        assert not self.alive, f"node {self.id} is running"
        self.folder.mkdir(parents=True, exist_ok=True)
        file = self.folder / "server.properties"
        file.write_text("".join(f"{key}={value}\n" for key, value in self.properties.items()))
        with (self.folder / "kafka.log").open("a") as log:
            if not (self.folder / "data").exists():
                formatting = java("kafka.tools.StorageTool", "format", "--cluster-id", CLUSTER_ID, "--config", file)
                assert subprocess.run(formatting, stdout=log, stderr=log).returncode == 0, self.log()
            self._starts = self.log().count(STARTED)
            dated = "-Dorg.slf4j.simpleLogger.showDateTime=true", "-Dorg.slf4j.simpleLogger.dateTimeFormat=HH:mm:ss.SSS"
            command = java(*dated, *self.java_options, "kafka.Kafka", file)
            self.process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log)

    def wait(self) -> None:
        """Until it serves clients."""
        deadline = time.monotonic() + PATIENCE
        while self.log().count(STARTED) == self._starts:
            if not self.alive or time.monotonic() > deadline:
                raise RuntimeError(f"node {self.id} did not start: {self.log()[-3000:]}")
            time.sleep(0.2)

    def stop(self) -> None:
        """In order: it first hands its partitions over."""
        self._signal(signal.SIGTERM).wait(PATIENCE)

    def kill(self) -> None:
        if self.alive:
            self._signal(signal.SIGKILL).wait(PATIENCE)

    def freeze(self) -> None:
        """Its connections stay open, and new ones are accepted, but nothing is answered until `thaw`."""
        self._signal(signal.SIGSTOP)

    def thaw(self) -> None:
        self._signal(signal.SIGCONT)

    def _signal(self, number: int) -> subprocess.Popen[bytes]:
        if not self.process or not self.alive:
            raise RuntimeError(f"node {self.id} is not running")
        self.process.send_signal(number)
        return self.process


class ApacheKafka:
    """`properties` are added to each node's. `listeners` gives further ones by name, with their protocols."""

    def __init__(
        self,
        folder: Path,
        nodes: int = 1,
        properties: Mapping[str, object] | None = None,
        listeners: Mapping[str, str] | None = None,
    ) -> None:
        self.nodes = [Node(number, folder / f"kafka-{number}") for number in range(1, nodes + 1)]
        self.bootstrap = ",".join(node.address for node in self.nodes)
        self.addresses: dict[str, list[str]] = {name: [] for name in listeners or {}}
        protocols = {"PLAINTEXT": "PLAINTEXT", "CONTROLLER": "PLAINTEXT", **(listeners or {})}
        for node in self.nodes:
            for addresses in self.addresses.values():
                addresses.append(f"127.0.0.1:{free_port()}")
            own = {"PLAINTEXT": node.address, "CONTROLLER": node.controller_address}
            own |= {name: addresses[-1] for name, addresses in self.addresses.items()}
            node.properties = {
                **LEAN_BROKER,
                "node.id": node.id,
                "process.roles": "broker,controller",
                "log.dirs": node.folder / "data",
                "listeners": ",".join(f"{name}://{address}" for name, address in own.items()),
                "listener.security.protocol.map": ",".join(f"{name}:{kind}" for name, kind in protocols.items()),
                "controller.listener.names": "CONTROLLER",
                "controller.quorum.voters": ",".join(f"{each.id}@{each.controller_address}" for each in self.nodes),
                "offsets.topic.replication.factor": min(3, nodes),
                "transaction.state.log.replication.factor": min(3, nodes),
                "transaction.state.log.min.isr": min(2, nodes),
                **(properties or {}),
            }

    @contextmanager
    def running(self) -> Iterator[Self]:
        try:
            for node in self.nodes:
                node.start()
            for node in self.nodes:
                node.wait()
            yield self
        finally:
            for node in self.nodes:
                node.kill()


@contextmanager
def in_docker() -> Iterator[str]:
    """One node from Apache's image. Yields its address."""
    from testcontainers.core.container import DockerContainer
    from testcontainers.core.wait_strategies import LogMessageWaitStrategy

    port = free_port()
    properties = ApacheKafka(Path("/tmp")).nodes[0].properties | {
        "listeners": "PLAINTEXT://:9092,INSIDE://localhost:9094,CONTROLLER://localhost:9093",
        "advertised.listeners": f"PLAINTEXT://127.0.0.1:{port},INSIDE://localhost:9094",
        "listener.security.protocol.map": "PLAINTEXT:PLAINTEXT,INSIDE:PLAINTEXT,CONTROLLER:PLAINTEXT",
        "inter.broker.listener.name": "INSIDE",
        "controller.quorum.voters": "1@localhost:9093",
    }
    container = DockerContainer(f"apache/kafka:{VERSION}").with_bind_ports(9092, port)
    for key, value in properties.items():
        container.with_env(f"KAFKA_{key.upper().replace('.', '_')}", str(value))
    with container.waiting_for(LogMessageWaitStrategy(STARTED).with_startup_timeout(PATIENCE)):
        yield f"127.0.0.1:{port}"


if __name__ == "__main__":
    print(jars())
