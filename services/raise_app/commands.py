"""What the commands that end by themselves do. Apart from the chat, they run no workers."""

import json
import uuid
from contextlib import AsyncExitStack
from typing import Any

from raise_agent.errors import Rejected
from raise_agent.hub import interruptibly
from raise_agent.pack import Pack
from raise_agent.settings import Settings
from raise_agent.text import printable, storable
from raise_agent.v1.tools_pb2 import Caller, CallRequest, DescribeRequest
from raise_app import piped
from raise_app.link import Link
from raise_app.postgres import EmbeddedPostgres
from raise_app.terminal import Terminal, new_conversation_id
from raise_app.wiring import SCHEMAS, Wiring
from raise_tools.code import PackCode
from raise_tools.service import ToolsService

Report = tuple[Any, str]  # the same thing for a program and for a person


def block(heading: str, *lines: str) -> str:
    """Each on one line, with nothing in it that a terminal would obey."""
    return "\n    ".join(printable(" ".join(line.split())) for line in (heading, *lines))


async def chat(settings: Settings, *, as_json: bool, remote: str | None, conversation_id: str | None) -> None:
    pack, conversation_id = Pack.load(settings.pack), storable(conversation_id or new_conversation_id())
    async with Link.open(settings, remote, console=not as_json) as link:
        if as_json:
            await piped.chat(link, pack.name, conversation_id)
        else:
            await Terminal(link, pack, conversation_id).chat([] if remote else await _highlights(settings))


async def down(settings: Settings) -> Report:
    stopped = await EmbeddedPostgres(settings).stop()
    return {"stopped": stopped}, f"The embedded Postgres {'has stopped' if stopped else 'was not running'}."


async def migrate(settings: Settings) -> Report:
    async with AsyncExitStack() as stack:
        wiring = Wiring(settings, stack)
        database = await wiring.database()
        applied = {schema: await database.migrate(schema, folder) for schema, folder in SCHEMAS.items()}
        for pack in wiring.packs:
            applied[pack.schema] = await ToolsService(database, pack, settings.tool_seconds).prepare()
    lines = (f"{schema}: {f'{count} applied' if count else 'up to date'}" for schema, count in applied.items())
    return {"applied": applied}, "\n".join(lines)


async def fetch(settings: Settings) -> Report:
    from raise_agent import tuned
    from raise_agent.models import local
    from raise_retriever.embedding import Embedder

    pack = Pack.load(settings.pack)
    settings, name = tuned.resolve(settings, pack), pack.manifest.recall.embedding_model
    fetched = {"embedding_model": (await interruptibly(lambda: Embedder(name, settings.cache))).name}
    if settings.model_backend == "local":
        fetched["model"] = str(await interruptibly(lambda: local.fetch(settings)))
        await local.environment(settings)
    if not settings.database_url:
        fetched["postgres"] = str(await EmbeddedPostgres(settings).fetch())
    return fetched, "\n".join(f"{name}: {where}" for name, where in fetched.items())


async def list_tools(settings: Settings) -> Report:
    async with AsyncExitStack() as stack:
        specs = (await PackCode.open(Pack.load(settings.pack), stack)).specs()
    tools, lines = [], []
    for spec in specs:
        schema, examples = json.loads(spec.parameters_json), [json.loads(each) for each in spec.examples_json]
        tools.append(
            {
                "name": spec.name,
                "purpose": spec.purpose,
                "parameters": schema,
                "examples": examples,
                "writes": spec.writes,
            }
        )
        names = (name if name in schema.get("required", ()) else f"[{name}]" for name in schema["properties"])
        lines.append(f"{spec.name} {' '.join(names)}{'  (writes)' if spec.writes else ''}\n    {spec.purpose}")
    return tools, "\n".join(lines)


async def call_tool(settings: Settings, name: str, arguments: str, *, confirmed: bool) -> Report:
    async with AsyncExitStack() as stack:
        wiring = Wiring(settings, stack)
        request = CallRequest(
            caller=Caller(pack=wiring.pack.name, conversation_id="command line"),
            tool=storable(name),
            arguments_json=storable(arguments),
            proposal_id=str(uuid.uuid4()) if confirmed else "",
        )
        tools = await wiring.tools(await wiring.database())
        observation = (await tools.call(request)).observation
        writes = [spec.name for spec in (await tools.describe(DescribeRequest())).tools if spec.writes]
    if observation.error:
        raise Rejected(observation.error)
    if name in writes and not confirmed:
        raise Rejected(f"{name} writes, so it needs --yes. It asks: {observation.text}")
    return json.loads(observation.facts_json), observation.text


async def _highlights(settings: Settings) -> list[str]:
    async with AsyncExitStack() as stack:
        wiring = Wiring(settings, stack)
        tools = ToolsService(await wiring.database(size=1), wiring.pack, settings.tool_seconds)
        return list((await tools.describe(DescribeRequest(pack=wiring.pack.name))).highlights)
