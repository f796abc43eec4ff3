"""A compact model's prompts. It must see exactly what it was trained on.

An earlier turn stands in the history as it stood when it was taken. So a server reads each token once, and so does
training. Whatever the customer did not write begins with a keyword that they cannot write.
"""

import json
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any, ClassVar

from raise_agent.errors import Rejected
from raise_agent.packs.manifest import Manifest
from raise_agent.rpc.wire import moment
from raise_agent.text import clip
from raise_agent.turn import documents, prompt, replies
from raise_agent.turn import steps as step_text
from raise_agent.turn.architectures import Parts
from raise_agent.turn.prompt import Allowance, Message, cost, inert
from raise_agent.v1.tools_pb2 import ToolSpec
from raise_agent.v1.turn_pb2 import Example, Note, Observation, Passage, Step, Utterance, WorkingMemory

MOST_TOOLS = 12  # that are described
RIGHT, WRONG = "right", "wrong"  # its answers to a check
YES, NO, OTHER = "yes", "no", "other"  # and to whether a customer has agreed

_LENGTHS = (2000, 800, 300, 100)  # of a message or a result: the first that fits
_DROPPED_AT_ONCE = 4  # turns, so that the history keeps its beginning for a while
_SPEAKERS = {"human_agent": "a colleague wrote", "system": "notice"}


@dataclass(frozen=True)
class CompactRenderer:
    manifest: Manifest
    tools: Sequence[ToolSpec]
    parts: Parts
    budget: int
    functions: ClassVar[Sequence[dict[str, Any]]] = ()

    def render(self, memory: WorkingMemory, steps: Sequence[Step]) -> list[Message]:
        today = moment(memory.now).astimezone(self.manifest.time_zone)
        system = f"{self._system}\nToday is {today:%A} {today.day} {today:%B %Y}."
        room = self.budget - cost([system])
        for length in _LENGTHS:
            turn = [self._query(memory, steps, length), *self._trajectory(steps, length)]
            if (needed := _cost(turn)) <= room * 0.8:
                break
        if needed > room:
            raise Rejected(f"the prompt needs {self.budget - room + needed} tokens: raise RAISE_PROMPT_TOKENS")
        return [{"role": "system", "content": system}, *_joined([*self._history(memory, room - needed), *turn])]

    def check(self, memory: WorkingMemory, steps: Sequence[Step], reply: str) -> list[Message]:
        """Asks whether the reply may be sent. It goes on from the prompt that the reply was written to."""
        *earlier, last = steps if steps and steps[-1].action in step_text.OUTCOMES else [*steps, _finish("")]
        said = Step(action=last.action, text=reply, follows=last.follows)
        return [*self.render(memory, [*earlier, said])[:-1], _user(_seen("", "check"))]

    def write(self, response: Sequence[Step]) -> str:
        """As the grammar will have it: each part on one line, and with no bracket inside the reply's own."""
        written = []
        for step in response:
            said = Step(action=step.action, thought=inert(step.thought))
            said.text = inert(step.text).replace("[", "(").replace("]", ")")
            said.arguments_json = inert(step.as_written or step.arguments_json)
            written.append(step_text.write(said, thoughts=self.parts.thoughts))
        return "\n".join(written) or "…"

    @cached_property
    def _system(self) -> str:
        known = [each.name for each in self.tools if each.name in self.manifest.taught_tools]
        others = [each for each in self.tools if each.name not in known and each.name != documents.SEARCH]
        lines = [f"You are {self.manifest.profile.role}.", " ".join(["Tools:", *sorted(known)])]
        lines += [inert(f"{x.name}({_signature(x)}): {clip(prompt.purpose(x), 240)}") for x in others[:MOST_TOOLS]]
        return "\n".join(lines)

    def _history(self, memory: WorkingMemory, room: int) -> list[Message]:
        pad = memory.scratchpad
        notes = [*map(_expired, pad.past), *pad.notes] if self.parts.scratchpad else []
        turns = list(_turns(memory.history))
        told = [list(self._earlier_turn(each, notes)) for each in turns]
        first = 0
        while sum(map(_cost, told[first:])) > room * 0.8 and first < len(told):
            first += _DROPPED_AT_ONCE
        kept = [message for each in told[first:] for message in each]
        shown = {each.position for turn in turns[first:] for each in turn}
        gone = [*memory.summary, *(x for x in memory.history if x.position not in shown and x.speaker != "agent")]
        lines = [_seen(clip(each.text, 200), "said earlier") for each in gone]
        lines += [_seen(_observed(x.observation, 600)) for x in notes if x.position not in shown and _holds(x)]
        return [*map(_user, Allowance(room - _cost(kept)).take(lines)), *kept]

    def _earlier_turn(self, turn: Sequence[Utterance], notes: Sequence[Note]) -> Iterator[Message]:
        length, positions = _LENGTHS[0], {each.position for each in turn}
        own = [each for each in notes if each.position in positions]
        done = [each for each in own if each.wrote and not each.observation.is_kept]
        yield from (_user(_seen(_observed(each.observation, length))) for each in own if each.ahead and _holds(each))
        yield from (_user(_said(each, length)) for each in turn if each.speaker != "agent")
        yield from (_user(_seen(_observed(each.observation, length), "done")) for each in done)
        called = [each for each in own if not each.ahead and each not in done]
        steps = [Step(action=x.tool, arguments_json=x.arguments_json, observation=x.observation) for x in called]
        yield from self._trajectory(steps, length)
        if said := " ".join(each.text for each in turn if each.speaker == "agent"):
            yield {"role": "assistant", "content": self.write([_finish(clip(said, length))])}

    def _query(self, memory: WorkingMemory, steps: Sequence[Step], length: int) -> Message:
        lines = [_seen(_observed(step.observation, length)) for step in steps if step.ahead]
        lines += [_seen(_example(x, length)) for x in shown_examples(memory.examples) if self.parts.examples]
        lines += [_seen(_passage(each, length)) for each in memory.passages]
        lines += [_said(each, length // len(memory.query) + 20) for each in memory.query]
        lines += [_seen(_observed(step.observation, length), "done") for step in replies.writes_in(steps)]
        return _user("\n".join(lines))

    def _trajectory(self, steps: Sequence[Step], length: int) -> Iterator[Message]:
        for response in responses(steps):
            shown = [each if len(each.arguments_json) <= 4 * length else _bare(each) for each in response]
            yield {"role": "assistant", "content": self.write(shown)}
            errors = [each.observation for each in response if each.observation.error]
            label = "not done yet" if response[0].origin == "proposal" and not errors else ""
            yield _user(_seen(_observed([*errors, response[0].observation][0], length), label))


def responses(steps: Sequence[Step]) -> list[list[Step]]:
    """Each call stands alone, but for the reply that goes with a proposal. It would repeat a reply that was stopped."""
    grouped: list[list[Step]] = []
    for step in (x for response in step_text.responses(steps) for x in response if not step_text.was_sent_back(x)):
        if grouped and step.follows and step.action == step_text.FINISH and grouped[-1][-1].origin == "proposal":
            grouped[-1].append(step)
        else:
            grouped.append([step])
    return grouped


def shown_examples(recalled: Sequence[Example]) -> list[Example]:
    """It would take the facts of one that only teaches tone."""
    return [each for each in recalled if each.is_source and not each.for_earlier_query][:1]


def consent(question: str, answer: str) -> list[Message]:
    asked = {"role": "system", "content": "Does the customer agree to exactly this, now?"}
    return [asked, _user(f"{_seen(question)}\n{inert(answer)}")]


def _turns(history: Sequence[Utterance]) -> Iterator[list[Utterance]]:
    turn: list[Utterance] = []
    for is_agent, said in groupby(history, lambda each: each.speaker == "agent"):
        turn += said
        if is_agent:
            yield turn
            turn = []
    if turn:
        yield turn


def _expired(note: Note) -> Note:
    """Its call still shows what the customer wanted. The model would repeat its facts, so they are left out."""
    return Note(tool=note.tool, arguments_json=note.arguments_json, position=note.position, ahead=note.ahead)


def _holds(note: Note) -> bool:
    return note.HasField("observation")


def _bare(step: Step) -> Step:
    (bare := copy(step)).arguments_json, bare.as_written = "{}", ""
    return bare


def _finish(text: str) -> Step:
    return Step(action=step_text.FINISH, text=text)


def _observed(seen: Observation, length: int) -> str:
    if seen.error:
        return clip(f"Error: {seen.error}", length)
    if found := len(seen.passages) + len(seen.examples):
        each = length // found
        return " ".join([*(_example(x, each) for x in seen.examples), *(_passage(x, each) for x in seen.passages)])
    return clip(seen.text or ("Nothing was found." if seen.facts_json else "(expired)"), length)


def _passage(passage: Passage, length: int) -> str:
    return f"({next(reversed(passage.headings), passage.document)}) {clip(passage.text, length)}"


def _example(example: Example, length: int) -> str:
    about = f", about {', '.join(example.about)}" if example.about else ""
    return f'(approved answer to "{clip(example.query, 200)}"{about}) {clip(example.response, length)}'


def _said(utterance: Utterance, length: int) -> str:
    opened = "".join(f"(opened {value}) " for _, value in sorted(utterance.entities.items()))
    text = clip(inert(opened + utterance.text), length) or "…"
    return _seen(text, _SPEAKERS[utterance.speaker]) if utterance.speaker in _SPEAKERS else text


def _seen(text: str, label: str = "") -> str:
    return "Observation: " + inert(f"({label}) {text}" if label else text)


def _user(content: str) -> Message:
    return {"role": "user", "content": content}


def _joined(messages: Sequence[Message]) -> list[Message]:
    """Chat templates want the roles to alternate, beginning with the user."""
    start = [] if messages[0]["role"] == "user" else [_user("…")]
    return [
        {"role": role, "content": "\n".join(each["content"] for each in group)}
        for role, group in groupby([*start, *messages], lambda each: each["role"])
    ]


def _cost(messages: Sequence[Message]) -> int:
    return cost(each["content"] for each in messages) + 5 * len(messages)


def _signature(tool: ToolSpec) -> str:
    schema = json.loads(tool.parameters_json)
    required = schema.get("required", ())
    names = sorted(schema["properties"], key=lambda name: name not in required)
    return ", ".join(name + "?" * (name not in required) + _hint(schema["properties"][name]) for name in names)


def _hint(shape: dict[str, Any]) -> str:
    hint = "|".join(map(str, shape.get("enum", ()))) or shape.get("description") or shape.get("format")
    return f": {clip(hint, 80)}" if hint else ""
