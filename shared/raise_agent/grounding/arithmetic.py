"""Figures that no source states, and that follow from those that one does by a single step."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import combinations, permutations

from raise_agent.grounding.facts import Fact, Stated

MOST = 24  # operands of a kind. With more, nearly any figure would follow from some pair
_CLAUSE = re.compile(r"[,;] ")
_COMPARES = re.compile(
    r"\b(?:more|less|fewer|extra|\w+er\b(?= than|\W*$| by)|differen|gap|sav|under|over|above|below|left|leav|short|"
    r"apart|between|another|cheaper|dearer|bigger|larger|smaller|newer|older|higher|lower|keeps|down|up\b|drop|cut|rose|fell|ris|fall|increas|reduc|twice|times)|[多少差贵]|便宜",
    re.IGNORECASE,
)
_ADDS = re.compile(
    r"\b(?:total|together|in all|altogether|combined|including|plus|adds? up|all in)|[共总]", re.IGNORECASE
)


def follows(said: Stated, sentence: str, facts: Sequence[Fact], given: Sequence[Decimal], *, is_new: bool) -> bool:
    """`given` are the reply's other figures and the customer's.

    The sentence must say that it calculates, unless the figure is in no source and too exact to be a coincidence.
    One that its own clause plainly gives as a field, as in "is listed at", is no calculation.
    """
    start, end = said.figure.span
    clause = _CLAUSE.split(sentence[:start])[-1] + _CLAUSE.split(sentence[end:])[0]
    named = {word for word, weight in said.cues.items() if weight == 1 and word != said.unit}
    if any(named & x.names for x in facts if x.kind == "$" and "year" not in clause) and not (
        _COMPARES.search(clause) or _ADDS.search(clause)
    ):
        return False
    is_exact = is_new and len(said.figure.value.normalize().as_tuple().digits) >= 4
    numbers = [fact for fact in facts if isinstance(fact.value, Decimal)]
    return any(x and said.figure.states(x) for x in _results(said, sentence, numbers, given[-MOST:], is_exact=is_exact))


def _results(
    said: Stated, sentence: str, facts: Sequence[Fact], given: Sequence[Decimal], *, is_exact: bool
) -> Iterator[Decimal]:
    named = [Decimal(fact.value) for fact in facts if fact.field and fact.cues & said.cues.keys()][:MOST]
    alike = [
        (Decimal(one.value), Decimal(other.value))
        for one, other in combinations([fact for fact in facts if fact.field][: 8 * MOST], 2)
        if one.field in other.field or other.field in one.field
    ]
    amounts = [Decimal(fact.value) for fact in facts if fact.field and Decimal(fact.value) >= 100][:MOST]
    pairs = [*alike, *combinations(given, 2), *((one, other) for one in given for other in amounts)]
    if said.kind == "%":
        for one, other in (each for pair in pairs if all(pair) for each in permutations(pair)):
            yield from (
                (100 * one / other, 100 * abs(one - other) / other)
                if _COMPARES.search(sentence) or "of" in sentence
                else ()
            )
        return
    if is_exact or _COMPARES.search(sentence):
        yield from (abs(one - other) for one, other in pairs)
    if is_exact or _ADDS.search(sentence):
        yield from (one + other for one, other in (*pairs, *combinations(amounts, 2)))
    if re.search(r"year|annual", sentence):
        yield from (12 * Decimal(fact.value) for fact in facts if "month" in fact.cues)
    if "month" in said.cues:
        yield from (Decimal(fact.value) / 12 for fact in facts if "year" in fact.cues)
    if "per" in said.cues:
        yield from (one / other for one in amounts for other in named if other)
    if "%" in sentence:
        shares = [Decimal(each) / 100 for each in re.findall(r"(\d+(?:\.\d+)?) ?%", sentence)]
        yield from (share * amount for share in shares if share * 100 in given for amount in (*amounts, *given))
