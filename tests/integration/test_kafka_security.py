"""TLS, SASL and ACLs on Apache Kafka. The ACLs are read from the guide that lists them."""

import asyncio
import itertools
import json
import re
import uuid
from functools import partial
from pathlib import Path

import pytest

from raise_agent.bus import Record, Topic
from raise_agent.bus.kafka import KafkaBus
from raise_agent.bus.kafka.connection import connect
from raise_agent.errors import RaiseError, Unavailable
from raise_agent.runtime.tasks import persist
from raise_app.commands import deadletters, doctor
from raise_memory.outbox import TOPICS
from tests.integration.test_bus import Inbox, received
from tests.integration.test_kafka_settings import LOGIN, MUTUAL, TLS, kafka_settings
from tests.support.deployment import eventually, finish
from tests.support.kafka import with_own_topics
from tests.support.secure_kafka import USERNAME, OAuthServer, SecureKafka

pytestmark = pytest.mark.slow

GUIDE = Path(__file__).parents[2] / "docs/guides/kafka.md"
SCRAM = TLS | LOGIN | {"sasl_mechanism": "SCRAM-SHA-512"}
ONE = [Record(b"c1", b"one")]


def documented():
    """For each row of the guide's table: the topics that it reads, its groups, and the topics that it writes."""
    section = GUIDE.read_text().partition("| Service | Reads |")[2].partition("\n\n")[0]
    rows = [line.split("|")[1:-1] for line in section.splitlines()[2:]]
    return {name.strip(): [re.findall(r"`(?:raise)?\.([\w.-]+)`", cell) for cell in cells] for name, *cells in rows}


def rights(prefix, reads=(), groups=(), writes=()):
    return [
        ("Describe", "topic", f"{prefix}.*"),
        *(("Read", "topic", f"{prefix}.{name}") for name in reads),
        *(("Read", "group", f"{prefix}.{name}") for name in groups),
        *(("Write", "topic", f"{prefix}.{name}") for name in writes),
    ]


@pytest.fixture(scope="module")
def secure(tmp_path_factory):
    with SecureKafka(tmp_path_factory.mktemp("secure")).running() as secure:
        yield secure


@pytest.fixture
def kafka(secure, monkeypatch):
    monkeypatch.chdir(secure.folder)
    with with_own_topics(secure.bootstrap) as kafka:
        yield kafka


@pytest.fixture
def as_agent(secure, kafka):
    """The settings of the one user whom every mechanism knows."""
    secure.allow(USERNAME, *rights(kafka.prefix, ["inbound"], ["group"], ["inbound"]))
    return lambda listener, options: kafka_settings(secure.address[listener], options | {"prefix": kafka.prefix})


@pytest.fixture
def as_user_with(secure, kafka):
    """The settings of a new user who has those rights and no other."""

    def make(allowed, prefix=kafka.prefix):
        secure.allow(user := secure.new_user(), *allowed)
        return kafka_settings(secure.address["LOGIN"], SCRAM | {"username": user, "prefix": prefix})

    return make


def by_oauth(server):
    return TLS | LOGIN | {"sasl_mechanism": "OAUTHBEARER", "oauth_url": server.url, "oauth_extensions": "pool=a"}


@pytest.mark.parametrize(
    ("listener", "options"),
    [
        ("MUTUAL", MUTUAL),
        ("LOGIN", TLS | LOGIN),
        ("LOGIN", SCRAM),
        ("BARE", LOGIN | {"sasl_mechanism": "SCRAM-SHA-256"}),
    ],
)
async def test_records_pass_through_a_secured_broker(as_agent, listener, options):
    async with KafkaBus.open(as_agent(listener, options)) as bus:
        await bus.publish(Topic.INBOUND, ONE)
        assert [each.value for each in await received(bus, 1)] == [b"one"]


async def test_records_go_on_passing_when_tokens_expire(secure, as_agent):
    async def has_arrived(value):
        return value in [each.value for each in inbox.records]

    async with (
        OAuthServer(secure.signing_key, lifetime=4).running() as oauth,
        KafkaBus.open(as_agent("LOGIN", by_oauth(oauth))) as bus,
        bus.subscribe(Topic.INBOUND, "group", inbox := Inbox()),
    ):
        for number in range(1, 4):
            await asyncio.sleep(2.5 * (number > 1))
            await persist("publishing", partial(bus.publish, Topic.INBOUND, [Record(b"c1", b"%d" % number)]))
            await eventually(partial(has_arrived, b"%d" % number))
    assert len(oauth.asked) > 1


async def test_a_token_that_the_broker_refuses_is_named(secure, as_agent):
    async with OAuthServer(secure.signing_key, audience="another").running() as oauth:
        with pytest.raises(Unavailable, match="refused the OAuth token"):
            await connect(as_agent("LOGIN", by_oauth(oauth)))
        with pytest.raises(Unavailable, match="gave no token: it answered 401 invalid_client"):
            await connect(as_agent("LOGIN", by_oauth(oauth) | {"password": "wrong"}))


@pytest.mark.parametrize(
    ("listener", "host", "options", "cause"),
    [
        ("LOGIN", "127.0.0.1", LOGIN | {"tls": True}, "certificate verify failed"),
        ("LOGIN", "localhost", SCRAM, "not valid for 'localhost'"),
        ("MUTUAL", "127.0.0.1", TLS, "check the TLS and SASL settings"),
        ("BARE", "127.0.0.1", {}, "check the TLS and SASL settings"),
        ("LOGIN", "127.0.0.1", SCRAM | {"password": "wrong"}, "AuthenticationFailed"),
    ],
)
async def test_a_failed_connection_says_why(secure, monkeypatch, listener, host, options, cause):
    monkeypatch.chdir(secure.folder)
    with pytest.raises(Unavailable, match=cause):
        await connect(kafka_settings(secure.address[listener].replace("127.0.0.1", host), options))


@pytest.mark.parametrize("service", documented())
async def test_a_service_needs_only_the_acls_of_its_row(kafka, as_user_with, service):
    reads, groups, writes = documented()[service]
    async with KafkaBus.open(as_user_with(rights(kafka.prefix, reads, groups, writes))) as bus:
        for topic in writes:
            await bus.publish(Topic(topic), ONE)
            assert kafka.read(topic, "c1")
        for topic in reads:
            kafka.publish(topic, "c2", b"two")
        for topic, group in zip(itertools.cycle(reads), groups):

            def has_committed(topic=topic, group=group):
                return asyncio.to_thread(kafka.committed, topic, group)

            async with bus.subscribe(Topic(topic), group, Inbox()):
                await eventually(has_committed)


async def test_the_rows_have_all_that_the_services_do(kafka, as_user_with, deploy):
    user = as_user_with([right for row in documented().values() for right in rights(kafka.prefix, *row)])
    agent = await deploy(**user.model_dump(exclude_unset=True))
    agent.model.will(finish("Hello."))
    kafka.publish("inbound", "c1", "{", json.dumps({"conversation_id": "c1", "message_id": "m1", "text": "Hi"}))
    for topic in ("replies", "deadletter", "trajectories"):
        assert await asyncio.to_thread(kafka.read, topic, "c1")
    written = {topic for _, _, writes in documented().values() for topic in writes}
    assert {*TOPICS, Topic.DEADLETTER} <= written


async def test_a_missing_acl_is_named_and_the_service_goes_on_once_it_is_given(secure, kafka, as_user_with, caplog):
    async def told(text):
        return text in caplog.text

    settings, prefix = as_user_with(rights(kafka.prefix)), kafka.prefix
    async with KafkaBus.open(settings) as bus:
        for topic in (Topic.INBOUND, Topic.REPLIES):  # the first time, it may write nowhere
            with pytest.raises(Unavailable, match=rf"{prefix}\.{topic}: this Kafka user lacks the ACL Write"):
                await bus.publish(topic, ONE)
            secure.allow(settings.kafka_username, ("Write", "topic", f"{prefix}.{topic}"))
            await bus.publish(topic, ONE)
        consuming = asyncio.create_task(received(bus, 1))
        for kind, name, text in [("topic", "inbound", "that topic"), ("group", "group", f"the group {prefix}.group")]:
            await eventually(partial(told, f"consume {prefix}.inbound: this Kafka user lacks the ACL Read on {text}"))
            secure.allow(settings.kafka_username, ("Read", kind, f"{prefix}.{name}"))
        assert [each.value for each in await consuming] == [b"one"]


async def test_dead_letters_are_replayed_with_the_documented_acls(kafka, as_user_with):
    letter = Record(b"c1", b"one", topic=f"{kafka.prefix}.inbound").dead_letter("unknown pack", "json")
    kafka.publish("deadletter", "c1", letter.value)
    with pytest.raises(Unavailable, match="deadletter: this Kafka user lacks the ACL Read"):
        await deadletters.show(as_user_with(rights(kafka.prefix)), (), 10)
    await deadletters.replay(as_user_with(rights(kafka.prefix, ["deadletter"], writes=["inbound"])), ())
    assert [each.value() for each in kafka.read("inbound", "c1")] == [b"one"]


async def test_topics_are_created_with_the_documented_acls(as_user_with):
    prefix = uuid.uuid4().hex
    create, ask = ("Create", "topic", f"{prefix}.*"), ("DescribeConfigs", "cluster", "kafka-cluster")
    with pytest.raises(RaiseError, match="could not be created: this Kafka user lacks the ACL Create"):
        await doctor.create_topics(as_user_with(rights(prefix), prefix))
    with pytest.raises(Unavailable, match=r"cannot keep 3 copies .* set RAISE_KAFKA_REPLICATION"):
        await doctor.create_topics(as_user_with([*rights(prefix), create], prefix))
    _, text = await doctor.create_topics(as_user_with([*rights(prefix), create, ask], prefix))
    assert text.count("12 partitions, replication 1") == len(Topic)
