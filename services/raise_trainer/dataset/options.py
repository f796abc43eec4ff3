"""How a dataset is built."""

from dataclasses import dataclass
from enum import StrEnum


class Stage(StrEnum):
    READ = "read"
    SELECT = "select"
    ANONYMISE = "anonymise"
    EXTRACT = "extract"
    COMPLETE = "complete"
    AUGMENT = "augment"


@dataclass(frozen=True)
class Options:
    seed: int = 0
    min_turns: int = 2
    min_user_share: float = 0.25
    anonymise: bool = True
    scenes: int | None = None
    test_share: float = 0.1
    teacher_tokens: int = 1_000_000
    restate: bool = False
    fill_share: float = 0.15
