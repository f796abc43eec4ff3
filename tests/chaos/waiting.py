"""Everything here waits for a condition. Time only ends a run that has failed."""

import asyncio
import inspect
import time
from collections.abc import Callable
from typing import Any

PATIENCE = 240


class Stuck(Exception):
    """What was waited for did not come."""


async def until(what: str, condition: Callable[[], Any], *, every: float = 0.05) -> Any:
    """The condition's first true result. It may be a coroutine function."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        result = condition()
        if result := await result if inspect.isawaitable(result) else result:
            return result
        await asyncio.sleep(every)
    raise Stuck(f"waited {PATIENCE} s for {what}")
