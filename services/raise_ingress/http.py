"""The public HTTP port. A route is refused unless it is marked `@public` or `@requires(role)`."""

from collections.abc import Callable
from functools import wraps
from ipaddress import ip_address
from weakref import WeakSet

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from raise_agent.errors import Forbidden, NotFound, Overloaded, RaiseError, Rejected, Unauthenticated, Unavailable
from raise_agent.rpc.keys import Key, Role, bearer
from raise_agent.rpc.wrong_keys import WrongKeys
from raise_ingress.gate import MAX_REQUEST_BYTES, Gate

GATE = web.AppKey("gate", Gate)
KEY = web.RequestKey("key", Key)
_STATUSES = {Rejected: 400, Unauthenticated: 401, Forbidden: 403, NotFound: 404, Overloaded: 429, Unavailable: 503}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}
_marked = WeakSet[Handler]()
_for_other_sites = WeakSet[Handler]()


def application(gate: Gate) -> web.Application:
    app = web.Application(
        middlewares=[same_origin(gate.keys.required), _counting(WrongKeys("HTTP")), _marked_only],
        client_max_size=MAX_REQUEST_BYTES,
    )
    app[GATE] = gate
    app.add_routes([web.get("/v1/whoami", whoami)])
    return app


def public(handler: Handler) -> Handler:
    """Mark a route as needing no key."""
    _marked.add(handler)
    return handler


def for_other_sites(handler: Handler) -> Handler:
    """Mark a route as needing no key, and as judging a page's origin itself."""
    _for_other_sites.add(handler)
    return public(handler)


def requires(role: Role, *, scoped: bool = True) -> Callable[[Handler], Handler]:
    """Demand a key with the role, and leave it in `request[KEY]`. If `scoped`, it must be for `pack_of(request)`."""

    def guard(handler: Handler) -> Handler:
        @wraps(handler)
        async def guarded(request: web.Request) -> web.StreamResponse:
            gate = request.config_dict[GATE]
            request[KEY] = key = gate.keys.identify(bearer(request.headers.get("Authorization", "")))
            key.demand(role, pack_of(request) if scoped else None)
            gate.count(key)
            return await handler(request)

        _marked.add(guarded)
        return guarded

    return guard


def pack_of(request: web.Request) -> str:
    return request.match_info.get("pack") or request.query.get("pack") or request.config_dict[GATE].own_pack


@requires(Role.CALLER, scoped=False)
async def whoami(request: web.Request) -> web.Response:
    key = request[KEY]
    return web.json_response({"name": key.name, "role": key.role, "packs": key.packs})


def same_origin(keys_required: Callable[[], bool]) -> Middleware:
    """Keep other sites' pages out, and answer our errors as JSON.

    A page whose name is rebound to this machine has the right Origin, but neither a loopback Host nor a key.
    """

    @web.middleware
    async def middleware(request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            if not keys_required() and not is_loopback(_without_port(request.host.lower())):
                raise Forbidden("with no keys set, the Host must be localhost or a loopback address")
            if not (is_own_page(request) or request.match_info.handler in _for_other_sites):
                raise Forbidden("requests from another origin are refused; a proxy must pass the Host header on")
            return await handler(request)
        except RaiseError as error:
            return refusal(error)

    return middleware


def refusal(error: RaiseError) -> web.Response:
    status = _STATUSES.get(type(error), 409)
    return web.json_response({"error": str(error)}, status=status, headers=_HEADERS.get(status))


def is_own_page(request: web.Request) -> bool:
    """Or no page at all."""
    host, origin = request.host.lower(), request.headers.get("Origin")
    return origin is None or origin.lower() in (f"http://{host}", f"https://{host}")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _without_port(host: str) -> str:
    return host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]


def _counting(wrong: WrongKeys) -> Middleware:
    @web.middleware
    async def middleware(request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            return await handler(request)
        except Unauthenticated as error:
            if not bearer(request.headers.get("Authorization", "")):  # as when the console asks whether it needs one
                raise
            raise wrong.refusal(request.remote or "", error) from None

    return middleware


@web.middleware
async def _marked_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    if not request.match_info.http_exception and request.match_info.handler not in _marked:
        raise Forbidden("no role may use this route")
    return await handler(request)
