"""Trains the mentors by reinforcement learning, with Stable-Baselines3, and asks them."""

import itertools
import math
import threading
from functools import partial
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import torch
from filelock import FileLock
from numpy.typing import NDArray
from safetensors.torch import load_file, save_file
from stable_baselines3 import A2C, DQN, PPO
from stable_baselines3.common.vec_env import DummyVecEnv

from .alerts import ACTIONS, Alerts, vector
from .simulator import Simulator

_GAMES_AT_ONCE = 16
# The attacker needs 15 steps to reach the server, so a short game has every stage, and more often than a long one.
_GAME_STEPS = 40
_DISCOUNT = 0.9

Vector = NDArray[np.float32]


class Game(gymnasium.Env[Vector, np.int64]):
    """The simulator as the learners need it. Its seeds are in no split, so no score is of a game that they saw."""

    def __init__(self, scenario: dict[str, Any], name: str) -> None:
        self.observation_space = gymnasium.spaces.Box(0, 1, vector({}).shape)
        self.action_space = gymnasium.spaces.Discrete(len(ACTIONS))
        self._simulator = Simulator(scenario)
        self._seeds = (f"mentors/{name}/{number}" for number in itertools.count())
        self._steps = 0

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Vector, dict[str, Any]]:
        self._steps = 0
        return vector(self._simulator.reset(next(self._seeds))), {}

    def step(self, action: np.int64) -> tuple[Vector, float, bool, bool, dict[str, Any]]:
        alerts, reward = self._simulator.step(ACTIONS[action])
        self._steps += 1
        # Losses run from 0.1 to 14 a step. Unscaled, the largest would drown all that is to be learned from the rest.
        return vector(alerts), -math.log1p(-reward), False, self._steps == _GAME_STEPS, {}


def _learner(name: str, scenario: dict[str, Any], games: int, seed: int | None = None) -> A2C | DQN | PPO:
    game = DummyVecEnv([partial(Game, scenario, f"{name}/{number}") for number in range(games)])
    shared: dict[str, Any] = {"policy": "MlpPolicy", "env": game, "gamma": _DISCOUNT, "seed": seed, "device": "cpu"}
    if name == "ppo":
        return PPO(**shared, learning_rate=2e-3, n_steps=_GAME_STEPS, batch_size=10 * games, n_epochs=6, gae_lambda=0.8)
    if name == "a2c":
        return A2C(**shared, learning_rate=3e-3, gae_lambda=0.8, ent_coef=0.01, normalize_advantage=True)
    return DQN(
        **shared,
        learning_rate=1e-3,
        buffer_size=50_000,
        learning_starts=1_000,
        batch_size=128,
        train_freq=1,
        gradient_steps=2,
        target_update_interval=1_000,
        exploration_fraction=0.4,
    )


def train(name: str, scenario: dict[str, Any], steps: int, file: Path, stop: threading.Event) -> None:
    """Saves the mentor's weights in `file`, unless `stop` is set first, or another process has done so meanwhile."""
    with FileLock(file.with_suffix(".lock")):
        if file.exists():
            return
        learner = _learner(name, scenario, _GAMES_AT_ONCE, seed=0)
        learner.learn(steps, callback=lambda *_: not stop.is_set())
        if not stop.is_set():
            unfinished = file.with_suffix(".part")
            save_file(learner.policy.state_dict(), unfinished)
            unfinished.replace(file)


class Mentor:
    def __init__(self, name: str, scenario: dict[str, Any], file: Path) -> None:
        self._learner = _learner(name, scenario, games=1)
        self._learner.policy.load_state_dict(load_file(file))

    def confidences(self, alerts: Alerts) -> dict[str, float]:
        """The probability of each action. DQN has none, so it gives the softmax of its values."""
        seen = torch.from_numpy(vector(alerts))[None]
        with torch.no_grad():
            if isinstance(self._learner, DQN):
                shares = self._learner.q_net(seen)[0].softmax(0)
            else:
                shares = self._learner.policy.get_distribution(seen).log_prob(torch.arange(len(ACTIONS))).exp()
        return dict(zip(ACTIONS, shares.tolist(), strict=True))
