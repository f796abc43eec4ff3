"""The element tree as the text and the actions that the agent is given."""

from dataclasses import dataclass
from textwrap import shorten
from typing import Literal

FIELDS = ("textbox", "textarea", "password")
_LONGEST_TEXT = 44


@dataclass(frozen=True)
class Element:
    role: str  # none for plain text
    name: str
    place: Literal["above", "here", "below"]  # the screen
    tag: int = 0  # of a control, counted from the top of the page
    value: str = ""  # in a field
    on: bool = False  # ticked, chosen or unfolded

    @property
    def line(self) -> str:
        if not self.role:
            return shorten(self.name, _LONGEST_TEXT, placeholder="...")
        value = "***" if self.value and self.role == "password" else self.value
        return " ".join(filter(None, [self.role, self.name, f"@{self.tag}", value and f"= {value}", "on" * self.on]))

    @property
    def tap(self) -> str:
        return f"tap {self.name or self.role} @{self.tag}"

    def type(self, text: str) -> str:
        return f"type @{self.tag} {text}"


@dataclass(frozen=True)
class Screen:
    elements: list[Element]  # of the whole page

    @property
    def controls(self) -> list[Element]:
        return [each for each in self.elements if each.role and each.place == "here"]

    @property
    def text(self) -> str:
        lines = [each.line for each in self.elements if each.place == "here"]
        return "\n".join(["More above"] * self._has("above") + lines + ["More below"] * self._has("below"))

    @property
    def actions(self) -> list[str]:
        typing = [each.type("{text}") for each in self.controls if each.role in FIELDS]
        scrolling = ["scroll up"] * self._has("above") + ["scroll down"] * self._has("below")
        return [each.tap for each in self.controls] + typing + scrolling

    def _has(self, place: str) -> bool:
        return any(each.place == place for each in self.elements)
