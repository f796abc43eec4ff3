"""Finding conversations, and how a reply came about."""

from collections.abc import Sequence

from raise_agent.errors import NotFound, Rejected, Unavailable
from raise_agent.runtime.database import Connection, Database, Row, rows
from raise_agent.text import clip
from raise_agent.turn import packing
from raise_agent.v1.operator_pb2 import Match, SearchConversationsRequest, SearchConversationsResponse
from raise_agent.v1.turn_pb2 import Trajectory
from raise_memory.briefing import CUSTOMER_OF_C
from raise_memory.conversation import user_key
from raise_memory.history import page_size

PAGE, MOST_WORDS = 50, 16
SECONDS = 10  # a word that nearly every message has must not slow the turns for long
# A scan would split every message into words again, which Postgres takes to be cheap.
_SETTINGS = f"SET LOCAL statement_timeout = '{SECONDS}s'; SET LOCAL jit = off; SET LOCAL enable_seqscan = off"
_WORDS = "to_tsvector('simple', memory.spaced(body->>'text'))"  # as the indexes have it
_TERMS = """
    SELECT DISTINCT term::text || ':*' AS term
    FROM unnest(%(words)s::text[]) AS word, phraseto_tsquery('simple', memory.spaced(word)) AS term
    WHERE numnode(term) > 0
"""
_NAMED = """
    SELECT id FROM memory.conversations WHERE pack = %(pack)s AND conversation_id = %(text)s
    UNION SELECT conversation FROM memory.participants WHERE user_key = %(user)s
"""
_PAGE = f"""
    SELECT total, conversation_id, with_person, active_at, said.text, said.stored_at, {CUSTOMER_OF_C} AS customer
    FROM (
        SELECT id, conversation_id, with_person, active_at, count(*) OVER () AS total FROM memory.conversations
        WHERE pack = %(pack)s AND active_at IS NOT NULL AND {{which}}
        ORDER BY active_at DESC, id DESC LIMIT %(most)s OFFSET %(offset)s
    ) AS c LEFT JOIN LATERAL (
        SELECT body->>'text' AS text, stored_at FROM (
            SELECT body, stored_at, position FROM memory.messages WHERE conversation = c.id
            UNION ALL SELECT body, stored_at, position FROM memory.replies WHERE conversation = c.id
        ) AS entries WHERE body->>'text' <> ''
        ORDER BY (SELECT count(*) FROM unnest(%(terms)s::tsquery[]) AS term WHERE {_WORDS} @@ term) DESC, position DESC
        LIMIT 1
    ) AS said ON true
    ORDER BY active_at DESC, id DESC
"""


async def conversations(database: Database, request: SearchConversationsRequest) -> SearchConversationsResponse:
    if len(words := request.text.split()) > MOST_WORDS:
        raise Rejected(f"a search takes up to {MOST_WORDS} words, and this one has {len(words)}")
    try:
        async with database.transaction(_SETTINGS) as connection:
            found = await _page(connection, request, words)
    except Unavailable as error:
        if getattr(error.__cause__, "sqlstate", None) == "57014":
            raise Rejected(f"the search took over {SECONDS} s: leave out its commonest words") from error
        raise
    response = SearchConversationsResponse()
    for row in found:
        response.total = row.pop("total")
        response.matches.append(Match(text=clip(row.pop("text") or "", 200), **row))
    return response


async def _page(connection: Connection, request: SearchConversationsRequest, words: Sequence[str]) -> list[Row]:
    terms = [row["term"] for row in await rows(connection, _TERMS, {"words": words})]
    values: Row = {"pack": request.pack, "text": request.text, "user": user_key(request.text), "terms": terms}
    values |= {"most": page_size(request.limit or PAGE), "offset": request.offset}
    values |= {f"term{at}": term for at, term in enumerate(terms)}
    having = " INTERSECT ".join(_having(f"%(term{at})s") for at in range(len(terms)))
    which = f"id IN ({_NAMED} UNION ({having}))" if terms else f"id IN ({_NAMED})" if words else "true"
    # Not prepared, as the best plan depends on how common the words are.
    return await (await connection.execute(_PAGE.format(which=which), values, prepare=False)).fetchall()


def _having(term: str) -> str:
    each = (f"SELECT conversation FROM memory.{x} WHERE {_WORDS} @@ {term}::tsquery" for x in ("messages", "replies"))
    return f"({' UNION '.join(each)})"


async def turn(database: Database, pack: str, reply_id: str) -> Trajectory:
    found = await database.rows(
        """
        SELECT trajectory FROM memory.replies JOIN memory.conversations AS c ON c.id = conversation
        WHERE pack = %(pack)s AND reply_id = %(reply_id)s AND trajectory <> ''
        """,
        {"pack": pack, "reply_id": reply_id},
    )
    if not found:
        raise NotFound(f"no turn of the agent's has the reply {reply_id!r}")
    return packing.unpack(found[0]["trajectory"])
