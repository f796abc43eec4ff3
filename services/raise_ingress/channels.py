"""`POST /channels/NAME`: a platform's event is stored before the platform is told that it has arrived."""

import asyncio
import logging
from collections.abc import Sequence

from aiohttp import web

from raise_agent.channels.base import Channel, Heard, Receiver
from raise_agent.channels.events import OWNER
from raise_agent.errors import Overloaded, Rejected, Unavailable
from raise_agent.packs.pack import Pack
from raise_agent.packs.routing import ByPack
from raise_agent.rpc import wire
from raise_agent.rpc.interfaces import Memory
from raise_agent.runtime import metrics, tracing
from raise_agent.text import clip
from raise_agent.v1.memory_pb2 import AcceptRequest
from raise_agent.v1.messages_pb2 import InboundMessage
from raise_ingress import validation
from raise_ingress.limits import DAY, Rate

log = logging.getLogger(__name__)
MAX_BYTES = 2 * 1024 * 1024  # an e-mail comes with its HTML, several times over
PATIENCE = 10  # seconds, for a request's body


def path_of(channel: Channel) -> str:
    return f"/channels/{channel.name}"


def routes(receivers: Sequence[Receiver], memory: Memory, packs: ByPack[Pack]) -> list[web.RouteDef]:
    channels = [each for each in receivers if isinstance(each, Channel)]
    return [web.post(path_of(each), Door(each, memory, packs).knock) for each in channels]


class Door:
    def __init__(self, channel: Channel, memory: Memory, packs: ByPack[Pack]) -> None:
        self.channel, self.memory, self.packs = channel, memory, packs
        self._minute, self._day = Rate(channel.rate, ""), Rate(channel.daily, "", seconds=DAY)
        self._has_warned = False

    async def knock(self, request: web.Request) -> web.Response:
        try:
            async with asyncio.timeout(PATIENCE):
                body = await request.clone(client_max_size=MAX_BYTES).read()
        except (TimeoutError, ConnectionError):
            return self._end("unreadable", 408, {"error": "the body did not arrive"})
        if not self.channel.is_genuine(request.headers, body):
            if not self._has_warned:  # once, as anyone may send these
                log.warning("%s got a request with a wrong or old signature: check its settings", self.channel.name)
            self._has_warned = True
            return self._end("forged", 401, {"error": "the signature is wrong, or too old"})
        try:
            heard = self._hear(body)
            messages = [self._admit(each) for each in heard.messages]
        except Rejected as error:
            log.warning("%s sent an event that cannot be read: %s", self.channel.name, error)
            return self._end("unreadable", 400, {"error": str(error)})
        try:
            is_stored = not messages or await self._store(messages)
        except Unavailable as error:
            log.warning("%s has to send an event again: %s", self.channel.name, error)
            for each in messages:  # or the platform's attempts would leave the message unanswered in the end
                for rate in () if each.record_only else self._rates(each):
                    rate.refund(each.conversation_id)
            return self._end("deferred", 500, {"error": "send it again"})  # Chatwoot would not after a 503
        if not is_stored:
            log.error("a key has begun a conversation with an id of %s, whose customer is shut out", self.channel.name)
            return self._end("refused", 409, {"error": "this conversation has another owner"})
        return self._end("accepted" if messages else "ignored", 200, heard.response or {})

    def _hear(self, body: bytes) -> Heard:
        try:
            return self.channel.hear(wire.json_object(body))
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
            what = f"it lacks {error}" if isinstance(error, KeyError) else "a field has the wrong type or value"
            raise Rejected(f"the event is not in the platform's format: {what}") from None

    def _admit(self, message: InboundMessage) -> InboundMessage:
        """A refusal would only make the platform send it again, so what passes a limit is cut, or kept unanswered."""
        message.text = clip(message.text, validation.MAX_TEXT)
        try:
            for rate in self._rates(message):
                rate.spend(message.conversation_id)
        except Overloaded:
            message.message_id += ":unanswered" * bool(message.control)  # or its button would never work again
            message.text, message.control, message.record_only = message.text or message.control, "", True
            metrics.CHANNEL_EVENTS.labels(self.channel.name, "unanswered").inc()
        return validation.admit(message, self.packs)

    def _rates(self, message: InboundMessage) -> Sequence[Rate]:
        """Those that it counts towards. After a day's worth, a customer can still ask for a person."""
        if message.sender not in ("", "customer") or message.control == "retract":
            return ()
        return (self._minute,) if message.control == "handoff" else (self._minute, self._day)

    async def _store(self, messages: Sequence[InboundMessage]) -> bool:
        with tracing.span("accept message"):
            traces = [tracing.current()] * len(messages)
            request = AcceptRequest(messages=messages, traces=traces, owner=OWNER + self.channel.name)
            return not (await self.memory.accept(request)).refused

    def _end(self, outcome: str, status: int, body: object) -> web.Response:
        metrics.CHANNEL_EVENTS.labels(self.channel.name, outcome).inc()
        return web.json_response(body, status=status)
