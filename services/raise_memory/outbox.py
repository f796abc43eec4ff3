"""Records are queued in the transaction that causes them, and relayed to the bus after it."""

import asyncio
import zlib
from collections.abc import Coroutine
from datetime import datetime
from functools import partial
from typing import Any

from google.protobuf.message import Message

from raise_agent import wire
from raise_agent.bus import Bus, Record, Topic
from raise_agent.database import Connection, Database, Row, rows
from raise_agent.tasks import insist, nap
from raise_agent.v1.memory_pb2 import WakeUp

TOPICS = (Topic.TURNS, Topic.REPLIES, Topic.TRAJECTORIES, Topic.ERASURES, Topic.SIGNALS)
BATCH = 200
POLL_SECONDS = 1  # for rows that another replica left behind
FIRST_REPEAT_SECONDS = 5
LAST_REPEAT_SECONDS = 300


class Outbox:
    def __init__(self, database: Database, bus: Bus, encoding: wire.Encoding) -> None:
        self._database = database
        self._bus = bus
        self._encoding: wire.Encoding = encoding
        self._queued = {topic: asyncio.Event() for topic in TOPICS}

    async def queue(
        self, connection: Connection, conversation: Row, topic: Topic, message: Message, trace: str
    ) -> None:
        """The caller holds the conversation's row lock, so that its rows commit in the order of their ids."""
        encoding = self._encoding if topic in (Topic.REPLIES, Topic.TRAJECTORIES) else "protobuf"
        record = Record.of(conversation["conversation_id"], message, encoding)
        await connection.execute(
            """
            INSERT INTO memory.outbox (conversation, topic, key, value, content_type, trace)
            VALUES (%s, %s, %s, %s, %s, %s)
            """,
            [conversation["id"], topic.value, record.key, record.value, record.content_type, trace],
        )

    async def wake(self, connection: Connection, conversation: Row, *, repeats: int = 0) -> bool:
        """If messages wait, queue a wake-up, and set when the sweeper repeats it. Returns whether any do."""
        [waiting] = await rows(
            connection,
            """
            UPDATE memory.conversations
            SET wake_ups = %(repeats)s,
                wake_at = CASE WHEN since IS NOT NULL THEN now() + make_interval(secs => %(pause)s) END
            FROM (SELECT min(stored_at) AS since, (array_agg(trace ORDER BY position DESC))[1] AS trace
                  FROM memory.messages WHERE conversation = %(id)s AND state = 'waiting') AS waiting
            WHERE id = %(id)s
            RETURNING since, trace
            """,
            {
                "id": conversation["id"],
                "repeats": repeats,
                "pause": min(FIRST_REPEAT_SECONDS * 2 ** min(repeats, 16), LAST_REPEAT_SECONDS),
            },
        )
        since: datetime | None = waiting["since"]
        if since:
            wake_up = WakeUp(pack=conversation["pack"], conversation_id=conversation["conversation_id"])
            wake_up.waiting_since.FromDatetime(since)
            await self.queue(connection, conversation, Topic.TURNS, wake_up, waiting["trace"])
        return bool(since)

    def nudge(self, *topics: Topic) -> None:
        """Tell this process's relays of a commit."""
        for topic in topics:
            self._queued[topic].set()

    def workers(self) -> list[Coroutine[Any, Any, None]]:
        """A relay for each topic, so that one that is stuck holds up no other, and the sweeper."""
        return [*map(self._keep_relaying, TOPICS), self._keep_sweeping()]

    async def relay(self, topic: Topic) -> int:
        """Publish the oldest rows, and delete them once they are acknowledged. Returns how many."""
        async with self._database.transaction() as connection:
            # One relay at a time keeps the order. One that freezes loses its session, and with it the lock.
            [turn] = await rows(
                connection,
                """
                SELECT pg_try_advisory_xact_lock(%(lock)s) AS ours,
                       set_config('idle_in_transaction_session_timeout', '60s', true)
                """,
                {"lock": zlib.crc32(f"raise.outbox.{topic}".encode())},
            )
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

    async def sweep(self) -> int:
        """Repeat the wake-up of each conversation that is overdue. A live lease keeps `wake_at` ahead."""
        async with self._database.transaction() as connection:
            overdue = await rows(
                connection,
                """
                SELECT id, pack, conversation_id, wake_ups FROM memory.conversations
                WHERE wake_at <= now() ORDER BY wake_at LIMIT %(batch)s FOR UPDATE SKIP LOCKED
                """,
                {"batch": BATCH},
            )
            for conversation in overdue:
                await self.wake(connection, conversation, repeats=conversation["wake_ups"] + 1)
        if overdue:
            self.nudge(Topic.TURNS)
        return len(overdue)

    async def _keep_relaying(self, topic: Topic) -> None:
        while True:
            self._queued[topic].clear()
            if await insist(f"relaying {topic}", partial(self.relay, topic)) < BATCH:
                await nap(self._queued[topic], POLL_SECONDS)

    async def _keep_sweeping(self) -> None:
        while True:
            if await insist("sweeping", self.sweep) < BATCH:
                await asyncio.sleep(0.5)


def _record(row: Row) -> Record:
    return Record(row["key"], row["value"], row["content_type"], trace=row["trace"])
