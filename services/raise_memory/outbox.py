"""Records are queued in the transaction that causes them, and relayed to the bus after it.

Any number of relays may work on one queue. Each takes only rows that are the oldest of their conversation, and the next
becomes the oldest when that one has been acknowledged, so a conversation's records keep their order.
"""

import asyncio
from collections.abc import Coroutine, Mapping
from functools import partial
from itertools import islice
from typing import Any

from google.protobuf.message import Message

from raise_agent.bus import Bus, Record, Topic
from raise_agent.rpc import wire
from raise_agent.runtime.database import BY_INDEX, Database, Row
from raise_agent.runtime.tasks import insist, nap
from raise_agent.turn import packing

TOPICS = (Topic.TURNS, Topic.REPLIES, Topic.TRAJECTORIES, Topic.ERASURES, Topic.SIGNALS, Topic.RUN_RESULTS)
STORED_TURNS = "stored turns"  # its rows only name a reply, whose trajectory is read when it is relayed
QUEUES: dict[str, Topic] = {topic: topic for topic in TOPICS} | {STORED_TURNS: Topic.TRAJECTORIES}
_PUBLIC = (Topic.REPLIES, Topic.TRAJECTORIES, Topic.RUN_RESULTS)
BATCH = 200
MOST_WAKE_UPS = 10_000  # that wait in this process
GATHER_SECONDS = 0.1  # nobody waits for a trajectory, and they are cheaper by the dozen
POLL_SECONDS = 1  # for rows that another replica left behind
# A relay that freezes loses its session, and so its rows. A deletion that a crash undoes only repeats a record.
_RELAYING = f"{BY_INDEX}; SET LOCAL idle_in_transaction_session_timeout = '60s'; SET LOCAL synchronous_commit = off"
_TAKE = f"""
    WITH taken AS (
        DELETE FROM memory.outbox WHERE topic = %(queue)s AND id = ANY(ARRAY(
            SELECT id FROM memory.outbox AS o WHERE topic = %(queue)s AND id = (
                SELECT min(id) FROM memory.outbox WHERE (conversation, topic) = (o.conversation, o.topic))
            ORDER BY id LIMIT %(batch)s FOR UPDATE SKIP LOCKED))
        RETURNING *
    )
    SELECT key, value, content_type, o.trace, o.position IS NOT NULL AND r.position IS NULL AS is_erased,
           CASE WHEN topic = '{STORED_TURNS}' THEN trajectory END AS trajectory,
           (SELECT true FROM memory.outbox
            WHERE (conversation, topic) = (o.conversation, o.topic) AND id > o.id LIMIT 1) AS has_next
    FROM taken AS o LEFT JOIN memory.replies AS r USING (conversation, position) ORDER BY id
"""


class Outbox:
    def __init__(self, database: Database, bus: Bus, encoding: wire.Encoding) -> None:
        self._database = database
        self._bus = bus
        self._encoding: wire.Encoding = encoding
        self._queued = {queue: asyncio.Event() for queue in QUEUES}
        self._wake_ups: dict[int, Record] = {}
        self._has_wake_ups = asyncio.Event()
        self.is_relaying = False

    @property
    def takes_wake_ups(self) -> bool:
        return self.is_relaying and len(self._wake_ups) < MOST_WAKE_UPS

    def record(self, topic: Topic, key: str, message: Message, trace: str = "") -> Record:
        return Record.of(key, message, self._encoding if topic in _PUBLIC else "protobuf", trace)

    def nudge(self, *queues: str) -> None:
        """Tell this process's relays of a commit."""
        for queue in queues:
            self._queued[queue].set()

    def wake(self, wake_ups: Mapping[int, Record]) -> None:
        """Publish these, by conversation, without a row. A crash loses them."""
        if wake_ups:
            self._wake_ups.update(wake_ups)
            self._has_wake_ups.set()

    def workers(self) -> list[Coroutine[Any, Any, None]]:
        """A relay for each queue, so that one that is stuck holds up no other."""
        self.is_relaying = True
        return [*map(self._keep_relaying, QUEUES), self._keep_waking()]

    async def relay(self, queue: str) -> bool:
        """Publish the oldest rows, and delete them once they are acknowledged. Returns whether more are due."""
        async with self._database.transaction(_RELAYING) as connection:
            taken = await connection.execute(_TAKE, {"queue": str(queue), "batch": BATCH}, binary=True)
            batch = await taken.fetchall()
            if records := [self._record(row) for row in batch if not row["is_erased"]]:
                await self._bus.publish(QUEUES[queue], records)
        return len(batch) == BATCH or any(row["has_next"] for row in batch)

    def _record(self, row: Row) -> Record:
        if row["trajectory"] is None:
            return Record(row["key"], row["value"], row["content_type"], trace=row["trace"])
        return self.record(Topic.TRAJECTORIES, row["key"].decode(), packing.unpack(row["trajectory"]), row["trace"])

    async def _keep_relaying(self, queue: str) -> None:
        while True:
            self._queued[queue].clear()
            if not await insist(f"relaying {queue}", partial(self.relay, queue)):
                await nap(self._queued[queue], POLL_SECONDS)
                if queue == STORED_TURNS:
                    await asyncio.sleep(GATHER_SECONDS)

    async def _keep_waking(self) -> None:
        while await self._has_wake_ups.wait():
            self._has_wake_ups.clear()
            while batch := [self._wake_ups.pop(each) for each in list(islice(self._wake_ups, BATCH))]:
                await insist("waking the planners", partial(self._bus.publish, Topic.TURNS, batch))
