"""For `raise pack check`: the parts of a turn that need no model, played on a database that is then thrown away."""

import json
import logging
import re
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from typing import cast

import raise_tools
from raise_agent.errors import RaiseError, Rejected
from raise_agent.models import Profile
from raise_agent.models.versions import tuned
from raise_agent.packs.pack import Pack
from raise_agent.packs.yaml_files import Mistake, Mistakes, YamlFile
from raise_agent.rpc import wire
from raise_agent.runtime.database import Database, use_schema
from raise_agent.settings import Settings
from raise_agent.turn import perception
from raise_agent.turn.architectures import Parts
from raise_agent.turn.chat_prompt import ChatRenderer
from raise_agent.turn.compact.prompt import CompactRenderer
from raise_agent.turn.grammar import Call, Choices
from raise_agent.turn.small_model import perception as small_perception
from raise_agent.turn.small_model.prompt import ShortRenderer
from raise_agent.v1.tools_pb2 import DescribeRequest, NoticeRequest
from raise_agent.v1.turn_pb2 import Utterance, WorkingMemory
from raise_app.embedded.throwaway import throwaway_database
from raise_planner.offered import tools_for
from raise_tools.code import PackCode
from raise_tools.loading import located
from raise_tools.records import calendars
from raise_tools.records.reading import Records
from raise_tools.service import ToolsService

log = logging.getLogger(__name__)
MOST_MESSAGES = 20


async def play(pack: Pack, code: PackCode, settings: Settings) -> list[Mistake]:
    texts = [*pack.manifest.starters, *(each.query for each in pack.examples())][:MOST_MESSAGES] or ["?"]
    messages = [Utterance(speaker="customer", text=text) for text in texts]
    try:
        _render(pack, code, settings, messages[0])
        async with AsyncExitStack() as stack:
            return await _use_tools(pack, code, settings, messages, stack)
    except Exception as error:  # in the pack's own code, or because of one of its files
        return [located(error, pack)]


def _render(pack: Pack, code: PackCode, settings: Settings, message: Utterance) -> None:
    specs = code.specs()
    re.compile(Choices([Call(spec.name, json.loads(spec.parameters_json)) for spec in specs]).regex())
    memory = WorkingMemory(query=[message], now=wire.timestamp(datetime.now(UTC)))
    try:
        profile = Profile.of(settings := tuned.resolve(settings.for_pack(pack.name), pack))
        tools, parts = tools_for(profile, specs, pack.manifest), Parts(settings.architecture)
        if profile.steps == "compact":
            CompactRenderer(pack.manifest, tools, parts, profile.prompt_tokens).render(memory, [])
        else:
            kind, seeing = (ShortRenderer, small_perception) if profile.is_led else (ChatRenderer, perception)
            shown, is_taught = (
                tools[: pack.manifest.recall.tools or seeing.MOST_TOOLS],
                profile.steps in ("tuned", "native"),
            )
            kind(pack.manifest, shown, parts, profile.prompt_tokens, is_taught).render(memory, [])
    except Rejected as error:  # the pack may be meant for another model than this shell's
        log.warning("with the model that is set now, %s", error)


async def _use_tools(
    pack: Pack, code: PackCode, settings: Settings, messages: list[Utterance], stack: AsyncExitStack
) -> list[Mistake]:
    hooks = code.notice or code.seed or code.highlights or code.has_data or pack.manifest.records
    if not (hooks or code.checks or any((folder / "migrations").exists() for folder in pack.folders)):
        service = ToolsService(cast(Database, None), pack, settings.tool_seconds, code)  # patterns need no database
        await service.notice(NoticeRequest(utterances=messages))
        return []
    try:
        url = (await throwaway_database(settings, stack)).database_url or ""
    except RaiseError as error:
        log.warning("its SQL and hooks were not tried, as no Postgres could be started for that: %s", error)
        return []
    database = await stack.enter_async_context(Database.open(url, 2))
    await database.migrate("tools", raise_tools.MIGRATIONS)
    service = ToolsService(database, pack, settings.tool_seconds, code)
    await service.prepare()
    failed = await _failed_checks(database, pack, code)
    if failed and settings.database_url:  # a statement may use tables that the deployment has and no migration makes
        try:
            deployed = await stack.enter_async_context(Database.open(settings.database_url, 1))
            still = await _failed_checks(deployed, pack, code)
            failed = {name: each for name, each in failed.items() if name in still}
        except RaiseError as error:
            log.warning("its SQL was not tried at RAISE_DATABASE_URL: %s", error)
    await service.describe(DescribeRequest())
    await service.notice(NoticeRequest(utterances=messages))
    return [*failed.values(), *await _failed_records(Records(database, pack))]


async def _failed_records(records: Records) -> list[Mistake]:
    failed = []
    for name, kind in records.pack.manifest.records.items():
        try:
            found = await records.find(name, limit=0)
            if kind.calendar:
                calendars.check(name, found)
            if kind.events:
                await records.of_customer(name, kind.events, "", "")
        except RaiseError as error:
            failed.append(YamlFile.read(records.pack.folder / "pack.yaml").mistake(["records", name], str(error)))
    return failed


async def _failed_checks(database: Database, pack: Pack, code: PackCode) -> dict[str, Mistake]:
    failed = {}
    for name, check in code.checks.items():
        try:
            async with database.transaction() as connection:
                await use_schema(connection, pack.schema, read_only=True)
                await check(connection)
        except Mistakes as error:
            failed[name] = error.each[0]
    return failed
