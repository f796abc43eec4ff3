"""Picks the reader for a document, and holds the limits."""

import codecs
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from raise_agent.errors import Rejected
from raise_agent.text import decode
from raise_agent.v1.turn_pb2 import Passage
from raise_retriever.readers.passages import Block, cut

VERSION = 1  # raise it when the same bytes would give other passages, so that stored documents are read again
MAX_BYTES = 20_000_000
MAX_CHARACTERS = 5_000_000
ENDINGS = {
    ".md": "Markdown",
    ".markdown": "Markdown",
    ".txt": "text",
    ".text": "text",
    ".html": "HTML",
    ".htm": "HTML",
    ".xhtml": "HTML",
    ".pdf": "PDF",
    ".docx": "DOCX",
}
MEDIA_TYPES = {
    "text/markdown": "Markdown",
    "text/plain": "text",
    "text/html": "HTML",
    "application/xhtml+xml": "HTML",
    "application/pdf": "PDF",
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document": "DOCX",
}
_META_CHARSET = re.compile(rb"<meta[^>]{1,200}?charset\s*=\s*[\"']?([\w-]+)", re.IGNORECASE)
_AS_BROWSERS_READ = {"ascii": "cp1252", "iso8859-1": "cp1252", "gb2312": "gb18030", "gbk": "gb18030", "euc_kr": "cp949"}


@dataclass(frozen=True)
class Reading:
    passages: list[Passage]
    warnings: list[str]  # each names the document
    text: str  # all of it as it stood, with the headings


def read(name: str, content: bytes, *, media_type: str = "", encoding: str = "") -> Reading:
    """Raises Rejected, with the name, for a document that is too large, damaged, locked or without text."""
    check_size(name, len(content))
    kind = kind_of(name, content, media_type)
    warnings: list[str] = []
    try:
        blocks = list(_bounded(name, _blocks(name, content, kind, media_type, encoding, warnings)))
    except RecursionError:
        raise Rejected(f"{name} is nested too deeply to be read") from None
    if not (passages := cut(name, blocks)):
        raise Rejected(f"{name} has no text" + (", unless a script writes it" if kind == "HTML" else ""))
    return Reading(passages, warnings, "\n".join(filter(None, (block.shown for block in blocks))))


def check_size(name: str, size: int) -> None:
    if size > MAX_BYTES:
        raise Rejected(f"{name} is larger than {MAX_BYTES // 1_000_000} MB, the limit for a document: split it")


def kind_of(name: str, content: bytes, media_type: str) -> str:
    if content.startswith(b"%PDF-"):
        return "PDF"
    stated = MEDIA_TYPES.get(media_type.partition(";")[0].strip().lower())
    named = ENDINGS.get(PurePosixPath(name.partition("?")[0] if "://" in name else name).suffix.lower())
    if kind := (named or stated) if stated == "text" else (stated or named):  # servers call much else plain text
        return kind
    raise Rejected(f"{name} is not Markdown, text, HTML, PDF or DOCX: save it as one of those")


def page_text(content: bytes, media_type: str) -> str:
    """Enough of a web page's text to find its links, even if `read` would refuse its encoding."""
    return content.decode(_declared(content, "HTML", media_type) or "utf-8", "replace")


def _blocks(
    name: str, content: bytes, kind: str, media_type: str, encoding: str, warnings: list[str]
) -> Iterable[Block]:
    """A reader is imported when it is needed, so that a server never loads those that only its child runs."""
    if not content:
        return []
    if kind == "PDF":
        from raise_retriever.readers.pdf import pdf_blocks

        return pdf_blocks(name, content, warnings)
    if kind == "DOCX":
        from raise_retriever.readers.docx import docx_blocks

        return docx_blocks(name, content)
    text, _ = decode(content, name, encoding or _declared(content, kind, media_type), warnings.append)
    if "\x00" in text:
        raise Rejected(f"{name} is damaged, or is not {kind}")
    if kind == "HTML":
        from raise_retriever.readers.html import page_blocks

        return page_blocks(text)
    from raise_retriever.readers.plain import markdown_blocks, text_blocks

    return markdown_blocks(text) if kind == "Markdown" else text_blocks(text)


def _declared(content: bytes, kind: str, media_type: str) -> str | None:
    """The encoding that a server or a page states. Pages that were saved again as Unicode still state their old one."""
    meta = _META_CHARSET.search(content[:4096]) if kind == "HTML" else None
    label = media_type.lower().partition("charset=")[2].strip("\"'; ") or (meta[1].decode() if meta else "")
    try:
        stated = codecs.lookup(label).name
    except (LookupError, ValueError):
        return None
    if stated.startswith("utf") or content.decode("utf-8", "ignore").encode() == content:
        return None
    return _AS_BROWSERS_READ.get(stated, stated)


def _bounded(name: str, blocks: Iterable[Block]) -> Iterator[Block]:
    total = 0
    for block in blocks:
        if (total := total + len(block.text)) > MAX_CHARACTERS:
            raise Rejected(f"{name} has more than {MAX_CHARACTERS:,} characters, the limit for a document: split it")
        yield block
