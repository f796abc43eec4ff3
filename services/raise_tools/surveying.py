"""A pack's own data, put to an analyst: after each import, or on request."""

import asyncio
from contextlib import suppress

from raise_agent.errors import RaiseError, Rejected
from raise_agent.packs.analysis import Analyser, Analysis
from raise_agent.packs.pack import Pack
from raise_agent.tables import Table
from raise_agent.v1.tools_pb2 import Caller
from raise_tools.code import PackCode
from raise_tools.service import ToolsService

WITHOUT_MODEL = "statistics"


def analyst_beside(own: Pack) -> tuple[Pack, Analyser]:
    """This pack if it exports an analyser, and else the built-in one."""
    pack = own if PackCode.load(own).analyser else Pack.load("analyst")
    if not (analyser := PackCode.load(pack).analyser):
        raise Rejected(f"the pack in {pack.folder} exports no analyser")
    return pack, analyser


async def after_import(pack: Pack, tools: ToolsService) -> None:
    """By statistics alone, which need no model. A catalog that they cannot work on has no findings."""

    async def analyse(table: Table) -> Analysis:
        return await analyst_beside(pack)[1].analyse(table, WITHOUT_MODEL, "", None)

    if tools.code.survey:
        table, result = await surveyed(tools), Analysis(findings=[])
        with suppress(RaiseError):
            result = await asyncio.to_thread(asyncio.run, analyse(table))  # or it would hold up the tools' calls
        await keep(tools, result)


async def surveyed(tools: ToolsService) -> Table:
    if not tools.code.survey:
        raise Rejected("--catalog needs a pack that exports a `survey`")
    async with tools.context(Caller()) as context:
        return Table.of("the catalog", await context.rows(tools.code.survey.query))


async def keep(tools: ToolsService, result: Analysis) -> None:
    assert tools.code.survey
    async with tools.revising() as context:
        await tools.code.survey.keep(context, result)
