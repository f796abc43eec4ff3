"""How alike texts are in their spelling, which sees through the typos and abbreviations that throw an embedding."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from raise_agent.text import words
from raise_retriever.embedding import Vectors

PIECES = (3, 4)  # characters


class Spelling:
    def __init__(self, texts: Sequence[str]) -> None:
        grams = list(map(_grams, texts))
        holders = defaultdict(list)
        for at, each in enumerate(grams):
            for gram in each:
                holders[gram].append(at)
        self._holders = {gram: np.array(each) for gram, each in holders.items()}
        self._sizes = np.array(list(map(len, grams)))

    def similarities(self, text: str) -> Vectors:
        """To each of the texts: the cosine of their sets of n-grams."""
        grams = _grams(text)
        holders = np.concatenate(
            [np.empty(0, dtype=int), *(self._holders[each] for each in grams if each in self._holders)]
        )
        shared = np.bincount(holders, minlength=len(self._sizes)).astype(np.float32)
        cosines: Vectors = shared / np.sqrt(np.maximum(1, len(grams) * self._sizes), dtype=np.float32)
        return cosines


def _grams(text: str) -> set[str | tuple[str, ...]]:
    """Its words, their pairs and their pieces. All numbers are alike."""
    padded = [f" {word} " for word in words(re.sub(r"\d+", "0", text))]
    pieces = (word[at : at + size] for word in padded for size in PIECES for at in range(len(word) - size + 1))
    return {*zip(padded), *pairwise(padded), *pieces}
