"""Job records: one at a time, under a lease, on a schedule."""

import asyncio

import pytest

from raise_agent.errors import NotFound, Rejected
from raise_trainer.learning.jobs import MOST_DEATHS, Jobs
from tests.support.deployment import within


@pytest.fixture
def jobs(database, settings):
    def make(**changes):
        return Jobs(database, "real_estate", settings.model_copy(update=changes))

    return make


async def approve(database, count, hours_ago=0):
    await database.rows(
        """
        INSERT INTO trainer.cases (pack, id, conversation, created_at, reasons, state, reviewed_at)
        SELECT 'real_estate', gen_random_uuid(), '', now(), 1, 'approved', now() - make_interval(hours => %(hours)s)
        FROM generate_series(1, %(count)s)
        """,
        {"count": count, "hours": hours_ago},
    )


async def lapse(database):
    await database.rows("UPDATE trainer.jobs SET free_at = now()")


async def test_a_job_is_due_after_enough_scenes_or_hours_and_never_without_news(jobs, database):
    by_count, by_time = jobs(learn_after_scenes=3), jobs(learn_every_hours=24)
    await approve(database, 2, hours_ago=23)
    for each in (by_count, by_time, jobs()):
        await each.start_if_due()
    assert await jobs().latest() == []
    await approve(database, 1)
    await asyncio.gather(by_count.start_if_due(), by_count.start_if_due())
    with pytest.raises(Rejected, match="unfinished job"):
        await jobs().start("a person")
    await jobs().cancel()
    await by_count.start_if_due()
    await database.rows("UPDATE trainer.jobs SET created_at = now() - interval '25 hours'")
    await by_time.start_if_due()
    assert [each.cause for each in await jobs().latest()] == ["the schedule", "3 new scenes"]


async def test_a_runner_that_was_taken_for_dead_is_fenced_out(jobs, database):
    await jobs().start("a person")
    frozen = await jobs().claim()
    assert await jobs().claim() is None
    await lapse(database)
    second = await jobs().claim()
    await frozen.do(lambda: frozen.enter("release"))
    await second.do(lambda: second.enter("train"))
    [job] = await jobs().latest()
    assert (job.state, job.stage, job.attempts) == ("done", "train", 2)


async def test_cancelling_stops_the_work(jobs):
    await jobs().start("a person")
    running = asyncio.create_task((await jobs(lease_seconds=0.3).claim()).do(asyncio.Event().wait))
    await jobs().cancel()
    async with within("the work to stop"):
        await running
    assert [each.state for each in await jobs().latest()] == ["cancelled"]


@pytest.mark.parametrize(("error", "state"), [(NotFound("no adapter"), "waiting"), (Rejected("no scenes"), "failed")])
async def test_the_record_says_how_it_ended(jobs, error, state):
    async def work():
        raise error

    await jobs().start("a person")
    await (await jobs().claim()).do(work)
    [job] = await jobs().latest()
    assert (job.state, job.log.split(" ", 2)[2]) == (state, f"{state}: {error}\n")
    assert not await jobs().is_free()


async def test_a_job_that_keeps_killing_its_runners_is_given_up(jobs, database):
    await jobs().start("a person")
    for _ in range(MOST_DEATHS + 1):
        await lapse(database)
        run = await jobs().claim()
    async with within("the job to be given up"):
        await run.do(asyncio.Event().wait)
    assert "runners have died" in (await jobs().latest())[0].log


async def test_the_log_tells_of_progress_and_of_a_cancellation(jobs):
    await jobs().start("a person")
    run = await jobs().claim()
    await run.enter("gate")
    for share in (0.01, 0.5, 0.51):
        run.advance(share)
    await run.enter("release")
    await jobs().cancel()
    await run.do(lambda: run.enter("too late"))
    [job] = await jobs().latest()
    lines = [line.split(" ", 2)[2] for line in job.log.splitlines()]
    assert lines == ["gate: begun", "gate: 50%", "release: begun", "cancelled by a person"]
