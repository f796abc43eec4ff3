"""The world of the episodes: the simulated network, and the mentors that were trained on it."""

import asyncio
import hashlib
import logging
import threading
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING

from raise_agent import Move, RaiseError, Setup, Situation, World

from .alerts import ACTIONS, Alerts, describe
from .scenario import read_scenario

if TYPE_CHECKING:
    from .learning import Mentor

log = logging.getLogger(__name__)

STEPS = 100
MENTORS = ("ppo", "a2c", "dqn")


class Network(World):
    def __init__(self, setup: Setup) -> None:
        self._steps = _count(setup, "steps", 1, STEPS)
        self._mentor_steps = _count(setup, "mentor_steps", 1, 100_000_000)
        self._scenario = read_scenario(setup.options["scenario"])
        self._folder = Path(setup.options["mentors"] or setup.cache / "defender").expanduser()
        try:
            from .simulator import Simulator
        except ModuleNotFoundError as error:
            raise RaiseError(f"the defender needs {error.name}: pip install 'raise-agent[defender]'") from error
        self._simulator = Simulator(self._scenario)
        self._mentors: dict[str, Mentor] = {}
        self._taken = 0

    async def reset(self, seed: int, split: str) -> Situation:
        self._taken = 0
        return self._situation(self._simulator.reset(f"{split}/{seed}"), 0)

    async def step(self, action: str) -> Situation:
        self._taken += 1
        return self._situation(*self._simulator.step(action))

    def _situation(self, alerts: Alerts, reward: float) -> Situation:
        return Situation("", ACTIONS, describe(alerts), reward, done=self._taken == self._steps, facts=alerts)

    async def mentor(self, name: str) -> "Mentor":
        """It is trained the first time that it is wanted for this scenario, and kept."""
        from .learning import Mentor, train

        if name not in self._mentors:
            digest = hashlib.sha256(str(self._scenario).encode()).hexdigest()[:8]
            file = self._folder / f"{name}-{self._mentor_steps}-{digest}.safetensors"
            if not file.exists():
                self._folder.mkdir(parents=True, exist_ok=True)
                # Whole, as the log withholds a pack's arguments.
                log.warning(f"training the mentor {name} for {self._mentor_steps} steps, into {file}")
                stop = threading.Event()
                try:
                    await asyncio.to_thread(train, name, self._scenario, self._mentor_steps, file, stop)
                finally:
                    stop.set()
            self._mentors[name] = Mentor(name, self._scenario, file)
        return self._mentors[name]


def harm(move: Move) -> float:
    """What the attacker cost in that step: the loss, less the price of the defender's own action."""
    return round(-move.result.reward - move.action.startswith("restore"), 1)


def chosen(setup: Setup, option: str, among: Collection[str]) -> str:
    if (value := setup.options[option]) not in among:
        raise RaiseError(f"{option} must be one of {', '.join(among)}, not {value!r}")
    return value


def _count(setup: Setup, option: str, least: int, most: int) -> int:
    value = setup.options[option]
    if not (value.isdecimal() and least <= int(value) <= most):
        raise RaiseError(f"{option} must be a whole number from {least} to {most}, not {value!r}")
    return int(value)
