"""The houses, places and people in what a customer says, with their wants and times."""

import difflib
import re

from raise_agent import Context, Found, when

from . import wants
from .catalog import is_withheld

LONGEST_NAME, LONGEST_FUZZY_TEXT = 8, 100  # words
_WORD = re.compile(r"[A-Za-z0-9]+|[^\W\d_]")
_HOUSE_ID = re.compile(r"\b(?:H[ -]?|(?:house|listing|property) #?(?=\d{4}\b))(\d{3,})\b", re.IGNORECASE | re.ASCII)
_ID = re.compile(r"(?=.*\d)(?!\d{1,3}$)\S+")  # a short number is a count
_PROPER_NAME = r"\b(?:\d+ )?(?!The |This |That |Which |What )[A-Z][a-z]+ ({})\b"
_ORDINALS = {"first": 0, "1st": 0, "second": 1, "2nd": 1, "third": 2, "3rd": 2, "last": -1}
_ORDINAL = re.compile(
    rf"\bthe ({'|'.join(_ORDINALS)})(?: (?:one|listing|option|place|house)\b|(?=\W*$))", re.IGNORECASE | re.ASCII
)

_NAMES = """
    SELECT 'house_id' AS slot, l.id AS value, lower(l.name) AS name, l.id, c.name AS community
    FROM listings AS l LEFT JOIN communities AS c ON c.id = community_id
    WHERE lower(l.name) = ANY(%(names)s) OR l.id = ANY(%(ids)s)
    UNION ALL
    SELECT 'community', name, lower(name), id, NULL FROM communities
    WHERE lower(name) = ANY(%(names)s) OR id = ANY(%(ids)s)
    UNION ALL
    SELECT 'district', district, lower(district), NULL, NULL
    FROM (SELECT district FROM communities UNION SELECT own_district FROM listings WHERE own_district IS NOT NULL) AS d
    WHERE lower(district) = ANY(%(names)s)
    UNION ALL
    SELECT 'consultant', name, lower(name), NULL, NULL FROM consultants WHERE lower(name) = ANY(%(names)s)
"""


async def notice(context: Context, text: str) -> list[Found]:
    entities = await _entities(context, text)
    rest = text
    for start, end in (each.span for each in entities if each.span):  # a house number is no time of day
        rest = rest[:start] + "_" * (end - start) + rest[end:]
    return [*entities, *wants.find(rest), *when.find(rest, context.now.date())]


async def _entities(context: Context, text: str) -> list[Found]:
    spans = [word.span() for word in _WORD.finditer(text)]
    phrases = {
        text[start:end].lower(): (start, end)
        for at, (start, _) in enumerate(spans)
        for _, end in spans[at : at + LONGEST_NAME]
    }
    houses = {f"H{match[1]}": match.span() for match in _HOUSE_ID.finditer(text)}
    offered = [name for slot, name in context.offered if slot == "house_id"]
    for match in _ORDINAL.finditer(text):
        houses |= dict.fromkeys(offered[_ORDINALS[match[1].lower()] :][:1], match.span())
    ids = {phrase.upper(): span for phrase, span in phrases.items() if _ID.fullmatch(phrase)} | houses

    rows = [] if await is_withheld(context) else await context.rows(_NAMES, names=list(phrases), ids=list(ids))
    found = [Found(row["slot"], row["value"], ids.get(row["id"]) or phrases[row["name"]]) for row in rows]
    found = [each for each in found if not any(_inside(each.span, other.span) for other in found)]  # a street's town
    # What is not in the catalog still takes the focus, so that the last house's facts do not answer for it.
    ends = {each.span[1] for each in found if each.span and each.slot == "house_id"}
    found += [Found("house_id", name, span) for name, span in houses.items() if span[1] not in ends]
    found += await _misspelt(context, phrases, found)
    found += await _strangers(context, text, found)
    found.sort(key=lambda each: each.span or (0, 0))
    homes = {row["value"]: row["community"] for row in rows if row["community"]}
    return found + [Found("community", homes[each.value]) for each in found if each.value in homes]


def _inside(span: tuple[int, int] | None, other: tuple[int, int] | None) -> bool:
    return bool(span and other and span != other and other[0] <= span[0] and span[1] <= other[1])


async def _misspelt(context: Context, phrases: dict[str, tuple[int, int]], known: list[Found]) -> list[Found]:
    """A community's name with a letter or two wrong."""
    if any(each.slot == "community" for each in known) or len(phrases) > LONGEST_FUZZY_TEXT * LONGEST_NAME:
        return []
    names = await context.rows(
        "SELECT name FROM communities WHERE lower(left(name, 2)) = ANY(%(starts)s)",
        starts=list({phrase[:2] for phrase in phrases if phrase.isascii() and phrase[:2].isalpha()}),
    )
    for row in names:
        start, numbers = row["name"][:2].lower(), re.findall(r"\d+", row["name"])  # Avenue 7 is no misspelt Avenue 1
        alike = [phrase for phrase in phrases if phrase[:2] == start and re.findall(r"\d+", phrase) == numbers]
        for phrase in difflib.get_close_matches(row["name"].lower(), alike, n=1, cutoff=0.88):
            return [Found("community", row["name"], phrases[phrase])]
    return []


async def _strangers(context: Context, text: str, known: list[Found]) -> list[Found]:
    """Names that end like the catalog's streets and communities, and are not among them."""
    taken = {at for each in known if each.span for at in range(*each.span)}
    if not re.search(_PROPER_NAME.format("[A-Z][a-z]+"), text):
        return []
    endings = await context.rows(
        """
        SELECT 'house_id' AS slot, split_part(name, ' ', -1) AS word FROM listings
        UNION SELECT 'community', split_part(name, ' ', -1) FROM communities
        """
    )
    slots = {row["word"]: row["slot"] for row in endings if (row["word"] or "").istitle()}
    matches = re.finditer(_PROPER_NAME.format("|".join(map(re.escape, slots))), text) if slots else ()
    return [Found(slots[each[1]], each[0], each.span()) for each in matches if taken.isdisjoint(range(*each.span()))]
