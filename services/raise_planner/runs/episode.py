"""A run that is an episode. The world is not stored: the journal's actions are played again from the seed."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass

from raise_agent.errors import Rejected
from raise_agent.models.metering import metered
from raise_agent.packs.environment import Environment, World
from raise_agent.turn.episodes.files import outcome
from raise_agent.v1.turn_pb2 import Step
from raise_planner.agent import Agent
from raise_planner.episodes.playing import Player, play
from raise_planner.runs.work import Spent, Work

# None if the agent's pack has no environment.
Stage = Callable[[Agent], AbstractAsyncContextManager[tuple[Environment, World, Player] | None]]


@dataclass
class EpisodeWork(Work):
    stage: Stage

    async def run(self) -> tuple[str, str]:
        async with self.stage(self.agent) as staged:
            return await (self._play(*staged) if staged else super().run())

    async def _play(self, environment: Environment, world: World, player: Player) -> tuple[str, str]:
        split, _, seed = self._run.goal.strip().rpartition(" ")
        if not (seed.isdecimal() and len(seed) < 10):
            example = f"{next(iter(environment.splits))} 0"
            raise Rejected(f'a run of this pack is an episode: its goal is a split and a seed, such as "{example}"')
        split, _ = environment.seeds(split.strip(), int(seed), 1)
        try:
            with metered(self._run.usage):
                async with self._in_time():
                    episode = await play(environment, world, player, int(seed), split, self._steps, self._keep)
        except Spent as spent:
            return "spent", self.unfinished(spent)
        return "finished", f"The episode has ended after {len(episode.moves)} steps: {outcome(episode)}."

    async def _keep(self, number: int, step: Step, goes_on: bool) -> None:
        if number > len(self._entries):
            await self._save([self._entries.add(number=number, step=step)])
        elif step.observation != self._entries[number - 1].step.observation:
            raise Rejected(f"the environment did not answer step {number} as before, so the episode cannot go on")
        if goes_on and number == len(self._entries):
            self._check_budget()
            await self.give_way()
