"""The topics on Kafka, with their publisher and their subscriptions."""

import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import aclosing, asynccontextmanager
from typing import Self

from faststream.kafka import KafkaBroker

from raise_agent.bus import Handler, Record, Topic
from raise_agent.bus.kafka.connection import connect, stopped
from raise_agent.bus.kafka.lookout import Lookout
from raise_agent.bus.kafka.publisher import Publisher
from raise_agent.bus.kafka.subscription import Subscription
from raise_agent.bus.kafka.topics import create_missing
from raise_agent.runtime.tasks import background, persist
from raise_agent.settings import Settings

log = logging.getLogger(__name__)


class KafkaBus:
    def __init__(self, broker: KafkaBroker, publisher: Publisher, settings: Settings) -> None:
        self._broker = broker
        self._publisher = publisher
        self._settings = settings
        self._lookout = Lookout(settings)
        self._subscriptions: list[Subscription] = []

    @classmethod
    @asynccontextmanager
    async def open(cls, settings: Settings) -> AsyncIterator[Self]:
        for name, why in (await persist("starting", lambda: create_missing(settings))).items():
            log.warning("topic %s is missing, and could not be created: %s", name, why)
        broker = await persist("starting", lambda: connect(settings, producing=False))
        try:
            async with aclosing(Publisher(settings)) as publisher:
                bus = cls(broker, publisher, settings)
                async with background(bus._lookout.keep_asking()):
                    yield bus
        finally:
            await stopped(broker.stop())

    async def publish(self, topic: Topic, records: Sequence[Record]) -> None:
        await self._publisher.publish(topic, records)

    @asynccontextmanager
    async def subscribe(self, topic: Topic, group: str, handler: Handler) -> AsyncIterator[None]:
        subscription = Subscription(self._broker, self._settings, topic, group, handler)
        async with subscription.running():
            self._subscriptions.append(subscription)
            try:
                yield
            finally:
                self._subscriptions.remove(subscription)

    async def check_progress(self) -> None:
        """Raises a RaiseError if a consumer has stalled. One that is idle, or waits for a reason, has not."""
        for subscription in self._subscriptions:
            subscription.check_progress()

    async def check_brokers(self) -> None:
        """Raises Unavailable while no broker answers."""
        self._lookout.check()
