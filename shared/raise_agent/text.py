"""Text as people really send and save it."""

import codecs
import re
from pathlib import Path

from raise_agent.errors import Rejected

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])|\n+")


def storable(text: str) -> str:
    """The text with U+FFFD for each NUL, which Postgres refuses, and each lone surrogate, which UTF-8 does."""
    return _UNSTORABLE.sub("\ufffd", text)


def printable(text: str) -> str:
    """The text with U+FFFD for each character that a terminal would obey."""
    return _CONTROL.sub("\ufffd", text)


def sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in _SENTENCE_END.split(text) if sentence.strip()]


def words(text: str) -> list[str]:
    """Lower-case words, without punctuation."""
    return re.findall(r"\w+(?:'\w+)?", text.casefold().replace("’", "'"))


def clip(text: str, length: int) -> str:
    """At most `length` characters, from both ends: a long message's point is seldom in the middle."""
    if len(text) <= length:
        return text
    half = (length - 3) // 2
    return f"{text[:half]} … {text[len(text) - half :]}"


def read_text(path: Path) -> str:
    """A text file in UTF-8, or in UTF-16 with a byte order mark, whatever its line ends."""
    try:
        data = path.read_bytes()
        text = data.decode("utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig")
    except OSError as error:
        raise Rejected(f"cannot read {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Rejected(f"{path}, line {line}: not UTF-8 text; save the file as UTF-8") from error
    return text.replace("\r\n", "\n").replace("\r", "\n")
