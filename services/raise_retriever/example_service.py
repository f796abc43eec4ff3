"""ExampleService: the pool as reviewers edit it."""

from collections.abc import Sequence
from dataclasses import dataclass

from raise_agent.bus import Record, decoded
from raise_agent.rpc import wire
from raise_agent.runtime.database import Row
from raise_agent.text import storable
from raise_agent.v1 import examples_pb2 as pb
from raise_agent.v1.erasure_pb2 import ForgetRequest, ForgetResponse
from raise_agent.v1.memory_pb2 import Erasure
from raise_retriever.corrections import TEXTS, Corrections
from raise_retriever.examples import FIELDS, LONGEST, Examples
from raise_retriever.mending import Mending
from raise_retriever.questions import Questions

PAGE, LARGEST_PAGE = 200, 1000


@dataclass(frozen=True)
class ExampleService:
    examples: Examples
    corrections: Corrections
    questions: Questions

    async def list_examples(self, request: pb.ListExamplesRequest) -> pb.ListExamplesResponse:
        most = min(request.limit or PAGE, LARGEST_PAGE)
        found, total = await self.examples.page(storable(request.text).split(), most, request.offset)
        return pb.ListExamplesResponse(examples=map(_listed, found), total=total)

    async def save_example(self, request: pb.SaveExampleRequest) -> pb.SaveExampleResponse:
        fields: Row = {name: storable(getattr(request.example, name)).strip() for name in TEXTS}
        if request.conversation_id:
            if all(len(fields[name]) <= LONGEST[name] for name in TEXTS):  # or saving refuses it
                fields = await self.corrections.anonymised(fields, own_details=request.own_details)
            fields |= {"conversation_id": storable(request.conversation_id), "anonymised": True}
        if request.HasField("correction"):
            done = await Mending(self.examples).save(
                fields, storable(request.correction.wrong_id), request.correction.mend
            )
        else:
            done = await self.examples.save(storable(request.example.id), fields, replace=request.replace)
        replaced, removed = map(_listed, done.replaced), map(_listed, done.removed)
        return pb.SaveExampleResponse(id=done.example["id"], replaced=replaced, removed=removed)

    async def remove_example(self, request: pb.RemoveExampleRequest) -> pb.RemoveExampleResponse:
        return pb.RemoveExampleResponse(removed=map(_listed, await self.examples.remove([storable(request.id)])))

    async def try_questions(self, request: pb.TryQuestionsRequest) -> pb.TryQuestionsResponse:
        return await self.questions.try_out(request)

    async def erase(self, records: Sequence[Record]) -> None:
        """Handles raise.erasures. A reviewer chose to keep the example, so mere retention leaves it."""
        for erasure in decoded(Erasure, records):
            if erasure.pack == self.examples.pool.pack.name and not erasure.expired:
                await self.forget(ForgetRequest(erasure=erasure))

    async def forget(self, request: ForgetRequest) -> ForgetResponse:
        erasure, since = request.erasure, wire.moment(request.since) if request.retracted else None
        made = await self.corrections.erase(erasure.conversation_id, wire.moment(erasure.erased_at), since)
        return ForgetResponse(example_ids=made)


def _listed(row: Row) -> pb.PoolExample:
    return pb.PoolExample(**{name: row[name] for name in (*FIELDS, "origin", "entities")})
