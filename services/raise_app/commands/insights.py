"""`raise insights` and `raise flags`: an analyst's pack, put to a file, the stored turns or a pack's own data."""

from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path

from raise_agent.models import open_model
from raise_agent.models.forms import FormFiller
from raise_agent.models.versions import tuned
from raise_agent.packs.analysis import Analyser, Analysis, Thinker
from raise_agent.packs.pack import Pack
from raise_agent.settings import Settings
from raise_agent.tables import read_table
from raise_app.commands import Report, block
from raise_app.wiring import SCHEMAS, Wiring
from raise_tools import surveying
from raise_trainer.learning import traffic_table


@dataclass(frozen=True)
class Analyst:
    """The configured pack if it exports an analyser, and else the built-in one."""

    pack: Pack
    analyser: Analyser

    @classmethod
    def beside(cls, own: Pack) -> "Analyst":
        return cls(*surveying.analyst_beside(own))

    async def thinker(self, wiring: Wiring, agents: Sequence[str]) -> Thinker | None:
        if set(agents) == {surveying.WITHOUT_MODEL}:
            return None
        settings = wiring.settings if self.pack is wiring.pack else tuned.for_another_pack(wiring.common, self.pack)
        model = await wiring.stack.enter_async_context(open_model(settings))
        return FormFiller(model, model.profile.is_small)


@dataclass(frozen=True)
class Question:
    source: Path | str  # or `traffic`, or `catalog`
    agent: str
    goal: str = ""
    report: Path | None = None
    keep: bool = False
    encoding: str | None = None
    decimal: str | None = None


async def find(settings: Settings, question: Question) -> Report:
    async with AsyncExitStack() as stack:
        wiring = Wiring(settings, stack)
        analyst, source = Analyst.beside(wiring.pack), question.source
        if isinstance(source, Path):
            table = read_table(source, encoding=question.encoding, decimal=question.decimal)
        elif source == "traffic":
            await (database := await wiring.database()).migrate("trainer", SCHEMAS["trainer"])
            table = await traffic_table.traffic(database, wiring.pack.name)
        else:
            table = await surveying.surveyed(tools := await wiring.tools(await wiring.database()))
        result = await analyst.analyser.analyse(
            table, question.agent, question.goal, await analyst.thinker(wiring, [question.agent])
        )
        if source == "traffic":
            await traffic_table.keep(database, wiring.pack.name, result)
        elif source == "catalog":
            await surveying.keep(tools, result)
        if question.keep:
            own = await wiring.tools(await wiring.database(), analyst.pack)
            async with own.revising() as context:
                await analyst.analyser.keep(context, table, result)
    blocks = [_block(rank, each) for rank, each in enumerate(result["findings"], 1)]
    if question.report:
        question.report.write_text(analyst.analyser.page(result), encoding="utf-8")
        blocks.append(f"The report is {question.report}.")
    return result, "\n".join([*map(block, (result["summary"], *result["notes"])), *blocks])


async def capture(
    settings: Settings, file: Path, agents: Sequence[str], seeds: Sequence[int], encoding: str | None = None
) -> Report:
    async with AsyncExitStack() as stack:
        wiring, table = Wiring(settings, stack), read_table(file, encoding=encoding)
        analyst = Analyst.beside(wiring.pack)
        scores = await analyst.analyser.capture(table, agents, seeds, await analyst.thinker(wiring, agents))
    kinds = [name for name in scores[agents[0]] if name not in ("seconds", "missed")]
    lines = [f"{'':12}{''.join(f'{kind:10}' for kind in kinds)}seconds"]
    lines += [
        f"{x:12}{''.join(f'{its[kind]:<10.0%}' for kind in kinds)}{its['seconds']:.1f}" for x, its in scores.items()
    ]
    return scores, "\n".join([*lines, f"The share of planted flags in the top five findings, over {len(seeds)} seeds."])


def _block(rank: int, finding: Analysis) -> str:
    remarks = [f"The model's guess: {finding['explanation']}"] if finding["explanation"] else []
    remarks += [] if finding["confident"] else ["Chance has not been ruled out."]
    return block(f"{rank}. {finding['text']}", *remarks)
