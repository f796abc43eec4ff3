"""A conversation whose row the transaction has locked. Every change to it goes through here, and so takes its turn."""

import hashlib
import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import datetime

from google.protobuf.message import Message
from psycopg.types.json import Jsonb

from raise_agent import tracing, wire
from raise_agent.bus import Topic
from raise_agent.by_pack import ByPack
from raise_agent.database import Connection, Database, Row, rows
from raise_agent.errors import NotFound
from raise_agent.pack import Manifest, Pack
from raise_agent.v1.messages_pb2 import InboundMessage, Reply
from raise_agent.v1.turn_pb2 import Scratchpad, Trajectory
from raise_memory import modes
from raise_memory.outbox import Outbox

NO_TURN = """
    epoch = epoch + 1, lease_until = NULL, wake_at = NULL, attempts = 0,
    turn_id = NULL, turn_wrote = false, journal = ''
"""
_COLUMNS = f"c.*, clock_timestamp() AS now, {modes.COLUMNS}"


@dataclass(frozen=True)
class Store:
    database: Database
    outbox: Outbox
    packs: ByPack[Pack]

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator["Transaction"]:
        """After the commit, this process's relays are told of what it queued."""
        async with self.database.transaction() as connection:
            yield (transaction := Transaction(self, connection))
        self.outbox.nudge(*transaction.topics)


@dataclass(frozen=True)
class Transaction:
    store: Store
    connection: Connection
    topics: set[Topic] = field(default_factory=set)

    async def lock(self, condition: str, *, skip_busy: bool = False, **values: object) -> list["Conversation"]:
        query = f"SELECT {_COLUMNS} FROM memory.conversations AS c WHERE {condition} FOR UPDATE"
        found = await rows(self.connection, f"{query} SKIP LOCKED" if skip_busy else query, values)
        return [Conversation(self, row) for row in found]

    async def find(self, pack: str, conversation_id: str) -> "Conversation":
        for conversation in await self.lock(
            "pack = %(pack)s AND conversation_id = %(id)s", pack=pack, id=conversation_id
        ):
            return conversation
        raise NotFound(f"there is no conversation {conversation_id!r} in the pack {pack}")

    async def open(self, pack: str, conversation_id: str) -> "Conversation":
        """Like `find`, for a conversation that may be new."""
        [row] = await rows(
            self.connection,
            f"""
            INSERT INTO memory.conversations AS c (pack, conversation_id) VALUES (%(pack)s, %(id)s)
            ON CONFLICT (pack, conversation_id) DO UPDATE SET position = c.position RETURNING {_COLUMNS}
            """,
            {"pack": pack, "id": conversation_id},
        )
        return Conversation(self, row)


@dataclass(frozen=True)
class Conversation:
    transaction: Transaction
    row: Row

    @property
    def manifest(self) -> Manifest:
        return self.transaction.store.packs[self.row["pack"]].manifest

    @property
    def now(self) -> datetime:
        """On the database's clock, which all replicas share."""
        moment: datetime = self.row["now"]
        return moment

    @property
    def mode(self) -> modes.Name:
        return modes.of(self.row)

    @property
    def scratchpad(self) -> Scratchpad:
        return Scratchpad.FromString(self.row["scratchpad"])

    async def rows(self, query: str, /, **values: object) -> list[Row]:
        """A query may name any column of the conversation as a parameter."""
        return await rows(self.transaction.connection, query, self.row | values)

    async def update(self, assignments: str, /, **values: object) -> None:
        [row] = await self.rows(
            f"UPDATE memory.conversations SET {assignments} WHERE id = %(id)s RETURNING *", **values
        )
        self.row.update(row)

    async def queue(self, topic: Topic, message: Message) -> None:
        outbox = self.transaction.store.outbox
        await outbox.queue(self.transaction.connection, self.row, topic, message, tracing.current())
        self.transaction.topics.add(topic)

    async def wake(self) -> None:
        """Have a planner look at the messages that wait, if any do."""
        if await self.transaction.store.outbox.wake(self.transaction.connection, self.row):
            self.transaction.topics.add(Topic.TURNS)

    async def restart_turn(self) -> None:
        """Fence out whichever planner has the conversation. A turn whose write has begun is taken up where it was."""
        await self.update("epoch = epoch + 1, lease_until = NULL" if self.row["turn_wrote"] else NO_TURN)
        await self.wake()

    async def keep(self, reply: Reply, trajectory: Trajectory | None = None, withheld: str | None = None) -> None:
        """Store a reply as the next entry, and send it unless it is withheld."""
        await self.update(
            "position = position + 1, sequence = sequence + %(sent)s, oldest_at = coalesce(oldest_at, now())",
            sent=int(not withheld),
        )
        reply.sequence = 0 if withheld else self.row["sequence"]
        reply.created_at.FromDatetime(self.now)
        await self.rows(
            """
            WITH answered AS (
                UPDATE memory.messages SET state = coalesce(%(withheld)s, 'answered'), reply_id = %(reply_id)s
                WHERE conversation = %(id)s AND message_id = ANY(%(answered)s) AND state <> 'retracted'
            )
            INSERT INTO memory.replies (conversation, position, reply_id, body, trajectory, withheld)
            VALUES (%(id)s, %(position)s, %(reply_id)s, %(body)s, %(trajectory)s, %(withheld)s)
            """,
            reply_id=reply.reply_id,
            answered=list(reply.in_reply_to),
            body=Jsonb(wire.to_dict(reply)),
            trajectory=trajectory.SerializeToString() if trajectory else b"",
            withheld=withheld,
        )
        if not withheld:
            await self.queue(Topic.REPLIES, reply)
        if trajectory and withheld != "draft":
            await self.queue(Topic.TRAJECTORIES, trajectory)

    async def announce(self, text: str, author: str, reply_id: str = "") -> Reply:
        """Send what answers no message in particular, routed like a reply to the customer's last."""
        reply = Reply(
            pack=self.row["pack"],
            conversation_id=self.row["conversation_id"],
            reply_id=reply_id or str(uuid.uuid4()),
            author=author,
            text=text,
            outcome="answered",
        )
        for row in await self.rows(
            """
            SELECT body FROM memory.messages
            WHERE conversation = %(id)s AND body->>'sender' = 'customer' AND state <> 'control'
            ORDER BY position DESC LIMIT 1
            """
        ):
            last = wire.from_dict(InboundMessage, row["body"])
            reply.MergeFrom(Reply(user_id=last.user_id, metadata=last.metadata))
        await self.keep(reply)
        return reply


def user_key(user_id: str) -> bytes:
    return hashlib.sha256(user_id.encode()).digest()
