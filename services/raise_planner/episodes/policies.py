"""The baselines, which every environment has."""

from raise_agent.packs.environment import Environment, Episode, Policy
from raise_agent.packs.mechanism import Choice
from raise_agent.text import words
from raise_agent.turn.menu import BLANK


def baselines(environment: Environment) -> dict[str, Policy]:
    async def idle(episode: Episode, choice: Choice) -> str:
        return environment.idle

    return {"idle": idle, "random": at_random}


async def at_random(episode: Episode, choice: Choice) -> str:
    """A blank gets a word of the goal."""
    action = episode.random.choice(choice.actions)
    if action.endswith(BLANK):
        return action.removesuffix(BLANK) + episode.random.choice(words(episode.goal) or ["a"])
    return action
