"""After a turn, finds out which of the customer's records are new or have changed, and makes events of that."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from aiohttp import ClientSession

from raise_agent.channels.base import Pace, Step
from raise_agent.channels.events import of_record
from raise_agent.errors import Unavailable
from raise_agent.rpc.interfaces import CustomerRecords
from raise_agent.runtime import hashing
from raise_agent.v1.events_pb2 import CustomerRecord, Event, FindRecordsRequest
from raise_memory import events
from raise_memory.conversation import Conversation, Store, user_key


@dataclass(frozen=True)
class RecordWatcher:
    """It is a receiver like any other, so a look that fails is tried again, and is seen."""

    store: Store
    tools: CustomerRecords
    name: str = events.RECORDS
    wanted: Sequence[str] = (events.LOOK,)
    pace = Pace(lanes=4, longest_pause=timedelta(minutes=1))

    def steps(self, event: Event, http: ClientSession) -> Sequence[Step]:
        return [partial(self._look, event)]

    async def _look(self, cue: Event) -> None:
        erasing = (
            "SELECT 1 FROM memory.erasures WHERE pack = %(pack)s AND 'tools' = ANY(waiting_for) AND whose && %(us)s"
        )
        ours = [user_key(cue.conversation_id), user_key(cue.user_id)]
        if await self.store.database.rows(erasing, {"pack": cue.pack, "us": ours}):
            raise Unavailable("the tools service has yet to finish an erasure for this customer")
        request = FindRecordsRequest(pack=cue.pack, conversation_id=cue.conversation_id, user_id=cue.user_id)
        if not (records := (await self.tools.find_records(request)).records):
            return
        async with self.store.transaction() as transaction:
            for conversation in (await transaction.each([(cue.pack, cue.conversation_id)])).values():
                # An erasure or a retraction since then has taken the cue away, or given it another id.
                stands = """
                    SELECT 1 FROM memory.deliveries
                    WHERE conversation = %(id)s AND receiver = %(ours)s AND event->>'id' = %(cue)s FOR UPDATE
                """
                for record in records if await conversation.rows(stands, ours=self.name, cue=cue.id) else ():
                    await _report(conversation, record, cue.user_id)


async def _report(conversation: Conversation, record: CustomerRecord, user_id: str) -> None:
    rules = conversation.manifest.records[record.kind].events
    watched = (rules and rules.watch) or record.columns
    for changed in await conversation.rows(
        """
        INSERT INTO memory.reported_records AS r VALUES (%(key)s, %(state)s, %(id)s)
        ON CONFLICT (key) DO UPDATE SET state = excluded.state, conversation = excluded.conversation
        WHERE r.state <> excluded.state RETURNING xmax = 0 AS is_new
        """,
        key=hashing.key(conversation.row["pack"], record.kind, record.key),
        state=hashing.key(record.key, *(record.values.get(each, "") for each in watched)),
    ):
        conversation.tell(of_record(record.kind, is_new=changed["is_new"]), record=record, user_id=user_id)
