"""RetrieverService: recalls examples, finds passages, and suggests likely actions."""

import asyncio
from collections.abc import AsyncGenerator, Mapping, Sequence
from itertools import accumulate, pairwise
from typing import Self

import numpy as np

from raise_agent.runtime.batching import Batching
from raise_agent.runtime.database import Row
from raise_agent.runtime.tasks import insist
from raise_agent.turn.steps import FINISH, OUTCOMES, SURE, UNKNOWN
from raise_agent.v1.retriever_pb2 import (
    EmbedRequest,
    EmbedResponse,
    FindPassagesRequest,
    FindPassagesResponse,
    RecallRequest,
    RecallResponse,
    TeachRequest,
    TeachResponse,
)
from raise_agent.v1.turn_pb2 import Example, Suggestion
from raise_retriever import answers, embed_service, experience
from raise_retriever.documents import folder
from raise_retriever.documents.library import Library
from raise_retriever.documents.store import Store
from raise_retriever.embedding import Vectors
from raise_retriever.lessons import PoolLessons
from raise_retriever.mentors import Mentors
from raise_retriever.pool import Pool
from raise_retriever.reading import Reader
from raise_retriever.suggestions import Suggester

EARLIER = 0.7
MOST_LABELLED = 3000  # fitting takes the cube of it in time, and its square in memory
MOST_LEARNT = 1500
FOLLOW_SECONDS = 2
TOGETHER = 8  # recalls. Each waits for the embeddings of all
Found = tuple[Vectors, list[list[Row]]]  # the vectors of a request's queries, and the examples nearest to each


class RetrieverService:
    def __init__(self, pool: Pool, own: Suggester) -> None:
        self.pool = pool
        self.reader: Reader | None = None  # without one, an example is about what its `about` says
        self.suggester = self._own = own
        self.library = Library(Store(pool.database, pool.embedder, pool.pack))
        self._lessons = PoolLessons(pool)
        self._edition: object = None
        self._fitting = asyncio.Lock()
        self._mentors: Mentors | None = None
        self._purposes: dict[str, Vectors] = {}
        self._of_demo = pool.demo_ids()
        self._searching = Batching(self._search, TOGETHER)

    @classmethod
    async def start(cls, pool: Pool) -> Self:
        await pool.synchronise()
        texts, vectors, labels = await pool.labelled(MOST_LABELLED)
        floor = pool.pack.manifest.recall.suggestion_floor
        service = cls(pool, await asyncio.to_thread(Suggester, texts, vectors, labels, floor, pool.embedder.kept))
        await service.learn()
        await folder.synchronise(service.library.store)
        return service

    async def find_passages(self, request: FindPassagesRequest) -> FindPassagesResponse:
        return await self.library.find_passages(request)

    async def teach(self, request: TeachRequest) -> TeachResponse:
        response = await self._lessons.teach(request)
        await self.learn()
        return response

    async def embed(self, request: EmbedRequest) -> EmbedResponse:
        return await embed_service.embed(self.pool.embedder, request)

    async def learn(self) -> None:
        """Bring the suggestions up to date with the lessons."""
        async with self._fitting:
            if (edition := await self._lessons.edition()) != self._edition:
                self.suggester = await asyncio.to_thread(self._own.extended, *await self.pool.learnt(MOST_LEARNT))
                if (manifest := self.pool.pack.manifest).mechanisms.mentors:
                    episodes = await self.pool.episodes(MOST_LEARNT)
                    self._mentors = await asyncio.to_thread(Mentors, self._own, manifest.rules, *episodes)
                self._edition = edition
                if self.reader:
                    self.reader.look_again()

    async def follow(self) -> None:
        """For what other replicas are taught."""
        while True:
            await asyncio.sleep(FOLLOW_SECONDS)
            await insist("following the lessons", self.learn)

    async def recall(self, request: RecallRequest) -> RecallResponse:
        if self._of_demo and not request.demo_is_over:  # the demo's answers might contradict a real document
            request.demo_is_over = await self.library.has_real_documents()
        recall, earlier = self.pool.pack.manifest.recall, request.earlier_gists
        if self.reader:
            await self.reader.catch_up(request.edition)
        vectors, nearest = await self._searching(request)
        suggestions = self.suggester.suggest(request.query, vectors[0], unseen=request.unseen)
        nearest, suggestions = self._in_use(nearest, suggestions, demo_is_over=request.demo_is_over)
        own = await answers.about_its_entities(self.pool, request)
        own = [row for row in own if not (request.demo_is_over and row["id"] in self._of_demo)]
        nearest[0] = sorted([*own, *nearest[0]], key=lambda row: -row["similarity"])
        if any(each.confidence >= SURE and each.action not in OUTCOMES for each in suggestions):
            # A tool knows today's facts about an entity, and what a person said in a chat those of its own day.
            nearest = [[row for row in found if not row["gives_way"]] for found in nearest]
        if answer := answers.settling(nearest[0], request, recall.example_floor, self.suggester.likeness(vectors[0])):
            nearest, suggestions = [[answer]], [Suggestion(action=FINISH, confidence=1)]
        examples: dict[str, Example] = {}
        for age, found in enumerate(nearest):  # earlier queries fill what the current one leaves
            for row in found[: recall.examples]:
                if row["similarity"] >= recall.example_floor:
                    example = answers.example(row, for_earlier_query=age > 0, settles=row is answer)
                    examples.setdefault(row["response"], example)
        remembers = (request.wants_precedent or self.pool.pack.manifest.mechanisms.experience) and not answer
        return RecallResponse(
            examples=list(examples.values())[: recall.examples],
            suggestions=suggestions,
            tools=await self._ranked(request.tools, vectors),
            advice=self._mentors.advise(request.query, earlier, suggestions) if self._mentors and not answer else (),
            precedent=await experience.precedent(self.pool, earlier, vectors[0]) if remembers else None,
        )

    async def _search(self, requests: Sequence[RecallRequest]) -> AsyncGenerator[tuple[int, Found]]:
        asked = [(text, each.focus) for each in requests for text in (each.query, *each.earlier_queries)]
        texts, focus = zip(*asked, strict=True)
        vectors = await asyncio.to_thread(self.pool.embedder.queries, texts)
        spare = len(self._of_demo) * any(each.demo_is_over for each in requests)
        nearest = await self.pool.nearest(vectors, self.pool.pack.manifest.recall.examples + spare, focus)
        ends = accumulate((1 + len(each.earlier_queries) for each in requests), initial=0)
        for place, (start, end) in enumerate(pairwise(ends)):
            yield place, (vectors[start:end], nearest[start:end])

    def _in_use(
        self, nearest: Sequence[Sequence[Row]], suggestions: list[Suggestion], *, demo_is_over: bool
    ) -> tuple[list[list[Row]], list[Suggestion]]:
        """What a demo or retired example would have answered is unknown, unless the business has its own answer."""
        floor, over = self.pool.pack.manifest.recall.example_floor, self._of_demo if demo_is_over else ()
        kept = [[row for row in found if not (row["retired"] or row["id"] in over)] for found in nearest]
        has_own = any(row["similarity"] >= floor and answers.is_source(row) for row in kept[0])
        if nearest[0][:1] != kept[0][:1] and not has_own:
            suggestions = [
                Suggestion(action=UNKNOWN, confidence=each.confidence) if each.action == FINISH else each
                for each in suggestions
            ]
        return kept, suggestions

    async def _ranked(self, tools: Mapping[str, str], queries: Vectors) -> list[Suggestion]:
        """An earlier query counts too, though less: the current one may only answer a question about it."""
        texts = {name: f"{name.replace('_', ' ')}: {purpose}" for name, purpose in tools.items()}
        if new := [text for text in texts.values() if text not in self._purposes]:
            self._purposes.update(zip(new, await asyncio.to_thread(self.pool.embedder.embed, new), strict=True))
        weights = EARLIER ** np.arange(len(queries))
        scores = {name: max(np.einsum("ij,j", queries, self._purposes[text]) * weights) for name, text in texts.items()}
        return [
            Suggestion(action=name, confidence=scores[name]) for name in sorted(scores, key=lambda name: -scores[name])
        ]
