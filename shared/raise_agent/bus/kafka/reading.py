"""Reading what a topic holds now, outside any consumer group."""

import asyncio
from collections.abc import AsyncIterator

from raise_agent.bus import Record, Topic
from raise_agent.bus.kafka.connection import check_readable, onlooker, topic_name
from raise_agent.bus.kafka.subscription import received
from raise_agent.errors import NotFound
from raise_agent.settings import Settings

FETCH_SECONDS = 60


async def read_topic(settings: Settings, topic: Topic) -> AsyncIterator[Record]:
    """Each partition from its oldest record to its newest that is committed."""
    name = topic_name(settings, topic)
    async with onlooker(settings) as consumer:
        if name not in await consumer.topics():
            raise NotFound(f"Kafka has no topic {name}: is RAISE_KAFKA_PREFIX right, and may this user describe it?")
        await check_readable(settings, name)
        consumer.subscribe([name])
        async with asyncio.timeout(FETCH_SECONDS):
            while not (partitions := consumer.assignment()):  # without a group, it is given them all
                await asyncio.sleep(0.05)
        for partition, end in sorted((await consumer.end_offsets(list(partitions))).items()):
            while (position := await consumer.position(partition)) < end:
                async with asyncio.timeout(FETCH_SECONDS):
                    # A transaction's marker, or one that was aborted, moves the position on and gives no record.
                    while await consumer.position(partition) == position:
                        fetched = await consumer.getmany(partition, timeout_ms=50)
                for record in fetched.get(partition, ()):
                    yield received(record)
