"""The trajectory store: each turn that was served, once, until its conversation is erased."""

import asyncio
import hashlib
import json
import logging
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path

import psycopg

from raise_agent import wire
from raise_agent.bus import Record
from raise_agent.database import Connection, Database, lock, rows
from raise_agent.errors import Rejected
from raise_agent.steps import OUTCOMES
from raise_agent.v1.memory_pb2 import Erasure
from raise_agent.v1.turn_pb2 import Step, Trajectory
from raise_trainer.conversation import STORE, Call, Conversation, Outcome, Round
from raise_trainer.dataset.scrubbing import scrub

log = logging.getLogger(__name__)
MAX_ID_BYTES = 2000  # Postgres cannot index much more


@dataclass(frozen=True)
class TrajectoryStore:
    database: Database

    async def keep(self, records: Sequence[Record]) -> None:
        """Handles raise.trajectories."""
        for record in records:
            with _skipping("a trajectory", record):
                await self._keep(wire.decode(Trajectory, record.value, record.content_type))

    async def erase(self, records: Sequence[Record]) -> None:
        """Handles raise.erasures. Later turns stay, so that a replay spares a customer who has come back."""
        folders: set[str] = set()
        for record in records:
            with _skipping("an erasure", record):
                folders |= await self._erase(wire.decode(Erasure, record.value, record.content_type))
        for folder in folders:
            await self.scrub(Path(folder))

    async def conversations(self, pack_name: str, used_in: Path | None = None) -> AsyncIterator[Conversation]:
        """What customers really saw. `used_in` is a dataset folder, which later erasures then reach too."""
        query = "SELECT DISTINCT conversation_id FROM trainer.turns WHERE pack = %(pack)s ORDER BY conversation_id"
        for found in await self.database.rows(query, {"pack": pack_name}):
            async with self._locked(pack_name, found["conversation_id"]) as (connection, key):
                stored = await rows(
                    connection,
                    """
                    SELECT trajectory, created_at FROM trainer.turns
                    WHERE pack = %(pack)s AND conversation_id = %(conversation_id)s ORDER BY sequence, created_at
                    """,
                    found | {"pack": pack_name},
                )
                if stored and used_in:
                    await connection.execute(
                        """
                        INSERT INTO trainer.uses VALUES (%s, %s, %s)
                        ON CONFLICT (conversation, folder) DO UPDATE SET first_at = excluded.first_at
                        """,
                        [key, str(used_in.resolve()), min(row["created_at"] for row in stored)],
                    )
            turns = (Trajectory.FromString(row["trajectory"]) for row in stored)
            if delivered := [turn for turn in turns if not turn.shadow]:
                yield _conversation(key.hex(), delivered)

    async def scrub(self, folder: Path) -> None:
        """Take out of a dataset whatever has been erased since it was read from here."""
        erased = await self.database.rows(
            """
            SELECT conversation FROM trainer.uses JOIN trainer.tombstones USING (conversation)
            WHERE folder = %(folder)s AND first_at <= erased_at
            """,
            {"folder": str(folder.resolve())},
        )
        try:
            if erased:
                await asyncio.to_thread(
                    scrub, folder.resolve(strict=True), {row["conversation"].hex() for row in erased}
                )
        except (OSError, Rejected, ValueError, KeyError) as error:
            log.warning("the dataset %s has erased conversations, and is out of reach: delete it (%s)", folder, error)

    async def _keep(self, turn: Trajectory) -> None:
        if not (0 < len(turn.turn_id.encode()) < MAX_ID_BYTES and turn.reply.HasField("created_at")):
            raise Rejected("it lacks a usable turn_id, or its reply's created_at")
        _round(turn)  # what could not be read back is refused now, and cannot stop a dataset later
        async with self._locked(turn.pack, turn.conversation_id) as (connection, key):
            await connection.execute(
                """
                INSERT INTO trainer.turns (turn_id, pack, conversation_id, sequence, created_at, model, pack_version,
                                           seconds, prompt_tokens, output_tokens, trajectory)
                SELECT %(turn_id)s, %(pack)s, %(conversation_id)s, %(sequence)s, %(created_at)s, %(model)s,
                       %(pack_version)s, %(seconds)s, %(prompt_tokens)s, %(output_tokens)s, %(trajectory)s
                WHERE NOT EXISTS (
                    SELECT FROM trainer.tombstones WHERE conversation = %(key)s AND erased_at >= %(created_at)s)
                ON CONFLICT (turn_id) DO NOTHING
                """,
                {
                    "key": key,
                    "turn_id": turn.turn_id,
                    "pack": turn.pack,
                    "conversation_id": turn.conversation_id,
                    "sequence": turn.reply.sequence,
                    "created_at": wire.moment(turn.reply.created_at),
                    "model": turn.reply.model,
                    "pack_version": turn.pack_version,
                    "seconds": turn.seconds,
                    "prompt_tokens": sum(step.prompt_tokens for step in turn.steps),
                    "output_tokens": sum(step.output_tokens for step in turn.steps),
                    "trajectory": turn.SerializeToString(),
                },
            )

    async def _erase(self, erasure: Erasure) -> set[str]:
        """Returns the dataset folders that the conversation went into."""
        if not erasure.HasField("erased_at"):
            raise Rejected("it lacks erased_at")
        async with self._locked(erasure.pack, erasure.conversation_id) as (connection, key):
            await connection.execute(
                """
                WITH erased AS (
                    DELETE FROM trainer.turns
                    WHERE pack = %(pack)s AND conversation_id = %(id)s AND created_at <= %(at)s
                )
                INSERT INTO trainer.tombstones (conversation, erased_at) VALUES (%(key)s, %(at)s)
                ON CONFLICT (conversation) DO UPDATE SET erased_at = greatest(tombstones.erased_at, excluded.erased_at)
                """,
                {"key": key, "pack": erasure.pack, "id": erasure.conversation_id, "at": wire.moment(erasure.erased_at)},
            )
            used = await rows(connection, "SELECT folder FROM trainer.uses WHERE conversation = %(key)s", {"key": key})
        return {row["folder"] for row in used}

    @asynccontextmanager
    async def _locked(self, pack: str, conversation_id: str) -> AsyncIterator[tuple[Connection, bytes]]:
        """A transaction and the tombstone's key. Without the lock, a turn and its erasure could miss each other."""
        if not (pack and conversation_id and len(f"{pack}{conversation_id}".encode()) < MAX_ID_BYTES):
            raise Rejected("it lacks a usable pack or conversation_id")
        key = hashlib.sha256(json.dumps([pack, conversation_id]).encode()).digest()
        async with self.database.transaction() as connection:
            await lock(connection, int.from_bytes(key[:8], signed=True))
            yield connection, key


@contextmanager
def _skipping(what: str, record: Record) -> Iterator[None]:
    try:
        yield
    except (Rejected, ValueError, psycopg.DataError) as error:
        cause = error if isinstance(error, Rejected) else type(error).__name__  # the others may quote the customer
        log.warning("skipped %s at partition %d, offset %d: %s", what, record.partition, record.offset, cause)


def _conversation(key: str, turns: Sequence[Trajectory]) -> Conversation:
    return Conversation(
        id=key,
        source=STORE,
        rounds=[_round(turn) for turn in turns],
        customer_messages=sum(len(turn.memory.query) for turn in turns),
        agent_messages=len(turns),
        labelled_by="model",
    )


def _round(turn: Trajectory) -> Round:
    memory, reply = turn.memory, turn.reply
    return Round.model_validate(
        {
            "query": "\n".join(utterance.text for utterance in memory.query if utterance.text),
            "entities": {slot: name for utterance in memory.query for slot, name in utterance.entities.items()},
            "sent_at": wire.moment(memory.now) if memory.HasField("now") else None,
            "calls": [_call(step) for step in _without_mistakes(turn.steps)],
            "thought": next((step.thought for step in turn.steps if step.action in OUTCOMES), ""),
            "response": reply.text,
            "outcome": reply.outcome,
            # With no steps, the planner answered in the pack's stock phrases.
            "context_only": bool(turn.fallback) or reply.outcome == "failed" or not turn.steps,
        }
    )


def _without_mistakes(steps: Sequence[Step]) -> list[Step]:
    """Each call that ran, once. A tool's refusal stays only if it is what the customer was then told."""
    ran = [step for step in steps if step.origin and (step.observation.text or not step.observation.error)]
    calls: dict[tuple[str, str], Step] = {}
    for step in ran:
        if not step.observation.error or step is ran[-1]:
            calls.setdefault((step.action, step.arguments_json), step)
    return list(calls.values())


def _call(step: Step) -> Call:
    seen = step.observation
    return Call(
        tool=step.action,
        arguments=json.loads(step.arguments_json or "{}"),
        outcome=Outcome(
            facts=json.loads(seen.facts_json or "null"),
            text=seen.text,
            error=seen.error,
            about=[(entity.slot, entity.id) for entity in seen.about],
        ),
        proposed=step.origin == "proposal",
        thought=step.thought,
    )
