"""Ids, contacts and names, which a reply may only have if they are known."""

import re
from collections.abc import Iterator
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
        self._text = text.casefold()
        self._words, self._pairs = set(words(text)), set(pairwise(words(text)))
        self._endings = {words(name)[-1] for name in _NAME.findall(text) if " " in name}  # Court, Street, Apartments
        self._ids = set(ID.findall(text.upper()))
        self._phones = [re.sub(r"\D", "", each) for each in (*PHONE.findall(text), *re.findall(r"\d{7,}", text))]

    def unknown_in(self, sentence: str) -> Iterator[str]:
        yield from (each for each in CONTACT.findall(sentence) if each.casefold() not in self._text)
        yield from (each for each in ID.findall(CONTACT.sub("", sentence)) if each.upper() not in self._ids)
        for phone in PHONE.findall(sentence):
            digits = re.sub(r"\D", "", phone)
            if len(digits) >= 7 and not any(each.endswith(digits) for each in self._phones):
                yield phone
        for name in _NAME.finditer(sentence):
            if not self._knows(words(name[0]), is_first=not re.search(r"\w", sentence[: name.start()])):
                yield name[0]

    def _knows(self, name: list[str], *, is_first: bool) -> bool:
        """Any word may start a sentence. One that stands before the last word of a known name makes another name."""
        pairs = list(pairwise(name[name[0] in _OPENERS :]))
        if any(pair[1] in self._endings and pair not in self._pairs for pair in pairs):
            return False
        return self._words.issuperset(name[is_first:])
