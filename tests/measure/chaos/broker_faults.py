"""The faults of Apache Kafka. Each begins when the brokers have got over the last, and returns whether it happened."""

import asyncio
import itertools
import random
from collections.abc import Awaitable, Callable

import psutil

from tests.measure.chaos.brokers import Brokers
from tests.measure.chaos.cluster import SESSION_SECONDS, Cluster
from tests.measure.chaos.im_platform import Platform
from tests.measure.chaos.waiting import until
from tests.support.apache_kafka import Node

LEADER = "kill -9 of a leader of partitions"
OUTAGE = "kill -9 of every broker"
PILES, PILE = 12, 10  # conversations, and replies in each


class BrokerFaults:
    def __init__(self, cluster: Cluster, platform: Platform, chance: random.Random) -> None:
        self._brokers, self._platform, self._chance = Brokers(cluster.kafka), platform, chance
        self._session_seconds = SESSION_SECONDS * cluster.stretch
        self._names = (f"onlooker-{number}" for number in itertools.count())

    def by_name(self) -> dict[str, Callable[[], Awaitable[bool]]]:
        return {
            LEADER: self._kill_leader,
            "kill -9 of the active controller": self._kill_controller,
            "the brokers restarted in turn": self._restart_in_turn,
            "a broker frozen": self._freeze,
            "partitions added to raise.turns": self._add_partitions,
            OUTAGE: self._kill_all,
        }

    async def _kill_leader(self) -> bool:
        await self._brokers.whole()
        controller = self._brokers.controller()
        victim = self._chance.choice([node for node in self._brokers.nodes if node is not controller])
        killed = await self._kill(victim)
        victim.start()
        return killed

    async def _kill_controller(self) -> bool:
        await self._brokers.whole()
        killed = await self._kill(victim := self._brokers.controller())
        succeeded = self._brokers.controller() is not victim
        victim.start()
        return killed and succeeded

    async def _kill(self, victim: Node) -> bool:
        """Customers must be answered while it is down."""
        alive = victim.alive
        await asyncio.to_thread(victim.kill)
        await self._brokers.replaced(victim)
        await self._served()
        return alive

    async def _restart_in_turn(self) -> bool:
        before = {node.process.pid for node in self._brokers.nodes}
        for node in self._brokers.nodes:
            await self._brokers.whole()
            await asyncio.to_thread(node.stop)
            node.start()
        return before.isdisjoint(node.process.pid for node in self._brokers.nodes)

    async def _freeze(self) -> bool:
        """It wakes with requests in hand, and takes itself for the leader of partitions that have moved."""
        await self._brokers.whole()
        (victim := self._chance.choice(self._brokers.nodes)).freeze()
        await self._brokers.replaced(victim)
        await asyncio.sleep(self._session_seconds)
        stood_still = psutil.Process(victim.process.pid).status() == psutil.STATUS_STOPPED
        victim.thaw()
        await self._served()
        return stood_still

    async def _add_partitions(self) -> bool:
        await self._brokers.whole()
        added = await self._brokers.add_partitions("raise.turns", 4)

        async def in_use() -> bool:
            await self._served()
            committed = await self._platform.committed("planner", "turns")
            return all(committed.get(number) for number in added)

        return await until("the planners to work on the new partitions", in_use, every=1)

    async def _kill_all(self) -> bool:
        """Many replies of one conversation pile up, which every replica of memory then wants to publish."""
        await self._brokers.whole()
        alive = all(node.alive for node in self._brokers.nodes)
        for node in self._brokers.nodes:
            node.kill()
        piles = map(self._pile_up, itertools.islice(self._names, PILES))
        await asyncio.gather(*piles, asyncio.sleep(self._session_seconds + 1))
        for node in self._brokers.nodes:
            node.start()
        await self._served()
        return alive

    async def _pile_up(self, conversation: str) -> None:
        await self._platform.call(
            self._platform.compose(conversation, "hello", states=("record_only",), record_only=True)
        )
        for number in range(PILE):
            await self._platform.speak_as_colleague(conversation, f"line {number}")

    async def _served(self) -> None:
        for sent in [self._platform.say(name, "hello") for name in itertools.islice(self._names, 6)]:
            await self._platform.reply_to(sent)
