"""The console in real Chromium, on services that run in the test's process with a scripted large model."""

import asyncio
import re
import shutil
from contextlib import asynccontextmanager
from dataclasses import dataclass
from urllib.parse import urlencode

import pytest
from playwright.async_api import Page, expect

from raise_agent.rpc.keys import KeyRing, Role
from raise_app.commands import keys
from raise_app.server import probes, public_http
from raise_ingress.gate import Gate
from tests.support.deployment import Deployment, within

CHROMIUM = shutil.which("chromium")
IN_CHROMIUM = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason="chromium is not on the path")]
MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>'
UNKNOWN = [("unknown", {"reply": "I don't know that."})]
CITES_THE_FIRST = '{"wrong": [], "sources": [1]}'
NAMES = {Role.ADMIN: "Sam", Role.REVIEWER: "Robin", Role.CALLER: "shop"}
DESKTOP, TABLET, PHONE = ({"width": w, "height": h} for w, h in [(1440, 860), (820, 1100), (390, 800)])
SECONDS = 60  # it only ends a test that has failed


@dataclass
class Desk:
    agent: Deployment
    page: Page
    url: str
    keys: dict[Role, str]

    @classmethod
    async def start(cls, agent, page):
        wiring = agent.wiring
        secrets = {role: (await keys.create(wiring.settings, name, role, ()))[0]["key"] for role, name in NAMES.items()}
        site = public_http.application(
            wiring, Gate(KeyRing(wiring.settings), wiring.settings, wiring.pack.name), agent.offer
        )
        port = await wiring.stack.enter_async_context(probes.serve(site, "127.0.0.1", 0, []))
        expect.set_options(timeout=SECONDS * 1000)
        page.set_default_timeout(SECONDS * 1000)
        return cls(agent, page, f"http://127.0.0.1:{port}/", secrets)

    async def open(self, name, role=Role.ADMIN, **values):
        """Signs in, the first time."""
        is_first = not self.page.url.startswith(self.url)
        await self.page.goto(f"{self.url}#{name}?{urlencode(values)}")
        if is_first:
            await self.enter("API key", self.keys[role])
        await expect(self.page).to_have_url(re.compile("pack="))
        await expect(self.page.locator(".shell")).to_be_visible()

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def item(self, text):
        return self.page.locator(".item", has_text=text)

    async def enter(self, label, text):
        await self.field(label).fill(text)
        await self.field(label).press("Enter")

    async def confirm(self, name):
        """Press a button that asks first."""
        await self.button(name).first.click()
        await self.page.locator("dialog").last.get_by_role("button", name=name, exact=True).click()

    async def said(self, conversation_id="c1"):
        """What the customer was sent."""
        entries = (await self.agent.conversation(conversation_id)).entries
        return [entry.reply.text for entry in entries if entry.HasField("reply") and not entry.state]

    @asynccontextmanager
    async def holding(self, method):
        """Calls of the method go on to the server only when the block ends. Yields a wait for the first of them."""
        arrived, released = asyncio.Event(), asyncio.Event()

        async def hold(route):
            arrived.set()
            await released.wait()
            await route.continue_()

        async def first():
            async with within(f"a call of {method}", SECONDS):
                await arrived.wait()

        await self.page.route(f"**/v1/{method}", hold, times=1)
        try:
            yield first
        finally:
            released.set()
