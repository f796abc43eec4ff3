"""OperatorService: what the people who run an agent do to its conversations. Ingress has checked each request."""

import uuid
from dataclasses import dataclass

from raise_agent.errors import Rejected
from raise_agent.rpc import wire
from raise_agent.runtime import hashing
from raise_agent.v1 import operator_pb2 as pb
from raise_agent.v1.messages_pb2 import Reply
from raise_memory import drafts, erasures, forgetting, handoffs, modes, search, signals
from raise_memory.conversation import Conversation, Store, Transaction, user_key
from raise_memory.history import page_size


@dataclass(frozen=True)
class OperatorService:
    store: Store

    async def get_mode(self, request: pb.GetModeRequest) -> pb.GetModeResponse:
        return pb.GetModeResponse(mode=await modes.read(self.store.database, request.pack))

    async def set_mode(self, request: pb.SetModeRequest) -> pb.SetModeResponse:
        return pb.SetModeResponse(mode=await modes.change(self.store.database, request.pack, request.mode))

    async def list_handoffs(self, request: pb.ListHandoffsRequest) -> pb.ListHandoffsResponse:
        return await handoffs.inbox(self.store.database, request.pack, page_size(request.limit), request.offset)

    async def say(self, request: pb.SayRequest) -> pb.SayResponse:
        key = hashing.key(request.pack, request.conversation_id, "said", request.message_id)  # apart from inbound ids
        reply_id = str(uuid.UUID(bytes=key[:16]))
        async with self.store.transaction() as transaction:
            conversation = await transaction.find(request.pack, request.conversation_id)
            query = "INSERT INTO memory.message_keys VALUES (%(key)s) ON CONFLICT DO NOTHING RETURNING key"
            if await conversation.rows(query, key=key):
                await handoffs.begin(conversation, "human_agent")
                reply = await conversation.announce(
                    request.text, "human_agent", reply_id, author_name=request.author_name
                )
                await signals.person_answered(conversation, request.text)
                return pb.SayResponse(reply=reply)
            if sent := await _sent(conversation, reply_id):
                return pb.SayResponse(reply=sent)
        raise Rejected("this message_id was used before, for words that have since been erased")

    async def resume(self, request: pb.ResumeRequest) -> pb.ResumeResponse:
        async with self.store.transaction() as transaction:
            await handoffs.hand_back(await transaction.find(request.pack, request.conversation_id))
        return pb.ResumeResponse()

    async def list_drafts(self, request: pb.ListDraftsRequest) -> pb.ListDraftsResponse:
        return await drafts.waiting(self.store.database, request.pack, page_size(request.limit), request.offset)

    async def send_draft(self, request: pb.SendDraftRequest) -> pb.SendDraftResponse:
        async with self.store.transaction() as transaction:
            conversation = await _owner(transaction, request.pack, request.reply_id)
            if sent := await _sent(conversation, request.reply_id):
                if request.text not in ("", sent.text):
                    raise Rejected("this draft has been sent already, with another text")
                return pb.SendDraftResponse(reply=sent)
            turn = await drafts.take(conversation, request.reply_id, in_order=True)
            if request.text not in ("", turn.reply.text):
                turn.reply.MergeFrom(Reply(text=request.text, author="human_agent", outcome="answered"))
                turn.reply.author_name = request.author_name
                for field in ("sources", "cards", "handoff", "proposal"):  # they went with the agent's words
                    turn.reply.ClearField(field)
                if conversation.row["with_person"]:
                    await handoffs.person_spoke(conversation)
            await handoffs.send(conversation, turn, was_drafted=True)
        return pb.SendDraftResponse(reply=turn.reply)

    async def discard_draft(self, request: pb.DiscardDraftRequest) -> pb.DiscardDraftResponse:
        async with self.store.transaction() as transaction:
            conversation = await _owner(transaction, request.pack, request.reply_id)
            await drafts.take(conversation, request.reply_id, in_order=False)
        return pb.DiscardDraftResponse()

    async def search_conversations(self, request: pb.SearchConversationsRequest) -> pb.SearchConversationsResponse:
        return await search.conversations(self.store.database, request)

    async def get_turn(self, request: pb.GetTurnRequest) -> pb.GetTurnResponse:
        return pb.GetTurnResponse(turn=await search.turn(self.store.database, request.pack, request.reply_id))

    async def erase(self, request: pb.EraseRequest) -> pb.EraseResponse:
        """Erasing what is not there is no error, so that the call can be repeated."""
        whose = (
            "id IN (SELECT conversation FROM memory.participants WHERE user_key = %(user)s)"
            if request.user_id
            else "conversation_id = %(id)s"
        )
        if request.user_id:
            await forgetting.shut_out(self.store.database, request.pack, request.user_id)
        async with self.store.transaction() as transaction:
            conversations = await transaction.lock(
                f'pack = %(pack)s AND {whose} ORDER BY conversation_id COLLATE "C"',  # in one order, against deadlock
                pack=request.pack,
                id=request.conversation_id,
                user=user_key(request.user_id),
            )
            known = [each.row["conversation_id"] for each in conversations]
            if not (known or request.user_id):  # its messages may all be unread
                conversations = [
                    *(await transaction.each([(request.pack, request.conversation_id)], creating=True)).values()
                ]
            for conversation in conversations:
                await forgetting.erase(conversation)
                conversation.set(unread_before=conversation.now)
                await forgetting.hide(conversation)
        waiting = await erasures.waiting_for(
            self.store.database, request.pack, request.user_id or request.conversation_id
        )
        return pb.EraseResponse(conversation_ids=known, waiting_for=waiting)

    async def get_erasure(self, request: pb.GetErasureRequest) -> pb.GetErasureResponse:
        whose = request.user_id or request.conversation_id
        return pb.GetErasureResponse(waiting_for=await erasures.waiting_for(self.store.database, request.pack, whose))


async def _owner(transaction: Transaction, pack: str, reply_id: str) -> Conversation:
    condition = "pack = %(pack)s AND id = (SELECT conversation FROM memory.replies WHERE reply_id = %(reply_id)s)"
    for conversation in await transaction.lock(condition, pack=pack, reply_id=reply_id):
        return conversation
    raise drafts.missing(reply_id)


async def _sent(conversation: Conversation, reply_id: str) -> Reply | None:
    query = "SELECT body FROM memory.replies WHERE reply_id = %(reply_id)s AND withheld IS NULL"
    found = await conversation.rows(query, reply_id=reply_id)
    return wire.from_dict(Reply, found[0]["body"]) if found else None
