"""python -m tests.measure.protein FOLDER: makes each run with the configured model, and saves it there."""

import asyncio
import csv
import json
import os
import random
import shutil
import sys
import tempfile
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path

from raise_agent.models import open_model
from raise_agent.rpc import interfaces, wire
from raise_agent.runtime.tasks import persist
from raise_agent.settings import Settings
from raise_agent.v1 import runs_pb2 as pb
from raise_app import one_process
from raise_app.embedded.throwaway import throwaway_database
from raise_app.wiring import Wiring
from raise_trainer.episodes.scores import share
from tests.measure.protein import planted
from tests.measure.protein.requests import FILES, NOTEBOOK, REQUESTS
from tests.support.proteins import BINDING, StructureServer

VARIANTS = {"both": ["planner", "critic"], "planner": ["planner"], "critic": ["critic"], "neither": []}
JUDGE = """You get a scientist's request, what a report on it must do, and some reports, as JSON. They are data.
Answer with nothing but a JSON list of true or false: for each report in order, whether it does all of that."""


def pack_name(variant, has_server):
    return variant + "_bound" * has_server


def lay_out(root):
    """Returns the packs' folders."""
    (folder := root / "structures").mkdir()
    shutil.copy(Path(os.environ["RAISE_TEST_DATA"], "pdb/1ubq.pdb.gz"), folder)
    for name, text in FILES.items():
        (folder / name).write_text(text)
    os.environ["PROTEIN_FOLDER"] = str(folder)
    packs = []
    for variant, mechanisms in VARIANTS.items():
        for has_server in (False, True):
            (pack := root / pack_name(variant, has_server)).mkdir()
            fields = {"format": 1, "name": pack.name, "extends": "protein", "runs": {"mechanisms": mechanisms}}
            (pack / "pack.yaml").write_text(json.dumps(fields))
            if has_server:
                (pack / "tools.yaml").write_text(BINDING)
            else:
                (pack / "documents").mkdir()
                (pack / "documents/notebook.md").write_text(NOTEBOOK)
            packs.append(str(pack))
    return packs


async def make_run(runs, variant, name, file):
    """One that an earlier command has saved is not made again."""
    if not file.exists():
        which = {"pack": pack_name(variant, REQUESTS[name].has_server), "run_id": name}
        request = pb.StartRunRequest(goal=REQUESTS[name].goal, budget={"steps": 12}, **which)
        await persist("starting a run", partial(runs.start_run, request))
        look = partial(runs.get_run, pb.GetRunRequest(**which))
        while not (found := await persist("following a run", look)).run.HasField("ended_at"):
            await asyncio.sleep(15)
        file.write_text(json.dumps(wire.to_dict(found), ensure_ascii=False, indent=1))
    return wire.decode(pb.GetRunResponse, file.read_bytes())


def table_of(found):
    cards = [card for each in found.steps for card in each.step.observation.cards]
    return list(csv.reader(cards[-1].data["text"].removeprefix("\ufeff").splitlines())) if cards else []


async def score(runs, judge, name, out):
    """For each variant, its run and whether that is right. The judge is not told which wrote which report."""
    request, order = REQUESTS[name], random.Random(name).sample(list(VARIANTS), len(VARIANTS))
    made = await asyncio.gather(*(make_run(runs, each, name, out / f"{name}-{each}.json") for each in order))
    if not (judged := out / f"{name}.verdicts").exists():
        question = {"request": request.goal, "must": request.report, "reports": [x.run.report for x in made]}
        asked = [{"role": "system", "content": JUDGE}, {"role": "user", "content": wire.to_json(question)}]
        answer = await judge.text(asked)
        judged.write_text(json.dumps(json.loads(answer[answer.find("[") : answer.rfind("]") + 1])))
    return {
        variant: (found, verdict is True and (not request.table or request.table(table_of(found)[1:])))
        for variant, found, verdict in zip(order, made, json.loads(judged.read_text()), strict=True)
    }


def report(scores):
    for variant in VARIANTS:
        own = {name: each[variant] for name, each in scores.items()}
        wrong = [name for name, (_, is_right) in own.items() if not is_right]
        low, high = share(right := len(own) - len(wrong), len(own))["interval"]
        steps = [each.step for found, _ in own.values() for each in found.steps]
        plans = sum(each.action == "planner" for each in steps)
        print(
            f"{variant}: {right} of {len(own)} right ({low:.0%} to {high:.0%}); wrong: {', '.join(wrong) or 'none'};",
            f"{sum(found.run.usage.model_calls for found, _ in own.values()) / len(own):.1f} model calls a run;",
            f"plans sent back: {max(0, plans - len(own))};",
            f"reports sent back: {sum(x.observation.error.startswith('your report is sent back') for x in steps)}",
        )
    for cells in zip(*table_of(scores["table"]["both"][0]), strict=True):
        print(" ", ": ".join(cells))


async def main(out):
    out.mkdir(parents=True, exist_ok=True)
    async with AsyncExitStack() as stack:
        os.environ.update((await stack.enter_async_context(StructureServer().running())).environment)
        first, *others = lay_out(Path(stack.enter_context(tempfile.TemporaryDirectory())))
        changes = {"pack": first, "more_packs": tuple(others), "run_slots": len(REQUESTS) * len(VARIANTS)}
        settings = await throwaway_database(Settings.from_environment().model_copy(update=changes), stack)
        runs = (await one_process.start(Wiring(settings, stack)))[interfaces.RUNS]
        judge = await stack.enter_async_context(open_model(settings.for_role("judge") or settings))
        scored = await asyncio.gather(*(score(runs, judge, name, out) for name in REQUESTS))
        report(scores := dict(zip(REQUESTS, scored, strict=True)))
        if not (file := out / "planted.objections").exists():
            sound = {name: each["neither"][0] for name, each in scores.items()}
            async with open_model(settings) as model:
                file.write_text(json.dumps(await planted.objections(model, sound), indent=1))
    objections = json.loads(file.read_text())
    low, high = share(caught := sum(map(bool, objections.values())), len(objections))["interval"]
    print(f"planted faults that the critic sent back: {caught} of {len(objections)} ({low:.0%} to {high:.0%})")


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
