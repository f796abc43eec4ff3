"""DialogueService, for callers that wait for their reply."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from raise_agent.errors import Forbidden
from raise_agent.packs.pack import Pack
from raise_agent.packs.routing import ByPack
from raise_agent.rpc.interfaces import Memory
from raise_agent.rpc.keys import Key
from raise_agent.runtime import tracing
from raise_agent.turn import replies
from raise_agent.v1.dialogue_pb2 import GetConversationRequest, GetConversationResponse, SendResponse, StreamResponse
from raise_agent.v1.memory_pb2 import AcceptRequest, ReadRequest, WatchRequest
from raise_agent.v1.messages_pb2 import InboundMessage
from raise_ingress import validation
from raise_ingress.gate import CALLER

WAIT_SECONDS = 20  # within a call's timeout. A reply that takes longer is watched for


@dataclass(frozen=True)
class DialogueService:
    memory: Memory
    packs: ByPack[Pack]

    async def send(self, request: InboundMessage) -> SendResponse:
        *_, last = [event async for event in self._events(request, only_end=True)]
        return SendResponse(reply=last.reply) if last.HasField("reply") else SendResponse(no_reply=last.no_reply)

    def stream(self, request: InboundMessage) -> AsyncIterator[StreamResponse]:
        return self._events(request, only_end=False)

    async def _events(self, request: InboundMessage, *, only_end: bool) -> AsyncIterator[StreamResponse]:
        key, message = CALLER.get(), validation.admit(request, self.packs)
        with tracing.span("accept message"):
            asked = AcceptRequest(messages=[message], traces=[tracing.current()], wait_seconds=WAIT_SECONDS * only_end)
            asked.owner, asked.from_staff = key.owner, key.is_staff
            accepted = await self.memory.accept(asked)
        if accepted.refused:
            raise Forbidden(
                f"this conversation_id has another owner than {key.owner}: choose another id, "
                "or use a key from `raise keys create NAME --owner OWNER`"
            )
        if accepted.HasField("end"):
            yield _for(key, accepted.end)
            return
        watch = WatchRequest(
            pack=message.pack,
            conversation_id=message.conversation_id,
            message_id=message.message_id,
            only_end=only_end or not key.internals,
            only_sent=not key.is_staff,
        )
        async for update in self.memory.watch(watch):
            yield _for(key, update.event)

    async def get_conversation(self, request: GetConversationRequest) -> GetConversationResponse:
        query = GetConversationRequest(
            pack=self.packs[request.pack].name,
            conversation_id=validation.conversation_id(request.conversation_id),
            after=request.after,
            limit=request.limit,
        )
        key = CALLER.get()
        read = ReadRequest(query=query, owner="" if key.is_staff else key.owner, without_internals=not key.internals)
        return (await self.memory.read(read)).conversation


def _for(key: Key, event: StreamResponse) -> StreamResponse:
    if not key.internals:
        replies.drop_notes(event.reply.handoff)
    return event
