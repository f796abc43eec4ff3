"""The review queue."""

import pytest
from playwright.async_api import expect

from raise_agent.v1.review_pb2 import ListCasesRequest, ReviewRequest
from tests.support.desk import IN_CHROMIUM, PHONE, UNKNOWN

pytestmark = IN_CHROMIUM
GENERAL, OURS = "The reply holds whatever is in focus", "Its names and contacts are ours"


@pytest.fixture
async def queue(desk):
    """The ids of three cases, of which the first is open on the screen."""
    questions = ["Is there a bus stop?", "Do you open on holidays?", "What would I pay on top for H1001?"]
    replies = [await desk.agent.ask(text, UNKNOWN, conversation_id=text) for text in questions]
    await desk.open("review", id=replies[-1].reply_id)
    await expect(desk.page.locator(".item b")).to_have_text(questions[::-1])
    await expect(desk.page.locator(".sheet")).to_contain_text(questions[-1])
    return [each.reply_id for each in reversed(replies)]


async def ids(desk, state):
    return [each.id for each in (await desk.agent.review.list_cases(ListCasesRequest(state=state))).cases]


async def write_reply(desk, text):
    await desk.field("Action").last.select_option("Finish")
    await desk.field("Reply").fill(text)


async def test_typing_goes_on_through_a_redraw_and_no_letter_is_a_verdict(desk, queue):
    page = desk.page
    await desk.item("bus stop").click()
    await write_reply(desk, "There")
    await desk.agent.ask("Is it haunted?", UNKNOWN)
    await expect(page.locator(".item")).to_have_count(4)
    await page.keyboard.type(" are rather a lot")
    await expect(desk.field("Reply")).to_have_value("There are rather a lot")

    async with desk.holding("review/review") as sent:
        await page.keyboard.press("Control+Enter")
        await sent()
        await page.keyboard.type(" near")
    await expect(page.locator(".item")).to_have_count(3)
    await expect(desk.field("Reply")).to_have_value("There are rather a lot near")

    await desk.item("holidays").click()
    await expect(page.locator(".sheet")).to_contain_text("holidays")
    await page.keyboard.type("a rar a 2k")
    await expect(page.locator(".sheet")).to_contain_text("pay on top")
    await page.keyboard.press("Control+Shift+Enter")
    await expect(desk.field("Factuality")).to_have_value("2")
    assert (await ids(desk, "approved"), await ids(desk, "rejected")) == ([queue[2]], [queue[0]])


async def test_a_case_keeps_its_edits_through_a_reload_and_its_tick_boxes_when_it_is_reopened(desk, queue):
    await desk.item("holidays").click()
    await write_reply(desk, "We do.")
    await desk.field(GENERAL).check()
    await desk.page.reload()
    await expect(desk.field("Reply")).to_have_value("We do.")
    await desk.field(OURS).check()
    await desk.button("Approve").click()
    await expect(desk.page.locator(".sheet")).to_contain_text("bus stop")
    await expect(desk.field(GENERAL)).not_to_be_checked()
    await desk.field("State").select_option("approved")
    await expect(desk.field("Reply")).to_have_value("We do.")
    for box in (GENERAL, OURS):
        await expect(desk.field(box)).to_be_checked()


async def test_a_stale_screen_overrides_nobody_and_the_refusal_is_in_view(desk, queue):
    page = desk.page
    await page.set_viewport_size(PHONE | {"height": 600})
    await write_reply(desk, "Only the tax.")
    await desk.agent.review.review(ReviewRequest(id=queue[0], verdict="reject"))
    await desk.button("Approve").click()
    await expect(page.get_by_role("alert")).to_contain_text("someone rejected it")
    await expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    await expect(desk.field("Reply")).to_have_value("Only the tax.")
    assert await ids(desk, "approved") == []
    await desk.button("Keep my version").click()
    await desk.button("Approve").click()
    await expect(page.locator(".sheet")).to_contain_text("holidays")
    assert await ids(desk, "approved") == [queue[0]]


async def test_a_changed_call_shows_its_result(desk, queue):
    result = desk.page.locator(".result").last
    await desk.field("Action").last.select_option("house_price_changes")
    await expect(result).to_contain_text('house_price_changes {"house_id": "H1001"}')
    await desk.field("Action").last.select_option("house_information")
    await expect(result).to_contain_text("$185,000")
    for arguments, shown in {"{": "not valid JSON", '{"house_id": "H1002"}': "$471,000"}.items():
        await desk.field("Arguments").last.fill(arguments)
        await expect(result).to_contain_text(shown)
    await expect(result).not_to_contain_text("$185,000")
