"""A pack's description: everything in its folder that is not code."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar
from zoneinfo import ZoneInfo

import yaml
from pydantic import BaseModel, ConfigDict, Field, PlainValidator, TypeAdapter, ValidationError

from raise_agent.by_pack import ByPack
from raise_agent.errors import Rejected, explain
from raise_agent.shifts import Shift
from raise_agent.text import read_text

FORMAT = 1
T = TypeVar("T")


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Profile(_Section):
    role: str
    customer: str = "a customer"
    language: str = "English"
    goals: list[str] = []
    never: list[str] = []


class Slot(_Section):
    """Something that the scratchpad keeps track of. It fills the tool parameters of the same name."""

    kind: Literal["entity", "want"]
    ask: str = ""  # when a tool needs it and nobody has said it
    stand_in: str = ""  # for an entity's name during recall
    opened: str = ""  # the query that opening such an entity, without a word, stands for
    minutes: int | None = Field(default=None, ge=0)  # how long a want lasts, if not for the conversation


class Recall(_Section):
    embedding_model: str = "Xenova/all-MiniLM-L6-v2"
    examples: int = Field(default=2, ge=0)
    example_floor: float = Field(default=0.6, ge=0, le=1)
    suggestion_floor: float = Field(default=0.35, ge=0, le=1)


class Window(_Section):
    """How much of the conversation a prompt shows at most. A tuned model must see no more than it was trained on."""

    history: int = Field(default=60, ge=0)  # utterances
    length: int = Field(default=600, ge=20)  # characters of each
    summary: int = Field(default=12, ge=0)  # sentences
    notes: int = Field(default=12, ge=0)


class Phrases(_Section):
    """What the agent says when no model does."""

    apology: str = "Sorry, I can't answer right now because of a problem on our side. Please try again in a while."
    unknown: str = "I don't have that information, and I'd rather not guess."
    decline: str = "Sorry, that's not something I can help with."
    handoff: str = "I'll pass this conversation to a colleague."
    cannot_read: str = "I can't read that kind of message, only text. Could you type it out?"
    cancelled: str = "All right, I won't go ahead with that."
    unsure_write: str = "I couldn't confirm whether that went through, so I'm passing it to a colleague to check."
    nobody_came: str = "Sorry, none of my colleagues is free right now. I'll keep helping you as best I can."
    unstaffed: str = "None of my colleagues is at work at this hour, but I'll keep helping you as best I can."


class Bursts(_Section):
    """Later messages make an unfinished reply start again, within these bounds."""

    restarts: int = Field(default=3, ge=0)
    seconds: float = Field(default=30, ge=0, le=3600)  # since the first unanswered message


class HandoffRules(_Section):
    wait_minutes: float = Field(default=15, gt=0, le=1_000_000)
    staffed_hours: list[Annotated[Shift, PlainValidator(Shift.parse)]] = []  # none means always


class Confirmation(_Section):
    """A message confirms a proposal if it has a `yes` and nothing else but `polite` phrases."""

    yes: list[str] = [
        *("yes", "y", "yeah", "yep", "yup", "sure", "ok", "okay", "confirm", "confirmed", "correct", "absolutely"),
        *("go ahead", "do it", "please do", "book it", "sounds good", "that works", "that's right", "that's fine"),
        *("👍", "好", "好的", "是", "是的", "可以", "确认"),
    ]
    no: list[str] = ["no", "n", "nope", "nah", "cancel", "don't", "not now", "never mind", "不", "不用", "不要", "取消"]
    polite: list[str] = ["please", "thanks", "thank you", "great", "perfect", "it", "that", "i", "for me", "谢谢"]


class Demonstration(_Section):
    """The one-shot guidance for untuned models."""

    query: str
    thought: str
    tool: str
    arguments: dict[str, Any]
    facts: dict[str, Any]
    reply: str


class Manifest(_Section):
    """pack.yaml."""

    format: int
    name: str = Field(pattern=r"^[a-z][a-z0-9_]{0,40}$")
    profile: Profile
    time_zone: ZoneInfo = ZoneInfo("UTC")
    max_age_hours: float = Field(default=72, gt=0)
    bursts: Bursts = Bursts()
    handoff: HandoffRules = HandoffRules()
    slots: dict[str, Slot] = {}
    recall: Recall = Recall()
    tuned_window: Window = Window(history=8, length=300, notes=2)
    general_topics: dict[str, str] = {}  # for each tool whose answers are tuned by topic: the one that covers all
    phrases: Phrases = Phrases()
    confirmation: Confirmation = Confirmation()
    guarded_phrases: list[str] = []  # in lower case: a reply may use one only if a source uses one too
    demonstration: Demonstration | None = None
    welcome: str = ""
    starters: list[str] = []


class PackExample(_Section):
    query: str = Field(min_length=1)
    response: str = Field(min_length=1)
    about: str = ""  # the entity whose facts it states, if any: such an example teaches tone alone


@dataclass(frozen=True)
class Pack:
    folder: Path
    manifest: Manifest
    version: str

    @classmethod
    def load(cls, name_or_folder: str) -> "Pack":
        folder = _find(name_or_folder)
        fields = _read(folder / "pack.yaml", dict[str, Any], empty={})
        if str(fields.get("format", "")).isdecimal() and int(fields["format"]) > FORMAT:
            raise Rejected(
                f"{folder} has pack format {fields['format']}, and this release reads {FORMAT}: upgrade RAISE"
            )
        digest = hashlib.sha256()
        for file in sorted([*folder.glob("*.yaml"), *folder.glob("*.py")]):
            digest.update(file.read_bytes())
        return cls(folder, _validate(folder / "pack.yaml", Manifest, fields), digest.hexdigest()[:12])

    @property
    def name(self) -> str:
        return self.manifest.name

    @property
    def schema(self) -> str:
        """The Postgres schema of the pack's own tables."""
        return f"pack_{self.name}"

    def examples(self) -> list[PackExample]:
        file = self.folder / "examples.yaml"
        return _read(file, list[PackExample], empty=[]) if file.exists() else []

    def phrasings(self) -> dict[str, list[str]]:
        """Ways to ask for each action."""
        return {
            action: [text for texts in topics.values() for text in texts] for action, topics in self.topics().items()
        }

    def topics(self) -> dict[str, dict[str, list[str]]]:
        """The phrasings of each action, by the topic that they stand under, if any."""
        file = self.folder / "phrasings.yaml"
        actions = _read(file, dict[str, list[str] | dict[str, list[str]]], empty={}) if file.exists() else {}
        return {action: each if isinstance(each, dict) else {"": each} for action, each in actions.items()}


def load_packs(*names_or_folders: str) -> ByPack[Pack]:
    packs: dict[str, Pack] = {}
    for pack in map(Pack.load, names_or_folders):
        if (first := packs.setdefault(pack.name, pack)).folder != pack.folder:
            raise Rejected(f"{first.folder} and {pack.folder} are both named {pack.name}: rename one in its pack.yaml")
    return ByPack(packs)


def _find(name_or_folder: str) -> Path:
    site = Path(__file__).parent.parent
    for folder in (
        Path(name_or_folder).expanduser(),
        site / "raise_packs" / name_or_folder,
        site.parent / "packs" / name_or_folder,
    ):
        if (folder / "pack.yaml").is_file():
            return folder.resolve()
    raise Rejected(f"RAISE_PACK: {name_or_folder!r} is neither a built-in pack nor a folder with a pack.yaml")


def _read(file: Path, kind: type[T], empty: object = None) -> T:
    try:
        # Every scalar stays a string, so that `yes`, `no` and `10:30` mean what they say.
        text, loader = read_text(file), getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        content = yaml.load(text, loader)
        _refuse_repeated_keys(yaml.compose(text, loader))
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        begun = f" ({error.context} from line {error.context_mark.line + 1})" if error.context_mark else ""
        raise Rejected(f"{file}{line}: {error.problem}{begun}") from error
    except yaml.YAMLError as error:
        raise Rejected(f"{file}: {' '.join(str(error).split())}") from error
    return _validate(file, kind, content or empty)


def _refuse_repeated_keys(node: yaml.Node | None) -> None:
    """YAML would keep the last, and drop the rest without a word."""
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            _refuse_repeated_keys(item)
    elif isinstance(node, yaml.MappingNode):
        seen = set()
        for key, value in node.value:
            if key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value} is given twice", problem_mark=key.start_mark)
            seen.add(key.value)
            _refuse_repeated_keys(value)


def _validate(file: Path, kind: type[T], content: object) -> T:
    try:
        return TypeAdapter(kind).validate_python(content)
    except ValidationError as error:
        raise Rejected(f"{file}: {explain(error)}") from error
