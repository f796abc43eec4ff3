"""Calls to one method at about one time travel as one gRPC call, which costs more CPU than most of them do."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Mapping, Sequence
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Any

import grpc
from google.protobuf.descriptor import MethodDescriptor, ServiceDescriptor
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from raise_agent import rpc, services, statuses, tracing, wire
from raise_agent.batching import Batching
from raise_agent.errors import RaiseError, Unavailable
from raise_agent.tasks import background
from raise_agent.v1.bundle_pb2 import CarryRequest, CarryResponse

Result = CarryResponse.Result
LARGE = 1024 * 1024  # bytes. Such a request goes alone, and such results are sent without more


class BundleService:
    """Hands each call of a bundle to its service. It must be behind the same gate as they are, and no other."""

    def __init__(self, offer: Mapping[ServiceDescriptor, object]) -> None:
        self._methods = {
            method.full_name: (method, getattr(service, rpc.snake(method)))
            for descriptor, service in offer.items()
            for method in descriptor.methods
        }

    async def carry(self, request: CarryRequest) -> AsyncIterator[CarryResponse]:
        if request.method not in self._methods:
            raise RaiseError(f"{request.method[:100]} is not served here")
        method, function = self._methods[request.method]
        ready: asyncio.Queue[Result] = asyncio.Queue()

        async def run(number: int, call: CarryRequest.Call) -> None:
            last = Result(call=number, status="OK")
            try:
                with rpc.served(method, call.trace):
                    answer = function(wire.decode(GetMessageClass(method.input_type), call.request, "protobuf"))
                    if method.server_streaming:
                        async with aclosing(answer):
                            async for each in answer:
                                ready.put_nowait(Result(call=number, response=each.SerializeToString()))
                    else:
                        last.response = (await answer).SerializeToString()
            except Exception as error:
                code, last.details = statuses.of(error, method)
                last.status = code.name
            ready.put_nowait(last)

        running = len(request.calls)
        async with background(*(run(number, call) for number, call in enumerate(request.calls))):
            while running:
                results = [await ready.get()]
                size = results[0].ByteSize()
                while size < LARGE and not ready.empty():
                    results.append(ready.get_nowait())
                    size += results[-1].ByteSize()
                running -= sum(bool(each.status) for each in results)
                yield CarryResponse(results=results)


@asynccontextmanager
async def connect(
    descriptor: ServiceDescriptor, target: str, *, key: str | None = None, tls: grpc.ChannelCredentials | None = None
) -> AsyncIterator[Any]:
    """Like `rpc.connect` for an internal caller. A call that is cancelled may run on while others of its bundle do."""
    async with (
        rpc.connect(descriptor, target, key=key, tls=tls, internal=True) as direct,
        rpc.connect(services.BUNDLES, target, key=key, tls=tls, internal=True) as bundles,
    ):
        methods = {
            name: _Method(each, getattr(direct, name), bundles.carry, f"{descriptor.name} at {target}")
            for each in descriptor.methods
            for name in [rpc.snake(each)]
        }
        yield SimpleNamespace(**{name: each.function for name, each in methods.items()})


@dataclass
class _Call:
    sent: CarryRequest.Call
    news: "asyncio.Queue[Result | Exception | None]" = field(default_factory=asyncio.Queue)  # None: go alone


class _Method:
    def __init__(
        self,
        method: MethodDescriptor,
        direct: Callable[[Message], Any],
        carry: Callable[[CarryRequest], AsyncGenerator[CarryResponse]],
        who: str,
    ) -> None:
        self._method, self._direct, self._carry, self._who = method, direct, carry, who
        self._parse = GetMessageClass(method.output_type).FromString
        self._batching = Batching(self._send)
        self.function = self._stream if method.server_streaming else self._unary

    async def _unary(self, request: Message) -> Any:
        if len(data := request.SerializeToString()) < LARGE:
            with self._batching.joined(call := _Call(CarryRequest.Call(request=data, trace=tracing.current()))):
                if result := await self._next(call):
                    return self._parse(result.response)
        return await self._direct(request)

    async def _stream(self, request: Message) -> AsyncIterator[Any]:
        call = _Call(CarryRequest.Call(request=request.SerializeToString(), trace=tracing.current()))
        with self._batching.joined(call):
            while result := await self._next(call):
                if result.status:
                    return
                yield self._parse(result.response)
        async with aclosing(self._direct(request)) as responses:
            async for response in responses:
                yield response

    async def _next(self, call: _Call) -> Result | None:
        if isinstance(news := await call.news.get(), Exception):
            raise news
        if news and news.status not in ("", "OK"):
            raise statuses.error(self._who, grpc.StatusCode[news.status], news.details, internal=True)
        return news

    async def _send(self, calls: Sequence[_Call]) -> None:
        """What it tells a call that has ended is never read."""
        ending: Exception | None = None
        try:
            if len(calls) > 1:
                await self._deliver(calls)
                ending = Unavailable(f"{self._who}: no answer came")
        except Exception as error:
            cause = error.__cause__  # a replica of an earlier release takes no bundles
            if not (isinstance(cause, grpc.RpcError) and cause.code() == grpc.StatusCode.UNIMPLEMENTED):
                ending = Unavailable(f"{self._who}: Deadline Exceeded") if isinstance(error, TimeoutError) else error
        for call in calls:
            call.news.put_nowait(ending)

    async def _deliver(self, calls: Sequence[_Call]) -> None:
        request = CarryRequest(method=self._method.full_name, calls=[call.sent for call in calls])
        seconds = None if self._method.server_streaming else rpc.TIMEOUT_SECONDS
        running, last = len(calls), CarryResponse()
        async with asyncio.timeout(seconds), aclosing(self._carry(request)) as responses:
            async for last in responses:
                running -= sum(bool(each.status) for each in last.results)
                if running:
                    _tell(calls, last)
        if not running:  # only now, or the callers would leave, and so cancel a call that is about to end
            _tell(calls, last)


def _tell(calls: Sequence[_Call], response: CarryResponse) -> None:
    for result in response.results:
        calls[result.call].news.put_nowait(result)
