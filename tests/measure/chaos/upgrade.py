"""The runbook's upgrade from the first release, while customers talk."""

import asyncio
import io
import logging
import random
import re
import subprocess
import tarfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from tests.measure.chaos.checker import Json, Violation
from tests.measure.chaos.cluster import REPLICATED, Cluster
from tests.measure.chaos.customers import Crowd, asks_about
from tests.measure.chaos.im_platform import Platform
from tests.measure.chaos.judging import Result, judge
from tests.measure.chaos.model import Model
from tests.measure.chaos.run import Plan, reporting
from tests.measure.chaos.waiting import until

log = logging.getLogger(__name__)
RELEASE = "015c1f6"
OLD = {f"{name}-old": name for name in REPLICATED}  # each with the process that replaces it
STEPS = len(OLD) + 3
JOB_TRIES = 10  # the manifests' backoffLimit
# 100,000 earlier messages, so that the migrations hold their locks for a while.
HISTORY = """
    WITH earlier AS (
        INSERT INTO memory.conversations (pack, conversation_id, position, oldest_at)
        SELECT 'chaos', 'earlier-' || n, 100, now() FROM generate_series(1, 1000) AS n RETURNING id
    ), said AS (
        INSERT INTO memory.messages (conversation, position, message_id, body, state)
        SELECT id, n, n, jsonb_build_object('text', 'a message with the number ' || n), 'record_only'
        FROM earlier, generate_series(1, 100) AS n
    ) SELECT 1
"""


class FirstModel(Model):
    def last_line(self, messages: list[Json]) -> str:
        return re.findall(r"^Customer: (.*)$", messages[1]["content"], re.MULTILINE)[-1]


class Upgrading(Cluster):
    """What has a name that ends in `-old` runs the release's code. Callers know the addresses of both kinds."""

    async def set_up(self) -> None:
        self.roster += OLD.values()
        archive = subprocess.run(
            ["git", "archive", RELEASE, "services", "shared", "packs"], stdout=subprocess.PIPE, check=True
        )
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(self.folder / RELEASE, filter="data")
        self._first_model = await self.stack.enter_async_context(FirstModel.running())
        await asyncio.gather(self.job("migrate-old"), self.job("topics-old"))
        await self.column(HISTORY)

    def environment(self, name: str, **changes: object) -> dict[str, str]:
        if not name.endswith("-old"):
            return super().environment(name, **changes)
        code = ":".join(str(self.folder / RELEASE / each) for each in ("services", "shared"))
        return super().environment(name, model_url=self._first_model.url, **changes) | {"PYTHONPATH": code}

    async def back_up(self) -> None:
        dump = [await self.postgres.fetch() / "pg_dump", "--format=custom", "--file=raise.dump", self.database_url]
        await asyncio.to_thread(subprocess.run, dump, cwd=self.folder, check=True)

    async def replace(self, old: str) -> int:
        """As a Deployment does: the new pod is ready before the old one is told to stop. Returns how that one ended."""
        self.start(OLD[old])
        await self.ready(OLD[old])
        self.processes[old].terminate()
        return await self.ended(old)


async def upgrade(folder: Path, plan: Plan) -> Result:
    """Deployments roll independently, so pods may be replaced in any order. An even seed reverses the one before it."""
    began, order = time.monotonic(), random.Random((plan.seed + 1) // 2).sample(list(OLD), len(OLD))
    if not plan.seed % 2:
        order.reverse()
    async with (
        Upgrading.running(folder, OLD, broker=plan.broker, stretch=plan.stretch) as cluster,
        Platform.connected(cluster.bootstrap, cluster.address("ingress")) as platform,
    ):
        crowd = Crowd(platform, plan.seed, plan.messages, plan.customers)
        steps = Steps(cluster, crowd)
        async with reporting(crowd), asyncio.TaskGroup() as group:
            group.create_task(crowd.talk())
            await steps.take(order)
        result = await judge(cluster, platform)
    figures = {"seconds": round(time.monotonic() - began), "duplicates": crowd.duplicates}
    return Result(result.violations + steps.violations, figures | result.figures)


class Steps:
    """Beside the crowd, some customers do across each step what a single release would never be asked to."""

    def __init__(self, cluster: Upgrading, crowd: Crowd) -> None:
        self.violations: list[Violation] = []
        self._cluster, self._crowd, self._platform = cluster, crowd, crowd.platform
        self._number = crowd.limits[self] = 0

    async def take(self, order: list[str]) -> None:
        async with self._step("the backup"):
            await self._cluster.back_up()
        async with self._step("the jobs raise-migrate and raise-topics"):
            await asyncio.gather(*(self._cluster.job(name, tries=JOB_TRIES) for name in ("migrate", "topics")))
        for old in order:
            async with self._step(f"{OLD[old]} replaces {old}"):
                if status := await self._cluster.replace(old):
                    self.violations.append(Violation("wrong records", f"{old} ended with {status}"))
        async with self._step("the new backup"):
            await self._cluster.back_up()
        del self._crowd.limits[self]

    @asynccontextmanager
    async def _step(self, what: str) -> AsyncIterator[None]:
        """One customer is asked before it and agrees after it. Another is erased before it, and comes back."""
        self._number += 1
        platform, buyer, returner = self._platform, f"buyer{self._number}", f"returner{self._number}"
        self._crowd.limits[self] = self._crowd.total * self._number // STEPS
        asked = platform.say(buyer, f"order {buyer}-0")
        await self._visit_and_leave(returner)
        question = await platform.reply_to(asked)
        await self._crowd.has_sent(int(self._crowd.total * (self._number - 0.5) / STEPS))
        log.info("after %d messages: %s", self._crowd.sent, what)
        yield
        if asks_about(question, f"{buyer}-0"):
            (yes := platform.say(buyer, "yes")).confirms = f"{buyer}-0"
            await platform.reply_to(yes)
        else:
            self.violations.append(Violation("wrong writes", f"before {what}, an order got {question['text']!r}"))
        await self._visit_and_leave(returner)

    async def _visit_and_leave(self, conversation: str) -> None:
        await self._platform.reply_to(self._platform.say(conversation, "hello"))
        self._platform.say(conversation, states=("erased",), control="erase")
        for each in self._platform.sent[conversation]:
            each.states = ("erased",)

        async def erased() -> bool:
            return not await self._platform.stored(conversation)

        await until(f"the erasure of {conversation}", erased, every=0.2)
