"""The one checker of whether a reply's facts have a source.

It checks figures, ids, contacts, names and the pack's guarded words. The sources are this turn's results, the
notes on what is in focus, and approved examples. Earlier replies are not: they may be about another house, or stale.
"""

import re
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from decimal import Decimal

from raise_agent import scratchpad
from raise_agent.figures import NUMBER_WORDS, figures
from raise_agent.pack import Manifest
from raise_agent.text import sentences, words
from raise_agent.v1.messages_pb2 import Source
from raise_agent.v1.turn_pb2 import Example, Note, Observation, Step, WorkingMemory
from raise_agent.wire import moment

_CONTACT = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+|https?://[^\s\"]*[\w/]|www\.[\w./-]*\w", re.ASCII)
_PHONE = re.compile(r"(?<![\d.,-])(?!\d{4}-\d\d-\d\d)\+?\(?\d{1,4}\)?(?:[ -]\(?\d{2,4}\)?){0,3}[ -]\d{4}(?!\d)")
_ID = re.compile(
    r"\b(?!(?:USD|EUR|GBP|RMB|CNY|SGD)\d)[A-Za-z][A-Za-z_-]*(?<!-)\d{2,}\w*|\b[A-Z]+-[0-9A-Z]{4,}\b", re.ASCII
)
_NAME = re.compile(r"\b[A-Z][a-z]+(?: [A-Z][a-z]+)+\b")
_LIST_MARKER = re.compile(r"^\s*\d{1,2}[.)] ", re.MULTILINE)
_COUNT = re.compile(rf"\b({'|'.join(NUMBER_WORDS)})[ -]([a-z]{{3}})", re.IGNORECASE)
_ABOUT_CUSTOMER = re.compile(r"\byour?\b|[你您]", re.IGNORECASE)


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
        found: Observation = what.observation
        name = what.action if isinstance(what, Step) else what.tool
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
    scratchpad.turn_to(pad, [entity for step in results for entity in step.observation.about])
    examples = [example for example in memory.examples if example.is_source]
    return [*map(Evidence.of, results), *map(Evidence.of, scratchpad.relevant_notes(pad)), *map(Evidence.of, examples)]


def check(reply: str, manifest: Manifest, memory: WorkingMemory, steps: Sequence[Step]) -> Verdict:
    sources = evidence(memory, steps)
    said = [each.text for each in (*memory.summary, *memory.history, *memory.query) if each.speaker != "agent"]
    today = f"{moment(memory.now).astimezone(manifest.time_zone):%A %-d %B %Y}"
    known = "\n".join([*(each.whole for each in sources), *(step.observation.error for step in steps)])
    known = "\n".join([known, manifest.profile.role, today, *(entity.id for entity in memory.scratchpad.focus)])
    # What customers state of themselves is a source for what is said of them. What they ask is not.
    stated = [each for text in said for each in sentences(text) if not each.endswith(("?", "？"))]
    personal = _values("\n".join([*stated, *(want.value_json for want in memory.scratchpad.wants)]))

    unsupported: list[str] = []
    for sentence in sentences(_LIST_MARKER.sub("", reply)):
        unsupported += _unknown_terms(sentence, "\n".join([known, *said]))
        unsupported += [word for word in words(sentence) if word in manifest.guarded_words and word not in words(known)]
        relevant = "\n".join(each.whole for each in sources if _may_speak_for(each, sentence, memory, sources))
        values = _values(relevant) | (personal if _ABOUT_CUSTOMER.search(sentence) else set())
        unsupported += _unknown_figures(sentence.replace(today, ""), values, relevant)
    used = [each.source for each in sources if each.source.type == "tool" or _draws_on(reply, each)]
    return Verdict(list(dict.fromkeys(unsupported)), _distinct(used))


def check_quotation(reply: str, memory: WorkingMemory, steps: Sequence[Step]) -> Verdict:
    """For a model too weak to paraphrase: the reply must be the turn's results, or else one source, word for word."""
    sources = evidence(memory, steps)
    results = [Evidence.of(step) for step in steps if step.observation.text]
    for quoted in [results] if results else [[each] for each in sources]:
        if words(reply) == words(" ".join(each.text for each in quoted)):
            return Verdict([], [each.source for each in quoted])
    return Verdict([reply], [])


def _may_speak_for(source: Evidence, sentence: str, memory: WorkingMemory, sources: Sequence[Evidence]) -> bool:
    """A source about one house does not speak for a sentence that names only another."""
    entities = [*memory.scratchpad.focus, *(entity for each in sources for entity in each.source.about)]
    named = [entity for entity in entities if entity.id.casefold() in sentence.casefold()]
    shared_slots = {entity.slot for entity in named} & {entity.slot for entity in source.source.about}
    return shared_slots <= {entity.slot for entity in source.source.about if entity in named}


def _unknown_terms(sentence: str, known: str) -> Iterator[str]:
    known, vocabulary = known.casefold(), set(words(known))
    yield from (each for each in _CONTACT.findall(sentence) if each.casefold() not in known)
    phones = [re.sub(r"\D", "", each) for each in (*_PHONE.findall(known), *re.findall(r"\d{7,}", known))]
    for phone in _PHONE.findall(sentence):
        digits = re.sub(r"\D", "", phone)
        if len(digits) >= 7 and not any(each.endswith(digits) for each in phones):
            yield phone
    ids = {each.casefold() for each in _ID.findall(known.upper())}
    yield from (each for each in _ID.findall(_CONTACT.sub("", sentence)) if each.casefold() not in ids)
    for name in _NAME.finditer(sentence):
        parts = words(name[0])[1 if name.start() == 0 else 0 :]  # any word may start a sentence
        if not vocabulary.issuperset(parts):
            yield name[0]


def _unknown_figures(sentence: str, values: set[Decimal], source_text: str) -> Iterator[str]:
    sentence = _ID.sub("", _CONTACT.sub("", sentence))
    for figure in figures(sentence):
        if not any(map(figure.states, values)):
            yield sentence[slice(*figure.span)]
    # "five bedrooms" is a figure where a source counts bedrooms; "one moment" is not.
    for count in _COUNT.finditer(sentence):
        counted = re.findall(rf"(\d+)[ -]{count[2]}", source_text, re.IGNORECASE)
        if counted and str(NUMBER_WORDS[count[1].lower()]) not in counted and count[0].lower() not in source_text:
            yield count[1]


def _values(text: str) -> set[Decimal]:
    afternoon = {Decimal(int(hour) - 12) for hour in re.findall(r"\b(1[3-9]|2[0-3]):\d\d", text)}
    return {figure.value for figure in figures(text)} | afternoon


def _draws_on(reply: str, source: Evidence) -> bool:
    values = _values(source.whole)
    if any(figure.states(value) for figure in figures(reply) for value in values):
        return True
    spoken = words(reply)
    return 2 * sum(word in set(words(source.text)) for word in spoken) > len(spoken)


def _distinct(sources: Sequence[Source]) -> list[Source]:
    return [source for at, source in enumerate(sources) if source not in sources[:at]]
