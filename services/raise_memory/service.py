"""MemoryService: each call is one transaction, after which this process's watchers are told."""

from collections.abc import AsyncIterator
from contextlib import aclosing
from itertools import repeat

from raise_agent.errors import LeaseLost
from raise_agent.v1 import memory_pb2 as pb
from raise_memory import history, intake, turns
from raise_memory.conversation import Store
from raise_memory.watching import Watching


class MemoryService:
    def __init__(self, store: Store, lease_seconds: float) -> None:
        self._store = store
        self._database = store.database
        self._lease_seconds = lease_seconds
        self._watching = Watching(store.database)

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
        async with aclosing(self._watching.events(request)) as events:
            async for event in events:
                yield pb.WatchResponse(event=event)

    def _progressed(self, lease: pb.Lease, *, stands: bool) -> None:
        """Called after the commit, which an error inside the transaction would have undone."""
        self._watching.nudge(lease.conversation)
        if not stands:
            raise LeaseLost(f"turn {lease.turn_id} starts again, for later messages or another mode")
