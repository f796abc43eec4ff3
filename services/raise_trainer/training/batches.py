"""The order of the scenes, and how a step's scenes are shared among forward passes and processes."""

import itertools
import random
from collections.abc import Iterator, Sequence

from raise_trainer.training.encoding import Encoded

Batch = list[Encoded]

# Batches sorted together. More would save padding, but leave each batch with scenes of one kind.
_POOL = 24
_IDLE = [Encoded([0, 0], [0, 0])]


def batches(scenes: Sequence[Encoded], size: int, seed: int) -> Iterator[Batch]:
    """Batches of like length in shuffled order, epoch after epoch."""
    chance = random.Random(seed)
    while True:
        pools = _split(chance.sample(scenes, len(scenes)), size * _POOL)
        epoch = [batch for pool in pools for batch in _split(sorted(pool, key=len), size)]
        chance.shuffle(epoch)
        yield from epoch


def passes(batch: Batch, tokens: int, process: int, processes: int) -> list[Batch]:
    """One process's share. Each has as many passes as the others, since they exchange weights in every pass."""
    longest, own = max(map(len, batch)), batch[process::processes]
    most = -(-len(batch) // processes)
    count = -(-most // max(1, tokens // longest))
    edges = [len(own) * at // count for at in range(count + 1)]
    return [own[start:end] or _IDLE for start, end in itertools.pairwise(edges)]


def _split(scenes: Batch, size: int) -> list[Batch]:
    return [scenes[at : at + size] for at in range(0, len(scenes), size)]
