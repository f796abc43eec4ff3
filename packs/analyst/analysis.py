"""The pack's part in `raise insights` and `raise flags`."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from raise_agent import Analyser, Context, RaiseError, Table, Thinker

from . import chat, flags, report
from .aggregator import aggregate
from .database import Data
from .explorer import explore
from .findings import Finding
from .frame import Frame
from .study import Study

AGENTS = {"aggregator": aggregate, "explorer": explore, "statistics": aggregate}
GOAL = "find what is surprising in this data, and matters to the business."


async def _findings(frame: Frame, data: Data, agent: str, goal: str, model: Thinker | None) -> list[Finding]:
    if agent not in AGENTS:
        raise RaiseError(f"there is no agent {agent!r}; they are {', '.join(AGENTS)}")
    return await AGENTS[agent](Study(frame, data, goal or GOAL, None if agent == "statistics" else model))


async def analyse(table: Table, agent: str, goal: str, model: Thinker | None) -> dict[str, Any]:
    with Data.of(frame := Frame.of(table)) as data:
        found = await _findings(frame, data, agent, goal, model)
    size = f"{len(frame.lines):,} rows"
    summary = f"{len(found)} finding{'s' * (len(found) > 1)} in {size}." if found else f"Nothing stands out in {size}."
    return {
        "table": table.name,
        "rows": len(frame.lines),
        "agent": agent,
        "summary": summary,
        "notes": frame.notes,
        "findings": list(map(asdict, found)),
    }


async def capture(table: Table, agents: Sequence[str], seeds: Sequence[int], model: Thinker | None) -> dict[str, Any]:
    frame = Frame.of(table)
    scores: dict[str, Any] = {
        each: dict.fromkeys((*flags.KINDS, "all", "seconds"), 0) | {"missed": []} for each in agents
    }
    for seed in seeds:
        copy, planted = flags.plant(frame, seed)
        with Data.of(copy) as data:
            for agent, score in scores.items():
                began = time.monotonic()
                found = await _findings(copy, data, agent, "", model)
                score["seconds"] += (time.monotonic() - began) / len(seeds)
                score["missed"] += [asdict(flag) | {"seed": seed} for flag in planted if not flag.is_among(found)]
    for score in scores.values():
        missed = [flag["kind"] for flag in score["missed"]]
        score |= {kind: 1 - missed.count(kind) / len(seeds) for kind in flags.KINDS}
        score["all"] = 1 - len(missed) / len(seeds) / len(flags.KINDS)
    return scores


async def keep(context: Context, table: Table, result: Mapping[str, Any]) -> None:
    with Data.of(frame := Frame.of(table)) as data:
        await chat.keep(context, frame, data, result["findings"])


analyser = Analyser(analyse, capture, report.page, keep)
