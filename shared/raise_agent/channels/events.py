"""The words that memory and the receivers share."""

from collections.abc import Sequence
from enum import StrEnum

from raise_agent.packs.manifest import Manifest

REPLY, DRAFT, WRITE = "reply.sent", "draft.created", "write.completed"
REQUESTED, TAKEN, MISSED, ENDED = HANDOFFS = ("handoff.requested", "handoff.taken", "handoff.missed", "handoff.ended")
SHADOWED = "reply.shadowed"  # for the conversation's channel alone: the agent will not answer this customer
TEST = "test.sent"
OWNER = "channel:"  # before a channel's name, as the owner of its conversations. No key's owner has a colon
STANDING = "standing"  # in the metadata of a channel's control


class Standing(StrEnum):
    """Who has a conversation, as a platform with an inbox of its own sees it. Memory follows, where that is news."""

    TAKEN = "taken"  # a person has written in it
    WITH_STAFF = "with_staff"  # it is in their inbox, perhaps because we put it there
    HANDED_BACK = "handed_back"  # somebody has just given it to the agent
    WITH_AGENT = "with_agent"  # it was the agent's when the customer wrote
    CLOSED = "closed"


CONTROLS = {
    Standing.TAKEN: "handoff",
    Standing.WITH_STAFF: "handoff",
    Standing.HANDED_BACK: "hand_back",
    Standing.WITH_AGENT: "hand_back",
    Standing.CLOSED: "resume",
}


def of_record(kind: str, *, is_new: bool) -> str:
    return f"record.{kind}.{'created' if is_new else 'updated'}"


def select(manifest: Manifest, names: Sequence[str] = ()) -> list[str]:
    """The types that have these names or begin with them, as `handoff.taken` does with `handoff`. By default all."""
    kinds = [kind for kind, each in manifest.records.items() if each.events]
    types = [REPLY, DRAFT, *HANDOFFS, WRITE, *(of_record(kind, is_new=x) for kind in kinds for x in (True, False))]
    chosen = set()
    for name in names:
        if not (found := {each for each in types if f"{each}.".startswith(f"{name}.")}):
            raise ValueError(f"{manifest.name} has no event {name}: it has {', '.join(types)}")
        chosen |= found
    return [each for each in types if each in chosen or not names]
