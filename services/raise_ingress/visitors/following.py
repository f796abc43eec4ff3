"""Noticing what is new in the conversations of connected widgets. However many they are, one call looks for all.

It asks Postgres, through memory, so it makes no difference which replica stored a reply, or when.
"""

import asyncio
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from raise_agent.errors import Unavailable
from raise_agent.rpc.interfaces import Memory
from raise_agent.runtime.tasks import insist, nap
from raise_agent.v1.memory_pb2 import GlanceRequest, Glimpse

ALL_SECONDS = 0.5
EAGER_SECONDS = 0.1  # for those that the agent is answering
PATIENCE = 15


@dataclass(eq=False)
class Follower:
    seen: GlanceRequest.Seen
    glimpse: Glimpse = field(default_factory=Glimpse)  # only the latest, so a slow reader piles nothing up
    changed: asyncio.Event = field(default_factory=asyncio.Event)


class Following:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._followers: dict[str, set[Follower]] = {}  # by conversation
        self._eager: set[Follower] = set()
        self._due = asyncio.Event()

    @contextmanager
    def follow(self, pack: str, conversation_id: str) -> Iterator[Follower]:
        follower = Follower(GlanceRequest.Seen(pack=pack, conversation_id=conversation_id))
        self._followers.setdefault(conversation_id, set()).add(follower)
        self.nudge(conversation_id)
        try:
            yield follower
        finally:
            self._followers[conversation_id].remove(follower)
            if not self._followers[conversation_id]:
                del self._followers[conversation_id]

    def nudge(self, conversation_id: str) -> None:
        """Look at it now."""
        self._eager.update(self._followers.get(conversation_id, ()))
        self._due.set()

    async def keep_looking(self) -> None:
        next_round = 0.0
        while True:
            if self._followers:
                await nap(self._due, EAGER_SECONDS if self._eager else next_round - time.monotonic())
            else:
                await self._due.wait()
            self._due.clear()
            due, self._eager = list(self._eager), set()
            if time.monotonic() >= next_round:
                due = [each for followers in self._followers.values() for each in followers]
                next_round = time.monotonic() + ALL_SECONDS
            if due:
                await insist("following visitors' conversations", partial(self._look, due))

    async def _look(self, followers: Sequence[Follower]) -> None:
        try:
            async with asyncio.timeout(PATIENCE):  # or a connection that fell silent would hold up every visitor
                found = await self._memory.glance(GlanceRequest(conversations=[each.seen for each in followers]))
        except TimeoutError:
            raise Unavailable("memory does not answer") from None
        for place, glimpse in found.changed.items():
            follower = followers[place]
            follower.seen.mark = glimpse.mark
            follower.glimpse.CopyFrom(glimpse)
            follower.changed.set()
        self._eager.update(
            each
            for each in followers
            if each.glimpse.is_answering and each in self._followers.get(each.seen.conversation_id, ())
        )
