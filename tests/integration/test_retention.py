"""Retention of many conversations at once, and the outbox's space. test_erasure.py follows it into every table."""

import asyncio
from datetime import timedelta

from raise_agent.bus import Topic, decoded
from raise_agent.v1.memory_pb2 import Erasure
from raise_memory import retention, vacuum
from raise_memory.erasures import Follower
from raise_tools.service import ToolsService
from tests.support.deployment import eventually, message, within
from tests.support.memory import Driver

PERIOD = timedelta(days=30)


async def talk(driver, names, days_ago=0):
    await driver.accept(*(message(f"said {days_ago} days ago", conversation_id=name) for name in names))
    await asyncio.gather(*(driver.answer(conversation_id=name) for name in names))
    for table, column in [("messages", "stored_at"), ("replies", "stored_at"), ("conversations", "oldest_at")]:
        await driver.database.rows(
            f"UPDATE memory.{table} SET {column} = {column} - %(age)s WHERE {column} > now() - interval '1 day'",
            {"age": timedelta(days=days_ago)},
        )


async def left(database):
    query = "SELECT conversation_id FROM memory.messages JOIN memory.conversations ON id = conversation ORDER BY 1"
    return "".join(row["conversation_id"] for row in await database.rows(query))


async def test_replicas_share_the_work_and_wait_for_no_conversation_that_is_busy(database, pack):
    driver = Driver(database, pack)
    await talk(driver, "abcdefgh", days_ago=40)
    await talk(driver, "abz", days_ago=20)
    await driver.accept(message("waiting", conversation_id="c"))
    async with driver.store.transaction() as transaction, within("retention"):
        await transaction.find(pack.name, "d")
        assert await asyncio.gather(*(retention.expire(driver.store, PERIOD, 3) for _ in range(2))) == [3, 3]
    assert await left(database) == "abccdz"
    assert [await retention.expire(driver.store, PERIOD, 3) for _ in range(2)] == [1, 0]
    told = list(decoded(Erasure, await driver.published(Topic.ERASURES)))
    assert sorted(each.conversation_id for each in told if each.expired) == list("abdefgh")
    assert await retention.expire(driver.store, timedelta(days=10), 9) == 3
    assert await left(database) == "cc"


async def test_old_results_of_writes_go_without_the_bus(database, pack):
    driver = Driver(database, pack)
    await talk(driver, "ab", days_ago=40)
    await database.rows(
        """
        INSERT INTO tools.effects SELECT name || days, %(pack)s, name, 'result', now() - make_interval(days => days)
        FROM unnest('{a, b, c}'::text[]) AS name, unnest('{40, 20}'::int[]) AS days
        """,
        {"pack": pack.name},
    )
    await retention.expire(driver.store, PERIOD, 9)
    assert await Follower(driver.store, {"tools": ToolsService(database, pack, 60)}).follow()
    blank = await database.rows("SELECT proposal_id, conversation_id FROM tools.effects WHERE observation = ''")
    assert {tuple(row.values()) for row in blank} == {("a40", "a"), ("b40", "b")}
    assert not await database.rows("SELECT FROM memory.erasures")


async def test_the_outbox_is_vacuumed_once_it_has_dead_rows(database):
    async def vacuums():
        await vacuum.outbox(database)
        [row] = await database.rows("SELECT pg_stat_get_vacuum_count('memory.outbox'::regclass) AS times")
        return row["times"]

    assert not await vacuums()
    async with database.connection() as connection:
        await connection.execute(
            """
            ALTER TABLE memory.outbox SET (autovacuum_enabled = false);
            INSERT INTO memory.outbox (conversation, topic, key, value, content_type)
            SELECT generate_series(1, 200), 'replies', '', '', '';
            DELETE FROM memory.outbox;
            SELECT pg_stat_force_next_flush()
            """
        )
    await eventually(vacuums)
