"""Finds people's names in English: by the NER model, and by what introduces a name."""

import re
from collections.abc import Iterator

from raise_trainer.anonymise.spans import Passage, Span
from raise_trainer.anonymise.tagger import Tagger

WORD = re.compile(r"[A-Za-zÀ-ÖØ-öø-ɏ]+")
_NAME = rf"{WORD.pattern}(?:[-']{WORD.pattern}(?<!'s))?"
_CAPITALISED = r"[A-ZÀ-Þ][a-zß-ɏ]+"
_TITLE = r"(?:mr|mrs|ms|miss|mdm|dr|prof)\b\.?"
_TITLED = re.compile(rf"\b(?i:{_TITLE}) ({_CAPITALISED}(?: {_CAPITALISED})?)")
_INITIALLED = re.compile(rf"\b{_CAPITALISED} [A-Z]\.? {_CAPITALISED}")
_INTRODUCED = re.compile(rf"(?:\b(?:my|his|her|full|first|last) |^)name(?: is|'s|:) +((?:{_NAME} ?){{1,3}})", re.I)
_ANSWER = re.compile(
    rf"(?:^|[,.] )(?:it'?s |it is |i'?m |this is )?({_NAME}(?: {_NAME}){{0,2}}) *(?=$|[,.])", re.I | re.M
)
_ASKS_NAME = re.compile(r"\b(?:your|full|first|last) name\b", re.I)
_NAME_FIELD = re.compile(r"(?:(?:customer|contact|first|last|full|visitor|recipient|passenger) |sur)name$")
_NO_NAME = re.compile(rf"\b(?:and|but|i|i'm|im|from|my|is|on|at|in|the|not|here|thanks|please|{_TITLE})(?!\w)", re.I)

# Park, Lane and Hill are surnames too, so they need a house number or a preposition.
_PLACE = re.compile(
    rf"\b(?:{_CAPITALISED} )(?:Court|Street|Road|Avenue|Boulevard|Drive|Gardens?|Heights|Towers?|Terrace|Square"
    r"|Residences?|Apartments|Estates?|Plaza|Village|Commons|Crescent|Place|Quay|Wharf|Mews|Meadows)\b"
    rf"|\b(?:\d+|in|at|on|near) (?:{WORD.pattern} ){{1,2}}(?i:lane|park|hills?|way|grove|close|row|green|view)\b"
    rf"|\b\d+ (?:{WORD.pattern} ){{1,3}}(?i:street|st|road|rd|avenue|ave|boulevard|blvd|drive|court|ct)\b"
)


def places(text: str) -> list[tuple[int, int]]:
    """Streets and communities, which are often named after people."""
    return [match.span() for match in _PLACE.finditer(text)]


class EnglishNames:
    def __init__(self, tagger: Tagger) -> None:
        self._tagger = tagger

    def find(self, passage: Passage) -> Iterator[Span]:
        text = passage.text
        if not re.search(r"[A-Za-zÀ-ɏ]{2}", text):
            return
        if _NAME_FIELD.search(passage.field):
            yield Span("name", 0, len(text))
            return
        yield from self._tagged(text)
        yield from (Span("name", *match.span(1)) for match in _TITLED.finditer(text))
        for match in _INTRODUCED.finditer(text):
            if name := _NO_NAME.split(match[1])[0].rstrip():
                yield Span("name", match.start(1), match.start(1) + len(name))
        for match in _INITIALLED.finditer(text):
            if self._is_rare(match[0]):
                yield Span("name", *match.span())
        for match in _ANSWER.finditer(text) if _ASKS_NAME.search(passage.prompt) else ():
            if self._is_rare(match[1]) and not _NO_NAME.search(match[1]):
                yield Span("name", *match.span(1))

    def _is_rare(self, phrase: str) -> bool:
        return any(len(word) > 2 and not self._tagger.is_ordinary(word) for word in WORD.findall(phrase))

    def _tagged(self, text: str) -> Iterator[Span]:
        spans: list[Span] = []
        for word in self._tagger.words(self._recased(text)):
            written = text[word.start : word.end]
            if not WORD.fullmatch(written) or _NO_NAME.fullmatch(written):
                continue
            follows = bool(spans) and text[spans[-1].end : word.start] in (" ", "-", "'", ". ")
            person = word.label.endswith("PER")
            # The model often knows a first name and loses a rare surname.
            if follows and (person or (text[spans[-1].end] != "." and written.istitle() and self._is_rare(written))):
                spans[-1] = Span("name", spans[-1].start, word.end)
            elif person:
                spans.append(Span("name", word.start, word.end))
        return (span for span in spans if span.end - span.start > 1)

    def _recased(self, text: str) -> str:
        """The model goes by capitals, which chats leave out: give them to proper nouns and to a rare word after one."""
        previous_end = -2

        def recase(match: re.Match[str]) -> str:
            nonlocal previous_end
            word = match[0]
            continues = text[previous_end : match.start()] == " " and previous_end > 0
            if word.isascii() and self._is_rare(word) and (continues or self._tagger.knows(word.title())):
                previous_end = match.end()
                return word.title() if word.islower() or word.isupper() else word
            return word

        return WORD.sub(recase, text)
