"""A reply as the plain messages and buttons of a chat app."""

import re

import regex

from raise_agent.packs.phrases import Phrases
from raise_agent.v1.messages_pb2 import Reply

_BREAKS = (r"\n\n", r"\n", r"[.!?]\s|[。！？]", r"\s")  # the best first
_LINK = re.compile(r"https?://\S+")
_PRESSED = re.compile(r"(confirm|reject):([\w-]{1,56})")


def plain(reply: Reply) -> str:
    """With the links of its cards and sources, unless it has them already. A question stays at the end."""
    links = {str(card.data["link"]): card.title for card in reply.cards if "link" in card.data}
    links |= {source.name: "" for source in reply.sources if source.type == "document"}
    new = {link: title for link, title in links.items() if _LINK.fullmatch(link) and link not in reply.text}
    listed = "\n".join(f"{title}: {link}" if title else link for link, title in new.items())
    return "\n\n".join(filter(None, [listed, reply.text] if reply.proposal else [reply.text, listed]))


def split(text: str, most: int) -> list[str]:
    """Into pieces of at most so many UTF-16 units, which is the strictest way in which platforms count."""
    pieces, rest = [], text.strip()
    while rest:
        head = rest[:most].encode("utf-16-le")[: 2 * most].decode("utf-16-le", "ignore")
        end = len(head) if len(head) == len(rest) else _last_break(head)
        pieces.append(rest[:end].rstrip())
        rest = rest[end:].lstrip()
    return pieces


def _last_break(head: str) -> int:
    for pattern in _BREAKS:
        if ends := [found.end() for found in re.finditer(pattern, head) if found.end() > len(head) / 2]:
            return ends[-1]
    return len(head) - len(regex.findall(r"\X", head)[-1]) or len(head)  # a letter keeps its marks


def buttons(reply: Reply, phrases: Phrases) -> list[tuple[str, str]]:
    """The label and the value of each. A value has at most 64 bytes."""
    labels = {"confirm": phrases.yes_button, "reject": phrases.no_button} if reply.proposal else {}
    return [(label, f"{control}:{reply.proposal}") for control, label in labels.items()]


def pressed(value: str) -> dict[str, str]:
    """The fields of the message that a button's value stands for. None, if it is not one of ours."""
    found = _PRESSED.fullmatch(value)
    return {"control": found[1], "refers_to": found[2]} if found else {}
