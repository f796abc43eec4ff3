"""A file of the teacher's conversations."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Literal, Self

import yaml
from pydantic import BaseModel, ConfigDict

FOLDER = Path(__file__).parent


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Exchange(_Strict):
    say: str
    opened: dict[str, str] = {}
    agrees: Literal["", "yes", "no", "other"] = ""  # to the open proposal
    steps: list[str] = []  # the teacher's responses. They may stop at a call, whose choice alone is then taught
    planted: list[tuple[str, str]] = []  # words of the reply, or none for its end, and what makes it wrong there
    reworded: str = ""  # the reply as a wordier model would have it. Errors are planted in this if they can be
    held: str = ""  # why the critic does not pass it
    instead: list["Exchange"] = []  # what else the customer might have said here. Nothing follows from those


class Conversation(_Strict):
    now: datetime
    turns: list[Exchange]


class Lessons(_Strict):
    pack: str  # real_estate, or a folder in packs/
    world: int = 0  # which made-up agency it is
    conversations: list[Conversation]

    @classmethod
    def read(cls, file: Path) -> Self:
        return cls.model_validate(yaml.load(file.read_bytes(), yaml.CSafeLoader))

    def named(self, file: Path) -> Iterator[tuple[str, Exchange]]:
        """By the ids of their scenes."""
        for number, conversation in enumerate(self.conversations, 1):
            for at, turn in enumerate(conversation.turns, 1):
                yield (name := f"{file.parent.name}/{file.stem}-{number}#{at}"), turn
                yield from ((f"{name}.{other}", each) for other, each in enumerate(turn.instead, 1))

    def write(self, file: Path) -> None:
        fields = self.model_dump(mode="json", exclude_defaults=True)
        file.write_text(yaml.safe_dump(fields, allow_unicode=True, sort_keys=False, width=10_000), encoding="utf-8")
