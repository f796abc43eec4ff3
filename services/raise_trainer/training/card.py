"""The model card."""

import json
import shlex

from raise_agent.models.versions.tuned import Tuning


def on_a_server(tuning: Tuning) -> str:
    """A server does not read raise.json, so RAISE has to be told."""
    is_tuned = tuning.form in ("text", "episodes")
    settings = [f"RAISE_MODEL_TUNED={str(is_tuned).lower()}", f"RAISE_ARCHITECTURE={tuning.architecture}"]
    if tuning.form == "compact":
        settings[0] = "RAISE_MODEL_COMPACT=true"
    if tuning.template_options:
        body = json.dumps({"chat_template_kwargs": tuning.template_options})
        settings.append(f"RAISE_MODEL_EXTRA_BODY={shlex.quote(body)}")
    return f"With a model server, set `{' '.join(settings)}`."


def card(tuning: Tuning) -> str:
    recipe = tuning.recipe
    kind = "A full-parameter tuning" if recipe["full"] else f"A LoRA adapter (rank {recipe['rank']})"
    options = [
        f"--base {tuning.base} --architecture {tuning.architecture} --preset {recipe['preset']}",
        "--full" if recipe["full"] else "--lora",
        f"--learning-rate {recipe['learning_rate']:g} --reply-weight {recipe['reply_weight']:g}",
        "--skim" if recipe.get("skim") else "--no-skim",
        f"--steps {tuning.steps} --seed {recipe['seed']}",
    ]
    does = "makes the native calls" if tuning.form == "native" else "writes the steps"
    does += f" of the `{tuning.architecture}` architecture"
    if tuning.form == "native":
        options.append(f"--native --max-length {recipe['max_length']}")
    knows = f"knows only the tools that the pack had at version `{tuning.pack_version}`"
    if tuning.form == "compact":
        options.append("--compact")
        knows = "reads the tools of any other pack from its prompt"
    scorer = "raise eval"
    if tuning.form == "episodes":
        options.append(f"--batch {recipe['batch']}")
        does, scorer = "chooses the actions of episodes", "raise episodes play"
        knows = f"knows only the environment that the pack had at version `{tuning.pack_version}`"
    before = ""
    if earlier := tuning.started_from:
        options.append("--start-from EARLIER")
        before = f"It went on from an adapter tuned on {earlier.scenes:,} scenes for {earlier.minutes:.1f} minutes.\n"
    return f"""\
---
base_model: {tuning.base}
library_name: {"transformers" if recipe["full"] else "peft"}
pipeline_tag: text-generation
---

# A RAISE agent for {tuning.pack}

{kind} of `{tuning.base}`, made by `raise train`.
It {does} for the `{tuning.pack}` pack, from RAISE's own prompt.
It is no general chat model, and {knows}.
The base model's licence applies.

## Use

Set `RAISE_MODEL` to this folder. As a pack's `model` folder it is that pack's default.
{on_a_server(tuning)}

## Training

| | |
|---|---|
| Scenes | {tuning.scenes:,}, and {tuning.dropped:,} dropped as too long |
| Data hash | `{tuning.data_hash}` |
| Steps | {tuning.steps:,} ({tuning.epochs:g} epochs, {tuning.tokens:,} tokens) |
| Minutes | {tuning.minutes:.1f} |
| Training loss | {tuning.loss[0][1]:.3f} at first, {tuning.loss[-1][1]:.3f} at the end |

{before}`raise.json` has the whole recipe and the loss curve.
The loss says nothing of unseen questions: `{scorer}` does.
To train for as many steps again:

```sh
raise train DATASET --out DIR {" ".join(options)}
```
"""
