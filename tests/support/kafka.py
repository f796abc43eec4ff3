"""A Kafka broker, seen through confluent-kafka: a client that is not the one the services use.

It is Apache Kafka: in a container where Docker answers, and otherwise from its jars.
RAISE_TEST_KAFKA chooses `docker` or `jars` without asking, or `mock`, which is kafka_broker.py.
"""

import json
import os
import shutil
import subprocess
import sys
import time
import uuid
from collections import defaultdict
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path

import pytest
from confluent_kafka import OFFSET_BEGINNING, Consumer, Producer, TopicPartition
from confluent_kafka.admin import AdminClient, NewTopic

from raise_agent.bus import Topic
from tests.support.apache_kafka import ApacheKafka, in_docker
from tests.support.kafka_broker import PARTITIONS

PATIENCE = 120  # seconds; it only ends a test that has failed
ANY_TIME = {"message.timestamp.after.max.ms": str(2**63 - 1)}  # as before Kafka 4, which refuses the future


class Kafka:
    def __init__(self, bootstrap, prefix, stack):
        self.bootstrap, self.prefix = bootstrap, prefix
        self._stack = stack
        self._config = {"bootstrap.servers": bootstrap, "log_level": 2}
        self._readers = {}
        self._seen = defaultdict(list)

    def publish(self, topic, key, *values, headers=None, compression="none", timestamp=0):
        """Returns the records as the broker placed them."""
        placed, errors = [], []
        producer = Producer(self._config | {"compression.type": compression, "max.in.flight": 1})
        for value in values:
            producer.produce(
                f"{self.prefix}.{topic}",
                value,
                key,
                headers=headers or [],
                timestamp=timestamp,
                on_delivery=lambda error, record: errors.append(error) if error else placed.append(record),
            )
        assert (producer.flush(PATIENCE), errors) == (0, [])
        return placed

    def read(self, topic, key, count=1):
        """Every record with the key so far, once there are at least `count`."""
        if topic not in self._readers:
            self._readers[topic] = self._stack.enter_context(self._consumer("reader"))
            self._readers[topic].assign(self._partitions(topic))
        deadline = time.monotonic() + PATIENCE
        while True:
            self._seen[topic] += [each for each in self._readers[topic].consume(1000, 0.05) if not each.error()]
            found = [each for each in self._seen[topic] if each.key() == key.encode()]
            if len(found) >= count:
                return found
            assert time.monotonic() < deadline, f"{topic} has {len(found)} records for {key}, not {count}"

    def committed(self, topic, group):
        """How many of the topic's records the group has committed."""
        with self._consumer(group) as consumer:
            return sum(max(0, each.offset) for each in consumer.committed(self._partitions(topic), PATIENCE))

    def _consumer(self, group):
        options = {"group.id": f"{self.prefix}.{group}", "enable.auto.commit": False, "fetch.wait.max.ms": 50}
        return closing(Consumer(self._config | options))

    def _partitions(self, topic):
        return [TopicPartition(f"{self.prefix}.{topic}", number, OFFSET_BEGINNING) for number in range(PARTITIONS)]


def docker_answers():
    return shutil.which("docker") and subprocess.run(["docker", "info"], capture_output=True).returncode == 0


@contextmanager
def mock_broker(topics):
    """Yields the address, and the process to kill or to `tell`."""
    command = [sys.executable, Path(__file__).with_name("kafka_broker.py"), *topics]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        bootstrap = process.stdout.readline().strip()
        assert bootstrap, "the mock broker did not start"
        yield bootstrap, process


def tell(broker, *command):
    """Call a method of the mock broker's Front."""
    print(json.dumps(command), file=broker.stdin, flush=True)
    return json.loads(broker.stdout.readline())


@pytest.fixture(scope="session")
def apache_bootstrap(tmp_path_factory):
    """Of the one Apache Kafka that a session's tests share, even if RAISE_TEST_KAFKA is `mock`."""
    wanted = os.environ.get("RAISE_TEST_KAFKA")
    if wanted == "docker" or (not wanted and docker_answers()):
        with in_docker() as bootstrap:
            yield bootstrap
    else:
        with ApacheKafka(tmp_path_factory.mktemp("kafka")).running() as cluster:
            yield cluster.bootstrap


@contextmanager
def with_own_topics(bootstrap=None):
    """A Kafka with empty topics: on that broker, or else on a new mock."""
    prefix = f"test-{uuid.uuid4().hex[:8]}"
    topics = [f"{prefix}.{topic}" for topic in Topic]
    with ExitStack() as stack:
        if bootstrap:
            admin = AdminClient({"bootstrap.servers": bootstrap, "log_level": 2})
            done(admin.create_topics([NewTopic(name, PARTITIONS, 1, config=ANY_TIME) for name in topics]))
            stack.callback(lambda: done(admin.delete_topics(topics)))
        else:
            bootstrap, _ = stack.enter_context(mock_broker(topics))
        yield Kafka(bootstrap, prefix, stack)


def done(futures):
    """The results of an admin client's call."""
    return [each.result(PATIENCE) for each in futures.values()]


@pytest.fixture(scope="session")
def new_kafka(request):
    """Makes context managers, each of which gives a Kafka with empty topics of its own."""
    is_mock = os.environ.get("RAISE_TEST_KAFKA") == "mock"
    return partial(with_own_topics, None if is_mock else request.getfixturevalue("apache_bootstrap"))


@pytest.fixture
def kafka(new_kafka):
    with new_kafka() as kafka:
        yield kafka


@pytest.fixture
def apache(apache_bootstrap):
    """Like `kafka`, for what the mock cannot do."""
    with with_own_topics(apache_bootstrap) as kafka:
        yield kafka
