"""The questions that a run's tools put to the model. It sees each alone, with nothing of the run."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from raise_agent.errors import Rejected
from raise_agent.models import Model, Unusable
from raise_agent.rpc.interfaces import Tools
from raise_agent.text import storable
from raise_agent.turn.prompt import inert
from raise_agent.v1 import tools_pb2 as pb
from raise_agent.v1.turn_pb2 import Observation

MOST_QUESTIONS = 8  # of one call


@dataclass(frozen=True)
class Asking:
    """The tools service, with each call made again until it has its answers."""

    tools: Tools
    model: Model
    give_way: Callable[[], Awaitable[None]]
    slots: asyncio.Semaphore

    async def describe(self, request: pb.DescribeRequest) -> pb.DescribeResponse:
        return await self.tools.describe(request)

    async def notice(self, request: pb.NoticeRequest) -> pb.NoticeResponse:
        return await self.tools.notice(request)

    async def keep(self, request: pb.KeepRequest) -> pb.KeepResponse:
        return await self.tools.keep(request)

    async def call(self, request: pb.CallRequest) -> pb.CallResponse:
        while (response := await self.tools.call(request)).HasField("question"):
            try:
                if len(request.answers) == MOST_QUESTIONS:
                    raise Rejected(f"a call may ask it only {MOST_QUESTIONS} questions")
                answer = await self._answer(response.question)
            except (Rejected, Unusable) as error:
                failure = Observation(error=f"{request.tool} got no answer from the model: {error}")
                return pb.CallResponse(observation=failure, ran=True)
            request.answers[response.question.key] = storable(answer)
        return response

    async def _answer(self, question: pb.ToolQuestion) -> str:
        text = "\n".join(map(inert, question.text.splitlines()))
        async with self.slots:
            await self.give_way()
            return await self.model.text(
                [{"role": "system", "content": question.instructions}, {"role": "user", "content": text}]
            )
