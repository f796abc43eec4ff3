"""Whether the customer has agreed to a proposal: by a control, by a plain yes, or in words that a model judges."""

import logging
import re
from collections.abc import Sequence
from enum import Enum, auto

from raise_agent.errors import RaiseError
from raise_agent.models import Model
from raise_agent.packs.phrases import Confirmation
from raise_agent.rpc.wire import to_json
from raise_agent.text import words
from raise_agent.turn.compact import prompt as compact
from raise_agent.turn.prompt import inert, template
from raise_agent.v1.memory_pb2 import ClaimResponse

log = logging.getLogger(__name__)
_PAUSE = re.compile(r"[\n.,!;，。！、¡–—]| - ")
LONGEST_PLAIN = 200
MAY_BE_YES = 0.03  # the odds of a compact model's from which the question is put again


class Consent(Enum):
    YES = auto()
    YES_AND = auto()  # in their own words, which may ask for more
    NO = auto()
    UNSURE = auto()  # perhaps a yes, or one that cannot count: to be asked again
    NOT_OPEN = auto()  # a control for a proposal that is gone
    NONE = auto()


async def consent(claim: ClaimResponse, phrases: Confirmation, judge: Model | None) -> Consent:
    plain = plain_answer(claim, phrases)
    if plain is not None:
        return plain
    if not is_open_to(claim):
        return Consent.NONE
    text = _text(claim)
    if not judge:
        begins_with_yes = _any_of(phrases.yes).match(text) and not _any_of(phrases.no).search(text)
        return Consent.UNSURE if begins_with_yes else Consent.NONE
    question, answer = claim.memory.scratchpad.proposal.question, [each.text for each in claim.memory.query]
    if not (_follows_question(claim) and await agrees(judge, question, answer)):
        return Consent.NONE
    # A compact model is as sure of a yes to other details, or of a sarcastic one, as of a real one.
    return Consent.UNSURE if judge.profile.steps == "compact" else Consent.YES_AND


def plain_answer(claim: ClaimResponse, phrases: Confirmation) -> Consent | None:
    """What needs no model: controls alone, or a message of nothing but the pack's phrases."""
    messages, proposal = claim.messages, claim.memory.scratchpad.proposal
    if all(each.control for each in messages):
        was_asked = any(_asks(each.text, claim) for each in claim.memory.history if each.speaker == "agent")
        controls = {each.control for each in messages if each.refers_to == proposal.id}
        if not (is_open_to(claim) and was_asked and controls):
            return Consent.NOT_OPEN
        return Consent.YES if controls == {"confirm"} else Consent.NO
    if not is_open_to(claim):
        return None
    if is_only(_text(claim), phrases.no, phrases.polite):
        return Consent.NO
    if is_only(_text(claim), phrases.yes, phrases.polite):
        return Consent.YES if _follows_question(claim) else Consent.UNSURE
    return None


def is_open_to(claim: ClaimResponse) -> bool:
    """Whether a proposal waits for the user who is writing."""
    pad = claim.memory.scratchpad
    is_theirs = not pad.proposal.HasField("user_id") or all(x.user_id == pad.proposal.user_id for x in claim.messages)
    return pad.HasField("proposal") and is_theirs


async def agrees(judge: Model, question: str, answer: Sequence[str]) -> bool:
    """The judge sees no arguments and can change none. Anything but its plain yes is no agreement."""
    case = f"Question: {to_json(inert(question))}\nAnswer: {to_json(inert(' '.join(answer)))}"
    messages = [{"role": "system", "content": template("consent").template}, {"role": "user", "content": case}]
    try:
        if judge.profile.steps == "compact":
            return await judge.odds(compact.consent(question, " ".join(answer)), compact.YES) >= MAY_BE_YES
        return words(await judge.text(messages)) == ["yes"]
    except RaiseError as error:
        log.warning("an answer to a proposal could not be judged: %s", error)
        return False


def is_only(text: str, phrases: Sequence[str], polite: Sequence[str]) -> bool:
    """Each clause is such phrases and then polite ones, in that order: "please confirm" asks something of us."""
    if len(text) > LONGEST_PLAIN:
        return False
    own, kind = _any_of(phrases), _any_of(polite)
    clauses = [each.strip() for each in _PAUSE.split(text.casefold().replace("’", "'")) if each.strip()]
    rests = [_after(own, clause) for clause in clauses]
    return rests != clauses and not any(_after(kind, rest) for rest in rests)


def _after(phrases: re.Pattern[str], text: str) -> str:
    while (found := phrases.match(text)) and found[0]:
        text = text[found.end() :].lstrip()
    return text


def _follows_question(claim: ClaimResponse) -> bool:
    """The proposal is the last thing said, the answer was written after it, and nothing else was opened with it."""
    memory = claim.memory
    last = memory.history[-1] if memory.history else None
    in_focus = {(entity.slot, entity.id) for entity in memory.scratchpad.focus}
    return (
        last is not None
        and _asks(last.text, claim)
        and claim.replied_with in ("", memory.scratchpad.proposal.id)  # not a draft's, which nobody saw
        and last.speaker == "agent"
        and last.position < memory.query[0].position
        and all(x.sent_at.seconds >= claim.replied_at.seconds for x in claim.messages if x.HasField("sent_at"))
        and all(x.refers_to == memory.scratchpad.proposal.id for x in claim.messages if x.control)
        and not any(each.attachments for each in claim.messages)
        and all(opened in in_focus for each in memory.query for opened in each.entities.items())
    )


def _asks(reply: str, claim: ClaimResponse) -> bool:
    return reply.endswith(claim.memory.scratchpad.proposal.question[-200:])


def _text(claim: ClaimResponse) -> str:
    return "\n".join(each.text for each in claim.memory.query).casefold().replace("’", "'").strip()


def _any_of(phrases: Sequence[str]) -> re.Pattern[str]:
    longest_first = sorted((phrase.casefold() for phrase in phrases), key=len, reverse=True)
    return re.compile(f"(?<![a-z'])(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})(?![a-z'])")
