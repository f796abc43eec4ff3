"""A model behind OpenAI's API. It keeps to the script, unless it is told to misbehave."""

import asyncio
import json
from collections import Counter, deque
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from typing import Literal, Self

from aiohttp import web

from tests.measure.chaos import script
from tests.measure.chaos.checker import Json
from tests.support.http_server import DISCONNECT, HANG, send_events
from tests.support.openai_server import delta, failure

Mishap = Literal["hangs", "answers 429", "breaks off"]


@dataclass
class Hold:
    """Requests about one message. Each waits until the hold is over."""

    askers: list[str] = field(default_factory=list)
    over: bool = False


class Model:
    def __init__(self) -> None:
        self.url = ""
        self.seconds = 0.0  # for each answer
        self.mishaps: deque[Mishap] = deque()  # for the next requests
        self.suffered: Counter[Mishap] = Counter()
        self._holds: dict[str, Hold] = {}

    @classmethod
    @asynccontextmanager
    async def running(cls) -> AsyncIterator[Self]:
        model, application = cls(), web.Application()
        application.add_routes([web.post("/v1/chat/completions", model._complete), web.get("/v1/models", _models)])
        runner = web.AppRunner(application, access_log=None, handler_cancellation=True, shutdown_timeout=0.1)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            model.url = f"http://127.0.0.1:{runner.addresses[0][1]}/v1"
            yield model
        finally:
            await runner.cleanup()

    @contextmanager
    def holding(self, text: str) -> Iterator[Hold]:
        self._holds[text] = hold = Hold()
        try:
            yield hold
        finally:
            self._holds.pop(text).over = True

    def last_line(self, messages: list[Json]) -> str:
        """What the customer said last."""
        return script.last_line(messages)

    async def _complete(self, request: web.Request) -> web.StreamResponse:
        planner = request.headers["Authorization"].removeprefix("Bearer ")
        messages = (body := await request.json())["messages"]
        if not body.get("tools"):
            return _at_once(delta("stop", content=script.aside(messages)))
        said = self.last_line(messages)
        if hold := self._holds.get(said):
            hold.askers.append(planner)
            while not hold.over:
                await asyncio.sleep(0.02)
        elif self.mishaps:
            return await self._misbehave(request, self.mishaps.popleft())
        await asyncio.sleep(self.seconds)
        if asked := script.call(said, messages):
            call = {"index": 0, "id": "call", "function": {"name": asked[0], "arguments": json.dumps(asked[1])}}
            return _at_once(delta("tool_calls", tool_calls=[call]))
        return _at_once(delta("stop", content=script.ANSWER))

    async def _misbehave(self, request: web.Request, mishap: Mishap) -> web.StreamResponse:
        try:
            if mishap == "answers 429":
                return web.json_response(failure(429).body, status=429)
            return await send_events(request, [delta(content="Half of an"), HANG if mishap == "hangs" else DISCONNECT])
        finally:
            self.suffered[mishap] += 1  # a hang counts once the planner has given up on it


def _at_once(event: Json) -> web.Response:
    return web.Response(text=f"data: {json.dumps(event)}\n\ndata: [DONE]\n\n", content_type="text/event-stream")


async def _models(_: web.Request) -> web.Response:
    return web.json_response({"data": [{"id": "scripted"}]})
