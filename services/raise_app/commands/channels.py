"""Setting receivers up, and seeing to the deliveries that failed."""

import uuid
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from typing import TypeVar

from aiohttp import ClientSession

from raise_agent.channels import events, posting
from raise_agent.channels.base import Channel, Receiver
from raise_agent.channels.configuring import configured
from raise_agent.errors import NotFound, RaiseError, Rejected
from raise_agent.packs.pack import load_packs
from raise_agent.rpc import interfaces, wire
from raise_agent.rpc.interfaces import Deliveries
from raise_agent.runtime.tasks import all_of
from raise_agent.settings import Settings, all_variables
from raise_agent.text import storable
from raise_agent.v1 import deliveries_pb2 as pb
from raise_agent.v1.events_pb2 import Event
from raise_app.commands import Report, block
from raise_app.remote import connect
from raise_app.wiring import Wiring
from raise_ingress.channels import path_of

R = TypeVar("R", bound=Receiver)
NONE = "No channel, webhook or e-mail is set up: see docs/guides/channels.md."


def _receivers(settings: Settings, name: str = "") -> list[Receiver]:
    found = configured(all_variables(), load_packs(settings.pack, *settings.more_packs))
    if name not in ("", *(names := [each.name for each in found])):
        raise NotFound(f"there is no receiver {name}: the settings have {', '.join(names) or 'none'}")
    return [each for each in found if name in ("", each.name)]


async def list_receivers(settings: Settings) -> Report:
    listed, blocks = [], []
    for each in _receivers(settings):
        path = path_of(each) if isinstance(each, Channel) else ""
        listed.append({"name": each.name, "pack": each.manifest.name, "path": path, "events": list(each.wanted)})
        does = f"listens at {path}" if path else f"gets {', '.join(each.wanted)}"
        blocks.append(block(f"{each.name}, for {each.manifest.name}", does))
    return listed, "\n".join(blocks) or NONE


async def connect_channels(settings: Settings, name: str, url: str) -> Report:
    if not url.startswith(("https://", "http://")):
        raise Rejected("give the whole address, such as https://chat.example.com")
    if not (channels := [each for each in _receivers(settings, name) if isinstance(each, Channel)]):
        raise Rejected("there is no channel to connect: see docs/guides/channels.md")
    return await _with_each(channels, lambda each, http: each.connect(url.rstrip("/") + path_of(each), http))


async def try_out(settings: Settings, name: str) -> Report:
    now = wire.timestamp(datetime.now(UTC))

    def event(pack: str) -> Event:
        return Event(id=f"evt_{uuid.uuid4().hex}", type=events.TEST, timestamp=now, pack=pack)

    if not (receivers := _receivers(settings, name)):
        raise Rejected(NONE)
    return await _with_each(receivers, lambda each, http: each.test(event(each.manifest.name), http))


async def _with_each(receivers: Sequence[R], act: Callable[[R, ClientSession], Awaitable[str]]) -> Report:
    """All are tried, and the command fails if any did."""

    async def result(receiver: R) -> tuple[bool, str]:
        try:
            return True, await act(receiver, http)
        except RaiseError as error:
            return False, f"FAILED: {error}"

    async with posting.session() as http:
        results = await all_of([result(each) for each in receivers])
    said = {each.name: text for each, (_, text) in zip(receivers, results, strict=True)}
    text = "\n".join(block(f"{name}: {each}") for name, each in said.items())
    if not all(went_well for went_well, _ in results):
        raise RaiseError(text)
    return said, text


@asynccontextmanager
async def _deliveries(settings: Settings, remote: str | None) -> AsyncIterator[tuple[Deliveries, str]]:
    """With the pack: RAISE_PACK if that is set, and else the deployment's own."""
    pack = load_packs(settings.pack)[""].name if "pack" in settings.model_fields_set else ""
    async with AsyncExitStack() as stack:
        if remote:
            yield await stack.enter_async_context(connect(settings, interfaces.DELIVERIES, remote)), pack
        else:
            await stack.enter_async_context((wiring := Wiring(settings, stack)).operator_alone())
            yield wiring.deliveries, pack


async def list_deliveries(settings: Settings, remote: str | None, name: str, limit: int) -> Report:
    async with _deliveries(settings, remote) as (service, pack):
        found = await service.list_deliveries(pb.ListDeliveriesRequest(pack=pack, receiver=storable(name), limit=limit))
    lines = [f"{x.name}: {x.waiting} waiting, {x.retrying} retrying, {x.failed} failed" for x in found.receivers]
    for each in found.deliveries:
        state = f"next at {wire.moment(each.next_attempt_at):%F %T} UTC" if each.state == "retrying" else "given up"
        heading = f"{each.id}: {each.type} in {each.conversation_id}, for {each.receiver}"
        lines.append(block(heading, each.error, f"attempts: {each.attempts}; {state}"))
    if (more := found.total - len(found.deliveries)) > 0:
        lines.append(f"And {more} older: see --limit.")
    return wire.to_dict(found), "\n".join(lines) or NONE


async def retry(settings: Settings, remote: str | None, ids: Sequence[int], everything: bool, name: str) -> Report:
    async with _deliveries(settings, remote) as (service, pack):
        request = pb.RetryDeliveriesRequest(pack=pack, ids=ids, all=everything, receiver=storable(name))
        count = (await service.retry_deliveries(request)).count
    return {"retried": count}, f"The server tries {count} again."


async def discard(settings: Settings, remote: str | None, ids: Sequence[int], everything: bool, name: str) -> Report:
    async with _deliveries(settings, remote) as (service, pack):
        request = pb.DiscardDeliveriesRequest(pack=pack, ids=ids, all=everything, receiver=storable(name))
        count = (await service.discard_deliveries(request)).count
    return {"discarded": count}, f"Discarded {count}."
