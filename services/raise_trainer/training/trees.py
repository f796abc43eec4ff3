"""Sequences that begin alike, as a tree in which each shared token is read once."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Protocol


class Weighted(Protocol):
    @property
    def ids(self) -> list[int]: ...

    @property
    def weights(self) -> list[float]: ...


@dataclass
class Tree:
    """Its tokens are in depth-first order, so a token is seen from its own place up to its `end`."""

    ids: list[int] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)
    ends: list[int] = field(default_factory=list)
    # For each token that is taught: the place of the one before it, itself, and its weight.
    places: list[int] = field(default_factory=list)
    targets: list[int] = field(default_factory=list)
    weights: list[float] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.ids)


def trees(sequences: Iterable[Weighted], most: int) -> Iterator[Tree]:
    """Of about even size, and of at most so many tokens unless one sequence has more."""
    ordered = sorted(sequences, key=lambda each: each.ids)
    shared = [0, *map(_common, ordered, ordered[1:])]
    total = sum(len(each.ids) - common for each, common in zip(ordered, shared, strict=True))
    aim, size, first = total / -(-total // most), 0, 0
    for at, each in enumerate(ordered):
        if at > first and (size >= aim * 1.15 or size + len(each.ids) - shared[at] > most):
            yield _tree(ordered[first:at])
            size, first = 0, at
        size += len(each.ids) - (shared[at] if at > first else 0)
    yield _tree(ordered[first:])


def _tree(ordered: Sequence[Weighted]) -> Tree:
    tree, path, taught = Tree(), list[int](), dict[tuple[int, int], float]()
    for each in ordered:
        read = each.ids[:-1]  # nothing is predicted from the last
        differing = (at for at, (place, token) in enumerate(zip(path, read, strict=False)) if tree.ids[place] != token)
        kept = next(differing, min(len(path), len(read)))
        if kept < len(read):
            path[kept:] = range(len(tree), len(tree) + len(read) - kept)
            tree.ids += read[kept:]
            tree.positions += range(kept, len(read))
            tree.ends += [0] * (len(read) - kept)
            for place in path:
                tree.ends[place] = len(tree)
        for place, target, weight in zip(path, each.ids[1:], each.weights[1:], strict=False):
            if weight:
                taught[place, target] = max(weight, taught.get((place, target), 0))
    for (place, target), weight in taught.items():
        tree.places.append(place)
        tree.targets.append(target)
        tree.weights.append(weight)
    return tree


def _common(one: Weighted, other: Weighted) -> int:
    pairs = enumerate(zip(one.ids, other.ids, strict=False))
    return next((at for at, (own, theirs) in pairs if own != theirs), min(len(one.ids), len(other.ids)))
