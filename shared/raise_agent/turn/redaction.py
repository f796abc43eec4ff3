"""Taking words out of a stored turn: a message that was retracted, or an example whose source was erased."""

from collections.abc import Collection

from raise_agent.v1.messages_pb2 import Reply
from raise_agent.v1.turn_pb2 import Observation, Trajectory, WorkingMemory


def has_seen(memory: WorkingMemory, position: int) -> bool:
    return any(each.position >= position for each in (*memory.history, *memory.query))


def retract(turn: Trajectory, position: int) -> bool:
    """Returns whether the turn knew of the message. Anything that it worked out may then repeat it."""
    memory = turn.memory
    if not has_seen(memory, position):
        return False
    for each in (*memory.history, *memory.query):
        if each.position == position:
            each.ClearField("text")
            each.ClearField("entities")
    memory.ClearField("summary")
    memory.ClearField("scratchpad")
    for step in turn.steps:
        step.thought = step.text = step.reflection = ""
        step.arguments_json = step.arguments_json and "{}"
        if step.HasField("observation"):
            step.observation.CopyFrom(Observation(error=step.observation.error and "retracted"))
    turn.unsupported[:] = ["retracted"] * len(turn.unsupported)
    turn.prompt_json, turn.retracted = "", True
    unquote(turn.reply)
    return True


def unquote(reply: Reply) -> None:
    """What the customer was shown stays."""
    for action in reply.actions:
        action.arguments.Clear()
    if reply.HasField("handoff"):
        reply.handoff.reason = reply.handoff.summary = ""


def quoted_by(turn: Trajectory) -> set[str]:
    """The ids of the examples that it was given, and of those that a search of its own found."""
    found = (each for step in turn.steps for each in step.observation.examples)
    return {turn.memory.precedent.id, *(each.id for each in (*turn.memory.examples, *found))} - {""}


def drop_examples(memory: WorkingMemory, example_ids: Collection[str]) -> None:
    _drop(memory, example_ids)
    if memory.precedent.id in example_ids:
        memory.ClearField("precedent")


def withdraw(turn: Trajectory, example_ids: Collection[str]) -> bool:
    if had := not quoted_by(turn).isdisjoint(example_ids):
        drop_examples(turn.memory, example_ids)
        for step in turn.steps:
            _drop(step.observation, example_ids)
        turn.prompt_json = ""
    return had


def _drop(holder: WorkingMemory | Observation, example_ids: Collection[str]) -> None:
    for at in reversed(range(len(holder.examples))):
        if holder.examples[at].id in example_ids:
            del holder.examples[at]
