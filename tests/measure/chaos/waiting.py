"""Everything here waits for a condition. Time only ends a run that has stopped getting anywhere."""

import asyncio
import inspect
import math
import time
from collections.abc import Awaitable, Callable
from typing import Any

from raise_agent.runtime.tasks import nap

PATIENCE = 240


class Stuck(Exception):
    """What was waited for did not come."""


async def until(
    what: str,
    condition: Callable[[], Any],
    *,
    every: float = 0.05,
    progress: Callable[[], object] = lambda: None,
    news: asyncio.Event | None = None,
) -> Any:
    """The condition's first true result. It may be a coroutine function.

    Patience starts again whenever `progress` changes. `news` has the condition looked at before its time.
    """
    deadline, seen, news = time.monotonic() + PATIENCE, progress(), news or asyncio.Event()
    while True:
        news.clear()
        result = condition()
        if result := await result if inspect.isawaitable(result) else result:
            return result
        if progress() != seen:
            deadline, seen = time.monotonic() + PATIENCE, progress()
        if time.monotonic() > deadline:
            raise Stuck(f"waited {PATIENCE} s for {what}, without progress")
        await nap(news, every)


async def until_none(what: str, count: Callable[[], Awaitable[float]]) -> None:
    """Wait for a backlog to go, for as long as it shrinks."""
    least = math.inf

    async def gone() -> bool:
        nonlocal least
        least = min(least, await count())
        return not least

    await until(what, gone, every=0.5, progress=lambda: least)
