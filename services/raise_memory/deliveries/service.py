"""DeliveryService, for one pack."""

from dataclasses import dataclass

from raise_agent.errors import NotFound, Rejected, quoted
from raise_agent.runtime.database import Database, Row
from raise_agent.text import storable
from raise_agent.v1 import deliveries_pb2 as pb

PAGE, LARGEST_PAGE = 100, 1000
_FAILING = "d.pack = %(pack)s AND error IS NOT NULL AND %(receiver)s IN ('', receiver)"
_CHOSEN = f"{_FAILING} AND (%(all)s OR id = ANY(%(ids)s))"
# Those that were put off behind the chosen ones.
_FOLLOWERS = """
    UPDATE memory.deliveries SET due_at = now() WHERE id IN (
        SELECT id FROM memory.deliveries WHERE (conversation, receiver) IN (SELECT conversation, receiver FROM chosen)
           AND id NOT IN (SELECT id FROM chosen) AND due_at > now()
        FOR UPDATE SKIP LOCKED)
"""


async def states(database: Database, pack: str) -> list[pb.ReceiverState]:
    found = await database.rows(
        """
        SELECT name, count(due_at) FILTER (WHERE error IS NULL) AS waiting,
               count(due_at) FILTER (WHERE error IS NOT NULL) AS retrying, count(id) - count(due_at) AS failed
        FROM (SELECT name FROM memory.receivers WHERE pack = %(pack)s) AS r
        FULL JOIN (SELECT id, receiver AS name, due_at, error FROM memory.deliveries WHERE pack = %(pack)s) AS d
        USING (name) GROUP BY name ORDER BY name
        """,
        {"pack": pack},
    )
    return [pb.ReceiverState(**row) for row in found]


@dataclass(frozen=True)
class DeliveryService:
    database: Database
    pack: str

    async def list_deliveries(self, request: pb.ListDeliveriesRequest) -> pb.ListDeliveriesResponse:
        if (limit := request.limit or PAGE) > LARGEST_PAGE:
            raise Rejected(f"limit is at most {LARGEST_PAGE}: use offset for the rest")
        receivers = await self._receivers(request.receiver)
        found = await self.database.rows(
            f"""
            SELECT id, receiver, event->>'type' AS type, event->>'conversation_id' AS conversation_id, attempts, error,
                   CASE WHEN due_at IS NULL THEN 'failed' ELSE 'retrying' END AS state, queued_at,
                   due_at AS next_attempt_at
            FROM memory.deliveries AS d WHERE {_FAILING} ORDER BY id DESC LIMIT %(limit)s OFFSET %(offset)s
            """,
            {"pack": self.pack, "receiver": request.receiver, "limit": limit, "offset": request.offset},
        )
        return pb.ListDeliveriesResponse(
            deliveries=[pb.Delivery(**row) for row in found],
            total=sum(each.retrying + each.failed for each in receivers if request.receiver in ("", each.name)),
            receivers=receivers,
        )

    async def retry_deliveries(self, request: pb.RetryDeliveriesRequest) -> pb.RetryDeliveriesResponse:
        change = f"UPDATE memory.deliveries AS d SET due_at = now(), tried_since = now() WHERE {_CHOSEN}"
        counts = await self._apply(change, request)
        query = "UPDATE memory.receivers SET paused_until = now() WHERE pack = %(pack)s AND name = ANY(%(names)s)"
        await self.database.rows(query, {"pack": self.pack, "names": list(counts)})
        return pb.RetryDeliveriesResponse(count=sum(counts.values()))

    async def discard_deliveries(self, request: pb.DiscardDeliveriesRequest) -> pb.DiscardDeliveriesResponse:
        change = f"DELETE FROM memory.deliveries AS d WHERE {_CHOSEN}"
        return pb.DiscardDeliveriesResponse(count=sum((await self._apply(change, request)).values()))

    async def _apply(self, change: str, request: pb.RetryDeliveriesRequest | pb.DiscardDeliveriesRequest) -> Row:
        """Returns how many it changed, by receiver."""
        if bool(request.ids) == request.all:
            raise Rejected("name the deliveries by their ids, or else ask for all")
        await self._receivers(request.receiver)
        values: Row = {"pack": self.pack, "receiver": request.receiver, "ids": list(request.ids), "all": request.all}
        changed = await self.database.rows(
            f"""
            WITH chosen AS ({change} RETURNING id, conversation, receiver), followers AS ({_FOLLOWERS})
            SELECT receiver, count(*) FROM chosen GROUP BY receiver
            """,
            values,
        )
        if request.ids and not changed:
            raise NotFound("there is no such failed delivery: it may have been delivered, discarded or erased")
        return {row["receiver"]: row["count"] for row in changed}

    async def _receivers(self, named: str) -> list[pb.ReceiverState]:
        receivers = await states(self.database, self.pack)
        if named not in ("", *(names := [each.name for each in receivers])):
            raise NotFound(
                f"there is no receiver {quoted(storable(named[:60]))}: there are {', '.join(names) or 'none'}"
            )
        return receivers
