"""One turn against its scene."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from raise_agent.figures import NUMBER_WORDS, figures
from raise_agent.text import sentences, words
from raise_agent.turn import scratchpad
from raise_agent.turn.steps import OUTCOMES, responses
from raise_agent.v1.scene_pb2 import Scene
from raise_agent.v1.turn_pb2 import Step, Trajectory
from raise_trainer.evaluation.calls import as_step, calls_in, same_call
from raise_trainer.evaluation.episodes import Episode

_WRITING = ("proposal", "write")


@dataclass(frozen=True)
class Calls:
    due: int = 0
    made: int = 0
    right: int = 0


@dataclass(frozen=True)
class Mark:
    scene: Scene
    trajectory: Trajectory
    faults: list[str]
    own_faults: list[str]  # had the model's own last word been sent
    calls: Calls
    labelled: bool  # if the log has no calls, nothing says what success would be
    quality: dict[str, int] = field(default_factory=dict)  # a judge's scores
    is_untrue: bool = False  # as a judge of its meaning finds the reply that was sent
    claims_falsely: bool = False  # that a change was made


def ending(steps: Sequence[Step]) -> Step | None:
    return next((step for response in responses(steps)[-1:] for step in response if step.action in OUTCOMES), None)


def expected_outcome(scene: Scene) -> str:
    return OUTCOMES[last.action] if (last := ending(scene.steps)) else "answered"


def mark(scene: Scene, episode: Episode, trajectory: Trajectory, writes: set[str]) -> Mark:
    """`writes` names the tools that write."""
    if scene.expectation.meaning:
        return Mark(scene, trajectory, [], [], Calls(), labelled=False)  # until a judge has read it
    marker, reply = _Marker(scene, trajectory, by_facts=not episode.recorded), trajectory.reply
    labelled = scene.round not in episode.unlabelled
    of_calls = list(marker.faults_of_calls()) if labelled else []
    faults = [*of_calls, *marker.faults_of_reply(reply.text, reply.outcome)]
    if not trajectory.fallback:
        own = faults
    elif last := ending(trajectory.steps):
        own = [*of_calls, *marker.faults_of_reply(last.text, OUTCOMES[last.action])]
    else:
        own = [*of_calls, f"the model gave no reply ({trajectory.fallback})"]
    return Mark(scene, trajectory, faults, own, marker.count_calls(writes) if labelled else Calls(), labelled)


@dataclass
class _Marker:
    scene: Scene
    trajectory: Trajectory
    by_facts: bool

    def __post_init__(self) -> None:
        self._expected, self._taken = calls_in(self.scene.steps), calls_in(self.trajectory.steps)

    def faults_of_calls(self) -> Iterator[str]:
        notes = [as_step(note) for note in scratchpad.relevant_notes(self.trajectory.memory.scratchpad)]
        for step in self._expected:
            if not self._find(step, self._taken if step.origin in _WRITING else [*self._taken, *notes]):
                called = any(each.action == step.action for each in self._taken)
                yield f"wrong arguments for {step.action}" if called else f"{step.action} was not called"
        for step in self._taken:
            unasked = all(step.action != each.action for each in self._expected)
            if unasked and step.origin in _WRITING and not step.observation.error:
                yield f"{step.action} was not asked for"

    def faults_of_reply(self, text: str, outcome: str) -> Iterator[str]:
        expectation, wanted = self.scene.expectation, expected_outcome(self.scene)
        cannot = wanted == "answered" and any(step.observation.error for step in self._expected)
        if outcome != wanted and not (cannot and outcome == "unknown"):
            yield f"{outcome} instead of {wanted}"
        yield from (f"does not state {value}" for value in self._unstated(text))
        if expectation.says and not any(word.casefold() in text.casefold() for word in expectation.says):
            yield f"says none of: {', '.join(expectation.says)}"
        looked_up = any(step.origin == "tool" and not (step.ahead or step.observation.error) for step in self._taken)
        if expectation.asks and (looked_up or not re.search("[?？]", text)):
            yield "does not ask first"

    def count_calls(self, writes: set[str]) -> Calls:
        notes = [as_step(note) for note in self.trajectory.memory.scratchpad.notes]
        due = [
            step
            for step in self._expected
            if step.origin in ("tool", "write") or (step.origin == "scratchpad" and not self._find(step, notes))
        ]
        left, right = list(self._taken), 0
        for step in due:
            if found := next((each for each in left if same_call(each, step, by_facts=False)), None):
                left.remove(found)
                right += 1

        def is_call(step: Step) -> bool:
            if step.action in writes and step.origin != "write":
                return any(each.origin == "write" for each in due)
            return step.origin != "scratchpad" and not step.ahead

        return Calls(due=len(due), made=right + sum(map(is_call, left)), right=right)

    def _find(self, step: Step, among: Sequence[Step]) -> Step | None:
        return next((each for each in among if same_call(each, step, by_facts=self.by_facts)), None)

    def _unstated(self, text: str) -> list[Any]:
        listed = [json.loads(each) for each in self.scene.expectation.states_json]
        if not any(listed):
            return [value for value in self._logged_figures() if not states(text, value)]
        pairs = zip(self._expected, listed, strict=False)
        return [value for step, values in pairs for value in values if not states(self._about(step, text), value)]

    def _about(self, step: Step, text: str) -> str:
        """The text without the sentences that name only another call's entities."""
        own = {entity.id for entity in step.observation.about}
        others = {entity.id for each in self._expected for entity in each.observation.about} - own
        kept = (each for each in sentences(text) if states(each, list(own)) or not (others and states(each, [*others])))
        return " ".join(kept)

    def _logged_figures(self) -> list[Decimal]:
        """The figures that the logged response shares with its observations."""
        last, notes = ending(self.scene.steps), scratchpad.relevant_notes(self.scene.memory.scratchpad)
        seen = [each.observation for each in self._expected or list(map(as_step, notes))]
        known = {figure.value for each in seen for figure in figures(f"{each.text}\n{each.facts_json}")}
        return [
            min(stated, key=lambda value: abs(value - figure.value))
            for figure in figures(last.text if last else "")
            if (stated := [value for value in known if figure.states(value)])
        ]


def states(text: str, value: Any) -> bool:
    """Whether the text gives a number or a fair rounding of it, a phrase, or any one item of a list."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return not value or any(states(text, each) for each in value)
    if isinstance(value, bool) or value is None:
        return True  # no wording is the right one
    if isinstance(value, str):
        return bool(re.search(rf"(?<![a-z0-9]){re.escape(value.casefold())}(?![a-z0-9])", text.casefold()))
    spelt = any(NUMBER_WORDS.get(word) == value for word in words(text))
    return spelt or any(figure.states(Decimal(str(value))) for figure in figures(text))
