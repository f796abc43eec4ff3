"""The trajectory store: each turn that was served and each signal about it, once, until the conversation is erased."""

import asyncio
import logging
import zlib
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from raise_agent.bus import Record
from raise_agent.errors import Rejected
from raise_agent.rpc import wire
from raise_agent.runtime import hashing
from raise_agent.runtime.database import BY_INDEX, Connection, Database, Row, lock, rows
from raise_agent.turn import packing
from raise_agent.v1.erasure_pb2 import ForgetRequest, ForgetResponse
from raise_agent.v1.memory_pb2 import Erasure
from raise_agent.v1.retriever_pb2 import TeachRequest
from raise_agent.v1.review_pb2 import Signal
from raise_agent.v1.turn_pb2 import Trajectory
from raise_trainer import arrivals, erasing, keeping, runs, served, withdrawals
from raise_trainer.conversation import Conversation
from raise_trainer.dataset.scrubbing import scrub

log = logging.getLogger(__name__)
ERASING = zlib.crc32(b"raise.trainer.erasing")
# Without the lock, a turn and its erasure could miss each other.
_BETWEEN_ERASURES = f"{BY_INDEX}; SELECT pg_advisory_xact_lock_shared({ERASING})"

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
        batch = arrivals.readable(records, Trajectory, arrivals.of_turn)
        await self._write(keeping.turns, [row for row in batch if "part" not in row])
        await self._write(runs.keep, [row for row in batch if row.get("part")])

    async def keep_signals(self, records: Sequence[Record]) -> None:
        """Handles raise.signals."""
        await self._write(keeping.signals, arrivals.readable(records, Signal, arrivals.of_signal))

    async def erase(self, records: Sequence[Record]) -> None:
        """Handles raise.erasures. Later turns stay, so that a replay spares a customer who has come back."""
        alike = defaultdict[tuple[str, bool], list[Row]](list)
        for erasure in arrivals.readable(records, Erasure, arrivals.of_erasure):
            alike[erasure["pack"], erasure["expired"]].append(erasure)
        folders = {folder for erasures in alike.values() for folder in await self._erase(erasures)}
        for folder in folders:
            await self.scrub(Path(folder))

    async def forget(self, request: ForgetRequest) -> ForgetResponse:
        """ErasureService."""
        erasure = arrivals.of_erasure(request.erasure)
        if request.HasField("withdrawn_at"):
            async with self.database.transaction() as connection:
                await lock(connection, ERASING)
                erasure["withdrawn_at"] = wire.moment(request.withdrawn_at)
                await withdrawals.note(connection, erasure, request.example_ids)
            await withdrawals.withdraw(self.database, request.pack, request.example_ids)
            folders = {row["folder"] for row in await self.database.rows("SELECT DISTINCT folder FROM trainer.uses")}
        else:
            erasure |= {"position": request.retracted, "since": wire.moment(request.since)}
            folders = await self._erase([erasure])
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
            async with self.database.transaction(_BETWEEN_ERASURES) as connection:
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

    async def _write(self, write: Callable[[Connection, list[Row]], Awaitable[None]], batch: Sequence[Row]) -> None:
        """In one order, so that two batches about the same cases cannot deadlock."""
        if batch:
            async with self.database.transaction(_BETWEEN_ERASURES) as connection:
                batch = await withdrawals.on_arrival(connection, batch)
                await write(connection, sorted(batch, key=lambda row: row["case_id"]))

    async def _erase(self, erasures: Sequence[Row]) -> set[str]:
        """Of one pack and one kind, or a single retraction. Returns the dataset folders that they went into."""
        first = erasures[0]
        if first["expired"]:
            await erasing.turns(self.database, erasures)
        async with self.database.transaction(BY_INDEX) as connection:
            await lock(connection, ERASING)
            if first.get("position"):
                cases = await withdrawals.retract(connection, first)
            else:
                cases = await erasing.everything(connection, erasures)
            for case in (each for each in cases if each["reviewed_at"]):
                await withdrawals.note(connection, case, [case["id"]])
            if self.unteach and cases:  # an open one too may have been taught, by an approval that then broke off
                await self.unteach(TeachRequest(pack=first["pack"], forget=[case["id"] for case in cases]))
            query = "SELECT DISTINCT folder FROM trainer.uses WHERE conversation = ANY(%(keys)b)"
            used = await rows(connection, query, {"keys": [each["key"] for each in erasures]})
        return {row["folder"] for row in used}
