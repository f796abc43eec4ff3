"""A step as text: a thought and an action."""

import json
import re
from collections.abc import Iterable

from raise_agent.errors import Rejected
from raise_agent.rpc import wire
from raise_agent.text import clip, storable
from raise_agent.v1.turn_pb2 import Observation, Step

FINISH, DECLINE, UNKNOWN, HANDOFF = "Finish", "Decline", "Unknown", "Handoff"
OUTCOMES = {FINISH: "answered", DECLINE: "declined", UNKNOWN: "unknown", HANDOFF: "handoff"}
WANTS_PERSON = "A person should take over."  # the thought that a tuned model is taught before a handoff
SURE = 0.7  # the confidence from which a suggestion steers a small model
NOT_SENT = "your reply was not sent"
REMARK = "remark"  # the origin of what the model said to a run's mechanism
FORMAT_HINT = 'write `Action: tool_name {"parameter": "value"}` or `Action: Finish [your reply]`'

_THOUGHT = re.compile(r"^[ \t]*Thought:(.*)", re.MULTILINE)
_ACTION = re.compile(r"^[ \t]*Action:[ \t]*([\w-]{1,64})[ \t]*", re.MULTILINE)
_NEXT_PART = re.compile(r"\n[ \t]*(?:Thought|Action|Observation):")


def parse(output: str) -> Step:
    """The first action in a model's output; models invent what follows it. A mistake becomes an observation."""
    output = storable(output)
    action = _ACTION.search(output)
    if not action:
        return mistake(output, f"there is no action; {FORMAT_HINT}")
    thought = _THOUGHT.search(output, 0, action.start())
    rest = _NEXT_PART.split(output[action.end() :], maxsplit=1)[0].strip()
    name = action[1].capitalize() if action[1].capitalize() in OUTCOMES else action[1]
    step = Step(thought=clip(thought[1].strip(), 1000) if thought else "", action=name)
    if name not in OUTCOMES:
        try:
            step.arguments_json = wire.to_json(wire.json_object(_first_json(rest)))
        except Rejected as error:
            return mistake(output, f"the arguments of {name} are {error}")
    elif rest.startswith("[") and "]" not in rest:
        return mistake(output, "the reply has no closing bracket; keep it short")
    else:
        step.text = (rest[1 : rest.rindex("]")] if rest.startswith("[") else rest).strip()
        if step.text in OUTCOMES:  # `Finish [Unknown]`
            step.action, step.text = step.text, ""
        if step.action == FINISH and not step.text:
            return mistake(output, "the reply is empty")
    return step


def parse_compact(output: str) -> list[Step]:
    """A compact model may add a reply to its call, or end with no words once a write has been reported."""
    if output.strip() == f"Action: {FINISH}":
        return [Step(action=FINISH)]
    call, mark, reply = output.partition(f"\nAction: {FINISH} [")
    first = parse(call if has_action(call) else output)
    return [first, parse(mark + reply)] if first.arguments_json and mark else [first]


def reason_to_call(tool: str, topic: str = "") -> str:
    """The thought that a tuned model is taught before a call."""
    return f"They ask about {topic}." if topic else f"I need {tool}."


def responses(steps: Iterable[Step]) -> list[list[Step]]:
    """The steps that a model took, by the response that they came in."""
    grouped: list[list[Step]] = []
    for step in steps:
        if step.follows and grouped:
            grouped[-1].append(step)
        elif not step.ahead and step.origin != "write":
            grouped.append([step])
    return grouped


def was_sent_back(step: Step) -> bool:
    """A reply that the critic stopped, and that the model is to make again."""
    return step.observation.error.startswith(NOT_SENT)


def has_action(output: str) -> bool:
    return _ACTION.search(output) is not None


def mistake(output: str, why: str) -> Step:
    return Step(text=clip(storable(output), 400), observation=Observation(error=why))


def write(step: Step, *, thoughts: bool = True) -> str:
    """The text that `parse` reads back as this step."""
    if not step.action:
        return step.text
    if step.action in OUTCOMES:
        action = f"Action: {step.action} [{step.text}]" if step.text else f"Action: {step.action}"
    else:
        action = f"Action: {step.action} {step.arguments_json}"
    return f"Thought: {step.thought}\n{action}" if thoughts and step.thought else action


def _first_json(text: str) -> str:
    """The JSON value that the text starts with. If there is none, the text, for its error to be reported."""
    try:
        return text[: json.JSONDecoder(strict=False).raw_decode(text)[1]]
    except (ValueError, RecursionError):
        return text or "{}"
