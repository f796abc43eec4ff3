"""The runbook's backup and restore."""

import subprocess
from contextlib import AsyncExitStack
from datetime import UTC, datetime

import psycopg
import pytest

from raise_agent.v1.examples_pb2 import ListExamplesRequest
from raise_app.embedded.postgres import EmbeddedPostgres
from tests.support.bookings import book, booked
from tests.support.deployment import Deployment, call, finish
from tests.support.runs import LEDGER, Started, pay


@pytest.fixture
async def copy(settings, new_database, tmp_path):
    """Dumps the database, restores that into a new one, and returns its URL."""
    programs = await EmbeddedPostgres(settings).fetch()

    def dump_and_restore():
        dump, url = tmp_path / "raise.dump", new_database(empty=True)
        subprocess.run([programs / "pg_dump", "--format=custom", f"--file={dump}", settings.database_url], check=True)
        with psycopg.connect(url) as connection:
            connection.execute("CREATE EXTENSION vector")
        subprocess.run([programs / "pg_restore", "--no-owner", "--no-comments", f"--dbname={url}", dump], check=True)
        return url

    return dump_and_restore


async def test_a_restored_database_has_the_conversation_and_answers_no_message_again(settings, copy, deploy):
    script = call("house_information", house_id="H1001"), finish("Here it is.")
    async with AsyncExitStack() as stack:
        before = await Deployment.start(settings.model_copy(update={"model_backend": "openai"}), stack)
        reply = await before.ask("Tell me about H1001", *script, message_id="m1")
        conversation, examples = await before.conversation(), await before.examples.list_examples(ListExamplesRequest())

    after = await deploy(database_url=copy())
    assert await after.conversation() == conversation
    assert await after.examples.list_examples(ListExamplesRequest()) == examples
    assert await after.ask("Tell me about H1001", message_id="m1") == reply
    later = await after.ask("And H1002?", call("house_information", house_id="H1002"), finish("Here it is."))
    assert (later.sequence, later.outcome) == (2, "answered")


async def test_a_write_that_was_asked_for_before_a_restore_is_held_for_a_person(copy, deploy):
    before = await deploy()
    await before.ask("I would like to see H1001", book())
    url, replayed = copy(), {"message_id": "m2", "sent_at": datetime.now(UTC)}
    await before.ask("yes", **replayed)
    assert await booked(before) == ["10:00"]

    after = await deploy(database_url=url)
    held = [await after.ask("yes", **replayed)]
    # A request that the backup lacks is replayed too, and a new yes to it would write a second time.
    await after.ask("I would like to see H1001", book("11:00"), conversation_id="c2", **replayed)
    held.append(await after.ask("yes", conversation_id="c2"))
    for reply in held:
        assert (reply.outcome, reply.actions) == ("handoff", [])
        assert all(part in reply.handoff.reason for part in ("book_viewing", "H1001", "restored"))
    assert await booked(after) == []

    await after.ask("I would like to see H1001", book("14:00"), conversation_id="c3")
    await after.ask("yes", conversation_id="c3")
    assert await booked(after) == ["14:00"]


async def test_a_run_from_before_a_restore_makes_no_write(copy, large):
    run = await Started.by(await large(pack=LEDGER), pay("Ann", "Bob"), "They wait.")
    await run.rests("waiting")

    run = Started(await large(pack=LEDGER, database_url=copy()), "r1")
    await run.decide(approve=[1, 2])
    held = await run.rests("failed")
    assert "restored" in held.run.report
    assert all("is not known" in each.step.observation.error for each in held.steps[:2])

    later = await Started.by(run.agent, pay("Cy"), "It waits.", "Paid.", run_id="r2")
    await later.rests("waiting")
    await later.decide(approve=[1])
    await later.rests("finished")
    assert await later.paid() == ["Cy"]


async def test_a_restart_is_no_restore(settings, deploy):
    async with AsyncExitStack() as stack:
        tuned = settings.model_copy(update={"model_backend": "openai", "model_tuned": True})
        await (await Deployment.start(tuned, stack)).ask("I would like to see H1001", book())
    after = await deploy()
    await after.ask("yes")
    assert await booked(after) == ["10:00"]
