"""The paper's few-shot examples: steps that are drawn from demonstrations of the same task."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from random import Random

from raise_agent import Episode, Mechanism, RaiseError, Setup, read_episodes

SHOTS = 3


class Examples(Mechanism[Episode]):
    def __init__(self, setup: Setup) -> None:
        if not (folder := setup.options["demonstrations"]):
            raise RaiseError("examples need --set demonstrations=FOLDER, with saved episodes of the split train")
        self._steps = defaultdict[str, list[str]](list)
        for each in read_episodes(Path(folder).expanduser()):
            if each.split == "train" and each.success:
                screens = [each.start, *(move.result for move in each.moves)]
                self._steps[each.group] += [
                    f"Example: {each.goal} Screen: {'; '.join(screen.state.splitlines())}. "
                    f"Answer: {move.label or move.action}"
                    for screen, move in zip(screens, each.moves, strict=False)
                ]

    async def begin(self, episode: Episode) -> None:
        """As in the paper, they stand between the goal and the screen. A note would follow the screen."""
        if not (steps := self._steps[episode.group]):
            raise RaiseError(f"the demonstrations have no success at {episode.group} in the split train")
        drawn = Random(episode.seed).sample(steps, min(SHOTS, len(steps)))
        episode.start = replace(episode.start, observation=" ".join([*drawn, "End of the examples."]))
