"""A pack's description: everything in its folder that is not code."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import Field, PlainValidator

from raise_agent.by_pack import ByPack
from raise_agent.errors import Rejected
from raise_agent.shifts import Shift
from raise_agent.yaml_files import Mistakes, Section, YamlFile

FORMAT = 1


class Profile(Section):
    role: str
    customer: str = "a customer"
    language: str = "English"
    goals: list[str] = []
    never: list[str] = []


class Slot(Section):
    """Something that the scratchpad keeps track of. It fills the tool parameters of the same name."""

    kind: Literal["entity", "want"]
    ask: str = ""  # when a tool needs it and nobody has said it
    stand_in: str = ""  # for an entity's name during recall
    opened: str = ""  # the query that opening such an entity, without a word, stands for
    pattern: re.Pattern[str] | None = None  # how its values look in a message
    minutes: int | None = Field(default=None, ge=0)  # how long a want lasts, if not for the conversation


class Recall(Section):
    enabled: bool = True
    embedding_model: str = "Xenova/all-MiniLM-L6-v2"
    examples: int = Field(default=2, ge=0)
    example_floor: float = Field(default=0.6, ge=0, le=1)
    suggestion_floor: float = Field(default=0.35, ge=0, le=1)
    tools: int = Field(default=16, ge=1)  # in one prompt


class Window(Section):
    """How much of the conversation a prompt shows at most. A tuned model must see no more than it was trained on."""

    history: int = Field(default=60, ge=0)  # utterances
    length: int = Field(default=600, ge=20)  # characters of each
    summary: int = Field(default=12, ge=0)  # sentences
    notes: int = Field(default=12, ge=0)


class Phrases(Section):
    """What the agent says when no model does."""

    apology: str = "Sorry, I can't answer right now because of a problem on our side. Please try again in a while."
    unknown: str = "I don't have that information, and I'd rather not guess."
    decline: str = "Sorry, that's not something I can help with."
    handoff: str = "I'll pass this conversation to a colleague."
    cannot_read: str = "I can't read that kind of message, only text. Could you type it out?"
    cancelled: str = "All right, I won't go ahead with that."
    unsure_write: str = "I couldn't confirm whether that went through, so I'm passing it to a colleague to check."
    offer_person: str = "I'm sorry that I haven't been of more help. Shall I pass you to a colleague?"
    carry_on: str = "All right, let's carry on. What would you like to know?"
    nobody_came: str = "Sorry, none of my colleagues is free right now. I'll keep helping you as best I can."
    unstaffed: str = "None of my colleagues is at work at this hour, but I'll keep helping you as best I can."


class Bursts(Section):
    """Later messages make an unfinished reply start again, within these bounds."""

    restarts: int = Field(default=3, ge=0)
    seconds: float = Field(default=30, ge=0, le=3600)  # since the first unanswered message


class HandoffRules(Section):
    wait_minutes: float = Field(default=15, gt=0, le=1_000_000)
    staffed_hours: list[Annotated[Shift, PlainValidator(Shift.parse)]] = []  # none means always


class Confirmation(Section):
    """A message confirms a proposal if it has a `yes` and nothing else but `polite` phrases."""

    yes: list[str] = [
        *("yes", "y", "yeah", "yep", "yup", "sure", "ok", "okay", "confirm", "confirmed", "correct", "absolutely"),
        *("go ahead", "do it", "please do", "book it", "sounds good", "that works", "that's right", "that's fine"),
        *("👍", "好", "好的", "是", "是的", "可以", "确认"),
    ]
    no: list[str] = ["no", "n", "nope", "nah", "cancel", "don't", "not now", "never mind", "不", "不用", "不要", "取消"]
    polite: list[str] = ["please", "thanks", "thank you", "great", "perfect", "it", "that", "i", "for me", "谢谢"]


class Demonstration(Section):
    """The one-shot guidance for untuned models."""

    query: str
    thought: str
    tool: str
    arguments: dict[str, Any]
    facts: dict[str, Any]
    reply: str


class Guidance(Section):
    """A line of the system prompt, for when all its conditions hold."""

    say: str
    first_turn: bool | None = None
    knows: list[str] = []  # slots
    lacks: list[str] = []
    query: list[str] = []  # the likeliest action is one of these


class Mechanisms(Section):
    """The parts by which the agent checks itself. docs/checks.md says what each is worth."""

    critic: bool = True
    repair: bool = False
    team: bool = False
    model_plans: bool = False
    reflection: bool = False
    mentors: bool = False
    ranked_notes: bool = False
    lasting_notes: bool = False
    experience: bool = False
    mood: bool = False


class Rule(Section):
    """For the mentor that speaks for the pack."""

    when: re.Pattern[str]  # is found in the query, in lower case and with stand-ins for entities
    action: str
    topic: str = ""


class Manifest(Section):
    """pack.yaml."""

    format: int
    name: str = Field(pattern=r"^[a-z][a-z0-9_]{0,40}$")
    extends: str = ""
    profile: Profile
    guidance: list[Guidance] = []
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
    fields: dict[str, list[str]] = {}  # the words by which a reply may name a field of a result
    mechanisms: Mechanisms = Mechanisms()
    rules: list[Rule] = []
    importance: dict[str, Annotated[float, Field(gt=0, le=1)]] = {}  # of a tool's notes; otherwise 0.5
    complaints: list[str] = [
        *("useless", "not what i asked", "not helping", "not helpful", "that's wrong", "i already", "i just said"),
        *("you don't understand", "ridiculous", "annoying", "frustrat", "waste of", "答非所问", "没用"),
    ]
    demonstration: Demonstration | None = None
    welcome: str = ""
    starters: list[str] = []


class PackExample(Section):
    query: str = Field(min_length=1)
    response: str = Field(min_length=1)
    about: str = ""  # the entity whose facts it states, if any: such an example teaches tone alone


@dataclass(frozen=True)
class Pack:
    folder: Path
    manifest: Manifest
    version: str
    base: "Pack | None" = None  # the one that it extends

    @classmethod
    def load(cls, name_or_folder: str) -> "Pack":
        if not (folder := _find(name_or_folder, Path())):
            raise Rejected(f"RAISE_PACK: {name_or_folder!r} is neither a built-in pack nor a folder with a pack.yaml")
        return cls._load(folder)

    @classmethod
    def _load(cls, folder: Path, *heirs: Path) -> "Pack":
        file = YamlFile.read(folder / "pack.yaml")
        fields, base = file.validate(dict[str, Any], file.content or {}), None
        if str(fields.get("format", "")).isdecimal() and int(fields["format"]) > FORMAT:
            raise Rejected(
                f"{folder} has pack format {fields['format']}, and this release reads {FORMAT}: upgrade RAISE"
            )
        if fields.get("extends"):
            found = _find(str(fields["extends"]), folder)
            if not found or found in (folder, *heirs):
                raise Mistakes(
                    file.mistake(["extends"], "the packs extend each other" if found else "there is no such pack")
                )
            base = cls._load(found, folder, *heirs)
            for inherited in reversed(base.folders):
                fields = _merged(YamlFile.read(inherited / "pack.yaml").content | {"name": None}, fields)
        manifest = file.validate(Manifest, fields)
        for at, guidance in enumerate(manifest.guidance):
            if unknown := {*guidance.knows, *guidance.lacks} - manifest.slots.keys():
                raise Mistakes(file.mistake(["guidance", at], f"there is no slot {min(unknown)}"))
        digest = hashlib.sha256(base.version.encode() if base else b"")
        for each in sorted([*folder.glob("*.yaml"), *folder.glob("*.py")]):
            digest.update(each.read_bytes())
        return cls(folder, manifest, digest.hexdigest()[:12], base)

    @property
    def lineage(self) -> list["Pack"]:
        """The packs that it extends, and last itself."""
        return [*(self.base.lineage if self.base else ()), self]

    @property
    def folders(self) -> list[Path]:
        return [each.folder for each in self.lineage]

    @property
    def name(self) -> str:
        return self.manifest.name

    @property
    def schema(self) -> str:
        """The Postgres schema of the pack's own tables."""
        return f"pack_{self.name}"

    def examples(self) -> list[PackExample]:
        """One for the same query replaces an inherited one."""
        file = YamlFile.read(self.folder / "examples.yaml")
        own = file.validate(list[PackExample], file.content or [])
        queries = {each.query for each in own}
        return [*(each for each in (self.base.examples() if self.base else ()) if each.query not in queries), *own]

    def phrasings(self) -> dict[str, list[str]]:
        """Ways to ask for each action."""
        return {
            action: [text for texts in topics.values() for text in texts] for action, topics in self.topics().items()
        }

    def topics(self) -> dict[str, dict[str, list[str]]]:
        """The phrasings of each action, by the topic that they stand under, if any."""
        file, topics = YamlFile.read(self.folder / "phrasings.yaml"), self.base.topics() if self.base else {}
        for action, given in file.validate(dict[str, Any], file.content or {}).items():
            by_topic = file.validate(dict[str, list[str]], given, action) if isinstance(given, dict) else None
            for topic, texts in (by_topic or {"": file.validate(list[str], given, action)}).items():
                topics.setdefault(action, {}).setdefault(topic, []).extend(texts)
        return topics


def load_packs(*names_or_folders: str) -> ByPack[Pack]:
    packs: dict[str, Pack] = {}
    for pack in map(Pack.load, names_or_folders):
        if (first := packs.setdefault(pack.name, pack)).folder != pack.folder:
            raise Rejected(f"{first.folder} and {pack.folder} are both named {pack.name}: rename one in its pack.yaml")
    return ByPack(packs)


def _find(name_or_folder: str, near: Path) -> Path | None:
    site = Path(__file__).parent.parent
    folders = (
        near / Path(name_or_folder).expanduser(),
        site / "raise_packs" / name_or_folder,
        site.parent / "packs" / name_or_folder,
    )
    return next((folder.resolve() for folder in folders if (folder / "pack.yaml").is_file()), None)


def _merged(inherited: Any, own: Any) -> Any:
    if not (isinstance(inherited, dict) and isinstance(own, dict)):
        return own
    return inherited | {key: _merged(inherited.get(key), value) for key, value in own.items()}
