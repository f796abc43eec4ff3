"""The training loop."""

import itertools
import math
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from typing import Any

import torch
from accelerate import Accelerator

from raise_agent.errors import RaiseError
from raise_trainer.training.batches import Batch, batches, passes, tree_batches
from raise_trainer.training.checkpoints import Progress
from raise_trainer.training.learner import Learner
from raise_trainer.training.recipe import Recipe
from raise_trainer.training.trees import Tree


class Loop:
    def __init__(self, learner: Learner, recipe: Recipe, accelerator: Accelerator) -> None:
        self._recipe = recipe
        self._accelerator = accelerator
        tuned = [weights for weights in learner.parameters() if weights.requires_grad]
        optimizer = torch.optim.AdamW(tuned, recipe.learning_rate, weight_decay=0, fused=True)
        self.model, self._optimizer = accelerator.prepare(learner.train(), optimizer)
        self._saving_seconds = 6 + sum(weights.numel() for weights in tuned) / 2e7

    def run(self, scenes: Sequence[Any], progress: Progress, started: float) -> Iterator[float]:
        """Take steps until they or the minutes run out. After each, update `progress` and yield the share done."""
        recipe, total = self._recipe, self._recipe.total_steps(len(scenes))
        budget = recipe.minutes * 60 - self._saving_seconds if recipe.minutes else math.inf
        origin, slowest = started - progress.seconds, 0.0
        progress.seconds = self._since(origin)
        endless = batches(scenes, recipe.batch, recipe.seed, skim=recipe.skim)
        if isinstance(scenes[0], Tree):
            endless = tree_batches(scenes, recipe.batch, recipe.seed)
        for batch in itertools.islice(endless, progress.steps, total):
            if progress.steps and progress.seconds + slowest > budget:
                return
            done = max((progress.steps + 0.5) / total, progress.seconds / max(budget, 1))
            progress.losses.append(self._step(batch, recipe.rate(done)))
            progress.scenes += len(batch)
            progress.tokens += sum(map(len, batch))
            now = self._since(origin)
            slowest, progress.seconds = max(slowest * 0.98, now - progress.seconds), now
            yield min(1, max(progress.steps / total, now / max(budget, 1)))

    def _step(self, batch: Batch, rate: float) -> float:
        accelerator = self._accelerator
        own = passes(batch, self._recipe.pass_tokens, accelerator.process_index, accelerator.num_processes)
        weight = sum(sum(scene.weights) for scene in batch) / accelerator.num_processes  # gradients are averaged
        loss = torch.zeros((), device=accelerator.device)
        for number, scenes in enumerate(own, 1):
            # Under FSDP, putting off the exchange would keep whole gradients on every device.
            with nullcontext() if number == len(own) or accelerator.is_fsdp2 else accelerator.no_sync(self.model):
                part = self.model(scenes) / weight
                accelerator.backward(part)
            loss += part.detach()
        mean = float(accelerator.reduce(loss, "mean"))
        if not math.isfinite(mean):
            raise RaiseError("the loss is no longer a number: lower --learning-rate")
        accelerator.clip_grad_norm_(self.model.parameters(), self._recipe.clip_norm)
        for group in self._optimizer.param_groups:
            group["lr"] = rate
        self._optimizer.step()
        self._optimizer.zero_grad()
        return mean

    def _since(self, origin: float) -> float:
        """One clock for all processes, so that they set the same rate and stop at the same step."""
        seconds = torch.tensor([time.monotonic() - origin], device=self._accelerator.device)
        return float(self._accelerator.gather(seconds).max())


class Meter:
    """Progress on stderr: one line that changes on a terminal, and elsewhere a line every few seconds."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._terminal = sys.stderr.isatty()
        self._shown = -math.inf
        self._start, self._tokens = time.monotonic(), progress.tokens

    def show(self, done: float) -> None:
        progress, now = self._progress, time.monotonic()
        if self._terminal or done == 1 or now - self._shown >= 15:
            self._shown, recent = now, progress.losses[-10:]
            speed = (progress.tokens - self._tokens) / (now - self._start)
            line = (
                f"{done:4.0%}  step {progress.steps}  loss {sum(recent) / len(recent):.3f}  "
                f"{speed:.0f} tokens/s  {progress.seconds / 60:.1f} min"
            )
            print(line, end="\x1b[K\r" if self._terminal else "\n", file=sys.stderr, flush=True)

    def close(self) -> None:
        if self._terminal:
            print(file=sys.stderr)
