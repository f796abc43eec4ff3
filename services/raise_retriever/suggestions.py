"""Likely actions for a query: kernel ridge regression on the embeddings and spelling of the pack's labelled phrasings.

It has a closed form, and fits in a couple of seconds.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

import numpy as np

from raise_agent.v1.turn_pb2 import Suggestion
from raise_retriever.embedding import Vectors
from raise_retriever.spelling import Spelling

KERNEL = 1  # goes up when the kernel's code changes, so that no fit kept from before is used
SHARPNESS, RIDGE, TEMPERATURE = 2, 0.1, 0.1
SPELLING = 0.5  # its weight, where that of the embeddings is 1
LEAST_CONFIDENCE, CLEAR = 0.1, 0.9
SAME = 0.85  # a similarity above which two texts differ only in a name or a typo
Keeper = Callable[[Sequence[object], Callable[[], Vectors]], Vectors]  # like Embedder.kept


class Suggester:
    def __init__(
        self,
        texts: Sequence[str],
        vectors: Vectors,
        labels: Sequence[tuple[str, str]],
        floor: float,
        kept: Keeper = lambda _, compute: compute(),
    ) -> None:
        """A label is an action and a topic. The fit is linear in them, so an action's score is its topics' sum."""
        self._texts, self._spelling, self._vectors, self._floor = texts, Spelling(texts), vectors, floor
        self._labelled, self._labels = labels, sorted(set(labels))
        self._weights = kept(
            [KERNEL, SHARPNESS, RIDGE, SPELLING, *zip(texts, labels, strict=True)],
            lambda: np.linalg.solve(self._gram(), _targets(labels, self._labels)),
        )

    def extended(self, texts: Sequence[str], vectors: Vectors, labels: Sequence[tuple[str, str]]) -> "Suggester":
        """With more texts. It is the fit that a fresh start would give, from a Schur complement in a tenth the time."""
        if not texts:
            return self
        known, every_label = len(self._texts), [*self._labelled, *labels]
        every_vector = np.concatenate([self._vectors, vectors])
        whole = Suggester([*self._texts, *texts], every_vector, every_label, self._floor, lambda *_: vectors)
        rows = np.array([whole._kernel(*each) for each in zip(texts, vectors @ every_vector.T, strict=True)])
        across, among = rows[:, :known], rows[:, known:] + RIDGE * np.eye(len(texts), dtype=np.float32)
        before, reach = self._weights @ _targets(self._labels, whole._labels), self._inverse @ across.T
        new = np.linalg.solve(among - across @ reach, _targets(labels, whole._labels) - across @ before)
        whole._weights = np.concatenate([before - reach @ new, new])
        return whole

    def _gram(self) -> Vectors:
        gram = self._vectors @ self._vectors.T
        for at, text in enumerate(self._texts):
            gram[at] = self._kernel(text, gram[at])
            gram[at, at] += RIDGE
        return gram

    @cached_property
    def _inverse(self) -> Vectors:
        """Only `unseen` and `extended` need it, and it takes longer than the fit."""
        return np.linalg.inv(self._gram())

    def suggest(self, text: str, vector: Vectors, *, unseen: bool = False) -> list[Suggestion]:
        """At most three, likeliest first. With `unseen`, as if the query's own copy had been left out of the fit."""
        if not self._labels:
            return []
        # Not `@`, whose threads would go on spinning on the cores that the language model needs next.
        similarities = np.einsum("ij,j", self._vectors, vector)
        kernel, nearest = self._kernel(text, similarities), similarities.argmax()
        scores = np.einsum("i,ij", kernel, self._weights)
        if unseen and similarities[nearest] > SAME:
            scores -= kernel @ self._inverse[nearest] * self._weights[nearest] / self._inverse[nearest, nearest]
            similarities[nearest] = 0
        if similarities.max() < self._floor:
            return []
        topics: dict[str, dict[str, float]] = defaultdict(dict)
        for (action, topic), score in zip(self._labels, scores, strict=True):
            topics[action][topic] = score
        suggestions = []
        for share, action in _shares({action: sum(each.values()) for action, each in topics.items()})[:3]:
            if share >= LEAST_CONFIDENCE:
                clarity, topic = _shares(topics[action])[0]
                suggestions.append(Suggestion(action=action, confidence=share, topic=topic if clarity >= CLEAR else ""))
        return suggestions

    @property
    def labelled(self) -> Iterable[tuple[str, tuple[str, str]]]:
        return zip(self._texts, self._labelled, strict=True)

    def likeness(self, vector: Vectors) -> float:
        """To the nearest of the labelled texts."""
        return float(np.einsum("ij,j", self._vectors, vector).max(initial=0))

    def _kernel(self, text: str, similarities: Vectors) -> Vectors:
        kernel: Vectors = np.exp(SHARPNESS * (similarities - 1)) + SPELLING * self._spelling.similarities(text)
        return kernel


def _targets(labels: Sequence[tuple[str, str]], among: Sequence[tuple[str, str]]) -> Vectors:
    targets = np.array([[label == each for each in among] for label in labels], dtype=np.float32)
    return targets.reshape(len(labels), len(among))


def _shares(scores: dict[str, float]) -> list[tuple[float, str]]:
    """Largest first."""
    odds = np.exp((np.array(list(scores.values())) - max(scores.values())) / TEMPERATURE)
    return sorted(zip(odds / odds.sum(), scores, strict=True), reverse=True)
