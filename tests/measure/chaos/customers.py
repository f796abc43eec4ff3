"""Seeded conversations. Each is a run of habits, and ends by waiting for a reply."""

import asyncio
import json
import random
from datetime import UTC, datetime, timedelta

from tests.measure.chaos.checker import Json, Sent
from tests.measure.chaos.im_platform import Platform
from tests.measure.chaos.waiting import until

LENGTH = 25  # messages in a conversation, or a few more
TRICKLE = 20  # messages a second


class Crowd:
    """So many customers talk at once, each as fast as they are answered, until `total` messages are sent.

    Past the lowest of `limits` they slow to a trickle, and they stay while there is one, so no fault lacks traffic.
    """

    def __init__(self, platform: Platform, seed: int, total: int, at_once: int) -> None:
        self.platform, self.total = platform, total
        self.limits: dict[object, int] = {}
        self.sent = self.duplicates = 0
        self._seed, self._at_once, self._visitors = seed, at_once, 0
        self._turnstile = asyncio.Lock()

    async def talk(self) -> None:
        async def seat() -> None:
            while self.limits or self._visitors * LENGTH < self.total:
                self._visitors += 1
                await Customer(self, name := f"c{self._visitors}", self._seed).talk(LENGTH)
                self.platform.close(name)

        async with asyncio.TaskGroup() as group:
            for _ in range(self._at_once):
                group.create_task(seat())

    async def admit(self) -> None:
        async with self._turnstile:
            if self.limits and self.sent >= min(self.limits.values()):
                await asyncio.sleep(1 / TRICKLE)
            self.sent += 1

    async def has_sent(self, count: int) -> None:
        await until(f"message {count}", lambda: self.sent >= count, progress=lambda: self.sent)


class Customer:
    def __init__(self, crowd: Crowd, conversation: str, seed: int) -> None:
        self._crowd, self._platform, self._id = crowd, crowd.platform, conversation
        self._random = random.Random(f"{seed} {conversation}")
        self._on_grpc = self._random.random() < 0.05
        self._sent = crowd.platform.sent[conversation]

    async def talk(self, length: int) -> None:
        # A customer who is erased makes no writes, so that none is missing for that reason.
        peculiar = self._erase if self._random.random() < 0.1 else self._write
        habits = {self._burst: 5, peculiar: 3, self._ask: 1, self._unanswerable: 2, self._repeat: 2}
        habits |= {self._rubbish: 1, self._hand_off: 1, self._retract: 1}
        while len(self._sent) < length - 1:
            await self._random.choices(list(habits), list(habits.values()))[0]()
        await self._ask()

    async def _ask(self) -> None:
        await self._platform.reply_to(await self._say(self._random.choice(["hello", f"check {self._item()}"])))

    async def _burst(self) -> None:
        for _ in range(self._random.randint(2, 6)):
            await self._say("and another thing")
            await asyncio.sleep(self._random.choice([0, 0, 0, 0.1]))
        await self._ask()

    async def _write(self) -> None:
        item = self._item()
        question = await self._platform.reply_to(await self._say(f"{self._random.choice(['book', 'order'])} {item}"))
        if not asks_about(question, item):
            return
        if self._random.random() < 0.15:
            await self._platform.reply_to(await self._say("no"))
            return
        yes = await self._say("yes")
        yes.confirms = item
        if self._random.random() < 0.3:
            await self._say("yes", states=("answered", "with_person"))
        if (await self._platform.reply_to(yes))["outcome"] == "handoff":
            await self._control("resume")

    async def _unanswerable(self) -> None:
        last_week = (datetime.now(UTC) - timedelta(days=7)).isoformat()
        await self._say("for the record", states=("record_only",), record_only=True)
        await self._say("anyone there?", states=("too_old",), sent_at=last_week)
        await self._say("the chat has moved", states=("not_customer",), sender="system")

    async def _hand_off(self) -> None:
        await self._ask()
        await self._say("one moment", states=("answered", "with_person"))
        await self._control("handoff")
        await self._say("are you a person?", states=("with_person",))
        await self._say("I am", states=("not_customer",), sender="human_agent")
        await self._control("resume")

    async def _retract(self) -> None:
        await self._control("retract", refers_to=(await self._say("wrong chat", states=("retracted",))).id)

    async def _erase(self) -> None:
        await self._control("erase")
        for each in self._sent:
            each.states = ("erased",)
        await self._ask()

    async def _repeat(self) -> None:
        if earlier := [each for each in self._sent if each.message["text"]]:
            self._crowd.duplicates += 1
            await self._deliver(self._random.choice(earlier))

    async def _rubbish(self) -> None:
        mark = f"{self._id} {self._random.random()}"
        nameless = json.dumps({"conversation_id": self._id, "text": mark}).encode()
        self._platform.publish_rubbish(self._id, self._random.choice([nameless, nameless[:-2], b"\xff\x00" + nameless]))

    async def _control(self, control: str, **fields: object) -> None:
        await self._say("", states=("control",), control=control, **fields)

    async def _say(self, text: str, *, states: tuple[str, ...] = ("answered",), **fields: object) -> Sent:
        await self._crowd.admit()
        await self._deliver(sent := self._platform.compose(self._id, text, states=states, **fields))
        if self._random.random() < 0.1:
            self._crowd.duplicates += 1
            await self._deliver(sent)
        return sent

    async def _deliver(self, sent: Sent) -> None:
        if self._on_grpc:
            await self._platform.call(sent)
        else:
            self._platform.publish(sent)

    def _item(self) -> str:
        return f"{self._id}-{len(self._sent)}"


def asks_about(reply: Json, item: str) -> bool:
    return reply["text"].endswith(f"go ahead with {item}?")
