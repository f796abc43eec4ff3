"""The text of a file whose encoding nobody wrote down."""

import codecs
import re
from contextlib import suppress

from charset_normalizer import from_bytes

from raise_agent.errors import Rejected

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_CONTROL = re.compile("[\x01-\x08\x0e-\x19]")


def decode(data: bytes, name: str) -> str:
    """With "\\n" for every line end. A damaged character becomes U+FFFD, and does not cost the file."""
    text = data.decode(_encoding(data), errors="replace")
    if len(_CONTROL.findall(text[:4096])) > max(2, len(text[:4096]) // 100):
        raise Rejected(f"{name} is not a text file")
    return re.sub("\r+\n|\r", "\n", text).lstrip("\ufeff").rstrip("\x1a")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    even, odd = data[:4096:2].count(0), data[1:4096:2].count(0)
    if abs(even - odd) > len(data[:4096]) // 16:  # every other byte of Latin text in UTF-16 is 0
        return "utf-16-be" if even > odd else "utf-16-le"
    text = data.decode(errors="surrogateescape")
    damaged = len(re.findall("[\udc80-\udcff]", text))
    if 4 * damaged <= len(re.findall("[^\x00-\x7f]", text)):
        return "utf-8"
    if _is_chinese(data):
        return "gb18030"
    # Western text has an accent here and there. Words of nothing else are in another script.
    if len(re.findall(b"[\x80-\xff]{4}", data)) * 16 > damaged and (guess := from_bytes(data).best()):
        return guess.encoding
    return "cp1252"


def _is_chinese(data: bytes) -> bool:
    """An accent and the letter after it also make a GB18030 character, but seldom an everyday one."""
    with suppress(UnicodeDecodeError):
        wide = re.findall("[^\x00-\x7f]", data.decode("gb18030"))
        everyday = len("".join(wide).encode("gb2312", errors="ignore")) // 2
        return everyday > 0.8 * len(wide)
    return False
