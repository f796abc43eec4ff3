"""One chaos run: the crowd talks, the faults strike as it gets on, and the checker gets the evidence."""

import asyncio
import logging
import random
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from raise_agent.runtime.tasks import background
from tests.measure.chaos.broker_faults import BrokerFaults
from tests.measure.chaos.checker import missed
from tests.measure.chaos.cluster import REPLICATED, Broker, Cluster, service_of
from tests.measure.chaos.customers import Crowd
from tests.measure.chaos.faults import Faults
from tests.measure.chaos.im_platform import Platform
from tests.measure.chaos.judging import Result, judge

log = logging.getLogger(__name__)
REPORT_SECONDS = 30
Fault = Callable[[], Awaitable[bool]]


@dataclass(frozen=True)
class Plan:
    """The seed fixes the scripts and the schedule, not timing."""

    seed: int
    messages: int
    customers: int = 30  # at once
    ingresses: int = 1  # each stores one batch at a time
    rounds: int = 1  # in each, every fault strikes once
    only: Collection[str] | None = None  # these faults
    broken: str = ""  # a defence: see sabotage.py
    broker: Broker = "three"
    stretch: int = 1  # times the timeouts
    sparing: bool = False  # of the CPU: by `Sparing`, and by a platform that sends and reads in larger batches


class Sparing(Cluster):
    """Those that call the model or poll often run as in instant.py."""

    def program(self, name: str, broken: str) -> list[str | Path]:
        spares = service_of(name) in ("ingress", "planner", "summarizer")
        return ["-m", "tests.measure.chaos.instant"] if spares else super().program(name, broken)

    def environment(self, name: str, **changes: object) -> dict[str, str]:
        environment = super().environment(name, **changes)
        paths = filter(None, [str(Path(__file__).parents[3]), environment.get("PYTHONPATH")])
        return environment | {"PYTHONPATH": ":".join(paths)}


async def run(folder: Path, plan: Plan) -> Result:
    """The brokers' faults strike beside the others, so some of them meet."""
    began, chance = time.monotonic(), random.Random(plan.seed)
    options = {"broker": plan.broker, "broken": plan.broken, "stretch": plan.stretch}
    kind, pause = (Sparing, 0.4) if plan.sparing else (Cluster, 0.05)
    names = [*REPLICATED, *(f"ingress-{number}" for number in range(2, plan.ingresses + 1))]
    async with (
        kind.running(folder, names, planner_slots=max(8, plan.customers // 2), **options) as cluster,
        Platform.connected(cluster.bootstrap, cluster.address("ingress"), pause) as platform,
    ):
        await platform.reply_to(platform.say("first", "hello"))  # so that the first fault meets a deployment at work
        crowd = Crowd(platform, plan.seed, plan.messages, plan.customers)
        kinds = Faults(cluster, platform), BrokerFaults(cluster, platform, random.Random(plan.seed))
        schedules = [Schedule(crowd, each.by_name(), plan, chance) for each in kinds]
        async with reporting(crowd), asyncio.TaskGroup() as group:
            for work in (crowd.talk(), *(each.follow() for each in schedules)):
                group.create_task(work)
        result = await judge(cluster, platform)
    scheduled = Counter(name for each in schedules for name, _ in each.strikes)
    happened = sum((each.happened for each in schedules), Counter())
    figures = {
        **{name: happened[name] for name in sorted(scheduled)},
        "faults": happened.total(),
        "of the brokers": schedules[1].happened.total(),
        "seconds": round(time.monotonic() - began),
        "duplicates": crowd.duplicates,
    }
    return Result(result.violations + missed(scheduled, happened), figures | result.figures)


class Schedule:
    """Faults that strike one after another, each somewhere in its own equal share of the messages."""

    def __init__(self, crowd: Crowd, faults: Mapping[str, Fault], plan: Plan, chance: random.Random) -> None:
        names = [name for name in faults if plan.only is None or name in plan.only]
        order = [name for _ in range(plan.rounds) for name in chance.sample(names, len(names))]
        self.strikes = [(name, chance.uniform(0.1, 0.6)) for name in order]
        self.happened: Counter[str] = Counter()
        self._crowd, self._faults = crowd, faults
        if crowd.total:
            crowd.limits[self] = 0

    async def follow(self) -> None:
        crowd = self._crowd
        for number, (name, share) in enumerate(self.strikes):
            if crowd.total:
                crowd.limits[self] = (number + 1) * crowd.total // len(self.strikes)
                await crowd.has_sent(int((number + share) * crowd.total / len(self.strikes)))
            log.info("after %d messages: %s", crowd.sent, name)
            self.happened[name] += bool(await self._faults[name]())
        crowd.limits.pop(self, None)


@asynccontextmanager
async def reporting(crowd: Crowd) -> AsyncIterator[None]:
    async def report() -> None:
        while True:
            before = crowd.sent
            await asyncio.sleep(REPORT_SECONDS)
            rate, replies = (crowd.sent - before) / REPORT_SECONDS, crowd.platform.replies()
            log.info("%d of %d messages, now %d a second; %d replies", crowd.sent, crowd.total, rate, replies)

    async with background(report()):
        yield
