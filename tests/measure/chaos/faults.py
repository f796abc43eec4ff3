"""The faults of the services, Postgres and the model. Each returns whether it really happened.

One that must strike at a certain point of a turn holds a conversation of its own there, at the model or in a tool.
"""

import itertools
import signal
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

import psutil

from tests.measure.chaos.brokers import Brokers
from tests.measure.chaos.checker import Sent
from tests.measure.chaos.cluster import MEMORIES, PLANNERS, Cluster
from tests.measure.chaos.customers import asks_about
from tests.measure.chaos.im_platform import Platform
from tests.measure.chaos.model import Mishap
from tests.measure.chaos.waiting import until

FREEZE = "a planner frozen past its lease"
REDELIVERY = "an answered message comes again"
PLANNERS_IN_WRITE = "kill -9 of every planner in an outside write"
TRIES = 3  # the last fault may still spoil a turn before it gets where the next is to strike


class Faults:
    def __init__(self, cluster: Cluster, platform: Platform) -> None:
        self._cluster, self._platform, self._model = cluster, platform, cluster.model
        self._names = (f"witness-{number}" for number in itertools.count())

    def by_name(self) -> dict[str, Callable[[], Awaitable[bool]]]:
        services = ("ingress", *MEMORIES, "retriever", "summarizer", "trainer")
        return {
            **{f"kill -9 of {name}": partial(self._kill, name) for name in services},
            "kill -9 of a planner in mid-turn": self._kill_planner,
            "kill -9 of tools in a database write": partial(self._kill_in_write, "book", "tools"),
            "kill -9 of tools in an outside write": partial(self._kill_in_write, "order", "tools"),
            PLANNERS_IN_WRITE: partial(self._kill_in_write, "order", *PLANNERS),
            FREEZE: self._freeze_planner,
            REDELIVERY: self._redeliver,
            "a planner joins and leaves": self._rebalance,
            "Postgres restarted": self._restart_postgres,
            "the model hangs": partial(self._upset_model, "hangs", 2),
            "the model answers 429": partial(self._upset_model, "answers 429", 12),
            "the model breaks off": partial(self._upset_model, "breaks off", 6),
            "a tool hangs": self._hang_tool,
        }

    async def _kill(self, name: str) -> bool:
        await self._cluster.ready(name)
        return self._kill_now(name)

    def _kill_now(self, name: str) -> bool:
        killed = self._cluster.kill(name)
        self._cluster.start(name)
        return killed

    async def _kill_planner(self) -> bool:
        with self._model.holding(witness := next(self._names)) as hold:
            self._platform.say(witness, witness)
            await until("a planner to take the turn", lambda: hold.askers)
            return self._kill_now(hold.askers[-1])

    async def _kill_in_write(self, tool: str, *victims: str) -> bool:
        for witness in itertools.islice(self._names, TRIES):
            await self._cluster.ready(*victims)
            item = f"{witness}-0"
            if asks_about(await self._platform.reply_to(self._platform.say(witness, f"{tool} {item}")), item):
                async with self._in_tool(witness, "yes") as yes:
                    yes.confirms = item
                    if not self._platform.answer(yes):
                        killed = [self._kill_now(name) for name in victims]
                        return all(killed)
        return False

    async def _freeze_planner(self) -> bool:
        """It wakes with an answer to a message that another planner has answered meanwhile.

        A retraction in between gives the turn a new id. Otherwise the reply's key would stop it even without a fence.
        """
        await self._cluster.ready("ingress", *MEMORIES, *PLANNERS)
        say = partial(self._platform.say, witness := next(self._names))
        with self._model.holding(witness) as hold:
            aside, asked = say("wrong chat", states=("retracted",), record_only=True), say(witness)
            await until("a planner to take the turn", lambda: hold.askers)
            process = self._cluster.processes[frozen := hold.askers[-1]]
            process.send_signal(signal.SIGSTOP)
            await until("another planner to take over", lambda: hold.askers[-1] != frozen)
            say(states=("control",), control="retract", refers_to=aside.id)

            async def retracted() -> bool:
                return (await self._platform.stored(witness))[0]["state"] == "retracted"

            await until("the retraction", retracted, every=0.2)
        await self._platform.reply_to(asked)
        stood_still = psutil.Process(process.pid).status() == psutil.STATUS_STOPPED
        process.send_signal(signal.SIGCONT)
        await self._until_working(frozen)
        return stood_still

    async def _redeliver(self) -> bool:
        await self._platform.reply_to(sent := self._platform.say(witness := next(self._names), "hello"))
        self._platform.publish(sent)
        return bool(await self._platform.reply_to(self._platform.say(witness, "goodbye")))

    async def _rebalance(self) -> bool:
        async def has_members(count: int) -> bool:
            return await Brokers(self._cluster.kafka).members("raise.planner") == count

        self._cluster.start(extra := "planner-3")
        await self._until_working(extra)
        await until("a rebalance that takes it in", partial(has_members, len(PLANNERS) + 1), every=0.5)
        self._cluster.processes[extra].terminate()
        status = await self._cluster.ended(extra)
        await until("a rebalance without it", partial(has_members, len(PLANNERS)), every=0.5)
        return status == 0

    async def _restart_postgres(self) -> bool:
        started = partial(self._cluster.column, "SELECT pg_postmaster_start_time()")
        await self._cluster.ready(MEMORIES[0])
        before = await started()
        await self._cluster.postgres.stop()
        self._platform.say(next(self._names), "hello")
        noticed = await self._cluster.probe(MEMORIES[0], "/readyz") != "ok"
        await self._cluster.postgres.start()
        return noticed and await started() != before

    async def _upset_model(self, mishap: Mishap, times: int) -> bool:
        self._model.mishaps.extend([mishap] * times)
        goal = self._model.suffered[mishap] + times
        while self._model.mishaps:
            await self._chat()
        return await until(f"the model that {mishap}", lambda: self._model.suffered[mishap] == goal)

    async def _hang_tool(self) -> bool:
        witness, complaint = next(self._names), "the tool check took more than"
        before = self._cluster.log("tools").count(complaint)
        async with self._in_tool(witness, f"check {witness}-0") as asked:
            await self._platform.reply_to(asked)
        return self._cluster.log("tools").count(complaint) > before

    @asynccontextmanager
    async def _in_tool(self, witness: str, text: str) -> AsyncIterator[Sent]:
        """Say something whose tool will hang, and wait until it does or the turn is over."""
        (hold := self._cluster.folder / f"{witness}-0.hold").touch()
        sent = self._platform.say(witness, text)
        await until("the tool", lambda: hold.with_suffix(".reached").exists() or self._platform.answer(sent))
        try:
            yield sent
        finally:
            hold.unlink()

    async def _until_working(self, planner: str) -> None:
        """Until it has taken new turns, which a planner does only as a member of the group."""
        await self._cluster.ready(planner)
        with self._model.holding(witness := next(self._names)) as hold:
            hold.over = True

            async def has_worked() -> bool:
                for sent in [self._platform.say(name, witness) for name in itertools.islice(self._names, 6)]:
                    await self._platform.reply_to(sent)
                return planner in hold.askers

            await until(f"{planner} to work", has_worked)

    async def _chat(self) -> None:
        await self._platform.reply_to(self._platform.say(witness := next(self._names), witness))
