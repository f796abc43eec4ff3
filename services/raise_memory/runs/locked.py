"""A run whose row the transaction has locked."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Self

from google.protobuf.message import Message

from raise_agent.bus import Topic
from raise_agent.runtime.database import Row
from raise_agent.v1.runs_pb2 import Run, RunStep
from raise_memory.conversation import Transaction, user_key


@dataclass(frozen=True)
class LockedRun:
    transaction: Transaction
    row: Row
    run: Run

    @classmethod
    async def where(
        cls, transaction: Transaction, condition: str, *, skip_busy: bool = False, **values: object
    ) -> list[Self]:
        query = f"SELECT *, now() FROM memory.runs WHERE {condition} FOR UPDATE{' SKIP LOCKED' * skip_busy}"
        return [cls(transaction, row, Run.FromString(row["body"])) for row in await transaction.rows(query, values)]

    async def rows(self, query: str, /, **values: object) -> list[Row]:
        """A query may name any column of the run as a parameter."""
        return await self.transaction.rows(query, self.row | values)

    async def steps(self) -> list[RunStep]:
        found = await self.rows("SELECT body FROM memory.run_steps WHERE run = %(key)s ORDER BY number")
        return [RunStep.FromString(row["body"]) for row in found]

    async def journal(self, steps: Sequence[RunStep]) -> None:
        """They belong to the revision that the next `move` makes."""
        for each in steps:
            await self.rows(
                """
                INSERT INTO memory.run_steps VALUES (%(key)s, %(number)s, %(revision)s, %(step)s, %(names)s::bigint[])
                ON CONFLICT (run, number) DO UPDATE
                SET revision = excluded.revision, body = excluded.body, names = excluded.names
                """,
                number=each.number,
                revision=self.run.revision + 1,
                step=each.SerializeToString(),
                names=list(names_in(each)),
            )

    async def move(self, state: str, due_seconds: float | None = None) -> None:
        """Store it in this state. Any but running shuts out the planner that has it."""
        self.run.state = state
        self.run.revision += 1
        self.row["epoch"] += state != "running"
        await self.rows(
            """
            UPDATE memory.runs SET state = %(state)s, body = %(body)s, epoch = %(epoch)s, due_at = %(due_at)s,
                                   attempts = %(attempts)s, erased = %(erased)s::bigint[]
            WHERE key = %(key)s
            """,
            state=state,
            body=self.run.SerializeToString(),
            due_at=None if due_seconds is None else self.row["now"] + timedelta(seconds=due_seconds),
        )

    async def publish(self, topic: Topic, message: Message) -> None:
        record = self.transaction.store.outbox.record(topic, self.run.run_id, message)
        await self.rows(
            """
            INSERT INTO memory.outbox (conversation, topic, key, value, content_type)
            VALUES (-%(id)s::bigint, %(to)s, %(key)s, %(value)s, %(content_type)s)
            """,
            to=topic.value,
            key=record.key,
            value=record.value,
            content_type=record.content_type,
        )
        self.transaction.queues.add(topic)


def short(digest: bytes) -> int:
    return int.from_bytes(digest[:8], signed=True)


def names_in(entry: RunStep) -> set[int]:
    """Hashed as an erasure hashes the ids of a conversation and its users."""
    step = entry.step
    data = [json.loads(each or "{}") for each in (step.arguments_json, step.observation.facts_json)]
    return {short(user_key(each)) for each in _strings([*data, *step.observation.drafts])}


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for each in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _strings(each)
