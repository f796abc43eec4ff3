"""Every personal detail becomes the same blank, so that the text is the same whoever it is about."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date

BLANK = "[…]"
_GONE = "\0"
_LETTER = r"[^\W_\u0e00-\U0003ffff]"  # of a script that has spaces between its words
_MAILBOX = rf"(?:{_LETTER}|[._+'-])"
_EDGES = " ()[],.;:|-–—"  # which a model copies with a phrase one time, and not the next
# These go whatever the model says: addresses, links, and English pronouns and titles.
_ALWAYS = re.compile(
    rf"(?<!{_MAILBOX}){_MAILBOX}+@(?:{_LETTER}|[.-])+[A-Za-z]|(?:https?://|www\.)[!-~]*[A-Za-z0-9/]"
    r"|\b(?:[Hh](?:e|im|is|imself|er|ers|erself)|[Ss]he|M(?:r|rs|s|x|iss))\b"
)
_YEAR = re.compile(r"(?<![0-9$£€])(?:19[4-9]|20[0-9])[0-9](?![0-9])")
# The rest of a handle, of a file's name or of "41-year-old", and a possessive, which "her" would not have.
_WHOLE_WORD = re.compile(r"(?<![\w./@-])[\w./@-]*\0(?:[\w./@\0-]*[\w\0])?(?:['’]s?(?!\w))?", re.ASCII)
_BLANKS = re.compile(r"\[…\](?:[ ,.]*\[…\])+")
_ARTICLE = re.compile(r"\b([Aa])n(?= \[…\])")  # "an 18-year-old"


def places(phrase: str, text: str) -> list[tuple[int, int]]:
    """Where it stands as words of its own, or else wherever it stands."""
    if not (bare := re.escape(" ".join(phrase.split()).strip(_EDGES))):
        return []
    found = list(re.finditer(f"(?<!{_LETTER}){bare}(?!{_LETTER})", text)) or re.finditer(bare, text)
    return [each.span() for each in found]


def mentions(name: str, texts: Sequence[str]) -> list[list[str]]:
    """What each sentence holds of a full name, in any case and with any marks within it, even a sentence's end.

    One word is no full name, since it may be a skill too, as Ruby is. Only the model can tell where.
    """
    found: list[list[str]] = [[] for _ in texts]
    if len(parts := re.findall(rf"{_LETTER}+|[^\W_]", name)) > 1:
        whole, spelling = "\n".join(texts), r"[\W_]*".join(parts)
        for each in re.finditer(rf"(?<!{_LETTER}){spelling}(?=\d|(?!{_LETTER}))", whole, re.IGNORECASE):
            for at, piece in enumerate(each[0].split("\n"), whole.count("\n", 0, each.start())):
                found[at].append(piece)
    return found


def blank(text: str, details: Iterable[str], periods: Mapping[str, str], today: date) -> str:
    """`periods` has the length that stands in for each span of time."""
    spans = [span for each in details for span in places(each, text)]
    spans += [each.span() for each in _ALWAYS.finditer(text)]
    spans += [each.span() for each in _YEAR.finditer(text) if int(each[0]) <= today.year + 10]
    letters = list(text)
    for start, end in spans:
        letters[start:end] = _GONE * (end - start)
    for said, lasted in periods.items():
        for start, end in places(said, text):
            letters[start:end] = [lasted, *[""] * (end - start - 1)]
    return _WHOLE_WORD.sub(BLANK, "".join(letters)).replace(_GONE, BLANK)


def length(start: str, end: str, today: date) -> str:
    def months(moment: str) -> int:
        year, _, month = (f"{today:%Y-%m}" if moment == "now" else moment).partition("-")
        return int(year) * 12 + int(month or 6)

    count = months(end) - months(start)
    return "[under a year]" if count < 12 else "[1 year]" if count < 18 else f"[{(count + 6) // 12} years]"


def joined(texts: Iterable[str]) -> str:
    """The number of blanks in a row would tell a "Mr John Doe" from a "she"."""
    return _ARTICLE.sub(r"\1", _BLANKS.sub(BLANK, " ".join(texts)))
