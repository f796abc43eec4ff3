"""Compacts old history to a summary. A model writes it in the background, so that no other work waits for it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial

from raise_agent.bus import Record
from raise_agent.errors import NotFound, RaiseError, Rejected
from raise_agent.models import Model
from raise_agent.packs.routing import ByPack
from raise_agent.rpc import wire
from raise_agent.rpc.interfaces import Memory
from raise_agent.runtime.tasks import persist
from raise_agent.v1.memory_pb2 import BacklogRequest, BacklogResponse, CompactRequest, Summary
from raise_agent.v1.turn_pb2 import Trajectory, Utterance
from raise_summarizer import small_model, summary

log = logging.getLogger(__name__)
# History is cut in blocks, not a line each turn, so that the prompt's beginning stays in the prefix cache.
LONGEST, RECENT = 20, 8
CROWDED = 40  # a turn sees 60 utterances, so a model that is slow is not waited for beyond this
AT_ONCE = 60  # utterances in one call

Key = tuple[str, str]  # a pack, and a conversation's id
# The new summary and the last position that it covers, or None if it cannot be made now.
Compacted = tuple[Sequence[Utterance], int] | None
Method = Callable[[BacklogResponse], Awaitable[Compacted]]


class Compactor:
    """A pack with a small model has None. A summary that a stop cuts short is begun again by the next turn."""

    def __init__(self, memory: Memory, models: ByPack[Model | None], slots: int) -> None:
        self._memory = memory
        self._models = models
        self._slots = {id(model): asyncio.Semaphore(slots) for model in models}
        self._writing: dict[Key, asyncio.Task[None]] = {}

    async def __call__(self, records: Sequence[Record]) -> None:
        for record in records:
            try:
                if "protobuf" not in record.content_type and record.value.count(b'"speaker"') < LONGEST:
                    continue  # parsing JSON takes longer than all else here
                trajectory = wire.decode(Trajectory, record.value, record.content_type, ours=True)
                if len(trajectory.memory.history) >= LONGEST:
                    await self._attend((trajectory.pack, trajectory.conversation_id), len(trajectory.memory.history))
            except (Rejected, NotFound) as error:
                log.warning(
                    "skipped a trajectory at partition %d, offset %d: %s", record.partition, record.offset, error
                )

    async def aclose(self) -> None:
        for task in (tasks := list(self._writing.values())):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _attend(self, key: Key, utterances: int) -> None:
        if not (model := self._models[key[0]]):
            await self._compact(key, _selected)
        elif key not in self._writing:
            self._writing[key] = asyncio.create_task(self._write(key, model))
        elif utterances >= CROWDED:
            await self._compact(key, partial(_word_for_word, model), beyond=CROWDED)

    async def _write(self, key: Key, model: Model) -> None:
        try:
            with suppress(NotFound):
                await persist("compacting", lambda: self._compact(key, partial(self._written, model)))
        except Exception:
            log.exception("a conversation was not compacted, and will be after its next turn")
        finally:
            del self._writing[key]

    async def _compact(self, key: Key, method: Method, beyond: int = LONGEST) -> None:
        pack, conversation_id = key
        while True:
            backlog = await self._memory.backlog(BacklogRequest(pack=pack, conversation_id=conversation_id))
            if len(backlog.history) < beyond or not (compacted := await method(backlog)):
                return
            made = Summary(kept=compacted[0], through=compacted[1], revision=backlog.summary.revision)
            await self._memory.compact(CompactRequest(pack=pack, conversation_id=conversation_id, summary=made))

    async def _written(self, model: Model, backlog: BacklogResponse) -> Compacted:
        old = backlog.history[:-RECENT][:AT_ONCE]
        try:
            async with asyncio.timeout(model.profile.turn_seconds), self._slots[id(model)]:
                if not model.backend.context:  # a server that came up after us has yet to tell it
                    await model.backend.probe()
                said = summary.fitting(old, model.profile.prompt_tokens // 2) or old[:1]
                return await summary.write(model, backlog.summary.kept, said), said[-1].position
        except (RaiseError, TimeoutError) as error:
            log.warning("the model wrote no summary, so the messages stay whole: %s", str(error) or "it took too long")
            return await _word_for_word(model, backlog)


async def _selected(backlog: BacklogResponse) -> Compacted:
    old = backlog.history[:-RECENT]
    revealing = {want.position for want in backlog.wants}
    return small_model.select([*backlog.summary.kept, *old], revealing), old[-1].position


async def _word_for_word(model: Model, backlog: BacklogResponse) -> Compacted:
    """The model sifts these at the next compaction. What the summary has no room for waits in the history."""
    kept = backlog.summary.kept
    said = summary.fitting(backlog.history[:-RECENT], summary.room(model.profile) - summary.size(kept))
    return ([*kept, *said], said[-1].position) if said else None
