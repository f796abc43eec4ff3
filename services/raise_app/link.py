"""A command's way to the agent: as the client of whichever command runs the services, which may be this one."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, ExitStack, asynccontextmanager
from typing import Any, Self

from google.protobuf.descriptor import ServiceDescriptor

from raise_agent import rpc, services, tls
from raise_agent.errors import Unavailable
from raise_agent.services import Dialogue
from raise_agent.settings import Settings
from raise_agent.tasks import background
from raise_agent.v1.dialogue_pb2 import GetConversationRequest, GetConversationResponse, StreamResponse
from raise_agent.v1.messages_pb2 import InboundMessage
from raise_app import site
from raise_app.home import Home
from raise_app.wiring import Offer, Wiring

TRIES = 30


def connect(settings: Settings, service: ServiceDescriptor, remote: str | None) -> AbstractAsyncContextManager[Any]:
    """A public service of the ingress at `remote`, or else of the command that runs the services of this home."""
    if remote:
        return rpc.connect(service, remote, key=settings.api_key, tls=tls.for_grpc_client(settings))
    if not (found := Home(settings.home).address()):
        raise Unavailable(f"no command runs the services of {settings.home}: start `raise up`")
    address, secret = found
    return rpc.connect(service, address, key=secret)


async def everything(wiring: Wiring) -> Offer:
    """Start all the services in this process. Returns the public ones."""
    dialogue = await wiring.everything()
    offer = {services.DIALOGUE: dialogue, services.OPERATOR: wiring.operator, services.EXAMPLES: wiring.examples}
    return offer | dict(wiring.learning)


@asynccontextmanager
async def host(home: Home, offer: Offer) -> AsyncIterator[None]:
    """Serve the other commands of a home on a port of their own, so that they need no API key or certificate."""
    secret = secrets.token_urlsafe(32)
    async with rpc.serve("127.0.0.1", 0, offer, gate=rpc.shared_keys([secret])) as port:
        home.announce(rpc.address("127.0.0.1", port), secret)
        yield


class Link:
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
        link = cls(settings, remote, console=console)
        async with link._hosted, background(link._give_way()):
            await link._find()
            yield link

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
    async def _dialogue(self) -> AsyncIterator[Dialogue]:
        await self._find()
        async with connect(self._settings, services.DIALOGUE, self._remote) as dialogue:
            yield dialogue

    async def _find(self) -> None:
        while not self._remote:
            async with self._changing, AsyncExitStack() as stack:
                if not self._home.up_is_running() and self._home.take_services(stack.enter_context(ExitStack())):
                    offer = await everything(wiring := Wiring(self._settings, stack))
                    if self._console:
                        self._home.console.write_text(await site.beside_chat(wiring, offer))
                    await stack.enter_async_context(host(self._home, offer))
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
