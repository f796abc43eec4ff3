"""A conversation whose row the transaction has locked. Every change to it goes through here, and so takes its turn."""

import asyncio
import hashlib
import json
import uuid
from collections import defaultdict
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import cached_property

from google.protobuf.message import Message

from raise_agent import languages
from raise_agent.bus import Record, Topic
from raise_agent.errors import NotFound
from raise_agent.packs.manifest import Manifest
from raise_agent.packs.pack import Pack
from raise_agent.packs.phrases import Phrases
from raise_agent.packs.routing import ByPack
from raise_agent.rpc import wire
from raise_agent.rpc.keys import SHARED
from raise_agent.runtime import tracing
from raise_agent.runtime.database import BY_INDEX, Connection, Database, Row, rows
from raise_agent.v1.memory_pb2 import WakeUp
from raise_agent.v1.messages_pb2 import InboundMessage, Reply
from raise_agent.v1.turn_pb2 import Scratchpad, Trajectory
from raise_memory import events, modes, storing
from raise_memory.changes import Changes
from raise_memory.outbox import STORED_TURNS, Outbox
from raise_memory.watching import Watching

Key = int | tuple[str, str]  # a conversation's id, or its pack and its name
FIRST_REPEAT_SECONDS = 5
LAST_REPEAT_SECONDS = 300
_IMPATIENT = f"{BY_INDEX}; SET LOCAL lock_timeout = '200ms'"
_SELECT = f"SELECT c.*, clock_timestamp() AS now, {modes.COLUMNS}, {events.COLUMN} FROM memory.conversations AS c"
_NAMES = "SELECT value->>0 AS pack, value->>1 AS conversation_id FROM json_array_elements(%(keys)s)"


@dataclass(frozen=True)
class Store:
    database: Database
    outbox: Outbox
    packs: ByPack[Pack]
    on_kafka: bool = True  # or nobody but the services could hear of an erasure
    daily_tokens: Mapping[str, int] = field(default_factory=dict)  # by pack: for its widget, and for each channel

    @property
    def publishes_replies(self) -> bool:
        """Not on a bus inside this process, where nobody reads them. A command leaves them for a server's relay."""
        return self.on_kafka or not self.outbox.is_relaying

    @cached_property
    def watching(self) -> Watching:
        return Watching(self.database)

    @cached_property
    def queued(self) -> defaultdict[tuple[str, str], asyncio.Event]:
        """By pack and receiver: it wakes this process's courier."""
        return defaultdict(asyncio.Event)

    @asynccontextmanager
    async def transaction(self, *, patient: bool = True) -> AsyncIterator["Transaction"]:
        """After the commit, this process's relays and waiting callers are told of what it sent."""
        async with self.database.transaction(BY_INDEX if patient else _IMPATIENT) as connection:
            yield (transaction := Transaction(self, connection))
            for conversation, before in transaction.handoffs.values():
                if change := events.of_handoff(conversation.row, before):
                    conversation.tell(change[0], **change[1])
            await transaction.changes.write(connection)
        for receiver in transaction.receivers:
            self.queued[receiver].set()
        self.watching.deliver(transaction.replies)
        self.outbox.wake(transaction.wake_ups)
        self.outbox.nudge(*transaction.queues)


@dataclass
class Transaction:
    store: Store
    connection: Connection
    trace: str = field(default_factory=tracing.current)  # of the call that it is working for
    changes: Changes = field(default_factory=Changes)
    replies: list[Reply] = field(default_factory=list)
    queues: set[str] = field(default_factory=set)  # of the outbox, to which it has added
    wake_ups: dict[int, Record] = field(default_factory=dict)  # by conversation
    receivers: set[tuple[str, str]] = field(default_factory=set)
    # Each conversation whose handoff it has set, with its row before that. Only the net change is an event.
    handoffs: dict[int, tuple["Conversation", Row]] = field(default_factory=dict)

    async def rows(self, query: str, values: Row) -> list[Row]:
        """A query sees every change made before it."""
        await self.changes.write(self.connection)
        return await rows(self.connection, query, values)

    async def lock(self, condition: str, *, skip_busy: bool = False, **values: object) -> list["Conversation"]:
        found = await self.rows(f"{_SELECT} WHERE {condition} FOR UPDATE{' SKIP LOCKED' * skip_busy}", values)
        return [Conversation(self, row) for row in found]

    async def find(self, pack: str, conversation_id: str) -> "Conversation":
        for conversation in (await self.each([(pack, conversation_id)])).values():
            return conversation
        raise NotFound(f"there is no conversation {conversation_id!r} in the pack {pack}")

    async def each(
        self, keys: Sequence[Key], *, creating: bool = False, skip_busy: bool = False
    ) -> dict[Key, "Conversation"]:
        """Lock those that there are. The keys are of one kind."""
        if all(isinstance(key, int) for key in keys):
            condition = "id IN (SELECT value::bigint FROM json_array_elements_text(%(keys)s))"
            return {c.row["id"]: c for c in await self.lock(condition, skip_busy=skip_busy, keys=json.dumps(keys))}
        found = await self.lock(f"(pack, conversation_id) IN ({_NAMES})", skip_busy=skip_busy, keys=json.dumps(keys))
        locked: dict[Key, Conversation] = {(each.row["pack"], each.row["conversation_id"]): each for each in found}
        if creating and (missing := sorted(key for key in keys if key not in locked)):  # in order, against deadlock
            await self.rows(  # the table's trigger gives one that was erased its old row
                f"""
                INSERT INTO memory.conversations (pack, conversation_id) SELECT * FROM ({_NAMES}) AS new
                WHERE (SELECT id FROM memory.conversations
                       WHERE (pack, conversation_id) = (new.pack, new.conversation_id)) IS NULL
                ON CONFLICT DO NOTHING
                """,
                {"keys": json.dumps(missing)},
            )
            locked |= await self.each(missing, skip_busy=skip_busy)
        return locked


@dataclass(frozen=True)
class Conversation:
    transaction: Transaction
    row: Row

    @property
    def manifest(self) -> Manifest:
        return self.transaction.store.packs[self.row["pack"]].manifest

    @property
    def now(self) -> datetime:
        """On the database's clock, which all replicas share. In UTC, where adding to it meets no change of clocks."""
        moment: datetime = self.row["now"]
        return moment.astimezone(UTC)

    @property
    def mode(self) -> modes.Name:
        return modes.of(self.row)

    @property
    def scratchpad(self) -> Scratchpad:
        return Scratchpad.FromString(self.row["scratchpad"])

    @property
    def phrases(self) -> Phrases:
        return self.manifest.phrases_in(self.scratchpad.language)

    def phrases_for(self, unread: str) -> Phrases:
        """In answer to words that no planner has read, whose language the scratchpad may not know."""
        language = self.manifest.fixed_language or languages.detect(unread, self.scratchpad.language)
        return self.manifest.phrases_in(language)

    async def rows(self, query: str, /, **values: object) -> list[Row]:
        """A query may name any column of the conversation as a parameter."""
        return await self.transaction.rows(query, self.row | values)

    def set(self, **columns: object) -> None:
        if "handoff_state" in columns:
            self.transaction.handoffs.setdefault(self.row["id"], (self, dict(self.row)))
        self.row.update(columns)
        self.transaction.changes.conversations[self.row["id"]].update(columns)

    def add(self, kind: str, **columns: object) -> None:
        self.transaction.changes.add(kind, {"conversation": self.row["id"], **columns})

    def append(self, table: str, **columns: object) -> None:
        """Add the next entry: a message or a reply."""
        self.set(position=self.row["position"] + 1, oldest_at=self.row["oldest_at"] or self.now)
        if columns.get("state") != "control" or not self.row["active_at"]:  # a rating moves nothing up the list
            self.set(active_at=self.now)
        self.add(table, position=self.row["position"], stored_at=self.now, **columns)

    def queue(self, topic: Topic, message: Message, trace: str | None = None) -> None:
        """The row lock makes a conversation's records commit in the order of their ids."""
        record = self.transaction.store.outbox.record(topic, self.row["conversation_id"], message)
        self._enqueue(topic, record.value, record.content_type, trace, None)

    def _enqueue(self, queue: str, value: bytes, content_type: str, trace: str | None, position: int | None) -> None:
        key, trace = self.row["conversation_id"].encode(), self.transaction.trace if trace is None else trace
        self.add("outbox", topic=queue, key=key, value=value, content_type=content_type, trace=trace, position=position)
        self.transaction.queues.add(queue)

    def tell(self, kind: str, **fields: object) -> None:
        """Queue an `Event` for each channel, webhook and mailbox that wants it."""
        if names := events.receivers(self.row, kind):
            event = events.make(self.row, kind, self.now, **fields)
            for name in names:
                self.add("deliveries", pack=self.row["pack"], receiver=name, event=event)
                self.transaction.receivers.add((self.row["pack"], name))

    async def wake(self, repeats: int = 0) -> None:
        """Have a planner look at the messages that wait, if any do."""
        [waiting] = await self.rows(
            """
            SELECT min(stored_at) AS since, (array_agg(trace ORDER BY position DESC))[1] AS trace
            FROM memory.messages WHERE conversation = %(id)s AND state = 'waiting'
            """
        )
        if waiting["since"]:
            self.call_planner(waiting["since"], waiting["trace"], repeats)
        else:
            self.set(wake_at=None)

    def call_planner(self, since: datetime, trace: str, repeats: int = 0) -> None:
        """Queue a wake-up, and set when the sweeper repeats it."""
        pause = min(FIRST_REPEAT_SECONDS * 2 ** min(repeats, 16), LAST_REPEAT_SECONDS)
        self.set(wake_ups=repeats, wake_at=self.now + timedelta(seconds=pause))
        wake_up = WakeUp(pack=self.row["pack"], conversation_id=self.row["conversation_id"])
        wake_up.waiting_since.FromDatetime(since)
        if repeats or not (outbox := self.transaction.store.outbox).takes_wake_ups:
            self.queue(Topic.TURNS, wake_up, trace)
        else:  # if it is lost, the sweeper soon repeats it
            self.transaction.wake_ups[self.row["id"]] = outbox.record(
                Topic.TURNS, wake_up.conversation_id, wake_up, trace
            )

    def fence(self) -> None:
        """Shut out whichever planner has the conversation."""
        self.set(epoch=self.row["epoch"] + 1, lease_until=None)

    def end_turn(self) -> None:
        self.fence()
        self.set(wake_at=None, attempts=0, turn_id=None, turn_wrote=False, journal=b"")

    async def restart_turn(self) -> None:
        """A turn whose write has begun is taken up where it was."""
        if self.row["turn_wrote"]:
            self.fence()
        else:
            self.end_turn()
        await self.wake()

    def keep(self, reply: Reply, trajectory: Trajectory | None = None, withheld: str | None = None) -> None:
        """Store a reply as the next entry, and send it unless it is withheld."""
        self.set(sequence=self.row["sequence"] + (not withheld))
        reply.sequence = 0 if withheld else self.row["sequence"]
        reply.created_at.FromDatetime(self.now)
        turn = storing.trajectory(trajectory, withheld)
        self.append("replies", reply_id=reply.reply_id, body=storing.body(reply), trajectory=turn, withheld=withheld)
        for message_id in reply.in_reply_to:
            self.add("answers", message_id=message_id, state=withheld or "answered", reply_id=reply.reply_id)
        if not withheld:
            if self.row["owner"] == SHARED and self.transaction.store.publishes_replies:  # the topic's reader owns it
                self.queue(Topic.REPLIES, reply)
            self.transaction.replies.append(reply)
        self.tell(events.OF_REPLY[withheld], **events.of_reply(reply, trajectory, withheld))
        if trajectory and withheld != "draft":
            self._enqueue(STORED_TURNS, b"", "", None, self.row["position"])

    async def announce(
        self, text: str, author: str, reply_id: str = "", outcome: str = "answered", author_name: str = ""
    ) -> Reply:
        """Send what answers no message in particular."""
        reply = Reply(
            pack=self.row["pack"],
            conversation_id=self.row["conversation_id"],
            reply_id=reply_id or str(uuid.uuid4()),
            author=author,
            author_name=author_name,
            text=text,
            outcome=outcome,
        )
        await self.address(reply)
        self.keep(reply)
        return reply

    async def address(self, reply: Reply) -> None:
        """Route it like a reply to the customer's last message."""
        for row in await self.rows(
            """
            SELECT body FROM memory.messages
            WHERE conversation = %(id)s AND body->>'sender' = 'customer' AND state <> 'control'
            ORDER BY position DESC LIMIT 1
            """
        ):
            last = wire.from_dict(InboundMessage, row["body"])
            reply.MergeFrom(Reply(user_id=last.user_id, metadata=last.metadata))


def user_key(user_id: str) -> bytes:
    return hashlib.sha256(user_id.encode()).digest()
