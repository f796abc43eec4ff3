"""How fast retention deletes old turns from memory and the trainer, in one process that goes on answering."""

import asyncio
import statistics
import time
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path

import psutil

from raise_agent.models import Model
from raise_agent.rpc import interfaces
from raise_agent.runtime.tasks import background
from raise_app.commands.serve import settle
from raise_app.one_process import start
from raise_app.wiring import Wiring
from raise_memory.upkeep import Upkeep
from tests.measure.bench import one_process, workload
from tests.measure.bench.instant_model import PROFILE, Instant

DAYS = 30
# Copies of one real conversation's rows. Those of 500 conversations lie among each other, as they would have come.
_OLD = f"now() - interval '{DAYS + 1} days'"
_COPIES = "FROM memory.conversations AS c, {} AS real WHERE c.active_at < now() - interval '1 day' ORDER BY c.id / 500"
_FILL = (
    f"""
    INSERT INTO memory.conversations (pack, conversation_id, position, sequence, scratchpad, oldest_at, active_at)
    SELECT pack, md5(n::text), position, sequence, scratchpad, {_OLD}, {_OLD}
    FROM memory.conversations, generate_series(1, %(conversations)s) AS n
    """,
    f"""
    INSERT INTO memory.messages (conversation, position, message_id, body, state, reply_id, stored_at)
    SELECT c.id, real.position, message_id, body, state, reply_id, {_OLD}
    {_COPIES.format("memory.messages")}, real.position
    """,
    f"""
    INSERT INTO memory.replies (conversation, position, reply_id, body, trajectory, stored_at)
    SELECT c.id, real.position, gen_random_uuid(), body, trajectory, {_OLD}
    {_COPIES.format("memory.replies")}, real.position
    """,
    f"""
    INSERT INTO trainer.turns
    SELECT copy.* FROM (SELECT real, c.conversation_id {_COPIES.format("trainer.turns")}, real.sequence) AS each,
        json_populate_record(real, json_build_object(
            'turn_id', gen_random_uuid(), 'conversation_id', conversation_id, 'created_at', {_OLD})) AS copy
    """,
    "VACUUM ANALYZE",
    "CHECKPOINT",
)
_LEFT = f"""
    SELECT (SELECT count(*) FROM memory.messages WHERE stored_at <= {_OLD}) AS messages,
           (SELECT count(*) FROM memory.replies WHERE stored_at <= {_OLD}) AS replies,
           (SELECT count(*) FROM trainer.turns WHERE created_at <= {_OLD}) AS turns
"""
_BUSY = "SELECT FROM memory.outbox WHERE topic = 'erasures' UNION ALL SELECT FROM memory.erasures LIMIT 1"


async def measure(settings, turns):
    """Until every service has finished. The CPU seconds include the live turns', ten a second."""
    async with AsyncExitStack() as stack:
        wiring = Wiring(settings.model_copy(update={"pack": one_process.PACK, "model_backend": "openai"}), stack)
        ask = partial(one_process.ask, (await start(wiring, Model(Instant(), PROFILE)))[interfaces.DIALOGUE])
        database = await wiring.database()
        settle()
        await workload.converse(ask, 1, workload.TURNS)
        await one_process.drained(database)
        for statement in _FILL:
            await database.rows(statement, {"conversations": turns // workload.TURNS})
        assert await database.rows(_LEFT) == [dict.fromkeys(("messages", "replies", "turns"), turns)]
        postgres_seconds, before, during = await _postgres_clock(database), [], []
        async with background(_chat(ask, before)):
            await asyncio.sleep(5)

        began, own, postgres = time.perf_counter(), time.process_time(), postgres_seconds()
        async with background(_chat(ask, during)):
            while await Upkeep(wiring.store, DAYS).expire():
                pass
            while await database.rows(_BUSY):
                await asyncio.sleep(0.02)
        figures = {
            "turns_per_second": turns / (time.perf_counter() - began),
            "process_cpu_seconds": time.process_time() - own,
            "postgres_cpu_seconds": postgres_seconds() - postgres,
        }
        assert not any((await database.rows(_LEFT))[0].values())
        postgres = postgres_seconds()
        await database.rows("VACUUM")
        return figures | {
            "turns": turns,
            "vacuum_cpu_seconds": postgres_seconds() - postgres,
            "live_median_ms_before": 1000 * statistics.median(before),
            "live_median_ms": 1000 * statistics.median(during),
            "live_longest_ms": 1000 * max(during),
        }


async def _chat(ask, took):
    while True:
        took += await workload.converse(ask, 1, 1)
        await asyncio.sleep(0.1)


async def _postgres_clock(database):
    """Of all its processes, also those that have ended."""
    [row] = await database.rows("SHOW data_directory")
    postmaster = psutil.Process(int(Path(row["data_directory"], "postmaster.pid").read_text().split()[0]))
    return lambda: sum(sum(each.cpu_times()[:4]) for each in (postmaster, *postmaster.children()))
