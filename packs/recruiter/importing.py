"""Adverts and applications from files, and their erasure."""

import secrets
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import MINYEAR, datetime
from pathlib import PurePosixPath
from typing import get_args

from raise_agent import Context, Import, Importer, RaiseError

from .classifying import NEVER_GRADED, Class, split

LONGEST_ADVERT, LONGEST_CV, MOST_SENTENCES = 8000, 30_000, 600


async def load_jobs(context: Context, batch: Import) -> Mapping[str, int]:
    """A job's id is its file's name. A change to it makes its grades void."""
    ignored = sorted(set(batch.settings.get("ignore", "").replace(",", " ").split()))
    classes = [each for each in get_args(Class) if each not in NEVER_GRADED]
    batch.refuse(f"--set ignore={each}: the classes are {', '.join(classes)}" for each in {*ignored} - {*classes})
    batch.refuse(_too_long(batch, LONGEST_ADVERT))
    jobs = [(PurePosixPath(each.place).stem, each.values["text"]) for each in batch.records.rows]
    batch.refuse(f"{count} files are named {job}" for job, count in Counter(x for x, _ in jobs).items() if count > 1)
    for job, advert in jobs:
        void = await context.rows(
            """
            WITH changed AS (
                INSERT INTO jobs VALUES (%(job)s, %(advert)s, %(ignored)s)
                ON CONFLICT (id) DO UPDATE SET advert = excluded.advert, ignored = excluded.ignored
                WHERE jobs IS DISTINCT FROM excluded RETURNING id)
            UPDATE applications SET question = NULL, grade = NULL, summary = NULL, evidence = NULL
            WHERE job IN (SELECT id FROM changed) AND grade IS NOT NULL RETURNING id
            """,
            job=job,
            advert=advert,
            ignored=ignored,
        )
        again = f" It has changed, so the next run grades {len(void)} again." * bool(void)
        batch.notes.append(f"The job's id is {job}.{again}")
    return {"jobs": len(jobs)}


async def load_applications(context: Context, batch: Import) -> Mapping[str, int]:
    """A CV is known by its text, as many are named cv.pdf."""
    jobs = [row["id"] for row in await context.rows("SELECT id FROM jobs ORDER BY id")]
    if not jobs:
        raise RaiseError("there is no job yet: import its advert with `raise catalog import jobs FILE`")
    if (job := batch.settings.get("job")) not in jobs:
        raise RaiseError(f"say which job they are for with --set job=ID: one of {', '.join(jobs)}")
    batch.refuse(_too_long(batch, LONGEST_CV))
    counts = {"added": 0, "known already": 0}
    for record in batch.records.rows:
        values = {"id": f"C{secrets.token_hex(5)}", "job": job, "file": record.place, "cv": record.values["text"]}
        namesakes = await context.rows("SELECT id FROM applications WHERE job = %(job)s AND file = %(file)s", **values)
        added = await context.rows(
            """
            INSERT INTO applications (id, job, file, cv) VALUES (%(id)s, %(job)s, %(file)s, %(cv)s)
            ON CONFLICT (job, md5(cv)) DO NOTHING RETURNING id
            """,
            **values,
        )
        counts["added" if added else "known already"] += 1
        for other in namesakes if added else ():
            cure = f"If this one replaces it, use `raise erase --conversation {other['id']}`."
            batch.notes.append(f"Another {record.place} was imported before, and stays. {cure}")
    return counts


async def show_application(context: Context, candidate: str) -> Sequence[Mapping[str, object]]:
    """Each sentence's class, and what the grader saw of it."""
    query = "SELECT sentences, ignored FROM applications AS a JOIN jobs ON jobs.id = job WHERE a.id = %(id)s"
    if not (found := await context.rows(query, id=candidate)):
        raise RaiseError("give a candidate's id, as `raise records list applications` shows it")
    unseen = (*NEVER_GRADED, *found[0]["ignored"])
    return [
        {"class": each["kind"], "text": f"(removed) {each['text']}" if each["kind"] in unseen else each["blanked"]}
        for each in found[0]["sentences"] or ()
    ]


async def erase_kept(context: Context, since: datetime, until: datetime) -> None:
    """A candidate is erased as a conversation of that id, which also erases each run that has read of them."""
    if since.year == MINYEAR:  # an erasure, and no mere retraction of a message
        await context.rows("DELETE FROM applications WHERE id = %(id)s", id=context.conversation_id)


def _too_long(batch: Import, most: int) -> list[str]:
    return [
        f"{each.place} has more than {most:,} characters or {MOST_SENTENCES} sentences"
        for each in batch.records.rows
        if len(each.values["text"]) > most or len(split(each.values["text"])) > MOST_SENTENCES
    ]


importers = {
    "jobs": Importer((), load_jobs, settings=["ignore"], documents=True),
    "applications": Importer((), load_applications, settings=["job"], show=show_application, documents=True),
}
