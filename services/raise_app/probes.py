"""/healthz and /readyz."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial

from aiohttp import web

from raise_agent.errors import RaiseError

Check = Callable[[], Awaitable[object]]  # raises a RaiseError that says what is wrong


@asynccontextmanager
async def serve(host: str, port: int, checks: Sequence[Check], vital: Sequence[Check] = ()) -> AsyncIterator[int]:
    """Yields the port."""

    application = web.Application()
    application.add_routes([web.get("/healthz", partial(_probe, vital)), web.get("/readyz", partial(_probe, checks))])
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise RaiseError(f"cannot listen on {host}:{port}: is it in use? Set RAISE_HTTP_PORT") from error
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
