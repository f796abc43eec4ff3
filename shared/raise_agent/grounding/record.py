"""All that a reply may draw on, each part with the trust that is due to it."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, Self

from raise_agent.grounding import identifiers
from raise_agent.grounding.exact import Known
from raise_agent.packs.manifest import Manifest
from raise_agent.rpc.wire import moment
from raise_agent.turn import documents
from raise_agent.turn.prompt import inert
from raise_agent.turn.steps import HANDOFF, OUTCOMES, responses
from raise_agent.v1.messages_pb2 import Source
from raise_agent.v1.tools_pb2 import ToolSpec
from raise_agent.v1.turn_pb2 import Example, Note, Observation, Passage, Step, WorkingMemory

Kind = Literal[
    "look-up", "earlier look-up", "write", "earlier write", "proposal", "failed call", "approved answer", "passage"
]
Occasion = Literal["reply", "draft", "report"]  # in a chat; of a run, for one customer; of a run, for staff


@dataclass(frozen=True)
class Entry:
    kind: Kind
    source: Source
    asked: str  # a call's arguments, an example's query, or where a passage stands
    observation: Observation
    example: Example | None = None

    @classmethod
    def of(cls, what: Step | Note | Example | Passage) -> Self:
        if isinstance(what, Passage):
            return cls("passage", documents.source(what), documents.place(what), Observation(text=what.text))
        if isinstance(what, Example):
            source = Source(type="example", name=what.id)
            return cls("approved answer", source, what.query, Observation(text=what.response), what)
        kind: Kind
        if isinstance(what, Note):
            kind, where, name = "earlier write" if what.wrote else "earlier look-up", "scratchpad", what.tool
        else:
            is_done = what.origin == "write" or what.observation.is_kept
            kind = "write" if is_done else "proposal" if what.origin == "proposal" else "look-up"
            where, name = "scratchpad" if what.origin == "scratchpad" else "tool", what.action
        source = Source(type=where, name=name, about=what.observation.about)
        return cls("failed call" if what.observation.error else kind, source, what.arguments_json, what.observation)

    @property
    def is_done(self) -> bool:
        return self.kind in ("write", "earlier write")


@dataclass(frozen=True)
class Record:
    manifest: Manifest
    memory: WorkingMemory
    steps: Sequence[Step]
    tools: Sequence[ToolSpec] = ()
    occasion: Occasion = "reply"

    @cached_property
    def entries(self) -> list[Entry]:
        """Oldest first. A reply that was sent back is none, or the critic's own objection would be its source."""
        notes, examples = self.memory.scratchpad.notes, [each for each in self.memory.examples if each.is_source]
        examples += [each for step in self.steps for each in step.observation.examples]
        others = ("", documents.SEARCH, *OUTCOMES)
        calls = [step for step in self.steps if step.action not in others and step.HasField("observation")]
        passages = documents.passages_of(self.memory, self.steps)
        return [*map(Entry.of, notes), *map(Entry.of, passages), *map(Entry.of, examples), *map(Entry.of, calls)]

    @property
    def hands_off(self) -> bool:
        return any(step.action == HANDOFF for response in responses(self.steps)[-1:] for step in response)

    @property
    def business(self) -> str:
        """The operator's own words."""
        profile = self.manifest.profile
        rules = [*profile.goals, *(f"Never {each}" for each in profile.never)]
        rules += [each.say for each in self.manifest.guidance]
        rules += [f"It has the tool {each.name}: {inert(each.purpose)}" for each in self.tools]
        who = f"The agent is {profile.role}, and speaks with {profile.customer}."
        return "\n".join([who, *(f"- {each}" for each in rules), "", self.manifest.policy]).strip()

    @property
    def now(self) -> str:
        return f"{moment(self.memory.now).astimezone(self.manifest.time_zone):%A %Y-%m-%d %H:%M}"

    @cached_property
    def known(self) -> Known:
        memory, pad = self.memory, self.memory.scratchpad
        ours, asked, earlier = [self.business, self.now], [pad.proposal.question], []
        theirs = [want.value_json for want in pad.wants]
        for entry in self.entries:
            seen = entry.observation
            if entry.kind == "passage":
                ours += [entry.asked, seen.text]
                continue
            asked.append(entry.asked if entry.kind == "approved answer" else _unescaped(entry.asked))
            ours.append(_without_links(f"{seen.text}\n{_unescaped(seen.facts_json)}\n{seen.error}", of=asked[-1]))
            earlier += [entity.id for entity in seen.about]
        for said in (*memory.summary, *memory.history, *memory.query):
            {"human_agent": ours, "agent": earlier}.get(said.speaker, theirs).append(said.text)
            earlier += said.entities.values()
        earlier += [_unescaped(note.observation.facts_json) for note in pad.past]
        earlier += [entity.id for entity in (*pad.focus, *pad.offered, *pad.entities)]
        return Known("\n".join(ours), "\n".join(theirs), "\n".join(asked), "\n".join(earlier), pad.language)


def _without_links(text: str, of: str) -> str:
    """A result that repeats its arguments does not vouch for a link that a customer had the model pass."""
    links = [re.escape(each.key) for each in identifiers.split(of)[0] if each.kind == "link"]
    return re.sub("|".join(links), " ", text, flags=re.IGNORECASE) if links else text


def _unescaped(text: str) -> str:
    """JSON as prose: `[3,120]` is two numbers, and the n of a line break belongs to no word."""

    def unescape(match: re.Match[str]) -> str:
        if match[0] == ",":
            return ", "
        try:
            return f'"{json.loads(match[0])}"'
        except ValueError:
            return match[0]

    return re.sub(r'"(?:[^"\\\n]|\\.)*+"|,', unescape, text)


def sources_of(entries: Iterable[Entry]) -> list[Source]:
    """Each once."""
    sources = [each.source for each in entries]
    return [each for at, each in enumerate(sources) if each not in sources[:at]]
