"""Handoffs, drafts and conversations."""

import re

from playwright.async_api import expect

from raise_agent.rpc.keys import Role
from raise_agent.v1.operator_pb2 import GetModeRequest
from tests.support.deployment import message
from tests.support.desk import IN_CHROMIUM, MARKUP, UNKNOWN

pytestmark = IN_CHROMIUM
REPLY = "Write to the customer"


async def test_a_handoff_is_counted_answered_by_name_and_handed_back(desk, pack):
    agent, page = desk.agent, desk.page
    await desk.open("examples", Role.REVIEWER)
    await agent.ask(f"Is it haunted? {MARKUP}", UNKNOWN, metadata={"name": "Ann"})
    await agent.ask("", control="handoff")
    await expect(page).to_have_title("(1) Examples · RAISE")
    await page.get_by_role("link", name="Handoffs 1 waiting").click()
    await expect(page.locator(".item b")).to_have_text(["Ann"])
    await desk.item(f"could not answer: “Is it haunted? {MARKUP}”").click()
    await desk.enter(REPLY, "Not that we know of.")
    await expect(page).to_have_title("Handoffs · RAISE")
    await expect(page.locator(".by b")).to_have_text(["Ann", "AI agent", "Robin"])
    await expect(page.locator(".by time")).to_have_text([re.compile(r"\d:\d\d")] * 3)
    assert await page.locator("main img").count() == 0

    await agent.ask("Do you sell flats too?")
    agent.model.will("We do.")
    await desk.button("Hand back").click()
    await expect(page.locator(".bubble").last).to_have_text("We do.")
    assert (await desk.said())[1:] == ["Not that we know of.", pack.manifest.phrases_in().handed_back, "We do."]
    await expect(page.get_by_text("No conversation needs a person.")).to_be_visible()


async def test_a_half_written_reply_outlasts_another_item_a_reload_a_failure_and_its_own_sending(desk):
    page, reply = desk.page, desk.field(REPLY)
    for name in ("c1", "c2"):
        await desk.agent.ask("", control="handoff", conversation_id=name)
    await desk.open("handoffs", id="c1")
    await reply.fill("Half a")
    await desk.item("c2").click()
    await expect(reply).to_have_value("")
    await desk.item("unsent text").click()
    await page.reload()
    await expect(reply).to_have_value("Half a")
    await reply.dispatch_event("keydown", {"key": "Enter", "isComposing": True})

    async def lose_the_answer(route):
        await route.fetch()
        await route.fulfill(status=503, json={"error": "the proxy gave up"})

    await page.route("**/operator/say", lose_the_answer, times=1)
    await desk.enter(REPLY, "Half a reply.")
    await expect(page.get_by_role("alert")).to_have_text("the proxy gave up")
    async with desk.holding("operator/say") as sent:
        await reply.press("Enter")
        await sent()
        await reply.press_sequentially(" And more")
    await expect(reply).to_have_value("And more")
    assert await desk.said() == ["Half a reply."]


async def test_drafts_are_sent_edited_and_discarded_and_an_edit_outlasts_its_draft(desk):
    agent, page, text = desk.agent, desk.page, desk.field("The reply to send")
    await desk.open("settings")
    await page.get_by_role("radio", name="Draft").check()
    await desk.button("Change the mode").click()
    await expect(page.locator(".mode")).to_have_text("Mode: Draft")
    assert (await agent.operator.get_mode(GetModeRequest())).mode.name == "draft"
    for name in ("sent", "edited", "discarded"):
        await agent.ask("Hello", "Hello to you.", conversation_id=name)
    await page.get_by_role("link", name="Drafts 3 waiting").click()

    await desk.item("sent").click()
    await desk.button("Send draft").click()
    await desk.item("discarded").click()
    await desk.confirm("Discard")
    await expect(page.locator(".item b")).to_have_text(["edited"])
    await desk.item("edited").click()
    await text.fill("Good morning!")
    await agent.ask("Anyone?", "Yes, I am here.", conversation_id="edited")
    await expect(page.locator(".bubble").last).to_have_text("Yes, I am here.")
    await expect(text).to_have_value("Good morning!")
    await desk.button("Send my text").click()
    await expect(page.get_by_text("No draft is waiting.")).to_be_visible()
    await expect(page.locator(".by b").last).to_have_text("Sam")
    assert [await desk.said(x) for x in ("sent", "edited", "discarded")] == [["Hello to you."], ["Good morning!"], []]


async def test_a_search_its_page_and_the_open_conversation_survive_a_reload(desk):
    page, odd = desk.page, f"{MARKUP} a&b=c?#%"
    for name in [odd, *(f"c{number}" for number in range(59))]:
        await desk.agent.dialogue.send(message("a garden with parking", conversation_id=name, record_only=True))
    await desk.agent.dialogue.send(message("a garden", conversation_id="other", record_only=True))
    await desk.open("conversations")
    await expect(page.locator(".pager")).to_contain_text("1–25 of 61 conversations")
    await desk.field("Search").fill("PARK garden")
    for shown in ("1–25", "26–50"):
        await expect(page.locator(".pager")).to_contain_text(f"{shown} of 60")
        await desk.button("Next page").click()
    await desk.item("onerror").click()
    await page.reload()
    await expect(page.locator(".pager")).to_contain_text("51–60 of 60")
    await expect(desk.field("Search")).to_have_value("PARK garden")
    await expect(page.locator(".heading h2")).to_have_text(odd)
    await expect(page.locator(".bubble")).to_have_text(["a garden with parking"])


async def test_a_conversation_and_a_user_are_erased(desk):
    page = desk.page
    for name, user in {"c1": "", "c2": "ann", "c3": "ann", "c4": "ben"}.items():
        await desk.agent.dialogue.send(message("hello", conversation_id=name, user_id=user, record_only=True))
    await desk.open("conversations", id="c1")
    await desk.field(REPLY).fill("Dear Zebra")
    await desk.confirm("Erase")
    await expect(page.get_by_text("Nothing is stored of this conversation.")).to_be_visible()
    assert "Zebra" not in await page.evaluate("JSON.stringify(sessionStorage)")
    await desk.open("settings")
    await desk.field("What to erase").select_option("user_id")
    await desk.field("Its id").fill("ann")
    await desk.confirm("Erase")
    await expect(page.get_by_role("status")).to_have_text("Erased 2 conversations. Every service has finished.")
    await desk.open("conversations")
    await expect(page.locator(".item b")).to_have_text(["ben"])
