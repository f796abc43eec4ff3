"""What only a real broker shows: transactions, the Java producer, new partitions, and a cluster that lacks a node."""

import asyncio
import json
import subprocess

import pytest
from confluent_kafka import Producer
from confluent_kafka.admin import AdminClient, ConfigResource, NewPartitions

from raise_agent.bus import Record, Topic
from raise_agent.bus.kafka import KafkaBus
from raise_agent.bus.kafka.lookout import SILENT_SECONDS
from raise_agent.runtime.tasks import persist
from raise_agent.settings import Settings
from raise_app.commands import deadletters, doctor
from tests.integration.test_bus import Inbox
from tests.integration.test_liveness import probe
from tests.support.apache_kafka import SOURCES, ApacheKafka, java
from tests.support.deployment import eventually, finish, within
from tests.support.kafka import PARTITIONS, PATIENCE, done

pytestmark = pytest.mark.slow


def on(kafka):
    return {"kafka_bootstrap": kafka.bootstrap, "kafka_prefix": kafka.prefix}


def transact(kafka, topic, *transactions):
    """Each is an ending and a value. The producer is returned, since the last may be left `open`."""
    producer = Producer({"bootstrap.servers": kafka.bootstrap, "transactional.id": kafka.prefix, "log_level": 2})
    producer.init_transactions(PATIENCE)
    for ending, value in transactions:
        producer.begin_transaction()
        producer.produce(f"{kafka.prefix}.{topic}", value, "c1")
        assert producer.flush(PATIENCE) == 0
        if ending != "open":
            getattr(producer, f"{ending}_transaction")(PATIENCE)
    return producer


async def test_the_java_producer_is_answered_on_its_own_partitions_and_not_where_it_aborted(apache, deploy):
    agent = await deploy(**on(apache))
    keys = ["c1", "+447700900123", "房客-7", "a" * 200, "tg:42", "Zoë"]
    agent.model.will(*[finish("Hello.")] * len(keys))
    lines = [
        f"{ending}\t{key}\t{json.dumps({'conversation_id': key, 'message_id': ending, 'text': 'Hi'})}\n"
        for key in keys
        for ending in ("abort", "commit")
    ]
    command = java(SOURCES / "Platform.java", apache.bootstrap, f"{apache.prefix}.inbound")
    sent = await asyncio.to_thread(subprocess.run, command, input="".join(lines), capture_output=True, encoding="utf-8")
    assert sent.returncode == 0, sent.stderr

    replies = [(await asyncio.to_thread(apache.read, "replies", key))[0] for key in keys]
    assert [json.loads(reply.value())["in_reply_to"] for reply in replies] == [["commit"]] * len(keys)
    assert [reply.partition() for reply in replies] == list(map(int, sent.stdout.split()[1::2]))
    assert len({reply.partition() for reply in replies}) > 2


async def test_an_open_transaction_is_not_read_and_is_no_stall(apache):
    producer = transact(apache, "inbound", ("commit", "one"), ("abort", "two"), ("open", "three"))
    async with (
        KafkaBus.open(Settings(**on(apache), kafka_stall_seconds=2)) as bus,
        bus.subscribe(Topic.INBOUND, "group", inbox := Inbox()),
    ):
        await probe(bus, 3)
        assert [each.value for each in await inbox.holds(1)] == [b"one"]
        producer.commit_transaction(PATIENCE)
        assert [each.value for each in await inbox.holds(2)] == [b"one", b"three"]


async def test_only_committed_dead_letters_are_replayed(apache):
    def letter(payload):
        return Record(b"c1", payload, topic=f"{apache.prefix}.inbound").dead_letter("unknown pack", "json").value

    endings = ("abort", "commit", "abort", "open")
    producer = transact(apache, "deadletter", *((ending, letter(ending.encode())) for ending in endings))
    async with within("the replay to pass the markers"):
        facts, _ = await deadletters.replay(Settings(**on(apache)), ())
    producer.abort_transaction(PATIENCE)
    assert len(facts["replayed"]) == 1
    assert [each.value() for each in apache.read("inbound", "c1")] == [b"commit"]


async def test_new_partitions_are_written_and_read_without_a_restart(apache):
    admin, sent = AdminClient({"bootstrap.servers": apache.bootstrap}), 0
    async with KafkaBus.open(Settings(**on(apache))) as bus, bus.subscribe(Topic.TURNS, "group", inbox := Inbox()):
        await bus.publish(Topic.TURNS, [Record(b"0", b"")])
        done(admin.create_partitions([NewPartitions(f"{apache.prefix}.turns", 2 * PARTITIONS)]))
        async with within("a record on a new partition", PATIENCE):  # aiokafka by itself would take five minutes
            while not any(each.partition >= PARTITIONS for each in inbox.records):
                await bus.publish(Topic.TURNS, [Record(b"%d" % (sent := sent + 1), b"")])
                await asyncio.sleep(0.1)
            while len({each.key for each in inbox.records}) <= sent:
                await asyncio.sleep(0.1)


@pytest.fixture(scope="module")
def three(tmp_path_factory):
    with ApacheKafka(tmp_path_factory.mktemp("three"), 3).running() as cluster:
        yield cluster


async def test_the_bus_is_ready_while_any_broker_answers(three):
    async with KafkaBus.open(Settings(kafka_bootstrap=three.nodes[0].address, kafka_partitions=1)) as bus:
        await asyncio.sleep(1)  # for it to learn of the others
        three.nodes[0].freeze()
        try:
            await asyncio.sleep(SILENT_SECONDS + 1)
            async with within("another broker to answer", PATIENCE):
                await persist("checking", bus.check_brokers)
        finally:
            three.nodes[0].thaw()


async def test_topics_get_three_copies_while_a_broker_is_down(three):
    await asyncio.to_thread(three.nodes[2].stop)
    admin = AdminClient({"bootstrap.servers": three.nodes[0].address, "log_level": 0})
    await eventually(lambda: asyncio.to_thread(lambda: len(admin.list_topics(timeout=PATIENCE).brokers) == 2))
    settings = Settings(kafka_bootstrap=three.bootstrap, kafka_prefix="new", kafka_partitions=2)

    _, text = await doctor.create_topics(settings)
    assert text.splitlines() == [f"new.{topic}: 2 partitions, replication 3" for topic in Topic]
    [configs] = done(admin.describe_configs([ConfigResource("topic", "new.replies")]))
    assert configs["min.insync.replicas"].value == "2"
    async with KafkaBus.open(settings) as bus:
        await bus.publish(Topic.REPLIES, [Record(b"c1", b"one")])

    _, text = await doctor.create_topics(settings.model_copy(update={"kafka_prefix": "set", "kafka_replication": 1}))
    assert text.count("replication 1") == len(Topic)
