"""Work that is cheaper by the dozen, gathered without keeping a lone caller waiting."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from contextvars import Context
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

T = TypeVar("T")
R = TypeVar("R")
MOST = 32  # so that a burst still spreads over replicas and threads
GAP_SECONDS, BUSY_GAP_SECONDS = 0.005, 0.025  # between the starts of two batches; and if the first still runs


@dataclass
class Batch(Generic[T, R]):
    done: "asyncio.Task[R]" = field(init=False)
    items: list[T] = field(default_factory=list)
    wanted: int = 0


@dataclass
class Batching(Generic[T, R]):
    work: Callable[[list[T]], Coroutine[Any, Any, R]]
    _open: Batch[T, R] | None = field(default=None, init=False)
    _began: float = field(default=0, init=False)
    _latest: "asyncio.Task[R] | None" = field(default=None, init=False)

    @contextmanager
    def joined(self, item: T) -> Iterator[tuple["asyncio.Task[R]", int]]:
        """Yields the batch's work and the item's place in it. That is cancelled once all have left the block."""
        if not (batch := self._open) or len(batch.items) == MOST:
            batch = self._open = Batch()
            batch.done = asyncio.create_task(self._run(batch), context=Context())  # in no caller's trace
        batch.items.append(item)
        batch.wanted += 1
        try:
            yield batch.done, len(batch.items) - 1
        finally:
            batch.wanted -= 1
            if not batch.wanted:
                self._close(batch)
                batch.done.cancel()

    async def _run(self, batch: Batch[T, R]) -> R:
        if self._latest and len(batch.items) < MOST:
            if not self._latest.done() and (early := self._began + BUSY_GAP_SECONDS - time.monotonic()) > 0:
                await asyncio.wait([self._latest], timeout=early)
            if (early := self._began + GAP_SECONDS - time.monotonic()) > 0:
                await asyncio.sleep(early)
        self._close(batch)
        self._began, self._latest = time.monotonic(), batch.done
        return await self.work(batch.items)

    def _close(self, batch: Batch[T, R]) -> None:
        if self._open is batch:
            self._open = None
