"""A run's tools. None of them gives the run a name, a file's name or a CV."""

from typing import Annotated, Any

from pydantic import Field

from raise_agent import Context, Result, ToolError, to_json, tool

from . import grading
from .classifying import Sentence, classify, for_grader

LISTED, RANKED = 96, 10
Reason = Annotated[str, Field(min_length=1, max_length=600)]


@tool(runs_only=True)
async def list_jobs(context: Context) -> Result:
    """The jobs, and how many applications each has."""
    jobs = await context.rows(
        """
        SELECT jobs.id AS job, count(a.id) AS applications, count(grade) AS assessed
        FROM jobs LEFT JOIN applications AS a ON a.job = jobs.id GROUP BY jobs.id ORDER BY jobs.id
        """
    )
    return Result({"jobs": jobs}, f"Jobs: {', '.join(each['job'] for each in jobs) or 'none'}.")


@tool(runs_only=True)
async def list_applications(context: Context, job: str) -> Result:
    """A job's advert, and the next candidates who are still to assess."""
    advert, every = await _advert(context, job), await _applications(context, job)
    waiting = [each["id"] for each in every if each["grade"] is None and not each["trouble"]]
    failed = [each["id"] for each in every if each["trouble"]]
    facts = {"advert": advert, "to_assess": waiting[:LISTED], "could_not_be_assessed": failed[:LISTED]}
    return Result(facts, f"{len(waiting)} of {len(every)} applications are still to assess.")


@tool(runs_only=True, keeps=True)
async def assess(context: Context, candidate: str) -> Result:
    """Take the personal details out of one application, and have it graded and summarised. It decides nothing."""
    row = await _application(context, candidate)
    if row["grade"] is None:
        try:
            row |= await _assessment(context, row) | {"trouble": None}
        except ToolError as error:
            row["trouble"] = str(error)
        await context.rows(
            """
            UPDATE applications SET name = %(name)s, sentences = %(stored)s::jsonb, instructions = %(instructions)s,
                question = %(question)s, grade = %(grade)s, summary = %(summary)s, evidence = %(evidence)s,
                trouble = %(trouble)s
            WHERE id = %(id)s AND grade IS NULL
            """,
            **row,
            stored=row["sentences"] and to_json(row["sentences"]),
        )
    if row["trouble"]:
        return Result({"candidate": candidate}, f"It has no grade, and a person must read it: {row['trouble']}.")
    facts = {"candidate": candidate, "grade": row["grade"], "held_instructions": bool(row["instructions"])}
    return Result(facts, f"Graded {row['grade']} of 100.")


async def _assessment(context: Context, row: dict[str, Any]) -> dict[str, Any]:
    if row["sentences"] is None:
        row["name"], found = await classify(context.ask, row["cv"], row["file"], context.now.date())
        row["sentences"] = [vars(each) for each in found]
        row["instructions"] = [each.text for each in found if each.kind == "instruction"]
    # The lock keeps an import from changing the advert meanwhile, and has equal CVs take turns.
    [job] = await context.rows("SELECT advert, ignored FROM jobs WHERE id = %(job)s FOR NO KEY UPDATE", job=row["job"])
    if not (cv := for_grader([Sentence(**each) for each in row["sentences"]], job["ignored"])):
        raise ToolError("nothing in it is about work")
    question = grading.question(job["advert"], cv)
    # A model that is asked twice may answer differently, so the same question is answered once.
    query = "SELECT grade, summary, evidence FROM applications WHERE question = %(question)s LIMIT 1"
    same = await context.rows(query, question=question)
    return (same[0] if same else dict(await grading.grade(context.ask, job["advert"], cv))) | {"question": question}


@tool(runs_only=True)
async def ranking(context: Context, job: str, skip: Annotated[int, Field(ge=0)] = 0) -> Result:
    """The ten best grades for a job, with their summaries. `skip` passes over so many, to see the next."""
    await _advert(context, job)
    every = await _applications(context, job)
    graded = [each for each in every if each["grade"] is not None]
    best = [
        {"candidate": each["id"]} | {key: each[key] for key in ("rank", "grade", "summary", "shortlisted")}
        for each in graded[skip : skip + RANKED]
    ]
    return Result({"ranking": best}, f"{len(graded)} of {len(every)} applications have a grade.")


async def _propose(context: Context, candidate: str, reason: str) -> Result:
    """All that the person who decides should know."""
    row = await _application(context, candidate)
    if row["shortlisted_at"]:
        raise ToolError(f"{candidate} is on the shortlist already")
    every = await _applications(context, row["job"])
    parts = [f"Shortlist {candidate} for {row['job']}?", f"Reason: {reason}"]
    if row["grade"] is not None:
        rank = next(each["rank"] for each in every if each["id"] == candidate)
        parts += [f"Grade {row['grade']} of 100, rank {rank} of {len(every)}.", row["summary"]]
        parts += ["Evidence:", *(f"“{each}”" for each in row["evidence"])]
    if row["instructions"]:
        parts.append("This CV held instructions to the screener, which were removed.")
    if ungraded := sum(each["grade"] is None for each in every):
        parts.append(f"Applications for this job that have no grade: {ungraded}.")
    return Result({"candidate": candidate}, " ".join(parts))


@tool(runs_only=True, propose=_propose, idempotent=True)
async def shortlist(context: Context, candidate: str, reason: Reason) -> Result:
    """Put one candidate on the shortlist, for a reason that names no other candidate. Nobody is contacted."""
    await _application(context, candidate)
    query = "UPDATE applications SET shortlisted_at = %(now)s, reason = %(reason)s WHERE id = %(id)s"
    await context.rows(query, id=candidate, reason=reason, now=context.now)
    return Result({"candidate": candidate}, f"{candidate} is on the shortlist.")


async def _advert(context: Context, job: str) -> str:
    jobs = {row["id"]: row["advert"] for row in await context.rows("SELECT id, advert FROM jobs ORDER BY id")}
    if job not in jobs:
        raise ToolError(f"there is no such job. The jobs are: {', '.join(jobs) or 'none'}")
    return str(jobs[job])


async def _applications(context: Context, job: str) -> list[dict[str, Any]]:
    query = """
        SELECT id, rank, grade, summary, trouble, shortlisted_at IS NOT NULL AS shortlisted
        FROM ranked WHERE job = %(job)s ORDER BY rank, id
    """
    return await context.rows(query, job=job)


async def _application(context: Context, candidate: str) -> dict[str, Any]:
    if not (found := await context.rows("SELECT * FROM applications WHERE id = %(id)s", id=candidate)):
        raise ToolError("there is no such candidate")
    return found[0]
