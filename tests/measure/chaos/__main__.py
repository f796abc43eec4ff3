"""The long runs. Their logs go to build/chaos."""

import argparse
import logging
import shutil
import sys
from dataclasses import replace
from pathlib import Path

import uvloop

from tests.measure.chaos.broker_faults import OUTAGE
from tests.measure.chaos.faults import FREEZE, PLANNERS_IN_WRITE, REDELIVERY
from tests.measure.chaos.judging import Result
from tests.measure.chaos.overload import overload
from tests.measure.chaos.run import Plan, run
from tests.measure.chaos.upgrade import upgrade

# Each with the fault that it takes to miss it, and what the checker must then find.
DEFENCES = {
    "fencing": (FREEZE, "answered twice"),
    "deduplication": (REDELIVERY, "answered twice"),
    "ordering": (OUTAGE, "out of order"),
    "acknowledgement": (OUTAGE, "lost"),
    "idempotence": (PLANNERS_IN_WRITE, "repeated writes"),
}
COLUMNS = "conversations", "messages", "duplicates", "rubbish", "faults", "of the brokers", "replies", "writes"
CHECKS = "lost", "answered twice", "out of order", "repeated writes"


async def measure(name: str, folder: Path, stretch: int, **size: int) -> Result:
    if name == "overload":
        return await overload(folder)
    if name in DEFENCES:
        return await run(folder, Plan(1, 0, only=DEFENCES[name][:1], broken=name, broker="one", stretch=stretch))
    if name.startswith("upgrade-"):
        plan = Plan(int(name.removeprefix("upgrade-")), 3000, broker="one", stretch=stretch)
        return await upgrade(folder, replace(plan, **size))
    if name == "long":  # its customers keep every core busy, and a call that is merely slow should not time out
        plan = replace(Plan(4, 200_000, customers=500, ingresses=4, stretch=2 * stretch, sparing=True), **size)
        return await run(folder, replace(plan, rounds=max(1, plan.messages // 100_000)))
    return await run(folder, replace(Plan(int(name), 5000, stretch=stretch), **size))


def table(results: dict[str, Result]) -> str:
    """As in docs/results.md."""
    columns = (*COLUMNS, *CHECKS, "seconds")
    rows = [[name, *(f"{result.counts().get(each, 0):,}" for each in columns)] for name, result in results.items()]
    head, *lines = (f"| {' | '.join(row)} |" for row in (["Run", *map(str.capitalize, columns)], *rows))
    return "\n".join([head, "|---" * (len(columns) + 1) + "|", *lines])


def main(names: list[str], stretch: int, **size: int) -> None:
    failed, results = [], {}
    for name in (each for given in names for each in (DEFENCES if given == "sabotage" else [given])):
        shutil.rmtree(folder := Path("build/chaos", name).absolute(), ignore_errors=True)
        result = uvloop.run(measure(name, folder, stretch, **size))
        if name in DEFENCES:
            found = result.counts()[kind := DEFENCES[name][1]]
            print(f"Without {name}, the checker must find something {kind}, and finds {found}.", flush=True)
        else:
            print(f"{name}:\n{result}", flush=True)
            results |= {name: result} if name != "overload" else {}
        if not found if name in DEFENCES else result.violations:
            failed.append(name)
    if results:
        print(table(results))
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}. The logs are in build/chaos.")


if __name__ == "__main__":
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("tests").setLevel(logging.INFO)
    parser = argparse.ArgumentParser(description=__doc__, argument_default=argparse.SUPPRESS)
    parser.add_argument("names", nargs="+", help="SEED, long, upgrade-SEED, overload, a defence, or sabotage for all")
    parser.add_argument("--messages", type=int, help="in each run that has a crowd")
    parser.add_argument("--customers", type=int, help="who talk at once")
    parser.add_argument("--stretch", type=int, default=1, help="multiplies the timeouts, for a slow or busy machine")
    main(**vars(parser.parse_args()))
