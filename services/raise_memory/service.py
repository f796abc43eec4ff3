"""MemoryService: each call is one transaction, after which this process's relays and watchers are told."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from datetime import timedelta

from raise_agent import wire
from raise_agent.bus import Topic
from raise_agent.database import Database, Row
from raise_agent.errors import NotFound
from raise_agent.pack import Pack
from raise_agent.tasks import nap
from raise_agent.v1 import memory_pb2 as pb
from raise_agent.v1.dialogue_pb2 import StreamResponse
from raise_agent.v1.messages_pb2 import Reply
from raise_agent.v1.turn_pb2 import Trajectory
from raise_memory import history, intake, turns
from raise_memory.outbox import Outbox

WATCH_POLL_SECONDS = 0.25  # for what another replica stores


class MemoryService:
    def __init__(self, database: Database, outbox: Outbox, pack: Pack, lease_seconds: float) -> None:
        self._database = database
        self._outbox = outbox
        self._max_age = timedelta(hours=pack.manifest.max_age_hours)
        self._lease_seconds = lease_seconds
        self._watchers: dict[int, set[asyncio.Event]] = defaultdict(set)

    async def accept(self, request: pb.AcceptRequest) -> pb.AcceptResponse:
        # Locking conversations in one order keeps batches from deadlocking. The sort keeps each one's own order.
        messages = sorted(request.messages, key=lambda message: (message.pack, message.conversation_id))
        async with self._database.transaction() as connection:
            for message in messages:
                await intake.store(connection, self._outbox, message, self._max_age)
        self._outbox.nudge(Topic.TURNS, *(Topic.ERASURES for message in messages if message.control == "erase"))
        return pb.AcceptResponse()

    async def claim(self, request: pb.ClaimRequest) -> pb.ClaimResponse:
        async with self._database.transaction() as connection:
            return await turns.claim(connection, request, self._lease_seconds)

    async def renew(self, request: pb.RenewRequest) -> pb.RenewResponse:
        async with self._database.connection() as connection:
            await turns.renew(connection, request.lease, self._lease_seconds)
        return pb.RenewResponse()

    async def journal(self, request: pb.JournalRequest) -> pb.JournalResponse:
        async with self._database.connection() as connection:
            await turns.journal(connection, request)
        self._tell_watchers(request.lease)
        return pb.JournalResponse()

    async def release(self, request: pb.ReleaseRequest) -> pb.ReleaseResponse:
        async with self._database.connection() as connection:
            await turns.release(connection, request.lease)
        return pb.ReleaseResponse()

    async def finish(self, request: pb.FinishRequest) -> pb.FinishResponse:
        async with self._database.transaction() as connection:
            await turns.finish(connection, self._outbox, request)
        self._tell_watchers(request.lease)
        self._outbox.nudge(Topic.REPLIES, Topic.TRAJECTORIES, Topic.TURNS)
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
        shown = 0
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
                for step in done[shown:]:
                    yield pb.WatchResponse(event=StreamResponse(step=step))
                shown = max(shown, len(done))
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
            SELECT coalesce(m.state, 'erased') AS state, r.body AS reply, r.trajectory,
                   CASE WHEN m.state = 'waiting' AND m.position <= c.turn_through THEN c.journal END AS journal
            FROM memory.message_keys AS k
            JOIN memory.conversations AS c ON c.id = %(id)s
            LEFT JOIN memory.messages AS m ON m.conversation = c.id AND m.message_id = %(message_id)s
            LEFT JOIN memory.replies AS r USING (reply_id)
            WHERE k.key = %(key)s
            """,
            {
                "id": conversation["id"],
                "message_id": message_id,
                "key": intake.message_key(conversation["pack"], conversation["conversation_id"], message_id),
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

    def _tell_watchers(self, lease: pb.Lease) -> None:
        for changed in self._watchers.get(lease.conversation, ()):
            changed.set()
