"""Reaching Kafka, saying why that failed, and letting go of it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, closing
from typing import Any

from aiokafka import AIOKafkaConsumer, errors
from aiokafka.admin import AIOKafkaAdminClient
from aiokafka.conn import AIOKafkaConnection, collect_hosts, create_conn
from aiokafka.errors import KafkaError
from aiokafka.protocol.fetch import FetchRequest
from aiokafka.protocol.metadata import MetadataRequest
from aiokafka.protocol.transaction import InitProducerIdRequest
from faststream.kafka import KafkaBroker

from raise_agent.bus import Topic
from raise_agent.bus.kafka import closed_sockets
from raise_agent.bus.kafka.security import client_options, security, tokens
from raise_agent.errors import Rejected, Unavailable
from raise_agent.settings import Settings

STOP_SECONDS = 5
METADATA_SECONDS = 10  # new partitions are noticed within this
_faststream_log = logging.getLogger("kafka")  # not ours, whose level would let its chatter through
_faststream_log.addFilter(lambda record: not str(record.msg).startswith("Topic creation is skipped"))  # we create them
closed_sockets.guard()


def topic_name(settings: Settings, topic: Topic) -> str:
    return f"{settings.kafka_prefix}.{topic}"


def addresses(settings: Settings) -> list[str]:
    if not settings.kafka_bootstrap:
        raise Rejected("this needs Kafka: set RAISE_KAFKA_BOOTSTRAP")
    return [address.strip() for address in settings.kafka_bootstrap.split(",")]


async def connect(settings: Settings, *, producing: bool = True) -> KafkaBroker:
    """A user who may write nowhere can start no producer, and gets ClusterAuthorizationFailedError."""
    # Asked beforehand, since a producer that fails to start stays connected, where nothing can stop it.
    answer = await _knock(settings, InitProducerIdRequest(None, 0) if producing else None)
    if producing and answer.error_code == errors.ClusterAuthorizationFailedError.errno:
        raise errors.ClusterAuthorizationFailedError
    broker = KafkaBroker(
        addresses(settings),
        security=security(settings),
        sasl_oauth_token_provider=tokens(settings),
        client_id="raise",
        consumer_only=not producing,
        acks="all",
        enable_idempotence=True,
        metadata_max_age_ms=METADATA_SECONDS * 1000,
        # A frozen broker is given up after this. Joining a group may take a whole session.
        request_timeout_ms=max(10_000, settings.kafka_session_timeout_ms) + 5000,
        graceful_timeout=1,
        logger=_faststream_log,
        log_level=logging.DEBUG,
        apply_types=False,
    )
    try:
        await broker.connect()
        await broker.config.broker_config.admin.disconnect()  # unused, it would keep listing the cluster's topics
    except BaseException as error:
        await stopped(broker.stop())
        if isinstance(error, KafkaError | OSError):
            raise unreachable(settings, error) from error
        raise
    return broker


@asynccontextmanager
async def onlooker(settings: Settings) -> AsyncIterator[AIOKafkaConsumer]:
    """A consumer with a connection of its own, which is in no group and commits nothing."""
    options = {"auto_offset_reset": "earliest", "isolation_level": "read_committed"}
    async with _client(settings, AIOKafkaConsumer, "stop", options) as consumer:
        yield consumer


@asynccontextmanager
async def administrator(settings: Settings) -> AsyncIterator[AIOKafkaAdminClient]:
    async with _client(settings, AIOKafkaAdminClient, "close", {}) as admin:
        yield admin


async def check_readable(settings: Settings, name: str) -> None:
    """A consumer that may not read its topic would start all the same, and get nothing."""
    response = await _knock(settings, FetchRequest(0, 0, 1, 0, [(name, [(0, 2**62, 1)])]))
    [(_, [(_, code, *_)])] = response.topics
    if code == errors.TopicAuthorizationFailedError.errno:
        raise Unavailable(f"cannot consume {name}: {explained(errors.for_code(code)(), 'Read')}")


async def brokers_known_to(connection: AIOKafkaConnection) -> list[tuple[str, int]]:
    # aiokafka takes the refusal of a token for a welcome, and the broker then answers one request with nothing.
    if not (brokers := (await connection.send(MetadataRequest([]))).brokers):
        raise ConnectionError("it names no broker: it is starting, or has refused the OAuth token")
    return [(host, port) for _, host, port, *_ in brokers]


async def stopped(stopping: Awaitable[None]) -> bool:
    """Stop a client, even in an outage. Returns whether it stopped in order.

    There, a producer would flush for ever, and a consumer lets out the cancellation of its own fetch,
    which must not pass for ours: so the stop has a task of its own.
    """
    task = asyncio.ensure_future(stopping)
    try:
        await asyncio.wait([task], timeout=STOP_SECONDS)
        return task.done() and not task.cancelled() and not task.exception()
    finally:
        task.cancel()


def explained(error: BaseException, right: str = "Describe") -> str:
    """`right` is the ACL on a topic that the failed call needs."""
    while type(error) is KafkaError and error.__cause__:  # aiokafka's tasks wrap what they did not expect
        error = error.__cause__
    match error:
        case errors.GroupAuthorizationFailedError(args=[group]):
            return f"this Kafka user lacks the ACL Read on the group {group}"
        case errors.TopicAuthorizationFailedError() | errors.ClusterAuthorizationFailedError():
            return f"this Kafka user lacks the ACL {right} on that topic"
        case errors.UnknownTopicOrPartitionError():
            return "that topic is missing: run `raise topics`"
    return str(error) or "it does not answer"


def unreachable(settings: Settings, error: Exception) -> Unavailable:
    return Unavailable(f"cannot reach Kafka at {settings.kafka_bootstrap}: {explained(error)}")


@asynccontextmanager
async def _client(settings: Settings, kind: Any, stop: str, options: dict[str, Any]) -> AsyncIterator[Any]:
    await _knock(settings)
    client = kind(bootstrap_servers=addresses(settings), client_id="raise", **options, **client_options(settings))
    try:
        await client.start()
        yield client
    except (KafkaError, OSError) as error:
        raise unreachable(settings, error) from error
    finally:
        await stopped(getattr(client, stop)())


async def _knock(settings: Settings, request: Any = None) -> Any:
    """Any broker's answer to the request. Unavailable has the cause, of which aiokafka's clients say nothing."""
    options = client_options(settings)
    for host, port, _ in collect_hosts(addresses(settings)):
        try:
            with closing(await create_conn(host, port, request_timeout_ms=10_000, **options)) as connection:
                await brokers_known_to(connection)
                return request and await connection.send(request)
        except errors.KafkaConnectionError:
            failure: Exception = ConnectionError("it hung up: if it runs, check the TLS and SASL settings")
        except (KafkaError, OSError) as error:
            failure = error
    raise unreachable(settings, failure) from failure
