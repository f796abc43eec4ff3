"""A scripted teacher, in the place of the paper's human demonstrators. It reads the goal and the whole page."""

import operator
import re
from dataclasses import dataclass

from raise_agent import Choice, Episode

from .screen import FIELDS, Element
from .world import Device

Move = tuple[Element, str]  # with the text to type, or none for a tap
_SUMS = {"+": operator.add, "-": operator.sub, "x": operator.mul}


async def teacher(episode: Episode, choice: Choice) -> str:
    device = episode.world
    assert isinstance(device, Device)
    page = Page(device.screen.elements, device.look.words)
    moves = _preparations(episode, page) or [(each, "") for each in _last_taps(episode, page)]
    element, text = min(moves, key=lambda move: (move[0].place != "here", move[0].tag))
    if element.place != "here":
        return "scroll up" if element.place == "above" else "scroll down"
    return element.type(text) if text else element.tap


@dataclass(frozen=True)
class Page:
    elements: list[Element]
    words: dict[str, str]

    @property
    def fields(self) -> list[Element]:
        return [each for each in self.elements if each.role in FIELDS]

    def exactly(self, name: str) -> list[Element]:
        return [each for each in self.elements if each.role and each.name == name]

    def saying(self, word: str, ending: str = "") -> list[Element]:
        """In the look's language, and in capitals or not."""
        wanted = (self.words.get(word, word) + ending).casefold()
        return [each for each in self.elements if each.name.casefold() == wanted]

    def after(self, label: str) -> Element:
        return self.elements[self.elements.index(self.saying(label)[0]) + 1]


def _preparations(episode: Episode, page: Page) -> list[Move]:
    """What is still to be set or typed before the last tap."""
    if episode.group == "click-collapsible":
        return [(each, "") for each in page.elements if each.role == "tab" and not each.on]
    if chosen := re.fullmatch(r"Select (.+?)(?: from the list)? and click Submit\.", episode.goal):
        if episode.group != "click-checkboxes":
            return [(each, "") for each in page.exactly(chosen[1])[:1] if not each.on]
        boxes = [each for each in page.elements if each.role in ("checkbox", "switch")]
        return [(each, "") for each in boxes if each.on != (each.name in chosen[1].split(", "))]
    return [(field, text) for field, text in _entries(episode.group, episode.goal, page) if field.value != text]


def _entries(task: str, goal: str, page: Page) -> list[Move]:
    quoted = re.findall(r'"(.*?)"', goal)
    match task:
        case "login-user":
            return list(zip(map(page.after, ("Username", "Password")), quoted, strict=True))
        case "multi-orderings":
            [wanted] = re.findall(r"for (.+) movies directed by (.+) from year (\d+)", goal)
            return list(zip(map(page.after, ("Genre", "Director", "Year")), wanted, strict=True))
        case "enter-text" | "enter-password":
            text = quoted[0]
        case "enter-text-2":
            text = quoted[0].upper() if "upper case" in goal else quoted[0].lower()
        case "read-table":
            text = page.after(re.findall(r"value of (.+) into", goal)[0]).name
        case "simple-arithmetic":
            left, sign, right, _ = next(each for each in page.elements if not each.role).name.split()
            text = str(_SUMS[sign](int(left), int(right)))
        case _:
            return []
    return [(field, text) for field in page.fields]


def _last_taps(episode: Episode, page: Page) -> list[Element]:
    """Any of them will do."""
    quoted = "".join(re.findall(r'"(.*?)"', episode.goal))
    number = re.sub(r"\D", "", episode.goal)
    match episode.group:
        case "click-dialog" | "click-dialog-2" if quoted == "x":
            return page.saying("Close")
        case "click-button" | "click-link" | "click-dialog-2":
            return page.exactly(quoted)
        case "click-widget":
            return [each for each in page.elements if each.role == {"text": "textbox"}.get(quoted, quoted)]
        case "click-tab":
            return page.saying("Tab", f" #{number}")
        case "focus-text-2":
            return [page.fields[int(number) - 1]]
        case "click-test-2" | "click-button-sequence":
            return page.saying("TWO" if any(move.action.startswith("tap") for move in episode.moves) else "ONE")
        case "login-user":
            return page.saying("Login")
    return page.saying("Submit")
