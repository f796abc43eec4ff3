"""Reading a conversation, and the summary that stands for its older part."""

from raise_agent import wire
from raise_agent.database import Connection, Row, rows
from raise_agent.errors import NotFound
from raise_agent.text import clip
from raise_agent.v1.dialogue_pb2 import Entry, GetConversationRequest, GetConversationResponse
from raise_agent.v1.memory_pb2 import BacklogResponse, CompactRequest, Summary
from raise_agent.v1.messages_pb2 import InboundMessage, Reply
from raise_agent.v1.turn_pb2 import Scratchpad, Utterance
from raise_memory import handoffs

LATEST = 60  # utterances in a working memory
BACKLOG = 500
UTTERANCE_LENGTH = 2000
PAGE, LARGEST_PAGE = 200, 1000

# Each side is limited on its own, so that the cost does not grow with the conversation.
_UTTERANCES = """
    (SELECT position, body->>'sender' AS speaker, body->>'text' AS text, body->'entities' AS entities
     FROM memory.messages
     WHERE conversation = %(id)s AND position > %(summary_through)s
       AND state NOT IN ('waiting', 'control', 'retracted')
     ORDER BY position {order} LIMIT %(most)s)
    UNION ALL
    (SELECT position, body->>'author', body->>'text', NULL FROM memory.replies
     WHERE conversation = %(id)s AND position > %(summary_through)s AND withheld IS NULL
     ORDER BY position {order} LIMIT %(most)s)
    ORDER BY position {order} LIMIT %(most)s
"""


async def find(connection: Connection, pack: str, conversation_id: str) -> Row:
    found = await rows(
        connection,
        "SELECT * FROM memory.conversations WHERE pack = %(pack)s AND conversation_id = %(conversation_id)s",
        {"pack": pack, "conversation_id": conversation_id},
    )
    if not found:
        raise NotFound(f"there is no conversation {conversation_id!r} in the pack {pack}")
    return found[0]


async def latest(connection: Connection, conversation: Row) -> list[Utterance]:
    """The last utterances that the summary does not reach, oldest first."""
    found = await rows(connection, _UTTERANCES.format(order="DESC"), {**conversation, "most": LATEST})
    return [_utterance(row) for row in reversed(found)]


async def backlog(connection: Connection, conversation: Row) -> BacklogResponse:
    # A message that still waits is in no history yet, so the summary must not pass it. It is looked for
    # first: one that is answered in between is then only left for next time.
    [waiting] = await rows(
        connection,
        "SELECT min(position) AS first FROM memory.messages WHERE conversation = %(id)s AND state = 'waiting'",
        conversation,
    )
    end = waiting["first"] or conversation["position"] + 1
    found = await rows(connection, _UTTERANCES.format(order="ASC"), {**conversation, "most": BACKLOG})
    return BacklogResponse(
        summary=Summary(
            kept=Summary.FromString(conversation["summary"]).kept,
            through=conversation["summary_through"],
            revision=conversation["summary_revision"],
        ),
        history=[_utterance(row) for row in found if row["position"] < end],
        wants=Scratchpad.FromString(conversation["scratchpad"]).wants,
    )


async def compact(connection: Connection, request: CompactRequest) -> bool:
    """Store a summary, unless the one that it was made from has changed."""
    summary = request.summary
    cursor = await connection.execute(
        """
        UPDATE memory.conversations SET summary = %s, summary_through = %s, summary_revision = summary_revision + 1
        WHERE pack = %s AND conversation_id = %s AND summary_revision = %s
        """,
        [
            *(Summary(kept=summary.kept).SerializeToString(), summary.through),
            *(request.pack, request.conversation_id, summary.revision),
        ],
    )
    return cursor.rowcount == 1


async def read(connection: Connection, request: GetConversationRequest) -> GetConversationResponse:
    conversation = await find(connection, request.pack, request.conversation_id)
    most = page_size(request.limit)
    found = await rows(
        connection,
        """
        SELECT position, body, state, stored_at, false AS is_reply FROM memory.messages
        WHERE conversation = %(id)s AND position > %(after)s
        UNION ALL
        SELECT position, body, withheld, stored_at, true FROM memory.replies
        WHERE conversation = %(id)s AND position > %(after)s
        ORDER BY position LIMIT %(most)s + 1
        """,
        {"id": conversation["id"], "after": request.after, "most": most},
    )
    return GetConversationResponse(
        entries=map(_entry, found[:most]),
        more=len(found) > most,
        scratchpad=Scratchpad.FromString(conversation["scratchpad"]),
        summary=Summary.FromString(conversation["summary"]).kept,
        with_person=conversation["with_person"],
        handoff=handoffs.stored(conversation),
    )


def page_size(limit: int) -> int:
    return min(limit or PAGE, LARGEST_PAGE)


def _utterance(row: Row) -> Utterance:
    text = clip(row["text"], UTTERANCE_LENGTH)
    return Utterance(position=row["position"], speaker=row["speaker"], text=text, entities=row["entities"])


def _entry(row: Row) -> Entry:
    entry = Entry(position=row["position"], state=row["state"], stored_at=wire.timestamp(row["stored_at"]))
    if row["is_reply"]:
        entry.reply.CopyFrom(wire.from_dict(Reply, row["body"]))
    else:
        entry.message.CopyFrom(wire.from_dict(InboundMessage, row["body"]))
    return entry
