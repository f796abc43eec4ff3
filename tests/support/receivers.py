"""Receivers on loopback, and memory with its couriers."""

import asyncio
import base64
import email
import email.policy
import time
from collections import deque
from contextlib import AsyncExitStack, asynccontextmanager

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from aiosmtpd.smtp import SMTP, AuthResult
from standardwebhooks import Webhook

from raise_agent.channels.configuring import configured
from raise_agent.runtime.tasks import background
from raise_agent.v1.deliveries_pb2 import ListDeliveriesRequest
from raise_ingress import channels
from raise_memory.deliveries.receivers import register
from raise_memory.deliveries.service import DeliveryService
from raise_tools.records.customers import CustomerRecordService
from raise_tools.records.reading import Records
from tests.support.deployment import eventually
from tests.support.memory import Driver

SECRET = "whsec_" + base64.b64encode(b"twenty-four bytes or more").decode()
HANG = object()


class Mock:
    """Each request gets the next answer of its `script`, and the usual one once that is over."""

    def __init__(self):
        self.got, self.times, self.script = [], [], deque()
        self.broken = []  # the rules of the real service that a request broke

    async def has(self, count):
        async def arrived():
            assert not self.broken
            return len(self.got) >= count

        await eventually(arrived)
        return self.got

    async def _handle(self, request):
        self.times.append(time.monotonic())
        if (answer := self.script.popleft() if self.script else None) is HANG:
            await asyncio.Event().wait()
        try:
            return await self.answer(request) if answer is None else answer
        except Exception as error:
            self.broken.append(error)
            return web.Response(status=400)

    @asynccontextmanager
    async def running(self):
        async with listening([web.post("/{path:.*}", self._handle)]) as self.url:
            yield self


class Hook(Mock):
    """It checks each request with the specification's own library."""

    def __init__(self, name=""):
        super().__init__()
        self._prefix, self.requests = f"RAISE_WEBHOOK_{name}_".replace("__", "_"), []

    def settings(self, **more):
        values = {"url": f"{self.url}/hook", "secret": SECRET} | more
        return {self._prefix + name.upper(): value for name, value in values.items()}

    @property
    def types(self):
        return [each["type"] for each in self.got]

    async def answer(self, request):
        assert request.content_type == "application/json"
        self.requests.append((await request.read(), dict(request.headers)))
        self.got.append(Webhook(SECRET).verify(*self.requests[-1]))
        return web.Response(status=204)


class Mailbox(Mock):
    def __init__(self, tls=None):
        super().__init__()
        self.refuses, self.logins, self._tls = {}, [], tls

    def settings(self, **more):
        values = {"server": self.url, "tls": "false", "from": "agent@example.com", "to": "sam@example.com"} | more
        return {f"RAISE_EMAIL_{name.upper()}": value for name, value in values.items()}

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos += [] if address in self.refuses else [address]
        return self.refuses.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):
        self.got.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        self.recipients = envelope.rcpt_tos
        return "250 OK"

    def _log_in(self, server, session, envelope, mechanism, given):
        self.logins.append((given.login.decode(), given.password.decode()))
        return AuthResult(success=True)

    @asynccontextmanager
    async def running(self):
        def session():
            return SMTP(self, hostname="localhost", tls_context=self._tls, authenticator=self._log_in)

        async with await asyncio.get_running_loop().create_server(session, "127.0.0.1", 0) as server:
            self.url = f"smtp://127.0.0.1:{server.sockets[0].getsockname()[1]}"
            yield self


@asynccontextmanager
async def listening(routes):
    application = web.Application()
    application.add_routes(routes)
    async with TestServer(application, host="127.0.0.1") as server:
        yield f"http://127.0.0.1:{server.port}"


@pytest.fixture
async def serve():
    """Starts mocks. Ask for it before the fixtures that call them, so that it ends after them."""
    mocks = []
    async with AsyncExitStack() as stack:

        async def start(mock):
            mocks.append(mock)
            return await stack.enter_async_context(mock.running())

        yield start
    assert [each.broken for each in mocks if each.broken] == []


class Connected(Driver):
    """With couriers, and with the channels' routes at `url`."""

    async def start(self, stack, variables):
        receivers = configured(variables, self.packs)
        self.couriers = await register(self.store, receivers, CustomerRecordService(Records(self.database, self.pack)))
        self.deliveries = DeliveryService(self.database, self.pack.name)
        self.running = await stack.enter_async_context(AsyncExitStack())
        await self.running.enter_async_context(background(*(each.keep_delivering() for each in self.couriers)))
        self.url = await stack.enter_async_context(listening(channels.routes(receivers, self.memory, self.packs)))
        return self

    async def failing(self, count=1, state=""):
        async def listed():
            found = (await self.deliveries.list_deliveries(ListDeliveriesRequest())).deliveries
            return found if sum(state in ("", each.state) for each in found) >= count else None

        return list(await eventually(listed))

    async def said(self, conversation_id):
        """The state, and the control or text, of each stored message."""
        query = """
            SELECT state, coalesce(nullif(body->>'control', ''), body->>'text', '') AS text
            FROM memory.messages JOIN memory.conversations AS c ON c.id = conversation
            WHERE conversation_id = %(id)s ORDER BY messages.position
        """
        return [(row["state"], row["text"]) for row in await self.database.rows(query, {"id": conversation_id})]


async def drained(database):
    async def nothing_waits():
        return not await database.rows("SELECT 1 FROM memory.deliveries WHERE due_at IS NOT NULL")

    await eventually(nothing_waits)


@pytest.fixture
async def connected(serve, database, pack):
    """Each call starts one more replica."""
    async with AsyncExitStack() as stack:
        yield lambda variables: Connected(database, pack).start(stack, variables)
