"""How processes end: by a signal, by a message that kills them, or by a failed liveness probe."""

import asyncio

import pytest
import pytest_asyncio

from tests.measure.chaos.cluster import PLANNERS, Cluster
from tests.measure.chaos.im_platform import Platform
from tests.measure.chaos.waiting import until

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def cluster(tmp_path_factory):
    names = ("ingress", "memory", "tools", *PLANNERS)
    folder = tmp_path_factory.mktemp("lifecycle")
    async with Cluster.running(folder, names, broker="one", model_timeout_seconds=300) as cluster:
        yield cluster


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def platform(cluster):
    async with Platform.connected(cluster.bootstrap, cluster.address("ingress")) as platform:
        yield platform


async def test_a_message_that_kills_its_planners_ends_in_a_failed_reply(cluster, platform):
    with cluster.model.holding("poison") as hold:
        poison, deaths = platform.say("poisoned", "poison"), 0
        while await until("a reply or a victim", lambda: platform.answer(poison) or hold.askers) is hold.askers:
            deaths += cluster.kill(victim := hold.askers.pop())
            cluster.start(victim)
            assert deaths <= 4
    assert platform.answer(poison)["outcome"] == "failed"
    assert (await platform.reply_to(platform.say("poisoned", "hello")))["outcome"] == "answered"


async def test_sigterm_lets_a_planner_finish_its_turn(cluster, platform):
    with cluster.model.holding("take your time") as hold:
        sent = platform.say("drained", "take your time")
        [planner] = await until("a planner to take the turn", lambda: hold.askers)
        cluster.processes[planner].terminate()

        async def stopping():
            return await cluster.probe(planner, "/readyz") == "stopping"

        await until("it to stop taking work", stopping)
        await asyncio.sleep(1)  # time in which a planner that does not drain would end
        hold.over = True
        assert await cluster.ended(planner) == 0
        assert (await platform.reply_to(sent))["outcome"] == "answered"
        assert hold.askers == [planner]


async def test_healthz_fails_when_a_consumer_stalls(cluster, platform):
    cluster.kill("ingress")
    cluster.start("ingress", broken="polling", kafka_stall_seconds=4)
    await cluster.ready("ingress")
    assert await cluster.probe("ingress", "/healthz") == "ok"
    platform.say("stalled", "hello")

    async def failing():
        return "raise.inbound has made no progress" in await cluster.probe("ingress", "/healthz")

    await until("/healthz to fail", failing, every=0.5)
