"""/widget.js: the files of `widget`, joined into one script that leaves only `RaiseWidget` on the page."""

import gzip
import hashlib
import json
from functools import cache
from pathlib import Path

from aiohttp import web

_FOLDER = Path(__file__).with_name("widget")
# They share one scope, and each uses only those before it.
_SCRIPTS = ("elements", "labels", "link", "storage", "chat", "cards", "thread", "panel", "start")
_STYLES = ("style", "thread", "cards")
_HEADERS = {
    "Cache-Control": "public, max-age=300",
    "Vary": "Accept-Encoding",
    "X-Content-Type-Options": "nosniff",
    "Access-Control-Allow-Origin": "*",
    "Cross-Origin-Resource-Policy": "cross-origin",
}


async def serve(request: web.Request) -> web.Response:
    plain, compressed, version = _built()
    headers = _HEADERS | {"ETag": f'W/"{version}"'}
    if any(each.value == version for each in request.if_none_match or ()):
        return web.Response(status=304, headers=headers)
    if takes_gzip := "gzip" in request.headers.get("Accept-Encoding", ""):
        headers["Content-Encoding"] = "gzip"
    body = compressed if takes_gzip else plain
    return web.Response(body=body, content_type="text/javascript", charset="utf-8", headers=headers)


@cache
def _built() -> tuple[bytes, bytes, str]:
    def read(name: str) -> str:
        return (_FOLDER / name).read_text(encoding="utf-8")

    style = json.dumps("".join(read(f"{each}.css") for each in _STYLES))
    parts = [f"const STYLE = {style};", f"const LABELS = {read('labels.json')};", *(read(f"{x}.js") for x in _SCRIPTS)]
    plain = "\n".join(["(() => {", '"use strict";', *parts, "})();\n"]).encode()
    return plain, gzip.compress(plain, mtime=0), hashlib.sha256(plain).hexdigest()[:16]
