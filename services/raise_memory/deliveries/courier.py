"""Takes one receiver's deliveries to it. Each receiver has its own courier, so one that is dead delays no other."""

import asyncio
import logging
import random
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import Protocol

from aiohttp import ClientSession

from raise_agent.channels import posting
from raise_agent.channels.base import Pace, Step, Throttled, Undeliverable
from raise_agent.errors import RaiseError, Unavailable
from raise_agent.rpc import wire
from raise_agent.runtime import metrics
from raise_agent.runtime.database import Row, rows
from raise_agent.runtime.tasks import insist, nap
from raise_agent.text import storable
from raise_agent.v1.events_pb2 import Event
from raise_memory.conversation import Store

log = logging.getLogger(__name__)
POLL_SECONDS = 1  # for retries, and for what another process has queued
STEP_SECONDS, LEASE = 35, timedelta(seconds=45)
FIRST_PAUSE = timedelta(seconds=2)
_FREE = "due_at <= now() AND coalesce(lease_until <= now(), true)"
# A conversation's events go in order, but for those that have failed for good.
_CLAIM = f"""
    WITH next AS MATERIALIZED (
        SELECT id FROM memory.deliveries AS d
        WHERE pack = %(pack)s AND receiver = %(name)s AND {_FREE} AND NOT EXISTS (
            SELECT FROM memory.deliveries
            WHERE conversation = d.conversation AND receiver = d.receiver AND id < d.id AND due_at IS NOT NULL)
        ORDER BY due_at FOR UPDATE SKIP LOCKED
        LIMIT greatest(0, %(lanes)s - (
            SELECT count(*) FROM memory.deliveries WHERE pack = %(pack)s AND receiver = %(name)s AND lease_until > now()
        ))
    )
    UPDATE memory.deliveries AS d SET lease = gen_random_uuid(), lease_until = now() + %(lease)s
    FROM next WHERE d.id = next.id RETURNING d.*
"""


class Addressee(Protocol):
    """A `Receiver`, or memory's own look at a pack's records."""

    @property
    def name(self) -> str: ...
    @property
    def pace(self) -> Pace: ...
    @property
    def wanted(self) -> Sequence[str]: ...
    def steps(self, event: Event, http: ClientSession) -> Sequence[Step]: ...


@dataclass
class Courier:
    """Any number may run. None holds a connection to Postgres while it waits for its receiver."""

    store: Store
    pack: str
    receiver: Addressee
    _trouble: str = ""

    @property
    def _whose(self) -> Row:
        return {"pack": self.pack, "name": self.receiver.name}

    async def keep_delivering(self) -> None:
        queued = self.store.queued[self.pack, self.receiver.name]
        async with posting.session() as http, asyncio.TaskGroup() as attempts:
            while True:
                queued.clear()
                for delivery in await insist(f"delivering to {self.receiver.name}", self._claim):
                    attempts.create_task(self._attempt(delivery, http)).add_done_callback(lambda _: queued.set())
                await nap(queued, POLL_SECONDS)

    async def _claim(self) -> list[Row]:
        """Replicas take turns on the receiver's row, so that together they keep to its lanes."""
        is_ready = f"""
            SELECT 1 FROM memory.receivers WHERE pack = %(pack)s AND name = %(name)s AND paused_until <= now()
               AND EXISTS (SELECT FROM memory.deliveries WHERE pack = %(pack)s AND receiver = %(name)s AND {_FREE})
            FOR UPDATE
        """
        async with self.store.database.transaction("SET LOCAL idle_in_transaction_session_timeout = '10s'") as ours:
            if not await rows(ours, is_ready, self._whose):
                return []
            return await rows(ours, _CLAIM, self._whose | {"lanes": self.receiver.pace.lanes, "lease": LEASE})

    async def _attempt(self, delivery: Row, http: ClientSession) -> None:
        """If its end cannot be stored, the lease runs out and it is tried again."""
        try:
            await self._deliver(delivery, http)
        except asyncio.CancelledError:  # the next process need not wait for the lease
            with suppress(RaiseError, TimeoutError):
                async with asyncio.timeout(2):
                    await self._change(delivery, "lease = NULL, lease_until = NULL")
            raise
        except Exception as error:
            is_bug = not isinstance(error, RaiseError)
            log.warning("the end of delivery %d was not stored: %s", delivery["id"], error, exc_info=is_bug)

    async def _deliver(self, delivery: Row, http: ClientSession) -> None:
        try:
            steps = self.receiver.steps(wire.from_dict(Event, delivery["event"]), http)
        except Exception as error:
            return await self._fail(delivery, error)
        for done, step in enumerate(steps[delivery["steps_done"] :], delivery["steps_done"] + 1):
            try:
                async with asyncio.timeout(STEP_SECONDS):
                    await step()
            except Exception as error:
                return await self._fail(delivery, error)
            if done < len(steps) or self.receiver.pace.gap:
                progress = "steps_done = %(done)s, lease_until = now() + %(more)s"
                if not await self._change(delivery, progress, done=done, more=LEASE):
                    return None  # it was erased or discarded
                await asyncio.sleep(self.receiver.pace.gap)
        await self.store.database.rows(
            "DELETE FROM memory.deliveries WHERE id = %(id)s AND lease = %(lease)s", delivery
        )
        metrics.DELIVERY_ATTEMPTS.labels(self.pack, self.receiver.name, "delivered").inc()
        self._trouble = ""
        return None

    async def _fail(self, delivery: Row, error: Exception) -> None:
        if isinstance(error, TimeoutError):
            error = Unavailable(f"no answer in {STEP_SECONDS} s")
        pace, is_bug = self.receiver.pace, not isinstance(error, RaiseError)
        why = f"a bug of ours: {type(error).__name__}" if is_bug else storable(str(error))
        if why != self._trouble:
            log.warning("a delivery to %s failed: %s", self.receiver.name, why, exc_info=error if is_bug else None)
        self._trouble = why
        metrics.DELIVERY_ATTEMPTS.labels(self.pack, self.receiver.name, "failed").inc()
        pause = min(FIRST_PAUSE * 2 ** min(delivery["attempts"], 16), pace.longest_pause) * random.uniform(0.7, 1)
        if isinstance(error, Throttled):
            await self.store.database.rows(
                """
                UPDATE memory.receivers SET paused_until = greatest(paused_until, now() + %(pause)s)
                WHERE pack = %(pack)s AND name = %(name)s
                """,
                self._whose | {"pause": (pause := timedelta(seconds=error.seconds))},
            )
        if await self._change(
            delivery,
            """
            lease = NULL, lease_until = NULL, attempts = attempts + 1, error = %(why)s,
            due_at = CASE WHEN NOT %(is_final)s AND tried_since > now() - %(patience)s THEN now() + %(pause)s END
            """,
            why=why,
            is_final=isinstance(error, Undeliverable),
            patience=pace.patience,
            pause=pause,
        ):
            await self._put_off_followers(delivery)

    async def _put_off_followers(self, delivery: Row) -> None:
        """So that a long outage's backlog is not looked through with every claim."""
        await self.store.database.rows(
            """
            UPDATE memory.deliveries AS d SET due_at = first.due_at FROM memory.deliveries AS first
            WHERE first.id = %(id)s AND first.due_at IS NOT NULL AND d.id IN (
                SELECT id FROM memory.deliveries
                WHERE conversation = %(conversation)s AND receiver = %(receiver)s AND id > %(id)s AND due_at IS NOT NULL
                FOR UPDATE SKIP LOCKED)
            """,
            delivery,
        )

    async def _change(self, delivery: Row, changes: str, **values: object) -> bool:
        """Returns whether this attempt still has the delivery."""
        query = f"UPDATE memory.deliveries SET {changes} WHERE id = %(id)s AND lease = %(lease)s RETURNING 1"
        return bool(await self.store.database.rows(query, delivery | values))
