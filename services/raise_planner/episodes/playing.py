"""One episode: the loop, with an environment in the place of the tools and of the customer."""

import json
import math
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from raise_agent.errors import RaiseError
from raise_agent.models import Model, Request
from raise_agent.models.metering import metered
from raise_agent.packs.environment import Environment, Episode, Move, Policy, Situation, World
from raise_agent.packs.mechanism import Mechanism
from raise_agent.text import clip
from raise_agent.turn import menu
from raise_agent.turn.episodes import prompt
from raise_agent.turn.menu import Menu
from raise_agent.turn.prompt import Message
from raise_agent.v1.turn_pb2 import Step, Usage, WorkingMemory
from raise_planner.episodes.policies import at_random
from raise_planner.loop import Limits, Loop
from raise_planner.mechanisms.around import Around


@dataclass(frozen=True)
class Player:
    decides: Model | Policy
    mechanisms: Mapping[str, Mechanism[Episode]] = field(default_factory=dict)
    teacher: Policy | None = None  # labels each step
    noise: float = 0  # the share of steps that are taken at random


async def play(environment: Environment, world: World, player: Player, seed: int, split: str) -> Episode:
    began, used = time.monotonic(), Usage()
    with metered(used):
        start = _checked(await world.reset(seed, split))
        episode = Episode(seed=seed, split=split, start=start, world=world, random=Random(f"{split} {seed}"))
        around = Around(episode, player.mechanisms)
        await around.begin()
        async for _ in Game(environment, player, around).loop().run(WorkingMemory()):
            pass
        await around.end()
    episode.seconds, episode.tokens = time.monotonic() - began, used.prompt_tokens + used.output_tokens
    return episode


@dataclass(frozen=True)
class Game:
    """The loop's renderer and its calls, and for a scripted policy its model too."""

    environment: Environment
    player: Player
    around: Around[Episode]

    def loop(self) -> Loop:
        episode, most = self.around.task, self.environment.max_steps
        return Loop(
            model=self,
            renderer=self,
            choose=lambda _: Menu(episode.now.actions, self.environment.thoughts),
            calls=self,
            limits=Limits(most, mistakes=most),
            around=self.around,
            ends=lambda _: episode.now.done or len(episode.moves) >= most,
        )

    @property
    def _steps(self) -> str:
        return self.player.decides.profile.steps if isinstance(self.player.decides, Model) else "tuned"

    @property
    def functions(self) -> Sequence[dict[str, Any]]:
        return [menu.FUNCTION] if self._steps == "native" else []

    def render(self, memory: WorkingMemory, steps: Sequence[Step]) -> list[Message]:
        episode = self.around.task
        return prompt.render(self.environment, episode.start, episode.moves, self.around.choice, self._steps)

    async def respond(self, request: Request) -> list[Step]:
        if isinstance(decides := self.player.decides, Model):
            return await decides.respond(request)
        return [menu.step_of(await decides(self.around.task, self.around.choice))]

    async def run(self, step: Step, earlier: Sequence[Step]) -> None:
        """An answer that is no open action costs its step: the world goes on, as if the player had been idle."""
        episode, choice, player = self.around.task, self.around.choice, self.player
        thought, answer, label = step.thought, json.loads(step.arguments_json)["action"], ""
        if player.teacher is player.decides:  # it may keep count of its steps, so it is not asked twice
            label = f"{thought}\n{answer}".strip()
        elif player.teacher:
            label = await player.teacher(episode, choice)
        if player.noise and episode.random.random() < player.noise:
            thought, answer = "", await at_random(episode, choice)
        allowed = choice.actions if isinstance(player.decides, Model) else choice.offered
        found = Menu([*allowed, self.environment.idle]).find(answer)
        action, error = (found, "") if found else (self.environment.idle, f"No open action: {clip(answer, 80)}")
        result = _checked(await episode.world.step(action))
        episode.moves.append(Move(action, result, thought, self.around.notes, choice.barred, label, error))
        step.origin, step.observation.text = "tool", result.observation


def _checked(situation: Situation) -> Situation:
    """With Python's own numbers, where a simulator gives numpy's."""
    if not math.isfinite(situation.reward):
        raise RaiseError(f"the environment gave a reward of {situation.reward}")
    if not (situation.done or situation.actions):
        raise RaiseError("the environment has no open action, and the episode is not done")
    success = None if situation.success is None else bool(situation.success)
    actions, reward = list(situation.actions), float(situation.reward)
    return replace(situation, actions=actions, reward=reward, done=bool(situation.done), success=success)
