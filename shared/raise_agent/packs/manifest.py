"""pack.yaml: the keys that it may have, with their defaults."""

import re
from functools import cached_property
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, Field, PlainValidator

from raise_agent import languages
from raise_agent.packs.phrases import Confirmation, Phrases, shipped, shipped_languages
from raise_agent.packs.shifts import Shift
from raise_agent.packs.yaml_files import Section


class Profile(Section):
    role: str
    customer: str = "a customer"
    language: str = ""  # that of every reply. Otherwise it is the customer's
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
    look_up: list[str] | None = None  # called when such an entity comes up. Otherwise those that need only it


class Recall(Section):
    enabled: bool = True
    embedding_model: str = "Xenova/all-MiniLM-L6-v2"
    examples: int = Field(default=2, ge=0)
    example_floor: float = Field(default=0.6, ge=0, le=1)
    suggestion_floor: float = Field(default=0.35, ge=0, le=1)
    tools: int | None = Field(default=None, ge=1)  # in one prompt. Otherwise it depends on the model


class Window(Section):
    """How much of the conversation a prompt shows at most. A tuned model must see no more than it was trained on."""

    history: int = Field(default=60, ge=0)  # utterances
    length: int = Field(default=600, ge=20)  # characters of each
    summary: int = Field(default=12, ge=0)  # sentences
    notes: int = Field(default=12, ge=0)


class Bursts(Section):
    """Later messages make an unfinished reply start again, within these bounds."""

    restarts: int = Field(default=3, ge=0)
    seconds: float = Field(default=30, ge=0, le=3600)  # since the first unanswered message


class HandoffRules(Section):
    wait_minutes: float = Field(default=15, gt=0, le=1_000_000)
    staffed_hours: list[Annotated[Shift, PlainValidator(Shift.parse)]] = []  # none means always


class RunRules(Section):
    """What a run is told, and its budget unless it is given another."""

    instructions: str = ""
    steps: int = Field(default=100, ge=1, le=1000)
    seconds: float = Field(default=3600, gt=0, le=7 * 24 * 3600)
    tokens: int = Field(default=2_000_000, ge=1, le=1_000_000_000)
    options: dict[str, str] = {}  # of the pack's environment
    mechanisms: list[str] = []  # those of its `run_mechanisms` that are on, in their order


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
    """The parts by which the agent checks itself. docs/reference/mechanisms.md explains each."""

    critic: bool = True
    repair: bool | None = None  # on for a large or compact model
    team: bool = False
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


class RecordEvents(Section):
    """How to tell that a turn has made or changed a record."""

    key: str = Field(min_length=1)  # the column that names a record
    where: str = Field(min_length=1)  # SQL on its columns, with %(conversation_id)s and %(user_id)s: the customer's own
    watch: list[str] = []  # the columns in which a change is news. By default, all


class RecordKind(Section):
    """Something that the pack keeps for its staff."""

    sql: str = Field(min_length=1)  # on the pack's tables
    calendar: bool = False  # it has the columns id, starts_at and title, and so can be subscribed to
    events: RecordEvents | None = None


def _language(name: str) -> str:
    if not (code := languages.code(name)):
        raise ValueError("this is no language: use a code such as de, or a name such as German")
    return code


class Manifest(Section):
    """pack.yaml."""

    format: int
    name: str = Field(pattern=r"^[a-z][a-z0-9_]{0,40}$")
    extends: str = ""
    demo: bool = False  # it answers from made-up data until it has its own. This alone is not inherited
    profile: Profile
    policy: str = ""  # from policy.md, if there is one
    guidance: list[Guidance] = []
    time_zone: ZoneInfo = ZoneInfo("UTC")
    max_age_hours: float = Field(default=72, gt=0)
    bursts: Bursts = Bursts()
    handoff: HandoffRules = HandoffRules()
    runs: RunRules = RunRules()
    simulator: bool = False  # its writes act only in its own simulator, so in a run they need no approval
    opening_hours: list[Annotated[Shift, PlainValidator(Shift.parse)]] = []  # for tools. None means always
    records: dict[Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,40}$")], RecordKind] = {}
    slots: dict[str, Slot] = {}
    recall: Recall = Recall()
    taught_tools: list[str] = []  # a compact model knows these, so its prompt only names them
    tuned_window: Window = Window(history=8, length=300, notes=2)
    general_topics: dict[str, str] = {}  # for each tool whose answers are tuned by topic: the one that covers all
    phrases: Phrases = Phrases()
    translations: dict[Annotated[str, AfterValidator(_language)], Phrases] = {}
    confirmation: Confirmation = Field(default_factory=Confirmation)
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

    @cached_property
    def fixed_language(self) -> str:
        return self.profile.language and languages.code(self.profile.language)

    @cached_property
    def own_language(self) -> str:
        """The one that the pack's texts are written in."""
        said = [self.profile.role, *self.profile.goals, *self.phrases.model_dump().values(), self.welcome]
        return self.fixed_language or languages.detect(" ".join(said), languages.ENGLISH)

    def question_for(self, parameter: str) -> str:
        own = self.slots[parameter].ask if parameter in self.slots else ""
        return own or self.phrases_in().ask_for.replace("{name}", parameter.replace("_", " "))

    def phrases_in(self, language: str = "") -> Phrases:
        """The pack's own where it has them in that language, and otherwise those that are shipped."""
        language = language or self.own_language
        if language not in self.translations and language not in shipped_languages():
            language = self.own_language
        own = self.phrases.over(shipped(language)) if language == self.own_language else shipped(language)
        return self.translations[language].over(own) if language in self.translations else own
