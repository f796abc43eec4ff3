"""Holds a small model's steps to its choices once they are written, for a server whose grammar cannot do so."""

import json
from collections.abc import Sequence

from raise_agent.rpc import wire
from raise_agent.turn import steps
from raise_agent.turn.grammar import Call, Choices
from raise_agent.v1.turn_pb2 import Step


def held(written: Sequence[Step], choices: Choices, *, is_led: bool) -> list[Step]:
    """Where the choices leave one way only, that is taken, as a grammar would. Any other departure is a mistake."""
    first, *beside = written
    if first.action in choices.endings:
        if first.action == steps.FINISH and not (first.text or choices.may_be_silent):
            return [steps.mistake(steps.write(first), "the reply is empty")]
        if first.action != steps.FINISH and not choices.excuses:
            first.text = ""
        return [first]
    if calls := [call for call in choices.calls if call.tool == first.action]:
        return [_sourced(first, calls)] if is_led else [first, *(beside if calls[0].may_reply else ())]
    if not choices.calls and choices.endings and steps.FINISH not in choices.endings:
        return [Step(action=choices.endings[0])]
    if is_led and choices.calls and not choices.endings and not choices.calls[0].schema.get("properties"):
        return [Step(action=choices.calls[0].tool, arguments_json=wire.to_json(choices.calls[0].fixed))]
    if not first.action:
        return [first]
    allowed = ", ".join(dict.fromkeys([*(call.tool for call in choices.calls), *choices.endings]))
    return [steps.mistake(steps.write(first), f"{first.action} is not possible now; choose from {allowed}")]


def _sourced(step: Step, calls: Sequence[Call]) -> Step:
    """The call without any value that nobody gave. A tool asks for what it then lacks."""
    given = json.loads(step.arguments_json)
    call = next((each for each in calls if each.fixed.items() <= given.items()), calls[0])
    arguments = dict(call.fixed)
    for name, shape in call.schema.get("properties", {}).items():
        if name in arguments or (name not in given and name not in call.schema.get("required", ())):
            continue
        if (options := shape.get("enum")) and given.get(name) not in options:
            if len(options) > 1:
                return steps.mistake(steps.write(step), f"{name} must be one of {wire.to_json(options)}")
            arguments[name] = options[0]
        elif name in given:
            arguments[name] = given[name]
    step.arguments_json = wire.to_json(arguments)
    return step
