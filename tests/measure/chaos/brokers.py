"""Apache Kafka as an operator sees it: who leads what, who is the controller, and who is in a group."""

import asyncio
import re
from contextlib import suppress

from confluent_kafka import KafkaException
from confluent_kafka.admin import AdminClient, NewPartitions, PartitionMetadata

from tests.measure.chaos.waiting import PATIENCE, until
from tests.support.apache_kafka import ApacheKafka, Node

TIMEOUTS = {
    "broker.session.timeout.ms": 3000,  # Kafka's own is 9 s
    "broker.heartbeat.interval.ms": 500,
    "controller.quorum.fetch.timeout.ms": 2000,
    "controller.quorum.election.timeout.ms": 1000,
}
LOOK_SECONDS = 10


def properties(stretch: int) -> dict[str, int]:
    """A broker that is back gets its partitions again within seconds, in place of five minutes."""
    return {name: value * stretch for name, value in TIMEOUTS.items()} | {"leader.imbalance.check.interval.seconds": 3}


class Brokers:
    def __init__(self, kafka: ApacheKafka) -> None:
        self.nodes = kafka.nodes

    async def partitions(self, asked: Node) -> dict[str, list[PartitionMetadata]]:
        """By topic, or none if the node does not answer."""
        with suppress(KafkaException):
            topics = (await asyncio.to_thread(_admin(asked.address).list_topics, timeout=LOOK_SECONDS)).topics
            return {name: list(topic.partitions.values()) for name, topic in topics.items()}
        return {}

    async def whole(self) -> None:
        """Until every node serves, has every record, and leads some of the customers' messages."""

        async def in_step(node: Node) -> bool:
            topics = await self.partitions(node)
            leaders = {each.leader for each in topics.get("raise.inbound", ())}
            copies = {len(each.isrs) for partitions in topics.values() for each in partitions}
            return node.id in leaders and copies == {len(self.nodes)}

        for node in self.nodes:
            await asyncio.to_thread(node.wait)
        for node in self.nodes:
            await until(f"broker {node.id} to be in step", lambda node=node: in_step(node), every=0.5)

    async def replaced(self, gone: Node) -> None:
        """Until the others lead every partition."""
        others = [node for node in self.nodes if node is not gone]

        async def led() -> bool:
            leaders = {each.leader for topic in (await self.partitions(others[0])).values() for each in topic}
            return bool(leaders) and leaders <= {node.id for node in others}

        await until(f"leaders in place of broker {gone.id}", led, every=0.5)

    def controller(self) -> Node:
        """The active one. To a client, a broker names any broker as the controller."""

        def epoch(node: Node) -> int:
            return max(map(int, re.findall(r"Becoming the active controller at epoch (\d+)", node.log())), default=-1)

        return max(self.nodes, key=epoch)

    async def members(self, group: str) -> int | None:
        """Once a rebalance is over."""
        admin = self._any()
        with suppress(KafkaException):
            described = admin.describe_consumer_groups([group], request_timeout=LOOK_SECONDS)[group]
            members = (await asyncio.wrap_future(described)).members
            return sum(bool(member.assignment.topic_partitions) for member in members)
        return None

    async def add_partitions(self, topic: str, count: int) -> range:
        """Returns their numbers."""
        admin, before = self._any(), len((await until("the topics", lambda: self.partitions(self.nodes[0])))[topic])
        adding = admin.create_partitions([NewPartitions(topic, before + count)], request_timeout=PATIENCE)
        await asyncio.wrap_future(adding[topic])
        return range(before, before + count)

    def _any(self) -> AdminClient:
        return _admin(",".join(node.address for node in self.nodes))


def _admin(address: str) -> AdminClient:
    return AdminClient({"bootstrap.servers": address, "log_level": 0})
