"""`raise train`."""

import dataclasses
import time
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from raise_agent.errors import RaiseError, Rejected
from raise_agent.models.versions.tuned import COMPACT, Form, Tuning
from raise_agent.settings import DEFAULT_BASE, Settings
from raise_app.commands import Report
from raise_app.jobs.sampling import sampler
from raise_trainer.dataset.folder import Dataset
from raise_trainer.training.card import on_a_server
from raise_trainer.training.recipe import Job, Recipe


def train(
    dataset: Path,
    out: Path,
    base: str | None,
    architecture: str,
    start_from: Path | None,
    preset: str,
    changes: Mapping[str, Any],
    *,
    form: Form = "text",
    replace: bool = False,
) -> Report | None:
    """Of several processes that train together, only the first has a report."""
    started = time.monotonic()
    if missing := [name for name in ("torch", "transformers", "peft", "accelerate") if not find_spec(name)]:
        raise RaiseError(f"training needs {', '.join(missing)}: pip install 'raise-agent[train]'")
    if (dataset / "dataset.json").is_file() and Dataset.load(dataset).of_episodes:
        if form != "text":
            raise Rejected(f"{dataset} is a dataset of episodes: drop --{form}")
        form = "episodes"
    if form == "compact" and not (base or start_from):
        start_from = COMPACT
    if start_from and (earlier := Tuning.find(start_from)):
        base = base or earlier.base_from(start_from)
        form = "compact" if (form, earlier.form) == ("text", "compact") else form
    recipe = Recipe.of(preset, form, goes_on=bool(start_from), **changes)
    job = Job.of(dataset, out, base or DEFAULT_BASE, architecture, recipe, start_from, form)
    job = dataclasses.replace(job, replaces=replace)
    settings = Settings.from_environment().for_pack(job.pack.name)
    samples_of = sampler(job.dataset, job.pack, job.architecture, form)

    from raise_trainer.training.tune import tune  # only now, as torch takes seconds to import

    if not (tuning := tune(job, samples_of, settings, started)):
        return None
    use = f"Chat with it: RAISE_PACK={job.dataset.pack} RAISE_MODEL={out} raise chat"
    if form == "episodes":
        use = f"Score it: raise episodes play {job.dataset.pack} --model {out}"
    summary = (
        f"Tuned on {tuning.scenes} scenes ({tuning.dropped} dropped as too long) for {tuning.steps} steps "
        f"in {tuning.minutes:.1f} minutes, to a loss of {tuning.loss[-1][1]:.3f}.\n"
        f"{use}\n{on_a_server(tuning)}"
    )
    return {"out": str(out), **tuning.model_dump(mode="json")}, summary
