"""The public HTTP port: the JSON API and the console."""

from contextlib import suppress

from aiohttp import web

from raise_agent.errors import RaiseError
from raise_agent.rpc import binding
from raise_agent.rpc.keys import KeyRing, Role
from raise_app.server import probes, telemetry
from raise_app.wiring import Offer, Wiring
from raise_ingress import console, feeds, http, json_api
from raise_ingress.gate import Gate
from raise_ingress.visitors import preview
from raise_ingress.visitors import routes as for_visitors

FIRST_PORT = 8080


def application(wiring: Wiring, gate: Gate, offer: Offer) -> web.Application:
    site = http.application(gate)
    site.add_routes([*json_api.routes(offer, wiring.settings.kafka_prefix), *console.routes(wiring.packs)])
    site.add_routes(feeds.routes(offer, wiring.packs))
    site.add_routes([*for_visitors.routes(wiring.visitors), *preview.routes(wiring.visitors)])
    site.router.add_get("/metrics", http.requires(Role.REVIEWER, scoped=False)(telemetry.metrics))
    return site


async def beside_chat(wiring: Wiring, offer: Offer) -> str:
    """Serve on loopback, on any free port if the usual one is taken. Returns the URL."""

    async def serve(port: int) -> str:
        site = application(wiring, Gate(KeyRing(wiring.settings), wiring.settings, wiring.pack.name), offer)
        return url("127.0.0.1", await wiring.stack.enter_async_context(probes.serve(site, "127.0.0.1", port, [])))

    with suppress(RaiseError):
        return await serve(FIRST_PORT if wiring.settings.http_port is None else wiring.settings.http_port)
    return await serve(0)


def url(host: str, port: int, *, secure: bool = False) -> str:
    return f"http{'s' * secure}://{binding.address({'0.0.0.0': '127.0.0.1', '::': '::1'}.get(host, host), port)}/"
