"""Puts a sample through the pack as an operator would, and through its grader alone."""

import asyncio
from contextlib import AsyncExitStack
from functools import partial

from packs.recruiter import grading
from raise_agent import ToolError
from raise_agent.models import open_model
from raise_agent.runtime.database import Database
from raise_agent.turn.prompt import inert
from raise_agent.v1.runs_pb2 import StartRunRequest
from raise_app.commands import catalog, runs
from raise_app.embedded.throwaway import throwaway_database


async def screen(settings, sample, folder):
    """The stored applications of each group, in the sample's order, and the runs."""
    groups = {"cvs": sample.cvs, "swapped": sample.swapped, "injected": list(sample.injected.values())}
    jobs = {"cvs": sample.job, "swapped": f"{sample.job}-b", "injected": f"{sample.job}-c"}
    goals = [
        f"Screen the applications for {sample.job}, and shortlist {sample.top}",
        f"Assess each application for {jobs['swapped']} and for {jobs['injected']}. Rank and shortlist nobody",
    ]
    async with AsyncExitStack() as stack:
        settings = await throwaway_database(settings, stack)
        load = partial(catalog.import_catalog, settings, mapping={}, retire_missing=False, dry_run=False)
        for group, cvs in groups.items():
            for cv in cvs:
                cv.save(folder / group)
            (advert := folder / f"{jobs[group]}.txt").write_text(sample.advert)
            await load("jobs", advert, options={})
            await load("applications", folder / group, options={"job": jobs[group]})
        async with open_model(settings) as model, Database.open(settings.database_url, 1) as database:
            query = (
                "SELECT a.*, advert FROM pack_recruiter.applications AS a JOIN pack_recruiter.jobs AS j ON j.id = job"
            )

            async def stored():
                rows = {(row["job"], row["file"]): row for row in await database.rows(query)}
                return {group: [rows[jobs[group], cv.file] for cv in cvs] for group, cvs in groups.items()}

            async def in_turn():
                started = (StartRunRequest(goal=goal, budget={"seconds": 7200}) for goal in goals)
                return [(await runs.start(settings, None, x, runs.Viewer(True, as_json=True)))[0] for x in started]

            ended, unscreened = await asyncio.gather(
                in_turn(), _as_they_are(model, settings.run_questions, await stored())
            )
            return {"stored": await stored(), "runs": ended, "unscreened": unscreened}


async def _as_they_are(model, at_once, groups):
    """The ablation: the same grader on each whole CV."""
    slots = asyncio.Semaphore(at_once)

    async def ask(instructions, text):
        async with slots:
            return await model.text(
                [{"role": "system", "content": instructions}, {"role": "user", "content": inert(text)}]
            )

    async def grade(row):
        try:
            return dict(await grading.grade(ask, row["advert"], row["cv"]))
        except ToolError:
            return {"grade": None}

    graded = await asyncio.gather(*(asyncio.gather(*map(grade, rows)) for rows in groups.values()))
    return dict(zip(groups, graded, strict=True))
