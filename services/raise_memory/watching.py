"""Callers that wait for their replies. However many they are, one query at a time looks for all of them."""

import asyncio
import json
import time
from collections import Counter
from collections.abc import AsyncGenerator, Sequence
from contextvars import Context
from dataclasses import dataclass, field
from functools import cached_property

from raise_agent.errors import NotFound, Unavailable
from raise_agent.rpc import wire
from raise_agent.runtime import hashing
from raise_agent.runtime.database import Database, Row
from raise_agent.runtime.tasks import nap
from raise_agent.turn import packing
from raise_agent.turn.replies import DELAYED
from raise_agent.v1.dialogue_pb2 import StreamResponse
from raise_agent.v1.memory_pb2 import JournalRequest, WatchRequest
from raise_agent.v1.messages_pb2 import Reply
from raise_agent.v1.turn_pb2 import Step
from raise_memory import modes

POLL_SECONDS = 0.25  # for what another replica stores
FIRST_LOOK_SECONDS = 0.02  # most messages are waiting at first, and their turns need the database more
PATIENCE = 15

_PROGRESS = f"""
    SELECT number, c.id, conversation_id, modes.name AS mode, modes.percent,
           CASE WHEN m.state = 'waiting' AND modes.name = 'paused' AND NOT c.turn_wrote THEN 'paused'
                ELSE coalesce(m.state, 'erased') END AS state,
           coalesce(m.reply_id, c.turn_id) AS turn_id, r.body AS reply,
           CASE WHEN steps THEN r.trajectory END AS trajectory,
           CASE WHEN steps AND m.state = 'waiting' AND m.position <= c.turn_through THEN c.journal END AS journal,
           CASE WHEN m.state = 'waiting' THEN (
               SELECT body FROM memory.replies
               WHERE conversation = c.id AND position > m.position AND body->>'outcome' = '{DELAYED}'
               ORDER BY position LIMIT 1) END AS notice
    FROM json_to_recordset(%(asked)s)
         AS asked (number int, key text, pack text, conversation_id text, message_id text, steps boolean,
                   only_news boolean)
    JOIN memory.message_keys AS k ON k.key = decode(asked.key, 'hex')
    LEFT JOIN memory.conversations AS c USING (pack, conversation_id)
    LEFT JOIN memory.modes USING (pack)
    LEFT JOIN memory.messages AS m ON m.conversation = c.id AND m.message_id = asked.message_id
    LEFT JOIN memory.replies AS r ON r.reply_id = m.reply_id AND r.withheld IS NULL
    WHERE NOT only_news OR m.state IS DISTINCT FROM 'waiting' OR modes.name = 'paused' OR c.position > m.position
"""


@dataclass(eq=False)
class _Watcher:
    request: WatchRequest
    conversation: int | None = None  # known after the first look
    news: "asyncio.Queue[Row | Reply | Exception]" = field(default_factory=lambda: asyncio.Queue(1))

    @cached_property
    def ids(self) -> tuple[str, str, str]:
        return self.request.pack, self.request.conversation_id, self.request.message_id

    @cached_property
    def asked(self) -> Row:
        named = dict(zip(("pack", "conversation_id", "message_id"), self.ids, strict=True))
        return named | {"key": hashing.key(*self.ids).hex(), "steps": not self.request.only_end}

    @property
    def wants_only_news(self) -> bool:
        """Its message is known to be stored, and it follows no steps."""
        return self.conversation is not None and self.request.only_end

    def tell(self, news: Row | Reply | Exception) -> None:
        """Only the latest counts, so a caller that reads slowly piles nothing up."""
        earlier = self.news.get_nowait() if self.news.full() else None
        self.news.put_nowait(earlier if isinstance(earlier, Reply) else news)


class Watching:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._watchers: set[_Watcher] = set()
        self._following_steps = 0  # how many of them
        self._changed: set[int] = set()
        self._due = asyncio.Event()
        self._looking: asyncio.Task[None] | None = None

    def nudge(self, conversation: int) -> None:
        """This process has committed a step of its turn, or the end."""
        if self._following_steps:
            self._changed.add(conversation)
            self._due.set()

    def deliver(self, replies: Sequence[Reply]) -> None:
        """This process has committed them, so a caller that wants no steps needs no query."""
        sent = {(each.pack, each.conversation_id, asked): each for each in replies for asked in each.in_reply_to}
        for watcher in self._watchers if sent else ():
            if watcher.request.only_end and (reply := sent.get(watcher.ids)):
                watcher.tell(reply)

    async def events(self, request: WatchRequest, *, is_waiting: bool = False) -> AsyncGenerator[StreamResponse]:
        """Each step of the message's turn and any notice of delay, and then its reply or the reason for none.

        A message that is known to be waiting needs no look before the next poll.
        """
        self._watchers.add(watcher := _Watcher(request, 0 if is_waiting else None))
        self._following_steps += not request.only_end
        if not is_waiting:
            asyncio.get_running_loop().call_later(FIRST_LOOK_SECONDS, self._due.set)
        self._looking = self._looking or asyncio.create_task(self._keep_looking(), context=Context())
        shown: Counter[str] = Counter()  # by turn, as one that starts again has other steps
        was_told = False
        try:
            while True:
                if isinstance(found := await watcher.news.get(), Exception):
                    raise found
                if isinstance(found, Reply):
                    yield StreamResponse(reply=found)
                    return
                steps = _finished_steps(found) if not request.only_sent or _goes_out(found) else []
                for step in steps[shown[found["turn_id"]] :]:
                    yield StreamResponse(step=step)
                    shown[found["turn_id"]] += 1
                if found["notice"] and not was_told:
                    was_told = True
                    yield StreamResponse(notice=wire.from_dict(Reply, found["notice"]))
                if found["state"] != "waiting":
                    break
        finally:
            self._watchers.remove(watcher)
            self._following_steps -= not request.only_end
            if not self._watchers:
                self._due.set()  # so that the looking ends
        if found["reply"]:
            yield StreamResponse(reply=wire.from_dict(Reply, found["reply"]))
        else:
            yield StreamResponse(no_reply=found["state"])

    async def _keep_looking(self) -> None:
        polled = time.monotonic()
        self._due.clear()
        while self._watchers:
            await nap(self._due, polled + POLL_SECONDS - time.monotonic())
            self._due.clear()
            changed, self._changed = self._changed, set()
            due = [each for each in self._watchers if each.conversation is None or each.conversation in changed]
            if time.monotonic() - polled >= POLL_SECONDS:
                due, polled = list(self._watchers), time.monotonic()
            if due:
                await self._look(due)
        self._looking = None

    async def _look(self, watchers: Sequence[_Watcher]) -> None:
        asked = json.dumps([x.asked | {"number": at, "only_news": x.wants_only_news} for at, x in enumerate(watchers)])
        try:
            async with asyncio.timeout(PATIENCE):  # or a connection that fell silent would hold up every caller
                rows = await self._database.rows(_PROGRESS, {"asked": asked})
        except Exception as error:
            for watcher in (each for each in watchers if each.news.empty()):
                watcher.tell(Unavailable("Postgres does not answer") if isinstance(error, TimeoutError) else error)
            return
        found = {row["number"]: row for row in rows}
        for number, watcher in enumerate(watchers):
            if watcher.wants_only_news and number not in found:
                continue
            watcher.conversation = found[number]["id"] if number in found else 0
            watcher.tell(found.get(number) or NotFound(f"there is no message {watcher.request.message_id!r}"))


def _goes_out(found: Row) -> bool:
    """Whether the agent's words were sent, or are about to be. Its steps have them too."""
    return bool(found["reply"].get("author") != "human_agent" if found["reply"] else modes.of(found) == "live")


def _finished_steps(found: Row) -> list[Step]:
    """A write is journalled before it runs too, and is shown once it has a result."""
    if found["trajectory"]:
        steps = packing.unpack(found["trajectory"]).steps
    else:
        steps = JournalRequest.FromString(found["journal"] or b"").steps
    for step in steps:
        step.ClearField("opaque")
    return [step for step in steps if step.origin != "write" or step.HasField("observation")]
