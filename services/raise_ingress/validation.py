"""What is accepted as a message. Whatever passes here can be stored and answered."""

from copy import deepcopy
from datetime import UTC, datetime

from raise_agent.errors import Rejected, quoted
from raise_agent.packs.pack import Pack
from raise_agent.packs.routing import ByPack
from raise_agent.rpc import wire
from raise_agent.text import storable
from raise_agent.v1.messages_pb2 import InboundMessage

MAX_BYTES = 128 * 1024
MAX_TEXT = 16_000
MAX_ID = 256
MAX_ENTITIES = 16
SENDERS = ("customer", "human_agent", "system")
CONTROLS = ("confirm", "reject", "handoff", "resume", "hand_back", "erase", "retract", "feedback")
_LAST_SECOND = datetime(3000, 1, 1, tzinfo=UTC).timestamp()


def decode(data: bytes, content_type: str) -> InboundMessage:
    _check_size(len(data))
    return wire.decode(InboundMessage, data, content_type)


def admit(message: InboundMessage, packs: ByPack[Pack]) -> InboundMessage:
    """The message as it will be stored: with its defaults, and with U+FFFD for what text cannot hold."""
    _check_size(message.ByteSize())
    if not (0 <= message.sent_at.seconds < _LAST_SECOND and 0 <= message.sent_at.nanos < 10**9):
        raise Rejected("sent_at is not a time between 1970 and 3000")
    stored = wire.encode(message, "json")
    _check_size(len(stored))
    message = wire.decode(InboundMessage, stored) if b"\\u0000" in stored else deepcopy(message)
    message.DiscardUnknownFields()
    message.pack = packs[message.pack].name
    message.sender = message.sender or "customer"

    for field in ("conversation_id", "message_id"):
        if not getattr(message, field).strip():
            raise Rejected(f"{field} is missing")
    for field in ("conversation_id", "message_id", "user_id", "refers_to"):
        _check_length(field, getattr(message, field), MAX_ID)
    _check_length("text", message.text, MAX_TEXT)
    if len(message.entities) > MAX_ENTITIES:
        raise Rejected(f"entities has more than {MAX_ENTITIES} entries")
    for slot, value in message.entities.items():
        _check_length("an entry of entities", slot + value, MAX_ID)
    if message.HasField("feedback"):
        _check_feedback(message)
    _check_choice("sender", message.sender, SENDERS)
    if message.control:
        _check_choice("control", message.control, CONTROLS)
        if message.control == "retract" and not message.refers_to:
            raise Rejected("a retract needs refers_to: the message_id to withdraw")
        if message.control in ("confirm", "reject") and not (message.refers_to and message.sender == "customer"):
            raise Rejected(f"a {message.control} comes from a customer, and needs refers_to: the reply's proposal")
    elif not (message.text.strip() or message.entities or message.attachments):
        raise Rejected("the message is empty: it needs text, entities, attachments or a control")
    return message


def conversation_id(given: str) -> str:
    """An id to look up, spelt as it was stored."""
    if not given.strip():
        raise Rejected("conversation_id is missing")
    _check_length("conversation_id", given, MAX_ID)
    return storable(given)


def _check_feedback(message: InboundMessage) -> None:
    if message.control != "feedback":
        raise Rejected("feedback goes with the control feedback")
    if message.feedback.rating > 5:
        raise Rejected("feedback.rating is from 1 to 5")
    _check_length("feedback.correction", message.feedback.correction, MAX_TEXT)
    _check_length("feedback.outcome", message.feedback.outcome, MAX_ID)


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Rejected(f"the message is too large: {size} bytes, and the limit is {MAX_BYTES}")


def _check_length(field: str, value: str, most: int) -> None:
    if len(value) > most:
        raise Rejected(f"{field} is too long: {len(value)} characters, and the limit is {most}")


def _check_choice(field: str, value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise Rejected(f"{field} is {quoted(value[:40])}, and must be one of {', '.join(choices)}")
