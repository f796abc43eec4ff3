"""OperatorService at the edge: checks each request, and passes it on to memory."""

from dataclasses import dataclass
from typing import TypeVar

from google.protobuf.message import Message

from raise_agent.errors import Rejected
from raise_agent.packs.pack import Pack
from raise_agent.packs.routing import ByPack
from raise_agent.rpc.interfaces import Operator
from raise_agent.rpc.keys import ANYONE
from raise_agent.text import storable
from raise_agent.v1 import operator_pb2 as pb
from raise_ingress.gate import CALLER
from raise_ingress.validation import MAX_ID, MAX_TEXT

M = TypeVar("M", bound=Message)


@dataclass(frozen=True)
class OperatorGateway:
    memory: Operator
    packs: ByPack[Pack]

    async def get_mode(self, request: pb.GetModeRequest) -> pb.GetModeResponse:
        return await self.memory.get_mode(self._admit(request))

    async def set_mode(self, request: pb.SetModeRequest) -> pb.SetModeResponse:
        return await self.memory.set_mode(self._admit(request))

    async def list_handoffs(self, request: pb.ListHandoffsRequest) -> pb.ListHandoffsResponse:
        return await self.memory.list_handoffs(self._admit(request))

    async def say(self, request: pb.SayRequest) -> pb.SayResponse:
        request.author_name = author()
        return await self.memory.say(self._admit(request, "conversation_id", "message_id", "text"))

    async def resume(self, request: pb.ResumeRequest) -> pb.ResumeResponse:
        return await self.memory.resume(self._admit(request, "conversation_id"))

    async def list_drafts(self, request: pb.ListDraftsRequest) -> pb.ListDraftsResponse:
        return await self.memory.list_drafts(self._admit(request))

    async def send_draft(self, request: pb.SendDraftRequest) -> pb.SendDraftResponse:
        request.author_name = author()
        return await self.memory.send_draft(self._admit(request, "reply_id", *["text"] * bool(request.text)))

    async def discard_draft(self, request: pb.DiscardDraftRequest) -> pb.DiscardDraftResponse:
        return await self.memory.discard_draft(self._admit(request, "reply_id"))

    async def search_conversations(self, request: pb.SearchConversationsRequest) -> pb.SearchConversationsResponse:
        return await self.memory.search_conversations(self._admit(request, *["text"] * bool(request.text)))

    async def get_turn(self, request: pb.GetTurnRequest) -> pb.GetTurnResponse:
        return await self.memory.get_turn(self._admit(request, "reply_id"))

    async def erase(self, request: pb.EraseRequest) -> pb.EraseResponse:
        if not (whose := request.WhichOneof("whose")):
            raise Rejected("say whose data to erase: conversation_id or user_id")
        return await self.memory.erase(self._admit(request, whose))

    async def get_erasure(self, request: pb.GetErasureRequest) -> pb.GetErasureResponse:
        if not (whose := request.WhichOneof("whose")):
            raise Rejected("say whose erasure: conversation_id or user_id")
        return await self.memory.get_erasure(self._admit(request, whose))

    def _admit(self, request: M, *required: str) -> M:
        """The request with its pack filled in, and its texts spelt as they are stored."""
        fields = {name: storable(getattr(request, name)) for name in ("pack", *required)}
        fields["pack"] = self.packs[fields["pack"]].name
        for name, value in fields.items():
            if not value.strip():
                raise Rejected(f"{name} is missing")
            if len(value) > (most := MAX_TEXT if name == "text" else MAX_ID):
                raise Rejected(f"{name} is too long: {len(value)} characters, and the limit is {most}")
            setattr(request, name, value)
        return request


def author() -> str:
    return "" if (key := CALLER.get()) is ANYONE else key.name
