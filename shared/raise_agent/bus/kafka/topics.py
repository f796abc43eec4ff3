"""Creating the topics that are missing, with the copies that the cluster is meant to keep."""

from aiokafka import errors
from aiokafka.admin import AIOKafkaAdminClient, NewTopic
from aiokafka.admin.config_resource import ConfigResource, ConfigResourceType

from raise_agent.bus import Topic
from raise_agent.bus.kafka.connection import administrator, explained, topic_name
from raise_agent.errors import Unavailable
from raise_agent.settings import Settings

SAFE_COPIES = 3
OWN_COPIES = "offsets.topic.replication.factor"


async def create_missing(settings: Settings) -> dict[str, str]:
    """Returns why each one that the broker refused is not there. Too few brokers are an outage."""
    async with administrator(settings) as admin:
        existing = await admin.list_topics()
        if not (missing := [name for topic in Topic if (name := topic_name(settings, topic)) not in existing]):
            return {}
        try:
            copies = settings.kafka_replication or await _copies_of_offsets(admin)
            # A write is then on two brokers before it counts, and one broker can be down.
            configs = {"min.insync.replicas": "2" if copies >= SAFE_COPIES else "1"}
            topics = [NewTopic(name, settings.kafka_partitions, copies, topic_configs=configs) for name in missing]
            response = await admin.create_topics(topics)
        except errors.IncompatibleBrokerVersion:
            return dict.fromkeys(missing, "this broker lets no client create topics")
    refused = {}
    for name, code, message in response.topic_errors:
        error = errors.for_code(code)(message)
        if isinstance(error, errors.InvalidReplicationFactorError):
            raise Unavailable(
                f"Kafka cannot keep {copies} copies of {name}: start its other brokers, "
                f"or set RAISE_KAFKA_REPLICATION ({message})"
            )
        if error.retriable:
            raise Unavailable(f"Kafka could not create {name} yet: {error}")
        if not isinstance(error, errors.NoError | errors.TopicAlreadyExistsError):
            refused[name] = explained(error, "Create (or, if it exists, Describe)")
    return refused


async def partitions_and_copies(settings: Settings) -> dict[str, tuple[int, int]]:
    """Of each of our topics that exists."""
    ours = [topic_name(settings, topic) for topic in Topic]
    async with administrator(settings) as admin:
        found = {each["topic"]: each["partitions"] for each in await admin.describe_topics()}
    return {
        name: (len(found[name]), min(len(each["replicas"]) for each in found[name])) for name in ours if found.get(name)
    }


async def _copies_of_offsets(admin: AIOKafkaAdminClient) -> int:
    """It says how large the cluster is meant to be, whichever brokers are up: no group works until it is right."""
    broker = (await admin.describe_cluster())["brokers"][0]["node_id"]
    [response] = await admin.describe_configs(
        [ConfigResource(ConfigResourceType.BROKER, str(broker), {OWN_COPIES: ""})]
    )
    told = {name: value for *_, entries in response.resources for name, value, *_ in entries}
    return int(told.get(OWN_COPIES) or SAFE_COPIES)  # a hosted Kafka, or an ACL, may hide it
