"""What the critic says of a reply."""

from dataclasses import dataclass, field
from typing import Self

from raise_agent.text import clip
from raise_agent.v1.messages_pb2 import Source

LONGEST = 300  # of an objection's words, and of its reason


@dataclass(frozen=True)
class Verdict:
    sources: list[Source]
    objections: dict[str, str] = field(default_factory=dict)  # what is wrong with which words
    verifier_down: bool = False  # it failed or could not be read, so another wording would fare no better
    left_open: bool = False  # the reply says that something which was asked is not known

    @classmethod
    def unverified(cls, reply: str) -> Self:
        return cls([], {clip(reply, LONGEST): "could not be verified"}, verifier_down=True)

    @property
    def unsupported(self) -> list[str]:
        return list(self.objections)

    @property
    def is_refuted(self) -> bool:
        """As against merely unchecked."""
        return bool(self.objections) and not self.verifier_down

    @property
    def reason(self) -> str:
        return "; ".join(f"{said} {why}" for said, why in self.objections.items())
