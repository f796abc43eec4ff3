"""Whether what a sentence says of an entity is what the sources say of that entity and that field."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from raise_agent.grounding import arithmetic
from raise_agent.grounding.facts import Entity, Fact, Stated, stated, stems

Objection = tuple[str, str]  # the words, and what is wrong with them
BARE = ("price", "total", "rent", "cost", "amount")  # what an amount is taken for, if no word says what it is
ABOUT_CUSTOMER = re.compile(r"\byour\b|\byou(?:'re|'ve| are| have| said| mentioned| want| need)\b|[你您]", re.I)
NO_SOURCE = "has no source"
CLEARLY = 0.6  # by which another field must fit a figure's words better than its own
_DENIAL = re.compile(r"\b(?:no|not|without|lacks?|nor|neither|never)\b|n['’]t", re.IGNORECASE)
_CLAUSE = re.compile(r"[,;:]| (?:but|and|though|while|yet) ")
_NO_CLAIM = re.compile(r"\?$|\b(?:if|whether|record|want|need|prefer)\b", re.IGNORECASE)
_RESPECTIVELY = re.compile(r"\b(?:respectively|in that order)\b")
_OF_SEVERAL = re.compile(r"\b(?:both|either)\b", re.IGNORECASE)
_CONTRAST = re.compile(r"\b(?:against|versus|vs\.?|than|compared (?:with|to)|instead of|not) \W?$", re.IGNORECASE)


@dataclass
class Claims:
    """Reads a reply sentence by sentence, keeping track of which entity it speaks of."""

    facts: Sequence[Fact]

    def __post_init__(self) -> None:
        self._subjects: list[str] = []  # the names in the last sentence that had any
        self._earlier: list[str] = []  # the words of the sentence before
        self._given: list[Decimal] = []  # the figures that the reply has stated so far

    @cached_property
    def _kinds(self) -> dict[Entity, set[str]]:
        """Each entity, with the fields that its names stand in: two houses have the same."""
        fields = {fact.value.casefold(): fact.field for fact in self.facts if isinstance(fact.value, str)}
        entities = {fact.entity for fact in self.facts if fact.entity}
        return {each: {fields[name] for name in each if name in fields} or {""} for each in entities}

    def follow(self, text: str) -> None:
        self._subjects = [name for _, name in self._named(text)] or self._subjects
        self._earlier = stems(text)

    def objections(self, sentence: str, personal: Sequence[Decimal]) -> Iterator[Objection]:
        """`personal` are the figures that the customer gave, if the sentence is about them."""
        named, found = self._named(sentence), stated(sentence)
        wrong = {}
        for each in found:
            is_theirs = any(map(each.figure.states, personal)) and ABOUT_CUSTOMER.search(_lead_up(each, sentence))
            if not is_theirs and (why := self._doubt(each, sentence, found)):
                wrong[each.figure.span] = why
        self._given += [each.figure.value for each in found if each.figure.span not in wrong]
        for each in found:
            why, given = wrong.get(each.figure.span, ""), [*self._given, *personal]
            if why and not arithmetic.follows(each, sentence, self.facts, given, is_new=why == NO_SOURCE):
                yield sentence[slice(*each.figure.span)], why
        yield from self._mixed(sentence, [name for _, name in named])
        yield from self._reversed(sentence)
        self.follow(sentence)

    def _named(self, text: str) -> list[tuple[int, str]]:
        """The names that tell entities apart, where they stand."""
        names, text = {name for entity in self._kinds for name in entity}, text.casefold()
        found = [
            (each.start(), name)
            for name in names
            if name in text
            for each in re.finditer(rf"(?<!\w){re.escape(name)}(?!\w)", text)
        ]
        return sorted(found)

    def _about(self, figure: Stated, sentence: str) -> list[Fact]:
        """The facts that may speak for it: those of the entity named before it, or else after it."""
        named, (at, end) = self._named(sentence), figure.figure.span
        before, after = [name for where, name in named if where <= at], [x for where, x in named if where > at]
        is_listed = before[1:] and not self._figures_between(sentence, named, at)
        belongs_after = after and re.match(
            r"[^,;\d]{0,25}\b(?:for|of|at|in|on|from) $", sentence[end : named[len(before)][0]]
        )
        in_turn, spans = [*dict.fromkeys(before + after or self._subjects)], [x.figure.span for x in stated(sentence)]
        if _RESPECTIVELY.search(sentence) and len(in_turn) == len(spans):
            names = [in_turn[spans.index((at, end))]]
        elif after and re.fullmatch(r"[ -]?[^\W\d]\w* ", sentence[end : named[len(before)][0]]) and figure.unit:
            names = after[:1]  # "the four-bedroom H1"
        elif _RESPECTIVELY.search(sentence) or _OF_SEVERAL.search(sentence) or is_listed:
            names = before + after or self._subjects
        elif belongs_after:  # "$5 for H1"
            names = after[:1] + before[-1:] * (not self._figures_between(sentence, named, at))
        elif _CONTRAST.search(sentence[:at]):  # "800 m, against 1,450 m"
            names = []
        else:
            names = before[-1:] or after[:1] or self._subjects
        return self._of(names)

    def _of(self, names: Sequence[str]) -> list[Fact]:
        """A fact of a house still speaks for its community, but not for another house."""
        if not (theirs := {entity for entity in self._kinds if not entity.isdisjoint(names)}):
            return list(self.facts)
        fields, kinds = (
            {x.field for x in self.facts if x.entity in theirs},
            {x for each in theirs for x in self._kinds[each]},
        )
        same = {each for each in self._kinds if any(each <= entity or entity <= each for entity in theirs)}
        return [
            fact
            for fact in self.facts
            if not fact.entity
            or fact.entity in same
            or (fact.field not in fields and not kinds & self._kinds[fact.entity])
        ]

    @staticmethod
    def _figures_between(sentence: str, named: Sequence[tuple[int, str]], at: int) -> bool:
        """Whether the last two names before this place are kept apart, by a figure or a new clause."""
        *_, (start, name), (end, _) = [(0, ""), (0, ""), *(each for each in named if each[0] <= at)]
        return bool(re.search(r"\d|[,;] |\b(?:than|while|but)\b", sentence[start + len(name) : end]))

    def _doubt(self, said: Stated, sentence: str, beside: Sequence[Stated]) -> str:
        numbers = [fact for fact in self._about(said, sentence) if isinstance(fact.value, Decimal)]
        numbers = [fact for fact in numbers if (fact.kind == "%") == (said.kind == "%") or not fact.field]
        own = [fact for fact in numbers if said.figure.states(Decimal(fact.value))]
        counted = [fact for fact in numbers if said.unit in (*fact.units, *stems(fact.field)[-1:]) and not said.kind]
        if counted and not any(fact in counted or said.unit in fact.units for fact in own):
            return f"is not the {_spaced(counted[0].field) or 'number on record'}"
        if said.is_spelt or (counted and own and len({x.field for x in counted}) == 1):
            return ""  # "one moment" counts nothing
        if not own:
            elsewhere = any(isinstance(x.value, Decimal) and said.figure.states(x.value) for x in self.facts)
            return "belongs to another entity" if elsewhere else NO_SOURCE

        def fit(words: Collection[str]) -> float:
            return sum(weight for word, weight in said.cues.items() if word in words)

        rivals = [fact for fact in counted or numbers if said.kind in ("", fact.kind)]
        best, its = max(rivals or own, key=lambda fact: fit(fact.names)), max(fit(fact.cues) for fact in own)
        if fit(best.names) - its >= CLEARLY and its <= fit(best.names) / 2:
            return f"is not the {_spaced(best.field)}"
        is_bare = not any(fact.cues & {*stems(sentence), *self._earlier} or not fact.field for fact in own)
        usual = next((fact.field for fact in numbers if fact.field in BARE), "") if said.kind == "$" else ""
        if usual and all(x.field not in BARE and (is_bare or _lacks_its_unit(x, sentence)) for x in own):
            return f"is not the {usual}"
        holders = {
            (x.field, x.entity) for x in self.facts if isinstance(x.value, Decimal) and said.figure.states(x.value)
        }
        if (
            sum(each.figure.value == said.figure.value for each in beside) > len(holders)
            and (said.kind or said.unit)
            and said.figure.value > 10
        ):
            return "is given for two things"
        return ""

    def _mixed(self, sentence: str, names: Sequence[str]) -> Iterator[Objection]:
        """An address, a place or a phone of one entity, given for another."""
        kind = {str(fact.value).casefold(): fact.field for fact in self.facts if isinstance(fact.value, str)}
        names = list(dict.fromkeys(names))
        if len(names) == 1 and not re.search(r"[a-z]", names[0]):  # a phone is no subject of its own
            names = [*self._subjects[-1:], *names]
        if len({kind.get(name) for name in names}) == len(names) > 1:
            first = [entity for entity in self._kinds if names[0] in entity]
            for name in names[1:]:
                rivals = {x.value for x in self.facts if x.field == kind.get(name) and x.entity in first}
                if rivals and name not in {str(each).casefold() for each in rivals}:
                    at = sentence.casefold().index(name)
                    yield sentence[at : at + len(name)], "belongs to another entity"

    def _reversed(self, sentence: str) -> Iterator[Objection]:
        """ "It has a balcony", where the source says that it has none."""
        subjects = self._subjects
        if _NO_CLAIM.search(sentence) or not any(isinstance(fact.value, bool) for fact in self.facts):
            return
        for clause in _CLAUSE.split(sentence):
            subjects = [name for _, name in self._named(clause)] or subjects
            words = " ".join(stems(clause))
            flags = [x for x in self._of(subjects) if isinstance(x.value, bool) and _is_in(stems(x.field), words)]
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
