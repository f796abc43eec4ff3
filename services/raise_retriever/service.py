"""RetrieverService: recalls examples, and suggests likely actions."""

import asyncio
import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from raise_agent.database import Row
from raise_agent.v1.retriever_pb2 import RecallRequest, RecallResponse
from raise_agent.v1.turn_pb2 import Example, Suggestion
from raise_retriever.pool import Pool

NEIGHBOURS = 12
TEMPERATURE = 0.05  # a neighbour that is this much less similar counts 1/e as much
LEAST_CONFIDENCE = 0.1
SAME = 0.93  # a similarity above which two texts differ only in a name or a typo


@dataclass(frozen=True)
class RetrieverService:
    pool: Pool

    async def recall(self, request: RecallRequest) -> RecallResponse:
        self.pool.pack.expect(request.pack)
        recall = self.pool.pack.manifest.recall
        vectors = await asyncio.to_thread(self.pool.embedder.embed, [request.query, *request.earlier_queries])
        nearest = [await self.pool.nearest(vector, recall.examples, examples=True) for vector in vectors]
        examples: dict[str, Example] = {}
        for age, found in enumerate(nearest):  # earlier queries fill what the current one leaves
            for row in found:
                if row["similarity"] >= recall.example_floor:
                    examples.setdefault(row["response"], _example(row, for_earlier_query=age > 0))
        # An example that is recalled votes for answering at once.
        voters = await self.pool.nearest(vectors[0], NEIGHBOURS, examples=False)
        voters += [row for row in nearest[0] if row["response"] in examples]
        voters = [row for row in voters if not (request.unseen and row["similarity"] > SAME)]
        return RecallResponse(
            examples=list(examples.values())[: recall.examples],
            suggestions=suggest([row for row in voters if row["similarity"] >= recall.suggestion_floor]),
        )


def suggest(neighbours: Sequence[Row]) -> list[Suggestion]:
    """Each neighbour votes for its action, the closer the louder."""
    votes: dict[str, float] = defaultdict(float)
    for row in neighbours:
        votes[row["action"]] += math.exp(row["similarity"] / TEMPERATURE)
    shares = sorted(((vote / sum(votes.values()), action) for action, vote in votes.items()), reverse=True)
    return [Suggestion(action=action, confidence=share) for share, action in shares[:3] if share >= LEAST_CONFIDENCE]


def _example(row: Row, *, for_earlier_query: bool) -> Example:
    return Example(
        id=row["id"],
        query=row["query"],
        response=row["response"],
        similarity=row["similarity"],
        is_source=row["approved"] and not row["about"],
        for_earlier_query=for_earlier_query,
    )
