"""Whether what a sentence says of an entity is what the sources say of that entity and that field."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from raise_agent.grounding import arithmetic
from raise_agent.grounding.facts import Fact, Stated, stated, stems
from raise_agent.grounding.subjects import Subjects

Objection = tuple[str, str]  # the words, and what is wrong with them
BARE = ("price", "total", "rent", "cost", "amount")  # what an amount is taken for, if no word says what it is
ABOUT_CUSTOMER = re.compile(r"\byour\b|\byou(?:'re|'ve| are| have| said| mentioned| want| need)\b|[你您]", re.I)
NO_SOURCE = "has no source"
CLEARLY = 0.6  # by which another field must fit a figure's words better than its own
_DENIAL = re.compile(r"\b(?:no|not|without|lacks?|nor|neither|never)\b|n['’]t", re.IGNORECASE)
_CLAUSE = re.compile(r"[,;:]| (?:but|and|though|while|yet) ")
_NO_CLAIM = re.compile(r"\?$|\b(?:if|whether|record|want|need|prefer)\b", re.IGNORECASE)


@dataclass
class Claims:
    """Reads a reply sentence by sentence, keeping track of which entity it speaks of."""

    facts: Sequence[Fact]

    def __post_init__(self) -> None:
        self._subjects = Subjects(self.facts)
        self._earlier: list[str] = []  # the words of the sentence before
        self._given: list[Decimal] = []  # the figures that the reply has stated so far

    def follow(self, text: str) -> None:
        self._subjects.follow(text)
        self._earlier = stems(text)

    def objections(self, sentence: str, personal: Sequence[Decimal]) -> Iterator[Objection]:
        """`personal` are the figures that the customer gave, if the sentence is about them."""
        found, wrong = stated(sentence), {}
        for each in found:
            is_theirs = any(map(each.figure.states, personal)) and ABOUT_CUSTOMER.search(_lead_up(each, sentence))
            if not is_theirs and (why := self._doubt(each, sentence, found)):
                wrong[each.figure.span] = why
        self._given += [each.figure.value for each in found if each.figure.span not in wrong]
        for each in found:
            why, given = wrong.get(each.figure.span, ""), [*self._given, *personal]
            if why and not arithmetic.follows(each, sentence, self.facts, given, is_new=why == NO_SOURCE):
                yield sentence[slice(*each.figure.span)], why
        yield from self._mixed(sentence)
        yield from self._reversed(sentence)
        self.follow(sentence)

    def _doubt(self, said: Stated, sentence: str, beside: Sequence[Stated]) -> str:
        about = self._subjects.facts_of(self._subjects.at(said, sentence, beside))
        numbers = [fact for fact in about if isinstance(fact.value, Decimal)]
        numbers = [fact for fact in numbers if (fact.kind == "%") == (said.kind == "%") or not fact.field]
        own = [fact for fact in numbers if said.figure.states(Decimal(fact.value))]
        counted = [fact for fact in numbers if said.unit in (fact.units or stems(fact.field)[-1:]) and not said.kind]
        if counted and not any(fact in counted or said.unit in fact.units for fact in own):
            return f"is not the {_spaced(counted[0].field) or 'number on record'}"
        if said.is_spelt or (counted and own and len({x.field for x in counted}) == 1):
            return ""  # "one moment" counts nothing
        if not own:
            elsewhere = any(isinstance(x.value, Decimal) and said.figure.states(x.value) for x in self.facts)
            return "belongs to another entity" if elsewhere else NO_SOURCE

        def fit(words: Collection[str]) -> float:
            return sum(weight for word, weight in said.cues.items() if word in words)

        def lead(rival: Fact) -> float:
            """By the words that tell it from the figure's own field. Those that merely stood near that count half."""
            return min(
                fit(rival.names - x.names) - fit(x.names - rival.names) - fit(x.cues - x.names - rival.names) * 2 / 3
                if x.field
                else fit(rival.names - x.cues) - fit(x.cues)
                for x in own
            )

        best = max((fact for fact in counted or numbers if said.kind in ("", fact.kind)), key=lead, default=None)
        if best and lead(best) >= CLEARLY:
            return f"is not the {_spaced(best.field)}"
        if said.kind == "$" and all(x.units and x.kind != "$" for x in own) and any(x.kind == "$" for x in numbers):
            return "is no amount of money"
        is_bare = not any(fact.cues & {*stems(sentence), *self._earlier} or not fact.field for fact in own)
        usual = next((fact.field for fact in numbers if fact.field in BARE), "") if said.kind == "$" else ""
        if usual and all(x.field not in BARE and (is_bare or _lacks_its_unit(x, sentence)) for x in own):
            return f"is not the {usual}"
        return "is given for two things" if self._is_used_up(said, beside) else ""

    def _is_used_up(self, said: Stated, beside: Sequence[Stated]) -> bool:
        """Whether the sentence has this figure more often than the sources do."""
        figure = said.figure
        holders = {(x.field, x.entity) for x in self.facts if isinstance(x.value, Decimal) and figure.states(x.value)}
        holders = {(field, one) for field, one in holders if not any(field == x and one < y for x, y in holders)}
        uses = sum((each.figure.value, each.kind) == (figure.value, said.kind) for each in beside)
        return bool(said.kind or said.unit) and figure.value > 10 and uses > len(holders)

    def _mixed(self, sentence: str) -> Iterator[Objection]:
        """An address, a place or a phone of one entity, given for another."""
        kind = {str(fact.value).casefold(): fact.field for fact in self.facts if isinstance(fact.value, str)}
        spans = {each.name: slice(each.start, each.end) for each in self._subjects.named(sentence)}
        names = list(spans)
        if len(names) == 1 and not re.search(r"[a-z]", names[0]):  # a phone is no subject of its own
            names = [*self._subjects.latest[-1:], *names]
        if len({kind.get(name) for name in names}) == len(names) > 1:
            first = [entity for entity in self._subjects.kinds if names[0] in entity]
            for name in names[1:]:
                rivals = {x.value for x in self.facts if x.field == kind.get(name) and x.entity in first}
                if rivals and name not in {str(each).casefold() for each in rivals}:
                    yield sentence[spans[name]], "belongs to another entity"

    def _reversed(self, sentence: str) -> Iterator[Objection]:
        """ "It has a balcony", where the source says that it has none."""
        subjects = self._subjects.latest
        if _NO_CLAIM.search(sentence) or not any(isinstance(fact.value, bool) for fact in self.facts):
            return
        for clause in _CLAUSE.split(sentence):
            subjects = [each.name for each in self._subjects.named(clause)] or subjects
            words = " ".join(stems(clause))
            flags = [
                x
                for x in self._subjects.facts_of(subjects)
                if isinstance(x.value, bool) and _is_in(stems(x.field), words)
            ]
            if len({x.field for x in flags}) == 1 and all(x.value is bool(_DENIAL.search(clause)) for x in flags):
                yield clause.strip(), f"is the opposite of the {_spaced(flags[0].field)} on record"


def _lead_up(said: Stated, sentence: str) -> str:
    """The words before a figure, and the two after it."""
    start, end = said.figure.span
    return " ".join([sentence[:start], *_CLAUSE.split(sentence[end:])[0].split()[:2]])


def _lacks_its_unit(fact: Fact, sentence: str) -> bool:
    """A price for each square metre is no price."""
    return "_per_" in fact.field and not re.search(r"\bper\b|\d ?/|\d an? |每|单价", sentence, re.IGNORECASE)


def _is_in(phrase: Sequence[str], words: str) -> bool:
    return bool(phrase) and f" {' '.join(phrase)} " in f" {words} "


def _spaced(field: str) -> str:
    return field.replace("_", " ")
