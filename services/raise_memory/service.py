"""MemoryService: each call is one transaction, after which this process's watchers are told."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from itertools import repeat

from raise_agent import hashing, wire
from raise_agent.database import Row
from raise_agent.errors import LeaseLost, NotFound
from raise_agent.tasks import nap
from raise_agent.v1 import memory_pb2 as pb
from raise_agent.v1.dialogue_pb2 import StreamResponse
from raise_agent.v1.messages_pb2 import Reply
from raise_agent.v1.turn_pb2 import Trajectory
from raise_memory import history, intake, turns
from raise_memory.conversation import Store

WATCH_POLL_SECONDS = 0.25  # for what another replica stores


class MemoryService:
    def __init__(self, store: Store, lease_seconds: float) -> None:
        self._store = store
        self._database = store.database
        self._lease_seconds = lease_seconds
        self._watchers: dict[int, set[asyncio.Event]] = defaultdict(set)

    async def accept(self, request: pb.AcceptRequest) -> pb.AcceptResponse:
        # Locking conversations in one order keeps batches from deadlocking. The sort keeps each one's own order.
        traced = zip(request.messages, request.traces or repeat(""), strict=False)
        messages = sorted(traced, key=lambda each: (each[0].pack, each[0].conversation_id))
        async with self._store.transaction() as transaction:
            for message, trace in messages:
                await intake.store(transaction, message, trace)
        return pb.AcceptResponse()

    async def claim(self, request: pb.ClaimRequest) -> pb.ClaimResponse:
        async with self._store.transaction() as transaction:
            return await turns.claim(transaction, request, self._lease_seconds)

    async def renew(self, request: pb.RenewRequest) -> pb.RenewResponse:
        async with self._store.transaction() as transaction:
            await turns.renew(transaction, request.lease, self._lease_seconds)
        return pb.RenewResponse()

    async def journal(self, request: pb.JournalRequest) -> pb.JournalResponse:
        async with self._store.transaction() as transaction:
            stands = await turns.journal(transaction, request)
        self._progressed(request.lease, stands=stands)
        return pb.JournalResponse()

    async def release(self, request: pb.ReleaseRequest) -> pb.ReleaseResponse:
        async with self._store.transaction() as transaction:
            await turns.release(transaction, request.lease)
        return pb.ReleaseResponse()

    async def finish(self, request: pb.FinishRequest) -> pb.FinishResponse:
        async with self._store.transaction() as transaction:
            stands = await turns.finish(transaction, request)
        self._progressed(request.lease, stands=stands)
        return pb.FinishResponse()

    async def read(self, request: pb.ReadRequest) -> pb.ReadResponse:
        async with self._database.connection() as connection:
            return pb.ReadResponse(conversation=await history.read(connection, request.query))

    async def backlog(self, request: pb.BacklogRequest) -> pb.BacklogResponse:
        async with self._database.connection() as connection:
            conversation = await history.find(connection, request.pack, request.conversation_id)
            return await history.backlog(connection, conversation)

    async def compact(self, request: pb.CompactRequest) -> pb.CompactResponse:
        async with self._database.connection() as connection:
            return pb.CompactResponse(stored=await history.compact(connection, request))

    async def watch(self, request: pb.WatchRequest) -> AsyncIterator[pb.WatchResponse]:
        async with self._database.connection() as connection:
            conversation = await history.find(connection, request.pack, request.conversation_id)
        shown: Counter[str] = Counter()  # by turn, as one that starts again has other steps
        with self._changes(conversation["id"]) as changed:
            while True:
                changed.clear()
                found = await self._progress(conversation, request.message_id)
                if found["trajectory"]:
                    steps = Trajectory.FromString(found["trajectory"]).steps
                else:
                    steps = pb.JournalRequest.FromString(found["journal"] or b"").steps
                # A write is journalled before it runs too; it is shown once it has a result.
                done = [step for step in steps if step.origin != "write" or step.HasField("observation")]
                for step in done[shown[found["turn_id"]] :]:
                    yield pb.WatchResponse(event=StreamResponse(step=step))
                    shown[found["turn_id"]] += 1
                if found["state"] != "waiting":
                    break
                await nap(changed, WATCH_POLL_SECONDS)
        if found["reply"]:
            yield pb.WatchResponse(event=StreamResponse(reply=wire.from_dict(Reply, found["reply"])))
        else:
            yield pb.WatchResponse(event=StreamResponse(no_reply=found["state"]))

    async def _progress(self, conversation: Row, message_id: str) -> Row:
        found = await self._database.rows(
            """
            SELECT CASE WHEN m.state = 'waiting' AND modes.name = 'paused' AND NOT c.turn_wrote THEN 'paused'
                        ELSE coalesce(m.state, 'erased') END AS state,
                   coalesce(m.reply_id, c.turn_id) AS turn_id, r.body AS reply, r.trajectory,
                   CASE WHEN m.state = 'waiting' AND m.position <= c.turn_through THEN c.journal END AS journal
            FROM memory.message_keys AS k
            JOIN memory.conversations AS c ON c.id = %(id)s
            LEFT JOIN memory.modes USING (pack)
            LEFT JOIN memory.messages AS m ON m.conversation = c.id AND m.message_id = %(message_id)s
            LEFT JOIN memory.replies AS r ON r.reply_id = m.reply_id AND r.withheld IS NULL
            WHERE k.key = %(key)s
            """,
            {
                "id": conversation["id"],
                "message_id": message_id,
                "key": hashing.key(conversation["pack"], conversation["conversation_id"], message_id),
            },
        )
        if not found:
            raise NotFound(f"there is no message {message_id!r}")
        return found[0]

    @contextmanager
    def _changes(self, conversation: int) -> Iterator[asyncio.Event]:
        self._watchers[conversation].add(changed := asyncio.Event())
        try:
            yield changed
        finally:
            self._watchers[conversation].remove(changed)
            if not self._watchers[conversation]:
                del self._watchers[conversation]

    def _progressed(self, lease: pb.Lease, *, stands: bool) -> None:
        """Called after the commit, which an error inside the transaction would have undone."""
        for changed in self._watchers.get(lease.conversation, ()):
            changed.set()
        if not stands:
            raise LeaseLost(f"turn {lease.turn_id} starts again, for later messages or another mode")
