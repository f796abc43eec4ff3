"""The one checker of whether a reply's facts have a source.

It checks figures, ids, contacts, names and the pack's guarded phrases. The sources are this turn's results, the
notes on what is in focus, and approved examples. Earlier replies are not: they may be about another house, or stale.
"""

import json
import re
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from decimal import Decimal

from raise_agent import scratchpad
from raise_agent.figures import NUMBER_WORDS, figures
from raise_agent.pack import Manifest
from raise_agent.text import sentences, words
from raise_agent.v1.messages_pb2 import Entity, Source
from raise_agent.v1.turn_pb2 import Example, Note, Step, WorkingMemory
from raise_agent.wire import moment

# Every repeat is bounded: these run over whatever customers write.
_CONTACT = re.compile(
    r"[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+|https?://[^\s\"]{0,500}[\w/]|www\.[\w./-]{0,500}\w", re.ASCII
)
_PHONE = re.compile(r"(?<![\d.,-])(?!\d{4}-\d\d-\d\d)\+?\(?\d{1,4}\)?(?:[ -]\(?\d{2,4}\)?){0,3}[ -]\d{4}(?!\d)")
_ID = re.compile(
    r"\b(?!(?:USD|EUR|GBP|RMB|CNY|SGD)\d)[A-Za-z][A-Za-z_]{0,20}\d{2,}\w{0,30}|\b[A-Z]{1,10}-\d[0-9A-Z]{3,30}\b",
    re.ASCII,
)
_NAME = re.compile(r"\b[A-Z][a-z]+(?: [A-Z][a-z]+)++\b(?!\**:)|(?<=\b(?:in|at) )[A-Z][a-z]+\b")
_LIST_MARKER = re.compile(r"^\s*\d{1,2}[.)] ", re.MULTILINE)
_CLOCK = re.compile(r"\b\d\d?(?::\d\d)? ?[ap]m\b|\b\d\d?:\d\d\b", re.IGNORECASE)
_NUMBER_WORD = "|".join(NUMBER_WORDS)
_COUNT = re.compile(rf"(?<![\w.,])({_NUMBER_WORD}|\d\d?)[ -](?!thousand|million)([a-z]{{3}})[a-z]{{2}}", re.IGNORECASE)
_SPELT_OUT = re.compile(rf"\b(?:a|{_NUMBER_WORD}|\w+ty|\w+teen) (?:hundred|thousand|million)\b", re.IGNORECASE)
_ABOUT_CUSTOMER = re.compile(r"\byour\b|\byou(?:'re|'ve| are| have| said| mentioned| want| need)\b|[你您]", re.I)


@dataclass(frozen=True)
class Evidence:
    source: Source
    text: str  # as it may be said
    facts: str = ""

    @classmethod
    def of(cls, what: Step | Note | Example) -> "Evidence":
        if isinstance(what, Example):
            return cls(Source(type="example", name=what.id), what.response)
        kind = "tool" if isinstance(what, Step) and what.origin != "scratchpad" else "scratchpad"
        name, found = what.action if isinstance(what, Step) else what.tool, what.observation
        return cls(Source(type=kind, name=name, about=found.about), found.text, found.facts_json)

    @property
    def whole(self) -> str:
        return f"{self.text}\n{self.facts}"


@dataclass(frozen=True)
class Verdict:
    unsupported: list[str]
    sources: list[Source]


def evidence(memory: WorkingMemory, steps: Sequence[Step]) -> list[Evidence]:
    """What a reply may draw on after these steps."""
    results = [step for step in steps if step.observation.text or step.observation.facts_json]
    pad = copy(memory.scratchpad)
    # A house that could not be found takes the focus too, or the last one's facts would answer for it.
    sought = [
        Entity(slot=name, id=str(value))
        for step in results
        if step.observation.error and step.arguments_json
        for name, value in json.loads(step.arguments_json).items()
        if scratchpad.focused(pad, name)
    ]
    scratchpad.turn_to(pad, [*sought, *(entity for step in results for entity in step.observation.about)])
    examples = [example for example in memory.examples if example.is_source]
    return [*map(Evidence.of, results), *map(Evidence.of, scratchpad.relevant_notes(pad)), *map(Evidence.of, examples)]


def check(reply: str, manifest: Manifest, memory: WorkingMemory, steps: Sequence[Step]) -> Verdict:
    sources = evidence(memory, steps)
    sourced = "\n".join(each.whole for each in sources)
    said = [each.text for each in (*memory.summary, *memory.history, *memory.query) if each.speaker != "agent"]
    today = f"{moment(memory.now).astimezone(manifest.time_zone):%A %-d %B %Y}"
    named = [*(step.observation.error for step in steps), *(entity.id for entity in memory.scratchpad.focus)]
    # What customers state of themselves is a source for what is said of them. What they ask is not.
    stated = [each for text in said for each in sentences(text) if not each.endswith(("?", "？"))]
    personal = "\n".join([*stated, *(want.value_json for want in memory.scratchpad.wants)])

    terms = _Terms("\n".join([sourced, *said, *named, manifest.profile.role, manifest.profile.language, today]))
    unsupported: list[str] = []
    for sentence in sentences(_LIST_MARKER.sub("", reply)):
        unsupported += terms.unknown_in(sentence)
        relevant = [each.whole for each in sources if _may_speak_for(each, sentence, memory, sources)]
        if _ABOUT_CUSTOMER.search(sentence):
            relevant.append(personal)
        if sentence.endswith("?"):  # "Would 3pm suit you?" states nothing
            sentence = _CLOCK.sub("", sentence)
        unsupported += _unknown_figures(sentence.replace(today, ""), "\n".join(relevant))
    if not _guarded(sourced, manifest):
        unsupported += _guarded(reply, manifest)
    used = [each.source for each in sources if each.source.type == "tool" or _draws_on(reply, each)]
    return Verdict(list(dict.fromkeys(unsupported)), [each for at, each in enumerate(used) if each not in used[:at]])


def check_quotation(reply: str, memory: WorkingMemory, steps: Sequence[Step]) -> Verdict:
    """For a model too weak to paraphrase: the reply must be the turn's results, or else one source, word for word."""
    results = [Evidence.of(step) for step in steps if step.observation.text]
    for quoted in [results] if results else [[each] for each in evidence(memory, steps)]:
        if words(reply) == words(" ".join(each.text for each in quoted)):
            return Verdict([], [each.source for each in quoted])
    return Verdict([reply], [])


class _Terms:
    """The contacts, ids and words of a text."""

    def __init__(self, text: str) -> None:
        self._text = text.casefold()
        self._words = set(words(text))
        self._ids = set(_ID.findall(text.upper()))
        self._phones = [re.sub(r"\D", "", each) for each in (*_PHONE.findall(text), *re.findall(r"\d{7,}", text))]

    def unknown_in(self, sentence: str) -> Iterator[str]:
        yield from (each for each in _CONTACT.findall(sentence) if each.casefold() not in self._text)
        yield from (each for each in _ID.findall(_CONTACT.sub("", sentence)) if each.upper() not in self._ids)
        for phone in _PHONE.findall(sentence):
            digits = re.sub(r"\D", "", phone)
            if len(digits) >= 7 and not any(each.endswith(digits) for each in self._phones):
                yield phone
        for name in _NAME.finditer(sentence):
            if not self._words.issuperset(words(name[0])[name.start() == 0 :]):  # any word may start a sentence
                yield name[0]


def _guarded(text: str, manifest: Manifest) -> list[str]:
    return [phrase for phrase in manifest.guarded_phrases if phrase in text.casefold().replace("’", "'")]


def _may_speak_for(source: Evidence, sentence: str, memory: WorkingMemory, sources: Sequence[Evidence]) -> bool:
    """A source about one house does not speak for a sentence that names only another."""
    entities = [*memory.scratchpad.focus, *(entity for each in sources for entity in each.source.about)]
    named = [entity for entity in entities if entity.id.casefold() in sentence.casefold()]
    shared_slots = {entity.slot for entity in named} & {entity.slot for entity in source.source.about}
    return shared_slots <= {entity.slot for entity in source.source.about if entity in named}


def _unknown_figures(sentence: str, sourced: str) -> Iterator[str]:
    sentence, values = _ID.sub("", _CONTACT.sub("", sentence)), _values(sourced)
    for figure in figures(sentence):
        if not any(map(figure.states, values)):
            yield sentence[slice(*figure.span)]
    yield from (each for each in _SPELT_OUT.findall(sentence) if each.casefold() not in sourced.casefold())
    # "five bedrooms" must be the number that a source gives for bedrooms; "one moment" counts nothing.
    for count in _COUNT.finditer(sentence):
        counted = re.findall(rf"\b({_NUMBER_WORD}|\d{{1,9}})[ -]{count[2]}", sourced, re.IGNORECASE)
        if counted and _number(count[1]) not in map(_number, counted):
            yield count[1]


def _number(text: str) -> int | None:
    return int(text) if text.isdigit() else NUMBER_WORDS.get(text.lower())


def _values(text: str) -> set[Decimal]:
    afternoon = {Decimal(int(hour) - 12) for hour in re.findall(r"\b(1[3-9]|2[0-3]):\d\d", text)}
    return {figure.value for figure in figures(text)} | afternoon


def _draws_on(reply: str, source: Evidence) -> bool:
    values = _values(source.whole)
    if any(figure.states(value) for figure in figures(reply) for value in values):
        return True
    spoken, known = words(reply), set(words(source.text))
    return 2 * sum(word in known for word in spoken) > len(spoken)
