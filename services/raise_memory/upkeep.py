"""What falls due with time: wake-ups to repeat, late answers, handoffs that nobody took, retention, and gauges."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from typing import Any

from raise_agent.runtime import metrics
from raise_agent.runtime.tasks import insist
from raise_memory import delays, handoffs, restoring, retention, vacuum, visitors
from raise_memory.conversation import Store
from raise_memory.deliveries import receivers
from raise_memory.outbox import QUEUES, TOPICS
from raise_memory.runs import forgetting as runs

BATCH = 50


@dataclass(frozen=True)
class Upkeep:
    store: Store
    retention_days: float | None

    def workers(self, max_wait_seconds: float) -> list[Coroutine[Any, Any, None]]:
        patience = timedelta(seconds=max_wait_seconds)
        return [
            _every(2, "announcing delays", partial(delays.announce, self.store, patience, BATCH)),
            _every(2, "looking for a restore", partial(restoring.notice, self.store.database)),
            _every(0.5, "sweeping", self.sweep),
            _every(1, "ending handoffs", self.miss_handoffs),
            _every(10, "retention", self.expire),
            _every(60, "retention of runs", partial(runs.expire, self.store, self.retention_days, BATCH)),
            _every(3600, "clearing old spending", partial(visitors.clear_old, self.store.database)),
            _every(5, "clearing the outbox", self.store.outbox.clear_marks),
            _every(5, "measuring", self.measure),
            _every(10, "tending deliveries", partial(receivers.tend, self.store)),
            vacuum.keep_up(self.store.database),
        ]

    async def sweep(self) -> int:
        """Repeat the wake-up of each conversation that is overdue. A live lease keeps `wake_at` ahead."""
        async with self.store.transaction() as transaction:
            overdue = await transaction.lock(f"wake_at <= now() ORDER BY wake_at LIMIT {BATCH}", skip_busy=True)
            for conversation in overdue:
                await conversation.wake(repeats=conversation.row["wake_ups"] + 1)
        return len(overdue)

    async def miss_handoffs(self) -> int:
        async with self.store.transaction() as transaction:
            overdue = await transaction.lock(
                f"pack = ANY(%(packs)s) AND handoff_due <= now() LIMIT {BATCH}",
                skip_busy=True,
                packs=list(self.store.packs.each),
            )
            for conversation in overdue:
                await handoffs.miss(conversation)
        return len(overdue)

    async def measure(self) -> int:
        """Every replica reports the same figures. Messages of a paused pack wait on purpose, and do not count."""
        waiting = await self.store.database.rows(
            """
            SELECT pack, count(*) AS messages, extract(epoch FROM now() - min(stored_at)) AS age
            FROM memory.messages JOIN memory.conversations AS c ON c.id = conversation
            WHERE state = 'waiting' AND pack NOT IN (SELECT pack FROM memory.modes WHERE name = 'paused') GROUP BY pack
            """
        )
        for pack in self.store.packs.each:
            row = next((row for row in waiting if row["pack"] == pack), {"messages": 0, "age": 0})
            metrics.BACKLOG.labels(pack).set(row["messages"])
            metrics.BACKLOG_AGE.labels(pack).set(row["age"])
        queued = await self.store.database.rows("SELECT topic, count(*) FROM memory.outbox GROUP BY topic")
        for topic in TOPICS:
            metrics.OUTBOX.labels(topic).set(sum(row["count"] for row in queued if QUEUES.get(row["topic"]) == topic))
        metrics.MEASURED.set_to_current_time()
        return 0

    async def expire(self) -> int:
        if not self.retention_days:
            return 0
        return await retention.expire(self.store, timedelta(days=self.retention_days), BATCH)


async def _every(seconds: float, what: str, batch: Callable[[], Awaitable[int]]) -> None:
    while True:
        if await insist(what, batch) < BATCH:
            await asyncio.sleep(seconds)
