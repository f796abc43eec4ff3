"""A process for each service, over gRPC and one node of Apache Kafka."""

import asyncio
import statistics
import time
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path

import psutil

from raise_agent.rpc import binding, interfaces
from tests.measure.bench import one_process, workload
from tests.measure.chaos.cluster import SESSION_SECONDS, Cluster

HERE = Path(__file__).parent
SERVICES = ("ingress", "memory", "retriever", "tools", "summarizer", "trainer", "planner-1")
SLOTS = 4


class Bench(Cluster):
    seconds = 0  # of a model call

    def program(self, name, broken):
        return (
            ["-P", HERE / "instant_model.py", str(self.seconds)] if "planner" in name else super().program(name, broken)
        )

    def cpu_seconds(self):
        return sum(_seconds(each.pid) for each in self.processes.values())

    async def drained(self):
        """And the trainer has caught up, as its work counts too."""
        behind = "(SELECT count(*) FROM trainer.turns) < (SELECT count(*) FROM memory.replies)"
        while await self.column(f"SELECT 1 WHERE EXISTS (SELECT FROM memory.outbox) OR {behind}"):
            await asyncio.sleep(0.05)


class Slow(Bench):
    seconds = 1


@asynccontextmanager
async def running(kind, folder, slots=workload.CONVERSATIONS, pack=one_process.RECALLING):
    own = {"pack": pack, "planner_slots": slots, "lease_seconds": 30, "log_level": "warning"}
    async with (
        kind.running(folder, SERVICES, broker="one", conversation_rate=10**6, key_rate=10**7, **own) as cluster,
        binding.connect(interfaces.DIALOGUE, cluster.address("ingress"), timeout=300) as dialogue,
    ):
        yield cluster, partial(one_process.ask, dialogue)


async def throughput(folder, pack):
    """With what a turn costs each service, Postgres and the broker: among many, and alone."""

    async def spent():
        each = {f"{name}_ms": 1000 * _seconds(process.pid) for name, process in cluster.processes.items()}
        each["postgres_ms"] = 1000 * sum(_seconds(child.pid) for child in psutil.Process(postmaster).children())
        each["broker_ms"] = 1000 * sum(map(_seconds, cluster.broker_pids()))
        [each["stored_kb"]] = await cluster.column("SELECT pg_database_size(current_database())::float / 1024")
        [each["wal_kb"]] = await cluster.column("SELECT pg_wal_lsn_diff(pg_current_wal_lsn(), '0/0')::float / 1024")
        return each

    async with running(Bench, folder, pack=pack) as (cluster, ask):
        [data] = await cluster.column("SHOW data_directory")
        postmaster = int(Path(data, "postmaster.pid").read_text().split()[0])
        figures = await workload.measure(ask, cluster.drained, cluster.cpu_seconds)
        for prefix, conversations, turns in (
            ("", workload.CONVERSATIONS, workload.TURNS),
            ("unbatched_", 1, 15 * workload.TURNS),
        ):
            before = await spent()
            for _ in range(turns // workload.TURNS):
                await workload.converse(ask, conversations, workload.TURNS)
            await cluster.drained()
            after = await spent()
            figures |= {prefix + name: (after[name] - before[name]) / (conversations * turns) for name in after}
        return figures


def _seconds(pid):
    with suppress(psutil.NoSuchProcess):
        return sum(psutil.Process(pid).cpu_times()[:2])
    return 0


async def scaling(folder, seconds=20):
    """Turns a second with four planners against one, counted while there is a backlog."""

    async def rate(conversations):
        query = "SELECT count(*) FROM memory.replies"
        load = asyncio.ensure_future(workload.converse(ask, conversations, 10**6))
        await asyncio.sleep(5)
        [before], began = await cluster.column(query), time.monotonic()
        await asyncio.sleep(seconds)
        [after], took = await cluster.column(query), time.monotonic() - began
        load.cancel()
        with suppress(asyncio.CancelledError):
            await load
        return (after - before) / took

    async with running(Slow, folder, SLOTS) as (cluster, ask):
        one = await rate(workload.CONVERSATIONS)
        for name in (more := [f"planner-{number}" for number in (2, 3, 4)]):
            cluster.start(name)
        await cluster.ready(*more)
        await asyncio.sleep(3 * SESSION_SECONDS)
        return await rate(4 * workload.CONVERSATIONS) / one


async def soak(folder, seconds):
    """Each process's resident megabytes: the most, and the growth from the second fifth of the run to the last."""
    async with running(Bench, folder) as (cluster, ask):
        samples, end = {name: [] for name in cluster.processes}, time.monotonic() + seconds
        while time.monotonic() < end:
            await workload.converse(ask, 16, 2)
            for name, process in cluster.processes.items():
                samples[name].append(psutil.Process(process.pid).memory_info().rss / 2**20)
    fifth = max(1, len(samples["memory"]) // 5)
    return {
        name: {"most": max(each), "growth": statistics.mean(each[-fifth:]) - statistics.mean(each[fifth : 2 * fifth])}
        for name, each in samples.items()
    }
