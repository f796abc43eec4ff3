"""What the operator's commands do: on the configured database, or through an ingress."""

import asyncio
import time
import uuid
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from raise_agent.errors import Rejected
from raise_agent.packs.pack import load_packs
from raise_agent.rpc import interfaces, wire
from raise_agent.rpc.interfaces import Operator
from raise_agent.settings import Settings
from raise_agent.text import storable
from raise_agent.v1 import operator_pb2 as pb
from raise_app.commands import Report, block
from raise_app.remote import connect
from raise_app.wiring import Wiring
from raise_ingress.operator import OperatorGateway


@asynccontextmanager
async def _operator(settings: Settings, remote: str | None, *, erasing: bool = False) -> AsyncIterator[Operator]:
    """The requests name no pack: it is RAISE_PACK if that is set, and else the deployment's own."""
    if remote:
        async with connect(settings, interfaces.OPERATOR, remote) as operator:
            chosen = "pack" in settings.model_fields_set
            yield OperatorGateway(operator, load_packs(settings.pack)) if chosen else operator
    else:
        async with AsyncExitStack() as stack, Wiring(settings, stack).operator_alone(erasing=erasing) as operator:
            yield operator


async def mode(settings: Settings, remote: str | None, name: str | None, percent: int | None) -> Report:
    if percent is not None and not name:
        raise Rejected("--percent goes with a mode: raise mode live --percent N")
    async with _operator(settings, remote) as operator:
        if name:
            now = (await operator.set_mode(pb.SetModeRequest(mode=pb.Mode(name=storable(name), percent=percent)))).mode
        else:
            now = (await operator.get_mode(pb.GetModeRequest())).mode
    share = f" for {now.percent}% of conversations, and in shadow for the rest" if now.percent < 100 else ""
    return wire.to_dict(now), f"The agent is {now.name if now.name in ('live', 'paused') else f'in {now.name}'}{share}."


async def list_handoffs(settings: Settings, remote: str | None) -> Report:
    async with _operator(settings, remote) as operator:
        handoffs = (await operator.list_handoffs(pb.ListHandoffsRequest())).handoffs
    blocks = (
        block(
            f"{each.conversation_id}: {each.state}, asked by {each.asked_by} {wire.moment(each.asked_at):%F %R} UTC",
            each.reason,
            *each.summary.splitlines(),
        )
        for each in handoffs
    )
    return list(map(wire.to_dict, handoffs)), "\n".join(blocks) or "No conversation needs a person."


async def say(settings: Settings, remote: str | None, conversation_id: str, text: str) -> Report:
    request = pb.SayRequest(conversation_id=storable(conversation_id), message_id=uuid.uuid4().hex, text=storable(text))
    async with _operator(settings, remote) as operator:
        return wire.to_dict((await operator.say(request)).reply), "Sent. The agent is silent until it is resumed."


async def resume(settings: Settings, remote: str | None, conversation_id: str) -> Report:
    async with _operator(settings, remote) as operator:
        await operator.resume(pb.ResumeRequest(conversation_id=storable(conversation_id)))
    return {"resumed": conversation_id}, "The agent has the conversation."


async def list_drafts(settings: Settings, remote: str | None) -> Report:
    async with _operator(settings, remote) as operator:
        drafts = (await operator.list_drafts(pb.ListDraftsRequest())).drafts
    blocks = (
        block(
            f"{each.reply.reply_id} in {each.reply.conversation_id}",
            *(f"customer: {line.text}" for line in each.query),
            f"draft: {each.reply.text}",
        )
        for each in drafts
    )
    return list(map(wire.to_dict, drafts)), "\n".join(blocks) or "No draft is waiting."


async def send_draft(settings: Settings, remote: str | None, reply_id: str, text: str) -> Report:
    async with _operator(settings, remote) as operator:
        sent = await operator.send_draft(pb.SendDraftRequest(reply_id=storable(reply_id), text=storable(text)))
    return wire.to_dict(sent.reply), "Sent."


async def discard_draft(settings: Settings, remote: str | None, reply_id: str) -> Report:
    async with _operator(settings, remote) as operator:
        await operator.discard_draft(pb.DiscardDraftRequest(reply_id=storable(reply_id)))
    return {"discarded": reply_id}, "Discarded. Its messages are left to a person."


async def erase(
    settings: Settings, remote: str | None, request: pb.EraseRequest, wait: float = 30, *, only_ask: bool = False
) -> Report:
    asking = wire.from_dict(pb.GetErasureRequest, wire.to_dict(request))
    async with _operator(settings, remote, erasing=True) as operator:
        erased = [] if only_ask else list((await operator.erase(request)).conversation_ids)
        deadline = time.monotonic() + wait
        while (waiting := list((await operator.get_erasure(asking)).waiting_for)) and time.monotonic() < deadline:
            await asyncio.sleep(0.1)
    none = "No chat has that id. Any record that the pack keeps under it is erased."
    none = none if request.conversation_id else "There was nothing to erase."
    lines = [] if only_ask else [block("Erased:", *erased) if erased else none]
    if not waiting:
        return {"erased": erased}, "\n".join([*lines, "Every service has finished."])
    lines.append(f"Not finished: {', '.join(waiting)}. They are asked until they have, and --status tells when.")
    return {"erased": erased, "waiting_for": waiting}, "\n".join(lines)
