"""Runs at the edge: RunService, and raise.runs. Memory checks each request."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from raise_agent.bus import Bus, Record, Topic
from raise_agent.errors import Rejected
from raise_agent.rpc import wire
from raise_agent.rpc.interfaces import Runs
from raise_agent.v1.runs_pb2 import StartRunRequest
from raise_ingress.consumer import refuse
from raise_ingress.operator import author


@dataclass(frozen=True)
class RunGateway:
    """Passes each request on, signed with the name of its key."""

    memory: Runs

    def __getattr__(self, method: str) -> Callable[[Any], Any]:
        def call(request: Any) -> Any:
            if hasattr(request, "author_name"):
                request.author_name = author()
            return getattr(self.memory, method)(request)

        return call


@dataclass(frozen=True)
class RunConsumer:
    memory: Runs
    bus: Bus
    encoding: wire.Encoding

    async def listen(self) -> None:
        """Apart from the start, which must not wait where ops have yet to create this topic."""
        async with self.bus.subscribe(Topic.RUNS, "ingress-runs", self._start):
            await asyncio.Event().wait()

    async def _start(self, records: Sequence[Record]) -> None:
        refused = []
        for record in records:
            try:
                await self.memory.start_run(_request(record))
            except Rejected as error:
                refused.append((record, str(error)))
        await refuse(self.bus, refused, self.encoding)


def _request(record: Record) -> StartRunRequest:
    request = wire.decode(StartRunRequest, record.value, record.content_type)
    if not request.run_id:
        raise Rejected("run_id is missing: without one, a record that comes twice would start two runs")
    request.ClearField("author_name")
    return request
