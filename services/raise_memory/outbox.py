"""Records are queued in the transaction that causes them, and relayed to the bus after it."""

import asyncio
import zlib
from collections.abc import Coroutine
from functools import partial
from typing import Any

from google.protobuf.message import Message

from raise_agent.bus import Bus, Record, Topic
from raise_agent.rpc import wire
from raise_agent.runtime.database import Database, Row, rows
from raise_agent.runtime.tasks import insist, nap

TOPICS = (Topic.TURNS, Topic.REPLIES, Topic.TRAJECTORIES, Topic.ERASURES, Topic.SIGNALS, Topic.RUN_RESULTS)
_PUBLIC = (Topic.REPLIES, Topic.TRAJECTORIES, Topic.RUN_RESULTS)
BATCH = 200
GATHER_SECONDS = 0.1  # nobody waits for a trajectory, and they are cheaper by the dozen
POLL_SECONDS = 1  # for rows that another replica left behind
# A relay that freezes loses its session, and so its lock. A deletion that a crash undoes only repeats a record.
_RELAYING = "SET LOCAL idle_in_transaction_session_timeout = '60s'; SET LOCAL synchronous_commit = off"


class Outbox:
    def __init__(self, database: Database, bus: Bus, encoding: wire.Encoding) -> None:
        self._database = database
        self._bus = bus
        self._encoding: wire.Encoding = encoding
        self._queued = {topic: asyncio.Event() for topic in TOPICS}

    def record(self, topic: Topic, key: str, message: Message) -> Record:
        return Record.of(key, message, self._encoding if topic in _PUBLIC else "protobuf")

    def nudge(self, *topics: Topic) -> None:
        """Tell this process's relays of a commit."""
        for topic in topics:
            self._queued[topic].set()

    def workers(self) -> list[Coroutine[Any, Any, None]]:
        """A relay for each topic, so that one that is stuck holds up no other."""
        return list(map(self._keep_relaying, TOPICS))

    async def relay(self, topic: Topic) -> int:
        """Publish the oldest rows, and delete them once they are acknowledged. Returns how many."""
        async with self._database.transaction(_RELAYING) as connection:
            query = "SELECT pg_try_advisory_xact_lock(%(lock)s) AS ours"  # one relay at a time keeps the order
            [turn] = await rows(connection, query, {"lock": zlib.crc32(f"raise.outbox.{topic}".encode())})
            if not turn["ours"]:
                await asyncio.sleep(0.02)
                self.nudge(topic)  # the other relay may have read its batch before our rows were committed
                return 0
            query = "SELECT * FROM memory.outbox WHERE topic = %(topic)s ORDER BY id LIMIT %(batch)s"
            batch = await rows(connection, query, {"topic": topic.value, "batch": BATCH})
            if batch:
                await self._bus.publish(topic, list(map(_record, batch)))
                sent = [topic.value, [row["id"] for row in batch]]
                await connection.execute("DELETE FROM memory.outbox WHERE topic = %s AND id = ANY(%s)", sent)
            return len(batch)

    async def pending(self, topic: Topic) -> list[Record]:
        query = "SELECT * FROM memory.outbox WHERE topic = %(topic)s ORDER BY id"
        return list(map(_record, await self._database.rows(query, {"topic": topic.value})))

    async def _keep_relaying(self, topic: Topic) -> None:
        while True:
            self._queued[topic].clear()
            if await insist(f"relaying {topic}", partial(self.relay, topic)) < BATCH:
                await nap(self._queued[topic], POLL_SECONDS)
                if topic == Topic.TRAJECTORIES:
                    await asyncio.sleep(GATHER_SECONDS)


def _record(row: Row) -> Record:
    return Record(row["key"], row["value"], row["content_type"], trace=row["trace"])
