"""The trajectory store: each turn that was served and each signal about it, once, until the conversation is erased."""

import asyncio
import logging
import zlib
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path

from raise_agent.bus import Record
from raise_agent.errors import Rejected
from raise_agent.models.versions import CONFIGURED
from raise_agent.rpc import wire
from raise_agent.runtime import hashing
from raise_agent.runtime.database import Connection, Database, Row, lock, rows
from raise_agent.text import storable
from raise_agent.turn import packing
from raise_agent.v1.erasure_pb2 import ForgetRequest, ForgetResponse
from raise_agent.v1.memory_pb2 import Erasure
from raise_agent.v1.retriever_pb2 import TeachRequest
from raise_agent.v1.review_pb2 import Signal
from raise_agent.v1.scene_pb2 import Scene
from raise_agent.v1.turn_pb2 import Trajectory
from raise_trainer import served, withdrawals
from raise_trainer.conversation import STORE, Conversation
from raise_trainer.dataset.scrubbing import scrub
from raise_trainer.learning import reasons
from raise_trainer.learning.reasons import Reason

log = logging.getLogger(__name__)
MAX_ID_BYTES = 1200  # Postgres cannot index much more than two
ERASING = zlib.crc32(b"raise.trainer.erasing")

_NOT_ERASED = "NOT EXISTS (SELECT FROM trainer.tombstones WHERE conversation = %(key)s AND erased_at >= %(at)s)"
# A correction reopens a case that was reviewed, and gives a rule another try.
_CASE = """
    INSERT INTO trainer.cases AS c (pack, id, conversation, created_at, reasons, scene)
    SELECT %(pack)s, %(case_id)s, %(key)s, %(at)s, %(reasons)s, %(scene)s FROM new WHERE %(reasons)s > 0
    ON CONFLICT (pack, id) DO UPDATE
    SET reasons = c.reasons | excluded.reasons, created_at = least(c.created_at, excluded.created_at), note = '',
        state = CASE WHEN %(corrects)s THEN 'open' ELSE c.state END, revision = c.revision + %(corrects)s::int
"""
_KEEP_TURN = f"""
    WITH new AS (
        INSERT INTO trainer.turns (
            turn_id, pack, conversation_id, sequence, created_at, model, pack_version, seconds, prompt_tokens,
            output_tokens, trajectory, outcome, model_version, failed, handed_off, wrote, tools, said, left_open, cost)
        SELECT %(case_id)s, %(pack)s, %(conversation_id)s, %(sequence)s, %(at)s, %(model)s, %(pack_version)s,
               %(seconds)s, %(prompt_tokens)s, %(output_tokens)s, %(trajectory)s, %(outcome)s, %(model_version)s,
               %(failed)s, %(handed_off)s, %(wrote)s, %(tools)s, %(said)s, %(left_open)s, %(cost)s
        WHERE {_NOT_ERASED} ON CONFLICT (turn_id) DO NOTHING RETURNING 1
    ) {_CASE}
"""
_KEEP_SIGNAL = f"""
    WITH new AS (
        INSERT INTO trainer.signals
        SELECT %(id)s, %(pack)s, %(key)s, %(case_id)s, %(at)s, %(rating)s, %(outcome)s, %(signal)s, %(sender)s,
               %(handed_off)s
        WHERE {_NOT_ERASED} ON CONFLICT (id) DO NOTHING RETURNING 1
    ) {_CASE}
"""
_RATE_AGAIN = f"""
    UPDATE trainer.cases SET reasons = reasons & ~{Reason.RATED_BADLY | Reason.RATED_WELL:d} | (
        SELECT coalesce(bit_or(CASE WHEN rating <= 2 THEN {Reason.RATED_BADLY:d}
                                    WHEN rating >= 4 THEN {Reason.RATED_WELL:d} END), 0)
        FROM trainer.ratings WHERE case_id = %(case_id)s)
    WHERE pack = %(pack)s AND id = %(case_id)s
"""
_ERASE = """
    WITH turns AS (
        DELETE FROM trainer.turns WHERE pack = %(pack)s AND conversation_id = %(id)s AND created_at <= %(at)s
    ), signals AS (
        DELETE FROM trainer.signals WHERE conversation = %(key)s AND created_at <= %(at)s
    ), tombstone AS (
        INSERT INTO trainer.tombstones AS t (conversation, erased_at) VALUES (%(key)s, %(at)s)
        ON CONFLICT (conversation) DO UPDATE SET erased_at = greatest(t.erased_at, excluded.erased_at)
    ), kept AS (
        UPDATE trainer.cases SET scene = NULL
        WHERE conversation = %(key)s AND created_at <= %(at)s AND %(expired)s AND state = 'approved'
    )
    DELETE FROM trainer.cases
    WHERE conversation = %(key)s AND created_at <= %(at)s AND NOT (%(expired)s AND state = 'approved')
    RETURNING id, reviewed_at
"""
_ERASED_IN = """
    SELECT conversation FROM trainer.uses AS u WHERE folder = %(folder)s AND (
        EXISTS (SELECT FROM trainer.tombstones WHERE conversation = u.conversation AND erased_at >= first_at)
        OR EXISTS (SELECT FROM trainer.retractions WHERE conversation = u.conversation AND stored_at >= used_at))
"""
_WITHDRAWN_IN = """
    SELECT example_id FROM trainer.withdrawn
    WHERE withdrawn_at >= (SELECT min(used_at) FROM trainer.uses WHERE folder = %(folder)s)
"""


@dataclass(frozen=True)
class TrajectoryStore:
    database: Database
    unteach: Callable[[TeachRequest], Awaitable[object]] | None = None  # takes erased lessons out of the pool

    async def keep(self, records: Sequence[Record]) -> None:
        """Handles raise.trajectories."""
        await self._write(_KEEP_TURN, _readable(records, Trajectory, _of_turn))

    async def keep_signals(self, records: Sequence[Record]) -> None:
        """Handles raise.signals."""
        await self._write(_KEEP_SIGNAL, _readable(records, Signal, _of_signal))

    async def erase(self, records: Sequence[Record]) -> None:
        """Handles raise.erasures. Later turns stay, so that a replay spares a customer who has come back."""
        folders: set[str] = set()
        for erasure in _readable(records, Erasure, _of_erasure):
            folders |= await self._erase(erasure)
        for folder in folders:
            await self.scrub(Path(folder))

    async def forget(self, request: ForgetRequest) -> ForgetResponse:
        """ErasureService."""
        erasure = _of_erasure(request.erasure)
        if request.HasField("withdrawn_at"):
            async with self.database.transaction() as connection:
                await lock(connection, ERASING)
                erasure["withdrawn_at"] = wire.moment(request.withdrawn_at)
                await withdrawals.note(connection, erasure, request.example_ids)
            await withdrawals.withdraw(self.database, request.pack, request.example_ids)
            folders = {row["folder"] for row in await self.database.rows("SELECT DISTINCT folder FROM trainer.uses")}
        else:
            folders = await self._erase(erasure | {"position": request.retracted, "since": wire.moment(request.since)})
        for folder in folders:
            await self.scrub(Path(folder))
        lessons = await self.database.rows(
            "SELECT example_id FROM trainer.withdrawn WHERE conversation = %(key)s", erasure
        )
        return ForgetResponse(example_ids=[row["example_id"] for row in lessons])

    async def follow(self, folder: Path) -> None:
        """A dataset's scenes quote the pool's examples, which later erasures then reach there too."""
        query = "INSERT INTO trainer.uses VALUES ('', %(folder)s, now()) ON CONFLICT DO NOTHING"
        await self.database.rows(query, {"folder": str(folder.resolve())})

    async def conversations(self, pack_name: str, used_in: Path | None = None) -> AsyncIterator[Conversation]:
        """What customers really saw. `used_in` is a dataset folder, which later erasures then reach too."""
        query = "SELECT DISTINCT conversation_id FROM trainer.turns WHERE pack = %(pack)s ORDER BY conversation_id"
        for found in await self.database.rows(query, {"pack": pack_name}):
            key = hashing.key(pack_name, found["conversation_id"])
            async with self._between_erasures() as connection:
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
                        ON CONFLICT (conversation, folder) DO UPDATE
                        SET first_at = excluded.first_at, used_at = excluded.used_at
                        """,
                        [key, str(used_in.resolve()), min(row["created_at"] for row in stored)],
                    )
            turns = (packing.unpack(row["trajectory"]) for row in stored)
            if delivered := [turn for turn in turns if not turn.shadow]:
                yield served.conversation(key.hex(), delivered)

    async def scrub(self, folder: Path) -> None:
        """Take out of a dataset whatever has been erased since it was read from here."""
        names = {"folder": str(folder.resolve())}
        async with self.database.transaction() as connection:
            await lock(connection, zlib.crc32(names["folder"].encode()))  # two at once would undo each other
            erased = await rows(connection, _ERASED_IN, names)
            withdrawn = {row["example_id"] for row in await rows(connection, _WITHDRAWN_IN, names)}
            try:
                if erased or withdrawn:
                    conversations = {row["conversation"].hex() for row in erased}
                    await asyncio.to_thread(scrub, folder.resolve(strict=True), conversations, withdrawn)
            except (OSError, Rejected, ValueError, KeyError) as error:
                log.warning("the dataset %s may have erased words, and is out of reach: delete it (%s)", folder, error)

    async def _write(self, query: str, batch: Sequence[Row]) -> None:
        """In one order, so that two batches about the same cases cannot deadlock."""
        if batch:
            async with self._between_erasures() as connection:
                batch = await withdrawals.on_arrival(connection, batch)
                batch.sort(key=lambda row: row["case_id"])
                await connection.cursor().executemany(query, batch)
                if rated := [row for row in batch if row.get("rating")]:
                    await connection.cursor().executemany(_RATE_AGAIN, rated)

    async def _erase(self, erasure: Row) -> set[str]:
        """Returns the dataset folders that the conversation went into. Mere retention leaves approved lessons."""
        async with self.database.transaction() as connection:
            await lock(connection, ERASING)
            if erasure.get("position"):
                cases = await withdrawals.retract(connection, erasure)
            else:
                cases = await rows(connection, _ERASE, erasure)
            await withdrawals.note(connection, erasure, [case["id"] for case in cases if case["reviewed_at"]])
            if self.unteach and cases:  # an open one too may have been taught, by an approval that then broke off
                await self.unteach(TeachRequest(pack=erasure["pack"], forget=[case["id"] for case in cases]))
            used = await rows(connection, "SELECT folder FROM trainer.uses WHERE conversation = %(key)s", erasure)
        return {row["folder"] for row in used}

    @asynccontextmanager
    async def _between_erasures(self) -> AsyncIterator[Connection]:
        """Without the lock, a turn and its erasure could miss each other."""
        async with self.database.transaction() as connection:
            await connection.execute("SELECT pg_advisory_xact_lock_shared(%s)", [ERASING])
            yield connection


def _readable(records: Sequence[Record], kind: type[wire.M], row_of: Callable[[wire.M], Row]) -> list[Row]:
    found = []
    for record in records:
        with _skipping(kind.__name__.lower(), record):
            found.append(row_of(wire.decode(kind, record.value, record.content_type)))
    return found


@contextmanager
def _skipping(what: str, record: Record) -> Iterator[None]:
    try:
        yield
    except (Rejected, ValueError) as error:
        cause = error if isinstance(error, Rejected) else type(error).__name__  # the other may quote the customer
        log.warning("skipped the %s at partition %d, offset %d: %s", what, record.partition, record.offset, cause)


def _of_turn(turn: Trajectory) -> Row:
    reply = turn.reply
    if not reply.HasField("created_at"):
        raise Rejected("it lacks its reply's created_at")
    served.round_of(turn)  # what could not be read back is refused now, and cannot stop a dataset later
    return _about(turn) | {
        "case_id": _usable("turn_id", turn.turn_id),
        "at": wire.moment(reply.created_at),
        "reasons": int(reasons.of_turn(turn)),
        "conversation_id": turn.conversation_id,
        "sequence": reply.sequence,
        "model": storable(reply.model),
        "model_version": storable(turn.model_version) or CONFIGURED,
        "pack_version": storable(turn.pack_version),
        "seconds": turn.seconds,
        # Usage includes the calls that make no step, such as the verifier's. A turn of 0.1.0 has none.
        "prompt_tokens": turn.usage.prompt_tokens or sum(step.prompt_tokens for step in turn.steps),
        "output_tokens": turn.usage.output_tokens or sum(step.output_tokens for step in turn.steps),
        "cost": turn.usage.cost if turn.usage.HasField("cost") else None,
        "outcome": reply.outcome,
        "left_open": turn.left_open,
        "failed": reasons.has_failed(turn),
        "handed_off": reasons.has_handed_off(turn),
        "wrote": any(step.origin == "write" and not step.observation.error for step in turn.steps),
        "tools": [storable(step.action) for step in turn.steps if step.origin],
        **withdrawals.searchable(turn),
    }


def _of_signal(signal: Signal) -> Row:
    scene = Scene(source=STORE, memory=signal.memory).SerializeToString() if signal.memory.query else None
    return _about(signal) | {
        "id": _usable("id", signal.id),
        "case_id": _usable("case_id", signal.case_id),
        "at": wire.moment(signal.created_at),
        "reasons": int(reasons.of_signal(signal)),
        "corrects": reasons.is_correction(signal),
        "scene": scene,
        "rating": min(signal.feedback.rating, 5) or None,
        "outcome": storable(signal.feedback.outcome) or None,
        "signal": signal.SerializeToString(),
        "sender": storable(signal.sender),
        "handed_off": signal.conversation_id if signal.handed_off else None,
    }


def _of_erasure(erasure: Erasure) -> Row:
    if not erasure.HasField("erased_at"):
        raise Rejected("it lacks erased_at")
    at = wire.moment(erasure.erased_at)
    return _about(erasure) | {"id": erasure.conversation_id, "at": at, "expired": erasure.expired}


def _about(message: Trajectory | Signal | Erasure) -> Row:
    key = hashing.key(_usable("pack", message.pack), _usable("conversation_id", message.conversation_id))
    return {"pack": message.pack, "key": key, "message": message, "scene": None, "corrects": False}


def _usable(name: str, value: str) -> str:
    if not 0 < len(value.encode()) < MAX_ID_BYTES or "\0" in value:
        raise Rejected(f"it lacks a usable {name}")
    return value
