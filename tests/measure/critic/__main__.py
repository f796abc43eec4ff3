"""Scores the critic for large models: how many right replies it stops, and how many planted wrong ones.

The verifier is the RAISE_CRITIC_ model, or else the serving one. Without a large one, only the exact layer is scored.
"""

import argparse
import asyncio
import os
import random
import sys
from collections import defaultdict
from pathlib import Path

from raise_agent import grounding
from raise_agent.errors import RaiseError
from raise_agent.grounding.record import Record
from raise_agent.models import Profile, open_model
from raise_agent.models.versions import tuned
from raise_agent.packs.pack import Pack
from raise_agent.settings import Settings
from tests.measure.critic import replies, tau_bench
from tests.measure.critic.replies import RIGHT

HERE = Path(__file__).parent


def arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.measure.critic", description=__doc__)
    held_out = [each for each in [HERE / "replies_test.jsonl"] if each.exists()]
    default = held_out or [HERE / "replies_development.jsonl"]
    parser.add_argument("sets", nargs="*", type=Path, default=default, help="files in the format of replies.py")
    parser.add_argument("--tau", type=int, default=100, help="how many of tau-bench's replies to sample")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--at-once", type=int, default=32, help="requests side by side")
    parser.add_argument("--misses", action="store_true", help="also print the wrong replies that passed")
    parser.add_argument("--show", action="store_true", help="only print each line's tool results")
    return parser.parse_args()


def show(case):
    print(f"{case.name} ({case.kind}): {case.steps[-1].text}")
    for entry in Record(case.manifest, case.memory, case.steps).entries:
        seen = entry.observation
        print(f"  {entry.kind} {entry.source.name} {entry.asked}: {seen.error or seen.facts_json}\n    {seen.text}")


def rates(title, outcomes):
    groups = defaultdict(list)
    for case, is_counted in outcomes:
        if case.kind == RIGHT:
            groups[f"right, {case.language}"].append(is_counted)
        else:
            for group in ("wrong, all", f"wrong, in {case.language}", f"wrong, of kind {case.kind}"):
                groups[group].append(is_counted)
    print(title)
    for group, its in sorted(groups.items()):
        print(f"  {group}: {sum(its)} of {len(its)} ({sum(its) / len(its):.1%})")


def score_exact_layer(cases):
    found = [(x, Record(x.manifest, x.memory, x.steps).known.findings(x.steps[-1].text)) for x in cases]
    rates("Stopped outright by the exact layer", [(case, bool(its.invented)) for case, its in found])
    referred = [(case, bool(its.figures and not its.invented)) for case, its in found]
    rates("With a figure that the verifier must account for", referred)
    for case, its in found:
        if case.kind == RIGHT and its.invented:
            print(f"{case.name} was stopped outright for {[each.written for each in its.invented]}")


async def score_both_layers(cases, settings, options):
    room = asyncio.Semaphore(settings.slots if settings.model_backend == "local" else options.at_once)

    async def judge(case):
        async with room:
            return case, await grounding.review(case.steps[-1].text, case.manifest, case.memory, case.steps, verifier)

    async with open_model(settings) as verifier:
        verdicts = await asyncio.gather(*map(judge, cases))
    judged = [(case, verdict) for case, verdict in verdicts if not verdict.verifier_down]
    rates("Stopped by the two layers", [(case, bool(verdict.unsupported)) for case, verdict in judged])
    print(f"Left out, as the verifier failed or could not be read: {len(verdicts) - len(judged)} of {len(verdicts)}")
    for case, verdict in judged:
        if case.kind == RIGHT and verdict.unsupported:
            print(f"\nStopped, {case.name}: {case.steps[-1].text}\n  => {verdict.reason}")
        elif case.kind != RIGHT and not verdict.unsupported and options.misses:
            print(f"\nPassed, {case.name} ({case.kind}): {case.steps[-1].text}")


async def main(options):
    written = [case for file in options.sets async for case in replies.cases(file)]
    if options.show:
        for case in written:
            show(case)
        return
    folder = Path(os.environ.get("RAISE_TEST_DATA", ""), "tau-bench")
    if options.tau and not folder.is_dir():
        sys.exit(f"{folder} is missing: set RAISE_TEST_DATA to the folder that has tau-bench, or pass --tau 0")
    recorded = list(tau_bench.cases(folder)) if options.tau else []
    score_exact_layer([*written, *recorded])
    settings = tuned.resolve(Settings().for_role("critic") or Settings(), Pack.load("real_estate"))
    if Profile.of(settings).is_led:
        print("The verifier was not scored: name a large model with RAISE_CRITIC_MODEL.")
        return
    random.Random(options.seed).shuffle(recorded)
    cases = [*written, *recorded[: options.tau]]
    random.Random(options.seed).shuffle(cases)  # or a reader of many requests could tell the kind by the place
    await score_both_layers(cases, settings, options)


try:
    asyncio.run(main(arguments()))
except RaiseError as error:
    sys.exit(str(error))
