"""Seeing each erasure and retraction through: every service is asked until it says that it has finished."""

import asyncio
import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from raise_agent.errors import RaiseError
from raise_agent.rpc.interfaces import Eraser
from raise_agent.runtime.database import Database, Row
from raise_agent.runtime.tasks import insist
from raise_agent.v1.erasure_pb2 import ForgetRequest
from raise_memory import quotations
from raise_memory.conversation import Conversation, Store, Transaction, user_key
from raise_memory.runs import forgetting as runs

log = logging.getLogger(__name__)
TOOLS, RETRIEVER, TRAINER = SERVICES = ("tools", "retriever", "trainer")
COPIES = "copies"  # of its examples, in other conversations' turns and in datasets
POLL_SECONDS, RETRY_SECONDS, LEASE_SECONDS = 0.5, 5, 60


async def begin(conversation: Conversation, request: ForgetRequest, services: Sequence[str]) -> None:
    await conversation.rows(
        """
        INSERT INTO memory.erasures (pack, whose, request, waiting_for)
        SELECT %(pack)s, array_append(ARRAY(SELECT user_key FROM memory.participants WHERE conversation = %(id)s),
                                      %(key)s), %(request)s, %(services)s
        """,
        key=user_key(conversation.row["conversation_id"]),
        request=request.SerializeToString(),
        services=list(services),
    )


async def begin_expiry(transaction: Transaction, request: ForgetRequest) -> None:
    """It is nobody's, so no status tells of it."""
    await transaction.rows(
        "INSERT INTO memory.erasures (pack, whose, request, waiting_for) VALUES (%(pack)s, '{}', %(request)s, %(to)s)",
        {"pack": request.pack, "request": request.SerializeToString(), "to": [TOOLS]},
    )


async def waiting_for(database: Database, pack: str, whose: str) -> list[str]:
    query = """
        SELECT DISTINCT unnest(waiting_for) AS name FROM memory.erasures WHERE pack = %(pack)s AND %(key)s = ANY(whose)
    """
    return sorted(row["name"] for row in await database.rows(query, {"pack": pack, "key": user_key(whose)}))


@dataclass(frozen=True)
class Follower:
    """Any number may run. A service that is down holds up no other."""

    store: Store
    services: Mapping[str, Eraser]
    _troubles: dict[str, str] = field(default_factory=dict)

    async def keep_following(self) -> None:
        while True:
            if not await insist("following erasures", self.follow):
                await asyncio.sleep(POLL_SECONDS)

    async def follow(self) -> bool:
        """Returns whether one was due."""
        due = await self.store.database.rows(
            """
            UPDATE memory.erasures SET due_at = now() + make_interval(secs => %(lease)s) WHERE id = (
                SELECT id FROM memory.erasures WHERE due_at <= now() AND pack = ANY(%(packs)s)
                ORDER BY due_at LIMIT 1 FOR UPDATE SKIP LOCKED)
            RETURNING *
            """,
            {"lease": LEASE_SECONDS, "packs": list(self.store.packs.each)},
        )
        for row in due:
            await self._advance(row)
        return bool(due)

    async def _advance(self, row: Row) -> None:
        request, waiting = ForgetRequest.FromString(row["request"]), set(row["waiting_for"])
        for name in (*SERVICES, COPIES):
            if name in waiting and not (name == COPIES and waiting & {RETRIEVER, TRAINER}):
                try:
                    found = await self._ask(name, request)
                    if name == TOOLS and not request.erasure.expired:  # from now on, no run can read it again
                        await runs.erase_about(self.store, request.pack, row["whose"])
                except Exception as error:  # a pack's hook too
                    if self._troubles.get(name) != str(error):
                        is_bug = not isinstance(error, RaiseError)
                        log.warning("an erasure waits for %s: %s", name, "a bug" if is_bug else error, exc_info=is_bug)
                    self._troubles[name] = str(error)
                    continue
                self._troubles.pop(name, None)
                request.example_ids.extend(found)
                waiting = waiting - {name} | ({COPIES} if found else set())
        keep = """
            UPDATE memory.erasures
            SET request = %(request)s, waiting_for = %(waiting)s, due_at = now() + make_interval(secs => %(pause)s)
            WHERE id = %(id)s
        """
        await self.store.database.rows(
            keep if waiting else "DELETE FROM memory.erasures WHERE id = %(id)s",
            {"id": row["id"], "request": request.SerializeToString(), "waiting": [*waiting], "pause": RETRY_SECONDS},
        )

    async def _ask(self, name: str, request: ForgetRequest) -> Sequence[str]:
        if name != COPIES:
            return (await self.services[name].forget(request)).example_ids
        if not request.HasField("withdrawn_at"):
            await self._let_turns_end(request.pack)
            [clock] = await self.store.database.rows("SELECT now()")
            await quotations.withdraw(self.store, request.pack, request.example_ids)
            request.withdrawn_at.FromDatetime(clock["now"])
        await self.services[TRAINER].forget(request)
        return ()

    async def _let_turns_end(self, pack: str) -> None:
        """One that is running may have recalled an example before it went. Its end raises the epoch."""
        query = """
            SELECT id, epoch FROM memory.conversations
            WHERE pack = %(pack)s AND wake_at > now() AND lease_until > now()
        """

        async def running() -> set[tuple[int, int]]:
            return {(row["id"], row["epoch"]) for row in await self.store.database.rows(query, {"pack": pack})}

        earlier = await running()
        while earlier:
            await asyncio.sleep(POLL_SECONDS)
            earlier &= await running()
