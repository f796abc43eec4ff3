"""The trainer's dataset stages, with the tools, retriever and teacher that they call on."""

import hashlib
import json
import uuid
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any

from raise_agent.errors import Rejected
from raise_agent.models import open_model
from raise_agent.models.versions import tuned
from raise_agent.settings import Settings
from raise_app.embedded.throwaway import throwaway_database
from raise_app.wiring import SCHEMAS, Wiring
from raise_tools.service import ToolsService
from raise_trainer.conversation import Conversation
from raise_trainer.dataset.build import Build, Source
from raise_trainer.dataset.completion import Teacher
from raise_trainer.dataset.options import Options, Stage
from raise_trainer.dataset.replay import Replayer
from raise_trainer.store import TrajectoryStore


async def build(
    settings: Settings,
    logs: Sequence[Path],
    out: Path,
    *,
    options: Options,
    mapping: Mapping[str, str] | None = None,
    encoding: str | None = None,
    stored: bool = False,
    only: Stage | None = None,
) -> dict[str, Any]:
    """From logs and the trajectory store, with the configured database's facts; or else from the pack itself."""
    async with AsyncExitStack() as stack:
        wiring = Wiring(settings if logs or stored else await throwaway_database(settings, stack), stack)
        database, pack = await wiring.database(), wiring.pack
        tools, store = await wiring.tools(database), TrajectoryStore(database)
        if logs or stored:
            await database.migrate("trainer", SCHEMAS["trainer"])
            await store.follow(out)

        async def read(report: Callable[[str], None]) -> AsyncIterator[Conversation]:
            from raise_trainer.chat_logs import read_logs

            for conversation in read_logs(logs, pack, mapping or {}, report, encoding) if logs else ():
                yield conversation
            if stored:
                async for conversation in store.conversations(pack.name, used_in=out):
                    yield conversation

        inputs = [_digest(logs), mapping, encoding] if encoding else [_digest(logs), mapping]
        identity = str(uuid.uuid4()) if stored else json.dumps(inputs)  # the store never stands still
        source = Source(read, identity) if logs or stored else await _made_up(tools, pack.name, options.scenes)
        replayer = await Replayer.start(pack, tools, await wiring.retriever(database), unseen=True)
        teacher = None
        if teaching := settings.for_role("teacher"):
            model = await stack.enter_async_context(open_model(tuned.untuned(teaching)))
            teacher = Teacher(model, replayer, options.teacher_tokens, model.profile.prompt_tokens)
        pack_name = str(pack.folder) if Path(settings.pack).expanduser().is_dir() else settings.pack
        result = await Build(out, source, options, replayer, teacher, pack_name, settings.cache).run(only)
        if logs or stored:  # an erasure may have come while the stages held their own copies
            await store.scrub(out)
    return result


async def _made_up(tools: ToolsService, pack: str, scenes: int | None) -> Source:
    written: list[Any] = await tools.conversations(scenes and scenes // 2 + 1)  # most have two rounds or more
    if not written:
        raise Rejected(f"the pack {pack} has no conversations of its own: name some logs")

    async def read(_: object) -> AsyncIterator[Conversation]:
        for fields in written:
            yield Conversation(source=pack, labelled_by="rule", **fields)

    rounds = [[each["query"], each.get("response")] for fields in written for each in fields["rounds"]]
    return Source(read, hashlib.sha256(json.dumps(rounds).encode()).hexdigest(), made_up=True)


def _digest(logs: Sequence[Path]) -> list[tuple[str, int, int]]:
    files = [file for log in logs for file in (sorted(log.rglob("*")) if log.is_dir() else [log]) if file.is_file()]
    return [(str(file.resolve()), file.stat().st_size, file.stat().st_mtime_ns) for file in files]
