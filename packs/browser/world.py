"""One task on one device, as an episode."""

import json
from contextlib import AsyncExitStack
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from raise_agent import Setup, Situation, World

from . import chromium
from .looks import SEEN, UNSEEN, Look
from .screen import Element, Screen
from .tasks import TASKS, Task

if TYPE_CHECKING:
    from playwright.async_api import Page

IDLE = "wait"


def draw(seed: int, split: str) -> tuple[Task, Look, str]:
    """With the seed of the page's problem. The two test splits have the same problems, and differ in looks alone."""
    lap, number = divmod(seed, len(TASKS))
    task, looks = TASKS[number], UNSEEN if split == "unseen" else SEEN
    problem = f"{'test' if split in ('seen', 'unseen') else split} {seed}"
    return task, looks[(lap + 3 * number) % len(looks)].on(task), problem


class Device(World):
    def __init__(self, setup: Setup) -> None:
        self._stack = AsyncExitStack()
        self._page: Page | None = None

    async def reset(self, seed: int, split: str) -> Situation:
        self.task, self.look, problem = draw(seed, split)
        self._steps_left, task, look = self.task.steps, self.task, self.look
        dress = {"screen": look.screen, "style": look.style(task), "words": look.words, "roles": look.roles}
        seen = await self._call("start", {"task": task.name, "problem": problem, **dress})
        return self._situation(seen, goal=seen["goal"], group=task.name, facts={"look": asdict(look)})

    async def step(self, action: str) -> Situation:
        self._steps_left -= 1
        match action.split(" ", 2):
            case ["tap", *_]:
                seen = await self._call("tap", int(action.rpartition("@")[2]))
            case ["type", tag, text]:
                seen = await self._call("type", [int(tag.removeprefix("@")), text])
            case ["scroll", direction]:
                seen = await self._call("scroll", 1 if direction == "down" else -1)
            case _:
                seen = await self._call("read")
        return self._situation(seen, reward=seen["won"], done=seen["done"] or not self._steps_left)

    async def close(self) -> None:
        await self._stack.aclose()

    def _situation(self, seen: dict[str, Any], **rest: Any) -> Situation:
        self.screen = Screen([Element(**each) for each in seen["elements"]])
        return Situation("", self.screen.actions, self.screen.text, success=seen["won"], **rest)

    async def _call(self, name: str, argument: object = None) -> Any:
        if not self._page:
            self._page = await self._stack.enter_async_context(chromium.opened())
            await self._page.evaluate(Path(__file__).with_name("device.js").read_text(encoding="utf-8"))
        # As one string each way, which is much quicker than Playwright's own encoding.
        call = f"async (argument) => JSON.stringify(await device.{name}(JSON.parse(argument)))"
        return json.loads(await self._page.evaluate(call, json.dumps(argument)))
