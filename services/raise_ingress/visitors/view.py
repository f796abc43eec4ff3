"""What a visitor sees of their conversation. Each field is named here, so one that is added elsewhere stays private."""

from typing import Any

from raise_agent.rpc import wire
from raise_agent.v1.dialogue_pb2 import Entry
from raise_agent.v1.messages_pb2 import Reply, Source

Json = dict[str, Any]


def of(entry: Entry) -> Json | None:
    """Replies that were sent, and the visitor's own messages. What staff write as a message is a note."""
    place = {"position": entry.position, "at": entry.stored_at.ToMilliseconds()}
    if entry.HasField("reply"):
        return None if entry.state else place | _reply(entry.reply)
    message = entry.message
    if message.sender != "customer" or entry.state == "retracted":
        return None
    said = {"from": "visitor", "id": message.message_id, "text": "" if message.control else message.text}
    return (
        place | said | {"control": message.control, "refers_to": message.refers_to, "rating": message.feedback.rating}
    )


def _reply(reply: Reply) -> Json:
    return {
        "from": "agent" if reply.author == "agent" else "colleague",
        "id": reply.reply_id,
        "text": reply.text,
        "cards": [{"title": card.title, "data": wire.to_dict(card.data)} for card in reply.cards],
        "sources": [_source(each) for each in reply.sources],
        "proposal": reply.proposal,
        "can_rate": bool(reply.model) and reply.author == "agent" and not reply.proposal and reply.outcome != "handoff",
    }


def _source(source: Source) -> Json:
    """Without the names of tools and examples."""
    if source.type == "document":
        return {"type": "document", "name": source.name, "headings": list(source.headings), "page": source.page}
    return {"type": "example" if source.type == "example" else "records", "about": [each.id for each in source.about]}
