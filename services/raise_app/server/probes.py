"""/healthz and /readyz."""

import asyncio
import ssl
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial

from aiohttp import web

from raise_agent.errors import RaiseError
from raise_app.wiring import Check
from raise_ingress.http import public


@asynccontextmanager
async def serve(
    application: web.Application,
    host: str,
    port: int,
    checks: Sequence[Check],
    vital: Sequence[Check] = (),
    tls: ssl.SSLContext | None = None,
) -> AsyncIterator[int]:
    """Serve the application, with the probes added. Yields the port."""
    for path, these in (("/healthz", vital), ("/readyz", checks)):
        application.router.add_get(path, public(partial(_probe, these)))
    async with listening(application, host, port, tls, "RAISE_HTTP_PORT") as chosen:
        yield chosen


@asynccontextmanager
async def listening(
    application: web.Application, host: str, port: int, tls: ssl.SSLContext | None, setting: str
) -> AsyncIterator[int]:
    """Serve the application as it is. `setting` is the one that moves its port."""
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port, ssl_context=tls).start()
        except OSError as error:
            raise RaiseError(f"cannot listen on {host}:{port}: is it in use? Set {setting}") from error
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()


async def _probe(checks: Sequence[Check], _: web.Request) -> web.Response:
    try:
        async with asyncio.timeout(3):
            for check in checks:
                await check()
    except (RaiseError, TimeoutError) as error:
        return web.Response(status=503, text=f"{str(error) or 'a check timed out'}\n")
    return web.Response(text="ok\n")
