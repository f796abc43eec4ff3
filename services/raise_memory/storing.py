"""How a message, a reply and its turn go into their columns."""

from raise_agent.rpc import json_form
from raise_agent.runtime.database import Row
from raise_agent.turn import packing
from raise_agent.v1.messages_pb2 import InboundMessage, Reply
from raise_agent.v1.turn_pb2 import Trajectory

_ALWAYS = ("text", "user_id")  # queries count on these


def body(message: InboundMessage | Reply) -> Row:
    """Without its empty fields, which would be a third of it."""
    return dict.fromkeys(_ALWAYS, "") | json_form.filled(message)


def trajectory(turn: Trajectory | None, withheld: str | None) -> bytes:
    """A draft is read again and again, and soon gone, so it is not packed."""
    if not turn:
        return b""
    return turn.SerializeToString() if withheld == "draft" else packing.pack(turn)
