"""One episode: the loop, with an environment in the place of the tools and of the customer."""

import json
import math
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from raise_agent.errors import RaiseError
from raise_agent.models import Model, Request
from raise_agent.models.metering import metered
from raise_agent.packs.environment import Environment, Episode, Move, Policy, Situation, World
from raise_agent.packs.mechanism import Mechanism
from raise_agent.rpc import wire
from raise_agent.text import clip, storable
from raise_agent.turn import menu
from raise_agent.turn.episodes import prompt
from raise_agent.turn.menu import Menu
from raise_agent.turn.prompt import Message
from raise_agent.v1.turn_pb2 import Step, Usage, WorkingMemory
from raise_planner.episodes.policies import at_random
from raise_planner.loop import Limits, Loop
from raise_planner.mechanisms.around import Around

Keep = Callable[[int, Step, bool], Awaitable[None]]  # with its number, and whether the episode goes on


@dataclass(frozen=True)
class Player:
    decides: Model | Policy
    mechanisms: Mapping[str, Mechanism[Episode]] = field(default_factory=dict)
    teacher: Policy | None = None  # labels each step
    noise: float = 0  # the share of steps that are taken at random


async def play(
    environment: Environment,
    world: World,
    player: Player,
    seed: int,
    split: str,
    journalled: Sequence[Step] = (),
    keep: Keep | None = None,
) -> Episode:
    """The journalled steps are taken again first, so that the world and the mechanisms come to where they were."""
    began, used = time.monotonic(), Usage()
    with metered(used):
        start = _checked(await world.reset(seed, split))
        chance = Random(f"the player of {split} {seed}")  # a world may well be seeded with those two alone
        episode = Episode(seed=seed, split=split, start=start, world=world, random=chance)
        around = Around(episode, player.mechanisms)
        await around.begin()
        game = Game(environment, player, around, journalled)
        async for [step] in game.loop().run(WorkingMemory()):
            if keep:
                await keep(len(episode.moves), step, not game.is_over)
        await around.end()
    episode.seconds, episode.tokens = time.monotonic() - began, used.prompt_tokens + used.output_tokens
    return episode


@dataclass(frozen=True)
class Game:
    """The loop's renderer and its calls, and for a scripted policy its model too."""

    environment: Environment
    player: Player
    around: Around[Episode]
    journalled: Sequence[Step]

    @property
    def is_over(self) -> bool:
        return self.around.task.now.done or len(self.around.task.moves) >= self.environment.max_steps

    @property
    def _replays(self) -> bool:
        return len(self.around.task.moves) < len(self.journalled)

    def loop(self) -> Loop:
        episode, most = self.around.task, self.environment.max_steps
        return Loop(
            model=self,
            renderer=self,
            choose=lambda _: Menu(episode.now.actions, self.environment.thoughts),
            calls=self,
            limits=Limits(most, mistakes=most),
            around=self.around,
            ends=lambda _: self.is_over,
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
        if self._replays:
            return [copy(self.journalled[len(self.around.task.moves)])]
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
        if not (action := answer if self._replays else Menu([*allowed, self.environment.idle]).find(answer)):
            action, step.text = self.environment.idle, f"No open action: {clip(answer, 80)}"
        result = _checked(await episode.world.step(action))
        episode.moves.append(Move(action, result, thought, self.around.notes, choice.barred, label, step.text))
        said = [step.text, result.observation, result.state, f"Reward: {result.reward:g}" * bool(result.reward)]
        step.arguments_json, step.origin = wire.to_json({"action": action}), "tool"
        step.observation.text = storable("\n".join(filter(None, said)))


def _checked(situation: Situation) -> Situation:
    """With Python's own numbers, where a simulator gives numpy's."""
    if not math.isfinite(situation.reward):
        raise RaiseError(f"the environment gave a reward of {situation.reward}")
    if not (situation.done or situation.actions):
        raise RaiseError("the environment has no open action, and the episode is not done")
    success = None if situation.success is None else bool(situation.success)
    actions, reward = list(situation.actions), float(situation.reward)
    return replace(situation, actions=actions, reward=reward, done=bool(situation.done), success=success)
