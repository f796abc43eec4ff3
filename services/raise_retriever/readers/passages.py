"""Cuts a document's blocks into passages that an embedding model of 256 tokens reads whole."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from raise_agent.v1.turn_pb2 import Passage

MOST_TOKENS = 240  # with the headings
LONGEST_HEADING = 200
_LONGEST_LEAD = 60  # in tokens
_TOKEN = re.compile(r"[A-Za-zÀ-ɏ]{1,7}|\d{1,3}|\S")  # a little more than WordPiece counts
_UNSEEN = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\ufeff\ud800-\udfff\ufffe\uffff\U000e0000-\U000e007f]"
)
SENTENCE_END = re.compile(
    r"(?<=[^\s\d][.!?])[\"'”’)]?\s+(?![\sa-z])|(?<=\d[.!?])\s+(?=[A-Z])|[。！？؟।]+[”’」』）]?\s*"
)
_CUTS = (SENTENCE_END, re.compile(r"\n"), re.compile(r"[;:,]\s+|[；，、]"), re.compile(r"\s+"), re.compile(r".{40}"))


@dataclass(frozen=True)
class Block:
    """A paragraph, a list's item, a table's row or a heading. A heading without text only ends sections."""

    text: str
    level: int = 0  # of a heading, from 1
    page: int = 0
    lead: str = ""  # what introduces its list or table, and is said again if a passage starts here

    @property
    def shown(self) -> str:
        return _UNSEEN.sub("", self.text).strip("\n").rstrip()


def cut(name: str, blocks: Iterable[Block]) -> list[Passage]:
    passages: list[Passage] = []
    for (headings, page), section in groupby(_placed(blocks), lambda each: (each[0], each[1].page)):
        room = max(MOST_TOKENS - tokens(" ".join(headings)), MOST_TOKENS // 2)
        for text in _packed([block for _, block in section], room):
            passages.append(Passage(document=name, headings=headings, page=page, text=text, number=len(passages) + 1))
    return passages


def tokens(text: str) -> int:
    return len(_TOKEN.findall(text))


def _placed(blocks: Iterable[Block]) -> Iterator[tuple[tuple[str, ...], Block]]:
    """Each block under its headings. A heading with nothing under it is text: it may be all that a page says."""
    above: list[Block] = []
    bare = False
    for block in (*blocks, Block("", 1)):
        text = block.shown
        if block.level and len(text) <= LONGEST_HEADING:
            if bare and above[-1].level >= block.level:
                yield tuple(each.text for each in above[:-1]), above[-1]
                bare = False
            above = [each for each in above if each.level < block.level]
            if text:
                above.append(replace(block, text=" ".join(text.split())))
                bare = True
        elif text:
            bare = False
            yield tuple(each.text for each in above), replace(block, text=text, lead=_UNSEEN.sub("", block.lead))


def _packed(blocks: list[Block], room: int) -> Iterator[str]:
    """As few passages as will hold the blocks, and of a like size, so that the last is no scrap."""
    total = sum(tokens(block.text) for block in blocks)
    share = total / max(1, math.ceil(total / room))
    held, size = "", 0
    for block in blocks:
        lead = block.lead if tokens(block.lead) <= _LONGEST_LEAD else ""
        for at, piece in enumerate(_pieces(block.text, room - tokens(lead))):
            more = tokens(piece)
            if held and (size + more > room or (size >= share and total > room // 4)):
                if kept := held.removesuffix(lead).strip():
                    yield kept
                held = ""
            if held:
                held += piece if at else f"\n{piece}"
            else:
                held, size = f"{lead}\n{piece}" if lead else piece, tokens(lead)
            size, total = size + more, total - more
    if held:
        yield held.strip()


def _pieces(text: str, room: int, depth: int = 0) -> Iterator[str]:
    """The text if it fits, or else its sentences, and so on down. Joined, they are the text again."""
    if depth == len(_CUTS) or (len(text) <= room * 10 and tokens(text) <= room):
        yield text
        return
    start = 0
    for end in (*(match.end() for match in _CUTS[depth].finditer(text)), len(text)):
        if end > start:
            yield from _pieces(text[start:end], room, depth + 1)
        start = end
