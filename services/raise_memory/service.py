"""MemoryService: a call returns after its commit, of which this process's watchers are told."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import aclosing, suppress
from functools import partial
from itertools import zip_longest

from raise_agent.errors import LeaseLost, NotFound
from raise_agent.runtime.tasks import all_of
from raise_agent.v1 import memory_pb2 as pb
from raise_memory import glances, history, intake, turns, visitors
from raise_memory.conversation import Conversation, Store
from raise_memory.group_commit import GroupCommit

Change = Callable[[Conversation], Awaitable[bool]]


class MemoryService:
    def __init__(self, store: Store, lease_seconds: float) -> None:
        self._database, self._packs = store.database, store.packs
        self._lease_seconds = lease_seconds
        self._watching = store.watching
        self._accept = GroupCommit(store, intake.store, intake.prepare, creating=True)
        self._claim = GroupCommit(store, turns.claim, turns.prepare_claims)
        self._change = GroupCommit[Change, bool](store, lambda conversation, change: change(conversation))

    async def accept(self, request: pb.AcceptRequest) -> pb.AcceptResponse:
        deadline = asyncio.get_running_loop().time() + request.wait_seconds
        arrivals: dict[tuple[str, str], list[intake.Arrival]] = {}
        for message, trace, queued_at in zip_longest(request.messages, request.traces, request.queued_at):
            arrival = intake.Arrival.of(message, trace or "", queued_at, request)
            arrivals.setdefault((message.pack, message.conversation_id), []).append(arrival)
        stored = dict(zip(arrivals, await all_of([self._accept(*each) for each in arrivals.items()]), strict=True))
        receipts = [stored[each.pack, each.conversation_id] for each in request.messages]
        response = pb.AcceptResponse(refused=[at for at, each in enumerate(receipts) if not each.is_allowed])
        if request.wait_seconds and receipts and not response.refused:
            last = request.messages[-1]
            watch = pb.WatchRequest(pack=last.pack, conversation_id=last.conversation_id, message_id=last.message_id)
            watch.only_end = True
            with suppress(TimeoutError):
                async with asyncio.timeout_at(deadline):
                    events = [each async for each in self._watching.events(watch, is_waiting=receipts[-1].gets_turn)]
                response.end.CopyFrom(events[-1])
        return response

    async def claim(self, request: pb.ClaimRequest) -> pb.ClaimResponse:
        with suppress(NotFound):
            return await self._claim((request.pack, request.conversation_id), self._lease_seconds)
        return pb.ClaimResponse()

    async def renew(self, request: pb.RenewRequest) -> pb.RenewResponse:
        response = pb.RenewResponse()
        renew = partial(turns.renew, request=request, seconds=self._lease_seconds, response=response)
        await self._under(request.lease, renew)
        return response

    async def journal(self, request: pb.JournalRequest) -> pb.JournalResponse:
        await self._under(request.lease, partial(turns.journal, request=request))
        self._watching.nudge(request.lease.conversation)
        return pb.JournalResponse()

    async def release(self, request: pb.ReleaseRequest) -> pb.ReleaseResponse:
        await self._under(request.lease, partial(turns.release, lease=request.lease))
        return pb.ReleaseResponse()

    async def finish(self, request: pb.FinishRequest) -> pb.FinishResponse:
        await self._under(request.lease, partial(turns.finish, request=request))
        self._watching.nudge(request.lease.conversation)
        return pb.FinishResponse()

    async def read(self, request: pb.ReadRequest) -> pb.ReadResponse:
        async with self._database.connection() as connection:
            return pb.ReadResponse(conversation=await history.read(connection, request))

    async def glance(self, request: pb.GlanceRequest) -> pb.GlanceResponse:
        return await glances.changed(self._database, request)

    async def visitor_secret(self, request: pb.VisitorSecretRequest) -> pb.VisitorSecretResponse:
        return pb.VisitorSecretResponse(secret=await visitors.secret(self._database))

    async def visitor_spending(self, request: pb.VisitorSpendingRequest) -> pb.VisitorSpendingResponse:
        manifest = self._packs[request.pack].manifest
        return pb.VisitorSpendingResponse(tokens=await visitors.spent_today(self._database, manifest))

    async def backlog(self, request: pb.BacklogRequest) -> pb.BacklogResponse:
        return await history.backlog(self._database, request.pack, request.conversation_id)

    async def compact(self, request: pb.CompactRequest) -> pb.CompactResponse:
        async with self._database.connection() as connection:
            return pb.CompactResponse(stored=await history.compact(connection, request))

    async def keep_rollout(self, request: pb.KeepRolloutRequest) -> pb.KeepRolloutResponse:
        query = """
            INSERT INTO memory.rollouts VALUES (%(pack)s, %(rollout)s)
            ON CONFLICT (pack) DO UPDATE SET rollout = excluded.rollout
        """
        await self._database.rows(query, {"pack": request.pack, "rollout": request.rollout.SerializeToString()})
        return pb.KeepRolloutResponse()

    async def last_rollout(self, request: pb.LastRolloutRequest) -> pb.LastRolloutResponse:
        query, response = "SELECT rollout FROM memory.rollouts WHERE pack = %(pack)s", pb.LastRolloutResponse()
        for row in await self._database.rows(query, {"pack": request.pack}):
            response.rollout.ParseFromString(row["rollout"])
        return response

    async def watch(self, request: pb.WatchRequest) -> AsyncIterator[pb.WatchResponse]:
        async with aclosing(self._watching.events(request)) as events:
            async for event in events:
                yield pb.WatchResponse(event=event)

    async def _under(self, lease: pb.Lease, change: Change) -> None:
        with suppress(NotFound):
            if await self._change(lease.conversation, change):
                return
        raise LeaseLost(
            f"turn {lease.turn_id} was claimed again, handed off, retracted or erased, "
            "or starts again for later messages or another mode"
        )
