"""Every page, with something on it, at three widths and in the dark: axe finds nothing, and nothing sticks out.

The screenshots are left in the test's folder.
"""

from pathlib import Path

import pytest
from aiohttp import web
from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

from raise_agent.v1.operator_pb2 import Mode, SayRequest, SetModeRequest
from raise_trainer.learning import traffic_table
from raise_trainer.learning.jobs import Jobs
from tests.support.bookings import DAY
from tests.support.desk import DESKTOP, IN_CHROMIUM, PHONE, TABLET, UNKNOWN
from tests.support.receivers import Hook
from tests.support.runs import Started

pytestmark = IN_CHROMIUM
HOMES = Path(__file__).parents[3] / "docs/sample/homes.csv"
STICKING_OUT = """() => [...document.querySelectorAll('html, header, main, .heading, .thread, .sheet')]
    .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.className || each.tagName)"""


async def a_mornings_traffic(agent):
    def customer(name):
        return {"conversation_id": f"web-{name.split()[0].lower()}", "metadata": {"name": name}}

    maya, tom, priya, leo, ana = map(customer, ["Maya Lind", "Tom Reyes", "Priya Nair", "Leo Brandt", "Ana Silva"])
    await agent.ask("Can I bring my dog to a viewing?", UNKNOWN, **leo)
    await agent.ask("Hello, are you open today?", "Hello! How can I help?", **ana)
    await agent.ask("Do you also sell garages?", UNKNOWN, **priya)
    await agent.ask("", control="handoff", **priya)
    await agent.operator.say(SayRequest(conversation_id="web-priya", message_id="1", text="We do. Which district?"))
    reason = "Tom wants to complain about a missed call."
    await agent.ask("Nobody rang me back", [("handoff", {"reply": "I am sorry.", "reason": reason})], **tom)
    price = await agent.ask("How much is H1001?", "H1001 is listed at $185,000.", **maya)
    await agent.ask("", control="feedback", refers_to=price.reply_id, feedback={"rating": 5}, **maya)
    asked = await agent.ask(
        "Can I see it?", [("book_viewing", {"house_id": "H1001", "date": DAY, "time": "10:00"})], **maya
    )
    await agent.ask("", control="confirm", refers_to=asked.proposal, **maya)
    lead = [("save_lead", {"name": "Maya Lind", "phone": "555-0142"})]
    await agent.ask("Maya Lind, 555-0142", lead, "Thank you, Maya.", **maya)
    offer = {"reply": "I'll ask a colleague to take that up.", "reason": "Maya would offer $178,000 for H1001."}
    await agent.ask("Would the seller take $178,000?", [("handoff", offer)], **maya)
    await agent.ask("Three bedrooms, please", [("recommend_listings", {"bedrooms": 3})], "These could suit you.")
    await agent.operator.set_mode(SetModeRequest(mode=Mode(name="draft")))
    await agent.ask("How much is H1001?", "It is $185,000.", **ana)
    await agent.operator.set_mode(SetModeRequest(mode=Mode(name="live")))
    leads = [("list_leads", {"since": "2020-01-01", "until": DAY})]
    draft = [("draft_follow_up", {"lead": "conversation web-maya", "message": "Shall we talk after your viewing?"})]
    await (await Started.by(agent, leads, draft, "Maya has a draft.", goal="Follow up the leads")).rests("finished")
    await Jobs(agent.database, "real_estate", agent.wiring.settings).start("a person")
    rows = [{"label": "tax_policy", "value": 0.24}, {"label": "the rest", "value": 0.08}]
    finding = {"text": "Handoffs are high for tax_policy.", "subject": {"topic": "tax_policy"}, "rows": rows}
    analysis = {"summary": "1 finding.", "findings": [finding | {"merged": [], "query": "SELECT 1"}]}
    await traffic_table.keep(agent.database, "real_estate", analysis)


@pytest.mark.parametrize(
    ("size", "scheme"), [(DESKTOP, "light"), (PHONE, "light"), (TABLET, "dark")], ids=["desktop", "phone", "tablet"]
)
async def test_every_page(serve, new_desk, tmp_path, size, scheme):
    hook = await serve(Hook("CRM"))
    hook.script.extend(web.Response(status=500) for _ in range(1000))
    desk = await new_desk(receivers=hook.settings(events="handoff"))
    page, faults, seen = desk.page, [], set()

    async def look(name, ready):
        await expect(page.locator(ready).first).to_be_visible()
        await expect(page.locator(".loading")).to_have_count(0)
        await page.screenshot(path=tmp_path / f"{name}.png")
        found = (await Axe().run(page)).response["violations"]
        faults.extend((name, each["id"], [node["target"] for node in each["nodes"]]) for each in found)
        faults.extend((name, "sticks out", each) for each in await page.evaluate(STICKING_OUT))

    async def visit(name, ready, title="", **values):
        seen.add(name)
        await desk.open(name, **values)
        await look(title or name, ready)

    await a_mornings_traffic(desk.agent)
    await page.set_viewport_size(size)
    await page.emulate_media(color_scheme=scheme)
    await page.goto(desk.url)
    await look("sign-in", ".sign-in form")
    await page.goto("about:blank")
    await visit("overview", ".gap")
    assert (await page.locator("header").bounding_box())["height"] < 60
    if size is not DESKTOP:
        await page.get_by_role("button", name="Menu 2 waiting").click()
        await look("menu", "nav")
        await expect(desk.button("Sign out")).to_be_attached()
        await page.get_by_role("link", name="Settings").click()
        await expect(page.locator("nav")).to_be_hidden()

    await visit("handoffs", ".reason", id="web-maya")
    await visit("drafts", ".composer", id="web-ana")
    await visit("runs", ".call", id="r1")
    await visit("conversations", ".item")
    for kind in ("viewings", "leads"):
        await visit("records", f".ledger[aria-label='{kind.title()}']", kind, kind=kind)
    await visit("unanswered", ".gap")
    await desk.button("Write the answer").first.click()
    await look("correction", "dialog textarea")
    await desk.button("Close").click()
    await desk.open("review")
    await desk.item("$178,000").click()
    await desk.button("Add a call").click()
    await desk.field("Action").first.select_option("house_information")
    seen |= {"review", "catalog", "widget"}
    await look("review", ".result code")
    await visit("examples", ".examples article")
    await visit("documents", ".passage", ask="What are your fees?")
    await desk.open("catalog")
    await desk.field("File").set_input_files(HOMES)
    await look("catalog", ".mapping")
    await visit("chat", ".card", id="c1")
    await desk.button("Inspect").click()
    await look("details", ".side .call")
    await desk.open("widget")
    await expect(page.frame_locator("iframe").get_by_role("textbox")).to_be_visible()
    await look("widget", "iframe")
    await visit("deliveries", ".rows article")
    await visit("models", ".job pre")
    await visit("insights", "article progress")
    await visit("settings", ".option")
    assert faults == []
    await page.evaluate("document.querySelector('main').append(document.createElement('input'))")
    await look("spoilt", "main > input")
    assert [fault[1] for fault in faults] == ["label"], "axe must notice a field without a label"
    links = await page.locator("nav a").evaluate_all("(all) => all.map((a) => a.hash.slice(1).split('?')[0])")
    assert set(links) == seen
