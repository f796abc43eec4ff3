"""For staff, on the console's port: the snippet to paste, and a page on which to try the widget."""

from html import escape

from aiohttp import web

from raise_agent.rpc.keys import Role
from raise_ingress.http import pack_of, public, requires
from raise_ingress.visitors.service import Visitors

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>The widget</title>
<link rel="icon" href="/console/icon.svg">
<script src="/widget.js" data-preview async></script>
<main aria-label="Preview"></main>
</html>
"""
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' https: http:; frame-ancestors 'self'; "
    "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; trusted-types 'none'",
    "Cache-Control": "no-cache",
}


def routes(visitors: Visitors) -> list[web.RouteDef]:
    @requires(Role.REVIEWER)
    async def describe(request: web.Request) -> web.Response:
        site = visitors.sites[pack_of(request)]
        own = request.url.origin().with_port(visitors.port) if visitors.port else request.url.origin()
        address = (visitors.settings.widget_url or str(own)).rstrip("/").removesuffix("/widget.js")
        described = {
            "snippet": f'<script src="{escape(address)}/widget.js" data-pack="{site.pack}" async></script>',
            "origins": site.origins,
            "privacy_url": site.privacy_url,
            "preview": f"/widget/preview#{await visitors.preview_token(site.pack)}",
            "tokens_today": await visitors.spent_today(site.pack),
            "daily_tokens": site.daily_tokens,
        }
        return web.json_response(described, headers={"Cache-Control": "no-store"})

    @public  # the token in its address is what opens a conversation
    async def page(_: web.Request) -> web.Response:
        return web.Response(text=_PAGE, content_type="text/html", headers=_HEADERS)

    return [web.get("/v1/widget", describe), web.get("/widget/preview", page)]
