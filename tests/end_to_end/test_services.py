"""Six processes, Postgres, a broker and the real default model, seen through clients that are not ours."""

import asyncio
import base64
import json
import os
import subprocess
import sys
import time
import uuid
from contextlib import closing, suppress
from http.client import HTTPConnection

import psycopg
import pytest
from psycopg.conninfo import make_conninfo

from raise_agent.rpc import binding, interfaces
from raise_agent.runtime import conda
from raise_agent.settings import Settings
from raise_agent.v1.examples_pb2 import SaveExampleRequest
from raise_agent.v1.messages_pb2 import InboundMessage
from raise_agent.v1.operator_pb2 import EraseRequest
from raise_app.commands import operate
from raise_app.service_names import Service
from tests.support.command_line import free_ports
from tests.support.kafka import PATIENCE
from tests.support.traces import tables_with

pytestmark = pytest.mark.slow
QUESTION = "How much is H1001?"
DIALOGUE = "raise_agent.v1.DialogueService"
DOCUMENTS = "raise_agent.v1.DocumentService"
ANSWERING = [name for name in Service if name != Service.TRAINER]


def environment(**settings):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("RAISE_")}
    settings["cache"] = Settings().cache
    return inherited | {f"RAISE_{name.upper()}": str(value) for name, value in settings.items()}


class Services:
    def __init__(self, folder, database_url, kafka):
        self.folder, self.database_url, self.kafka = folder, database_url, kafka
        ports = iter(free_ports(2 * len(Service)))
        self.http = {name: next(ports) for name in Service}
        self.grpc = {name: next(ports) for name in Service}
        self.processes = {}

    def start(self, name, *, on_kafka=True):
        settings = environment(
            home=self.folder,
            database_url=self.database_url,
            kafka_prefix=self.kafka.prefix,
            http_port=self.http[name],
            grpc_port=self.grpc[name],
            **{"kafka_bootstrap": self.kafka.bootstrap} if on_kafka else {},
            **{f"{each}_address": f"127.0.0.1:{port}" for each, port in self.grpc.items()},
        )
        with (self.folder / f"{name}.log").open("a") as log:
            command = [sys.executable, "-m", "raise_app", "serve", name]
            self.processes[name] = subprocess.Popen(command, env=settings, cwd=self.folder, stdout=log, stderr=log)

    def stop(self, *names):
        """Sends SIGTERM, and returns the exit statuses."""
        for name in names:
            self.processes[name].terminate()
        return {name: self.processes[name].wait(PATIENCE) for name in names}

    def close(self):
        try:
            self.stop(*self.processes)
        finally:
            for process in self.processes.values():
                process.kill()
                process.wait()

    def log(self, name):
        return (self.folder / f"{name}.log").read_text()

    def probe(self, name, path):
        with suppress(ConnectionError), closing(HTTPConnection("127.0.0.1", self.http[name], timeout=PATIENCE)) as http:
            http.request("GET", path)
            with http.getresponse() as response:
                return response.status
        return None

    def wait(self, name, condition, patience=PATIENCE):
        deadline = time.monotonic() + patience
        while not condition():
            assert self.processes[name].poll() is None, self.log(name)
            assert time.monotonic() < deadline, self.log(name)
            time.sleep(0.1)

    def wait_until_ready(self, name):
        self.wait(name, lambda: self.probe(name, "/readyz") == 200, patience=500)  # the model may have to be fetched


class Customer:
    """One conversation over Kafka."""

    def __init__(self, kafka):
        self.kafka, self.id = kafka, uuid.uuid4().hex

    def message(self, text=QUESTION, **fields):
        return {"conversation_id": self.id, "message_id": "m1", "text": text} | fields

    def send(self, *values, **options):
        encoded = [json.dumps(value) if isinstance(value, dict) else value for value in values]
        return self.kafka.publish("inbound", self.id, *encoded, **options)

    def read(self, topic, count=1):
        return [json.loads(record.value()) for record in self.kafka.read(topic, self.id, count)]


@pytest.fixture(scope="module")
def services(postgres, new_kafka, tmp_path_factory):
    with psycopg.connect(postgres, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {(database := f'test_{uuid.uuid4().hex}')} TEMPLATE template0")
    url = make_conninfo(postgres, dbname=database)
    with new_kafka() as kafka, closing(Services(tmp_path_factory.mktemp("services"), url, kafka)) as services:
        for name in ANSWERING:
            services.start(name)
        for name in ANSWERING:
            services.wait_until_ready(name)
        yield services


@pytest.fixture
def customer(services):
    return Customer(services.kafka)


@pytest.fixture(scope="module")
def price(services, pack):
    """H1001's, as a reply writes it."""
    with psycopg.connect(services.database_url) as connection:
        [price] = connection.execute(f"SELECT price FROM {pack.schema}.listings WHERE id = 'H1001'").fetchone()
    return f"{price:,.0f}"


@pytest.fixture(scope="module")
def grpcurl(services):
    cache = Settings().cache
    program = asyncio.run(conda.install(["grpcurl"], cache / "grpcurl", cache)) / "grpcurl"

    def run(method, request=None):
        data = [] if request is None else ["-d", json.dumps(request)]
        command = [program, "-plaintext", *data, f"127.0.0.1:{services.grpc['ingress']}", method]
        return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=PATIENCE)

    return run


def responses(result):
    """grpcurl prints one indented object after another."""
    assert result.returncode == 0, result.stderr
    return json.loads("[" + result.stdout.replace("\n}\n{", "},{") + "]")


def test_a_question_gets_the_true_price_and_leaves_a_trajectory(customer, price):
    customer.send(customer.message(user_id="u1", metadata={"channel": "web"}))

    [reply] = customer.read("replies")
    assert price in reply["text"]
    expected = {
        "conversation_id": customer.id,
        "in_reply_to": ["m1"],
        "outcome": "answered",
        "actions": [{"tool": "house_information", "arguments": {"house_id": "H1001"}}],
        "pack": "real_estate",
        "user_id": "u1",
        "author": "agent",
        "metadata": {"channel": "web"},
    }
    assert {field: reply[field] for field in expected} == expected
    assert all(reply[field] for field in ("reply_id", "sequence", "created_at", "model", "sources"))

    [trajectory] = customer.read("trajectories")
    assert trajectory["reply"] == reply
    assert trajectory["steps"][0]["action"] == "house_information"
    assert trajectory["memory"]["suggestions"], "the retriever took no part"


def test_a_document_saved_through_ingress_is_searched_by_the_retriever(grpcurl):
    content = base64.b64encode(b"The key safe is behind the desk.").decode()
    responses(grpcurl(f"{DOCUMENTS}/SaveDocument", {"name": "keys.md", "content": content, "staff_only": True}))
    [found] = responses(grpcurl(f"{DOCUMENTS}/SearchDocuments", {"text": "Where is the key safe?", "staff": True}))
    assert found["passages"][0]["document"] == "keys.md"


def test_a_message_sent_twice_is_answered_once(customer):
    customer.send(customer.message(), customer.message())
    customer.read("replies")
    customer.send(customer.message(), customer.message("Thank you", message_id="m2"))
    assert [reply["in_reply_to"] for reply in customer.read("replies", 2)] == [["m1"], ["m2"]]


def test_a_binary_protobuf_message_is_answered(customer, price):
    message = InboundMessage(**customer.message("How much is it?", entities={"house_id": "H1001"}))
    customer.send(message.SerializeToString(), headers={"content-type": "application/x-protobuf"})
    assert price in customer.read("replies")[0]["text"]


def test_bad_records_get_dead_letters_and_do_not_block_the_partition(customer):
    bad = {
        "not valid JSON": b'{"text": ',
        "too large": customer.message("x" * 900_000),
        "message_id is missing": customer.message(message_id=""),
    }
    placed = customer.send(*bad.values(), customer.message(message_id="good"))

    letters = customer.read("deadletter", len(bad))
    for cause, record, letter in zip(bad, placed[:-1], letters, strict=True):
        assert cause in letter["reason"]
        assert (letter["topic"], letter["partition"]) == (record.topic(), record.partition())
        assert int(letter["offset"]) == record.offset()
    assert base64.b64decode(letters[0]["payload"]) == b'{"text": '
    assert customer.read("replies")[0]["in_reply_to"] == ["good"]


def test_a_run_goes_from_its_topic_to_a_planner_and_its_end_is_published(customer):
    request = json.dumps({"run_id": customer.id, "goal": "Follow up the leads"})
    customer.kafka.publish("runs", customer.id, '{"goal": "No id"}', request)
    assert "run_id is missing" in customer.read("deadletter")[0]["reason"]
    assert "needs a large model" in customer.read("run-results")[0]["report"]


def test_any_characters_are_stored_and_answered(customer, price):
    customer.send(customer.message(f"{QUESTION} 多少钱 🏠 \x00\ud83d"))
    assert price in customer.read("replies")[0]["text"]
    [query] = customer.read("trajectories")[0]["memory"]["query"]
    assert query["text"] == f"{QUESTION} 多少钱 🏠 \ufffd\ufffd"


def test_grpcurl_finds_the_services_through_reflection(grpcurl):
    assert {DIALOGUE, "grpc.health.v1.Health"} <= set(grpcurl("list").stdout.split())
    assert responses(grpcurl("grpc.health.v1.Health/Check", {"service": DIALOGUE})) == [{"status": "SERVING"}]


def test_grpcurl_streams_sends_again_and_reads_the_conversation(grpcurl, customer, price):
    *steps, last = responses(grpcurl(f"{DIALOGUE}/Stream", customer.message()))
    assert steps[0]["step"]["action"] == "house_information"
    assert price in last["reply"]["text"]

    assert responses(grpcurl(f"{DIALOGUE}/Send", customer.message())) == [last]

    [conversation] = responses(grpcurl(f"{DIALOGUE}/GetConversation", {"conversation_id": customer.id}))
    question, answer = conversation["entries"]
    assert (question["message"]["text"], answer["reply"]) == (QUESTION, last["reply"])


@pytest.mark.parametrize("method", ["Send", "Stream"])
def test_grpcurl_is_told_what_is_wrong_with_a_message(grpcurl, customer, method):
    error = grpcurl(f"{DIALOGUE}/{method}", customer.message(message_id="")).stderr
    assert "InvalidArgument" in error
    assert "message_id is missing" in error


@pytest.mark.parametrize("name", ANSWERING)
def test_every_process_answers_its_probes(services, name):
    assert [services.probe(name, path) for path in ("/healthz", "/readyz")] == [200, 200]


def test_a_message_waits_while_memory_is_down(services, customer, price):
    assert services.stop("memory") == {"memory": 0}
    earlier = len(services.log("ingress"))
    customer.send(customer.message())
    services.wait("ingress", lambda: "has to wait: MemoryService" in services.log("ingress")[earlier:])

    services.start("memory")
    services.wait_until_ready("memory")
    assert price in customer.read("replies")[0]["text"]


@pytest.mark.parametrize(
    ("name", "missing"),
    [
        ("memory", "DATABASE_URL"),
        ("tools", "DATABASE_URL"),
        ("trainer", "DATABASE_URL"),
        ("planner", "KAFKA_BOOTSTRAP"),
    ],
)
def test_serve_never_falls_back_to_an_embedded_part(tmp_path, name, missing):
    command = [sys.executable, "-m", "raise_app", "serve", name]
    result = subprocess.run(command, env=environment(home=tmp_path), cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    assert f"raise serve {name} needs RAISE_{missing}" in line


def test_sigterm_ends_every_process_cleanly(services):
    """This one comes last: it ends the module's deployment."""
    assert services.stop(*ANSWERING) == dict.fromkeys(ANSWERING, 0)
    for name in ANSWERING:
        assert "Traceback" not in services.log(name)


async def test_an_erasure_reaches_services_without_kafka_and_waits_for_one_that_is_down(
    settings, database, new_kafka, tmp_path
):
    with new_kafka() as kafka, closing(Services(tmp_path, settings.database_url, kafka)) as services:
        for name in ("memory", "tools", "retriever"):
            services.start(name, on_kafka=name == "memory")
        for name in services.processes:
            services.wait_until_ready(name)
        example = {"query": "I'm Jennifer Alvarez, at 907 Quillon Lane. Is my zorbix welcome?", "response": "It is."}
        async with binding.connect(interfaces.EXAMPLES, f"127.0.0.1:{services.grpc['retriever']}") as examples:
            await examples.save_example(SaveExampleRequest(example=example, conversation_id="+447700900123"))
        assert await tables_with(database, "zorbix") == {"retriever.pool"}
        assert await tables_with(database, "Alvarez", "Quillon") == set()

        command = settings.model_copy(update={"kafka_bootstrap": kafka.bootstrap})
        whose = EraseRequest(conversation_id="+447700900123")
        report, _ = await operate.erase(command, None, whose, wait=5)
        assert "trainer" in report["waiting_for"]
        services.start("trainer")
        _, text = await operate.erase(command, None, whose, wait=PATIENCE, only_ask=True)
        assert text == "Every service has finished."
        assert await tables_with(database, "zorbix", "447700900123") == set()
