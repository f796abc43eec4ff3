"""The end of a turn, at which a pack stores what needs no yes."""

import json
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from raise_agent.packs.after_turn import Addition, Ended
from raise_agent.packs.tools import Context, Tool
from raise_agent.rpc.wire import moment
from raise_agent.text import storable
from raise_agent.v1.erasure_pb2 import ForgetRequest
from raise_agent.v1.tools_pb2 import KeepRequest, KeepResponse
from raise_tools.code import PackCode
from raise_tools.fence import Fence

ALWAYS = datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC)


async def keep(
    context: Context, code: PackCode, request: KeepRequest, read: Callable[[Tool, str], dict[str, Any]]
) -> KeepResponse:
    """`read` makes a tool's arguments of their JSON."""
    done = [(x.tool, read(code.tools[x.tool], x.arguments_json)) for x in (*request.written, *request.calls)]
    for name, arguments in done[len(request.written) :]:
        if code.tools[name].keeps:
            await code.tools[name].function(context, **arguments)
    turn = Ended(
        asked=request.asked,
        said=storable(request.said),
        contacts=[(each.kind, each.written) for each in request.contacts],
        wants={each.slot: json.loads(each.value_json) for each in request.wants},
        entities=[(each.slot, each.id) for each in request.entities],
        done=done,
        outcome=request.outcome,
    )
    added = (await code.after_turn(context, turn) if code.after_turn else None) or Addition()
    return KeepResponse(text=storable(added.text), handoff=storable(added.handoff), replaces=added.replaces)


async def erase(context: Context, code: PackCode, request: ForgetRequest) -> None:
    """All that the conversation's turns kept, or for a retraction what the turn that read the message did."""
    erasure = request.erasure
    if not code.erase_kept:
        return
    if request.retracted:
        if request.HasField("read_by"):
            await code.erase_kept(context, moment(request.read_from), moment(request.read_by))
    elif await Fence(context.connection, erasure.pack, erasure.conversation_id).raise_to(moment(erasure.erased_at)):
        await code.erase_kept(context, *ALWAYS)
