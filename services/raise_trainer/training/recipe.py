"""What to train and how. Nothing here needs torch, so a mistake is reported at once."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, Self, cast, get_args

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from raise_agent.errors import Rejected, explain
from raise_agent.models.versions import tuned
from raise_agent.packs.pack import Pack
from raise_agent.settings import Architecture, Count
from raise_trainer.dataset.folder import Dataset

Positive = Annotated[float, Field(gt=0, allow_inf_nan=False)]

PRESETS: dict[str, dict[str, Any]] = {
    "cpu": {"full": False, "batch": 4, "pass_tokens": 384, "decay": "linear", "reply_weight": 0.1, "skim": True},
    "paper": {"full": True, "batch": 64, "pass_tokens": 4096, "decay": "cosine", "reply_weight": 1},  # Table 1
}
# By preset and `full`: a rate that suits an adapter would wreck the weights themselves.
LEARNING_RATES = {("cpu", False): 1e-3, ("cpu", True): 1e-4, ("paper", False): 1e-4, ("paper", True): 5e-6}
# A large model has a long prompt, words its own replies, and needs no more than a nudge: it gets the paper's rates.
NATIVE: dict[str, Any] = {"max_length": 16_384, "reply_weight": 1, "skim": False}
# A compact model is trained on whole conversations, of which a step takes one for each of two processes.
COMPACT: dict[str, Any] = {"reply_weight": 0.5, "skim": False, "epochs": 1}
_COMPACT_ON_CPU = {"batch": 2, "pass_tokens": 2304}
# An episode's steps are one tree, or several if it is long.
EPISODES: dict[str, Any] = {"reply_weight": 1, "skim": False, "epochs": 2}
_EPISODES_ON_CPU = {"batch": 2, "pass_tokens": 1024}
GOING_ON_RATE = 3e-4  # from an adapter, which is to keep what it knows


class Recipe(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    preset: str
    full: bool
    rank: Count = 16
    learning_rate: Positive
    warmup: float = 0.03
    decay: Literal["linear", "cosine"]
    clip_norm: Positive = 1
    batch: Count  # scenes in a step
    pass_tokens: Count  # in one forward pass, padding included; a step takes as many passes as it needs
    max_length: Count = 4096
    reply_weight: float  # of a reply's words, where thoughts, actions and arguments have 1
    skim: bool = False
    epochs: Positive = 3
    steps: Count | None = None
    minutes: Positive | None = None
    seed: int = Field(default=0, ge=0, lt=2**32)

    @classmethod
    def of(cls, preset: str, form: tuned.Form = "text", *, goes_on: bool = False, **changes: Any) -> Self:
        """A preset, with the changes that are not None."""
        if preset not in PRESETS:
            raise Rejected(f"there is no preset {preset!r}: choose {' or '.join(PRESETS)}")
        fields = PRESETS[preset] | (NATIVE if form == "native" else {})
        if form == "compact":
            fields |= COMPACT | (_COMPACT_ON_CPU if preset == "cpu" else {})
        if form == "episodes":
            fields |= EPISODES | (_EPISODES_ON_CPU if preset == "cpu" else {})
        if goes_on and form in ("compact", "episodes"):
            fields["learning_rate"] = GOING_ON_RATE
        fields |= {name: value for name, value in changes.items() if value is not None}
        fields.setdefault("learning_rate", LEARNING_RATES["paper" if form == "native" else preset, fields["full"]])
        try:
            return cls(preset=preset, **fields)
        except ValidationError as error:
            raise Rejected(explain(error)) from error

    def total_steps(self, scenes: int) -> int:
        return self.steps or math.ceil(self.epochs * math.ceil(scenes / self.batch))

    def rate(self, done: float) -> float:
        """The learning rate when this share of the run is done."""
        if done < self.warmup:
            return self.learning_rate * done / self.warmup
        left = max(0, 1 - done) / (1 - self.warmup)
        return self.learning_rate * (left if self.decay == "linear" else (1 - math.cos(math.pi * left)) / 2)


@dataclass(frozen=True)
class Job:
    scenes: Path
    dataset: Dataset
    pack: Pack
    out: Path
    base: str
    architecture: Architecture
    recipe: Recipe
    start: Path | None = None  # an adapter to go on from
    form: tuned.Form = "text"
    replaces: bool = False  # a finished model in `out`

    @classmethod
    def of(
        cls,
        folder: Path,
        out: Path,
        base: str,
        architecture: str,
        recipe: Recipe,
        start: Path | None = None,
        form: tuned.Form = "text",
    ) -> Self:
        if architecture not in get_args(Architecture):
            raise Rejected(f"there is no architecture {architecture!r}: choose {', '.join(get_args(Architecture))}")
        if out.resolve() == Path(base).expanduser().resolve():
            raise Rejected("--out is the base model's own folder: choose another")
        ours = (out / tuned.FILE).exists() or any(out.glob("checkpoints/*/progress.json"))
        taken = any(any(out.glob(name)) for name in ("README.md", "*config.json", "*.safetensors", "tokenizer*"))
        if out.is_file() or (taken and not ours):
            raise Rejected(f"{out} holds something else, which training would overwrite: choose another --out")
        if start:
            earlier = tuned.Tuning.find(start)
            if not earlier or earlier.recipe.get("full") or recipe.full or Path(earlier.base).name != Path(base).name:
                raise Rejected(f"--start-from needs --lora, and an adapter that `raise train` made for {base}")
            if earlier.form != form and "episodes" in (earlier.form, form):
                raise Rejected(f"{start} and {folder} must both be of episodes, or both of conversations")
            if earlier.form != form:
                change = f"drop --{form}" if earlier.form == "text" else f"add --{earlier.form}"
                raise Rejected(f"{start} was tuned on {earlier.form} steps: {change}")
        dataset = Dataset.load(folder)
        pack = Pack.load(dataset.pack)
        return cls(
            folder / "train.jsonl", dataset, pack, out, base, cast(Architecture, architecture), recipe, start, form
        )
