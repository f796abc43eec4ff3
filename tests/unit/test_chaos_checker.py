"""The checker passes a good run, and names each way of spoiling it."""

from collections import Counter

import pytest

from tests.measure.chaos.checker import Evidence, Sent, check, missed


def reply(number, *in_reply_to, text="Noted.", outcome="answered"):
    fields = {"conversation_id": "c", "reply_id": f"r{number}", "sequence": number, "in_reply_to": list(in_reply_to)}
    return fields | {"text": text, "outcome": outcome}


def entry(name, state):
    return {"message": {"message_id": name}, "state": state}


@pytest.fixture
def run():
    def sent(name, state, confirms=""):
        return Sent({"conversation_id": "c", "message_id": name}, (state,), confirms)

    replies = [reply(1, "m1", "m2"), reply(2, "m4", text="Done: lamp.")]
    states = {"m1": "answered", "m2": "answered", "m3": "too_old", "m4": "answered"}
    return Evidence(
        sent={"c": [sent("m0", "erased"), *(sent(m, state, "lamp" * (m == "m4")) for m, state in states.items())]},
        rubbish=[b"{"],
        replies=replies,
        dead_letters=[b"{"],
        published_turns=["r1", "r2"],
        stored={"c": [*(entry(*each) for each in states.items()), *({"reply": each} for each in replies)]},
        kept_turns=["r1", "r2"],
        writes=["lamp"],
    )


HARMLESS = {
    "nothing": lambda run: None,
    "an old reply is delivered again": lambda run: run.replies.append(dict(run.replies[0])),
    "a dead letter is delivered again": lambda run: run.dead_letters.append(b"{"),
    "a write's outcome is said to be unknown": lambda run: run.replies[1].update(text="Unsure.", outcome="handoff"),
    "a notice answers no message": lambda run: run.replies.append(reply(3)),
}
HARMFUL = {
    "a reply is not delivered": ("lost", lambda run: run.replies.pop(0)),
    "a colleague's reply is not delivered": ("lost", lambda run: run.stored["c"].append({"reply": reply(3)})),
    "a reply leaves a message out": ("lost", lambda run: run.replies[0]["in_reply_to"].pop()),
    "a message is not stored": ("lost", lambda run: run.stored["c"].pop(2)),
    "a reason is untrue": ("lost", lambda run: run.stored["c"][2].update(state="with_person")),
    "rubbish has no dead letter": ("lost", lambda run: run.dead_letters.clear()),
    "a second reply": ("answered twice", lambda run: run.replies.append(reply(3, "m4", text="Done: lamp."))),
    "a reply changes": ("answered twice", lambda run: run.replies.append(run.replies[0] | {"text": "Other."})),
    "replies are numbered backwards": ("out of order", lambda run: run.replies[0].update(sequence=9)),
    "the numbering begins again": ("out of order", lambda run: run.replies[1].update(sequence=1)),
    "a colleague's replies swap": ("out of order", lambda run: run.replies.extend([reply(4), reply(3)])),
    "messages are answered backwards": ("out of order", lambda run: run.replies[0]["in_reply_to"].reverse()),
    "messages are stored backwards": ("out of order", lambda run: run.stored["c"].reverse()),
    "a write is repeated": ("repeated writes", lambda run: run.writes.append("lamp")),
    "a write is claimed and not made": ("wrong writes", lambda run: run.writes.clear()),
    "a write is made and denied": ("wrong writes", lambda run: run.replies[1].update(text="Sorry.", outcome="failed")),
    "a write has no yes": ("wrong writes", lambda run: run.writes.append("sofa")),
    "an old message is answered": ("wrong records", lambda run: run.replies[0]["in_reply_to"].append("m3")),
    "a message is stored twice": ("wrong records", lambda run: run.stored["c"].insert(0, entry("m1", "answered"))),
    "a trajectory is not kept": ("wrong records", lambda run: run.kept_turns.pop()),
    "a trajectory is kept twice": ("wrong records", lambda run: run.kept_turns.append("r1")),
    "an erased trajectory is kept": ("wrong records", lambda run: run.kept_turns.append("r0")),
    "a trajectory is not published": ("wrong records", lambda run: run.published_turns.pop()),
    "a good message gets a dead letter": ("wrong records", lambda run: run.dead_letters.append(b"{}")),
    "a stranger gets a reply": ("wrong records", lambda run: run.replies.append(reply(3) | {"conversation_id": "d"})),
}


@pytest.mark.parametrize("change", HARMLESS)
def test_what_the_contract_allows_passes(run, change):
    HARMLESS[change](run)
    assert check(run) == []


@pytest.mark.parametrize("change", HARMFUL)
def test_what_it_forbids_is_named(run, change):
    kind, spoil = HARMFUL[change]
    spoil(run)
    assert {violation.kind for violation in check(run)} == {kind}


def test_a_fault_that_did_not_happen_is_named():
    scheduled, happened = Counter({"a kill": 2, "a freeze": 1}), Counter({"a kill": 1, "a freeze": 1})
    assert missed(scheduled, happened) == [("missed faults", "a kill did not happen")]
