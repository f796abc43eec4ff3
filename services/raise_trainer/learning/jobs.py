"""Training jobs as durable records. A pack has one unfinished job at most, which one runner holds under a lease."""

import asyncio
import logging
import shutil
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from raise_agent.errors import LeaseLost, NotFound, RaiseError, Rejected, Unavailable
from raise_agent.runtime.database import Database, Row
from raise_agent.runtime.tasks import first_of, persist
from raise_agent.settings import Settings
from raise_agent.text import storable
from raise_agent.v1.models_pb2 import Job

log = logging.getLogger(__name__)
FREE = "free_at <= now()"
UNFINISHED = "state IN ('queued', 'running', 'waiting')"
MOST_DEATHS = 4
RETRY_SECONDS = 60
LONGEST_LOG = 50_000


@dataclass(frozen=True)
class Jobs:
    database: Database
    pack: str
    settings: Settings

    async def latest(self, most: int = 20) -> list[Job]:
        query = "SELECT * FROM trainer.jobs WHERE pack = %(pack)s ORDER BY id DESC LIMIT %(most)s"
        return list(map(_job, await self._rows(query, most=most)))

    async def unfinished(self) -> Job | None:
        found = await self._rows(f"SELECT * FROM trainer.jobs WHERE pack = %(pack)s AND {UNFINISHED}")
        return _job(found[0]) if found else None

    async def start(self, cause: str, version: str = "") -> Job:
        """With a version, the job only puts that to the gate."""
        for row in await self._rows(
            """
            INSERT INTO trainer.jobs (pack, cause, version) VALUES (%(pack)s, %(cause)s, %(version)s)
            ON CONFLICT DO NOTHING RETURNING *
            """,
            cause=cause,
            version=version,
        ):
            return _job(row)
        raise Rejected(f"{self.pack} has an unfinished job: wait for it, or run `raise jobs cancel`")

    async def start_if_due(self) -> None:
        """A job needs something new to learn, and waits for a canary to be decided."""
        hours, scenes = self.settings.learn_every_hours, self.settings.learn_after_scenes
        if not (hours or scenes):
            return
        [now] = await self._rows(
            """
            SELECT count(*) AS new, extract(epoch FROM now() - coalesce(max(last), min(reviewed_at))) / 3600 AS hours,
                   EXISTS (SELECT FROM trainer.versions WHERE pack = %(pack)s AND state = 'canary') AS has_canary
            FROM trainer.cases, (SELECT max(created_at) AS last FROM trainer.jobs WHERE pack = %(pack)s) AS jobs
            WHERE pack = %(pack)s AND state = 'approved' AND reviewed_at > coalesce(last, '-infinity')
            """
        )
        enough, in_time = scenes and now["new"] >= scenes, hours and now["new"] and now["hours"] >= hours
        if (enough or in_time) and not now["has_canary"] and not await self.unfinished():
            with suppress(Rejected):  # another replica was quicker
                await self.start(f"{now['new']} new scenes" if enough else "the schedule")

    async def cancel(self) -> Job:
        """Its runner finds out when it next renews its lease."""
        query = f"""
            UPDATE trainer.jobs SET state = 'cancelled', log = log || %(line)s
            WHERE pack = %(pack)s AND {UNFINISHED} RETURNING *
        """
        for row in await self._rows(query, line=_line("cancelled by a person")):
            return _job(row)
        raise NotFound(f"{self.pack} has no unfinished job")

    @property
    def folder(self) -> Path:
        """It has one for each job, named by its id."""
        return self.settings.home / "jobs" / self.pack

    async def tidy(self) -> None:
        """The folders of finished jobs hold copies of lessons, which no erasure would reach."""
        if folders := list(self.folder.glob("[0-9]*")):
            unfinished = await self.unfinished()
            for each in folders:
                if not unfinished or each.name != str(unfinished.id):
                    shutil.rmtree(each, ignore_errors=True)

    async def is_free(self) -> bool:
        """Whether a job needs a runner."""
        query = f"SELECT id FROM trainer.jobs WHERE pack = %(pack)s AND {UNFINISHED} AND {FREE}"
        return bool(await self._rows(query))

    async def claim(self) -> "Run | None":
        for row in await self._rows(
            f"""
            UPDATE trainer.jobs SET deaths = deaths + (state = 'running')::int, state = 'running',
                attempts = attempts + 1, free_at = now() + make_interval(secs => %(lease)s)
            WHERE pack = %(pack)s AND {UNFINISHED} AND (state <> 'running' OR {FREE}) RETURNING *
            """,
            lease=self.settings.lease_seconds,
        ):
            return Run(self, _job(row), row["deaths"])
        return None

    async def _rows(self, query: str, **values: object) -> list[Row]:
        return await self.database.rows(query, {"pack": self.pack} | values)


class Run:
    """A job in the hands of this process. What it is told is written with each renewal of the lease."""

    def __init__(self, jobs: Jobs, job: Job, deaths: int) -> None:
        self.job = job
        self._jobs = jobs
        self._deaths = deaths

    def say(self, news: str) -> None:
        print(news, file=sys.stderr, flush=True)
        self.job.log = (self.job.log + _line(news))[-LONGEST_LOG:]

    def advance(self, share: float) -> None:
        """The log gets a line for each tenth."""
        if int(share * 10) != int(self.job.progress * 10):
            self.say(f"{self.job.stage}: {share:.0%}")
        self.job.progress = share

    async def enter(self, stage: str) -> None:
        """Raises LeaseLost if the job was cancelled or taken over, so that no stage begins without the lease."""
        self.job.stage, self.job.progress = stage, 0
        self.say(f"{stage}: begun")
        await self._renew()

    async def do(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """However the work ends, the record says how. Raises nothing but a cancellation."""
        state, pause = "failed", 0
        try:
            if self._deaths >= MOST_DEATHS:
                raise RaiseError(f"{self._deaths} runners have died on it: is there enough memory?")
            await first_of(work(), self._keep_renewing())
            state, self.job.progress = "done", 1
        except LeaseLost as error:
            self.say(str(error))
        except (NotFound, Unavailable) as error:
            self.say(f"waiting: {error}")
            state, pause = "waiting", RETRY_SECONDS
        except asyncio.CancelledError:
            self.say("stopped, to be resumed")
            state = "queued"
            raise
        except Exception as error:
            self.say(f"failed: {error if isinstance(error, RaiseError | OSError) else type(error).__name__}")
            if not isinstance(error, RaiseError | OSError):
                log.exception("job %d crashed", self.job.id)
        finally:
            with suppress(LeaseLost, Unavailable):  # then the lease runs out instead
                await self._write(state, pause)

    async def _keep_renewing(self) -> None:
        while True:
            await asyncio.sleep(min(2, self._jobs.settings.lease_seconds / 3))
            await self._renew()

    async def _renew(self) -> None:
        await persist("renewing a job", lambda: self._write("running", self._jobs.settings.lease_seconds))

    async def _write(self, state: str, seconds: float) -> None:
        job = self.job
        if not await self._jobs.database.rows(
            """
            UPDATE trainer.jobs SET state = %(state)s, stage = %(stage)s, progress = %(progress)s, log = %(log)s,
                version = %(version)s, free_at = now() + make_interval(secs => %(seconds)s)
            WHERE id = %(id)s AND attempts = %(attempts)s AND state = 'running' RETURNING id
            """,
            {name: getattr(job, name) for name in ("id", "attempts", "stage", "progress", "log", "version")}
            | {"state": state, "seconds": seconds},
        ):
            raise LeaseLost(f"job {job.id} was cancelled, or taken over by another runner")


def _line(news: str) -> str:
    return f"{datetime.now(UTC):%F %T} {storable(news)}\n"


def _job(row: Row) -> Job:
    return Job(**{field.name: row[field.name] for field in Job.DESCRIPTOR.fields})
