"""Records are queued in the transaction that causes them, and relayed to the bus after it.

Any number of relays may work on one queue. Whichever has locked a conversation's oldest row publishes the later ones
too, and no other can begin with those, so a conversation's records keep their order.
"""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping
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
_TAKE = """
    WITH heads AS MATERIALIZED (
        SELECT conversation, topic FROM memory.outbox AS o WHERE topic = %(queue)s AND id = (
            SELECT min(id) FROM memory.outbox WHERE (conversation, topic) = (o.conversation, o.topic))
        ORDER BY id LIMIT %(batch)s FOR UPDATE SKIP LOCKED
    ), taken AS (
        DELETE FROM memory.outbox WHERE ctid = ANY(ARRAY(
            SELECT own.ctid FROM heads, LATERAL (
                SELECT ctid, id FROM memory.outbox WHERE (conversation, topic) = (heads.conversation, heads.topic)
                ORDER BY id LIMIT %(batch)s) AS own
            ORDER BY id LIMIT %(batch)s))
        RETURNING *
    )
    SELECT key, value, content_type, o.trace, o.position, trajectory,
           (SELECT true FROM memory.outbox
            WHERE (conversation, topic) = (o.conversation, 'withdrawn ' || o.topic) AND id > o.id LIMIT 1) AS withdrawn
    FROM taken AS o LEFT JOIN memory.replies AS r USING (conversation, position) ORDER BY id
"""
# Waiting for a row that a relay holds could deadlock. A mark after it keeps it from being tried again.
_WITHDRAW = """
    WITH gone AS (
        DELETE FROM memory.outbox WHERE (topic, id) IN (
            SELECT topic, id FROM memory.outbox WHERE conversation = %(whose)s AND topic = ANY(%(queues)s)
            FOR UPDATE SKIP LOCKED)
        RETURNING id
    )
    INSERT INTO memory.outbox (conversation, topic, key, value, content_type)
    SELECT DISTINCT conversation, 'withdrawn ' || topic, ''::bytea, ''::bytea, '' FROM memory.outbox
    WHERE conversation = %(whose)s AND topic = ANY(%(queues)s) AND id NOT IN (TABLE gone)
"""
_CLEAR_MARKS = """
    DELETE FROM memory.outbox AS mark WHERE topic = ANY(%(marks)s) AND NOT EXISTS (
        SELECT FROM memory.outbox
        WHERE conversation = mark.conversation AND 'withdrawn ' || topic = mark.topic AND id < mark.id)
"""


async def withdraw(rows: Callable[[str, Row], Awaitable[object]], whose: int, queues: Iterable[str]) -> None:
    """What a conversation or a run has waiting in these queues is not sent, unless it is on its way."""
    await rows(_WITHDRAW, {"whose": whose, "queues": list(map(str, queues))})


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
        """Publish the oldest rows, and delete them once they are acknowledged. Returns whether more may be due."""
        async with self._database.transaction(_RELAYING) as connection:
            taken = await connection.execute(_TAKE, {"queue": str(queue), "batch": BATCH}, binary=True)
            batch = await taken.fetchall()
            if records := [record for row in batch if (record := self._record(row))]:
                await self._bus.publish(QUEUES[queue], records)
        return len(batch) == BATCH

    async def clear_marks(self) -> int:
        await self._database.rows(_CLEAR_MARKS, {"marks": [f"withdrawn {queue}" for queue in QUEUES]})
        return 0

    def _record(self, row: Row) -> Record | None:
        """None for one that was withdrawn, or whose turn has expired."""
        if row["withdrawn"] or (row["position"] and not row["trajectory"]):
            return None
        if not row["position"]:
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
