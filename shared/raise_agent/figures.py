"""Numbers in text, with the precision they were given to."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

_SCALES = {
    **dict.fromkeys(("k", "thousand", "grand", "千"), 1_000),
    "万": 10_000,
    **dict.fromkeys(("m", "mil", "million"), 1_000_000),
    "亿": 100_000_000,
}
_FIGURE = re.compile(
    r"(?<![A-Za-z0-9.])(\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.(\d+))?"
    r"(?: ?(thousand|grand|million|mil|k)(?![a-z])|(m)(?![a-z0-9²])| ?([千万亿]))?",
    re.IGNORECASE,
)
_HEDGE = re.compile(
    r"(?:about|around|roughly|approximately|nearly|almost|close to|shy of|"
    r"(?:just|little|bit|hair) (?:over|under)|~|约) ?\W?$",
    re.IGNORECASE,
)
NUMBER_WORDS = {
    word: number
    for number, word in enumerate(["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], 1)
}


@dataclass(frozen=True)
class Figure:
    value: Decimal
    step: Decimal  # "1.2 million" is given to the nearest 100,000
    span: tuple[int, int]

    def states(self, value: Decimal) -> bool:
        """Whether it is that value, or a fair rounding of it."""
        gap = abs(self.value - abs(value))
        return gap <= self.step / 2 and gap <= abs(value) / 20

    def roughly(self) -> "Figure":
        """ "About 450,000" is given to the nearest 10,000, and "about 865" to a percent either way."""
        last_digit = Decimal(1).scaleb(int(self.value.normalize().as_tuple().exponent))
        return Figure(self.value, max(self.step, last_digit, self.value / 50), self.span)


def figures(text: str) -> Iterator[Figure]:
    for match in _FIGURE.finditer(text):
        whole, fraction = match[1].replace(",", ""), match[2] or ""
        scale = _SCALES.get((match[3] or match[4] or match[5] or "").lower(), 1)
        value, step = Decimal(f"{whole}.{fraction}") * scale, Decimal(scale).scaleb(-len(fraction))
        figure = Figure(value, step, match.span())
        is_hedged = _HEDGE.search(text[max(0, match.start() - 20) : match.start()])
        yield figure.roughly() if is_hedged and not fraction else figure
