"""An event is queued for each of its receivers in the transaction that causes it."""

import json
import uuid
from datetime import datetime
from typing import Any

from raise_agent.channels import events
from raise_agent.rpc import wire
from raise_agent.runtime.database import Row
from raise_agent.turn import replies
from raise_agent.v1.events_pb2 import CompletedWrite, Event
from raise_agent.v1.messages_pb2 import Action, Handoff, Reply
from raise_agent.v1.turn_pb2 import Scratchpad, Trajectory

RECORDS, LOOK = "records", "records.look"  # our own receiver, and its cue to see what a turn did to the records
COLUMN = "(SELECT json_object_agg(name, events) FROM memory.receivers WHERE pack = c.pack) AS receivers"
OF_HANDOFF = {"waiting": events.REQUESTED, "taken": events.TAKEN, "missed": events.MISSED, None: events.ENDED}
OF_REPLY = {None: events.REPLY, "draft": events.DRAFT, "shadow": events.SHADOWED}
_FOR_CHANNELS = (events.REPLY, events.SHADOWED, *events.HANDOFFS)


def receivers(conversation: Row, kind: str) -> list[str]:
    """A conversation's channel is among them even if it is not set up, so that no reply vanishes."""
    names = [name for name, wanted in (conversation["receivers"] or {}).items() if kind in wanted]
    is_for_channel = kind in _FOR_CHANNELS and conversation["owner"].startswith(events.OWNER)
    return names + [conversation["owner"].removeprefix(events.OWNER)] * is_for_channel


def make(conversation: Row, kind: str, now: datetime, **fields: Any) -> Row:
    """As it is stored."""
    event = Event(id=f"evt_{uuid.uuid4().hex}", type=kind, timestamp=wire.timestamp(now), **fields)
    event.pack, event.conversation_id = conversation["pack"], conversation["conversation_id"]
    event.language = Scratchpad.FromString(conversation["scratchpad"]).language
    replies.drop_notes(event.reply.handoff)  # the handoff's own event has them
    return wire.to_dict(event)


def of_reply(reply: Reply, turn: Trajectory | None, withheld: str | None) -> dict[str, Any]:
    if withheld == "shadow":
        return {"reply": Reply(metadata=reply.metadata)}
    return {"reply": reply, "query": [each.text for each in turn.memory.query] if turn and withheld else []}


def of_handoff(conversation: Row, before: Row) -> tuple[str, dict[str, Any]] | None:
    """There is none for a conversation that was erased, or has expired."""
    state, asked_at = conversation["handoff_state"], conversation["handoff_at"]
    if (state, asked_at) == (before["handoff_state"], before["handoff_at"]) or not conversation["oldest_at"]:
        return None
    handoff = Handoff(conversation_id=conversation["conversation_id"], state=state, asked_at=asked_at)
    handoff.MergeFromString(conversation["handoff"])
    return OF_HANDOFF[state], {"handoff": handoff, "cause": conversation.get("cause")}


def writes(turn: Trajectory) -> list[CompletedWrite]:
    return [
        CompletedWrite(
            action=Action(tool=step.action, arguments=json.loads(step.arguments_json)), text=step.observation.text
        )
        for step in replies.writes_in(turn.steps)
        if step.HasField("observation") and not step.observation.error
    ]
