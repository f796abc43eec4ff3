"""Waiting out an outage, and work in the background."""

import asyncio
import logging
import random
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterator
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

from raise_agent.errors import Unavailable

log = logging.getLogger(__name__)
T = TypeVar("T")


def pauses(first: float = 0.1, longest: float = 5) -> Iterator[float]:
    """Growing pauses, jittered so that replicas do not return all at once."""
    while True:
        yield first * random.uniform(0.7, 1)
        first = min(first * 2, longest)


async def persist(what: str, attempt: Callable[[], Awaitable[T]]) -> T:
    """Try until it works. Only an outage is waited out."""
    pause, reported = pauses(), ""
    while True:
        try:
            return await attempt()
        except Unavailable as error:
            if str(error) != reported:
                reported = str(error)
                log.warning("%s has to wait: %s", what, error)
            await asyncio.sleep(next(pause))


async def insist(what: str, attempt: Callable[[], Awaitable[T]]) -> T:
    """Like `persist`, and also through bugs: for work that must neither be skipped nor end a service."""
    pause = pauses(1, 30)
    while True:
        try:
            return await persist(what, attempt)
        except Exception:
            log.exception("%s failed, and will be tried again", what)
            await asyncio.sleep(next(pause))


async def nap(event: asyncio.Event, seconds: float) -> None:
    """Sleep until the event is set or the time is up."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()


@asynccontextmanager
async def background(*work: Coroutine[Any, Any, object]) -> AsyncIterator[None]:
    """Run coroutines for as long as the block lasts."""
    tasks = [asyncio.create_task(each) for each in work]
    try:
        yield
    finally:
        # Again and again: before Python 3.12, a library's wait_for can swallow a cancellation.
        while running := [task for task in tasks if task.cancel()]:
            await asyncio.wait(running, timeout=0.5)
        for ending in await asyncio.gather(*tasks, return_exceptions=True):
            if isinstance(ending, Exception):
                log.error("background work had stopped", exc_info=ending)
