"""Long-term memory: saved episodes of the training games. The paper trains its agent by filling this."""

from functools import cache
from pathlib import Path

from raise_agent import Episode, RaiseError, Setup, read_episodes


def remembered(setup: Setup) -> list[Episode]:
    """None, without the option `memory`: that is the paper's untrained agent."""
    return _read(Path(setup.options["memory"]).expanduser()) if setup.options["memory"] else []


@cache
def _read(folder: Path) -> list[Episode]:
    episodes = [each for each in read_episodes(folder) if each.split == "train" and "sight" in each.start.facts]
    if not episodes:
        raise RaiseError(f"{folder} has no episodes of household's split train, and only those may be remembered")
    return episodes
