"""What the scripted model answers: it does what the customer's last line says."""

from collections.abc import Sequence

from tests.measure.chaos.checker import Json
from tests.support.scripted import PASSED, asks_to_verify

ANSWER = "Noted."


def last_line(messages: Sequence[Json]) -> str:
    query = next(each["content"] for each in reversed(messages) if "<scratchpad>" in (each.get("content") or ""))
    return query.splitlines()[-1]


def call(said: str, messages: Sequence[Json]) -> tuple[str, Json] | None:
    """The tool and its arguments, unless it is time to answer."""
    verb, _, item = said.partition(" ")
    return (verb, {"item": item}) if verb in ("check", "book", "order") and messages[-1]["role"] != "tool" else None


def aside(messages: Sequence[Json]) -> str:
    """Asked without tools, it passes every reply, agrees to nothing and writes no summary."""
    return PASSED if asks_to_verify(messages) else "other"
