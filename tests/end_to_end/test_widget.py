"""The widget in real Chromium, on a page of another origin, against `raise up` with a scripted model server."""

import asyncio
import shutil
from contextlib import AsyncExitStack
from functools import partial
from types import SimpleNamespace

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from axe_playwright_python.async_playwright import Axe
from playwright.async_api import async_playwright, expect

from raise_agent.runtime.database import Database
from tests.support.bookings import DAY, booked
from tests.support.command_line import free_ports
from tests.support.deployment import eventually
from tests.support.openai_server import OpenAiServer
from tests.support.scripted import asks_to_verify
from tests.support.visitors import USER_KEY, signed

CHROMIUM = shutil.which("chromium")
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason="chromium is not on the path")]
expect.set_options(timeout=120_000)  # it only ends a test that has failed
MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>'
CITES_THE_FIRST = '{"wrong": [], "sources": [1]}'
PHONE = {"viewport": {"width": 390, "height": 780}, "is_mobile": True, "has_touch": True}
PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Maple Homes</title><link rel="stylesheet" href="/site.css"><link rel="icon" href="/photo.svg">
<main><h1>Maple Homes</h1><img src="/photo.svg" alt="The house"><p>H1001, in Maple Court</p></main>
<script src="{server}/widget.js" data-entities='{{"house_id": "H1001"}}' {more} async></script>
"""
# Its last two rules would wreck a widget that they could reach.
STYLE = """
body { margin: 6vw; background: #faf7f2 } main img { width: min(100%, 440px); border-radius: 8px }
* { font-family: serif !important; letter-spacing: 1px; text-transform: uppercase } html { font-size: 20px }
button, dialog, textarea, div, raise-widget { display: none !important; color: red !important }
"""
PHOTO = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 220"><path fill="#cfe6f7" d="M0 0h400v220H0z"/>
<path fill="#8fbf7f" d="M0 175h400v45H0z"/><path fill="#f6ead6" d="M120 100h160v85H120z"/>
<path fill="#b5533c" d="M105 102l95-62 95 62zM186 135h28v50h-28z"/>
<path fill="#7aa7c7" d="M138 120h30v28h-30zM232 120h30v28h-30z"/></svg>"""


class Model(OpenAiServer):
    """It passes every reply as the verifier, and answers nothing else while `awake` is unset."""

    def __init__(self):
        super().__init__()
        self.awake = asyncio.Event()
        self.awake.set()

    async def generate(self, request):
        if asks_to_verify((await request.json())["messages"]):
            self.script.appendleft(CITES_THE_FIRST)
        else:
            await self.awake.wait()
        return await super().generate(request)


def shop(server):
    """A site with a strict content security policy."""

    async def page(request):
        more = " ".join(f'data-{name}="{value}"' for name, value in request.query.items())
        policy = f"default-src 'self'; script-src {server}; connect-src {server} {server.replace('http', 'ws')}; "
        headers = {"Content-Security-Policy": policy + "require-trusted-types-for 'script'"}
        return web.Response(text=PAGE.format(server=server, more=more), content_type="text/html", headers=headers)

    def file(text, kind):
        async def serve(_):
            return web.Response(text=text, content_type=kind)

        return serve

    site = web.Application()
    site.add_routes([web.get("/", page), web.get("/site.css", file(STYLE, "text/css"))])
    site.add_routes([web.get("/photo.svg", file(PHOTO, "image/svg+xml"))])
    return TestServer(site, host="127.0.0.1")


@pytest.fixture
async def world(cli):
    async def staff(method, **body):
        async with http.post(f"{console}/v1/operator/{method}", json=body) as response:
            assert response.ok, await response.text()
            return await response.json()

    async def visit(address="/", **device):
        context = await browser.new_context(**{"viewport": {"width": 1000, "height": 720}, "locale": "en-US"} | device)
        context.set_default_timeout(120_000)
        context.on("weberror", lambda failure: errors.append(failure.error.stack))
        await (page := await context.new_page()).goto(origin + address if address.startswith("/") else address)
        return page

    widget_port, http_port = free_ports(2)
    console, errors = f"http://127.0.0.1:{http_port}", []
    async with AsyncExitStack() as stack:
        model = await stack.enter_async_context(Model().running())
        port = (await stack.enter_async_context(shop(f"http://127.0.0.1:{widget_port}"))).port
        origin = f"http://localhost:{port}"
        cli.settings |= {"model_url": f"{model.url}/v1", "http_port": http_port, "widget_port": widget_port}
        cli.settings |= {"widget_origins": origin, "widget_privacy_url": f"{origin}/privacy"}
        cli.settings |= {"widget_user_keys": USER_KEY}
        database = await stack.enter_async_context(Database.open(cli.settings["database_url"]))
        await database.rows("UPDATE pack_real_estate.listings SET photos = %(all)s", {"all": [f"{origin}/photo.svg"]})
        server = await asyncio.to_thread(cli.up)
        http = await stack.enter_async_context(aiohttp.ClientSession(connector=aiohttp.TCPConnector(force_close=True)))
        browser = await (await stack.enter_async_context(async_playwright())).chromium.launch(executable_path=CHROMIUM)
        stack.push_async_callback(browser.close)
        shared = {"model": model, "database": database, "server": server, "http": http, "console": console}
        yield SimpleNamespace(staff=staff, visit=visit, origin=origin, **shared)
    assert (errors, list(model.script)) == ([], [])


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def bubbles(page):
    return page.locator(".rows .bubble")


async def write(page, text):
    await page.get_by_role("textbox").fill(text)
    await page.keyboard.press("Enter")


async def look(page, picture):
    await page.screenshot(path=picture)
    violations = (await Axe().run(page)).response["violations"]
    assert not violations, [(node["html"], node["failureSummary"]) for each in violations for node in each["nodes"]]


async def test_a_visitor_asks_books_and_reaches_a_colleague_across_a_restart(world, cli, tmp_path):
    page, model = await world.visit(), world.model
    await expect(button(page, "Open the chat")).to_be_visible()
    assert await page.evaluate("localStorage.length + sessionStorage.length") == 0
    await look(page, tmp_path / "closed.png")

    # By keyboard alone, about the home that the page has open.
    await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("dialog")).to_contain_text("chatting with an AI")
    await expect(page.get_by_role("link", name="Privacy notice")).to_have_attribute("href", f"{world.origin}/privacy")
    await expect(page.locator(".bubble").first).to_have_css("text-transform", "none")
    model.will("It is listed at **$185,000**.")
    model.awake.clear()
    await page.keyboard.type("How much is it?")
    await page.keyboard.press("Enter")
    await expect(page.locator(".typing")).to_be_visible()
    model.awake.set()
    await expect(bubbles(page)).to_have_text(["How much is it?", "It is listed at $185,000."])
    await expect(page.locator("dialog [aria-live=polite].unseen")).to_contain_text("AI assistant: It is listed at")
    await expect(page.locator(".typing")).to_be_hidden()
    await expect(page.locator(".card img")).not_to_have_js_property("naturalWidth", 0)
    await page.get_by_text("Sources").click()
    await expect(page.get_by_text("Our records: H1001")).to_be_visible()
    await page.get_by_text("Sources").click()
    await button(page, "Not helpful").click()
    await button(page, "Helpful").click()

    model.will([("book_viewing", {"house_id": "H1001", "date": DAY, "time": "10:00"})])
    await write(page, "I'd like to see it, at 10 in five days")
    await expect(button(page, "Yes")).to_be_visible()
    await look(page, tmp_path / "desktop.png")
    await page.get_by_role("textbox").fill("half a thought")
    await page.reload()
    await expect(page.get_by_role("textbox")).to_have_value("half a thought")
    await expect(button(page, "Helpful")).to_have_attribute("aria-pressed", "true")
    await expect(button(page, "Not helpful")).to_have_attribute("aria-pressed", "false")
    assert await booked(world) == []
    await button(page, "Yes").click()
    await expect(bubbles(page)).to_have_count(6)
    await expect(button(page, "Yes")).to_be_hidden()
    assert await booked(world) == ["10:00"]
    await button(page, "Talk to a person").click()
    await expect(page.get_by_text("Waiting for a team member")).to_be_visible()
    before = await bubbles(page).all_inner_texts()

    # What is written while the server is down outlasts a reload too, whose script comes from the cache.
    world.server.kill()
    await expect(page.get_by_text("No connection")).to_be_visible()
    await write(page, MARKUP)
    await expect(page.get_by_text("Sending…")).to_be_visible()
    await look(page, tmp_path / "offline.png")
    await page.reload()
    await expect(bubbles(page)).to_have_text([MARKUP])
    await asyncio.to_thread(cli.up)
    await expect(bubbles(page)).to_have_text([*before, MARKUP])
    await expect(page.get_by_text("Sending…")).to_be_hidden()

    [handoff] = (await world.staff("list_handoffs"))["handoffs"]
    await page.get_by_role("textbox").press("Escape")
    await expect(button(page, "Open the chat")).to_be_focused()
    answer = f"Hello, this is Sam. {MARKUP}"
    await world.staff("say", conversation_id=handoff["conversation_id"], message_id="s1", text=answer)
    await button(page, "Open the chat. New replies: 1").click()
    await expect(bubbles(page)).to_have_text([*before, MARKUP, answer])
    await expect(page.locator(".colleague .author")).to_contain_text("Team member")
    await expect(page.get_by_text("A team member is answering you")).to_be_visible()
    await look(page, tmp_path / "colleague.png")
    assert await page.title() == "Maple Homes"

    # A second visitor, who even knows the first one's conversation id.
    other, frames = await world.visit(), []
    other.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    await button(other, "Open the chat").click()
    await button(other, "Talk to a person").click()
    await expect(other.get_by_text("Waiting for a team member")).to_be_visible()
    attempts = """async (conversation_id) => {
        const { token } = JSON.parse(localStorage.getItem(localStorage.key(0)));
        const server = new URL(document.querySelector("script").src).origin;
        const post = (name, body) => fetch(`${server}/widget/${name}`, { method: "POST", body: JSON.stringify(body) });
        const answers = [
            await post("session", { conversation_id }),
            await post("session", { token: conversation_id }),
            await post("messages", { token, conversation_id, id: "m", text: "Cancel it" }),
        ];
        return answers.map((each) => each.status);
    }"""
    assert await other.evaluate(attempts, handoff["conversation_id"]) == [400, 401, 400]
    await expect(bubbles(other)).to_have_count(0)
    assert frames
    assert not [each for each in frames if "H1001" in each or "Sam" in each]


async def test_a_message_is_about_its_own_tabs_home_after_one_from_another_tab(world):
    first = await world.visit()
    await button(first, "Open the chat").click()
    await button(first, "Talk to a person").click()  # so that no model answers
    await expect(first.get_by_text("Waiting for a team member")).to_be_visible()
    await (second := await first.context.new_page()).goto(world.origin)
    await button(second, "Open the chat").click()
    await second.evaluate("RaiseWidget.setEntities({house_id: 'H1002'})")
    query = """
        SELECT body->'entities'->>'house_id' AS home FROM memory.messages WHERE state = 'with_person' ORDER BY position
    """
    for before, page in enumerate((first, first, second, first)):
        await write(page, "How much is it?")
        await eventually(partial(world.database.rows, f"{query} OFFSET {before}"))
    assert [row["home"] for row in await world.database.rows(query)] == ["H1001", None, "H1002", "H1001"]


async def test_on_a_phone_in_chinese_as_a_signed_in_user_and_in_the_preview(world, tmp_path):
    page = await world.visit(f"/?user={signed(sub='ann')}&color=%23f5c518", locale="zh-CN", **PHONE)
    await button(page, "打开聊天").tap()
    assert await page.get_by_role("dialog").bounding_box() == {"x": 0, "y": 0, "width": 390, "height": 780}
    await page.evaluate("RaiseWidget.setEntities(null)")
    box = page.get_by_role("textbox", name="输入消息")
    await box.fill("房" * 2001)
    await button(page, "发送").tap()
    await expect(page.get_by_role("alert")).to_contain_text("2000")
    await box.fill("请推荐三居室的房子")
    await box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    await expect(box).to_have_value("请推荐三居室的房子")
    world.model.will([("recommend_listings", {"bedrooms": 3})], "这几套房子比较合适。")
    await button(page, "发送").tap()
    await expect(page.locator(".card")).to_have_count(3)
    await look(page, tmp_path / "phone.png")
    [stored] = await world.database.rows("SELECT body FROM memory.messages")
    assert stored["body"]["user_id"] == "ann"
    assert "entities" not in stored["body"]

    # The conversation follows the user, and whoever has the phone next finds none of it.
    laptop = await world.visit(f"/?user={signed(sub='ann')}", locale="es-MX")
    await laptop.get_by_role("button", name="Abrir el chat").click()
    await expect(bubbles(laptop)).to_have_count(2)
    await look(laptop, tmp_path / "spanish.png")
    await page.evaluate("RaiseWidget.forget(), RaiseWidget.open()")
    await button(page, "转人工").tap()
    await expect(page.get_by_text("正在等待人工客服")).to_be_visible()
    await expect(bubbles(page)).to_have_count(0)
    await laptop.evaluate("RaiseWidget.setUser('a.b.c'), RaiseWidget.open()")
    await expect(laptop.get_by_text("El chat no está disponible")).to_be_visible()

    await laptop.goto(world.origin.replace("localhost", "127.0.0.1"))  # which is not listed
    await button(laptop, "Abrir el chat").click()
    await expect(laptop.get_by_text("Sin conexión")).to_be_visible()
    assert await laptop.evaluate("JSON.stringify(localStorage).includes('token')") is False

    # Staff try it on our own page, and send more than a visitor may.
    described = await (await world.http.get(f"{world.console}/v1/widget")).json()
    preview = await world.visit(world.console + described["preview"])
    await button(preview, "Talk to a person").click()
    sent = []
    while not await preview.get_by_text("too many messages").count():
        assert len(sent) < 300
        sent.append(f"Message {len(sent)}")
        await write(preview, sent[-1])
    await expect(preview.get_by_text("Sending…")).to_have_count(0)
    await look(preview, tmp_path / "limited.png")

    async def all_are_stored():
        await expect(preview.get_by_text("Sending…")).to_have_count(0)
        if not await button(preview, "Send again").count():
            return True
        await asyncio.sleep(1)
        return await button(preview, "Send again").first.click()

    await eventually(all_are_stored)
    stored = await world.database.rows("SELECT body->>'text' AS text FROM memory.messages WHERE state = 'with_person'")
    assert sorted(row["text"] for row in stored) == sorted(sent)
