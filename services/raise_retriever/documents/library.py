"""Which of a pack's documents a search may read, and which of their passages are worth a place in a prompt."""

import time
from collections.abc import Sequence

from raise_agent.runtime.database import Row
from raise_agent.v1.retriever_pb2 import FindPassagesRequest, FindPassagesResponse
from raise_retriever.documents.excerpts import excerpts
from raise_retriever.documents.search import SHORT_QUERY, Hit, search
from raise_retriever.documents.store import CUSTOMERS, DEMO, STAFF, Store

TOP, MOST = 5, 100
EMPTY_SECONDS = 2  # for which a pack is taken to have no documents still, unless this process saves one
FLOOR, WORDS = 0.3, 0.4  # for a passage's meaning, with what all of the query's words add to it
WORDS_ALONE = 0.1  # the share of them that it needs where meanings cannot be compared
_HAS_REAL = (
    f"EXISTS (SELECT FROM retriever.shelves WHERE pack = %(pack)s AND audience = '{CUSTOMERS}' AND passages > 0)"
)


class Library:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._empty: dict[bool, tuple[int, float]] = {}  # by `demo_is_over`: after how many writes, and until when

    async def find_passages(self, request: FindPassagesRequest) -> FindPassagesResponse:
        if not (shelves := await self._shelves_or_none(demo_is_over=request.demo_is_over)):
            return FindPassagesResponse()
        if not request.query.strip():
            return FindPassagesResponse(has_documents=True)
        top = min(request.top or TOP, MOST)
        query, hits = await search(self.store, shelves, request.query, top)
        is_long = len(request.query) > SHORT_QUERY  # so it is no small talk, and fits no one passage well
        hits = [hit for hit in hits if is_long or fits(hit)][:top]
        passages = await excerpts(self.store, query, hits) if request.excerpts and hits else [x.passage for x in hits]
        return FindPassagesResponse(passages=passages, has_documents=True)

    async def _shelves_or_none(self, *, demo_is_over: bool) -> Sequence[Row]:
        """Of a pack that had none, one caller looks again for all."""
        writes, until = self._empty.get(demo_is_over, (-1, 0))
        if writes == self.store.writes:
            if time.monotonic() < until:
                return ()
            if time.monotonic() < until + EMPTY_SECONDS / 10:
                self._empty[demo_is_over] = writes, until + EMPTY_SECONDS / 10
        writes = self.store.writes
        if shelves := await self.shelves(demo_is_over=demo_is_over):
            self._empty.pop(demo_is_over, None)
        else:
            self._empty[demo_is_over] = writes, time.monotonic() + EMPTY_SECONDS
        return shelves

    async def has_real_documents(self) -> bool:
        """Whether customers may be told of any document but the demo's."""
        return bool(await self.store.database.rows(f"SELECT WHERE {_HAS_REAL}", self.store.keys))

    async def shelves(self, *, demo_is_over: bool, staff: bool = False) -> Sequence[Row]:
        """The demo's documents also go once customers have a real one, which they might contradict."""
        return await self.store.database.rows(
            f"""
            SELECT id, audience, dictionary, passages, length FROM retriever.shelves
            WHERE pack = %(pack)s AND passages > 0 AND CASE audience
                WHEN '{STAFF}' THEN %(staff)s
                WHEN '{DEMO}' THEN NOT %(over)s AND NOT {_HAS_REAL}
                ELSE true END
            """,
            self.store.keys | {"staff": staff, "over": demo_is_over},
        )


def fits(hit: Hit) -> bool:
    return hit.share >= WORDS_ALONE if hit.meaning is None else hit.meaning + WORDS * hit.share >= FLOOR
