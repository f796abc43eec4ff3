"""The web console: static files, which call the JSON API with the key of whoever signs in."""

from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from raise_agent.packs.pack import Pack
from raise_agent.packs.routing import ByPack
from raise_agent.rpc.keys import EVERY_PACK, Role
from raise_ingress.http import KEY, public, requires

_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_HEADERS = {
    # With Trusted Types on and no policy, the browser itself refuses to make markup of a string.
    "Content-Security-Policy": "default-src 'self'; img-src 'self' https: http:; "  # a card's photo
    "frame-ancestors 'none'; base-uri 'none'; form-action 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def routes(packs: ByPack[Pack]) -> list[web.RouteDef]:
    @requires(Role.CALLER, scoped=False)
    async def session(request: web.Request) -> web.Response:
        key = request[KEY]
        open_to_it = (pack.manifest for pack in packs if {pack.name, EVERY_PACK} & set(key.packs))
        described = [{"name": each.name, "role": each.profile.role, "starters": each.starters} for each in open_to_it]
        return web.json_response({"name": key.name, "role": key.role, "internals": key.internals, "packs": described})

    folder = Path(__file__).parent
    files = {f"/console/{each.relative_to(folder)}": each for each in folder.rglob("*") if each.suffix in _TYPES}
    files["/"] = files.pop("/console/index.html")
    return [web.get("/console/session", session), *(web.get(path, _serving(file)) for path, file in files.items())]


def _serving(file: Path) -> Handler:
    @public
    async def serve(_: web.Request) -> web.Response:
        return web.Response(body=content, content_type=_TYPES[file.suffix], charset="utf-8", headers=_HEADERS)

    content = file.read_bytes()
    return serve
