"""`raise tools`."""

import json
import uuid
from contextlib import AsyncExitStack

from raise_agent.errors import Rejected
from raise_agent.packs.pack import Pack
from raise_agent.settings import Settings
from raise_agent.text import storable
from raise_agent.v1.tools_pb2 import Caller, CallRequest
from raise_app.commands import Report
from raise_app.wiring import Wiring
from raise_tools.code import PackCode


async def list_tools(settings: Settings, *, in_run: bool = False) -> Report:
    async with AsyncExitStack() as stack:
        code = await PackCode.open(Pack.load(settings.pack), stack)
    specs = code.specs(in_run=in_run)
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
        tools.at_terminal = True
        if (tool := tools.code.tools.get(name)) and tool.runs_only:
            request.caller.run_id = "command line"
        observation = (await tools.call(request)).observation
    if observation.error:
        raise Rejected(observation.error)
    if tool and tool.propose and not confirmed:
        raise Rejected(f"{name} writes, so it needs --yes. It asks: {observation.text}")
    if observation.is_kept and not confirmed:
        raise Rejected(f"{name} stores what it is given, so it needs --yes")
    return json.loads(observation.facts_json), observation.text
