"""RetrieverService: recalls examples, and suggests likely actions."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

import numpy as np

from raise_agent.database import Row
from raise_agent.steps import FINISH
from raise_agent.v1.retriever_pb2 import RecallRequest, RecallResponse
from raise_agent.v1.turn_pb2 import Example, Suggestion
from raise_retriever.embedding import Vectors
from raise_retriever.pool import Pool
from raise_retriever.suggestions import Suggester

EARLIER, TIE = 0.7, 0.01
MOST_LABELLED = 3000  # fitting takes the cube of it in time, and its square in memory


@dataclass(frozen=True)
class RetrieverService:
    pool: Pool
    suggester: Suggester
    purposes: dict[str, Vectors] = field(default_factory=dict)

    @classmethod
    async def start(cls, pool: Pool) -> Self:
        await pool.synchronise()
        texts, vectors, labels = await pool.labelled(MOST_LABELLED)
        floor = pool.pack.manifest.recall.suggestion_floor
        return cls(pool, await asyncio.to_thread(Suggester, texts, vectors, labels, floor, pool.embedder.kept))

    async def recall(self, request: RecallRequest) -> RecallResponse:
        recall = self.pool.pack.manifest.recall
        vectors = await asyncio.to_thread(self.pool.embedder.embed, [request.query, *request.earlier_queries])
        nearest = [await self.pool.nearest(vector, recall.examples) for vector in vectors]
        suggestions = self.suggester.suggest(request.query, vectors[0], unseen=request.unseen)
        if answer := self._teams_answer(nearest[0], vectors[0]):
            nearest, suggestions = [[answer]], [Suggestion(action=FINISH, confidence=1)]
        examples: dict[str, Example] = {}
        for age, found in enumerate(nearest):  # earlier queries fill what the current one leaves
            for row in found:
                if row["similarity"] >= recall.example_floor:
                    examples.setdefault(row["response"], _example(row, for_earlier_query=age > 0))
        return RecallResponse(
            examples=list(examples.values())[: recall.examples],
            suggestions=suggestions,
            tools=await self._ranked(request.tools, vectors),
        )

    def _teams_answer(self, nearest: Sequence[Row], query: Vectors) -> Row | None:
        """An example that the team added is in no fit. It decides if nothing of the pack's own is nearer the query."""
        least = max(self.pool.pack.manifest.recall.example_floor, self.suggester.likeness(query) - TIE)
        theirs = (row for row in nearest if row["origin"] != "pack" and not row["about"] and row["similarity"] >= least)
        return next(theirs, None)

    async def _ranked(self, tools: Mapping[str, str], queries: Vectors) -> list[Suggestion]:
        """An earlier query counts too, though less: the current one may only answer a question about it."""
        texts = {name: f"{name.replace('_', ' ')}: {purpose}" for name, purpose in tools.items()}
        if new := [text for text in texts.values() if text not in self.purposes]:
            self.purposes.update(zip(new, await asyncio.to_thread(self.pool.embedder.embed, new), strict=True))
        weights = EARLIER ** np.arange(len(queries))
        scores = {name: max(np.einsum("ij,j", queries, self.purposes[text]) * weights) for name, text in texts.items()}
        return [
            Suggestion(action=name, confidence=scores[name]) for name in sorted(scores, key=lambda name: -scores[name])
        ]


def _example(row: Row, *, for_earlier_query: bool) -> Example:
    return Example(
        id=row["id"],
        query=row["query"],
        response=row["response"],
        similarity=row["similarity"],
        is_source=row["approved"] and not row["about"],
        for_earlier_query=for_earlier_query,
    )
