"""What the mock model servers share."""

import asyncio
import json
from collections import deque
from contextlib import asynccontextmanager
from dataclasses import dataclass

from aiohttp import web
from aiohttp.test_utils import TestServer

from raise_agent.models import open_model
from raise_agent.settings import Settings

HANG, DISCONNECT = object(), object()  # in place of an event


@dataclass
class Failure:
    status: int
    body: dict


class ModelServer:
    """Answers each request for a generation with the next answer of its script."""

    backend = ""

    def __init__(self):
        self.requests = []  # the bodies of requests for a generation
        self.headers = []  # of every request
        self.script = deque()

    def will(self, *answers):
        self.script.extend(answers)

    def routes(self):
        raise NotImplementedError

    @asynccontextmanager
    async def running(self):
        async def note(request, _):
            self.headers.append(request.headers)

        app = web.Application()
        app.add_routes(self.routes())
        app.on_response_prepare.append(note)
        async with TestServer(app, host="127.0.0.1") as server:
            self.url = f"http://127.0.0.1:{server.port}"
            yield self

    def model(self, **settings):
        return open_model(
            Settings(**{"model_backend": self.backend, "model_url": self.url, "model_retries": 0} | settings)
        )

    async def step(self, request, **settings):
        async with self.model(**settings) as model:
            return await model.step(request)


async def send_events(request, events):
    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    await response.prepare(request)
    for event in events:
        if event is HANG:
            await asyncio.Event().wait()
        if event is DISCONNECT:
            request.transport.close()
            break
        await response.write(f"data: {event if isinstance(event, str) else json.dumps(event)}\n\n".encode())
    return response
