"""python -m tests.measure.bench [PART]...: runs the parts, by default all, and adds to build/bench.json."""

import json
import os
import statistics
import subprocess
import sys
import uuid
from contextlib import AsyncExitStack
from pathlib import Path

import psycopg
import uvloop
from psycopg.conninfo import make_conninfo

from raise_agent.settings import Settings
from raise_app.embedded.throwaway import throwaway_database
from tests.measure.bench import many_processes, one_process, recall, retention

ROUNDS = int(os.environ.get("ROUNDS", 3))
BUILD = Path("build").absolute()
FILE = BUILD / "bench.json"
PACKS = {"": one_process.RECALLING, "_recall_off": one_process.PACK}
COMPARED = ("turns_per_second", "cpu_ms_a_turn", "alone_median_ms")


def medians(runs):
    return {name: statistics.median(run[name] for run in runs) for name in runs[0]}


class Parts:
    """All on one Postgres with its default durability, each run in an empty database. `many_processes` has its own."""

    def __init__(self, settings):
        self._settings = settings

    def _fresh(self):
        with psycopg.connect(self._settings.database_url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {(name := f'bench_{uuid.uuid4().hex}')}")
        return self._settings.model_copy(
            update={"database_url": make_conninfo(self._settings.database_url, dbname=name)}
        )

    def _peer(self):
        command = [BUILD / "peer/bin/python", Path(__file__).with_name("langgraph_peer.py"), self._fresh().database_url]
        return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)

    async def peer(self):
        """Ours with default settings, which recall, and without recall. Each is compared with the peer of its round."""
        rounds = []
        for _ in range(ROUNDS):
            this = {f"one_process{name}": await one_process.throughput(self._fresh(), x) for name, x in PACKS.items()}
            peer = this["langgraph"] = self._peer()
            this |= {
                f"separate{name}": await many_processes.throughput(BUILD / "bench", x) for name, x in PACKS.items()
            }
            for figures in this.values():
                figures |= {f"{name}_vs_langgraph": figures[name] / peer[name] for name in COMPARED}
            rounds.append(this)
        return {name: medians([each[name] for each in rounds]) for name in rounds[0]} | {"rounds": rounds}

    async def long(self):
        return {"turn_1000_vs_turn_10": await one_process.long_conversation(self._fresh())}

    async def store(self):
        await one_process.fill(full := self._fresh(), 10**6)
        rounds = [[await one_process.throughput(each) for each in (full, self._fresh())] for _ in range(ROUNDS)]
        filled, empty = (medians(runs)["turns_per_second"] for runs in zip(*rounds, strict=True))
        return {"full_store_vs_empty": filled / empty}

    async def retention(self):
        return {"retention": await retention.measure(self._fresh(), int(os.environ.get("OLD_TURNS", 100_000)))}

    async def scaling(self):
        return {"four_planners_vs_one": await many_processes.scaling(BUILD / "bench")}

    async def recall(self):
        return {"recall": {count: await recall.measure(self._fresh(), count) for count in (10_000, 100_000)}}

    async def prefix(self):
        return {"uncached_prompt_tokens": await one_process.uncached_tokens(self._fresh())}

    async def soak(self):
        return {"resident_mb": await many_processes.soak(BUILD / "bench", float(os.environ.get("SOAK_SECONDS", 600)))}


async def main(names):
    known = [name for name in vars(Parts) if not name.startswith("_")]
    if not set(names) <= set(known):
        sys.exit(f"the parts are {', '.join(known)}")
    async with AsyncExitStack() as stack:
        parts = Parts(await throwaway_database(Settings(cache=Settings.from_environment().cache), stack))
        for name in names or known:
            figures = await getattr(parts, name)()
            print(json.dumps({name: each for name, each in figures.items() if name != "rounds"}, indent=2), flush=True)
            FILE.write_text(json.dumps((json.loads(FILE.read_text()) if FILE.exists() else {}) | figures, indent=2))


BUILD.mkdir(exist_ok=True)
uvloop.run(main(sys.argv[1:]))
