"""The order of the scenes, and how a step's scenes are shared among forward passes and processes."""

import itertools
import random
from collections.abc import Iterator, Sequence

from raise_trainer.training.encoding import Encoded

Batch = list[Encoded]

_IDLE = [Encoded([0, 0], [0, 0])]


def batches(scenes: Sequence[Encoded], size: int, seed: int) -> Iterator[Batch]:
    """Random batches, epoch after epoch, each sorted by length so that its passes need little padding.

    Batches of like length would need less, but hold scenes of one kind, and pull the choice of action to and fro.
    """
    chance = random.Random(seed)
    while True:
        epoch = chance.sample(scenes, len(scenes))
        yield from (sorted(epoch[at : at + size], key=len) for at in range(0, len(epoch), size))


def passes(batch: Batch, tokens: int, process: int, processes: int) -> list[Batch]:
    """One process's share. Each has as many passes as the others, since they exchange weights in every pass."""
    longest, own = max(map(len, batch)), batch[process::processes]
    most = -(-len(batch) // processes)
    count = -(-most // max(1, tokens // longest))
    edges = [len(own) * at // count for at in range(count + 1)]
    return [own[start:end] or _IDLE for start, end in itertools.pairwise(edges)]
