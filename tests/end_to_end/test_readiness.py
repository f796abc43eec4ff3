"""`raise up` and `raise serve` beside a Postgres that comes late, and a Kafka that freezes."""

import asyncio
import shutil
from functools import partial

import httpx2
import pytest

from raise_agent.settings import Settings
from raise_app.embedded.postgres import EmbeddedPostgres
from tests.support.apache_kafka import ApacheKafka
from tests.support.command_line import CommandLine, free_ports, line_with
from tests.support.deployment import eventually

pytestmark = pytest.mark.slow


@pytest.fixture
async def late_postgres(tmp_path_factory):
    """Its address, and a server that is stopped."""
    settings = Settings(home=tmp_path_factory.mktemp("late"), cache=Settings.from_environment().cache)
    url = await (server := EmbeddedPostgres(settings)).start()
    await server.stop()
    yield url, server
    await server.stop()
    shutil.rmtree((settings.home / "postgres").resolve())


async def test_they_wait_for_postgres_and_are_not_ready_while_kafka_is_frozen(late_postgres, tmp_path):
    (url, postgres), ports = late_postgres, free_ports(2)

    async def all_answer(status, text, path="/readyz"):
        async with httpx2.AsyncClient(trust_env=False, timeout=60) as http:
            answers = [await http.get(f"http://127.0.0.1:{port}{path}") for port in ports]
        await asyncio.sleep(0.3)
        return all(each.status_code == status and text in each.text for each in answers)

    with ApacheKafka(tmp_path).running() as kafka, CommandLine.open(tmp_path / "home", tmp_path) as cli:
        cli.settings |= {"database_url": url, "kafka_bootstrap": kafka.bootstrap, "kafka_partitions": 1}
        for process in (cli.start("up", http_port=ports[0]), cli.start("serve", "tools", http_port=ports[1])):
            await asyncio.to_thread(line_with, "starting has to wait: Postgres", process, process.stderr)
        assert await all_answer(503, "starting")
        await postgres.start()
        await eventually(partial(all_answer, 200, "ok"))

        kafka.nodes[0].freeze()
        await eventually(partial(all_answer, 503, "cannot reach Kafka"))
        assert await all_answer(200, "ok", "/healthz")
        kafka.nodes[0].thaw()
        await eventually(partial(all_answer, 200, "ok"))
