"""The chat's way to the agent: as the client of whichever command runs the services, which may be this one."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, ExitStack, asynccontextmanager
from typing import Any, Self

from google.protobuf.descriptor import ServiceDescriptor

from raise_agent.errors import Unavailable
from raise_agent.rpc import interfaces
from raise_agent.rpc.interfaces import Dialogue
from raise_agent.runtime.tasks import background
from raise_agent.settings import Settings
from raise_agent.v1.dialogue_pb2 import GetConversationRequest, GetConversationResponse, StreamResponse
from raise_agent.v1.messages_pb2 import InboundMessage
from raise_app import one_process
from raise_app.embedded.home import Home
from raise_app.remote import connect
from raise_app.server import public_http
from raise_app.wiring import Wiring

TRIES = 30


class Connection:
    def __init__(self, settings: Settings, remote: str | None, *, console: bool) -> None:
        self._settings = settings
        self._console = console
        self._remote = remote
        self._home = Home(settings.home)
        self._hosted = AsyncExitStack()
        self._changing = asyncio.Lock()

    @classmethod
    @asynccontextmanager
    async def open(cls, settings: Settings, remote: str | None = None, *, console: bool = False) -> AsyncIterator[Self]:
        """With `console`, this command serves the web console too while it runs the services."""
        connection = cls(settings, remote, console=console)
        async with connection._hosted, background(connection._give_way()):
            await connection._find()
            yield connection

    def console_url(self) -> str:
        return self._home.console.read_text() if not self._remote and self._home.console.exists() else ""

    async def stream(self, message: InboundMessage) -> AsyncIterator[StreamResponse]:
        """If the services go away, they are found or started again. Sending a message twice is safe."""
        for left in reversed(range(1 if self._remote else TRIES)):
            try:
                async with self._dialogue() as dialogue:
                    async for event in dialogue.stream(message):
                        yield event
                return
            except Unavailable:
                if not left:
                    raise
                await asyncio.sleep(0.5)

    async def conversation(self, request: GetConversationRequest) -> GetConversationResponse:
        async with self._dialogue() as dialogue:
            return await dialogue.get_conversation(request)

    @asynccontextmanager
    async def service(self, descriptor: ServiceDescriptor) -> AsyncIterator[Any]:
        await self._find()
        async with connect(self._settings, descriptor, self._remote) as service:
            yield service

    def _dialogue(self) -> AbstractAsyncContextManager[Dialogue]:
        return self.service(interfaces.DIALOGUE)

    async def _find(self) -> None:
        while not self._remote:
            async with self._changing, AsyncExitStack() as stack:
                if not self._home.up_is_running() and self._home.take_services(stack.enter_context(ExitStack())):
                    offer = await one_process.start(wiring := Wiring(self._settings, stack))
                    if self._console:
                        self._home.console.write_text(await public_http.beside_chat(wiring, offer))
                    await stack.enter_async_context(self._home.serving(offer))
                    self._hosted.push_async_exit(stack.pop_all())
            if self._home.address():
                return
            await asyncio.sleep(0.2)

    async def _give_way(self) -> None:
        while not self._remote:
            await asyncio.sleep(0.5)
            if self._home.up_is_running():
                async with self._changing:
                    await self._hosted.aclose()
