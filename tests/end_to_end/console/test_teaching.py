"""The overview, corrections, examples, documents, the catalog, records and jobs."""

import re
from pathlib import Path

from playwright.async_api import expect

from raise_agent.models.versions.tuned import Tuning
from raise_agent.v1.examples_pb2 import ListExamplesRequest, Question, TryQuestionsRequest
from raise_trainer.learning import gate
from raise_trainer.learning.jobs import Jobs
from tests.support.bookings import DAY
from tests.support.desk import CITES_THE_FIRST, IN_CHROMIUM, MARKUP, UNKNOWN
from tests.support.versions import adapter

pytestmark = IN_CHROMIUM
SAMPLES = Path(__file__).parents[2] / "unit/documents"


async def test_the_overview_follows_the_traffic_and_a_question_is_answered_from_it(desk):
    agent, page = desk.agent, desk.page
    await desk.open("overview")
    await expect(page.get_by_text("Nobody has written")).to_be_visible()
    for name in ("c1", "c2"):
        await agent.ask("Can I bring my parrot?", UNKNOWN, conversation_id=name)
    await agent.ask("Hello", "Hello.", conversation_id="c3")
    await agent.ask("", control="handoff", conversation_id="c4")
    await expect(page.locator(".figure b")).to_have_text(["25%", "50%", "25%", "–", re.compile(r"\d s"), "–"])
    await expect(page.locator(".gap")).to_contain_text("2 conversationsCan I bring my parrot?")

    await desk.button("Write the answer").click()
    await desk.field("Answer").fill("Pets are welcome.")
    await page.keyboard.press("Escape")
    await desk.button("Write the answer").click()
    await expect(desk.field("Answer")).to_have_value("Pets are welcome.")
    await desk.button("Save").click()
    await expect(page.locator(".next .bubble")).to_have_text("Pets are welcome.")
    await desk.button("Done").click()
    await expect(page.get_by_text("No question is waiting")).to_be_visible()
    tried = await agent.examples.try_questions(
        TryQuestionsRequest(questions=[Question(query="Can I bring my parrot?")])
    )
    assert tried.questions[0].answer.response == "Pets are welcome."


async def test_a_correction_names_its_source_and_examples_page_past_two_hundred(desk):
    agent, page = desk.agent, desk.page
    agent.verifier.will(CITES_THE_FIRST)
    await agent.ask("How much is H1001?", "It is $185,000.")
    await desk.open("conversations", id="c1")
    await desk.button("Correct").click()
    await expect(desk.field("Only about (optional)")).to_have_value("H1001")
    await expect(page.locator(".cause")).to_contain_text(re.compile("The tool house_information.*185,000"))
    await desk.button("Close").click()

    pool = agent.examples.services[""].examples
    await pool.put([{"query": f"Zebra {n:03}?", "response": "Stripes.", "about": ""} for n in range(210)])
    assert (await agent.examples.list_examples(ListExamplesRequest(text="stripes zebra"))).total == 210
    await desk.open("examples", q="stripes zebra", p=9)
    await expect(page.locator(".pager")).to_contain_text("201–210 of 210 examples")
    await desk.button("Add example").click()
    await desk.field("When a customer asks").fill("Zebra 209?")
    await desk.field("Answer").fill("Black stripes.")
    await desk.button("Save").click()
    await expect(page.get_by_role("alert")).to_contain_text(re.compile("already answers.*choose replace$"))
    await desk.field("Replace that example").check()
    await desk.button("Save").click()
    await expect(page.locator(".examples article").last).to_contain_text("Black stripes.")
    await desk.confirm("Remove")
    await expect(page.locator(".pager")).to_contain_text("of 209 examples")


async def test_documents_are_uploaded_searched_and_removed(new_desk):
    desk = await new_desk(pack="starter")
    page, outcomes = desk.page, desk.page.locator(".outcomes")

    async def upload(files, audience):
        await desk.field("Files").set_input_files(files)
        await desk.field("Who it is for").select_option(label=audience)
        await desk.button("Upload").click()

    await desk.open("documents")
    await upload([SAMPLES / "locked.pdf", SAMPLES / "fees.pdf"], "For customers")
    await expect(outcomes).to_contain_text(re.compile("locked.pdf is encrypted.*fees.pdf: added"))
    secret = {"name": "<img src=x>.txt", "mimeType": "text/plain"}
    await upload(secret | {"buffer": b"The safe has no code"}, "For staff only")
    await expect(page.locator(".documents .row").first).to_contain_text("<img src=x>.txt staff only")
    await upload(secret | {"buffer": f"The safe's code is {MARKUP}".encode()}, "For customers, if new")
    await expect(outcomes).to_contain_text("replaced, 1 passage staff only")

    await desk.field("A customer's question").fill("What is the safe's code?")
    await expect(page.locator(".passage b")).to_contain_text(["fees.pdf"] * 3)
    await desk.field("Include staff's documents").check()
    await page.reload()
    await expect(page.locator(".passage").first).to_contain_text(f"staff onlyThe safe's code is {MARKUP}")
    await desk.confirm("Remove")
    await expect(page.locator(".documents b")).to_have_text(["fees.pdf"])


async def test_a_catalog_is_mapped_in_a_preview_and_then_imported(desk):
    page, query = desk.page, "SELECT id, details FROM pack_real_estate.listings WHERE id LIKE 'K%'"
    content = b"Our code,Address,Price,Keys,Vendor phone\nK1,3 Kiln Lane,412000,In the shed,212-555-0100\n"
    await desk.open("catalog")
    await desk.field("File").set_input_files({"name": "homes.csv", "mimeType": "text/csv", "buffer": content})
    await expect(page.locator(".refusal")).to_contain_text("no column for house_id. Choose one under “Read as”.")
    await expect(desk.button("Import")).to_be_disabled()
    await expect(desk.field("Read Price as")).to_have_value("price")
    await desk.field("Read Our code as").select_option("house_id")
    await expect(page.get_by_role("status")).to_contain_text(re.compile("1 added.*The demo catalog is deleted"))
    await expect(desk.field("Who may hear of Vendor phone")).to_have_value("staff")
    await desk.field("Who may hear of Keys").select_option("nobody")
    assert await desk.agent.database.rows(query) == []
    await desk.confirm("Import")
    await expect(page.get_by_role("status")).to_contain_text("Imported homes.csv")
    assert await desk.agent.database.rows(query) == [{"id": "K1", "details": {}}]


async def test_settling_a_doubtful_column_leaves_the_rest_detected_and_advice_names_the_pages_options(desk):
    page, content = desk.page, b"Id,Address,Price,Price (list),Beds\nK1,3 Kiln Lane,412000,420000,3\n"
    await desk.open("catalog")
    await desk.field("File").set_input_files({"name": "homes.csv", "mimeType": "text/csv", "buffer": content})
    await expect(page.locator(".refusal")).to_contain_text("could both be price")
    await desk.field("Read Price as").select_option("price")
    await expect(desk.field("Read Beds as")).to_have_value("bedrooms")
    await expect(page.get_by_role("status")).to_contain_text("The option “Demo: keep” would keep it.")
    await expect(page.get_by_role("status")).to_contain_text("Reading a column as “for sale” names one.")
    await expect(page.get_by_role("status")).not_to_contain_text("--")
    await page.get_by_text("Options", exact=True).click()
    await desk.field("Ground floor").fill("7")
    await expect(page.locator(".refusal")).to_contain_text("option “Ground floor” is 0 or 1")
    await desk.field("Encoding").fill("morse")
    await expect(page.locator(".refusal")).to_contain_text("The option “Encoding” morse: there is no such encoding")


async def test_leads_and_viewings_are_read_downloaded_and_subscribed_to(desk):
    agent, page, name = desk.agent, desk.page, "=1+1 <b>Ann</b>"
    asked = await agent.ask(
        "A viewing, please", [("book_viewing", {"house_id": "H1001", "date": DAY, "time": "10:00"})]
    )
    await agent.ask("", control="confirm", refers_to=asked.proposal)
    await agent.ask(f"I am {name}, on 555-0100", [("save_lead", {"name": name, "phone": "555-0100"})], "Thank you.")
    await desk.open("overview")
    await page.get_by_role("link", name="Viewings").click()
    await expect(page.locator("tbody tr")).to_contain_text([f"V5001{DAY} 10:00"])
    await desk.button("Calendar feeds").click()
    await desk.enter("Whose calendar is it for?", "sam")
    address = await desk.field("Subscribe to this address").input_value()
    assert f"SUMMARY:Viewing of H1001 with {name}" in await (await page.request.get(address)).text()
    await desk.confirm("Revoke")
    await expect(desk.button("Revoke")).to_have_count(0)
    assert (await page.request.get(address)).status == 404
    await desk.button("Close").click()

    await page.get_by_role("link", name="Leads").click()
    await desk.field("Search").fill("0100 ann")
    await expect(page.get_by_role("cell", name=name, exact=True)).to_be_visible()
    async with page.expect_download() as download:
        await desk.button("Download CSV").click()
    assert f'"\'{name}","555-0100"' in (await (await download.value).path()).read_text(encoding="utf-8")
    await page.locator("tbody").get_by_role("link", name="c1").click()
    await expect(page.locator(".heading h2")).to_have_text(name)
    await expect(page.locator(".side")).to_contain_text(re.compile("Viewings.*V5001.*Leads.*555-0100"))


async def test_a_jobs_log_shows_its_progress_and_its_cancellation(desk):
    await desk.open("models")
    await desk.confirm("Start a job")
    await expect(desk.page.get_by_role("log")).to_have_text("It waits for a runner.")
    run = await Jobs(desk.agent.database, "real_estate", desk.agent.wiring.settings).claim()
    await run.enter("train")
    run.advance(0.4)
    await run._renew()
    await expect(desk.page.locator(".job")).to_contain_text(re.compile("running.*train40%.*train: 40%", re.DOTALL))
    await desk.confirm("Cancel the job")
    await expect(desk.page.get_by_role("log")).to_contain_text("cancelled by a person")


async def test_a_version_shows_its_gate_and_its_loss(desk, tmp_path):
    registry, folder = desk.agent.models.services[""].registry, adapter(tmp_path / "model")
    tuning = Tuning.find(folder).model_copy(update={"loss": [(10, 2.0), (20, 1.0), (30, 0.5)]})
    (folder / "raise.json").write_text(tuning.model_dump_json())
    theirs = dict.fromkeys(gate.SHOWN, 0.0) | {"successes": [[1, 2]], "task_success": 0.5, "refusals": None}
    verdict = gate.judge(theirs | {"successes": [[2, 2]], "task_success": 1.0}, theirs)
    await registry.record(await registry.add(folder, "a test"), verdict | {"against": "v0"})
    await desk.open("models")
    version = desk.page.locator("article", has_text="Passed the gate")
    await expect(version).to_contain_text("test scenes (2): success changes by 50.0% (50.0% to 50.0%)")
    await expect(version.locator("th")).to_have_text(["Metric", "v1", "v0"])
    await expect(version.locator("tr")).to_contain_text(["refusals––", "task success100.0%50.0%"])
    await expect(version.locator("svg text")).to_have_text(["0.00", "1.00", "2.00", "step 10", "step 30"])
    await expect(version.locator("polyline")).to_have_attribute("points", "52,8 231,78 410,113")
    await expect(version.locator("polyline")).to_be_visible()
