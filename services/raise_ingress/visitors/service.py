"""What a visitor can do: arrive, send, and follow their own conversation."""

import time
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from raise_agent.errors import Forbidden, NotFound, Rejected, Unauthenticated, Unavailable
from raise_agent.packs.pack import Pack
from raise_agent.packs.routing import ByPack
from raise_agent.rpc.interfaces import Memory
from raise_agent.rpc.keys import VISITORS
from raise_agent.runtime import tracing
from raise_agent.runtime.tasks import background, nap
from raise_agent.settings import Settings
from raise_agent.v1 import memory_pb2 as pb
from raise_agent.v1.dialogue_pb2 import GetConversationRequest
from raise_ingress import validation
from raise_ingress.visitors import requests, sites, view
from raise_ingress.visitors.allowances import Allowances
from raise_ingress.visitors.following import Following
from raise_ingress.visitors.tokens import Tokens, Visitor, user_in
from raise_ingress.visitors.view import Json

SHOWN = 500  # the last positions of a conversation
QUIET_SECONDS = 25  # after which an empty update tells the widget that its connection lives


@dataclass(frozen=True)
class _Running:
    memory: Memory
    following: Following


class Visitors:
    port: int | None = None  # their own, once it is open

    def __init__(self, settings: Settings, packs: ByPack[Pack]) -> None:
        self.settings = settings
        self.sites = sites.of(settings, packs)
        self.allowances = Allowances(settings)
        self._packs = packs
        self._started: _Running | None = None
        self._tokens: Tokens | None = None

    @asynccontextmanager
    async def running(self, memory: Memory) -> AsyncIterator[None]:
        """Before this block and after it, every call is told to try later."""
        self._started = _Running(memory, following := Following(memory))
        try:
            async with background(following.keep_looking()):
                yield
        finally:
            self._started = None

    async def arrive(self, arrival: requests.Arrival, origin: str) -> Json:
        """Nothing is stored until they write."""
        tokens = await self._signer()
        if arrival.token:
            visitor = tokens.renewed(await self.identify(arrival.token, origin))
        else:
            site = self._open_site(arrival.pack, origin)
            user_id = arrival.user and user_in(arrival.user, site.user_keys)
            visitor = tokens.signed_in(site.pack, user_id) if user_id else tokens.anonymous(site.pack)
        site = self.sites[visitor.pack]
        described = {"privacy_url": site.privacy_url, "slots": site.slots, "max_text": requests.MAX_TEXT}
        return {"token": tokens.write(visitor), "conversation": visitor.conversation_id, **described}

    async def identify(self, token: str, origin: str) -> Visitor:
        """The origin is checked each time, so taking it off the list shuts out the tokens that were given there."""
        visitor = (await self._signer()).read(token)
        if not visitor.is_preview:
            self._open_site(visitor.pack, origin)
        return visitor

    async def send(self, said: requests.Message, origin: str, address: str) -> None:
        """Returns once it is stored. Sending it again stores nothing more."""
        visitor = await self.identify(said.token, origin)
        message = validation.admit(said.inbound(visitor, self.sites[visitor.pack]), self._packs)
        with self.allowances.message(visitor.conversation_id, address), tracing.span("accept message"):
            request = pb.AcceptRequest(messages=[message], traces=[tracing.current()], owner=VISITORS)
            if (await self._running.memory.accept(request)).refused:
                raise Rejected("this conversation has another owner")
        self._running.following.nudge(visitor.conversation_id)

    async def updates(self, visitor: Visitor) -> AsyncGenerator[Json]:
        """The whole conversation, and then what is added. It is whole again after a retraction or an erasure."""
        after, revision = 0, None
        with self._running.following.follow(visitor.pack, visitor.conversation_id) as follower:
            while time.time() < visitor.exp:
                await nap(follower.changed, QUIET_SECONDS)
                if not follower.changed.is_set():
                    yield {}
                    continue
                follower.changed.clear()
                now = follower.glimpse
                status = {"typing": now.is_answering, "handoff": now.handoff_state}
                if is_whole := now.revision != revision or now.position < after:
                    after, revision = max(0, now.position - SHOWN), now.revision
                through = now.position
                entries = await self._entries(visitor, after, through) if through > after else []
                after = through
                yield {"whole": is_whole, "entries": entries, **status}
        raise Unauthenticated("the visitor's token has expired")

    async def preview_token(self, pack: str) -> str:
        tokens = await self._signer()
        return tokens.write(tokens.preview(pack))

    async def spent_today(self, pack: str) -> int:
        return (await self._running.memory.visitor_spending(pb.VisitorSpendingRequest(pack=pack))).tokens

    async def _entries(self, visitor: Visitor, after: int, through: int) -> list[Json]:
        query = GetConversationRequest(
            pack=visitor.pack, conversation_id=visitor.conversation_id, after=after, limit=SHOWN
        )
        shown: list[Json] = []
        with suppress(NotFound):
            while query.after < through:
                request = pb.ReadRequest(query=query, owner=VISITORS, without_internals=True)
                page = (await self._running.memory.read(request)).conversation
                shown += filter(None, (view.of(each) for each in page.entries if each.position <= through))
                query.after = page.entries[-1].position if page.more else through
        return shown

    def _open_site(self, pack: str, origin: str) -> sites.Site:
        """A pack that is closed is refused like one that is not there."""
        site = self.sites.each.get(pack or self.sites[""].pack)
        if not site or origin not in site.origins:
            raise Forbidden("this page's origin may not embed this pack: list it in RAISE_WIDGET_ORIGINS")
        return site

    async def _signer(self) -> Tokens:
        if not self._tokens:
            self._tokens = Tokens((await self._running.memory.visitor_secret(pb.VisitorSecretRequest())).secret)
        return self._tokens

    @property
    def _running(self) -> _Running:
        if not self._started:
            raise Unavailable("the services are starting")
        return self._started
