"""Keys, packs, outages and the chat."""

import asyncio
import re

from playwright.async_api import async_playwright, expect

from raise_agent.rpc.keys import Role
from raise_app.commands import keys
from tests.support.bookings import DAY, booked
from tests.support.command_line import GREETING, line_with
from tests.support.desk import CHROMIUM, IN_CHROMIUM

pytestmark = IN_CHROMIUM
ASK = "Write as a customer"


async def test_raise_up_without_keys_opens_at_the_overview_and_chats(cli):
    server = cli.start("up")
    port = re.findall(r"port (\d+)", line_with("is ready", server, server.stderr))[1]
    async with async_playwright() as playwright, await playwright.chromium.launch(executable_path=CHROMIUM) as browser:
        page = await browser.new_page()
        await page.goto(f"http://127.0.0.1:{port}/")
        await page.get_by_role("link", name="Try the agent yourself").click()
        await page.get_by_label(ASK).fill("Hello")
        await page.get_by_role("button", name="Send").click()
        await expect(page.locator(".bubble")).to_have_text(["Hello", GREETING], timeout=120_000)


async def test_a_revoked_key_clears_the_screen_and_what_was_typed_waits_for_the_next(desk):
    page = desk.page
    await desk.agent.ask("My secret is zebra", "Noted.")
    await desk.open("conversations", Role.REVIEWER, id="c1")
    await desk.field("Write to the customer").fill("Half a reply")
    await desk.button("Correct").click()
    await expect(desk.field("When a customer asks")).to_have_value("My secret is zebra")
    await keys.revoke(desk.agent.wiring.settings, "Robin")
    await expect(page.get_by_role("status")).to_contain_text("no longer valid")
    assert "zebra" not in await page.content()

    await desk.enter("API key", "raise_wrong")
    await expect(page.get_by_role("alert")).to_contain_text("unknown or revoked")
    await desk.enter("API key", desk.keys[Role.ADMIN])
    await expect(desk.field("Write to the customer")).to_have_value("Half a reply")
    await desk.button("Sign out").click()
    await desk.enter("API key", desk.keys[Role.CALLER])
    await expect(page.locator("nav a")).to_have_text(["Chat"])


async def test_an_error_goes_away_with_its_cause(desk):
    page, alerts = desk.page, desk.page.get_by_role("alert")
    await desk.open("conversations")
    await desk.field("Search").fill("word " * 17)
    await expect(alerts).to_contain_text("up to 16 words")
    await desk.field("Search").fill("word")
    await expect(alerts).to_have_count(0)

    await page.route("**/v1/**", lambda route: route.abort())
    await page.get_by_role("link", name="Examples").click()
    await expect(alerts).to_contain_text("cannot be reached")
    await page.unroute("**/v1/**")
    await expect(page.locator(".examples article").first).to_be_visible()
    await expect(alerts).to_have_count(0)


async def test_the_pack_survives_a_reload(new_desk):
    desk = await new_desk(more_packs=("starter",))
    await desk.open("chat")
    await desk.field(ASK).fill("For the estate agent")
    await desk.field("Pack").select_option("starter")
    await desk.page.reload()
    await expect(desk.field("Pack")).to_have_value("starter")
    await expect(desk.field(ASK)).to_have_value("")
    await desk.field("Pack").select_option("real_estate")
    await expect(desk.field(ASK)).to_have_value("For the estate agent")


async def test_the_chat_sends_while_the_agent_thinks_and_a_second_rating_replaces_the_first(desk):
    page, thinking, go_on = desk.page, asyncio.Event(), asyncio.Event()

    async def slowly(_):
        thinking.set()
        await go_on.wait()
        return "Hello."

    desk.agent.model.will(slowly, "Hello, and yes.")
    await desk.open("chat")
    await desk.enter(ASK, "Hello")
    await expect(page.get_by_text("Thinking…")).to_be_visible()
    await asyncio.wait_for(thinking.wait(), 60)
    await desk.enter(ASK, "Do you sell flats?")
    await expect(page.locator(".said.customer time")).to_have_count(2)
    go_on.set()
    await expect(page.locator(".bubble")).to_have_text(["Hello", "Do you sell flats?", "Hello, and yes."])
    await expect(page.get_by_text("Thinking…")).to_be_hidden()

    for name in ("Bad", "Good"):
        await desk.button(name).click()
        await expect(page.locator(".under [aria-pressed=true]")).to_have_text([name])
    await page.reload()
    await expect(page.locator(".under [aria-pressed=true]")).to_have_text(["Good"])
    await desk.open("overview")
    await expect(page.get_by_text("1 good and 0 bad, of 1 rating")).to_be_visible()


async def test_a_message_that_failed_is_sent_again_and_a_booking_takes_a_button(desk):
    page = desk.page
    await desk.open("chat")
    await page.route("**/dialogue/stream", lambda route: route.abort(), times=1)
    await desk.enter(ASK, "I would like to see that home")
    await expect(desk.button("Send again")).to_be_visible()
    await page.reload()
    desk.agent.model.will([("book_viewing", {"house_id": "H1001", "date": DAY, "time": "10:00"})])
    await desk.button("Send again").click()
    await expect(page.locator(".side")).to_contain_text("awaits a yes")
    await page.get_by_text("The exact prompt").click()
    await expect(page.locator(".side pre", has_text="I would like to see that home")).to_be_visible()
    await desk.button("Yes").click()
    await expect(page.locator(".bubble").last).to_contain_text("is booked")
    assert await booked(desk.agent) == ["10:00"]
