"""Ids, contacts and names, which a reply may only have if they are known."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from raise_agent.text import words

# Every repeat is bounded: these run over whatever customers write.
CONTACT = re.compile(
    r"[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+|https?://[^\s\"]{0,500}[\w/]|www\.[\w./-]{0,500}\w", re.ASCII
)
PHONE = re.compile(r"(?<![\d.,-])(?!\d{4}-\d\d-\d\d)\+?\(?\d{1,4}\)?(?:[ -]\(?\d{2,4}\)?){0,3}[ -]\d{4}(?!\d)")
ID = re.compile(
    r"\b(?!(?:USD|EUR|GBP|RMB|CNY|SGD)\d)[A-Za-z][A-Za-z_]{0,20}\d{2,}\w{0,30}|\b[A-Z]{1,10}-\d[0-9A-Z]{3,30}\b",
    re.ASCII,
)
_NAME = re.compile(r"\b[A-Z][a-z]+(?: [A-Z][a-z]+)++\b(?!\**:)|(?<=\b(?:in|at) )[A-Z][a-z]+\b")
_OPENERS = frozenset(words("the a an this that these those at in on for and but or both our your which what some"))


class Terms:
    """The contacts, ids and words of a text."""

    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _words(self) -> list[str]:
        return words(self._text)

    @cached_property
    def _phones(self) -> list[str]:
        return [re.sub(r"\D", "", each) for each in (*PHONE.findall(self._text), *re.findall(r"\d{7,}", self._text))]

    def unknown_in(self, sentence: str) -> Iterator[str]:
        yield from (each for each in CONTACT.findall(sentence) if each.casefold() not in self._text.casefold())
        if ids := ID.findall(CONTACT.sub("", sentence)):
            known = set(ID.findall(self._text.upper()))
            yield from (each for each in ids if each.upper() not in known)
        for phone in PHONE.findall(sentence):
            digits = re.sub(r"\D", "", phone)
            if len(digits) >= 7 and not any(each.endswith(digits) for each in self._phones):
                yield phone
        for name in _NAME.finditer(sentence):
            if not self._knows(words(name[0]), is_first=not re.search(r"\w", sentence[: name.start()])):
                yield name[0]

    def _knows(self, name: list[str], *, is_first: bool) -> bool:
        """Any word may start a sentence. One that stands before the last word of a known name makes another name."""
        endings = {words(each)[-1] for each in _NAME.findall(self._text) if " " in each}  # Court, Street, Apartments
        pairs = set(pairwise(name[name[0] in _OPENERS :])) - set(pairwise(self._words))
        if any(last in endings for _, last in pairs):
            return False
        return set(name[is_first:]) <= set(self._words)
