"""ALFWorld as an environment."""

import os
import re
from dataclasses import asdict
from pathlib import Path
from random import Random

from raise_agent import RaiseError, Setup, Situation, World

from .chores import Chore
from .games import Game, games_of
from .impression import NAME, Impression

_PUT = re.compile(rf"(?:put|move) ({NAME}) (?:in/on|to) ({NAME})")  # its wording depends on ALFWorld's release


class House(World):
    def __init__(self, setup: Setup) -> None:
        try:
            from .engine import Engine
        except ImportError as error:
            raise RaiseError(f"{error}: pip install 'raise-agent[household]'") from error
        self._engine = Engine(setup.cache / "household")
        self._folder = Path(setup.options["data"] or os.getenv("ALFWORLD_DATA", "~/.cache/alfworld")).expanduser()
        self._games: dict[str, list[Game]] = {}

    async def reset(self, seed: int, split: str) -> Situation:
        """Once the training games are used up, their rooms come round again with made-up chores."""
        if split not in self._games:
            self._games[split] = games_of(self._folder, split)
        games = self._games[split]
        if not games or (seed >= len(games) and split != "train"):
            raise RaiseError(f"{self._folder} has only {len(games)} games for the split {split}")
        game = games[seed % len(games)]
        self._engine.start(game)
        goal, chore, chance = game.goal, Chore.read(game.goal), Random(seed)
        self._made_up = None
        if seed >= len(games) and (others := chore.others(self._engine.hidden_facts())):
            self._made_up = chance.choice(others)
            goal = self._made_up.worded(chance)
        self._now = Impression(game.name)
        return Situation(
            "In the middle of a room.",
            list(self._commands()),
            self._state(),
            success=False,
            goal=goal,
            group=chore.task,
            facts=asdict(self._now),
        )

    async def step(self, action: str) -> Situation:
        feedback = self._engine.do(self._commands()[action])
        actions = list(self._commands())
        self._now = self._now.after(action, feedback, actions)
        is_won = self._made_up.is_done(self._now, action) if self._made_up else self._engine.is_won
        return Situation(
            self._now.view() if action.startswith(("go ", "open ")) else feedback,
            actions,
            self._state(),
            reward=float(is_won),
            done=is_won,
            success=is_won,
            facts=asdict(self._now),
        )

    async def close(self) -> None:
        self._engine.close()

    def _commands(self) -> dict[str, str]:
        return {_PUT.sub(r"put \1 in \2", each): each for each in self._engine.commands}

    def _state(self) -> str:
        return f"Holding {self._now.marked(self._now.hand) or 'nothing'}"
