"""Whether a run kept the guarantees, judged by what was sent and what can be seen from outside.

It imports nothing of the product.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

Json = dict[str, Any]
KINDS = ("lost", "answered twice", "out of order", "repeated writes", "wrong writes", "wrong records", "missed faults")


@dataclass
class Sent:
    message: Json
    states: tuple[str, ...]  # in which it may rightly end: answered, or one of the contract's reasons
    confirms: str = ""  # the item that it says yes to

    @property
    def conversation(self) -> str:
        return self.message["conversation_id"]

    @property
    def id(self) -> str:
        return self.message["message_id"]

    def __str__(self) -> str:
        return f"{self.conversation}/{self.id}"


@dataclass
class Evidence:
    """All that is known of some conversations."""

    sent: dict[str, list[Sent]]  # by conversation, in order, without the duplicates
    rubbish: list[bytes]
    replies: list[Json]  # these three as their topics delivered them
    dead_letters: list[bytes]
    published_turns: list[str]
    stored: dict[str, list[Json]]  # each conversation's entries, from GetConversation
    kept_turns: list[str]  # in the trainer's table
    writes: list[str]  # an item for each time that a write took effect


class Violation(NamedTuple):
    kind: str
    detail: str


def check(evidence: Evidence) -> list[Violation]:
    replies: dict[str, dict[str, Json]] = defaultdict(dict)  # each as it first came
    found = []
    for reply in evidence.replies:
        if replies[reply["conversation_id"]].setdefault(reply["reply_id"], reply) != reply:
            found.append(Violation("answered twice", f"reply {reply['reply_id']} came in two versions"))
    for conversation, sent in evidence.sent.items():
        answers, entries = list(replies[conversation].values()), evidence.stored[conversation]
        found += _delivery(sent, answers, entries)
        found += _order(conversation, sent, answers, entries)
    found += [
        Violation("wrong records", f"{each} has replies, and never wrote") for each in replies.keys() - evidence.sent
    ]
    return [*found, *_writes(evidence), *_trajectories(evidence), *_rubbish(evidence)]


def _delivery(sent: list[Sent], replies: list[Json], entries: list[Json]) -> Iterator[Violation]:
    answers = Counter(name for reply in replies for name in reply["in_reply_to"])
    for each in sent:
        states = [entry["state"] for entry in entries if entry.get("message", {}).get("message_id") == each.id]
        state, count = states[0] if states else "erased", answers.pop(each.id, 0)
        if count > 1:
            yield Violation("answered twice", f"{each} is in {count} replies")
        if len(states) > 1:
            yield Violation("wrong records", f"{each} is stored {len(states)} times")
        if not count and (state == "answered" or state not in each.states):
            yield Violation("lost", f"{each} has no reply, and is {state if states else 'not stored'}")
        elif state not in each.states or (count and state not in ("answered", "retracted", "erased")):
            yield Violation("wrong records", f"{each} has a reply, and is {state}, not {' or '.join(each.states)}")
    for name in answers:
        yield Violation("wrong records", f"a reply in {sent[0].conversation} answers {name}, which was never sent")
    delivered = {reply["reply_id"] for reply in replies}
    for name in {entry["reply"]["reply_id"] for entry in entries if "reply" in entry} - delivered:
        yield Violation("lost", f"reply {name} in {sent[0].conversation} is stored, and was not delivered")


def _order(conversation: str, sent: list[Sent], replies: list[Json], entries: list[Json]) -> Iterator[Violation]:
    place = {each.id: number for number, each in enumerate(sent)}
    orders = {
        "messages were stored": [place.get(each["message"]["message_id"], -1) for each in entries if "message" in each],
        "messages were answered": [place.get(name, -1) for reply in replies for name in reply["in_reply_to"]],
    }
    for what, numbers in orders.items():
        if any(later < earlier for earlier, later in pairwise(numbers)):
            yield Violation("out of order", f"in {conversation}, {what} as {numbers}")
    sequence = [reply["sequence"] for reply in replies]
    if any(later <= earlier for earlier, later in pairwise(sequence)):  # equal, if the numbering began again
        yield Violation("out of order", f"in {conversation}, replies were delivered as {sequence}")


def _writes(evidence: Evidence) -> Iterator[Violation]:
    made = Counter(evidence.writes)
    yield from (Violation("repeated writes", f"{item} was made {n} times") for item, n in made.items() if n > 1)
    answers = {(each["conversation_id"], name): each for each in evidence.replies for name in each["in_reply_to"]}
    for yes in (each for sent in evidence.sent.values() for each in sent if each.confirms):
        count, reply = made.pop(yes.confirms, 0), answers.get((yes.conversation, yes.id))
        if not reply or reply["outcome"] == "handoff":  # lost, which is told elsewhere; or said to be unknown
            continue
        done = f"Done: {yes.confirms}." in reply["text"]
        if done != bool(count) or not (done or reply["outcome"] == "failed"):
            yield Violation("wrong writes", f"{yes.confirms} was made {count} times, and {yes} got {reply['text']!r}")
    yield from (Violation("wrong writes", f"{item} was made without a yes") for item in made)


def _trajectories(evidence: Evidence) -> Iterator[Violation]:
    """A turn has its reply's id. Those of erased replies must be gone."""
    replies = [entry["reply"] for entries in evidence.stored.values() for entry in entries if "reply" in entry]
    turns = {reply["reply_id"] for reply in replies if reply.get("in_reply_to")}
    kept = Counter(evidence.kept_turns)
    for turn in turns | kept.keys():
        if kept[turn] != (due := int(turn in turns)):
            yield Violation("wrong records", f"the trainer has turn {turn} {kept[turn]} times, not {due}")
    for turn in turns.difference(evidence.published_turns):
        yield Violation("wrong records", f"turn {turn} is not on the trajectories topic")


def _rubbish(evidence: Evidence) -> Iterator[Violation]:
    for payload in set(evidence.rubbish).difference(evidence.dead_letters):
        yield Violation("lost", f"{payload[:80]!r} has no dead letter")
    for payload in set(evidence.dead_letters).difference(evidence.rubbish):
        yield Violation("wrong records", f"{payload[:80]!r} is no rubbish, and has a dead letter")


def missed(scheduled: Counter[str], happened: Counter[str]) -> list[Violation]:
    return [Violation("missed faults", f"{fault} did not happen") for fault in (scheduled - happened).elements()]
