"""The critic with a compact model as its verifier.

That model can check no sum. So a figure must be a source's, or the sum or difference of two that stand beside it.
"""

import logging
from collections.abc import Sequence
from itertools import combinations

from raise_agent.errors import RaiseError
from raise_agent.grounding import identifiers, numerals
from raise_agent.grounding.record import Entry, Record, sources_of
from raise_agent.grounding.verdict import LONGEST, Verdict
from raise_agent.models import Model
from raise_agent.text import clip, words
from raise_agent.turn.architectures import Parts
from raise_agent.turn.compact.prompt import RIGHT, CompactRenderer
from raise_agent.v1.messages_pb2 import Source

log = logging.getLogger(__name__)
DOUBT = 0.3  # the odds against "right" from which a reply is stopped. `make critic` measures it
MOST_COUNTED = 12  # a whole number up to this may be a count or an hour, and is left to the model
MOST_OPERANDS = 8


def exact_objections(reply: str, record: Record) -> dict[str, str]:
    found = record.known.findings(reply)
    figures = [x for x in found.figures if not (x.written.isdecimal() and int(x.written) <= MOST_COUNTED)]
    unfounded = figures and _not_worked_out(figures, found.text, record)
    return dict.fromkeys([*(x.written for x in found.invented), *(x.written for x in unfounded)], "is in no source")


def _not_worked_out(figures: Sequence[numerals.Figure], reply: str, record: Record) -> list[numerals.Figure]:
    shown = numerals.values(" ".join([reply, *(x.text for x in record.memory.query)]), record.known.language)
    operands = sorted(x for x in record.known.values.intersection(shown) if x > MOST_COUNTED)[:MOST_OPERANDS]
    results = {x for low, high in combinations(operands, 2) for x in (high + low, high - low)}
    return [x for x in figures if results.isdisjoint(each.value for each in x.readings)]


async def review(reply: str, record: Record, verifier: Model) -> Verdict:
    if objections := exact_objections(reply, record):
        return Verdict([], objections)
    renderer = CompactRenderer(record.manifest, record.tools, Parts(), verifier.profile.prompt_tokens)
    try:
        doubt = 1 - await verifier.odds(renderer.check(record.memory, record.steps, reply), RIGHT)
    except RaiseError as error:
        log.warning("a reply could not be verified: %s", error)
        return Verdict.unverified(reply)
    if doubt >= DOUBT:
        return Verdict([], {clip(reply, LONGEST): "does not follow from the sources"})
    return Verdict(sources(reply, record.entries))


def sources(reply: str, entries: Sequence[Entry]) -> list[Source]:
    """This turn's results, and whatever else has one of the reply's figures or ids, or most of its words."""
    marks, spoken = _marks(reply), words(reply)

    def is_used(entry: Entry) -> bool:
        known = set(words(entry.observation.text))
        shares_words = 2 * sum(word in known for word in spoken) > len(spoken)
        return entry.kind in ("look-up", "write") or shares_words or bool(marks & _marks(entry.observation.text))

    return sources_of(filter(is_used, entries))


def _marks(text: str) -> set[object]:
    found, rest = identifiers.split(numerals.plain(text))
    return {*(each.key for each in found), *(each for each in numerals.values(rest, "") if each > MOST_COUNTED)}
