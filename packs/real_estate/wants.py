"""What a customer wants, as far as their words say it outright."""

import re
from collections.abc import Iterator
from decimal import Decimal

from raise_agent import Found
from raise_agent.figures import NUMBER_WORDS, Figure, figures

SMALLEST_AMOUNT = 10_000  # below this, a figure is no price of a home


def _pattern(text: str) -> re.Pattern[str]:
    # Without ASCII, a long s would match the s of "six", and a Chinese character would not end a word.
    return re.compile(text, re.IGNORECASE | re.ASCII)


_BEDROOMS = _pattern(
    rf"(?<![\w.])(\d|{'|'.join(NUMBER_WORDS)})[ -]?(?:bed(?:room|der)?s?\b|br\b|bds?\b|b(?:e?d)rm?s?\b)"
)
_YEARS = _pattern(r"(?<![lp]ast )\b(\d\d?)[ -]?(?:years?|yrs?)\b(?![ -](?:old|ago))")
_LOAN = _pattern(r"loan|mort?g?age|\bmtg\b|financ|monthly|borrow|repay|\bterm\b")
_LOAN_HINT = _pattern(r"\bdown\b|\bover \d|^\W*(?:\w+[.,!] )?(?:and |what about |how about |make it |try )?\d")
_TREND = _pattern(r"\bprices\b|market|trend|\bsales\b|\bsold\b|\bvalue")
_PERCENT_DOWN = _pattern(
    r"\b(\d\d?(?:\.\d+)?) ?(?:%|percent)(?: as a)? (?:down|deposit)"
    r"|(?:down(?: ?payment)?|deposit)(?: of| is)? (\d\d?(?:\.\d+)?) ?(?:%|percent)"
)
_BUDGET_BEFORE = _pattern(
    r"(?:budget|afford|spend|under|below|less than|up to|within|at most|no more than|max|stretch to|between|预算)"
    r"[^.?!]{0,30}$"
)
_BUDGET_AFTER = _pattern(
    r"^\W*(?:\w+ )?(?:budget|max|tops|or less|at most|to spend|is (?:my|our) (?:budget|limit|max)|以内|以下)"
)
_SEARCHING = _pattern(
    r"looking? for|recommend|suggest|show me|find|\b(?:want|need)s? an?\b|anything"
    r"|what (?:can|does) .{,30}\b(?:get|buy)|\b(?:homes|houses|flats|listings|apartments|options)\b"
)
_DOWN_BEFORE = _pattern(r"(?:down ?payment|deposit|put down)(?: of| is)? \W?$")
_DOWN_AFTER = _pattern(
    r"^,? (?:(?:as|for|(?:so |and |which )?(?:that'?s|is|will be)) (?:a|the|my|our) )?(?:down|deposit)"
)
_COSTS = _pattern(rf"\btax|\bduty|{_LOAN.pattern}")
_NO_CEILING = _pattern(
    r"(?:(?<!no )(?<!not )(?<!go )\b(?:over|above|more than|at least)|\b(?:earn|salary|income)\w*(?: \w+){0,2}) \W?$"
)
_MILLION = _pattern(r"(?<!thanks )(?<!quarter )(?<!of )(?<!in )\b(?:(half)(?: a)?|a) mil(?:l|lion)?\b(?! and a)")
_RANGE_GOES_ON = _pattern(r"^ ?(?:-|–|~|to|到|至) ?\W?\d")
_BETWEEN = _pattern(r"between \W?$")
_PHONE_BEFORE = _pattern(r"(?:\+|\d[ -]|\b(?:call|ring|text|phone|number|zip|code|wechat)\b[^\d,.?!]{0,12})$")
_NOT_NEEDED = _pattern(r"(?:(?:n't|not) (?:need|have to|care)|no need)[^,.?!]{0,20}$")
_ASKS_OF_ONE = _pattern(r"^\W*(?:is|does|has|was|how many)\b(?! there)")
_FLAGS = [
    (
        "first_home",
        False,
        _pattern(
            r"(?:(?:my|our|a) )?(?:second|2nd|additional|investment) (?:home|propert\w*)|already own"
            r"|(?:not|n't) (?:my|our|a) first(?: home)?"
        ),
    ),
    ("first_home", True, _pattern(r"first[ -](?:time|home|house|property)")),
    ("school_district", True, _pattern(r"school district|(?:good|near|close to) (?:an? |the )?(?:good )?schools?")),
    (
        "near_subway",
        True,
        _pattern(
            r"(?:near|close to|next to|by|walk\w*(?: distance)? (?:to|of)) (?:an? |the )?"
            r"(?:subway|metro|station|train|transit|tube)"
        ),
    ),
]


def find(text: str) -> Iterator[Found]:
    text = text.replace("’", "'")
    yield from _amounts(text)
    # "Does it have 3 bedrooms?" asks about a home, and is no wish.
    wishing = not _ASKS_OF_ONE.search(text)
    if wishing and (match := _BEDROOMS.search(text)):
        yield Found("bedrooms", NUMBER_WORDS.get(match[1].lower()) or int(match[1]), match.span())
    borrowing = _LOAN.search(text) or (_LOAN_HINT.search(text) and not _TREND.search(text))
    if borrowing and (match := _YEARS.search(text)):
        yield Found("years", int(match[1]), match.span())
    if match := _PERCENT_DOWN.search(text):
        yield Found("down_payment_percent", next(figures(match[1] or match[2])).value, match.span())
    seen = set()
    for slot, value, pattern in _FLAGS:
        if slot not in seen and (wishing or slot == "first_home") and (match := pattern.search(text)):
            seen.add(slot)
            yield Found(slot, value and not _NOT_NEEDED.search(text[: match.start()]), match.span())


def _amounts(text: str) -> Iterator[Found]:
    asks_of_one = _ASKS_OF_ONE.search(text) and "budget" not in text.lower()
    searching = _SEARCHING.search(text) and not _COSTS.search(text)
    for figure in [*figures(text), *_spelt_out(text)]:
        start, end = figure.span
        before, after = text[max(0, start - 60) : start], text[end : end + 40]
        if not SMALLEST_AMOUNT <= figure.value < 10**9 or _NO_CEILING.search(before):
            continue
        if _RANGE_GOES_ON.search(after) or (_BETWEEN.search(before) and after.startswith(" and ")):
            continue  # only the top of a range counts
        bare = text[start:end].isdigit() and not before.endswith(("$", "£", "€", "¥"))
        if bare and _PHONE_BEFORE.search(before):
            continue
        if _DOWN_BEFORE.search(before) or _DOWN_AFTER.search(after):
            slot = "down_payment"
        elif _BUDGET_BEFORE.search(before) or _BUDGET_AFTER.search(after):
            slot = "price" if asks_of_one else "budget"
        elif bare and figure.value % 100 and not _COSTS.search(text):
            continue  # more likely a postcode or a reference
        else:
            slot = "budget" if searching else "price"
        yield Found(slot, figure.value, figure.span)


def _spelt_out(text: str) -> Iterator[Figure]:
    for match in _MILLION.finditer(text):
        yield Figure(Decimal(500_000 if match[1] else 1_000_000), Decimal(1), match.span())
