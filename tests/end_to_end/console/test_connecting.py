"""The widget's snippet and preview, and deliveries that failed."""

import re

from aiohttp import web
from playwright.async_api import expect

from raise_agent.rpc.keys import Role
from tests.support.desk import IN_CHROMIUM
from tests.support.receivers import Hook

pytestmark = IN_CHROMIUM


async def test_the_snippet_is_copied_and_the_preview_answers(desk):
    page, preview = desk.page, desk.page.frame_locator("iframe")
    await page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    await desk.open("widget", Role.REVIEWER)
    await expect(page.get_by_text("No site may yet")).to_be_visible()
    await desk.button("Copy").click()
    await expect(page.get_by_role("status")).to_have_text("Copied.")
    snippet = await page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(r'<script src="http.*/widget.js" data-pack="real_estate" async></script>', snippet)
    desk.agent.model.will("Hello, visitor.")
    await preview.get_by_role("textbox").fill("Hello")
    await preview.get_by_role("textbox").press("Enter")
    await expect(preview.get_by_text("Hello, visitor.").first).to_be_visible()


async def test_a_failed_delivery_is_listed_and_retried(serve, new_desk):
    hook = await serve(Hook("CRM"))
    hook.script.extend(web.Response(status=500) for _ in range(100))
    desk = await new_desk(receivers=hook.settings(events="handoff"))
    await desk.open("deliveries", Role.REVIEWER)
    await expect(desk.page.get_by_text("Nothing has failed.")).to_be_visible()
    await desk.agent.ask("", control="handoff")
    row = desk.page.locator(".rows article")
    await expect(row).to_contain_text(re.compile("handoff.requested to webhook-crm.*500"))
    await desk.agent.database.rows("UPDATE memory.deliveries SET due_at = NULL")  # as when its attempts have run out
    await expect(row.locator(".tag")).to_have_text("failed")
    hook.script.clear()
    await desk.button("Retry").click()
    await expect(desk.page.get_by_text("Nothing has failed.")).to_be_visible()
    assert [each["type"] for each in await hook.has(1)] == ["handoff.requested"]
