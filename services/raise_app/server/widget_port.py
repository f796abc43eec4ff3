"""The port that may face the internet. It has the widget's and the channels' routes, and not even the probes."""

import logging
import resource
import ssl
from contextlib import suppress

from aiohttp import web

from raise_app.server import probes, public_http
from raise_app.wiring import Wiring
from raise_ingress.visitors.routes import routes

log = logging.getLogger(__name__)
USUAL_PORT = 8090
OTHER_FILES = 1024


async def serve(wiring: Wiring, tls: ssl.SSLContext | None) -> None:
    """It opens once an origin is listed, a channel is set up, or a port is set."""
    settings, visitors = wiring.common, wiring.visitors
    embedded = [site for site in visitors.sites if site.origins]
    if not (embedded or wiring.channels) and settings.widget_port is None:
        return
    _allow_open_files(settings.widget_connections + OTHER_FILES)
    application = web.Application()
    application.add_routes([*routes(visitors), *wiring.channels])
    host, port = (
        settings.widget_host or settings.host,
        USUAL_PORT if settings.widget_port is None else settings.widget_port,
    )
    visitors.port = await wiring.stack.enter_async_context(
        probes.listening(application, host, port, tls, "RAISE_WIDGET_PORT")
    )
    log.info("the widget is at %swidget.js", public_http.url(host, visitors.port, secure=bool(tls)))
    for site in embedded:
        if not site.privacy_url:
            log.warning(
                "the widget of %s links no privacy notice unless the page does: set RAISE_WIDGET_PRIVACY_URL", site.pack
            )


def _allow_open_files(count: int) -> None:
    """Each connected widget is one, and the usual limit is 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < count:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (count if hard < 0 else min(count, hard), hard))
