"""The record of confirmed writes, by which each happens at most once."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from google.protobuf.timestamp_pb2 import Timestamp

from raise_agent.rpc import wire
from raise_agent.runtime.database import BY_INDEX, Connection, Database, rows
from raise_agent.v1.memory_pb2 import Erasure
from raise_agent.v1.turn_pb2 import Observation

UNKNOWN = Observation(error="it was begun before, and how it ended is not known")


@dataclass(frozen=True)
class Effect:
    """A row without an observation is a write that has begun. An empty observation is one that was erased."""

    pack: str
    conversation_id: str
    proposal_id: str

    async def begin(self, connection: Connection) -> bool:
        """Returns whether this is the first attempt."""
        query = """
            INSERT INTO tools.effects (proposal_id, pack, conversation_id)
            VALUES (%(proposal_id)s, %(pack)s, %(conversation_id)s) ON CONFLICT DO NOTHING RETURNING 1
        """
        return bool(await rows(connection, query, vars(self)))

    async def result(self, connection: Connection) -> Observation | None:
        """Waits for an attempt that is running, and keeps any other out until the transaction ends."""
        query = "SELECT observation FROM tools.effects WHERE proposal_id = %(proposal_id)s FOR UPDATE"
        [found] = await rows(connection, query, vars(self))
        if found["observation"] is None:
            return None
        return Observation.FromString(found["observation"]) if found["observation"] else UNKNOWN

    async def keep(self, connection: Connection, observation: Observation) -> None:
        query = "UPDATE tools.effects SET observation = %s WHERE proposal_id = %s"
        await connection.execute(query, [observation.SerializeToString(), self.proposal_id])

    @classmethod
    async def erase(cls, connection: Connection, erasure: Erasure) -> list[Self]:
        """Blank the conversation's results, and return its writes. One that is on its way will find itself erased."""
        if erasure.proposal_id:
            await cls(erasure.pack, erasure.conversation_id, erasure.proposal_id).begin(connection)
        erased = await rows(
            connection,
            """
            UPDATE tools.effects SET observation = '', conversation_id = ''
            WHERE pack = %(pack)s AND conversation_id = %(id)s AND (stored_at <= %(at)s OR proposal_id = %(begun)s)
            RETURNING proposal_id
            """,
            {
                "pack": erasure.pack,
                "id": erasure.conversation_id,
                "at": wire.moment(erasure.erased_at),
                "begun": erasure.proposal_id,
            },
        )
        return [cls(erasure.pack, erasure.conversation_id, row["proposal_id"]) for row in erased]


async def expire(database: Database, pack: str, cutoffs: Sequence[tuple[str, Timestamp]]) -> None:
    """Blank each conversation's results up to its time. The writes stay known, for a later erasure to find."""
    async with database.transaction(BY_INDEX) as connection:
        await connection.execute(
            """
            UPDATE tools.effects SET observation = '' FROM unnest(%s::text[], %s::timestamptz[]) AS old (id, cutoff)
            WHERE pack = %s AND conversation_id = id AND stored_at <= cutoff AND observation IS DISTINCT FROM ''
            """,
            [[name for name, _ in cutoffs], [wire.moment(at) for _, at in cutoffs], pack],
        )
