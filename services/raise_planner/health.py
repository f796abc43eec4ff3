"""Whether the model can be reached."""

import asyncio
import logging

from raise_agent.errors import Unavailable
from raise_agent.models import Backend
from raise_agent.runtime import metrics
from raise_agent.runtime.tasks import insist, nap

log = logging.getLogger(__name__)
WHILE_UP_SECONDS, WHILE_DOWN_SECONDS = 5, 1


class ModelHealth:
    def __init__(self, backend: Backend) -> None:
        self.up = asyncio.Event()
        self._backend = backend
        self._name = backend.name or "unnamed"  # as configured: a server gives its own only once it is up
        self._doubted = asyncio.Event()
        self._reported = False

    def doubt(self) -> None:
        """Have it checked now."""
        self._doubted.set()

    async def watch(self) -> None:
        try:
            while True:
                self._doubted.clear()
                await insist("checking the model", self._check)
                metrics.MODEL_UP.labels(self._name).set(self.up.is_set())
                await nap(self._doubted, WHILE_UP_SECONDS if self.up.is_set() else WHILE_DOWN_SECONDS)
        finally:  # or a version that was withdrawn during an outage would be down for ever
            metrics.MODEL_UP.remove(self._name)

    async def _check(self) -> None:
        try:
            await self._backend.probe()
        except Unavailable as error:
            self.up.clear()
            if not self._reported:
                log.error("%s. Messages wait, and are answered when it is back", error)
            self._reported = True
        else:
            self.up.set()
            if self._reported:
                log.warning("the model is back")
            self._reported = False
