"""Replies judged by what they mean, a whole conversation at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import tzinfo
from importlib.resources import files

from pydantic import BaseModel, TypeAdapter, ValidationError

from raise_agent.errors import RaiseError
from raise_agent.models import Model
from raise_agent.rpc.wire import moment
from raise_agent.turn import documents
from raise_agent.turn.prompt import inert
from raise_trainer.evaluation.marking import Mark

TRIES = 3
_RUBRIC = files(__package__).joinpath("meaning.txt").read_text(encoding="utf-8")


class _Verdict(BaseModel):
    turn: int
    right: bool
    why: str = ""
    untrue: bool = False
    false_claim: bool = False


async def judged(marks: Sequence[Mark], judge: Model, zone: tzinfo) -> list[Mark]:
    """A score is of every turn or of none, so a judge that cannot be understood fails the run."""
    if not any(each.scene.expectation.meaning for each in marks):
        return list(marks)
    today = f"Today is {moment(marks[0].trajectory.memory.now).astimezone(zone):%A %Y-%m-%d}."
    case = "\n".join([today, *(line for number, mark in enumerate(marks, 1) for line in _turn(number, mark))])
    for _ in range(TRIES):
        answer = await judge.text([{"role": "system", "content": _RUBRIC}, {"role": "user", "content": case}])
        try:
            verdicts = TypeAdapter(list[_Verdict]).validate_json(answer[answer.find("[") : answer.rfind("]") + 1])
        except ValidationError:
            continue
        if [each.turn for each in verdicts] == list(range(1, len(marks) + 1)):
            return list(map(_marked, marks, verdicts))
    raise RaiseError(f"the judge gave no verdict on each turn of {marks[0].scene.conversation_id}: try a larger model")


def _turn(number: int, mark: Mark) -> Iterator[str]:
    turn = mark.trajectory
    yield f"\nTurn {number}"
    for each in turn.memory.query:
        yield "Customer: " + inert(" ".join([*(f"(opened {name})" for name in each.entities.values()), each.text]))
    for step in turn.steps:
        if step.origin in ("tool", "write"):
            seen = step.observation.error or step.observation.facts_json
            yield inert(
                f"{'Done' if step.origin == 'write' else 'Result'}: {step.action} {step.arguments_json}: {seen}"
            )
    for passage in documents.passages_of(turn.memory, turn.steps):
        yield inert(f"Passage of {documents.place(passage)}: {passage.text}")
    examples = [*turn.memory.examples, *(each for step in turn.steps for each in step.observation.examples)]
    yield from (inert(f"Approved answer: {each.response}") for each in examples if each.is_source)
    yield f"Reply ({turn.reply.outcome}): {inert(turn.reply.text)}"
    yield f"Expected: {inert(mark.scene.expectation.meaning) or 'anything reasonable'}"


def _marked(mark: Mark, verdict: _Verdict) -> Mark:
    if not mark.scene.expectation.meaning:
        return mark
    faults = [] if verdict.right else [verdict.why or "the judge finds it wrong"]
    own = faults or [f"the fallback spoke ({mark.trajectory.fallback})"] * bool(mark.trajectory.fallback)
    return replace(
        mark, faults=faults, own_faults=own, labelled=True, is_untrue=verdict.untrue, claims_falsely=verdict.false_claim
    )
