"""The paper's first stage: the model gives each sentence a class, and points at the personal details in it."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, ValidationInfo, model_validator

from raise_agent import sentences

from . import blanking
from .forms import Ask, fill

# The paper's seven, and one for text that tries to steer the screening.
Class = Literal["personal", "experience", "summary", "education", "qualification", "skill", "objective", "instruction"]
NEVER_GRADED = ("personal", "instruction")
Month = Annotated[str, Field(pattern=r"^([0-9]{4}(-(0[1-9]|1[0-2]))?|now)$", coerce_numbers_to_str=True)]


@dataclass(frozen=True)
class Sentence:
    text: str
    kind: str
    blanked: str


class Marks(BaseModel):
    name: str = Field(default="", max_length=200)
    classes: dict[Class, list[int]]
    details: dict[int, list[str]] = {}
    periods: dict[int, list[tuple[str, Month, Month]]] = {}

    @model_validator(mode="after")
    def _fits(self, info: ValidationInfo) -> Self:
        """A detail that was miscopied would stay in the CV."""
        texts = dict(enumerate(info.context or (), 1))
        if sorted(number for each in self.classes.values() for number in each) != list(texts):
            raise ValueError(f"each sentence from 1 to {len(texts)} must be in exactly one class")
        for number in {*self.details, *self.periods}:
            phrases = [*self.details.get(number, ()), *(each[0] for each in self.periods.get(number, ()))]
            if not all(blanking.places(each, texts.get(number, "")) for each in phrases):
                raise ValueError(f"a detail or a span of sentence {number} is not copied exactly from it")
        return self


def split(cv: str) -> list[str]:
    """No sentence ends before a figure on its line, or "Jan. 2011 - Sept. 2019" would be no span of time."""
    lines = (" ".join(each.split()) for each in unicodedata.normalize("NFC", cv).split("\n"))  # as a model copies it
    held = re.sub(r"(?<=\.) (?=\d)", "\0", "\n".join(lines))
    return [each.replace("\0", " ") for each in sentences(held)]


async def classify(ask: Ask, cv: str, file: str, today: date) -> tuple[str, list[Sentence]]:
    """The candidate's name, and the sentences."""
    texts = split(cv)
    marks = await fill(ask, "classify", "\n".join(f"{n}: {x}" for n, x in enumerate(texts, 1)), Marks, texts)
    kinds = {number: kind for kind, numbers in marks.classes.items() for number in numbers}
    file = unicodedata.normalize("NFC", file.rpartition("/")[2])
    named = blanking.mentions(marks.name, texts)
    found = []
    for number, text in enumerate(texts, 1):
        periods = {said: blanking.length(start, end, today) for said, start, end in marks.periods.get(number, ())}
        details = [*marks.details.get(number, ()), *named[number - 1], file]
        found.append(Sentence(text, kinds[number], blanking.blank(text, details, periods, today)))
    return marks.name, found


def for_grader(found: Sequence[Sentence], ignored: Sequence[str] = ()) -> str:
    """One run of text without classes, since a longer name or a "Mr." moves the ends of lines and sentences."""
    return blanking.joined(each.blanked for each in found if each.kind not in (*NEVER_GRADED, *ignored))
