"""What falls due with time: handoffs that nobody took, and what has passed the retention period."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from raise_agent.tasks import insist
from raise_memory import forgetting, handoffs
from raise_memory.conversation import Store

BATCH = 50


@dataclass(frozen=True)
class Upkeep:
    store: Store
    retention_days: float | None

    def workers(self) -> list[Coroutine[Any, Any, None]]:
        return [_every(1, "ending handoffs", self.miss_handoffs), _every(10, "retention", self.expire)]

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

    async def expire(self) -> int:
        if not self.retention_days:
            return 0
        period = timedelta(days=self.retention_days)
        async with self.store.transaction() as transaction:
            aged = await transaction.lock(
                f"pack = ANY(%(packs)s) AND oldest_at <= now() - %(period)s AND wake_at IS NULL LIMIT {BATCH}",
                skip_busy=True,
                packs=list(self.store.packs.each),
                period=period,
            )
            for conversation in aged:
                await forgetting.expire(conversation, conversation.now - period)
        return len(aged)


async def _every(seconds: float, what: str, batch: Callable[[], Awaitable[int]]) -> None:
    while True:
        if await insist(what, batch) < BATCH:
            await asyncio.sleep(seconds)
