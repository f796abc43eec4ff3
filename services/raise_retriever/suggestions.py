"""Likely actions for a query: kernel ridge regression on the embeddings of the pack's labelled phrasings.

It has a closed form, fits in under a second, and beats a vote of the nearest neighbours (docs/architecture.md).
"""

from collections.abc import Sequence

import numpy as np

from raise_agent.v1.turn_pb2 import Suggestion
from raise_retriever.embedding import Vectors

SHARPNESS, RIDGE, TEMPERATURE = 2, 0.1, 0.1
LEAST_CONFIDENCE = 0.1
SAME = 0.85  # a similarity above which two texts differ only in a name or a typo


class Suggester:
    def __init__(self, vectors: Vectors, actions: Sequence[str], floor: float) -> None:
        self._vectors, self._floor = vectors, floor
        self._actions = sorted(set(actions))
        labels = np.array([[action == each for each in self._actions] for action in actions], dtype=np.float32)
        self._inverse = np.linalg.inv(_kernel(vectors @ vectors.T) + RIDGE * np.eye(len(actions), dtype=np.float32))
        self._weights = self._inverse @ labels

    def suggest(self, vector: Vectors, *, unseen: bool = False) -> list[Suggestion]:
        """At most three, likeliest first. With `unseen`, as if the query's own copy had been left out of the fit."""
        if not self._actions:
            return []
        # Not `@`, whose threads would go on spinning on the cores that the language model needs next.
        similarities = np.einsum("ij,j", self._vectors, vector)
        kernel, nearest = _kernel(similarities), similarities.argmax()
        scores = np.einsum("i,ij", kernel, self._weights)
        if unseen and similarities[nearest] > SAME:
            scores -= kernel @ self._inverse[nearest] * self._weights[nearest] / self._inverse[nearest, nearest]
            similarities[nearest] = 0
        if similarities.max() < self._floor:
            return []
        odds = np.exp((scores - scores.max()) / TEMPERATURE)
        best = sorted(zip(odds / odds.sum(), self._actions, strict=True), reverse=True)[:3]
        return [Suggestion(action=action, confidence=share) for share, action in best if share >= LEAST_CONFIDENCE]


def _kernel(similarities: Vectors) -> Vectors:
    return np.exp(SHARPNESS * (similarities - 1))
