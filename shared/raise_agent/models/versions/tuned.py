"""`raise.json`: what a folder from `raise train` says about itself, and how that changes the settings."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel

from raise_agent.errors import Rejected
from raise_agent.formats import read_versioned
from raise_agent.models.profile import Profile
from raise_agent.packs.pack import Pack
from raise_agent.settings import DEFAULT_BASE, Architecture, Settings

FILE = "raise.json"
COMPACT = Path(__file__).parents[1] / "compact"  # the default model. `make model` trains it
_OPTIONS = "chat_template_kwargs"
FORMAT = 2  # 1 had neither `form` nor `template_options`
PROMPT_FORMAT = 1  # goes up when a change to the tuned prompt would mislead a model trained before it

# `Action:` lines after one scene, or in a whole conversation; tool calls after a large model's prompt; or the
# actions of an environment.
Form = Literal["text", "compact", "native", "episodes"]


class Tuning(BaseModel):
    format: int = FORMAT
    prompt_format: int = PROMPT_FORMAT
    base: str  # a hub name, or a folder relative to this one
    base_revision: str = ""
    model_type: str = ""  # the base's family, as its config.json has it
    pack: str
    pack_version: str = ""
    architecture: Architecture
    form: Form = "text"
    template_options: dict[str, Any] = {}  # what its chat template was given, and must be given when it is served
    recipe: dict[str, Any] = {}
    data_hash: str = ""
    scenes: int = 0
    dropped: int = 0  # scenes that were too long
    tokens: int = 0
    steps: int = 0
    epochs: float = 0
    minutes: float = 0
    loss: list[tuple[int, float]] = []  # a step, and the mean loss since the point before
    started_from: "Tuning | None" = None  # the run whose adapter this one went on from

    @classmethod
    def find(cls, folder: Path) -> Self | None:
        file = folder / FILE
        if not file.is_file():
            return None
        return read_versioned(file, cls, format=FORMAT, prompt_format=PROMPT_FORMAT)

    def serves(self, pack: Pack) -> bool:
        return self.form == "compact" or any(self.pack == each.name for each in pack.lineage)

    def base_from(self, folder: Path) -> str:
        """As `--base` would name it."""
        return str(folder / self.base) if (folder / self.base).is_dir() else self.base


def resolve(settings: Settings, pack: Pack, *, for_episodes: bool = False) -> Settings:
    """The settings for a tuned folder: the one that RAISE_MODEL names, or else the pack's own, or else the default."""
    if settings.model_backend != "local":
        return settings
    own = (each / "model" for each in reversed(pack.folders) if (each / "model" / FILE).is_file())
    # In a pack that it was not taught, it states too many untrue facts to be chosen unasked.
    is_taught = (pack.manifest.taught_tools or settings.model_compact) and not for_episodes
    default = _default(settings) if is_taught else None
    folder = Path(settings.model).expanduser() if settings.model else next(own, default)
    if not (folder and (tuning := Tuning.find(folder))):
        return settings
    if not tuning.serves(pack):
        raise Rejected(
            f"the model in {folder} was tuned for the pack {tuning.pack}, not {pack.name}: "
            "set RAISE_PACK or RAISE_MODEL to match, or tune one with `raise train`"
        )
    plays = tuning.form == "episodes"
    if plays != for_episodes and not (plays and pack.manifest.simulator):  # whose runs are episodes
        use = "conversations, and cannot play episodes" if for_episodes else "episodes, and can only play them"
        raise Rejected(f"the model in {folder} was tuned on {use}: choose another")
    chosen = settings.model_fields_set - {"model_extra_body", "model_compact"}  # one is added to, one is for servers
    unset = {name: value for name, value in implied(tuning, settings).items() if name not in chosen}
    return settings.model_copy(update={"model": str(folder), **unset})


def _default(settings: Settings) -> Path | None:
    """Guided mode is for an untuned model."""
    return None if settings.model_guided else COMPACT


def untuned(settings: Settings) -> Settings:
    """For a model that is only prompted, such as a judge. If none is named, the local one is the default's base."""
    if settings.model_backend != "local" or settings.model:
        return settings
    tuning = Tuning.find(folder) if (folder := _default(settings)) else None
    return settings.model_copy(update={"model": tuning.base if tuning else DEFAULT_BASE})


def implied(tuning: Tuning, settings: Settings) -> dict[str, Any]:
    """The settings with which a model is prompted as it was trained."""
    changes: dict[str, Any] = {"model_tuned": tuning.form in ("text", "episodes"), "architecture": tuning.architecture}
    changes["model_compact"] = tuning.form == "compact"
    if tuning.template_options:
        body = json.loads(settings.model_extra_body or "{}")
        body[_OPTIONS] = body.get(_OPTIONS, {}) | tuning.template_options
        changes["model_extra_body"] = json.dumps(body)
    if tuning.form == "native":
        changes |= {"model_guided": False, "model_native_tools": True}
    if tuning.form == "native" and settings.model_backend == "local":  # whose own limits are a small model's
        limits = {name: getattr(Profile, name) for name in ("max_steps", "turn_seconds", "model_timeout_seconds")}
        limits |= {"prompt_tokens": int(tuning.recipe.get("max_length", Profile.prompt_tokens)), "max_new_tokens": 1024}
        changes |= {name: value for name, value in limits.items() if name not in settings.model_fields_set}
    return changes


def template_options(settings: Settings) -> dict[str, Any]:
    """To train with, for this server. Scenes hold no reasoning, so it is off wherever a request can say so."""
    if settings.model_backend == "tgi":
        return {}
    if not isinstance(chosen := json.loads(settings.model_extra_body or "{}").get(_OPTIONS, {}), Mapping):
        raise Rejected(f"RAISE_MODEL_EXTRA_BODY: {_OPTIONS} must be an object")
    return {"enable_thinking": False, **chosen}


def for_another_pack(settings: Settings, pack: Pack) -> Settings:
    """The settings for a pack that is not the deployment's own, and so must not get the model that was tuned for it."""
    local = settings.model_backend == "local"
    tuning = Tuning.find(Path(settings.model).expanduser()) if local and settings.model else None
    if tuning.form == "compact" if tuning else settings.model_compact:  # it reads any pack's tools
        return resolve(settings.for_pack(pack.name), pack)
    is_tuned = settings.model_tuned or tuning
    names_tuned_model = is_tuned and not settings.model_adapter
    own = settings.without("model_adapter", "model_tuned", *["model"] * bool(names_tuned_model)).for_pack(pack.name)
    if names_tuned_model and not local and not own.model and own.model_url == settings.model_url:
        raise Rejected(
            f"the model is tuned for another pack than {pack.name}: "
            f"set RAISE_PACK_{pack.name.upper()}_MODEL or _MODEL_URL to one for it"
        )
    return resolve(own, pack)
