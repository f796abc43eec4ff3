"""The order of the scenes, and how a step's scenes are shared among forward passes and processes."""

import itertools
import math
import random
from collections.abc import Iterator, Sequence
from typing import Any

from raise_trainer.training.encoding import Encoded
from raise_trainer.training.trees import Tree

Batch = Sequence[Encoded] | Sequence[Tree]

_IDLE, _IDLE_TREE = [Encoded([0, 0], [0, 0])], [Tree([0], [0], [1], [0], [0], [0.0])]
_SORTED_TOGETHER = 24  # batches
WHOLE = 1 / 3  # of the scenes that are skimmed


def batches(scenes: Sequence[Encoded], size: int, seed: int, *, skim: bool = False) -> Iterator[Batch]:
    """Random batches, epoch after epoch, each sorted by length so that its passes need little padding.

    Batches of like length would need less, but hold scenes of one kind, and pull the choice of action to and fro.
    """
    chance = random.Random(seed)
    while True:
        epoch = chance.sample(scenes, len(scenes))
        if skim:
            epoch = list(_skimmed(epoch, chance))
        yield from (sorted(epoch[at : at + size], key=len) for at in range(0, len(epoch), size))


def tree_batches(trees: Sequence[Tree], size: int, seed: int) -> Iterator[Batch]:
    """Of like size, or one process would wait for another. A tree has scenes of many kinds."""
    chance = random.Random(seed)
    while True:
        epoch, made = chance.sample(trees, len(trees)), list[Batch]()
        for start in range(0, len(epoch), size * _SORTED_TOGETHER):
            alike = sorted(epoch[start : start + size * _SORTED_TOGETHER], key=len)
            made += [alike[at : at + size] for at in range(0, len(alike), size)]
        yield from chance.sample(made, len(made))


def _skimmed(scenes: Sequence[Encoded], chance: random.Random) -> Iterator[Encoded]:
    """Spends tokens on decisions: most scenes end at their last, and one with little to decide may be skipped."""
    worths = [math.sqrt(sum(each.weights) / len(each)) for each in map(Encoded.decisions, scenes)]
    always = sorted(worths)[len(worths) * 2 // 3]
    for scene, worth in zip(scenes, worths, strict=True):
        if chance.random() * always <= worth:
            yield scene if chance.random() < WHOLE else scene.decisions()


def passes(batch: Sequence[Any], tokens: int, process: int, processes: int) -> list[Batch]:
    """One process's share. Each has as many passes as the others, since they exchange weights in every pass."""
    to_and_fro = itertools.cycle([*range(processes), *reversed(range(processes))])  # evens out the lengths
    longest, own = max(map(len, batch)), [scene for scene in batch if next(to_and_fro) == process]
    most = -(-len(batch) // processes)
    count = -(-most // max(1, tokens // longest))
    edges = [len(own) * at // count for at in range(count + 1)]
    return [
        own[start:end] or (_IDLE_TREE if isinstance(batch[0], Tree) else _IDLE)
        for start, end in itertools.pairwise(edges)
    ]
