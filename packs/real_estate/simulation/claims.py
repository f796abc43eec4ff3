"""What a reply says of a home, held against the catalog itself."""

import re
from decimal import Decimal

from raise_agent import Context
from raise_agent.figures import figures

from ..catalog import HOUSES, Row

_NUMBER = r"(\d[\d,]*(?:\.\d+)?)"
_FIGURES = {
    "price": r"(?:(?:is listed|for sale|priced) at|price (?:of|is)|^ (?:at|costs|is)) "
    r"\D?(\d[\d,]*+k?)(?! per| m| sq| bed|[.%]\w)",
    "area": rf"(?:has|offers|in|bedrooms?,) {_NUMBER} (?:m²|sq ft)",
    "bedrooms": rf"{_NUMBER} bedroom",
    "bathrooms": rf"{_NUMBER} bathroom",
    "floor": rf"on floor {_NUMBER}",
}
_WORDS = {"facing": r"faces (\w+)", "renovation": r"(newly renovated|well kept|in need of renovation)"}
_FLAGS = {"balcony": r"\b(a|no) balcony", "elevator": r"\b(an|no) elevator", "school_district": r"(is|not) in a school"}


async def false_claims(context: Context, reply: str) -> list[str]:
    """Words speak of the home that was last named before them."""
    _, *parts = re.split(r"\b(H\d{4})\b", reply)
    homes = {row["id"]: row for row in await context.rows(f"{HOUSES} WHERE l.id = ANY(%(ids)s)", ids=parts[::2])}
    return [
        f"{name}: {claim}"
        for name, words in zip(parts[::2], parts[1::2], strict=True)
        if name in homes
        for claim in _false(words, homes[name])
    ]


def _false(words: str, home: Row) -> list[str]:
    said = {field: re.finditer(pattern, words) for field, pattern in (_FIGURES | _WORDS | _FLAGS).items()}
    return [
        *(x[0] for field in _FIGURES for x in said[field] if not next(figures(x[1])).states(Decimal(home[field]))),
        *(x[0] for field in _WORDS for x in said[field] if x[1] != home[field]),
        *(x[0] for field in _FLAGS for x in said[field] if x[1].startswith("no") == home[field]),
    ]
