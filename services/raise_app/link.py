"""A chat's way to the agent: as the client of whichever command runs the services, which may be this one."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from typing import Self

from raise_agent import rpc, services
from raise_agent.errors import Unavailable
from raise_agent.services import Dialogue
from raise_agent.settings import Settings
from raise_agent.tasks import background
from raise_agent.v1.dialogue_pb2 import GetConversationRequest, GetConversationResponse, StreamResponse
from raise_agent.v1.messages_pb2 import InboundMessage
from raise_app.home import Home
from raise_app.wiring import Wiring

TRIES = 30


class Link:
    def __init__(self, settings: Settings, remote: str | None) -> None:
        self._settings = settings
        self._remote = remote
        self._home = Home(settings.home)
        self._hosted = AsyncExitStack()
        self._changing = asyncio.Lock()

    @classmethod
    @asynccontextmanager
    async def open(cls, settings: Settings, remote: str | None = None) -> AsyncIterator[Self]:
        link = cls(settings, remote)
        async with link._hosted, background(link._give_way()):
            await link._address()
            yield link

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
    async def _dialogue(self) -> AsyncIterator[Dialogue]:
        async with rpc.connect(services.DIALOGUE, await self._address()) as dialogue:
            yield dialogue

    async def _address(self) -> str:
        while not self._remote:
            async with self._changing, AsyncExitStack() as stack:
                if not self._home.up_is_running() and self._home.take_services(stack.enter_context(ExitStack())):
                    dialogue = await Wiring(self._settings, stack).everything()
                    port = await stack.enter_async_context(rpc.serve("127.0.0.1", 0, {services.DIALOGUE: dialogue}))
                    self._home.announce(rpc.address("127.0.0.1", port))
                    self._hosted.push_async_exit(stack.pop_all())
            if address := self._home.address():
                return address
            await asyncio.sleep(0.2)
        return self._remote

    async def _give_way(self) -> None:
        while not self._remote:
            await asyncio.sleep(0.5)
            if self._home.up_is_running():
                async with self._changing:
                    await self._hosted.aclose()
