"""500 widgets on one `raise up`: whether each gets every reply once, across a kill, and what they cost when idle.

The widgets are Python clients that make the widget's calls, each from an address of its own, under the default limits.
"""

import asyncio
import json
import os
import statistics
import sys
import time
from contextlib import AsyncExitStack, suppress
from pathlib import Path

import aiohttp
import psutil

from raise_agent.runtime.database import Database
from raise_agent.settings import Settings
from raise_app.embedded.throwaway import throwaway_database
from tests.measure.bench.one_process import PACK
from tests.support.command_line import free_ports
from tests.support.deployment import eventually
from tests.support.visitors import SITE, Visitor

WIDGETS = 500
IDLE_SECONDS = 60
MOST_CORES = 0.1
MODEL_SECONDS = 0.05  # a call, so that turns are under way when the server is killed
ANSWER = "It is listed at 512,000."


class Server:
    def __init__(self, settings, http):
        self.http = http
        widget_port, http_port = free_ports(2)
        self.url, self.console = f"http://127.0.0.1:{widget_port}", f"http://127.0.0.1:{http_port}"
        own = {"home": settings.home / "up", "cache": settings.cache, "database_url": settings.database_url}
        own |= {"pack": PACK, "model_backend": "openai", "lease_seconds": 10, "log_level": "error"}
        own |= {"grpc_port": 0, "http_port": http_port, "widget_port": widget_port}
        own |= {"widget_origins": SITE, "widget_proxies": "127.0.0.1"}
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("RAISE_")}
        self._environment = inherited | {f"RAISE_{name.upper()}": str(value) for name, value in own.items()}
        self._folder = settings.home

    async def start(self):
        async def is_ready():
            await asyncio.sleep(0.5)
            with suppress(aiohttp.ClientError):
                return (await self.http.get(f"{self.console}/readyz")).ok

        program = Path(__file__).parent / "bench/instant_model.py"
        self.process = await asyncio.create_subprocess_exec(
            sys.executable, program, str(MODEL_SECONDS), "up", env=self._environment, cwd=self._folder
        )
        await eventually(is_ready)

    async def kill(self):
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.process.wait()

    async def say(self, widget, text):
        said = {"conversation_id": widget.conversation_id, "message_id": "staff", "text": text}
        (await self.http.post(f"{self.console}/v1/operator/say", json=said)).raise_for_status()


async def cores(seconds, **processes):
    """The CPU time that each takes meanwhile, with its children's, over the time that passes."""

    def spent(parent):
        return sum(sum(each.cpu_times()[:4]) for each in (parent, *parent.children(recursive=True)))

    before, began = {name: spent(each) for name, each in processes.items()}, time.monotonic()
    await asyncio.sleep(seconds)
    took = time.monotonic() - began
    return {name: round((spent(each) - before[name]) / took, 4) for name, each in processes.items()}


async def listen(widget, count):
    """Until it has so many texts, and for as long as a reply could take. Returns when that was."""
    with suppress(TimeoutError):
        async with asyncio.timeout(180):
            while len(widget.texts) < count:
                await widget.read()
    return time.monotonic()


async def measure(server, database, postgres):
    async def idle(seconds):
        await asyncio.sleep(5)
        return await cores(seconds, raise_up=psutil.Process(server.process.pid), postgres=postgres)

    async def each(work):
        return await asyncio.gather(*(work(number, widget) for number, widget in enumerate(widgets)))

    figures = {"widgets": WIDGETS, "idle_cores_with_none": await idle(IDLE_SECONDS / 3)}
    widgets = [Visitor(server.http, server.url, address=f"198.18.{n // 250}.{n % 250 + 1}") for n in range(WIDGETS)]
    await each(lambda _, widget: widget.arrive())
    await each(lambda _, widget: widget.connect())
    await each(lambda number, widget: widget.say(f"First from {number}"))
    await each(lambda _, widget: listen(widget, 2))

    await each(lambda number, widget: widget.say(f"Second from {number}"))
    await server.kill()
    [waiting] = await database.rows("SELECT count(*) FROM memory.messages WHERE state = 'waiting'")
    figures["unanswered_at_the_kill"] = waiting["count"]
    await server.start()
    await each(lambda _, widget: widget.connect())
    await each(lambda _, widget: listen(widget, 4))

    listening = [asyncio.create_task(listen(widget, 5)) for widget in widgets]  # which also answers pings
    figures["idle_cores"] = await idle(IDLE_SECONDS)
    figures["resident_mb"] = round(psutil.Process(server.process.pid).memory_info().rss / 2**20)
    sent = []
    for number, widget in enumerate(widgets):  # on the same connections, which shows that they were all still there
        sent.append(time.monotonic())
        await server.say(widget, f"To {number}")
    delays = sorted(end - began for began, end in zip(sent, await asyncio.gather(*listening), strict=True))
    figures["colleague_seconds"] = {"median": round(statistics.median(delays), 2), "longest": round(delays[-1], 2)}

    due = [[f"First from {n}", ANSWER, f"Second from {n}", ANSWER, f"To {n}"] for n in range(WIDGETS)]
    figures["replies_due"] = 3 * WIDGETS
    figures["replies_shown"] = sum(entry["from"] != "visitor" for widget in widgets for entry in widget.entries)
    figures["wrong_conversations"] = sum(widget.texts != texts for widget, texts in zip(widgets, due, strict=True))
    return figures


async def main():
    async with AsyncExitStack() as stack:
        settings = await throwaway_database(Settings(cache=Settings.from_environment().cache), stack)
        postgres = psutil.Process(int((settings.home / "postgres/data/postmaster.pid").read_text().split()[0]))
        database = await stack.enter_async_context(Database.open(settings.database_url, 1))
        connector = aiohttp.TCPConnector(limit=0, force_close=True)
        server = Server(settings, await stack.enter_async_context(aiohttp.ClientSession(connector=connector)))
        stack.push_async_callback(server.kill)
        await server.start()
        figures = await measure(server, database, postgres)
    print(json.dumps(figures, indent=2))
    if figures["wrong_conversations"] or figures["idle_cores"]["raise_up"] >= MOST_CORES:
        sys.exit(f"a reply was lost or repeated, or idling took {MOST_CORES} of a core or more")


if __name__ == "__main__":
    asyncio.run(main())
