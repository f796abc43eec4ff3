"""The long runs: python -m tests.chaos [SEED | fencing | deduplication | overload]..."""

import asyncio
import logging
import shutil
import sys
from pathlib import Path

from tests.chaos.faults import FREEZE
from tests.chaos.overload import overload
from tests.chaos.run import run

# For each defence: the faults that it is there for, and what the checker must find without it.
DEFENCES = {"fencing": ([FREEZE], "lost"), "deduplication": ([], "answered twice")}


async def passes(name: str) -> bool:
    folder = Path("build/chaos", name).absolute()
    shutil.rmtree(folder, ignore_errors=True)
    if name in DEFENCES:
        faults, expected = DEFENCES[name]
        print(f"Without {name}, the checker must find messages {expected}.", flush=True)
        print(result := await run(folder, 1, conversations=6, length=12, only=faults, broken=name), flush=True)
        return any(violation.kind == expected for violation in result.violations)
    result = await (overload(folder) if name == "overload" else run(folder, int(name), conversations=200, length=25))
    print(result, flush=True)
    return not result.violations


if __name__ == "__main__":
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("tests").setLevel(logging.INFO)
    if failed := [name for name in sys.argv[1:] if not asyncio.run(passes(name))]:
        sys.exit(f"Failed: {', '.join(failed)}. The logs are in build/chaos.")
