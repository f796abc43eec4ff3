"""Staff start a run, decide on its writes, take its file, and cancel it."""

from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

from raise_agent.rpc.keys import Role
from tests.support.desk import IN_CHROMIUM, MARKUP
from tests.support.runs import LEDGER, Started, pay

pytestmark = IN_CHROMIUM


async def test_a_reviewer_sees_a_run_through(new_desk, tmp_path):
    desk = await new_desk(pack=LEDGER)
    page = desk.page
    desk.agent.model.will([("page", {"number": 1})], pay("Ann", MARKUP, "Cy"), "They wait.", pay("Di"), "So does Di.")
    await desk.open("runs", Role.REVIEWER)
    await desk.button("New run").click()
    await desk.field("Goal").fill("Pay this week's bills")
    await desk.button("Start").click()
    await expect(desk.button("Approve all")).to_be_visible()
    await expect(page.get_by_text(f"Go ahead for {MARKUP}?")).to_be_visible()
    await page.screenshot(path=tmp_path / "waiting.png")
    assert (await Axe().run(page)).response["violations"] == []
    async with page.expect_download() as download:
        await desk.button("Download ../page.csv").click()
    assert (await (await download.value).path()).read_text() == "page\n1\n"

    await desk.button("Reject step 3").click()
    await expect(page.get_by_text("2 writes to decide on")).to_be_visible()
    await desk.button("Approve all").click()
    await expect(page.get_by_text("1 write to decide on")).to_be_visible()
    await expect(page.get_by_text("decided by Robin")).to_have_count(3)
    await desk.confirm("Cancel run")
    await expect(desk.item("The run was cancelled")).to_be_visible()
    assert await Started(desk.agent, "").paid() == ["Ann", "Cy"]
