"""The widget's script, and its three calls. A token travels in the body, never in an address or a cookie."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import aclosing, suppress
from dataclasses import dataclass
from functools import partial

from aiohttp import WSMsgType, web

from raise_agent.errors import Forbidden, Overloaded, RaiseError, Rejected, Unauthenticated, Unavailable
from raise_agent.rpc import wire
from raise_agent.runtime.tasks import first_of
from raise_ingress import http
from raise_ingress.limits import Rate
from raise_ingress.visitors import requests, script
from raise_ingress.visitors.service import Visitors
from raise_ingress.visitors.tokens import Visitor

log = logging.getLogger(__name__)
PATIENCE = 10  # seconds, for a request's body
PING_SECONDS = 60
_warnings = Rate(1, "a minute")


@dataclass(frozen=True)
class _Call:
    visitors: Visitors
    request: web.Request
    origin: str
    address: str


def routes(visitors: Visitors) -> list[web.RouteDef]:
    return [
        web.get("/widget.js", http.for_other_sites(script.serve)),
        web.post("/widget/session", http.for_other_sites(partial(_guarded, visitors, _session))),
        web.post("/widget/messages", http.for_other_sites(partial(_guarded, visitors, _message))),
        web.get("/widget/updates", http.for_other_sites(partial(_guarded, visitors, _updates)), allow_head=False),
    ]


async def _guarded(
    visitors: Visitors, answer: Callable[[_Call], Awaitable[web.StreamResponse]], request: web.Request
) -> web.StreamResponse:
    origin = request.headers.get("Origin", "")
    is_listed = any(origin in site.origins for site in visitors.sites)
    address = visitors.allowances.address(request.remote or "", request.headers.getall("X-Forwarded-For", ()))
    try:
        if not (is_listed or http.is_own_page(request)):  # the preview is our own
            with suppress(Overloaded):
                _warnings.spend("")
                log.warning("a page of %s was refused, as RAISE_WIDGET_ORIGINS does not list it", repr(origin[:100]))
            raise Forbidden("this page's origin may not embed the widget: list it in RAISE_WIDGET_ORIGINS")
        visitors.allowances.calls.spend(address)
        response = await answer(_Call(visitors, request, origin, address))
    except RaiseError as error:
        response = http.refusal(_for_strangers(error))
    if not response.prepared:
        response.headers["Cache-Control"] = "no-store"
        if is_listed:
            response.headers["Access-Control-Allow-Origin"] = origin
    return response


async def _session(call: _Call) -> web.Response:
    arrival = requests.Arrival.parse(await _body(call.request))
    return web.json_response(await call.visitors.arrive(arrival, call.origin))


async def _message(call: _Call) -> web.Response:
    await call.visitors.send(requests.Message.parse(await _body(call.request)), call.origin, call.address)
    return web.json_response({})


async def _updates(call: _Call) -> web.StreamResponse:
    """A WebSocket. The widget sends its token and nothing more. A refusal is the last thing that it gets."""
    visitors = call.visitors
    socket = web.WebSocketResponse(heartbeat=PING_SECONDS, compress=False, max_msg_size=requests.MAX_BYTES, timeout=1)
    if not socket.can_prepare(call.request):
        raise Rejected("this address takes a WebSocket")
    with visitors.allowances.connection(call.address), suppress(ConnectionError):
        await socket.prepare(call.request)
        try:
            visitor = await visitors.identify(await _token(socket), call.origin)
            with visitors.allowances.tabs.take(visitor.conversation_id):
                await first_of(_push(visitors, visitor, socket), socket.receive())
        except RaiseError as error:
            await socket.send_json({"error": str(_for_strangers(error))})
        await socket.close()
    return socket


async def _push(visitors: Visitors, visitor: Visitor, socket: web.WebSocketResponse) -> None:
    async with aclosing(visitors.updates(visitor)) as updates:
        async for update in updates:
            await socket.send_str(wire.to_json(update))


async def _token(socket: web.WebSocketResponse) -> str:
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE):
            if (first := await socket.receive()).type == WSMsgType.TEXT:
                return requests.Hello.parse(first.data).token
    raise Unauthenticated("the first message must hold the visitor's token")


async def _body(request: web.Request) -> bytes:
    try:
        async with asyncio.timeout(PATIENCE):
            return await request.clone(client_max_size=requests.MAX_BYTES).read()
    except web.HTTPRequestEntityTooLarge:
        raise Rejected(f"the request is too large: the limit is {requests.MAX_BYTES} bytes") from None
    except (TimeoutError, ConnectionError):
        raise Unavailable("the request's body did not arrive") from None


def _for_strangers(error: RaiseError) -> RaiseError:
    """An outage's own message names our hosts."""
    if type(error) in (Rejected, Unauthenticated, Forbidden, Overloaded):
        return error
    with suppress(Overloaded):
        _warnings.spend("outage")
        log.warning("a visitor has to try again: %s", error)
    return Unavailable("the agent cannot be reached right now: try again")
