"""Whether any broker answers. A frozen one keeps its connections open, so only asking tells."""

import asyncio
from contextlib import closing

from aiokafka.conn import collect_hosts, create_conn
from aiokafka.errors import KafkaError

from raise_agent.bus.kafka.connection import addresses, brokers_known_to, unreachable
from raise_agent.bus.kafka.security import client_options
from raise_agent.runtime.tasks import Pulse
from raise_agent.settings import Settings

ASK_SECONDS = 2  # between questions, and for each answer
SILENT_SECONDS = 10  # time enough to pass over a frozen broker or two


class Lookout:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._pulse = Pulse()
        self._trouble: Exception = TimeoutError()
        self._given = [(host, port) for host, port, _ in collect_hosts(addresses(settings))]
        self._advertised: list[tuple[str, int]] = []

    def check(self) -> None:
        if self._pulse.silence > SILENT_SECONDS:
            raise unreachable(self._settings, self._trouble)

    async def keep_asking(self) -> None:
        """One broker, over one connection, until it fails; then the others in turn."""
        options, tried = client_options(self._settings), set[tuple[str, int]]()
        while True:
            if not (left := [each for each in (*self._advertised, *self._given) if each not in tried]):
                tried.clear()
                await asyncio.sleep(ASK_SECONDS / 4)
                continue
            try:
                with closing(await create_conn(*left[0], request_timeout_ms=ASK_SECONDS * 1000, **options)) as line:
                    while True:
                        self._advertised = await brokers_known_to(line)
                        self._pulse.beat()
                        tried.clear()
                        await asyncio.sleep(ASK_SECONDS)
            except (KafkaError, OSError) as error:
                self._trouble = error
                tried.add(left[0])
