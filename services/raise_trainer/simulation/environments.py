"""What differs from one environment to the next, apart from the pack's own data."""

import random
from dataclasses import dataclass

TRAINING, TEST = range(35), range(35, 45)


@dataclass(frozen=True)
class Environment:
    number: int  # also the seed of the pack's data
    typos: float  # the chance for each longer word
    bursts: float  # the chance that a message comes in two parts
    failures: float  # the chance that a look-up fails

    @classmethod
    def numbered(cls, number: int) -> "Environment":
        chance = random.Random(f"environment {number}")
        return cls(number, chance.choice((0, 0.05, 0.1)), chance.choice((0, 0.15, 0.3)), chance.choice((0, 0, 0.1)))
