"""A scene as a compact model meets it: as the agent, as the verifier of a reply, and as the judge of an agreement."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from random import Random

from raise_agent.rpc.wire import moment
from raise_agent.turn import look_ahead, replies, scratchpad
from raise_agent.turn.compact import prompt
from raise_agent.turn.compact.calls import in_words
from raise_agent.turn.compact.prompt import CompactRenderer
from raise_agent.turn.prompt import Message, inert
from raise_agent.turn.steps import HANDOFF, OUTCOMES
from raise_agent.v1.scene_pb2 import Scene
from raise_agent.v1.turn_pb2 import Step
from raise_trainer.conversation import STORE
from raise_trainer.dataset.rehearsal import TEACHER
from raise_trainer.dataset.samples import Sample, rests_on_example

CHECKED = 0.3  # the share of right replies that are checked though no wrong one stands beside them
VERDICT = 3  # the weight of a verdict, which would be lost among a conversation's words


@dataclass(frozen=True)
class CompactSampler:
    renderer_for: Callable[[str], CompactRenderer]  # by a scene's pack

    def __call__(self, scene: Scene) -> list[Sample]:
        renderer = self.renderer_for(scene.pack)
        if scene.steps and rests_on_example(scene) and not renderer.parts.examples:
            return []
        scene = scene if scene.source == TEACHER else _as_served(scene, renderer)
        return [*self._agreement(scene), *self._steps(scene, renderer), *self._checks(scene, renderer)]

    def _steps(self, scene: Scene, renderer: CompactRenderer) -> Iterator[Sample]:
        given = _given(scene, renderer)
        if responses := prompt.responses(_taught(scene, renderer)):
            earlier = [step for response in responses[:-1] for step in response]
            last = {"role": "assistant", "content": renderer.write(responses[-1])}
            messages = [*renderer.render(scene.memory, [*given, *earlier]), last]
            first = len(messages) - 2 * len(responses) + 1
            yield Sample(messages, moment(scene.memory.now), first=first, family=scene.conversation_id)

    def _checks(self, scene: Scene, renderer: CompactRenderer) -> Iterator[Sample]:
        if not (scene.steps and scene.steps[-1].action in OUTCOMES and (reply := scene.steps[-1].text)):
            return
        steps = [*_given(scene, renderer), *_taught(scene, renderer)]
        if scene.planted or Random(scene.id).random() < CHECKED:
            yield _verdict(scene, renderer.check(scene.memory, steps, reply), prompt.RIGHT)
        if scene.reworded:
            yield _verdict(scene, renderer.check(scene.memory, steps, scene.reworded), prompt.RIGHT)
        for each in scene.planted:
            verdict = f"{prompt.WRONG}: {inert(each.words)}"
            yield _verdict(scene, renderer.check(scene.memory, steps, each.reply), verdict)

    def _agreement(self, scene: Scene) -> Iterator[Sample]:
        if scene.agreement:
            question, answer = scene.memory.scratchpad.proposal.question, " ".join(x.text for x in scene.memory.query)
            yield _verdict(scene, prompt.consent(question, answer), scene.agreement)


def _as_served(original: Scene, renderer: CompactRenderer) -> Scene:
    """A scene from a log or a review, with the steps that a compact model would be left to take."""
    scene, manifest = copy(original), renderer.manifest
    pad, asked = scene.memory.scratchpad, " ".join(x.text for x in scene.memory.query)
    opened = [value for each in scene.memory.query for value in each.entities.values()]
    named = [(x.slot, x.id) for x in pad.focus if x.id in opened or x.id.casefold() in asked.casefold()]
    ahead = look_ahead.calls_for(named, manifest.slots, renderer.tools)
    today = moment(scene.memory.now).astimezone(manifest.time_zone).date()
    del scene.steps[:]
    for note in [x for x in pad.notes if x.ahead and x.position >= scene.memory.query[0].position]:  # of this turn
        pad.notes.remove(note)
        scene.steps.add(action=note.tool, arguments_json=note.arguments_json, origin="tool", ahead=True)
        scene.steps[-1].observation.CopyFrom(note.observation)
    for step in map(copy, original.steps):
        is_read = step.origin in ("tool", "scratchpad") and not step.observation.error
        if is_read and renderer.parts.scratchpad and scratchpad.note_for(pad, step.action, step.arguments_json):
            continue
        step.ahead = is_read and (step.action, step.arguments_json) in ahead
        step.thought = step.thought if step.action == HANDOFF else ""
        step.as_written = step.as_written or in_words(step.arguments_json, asked, today)
        if step.origin == "write" and scene.source != STORE:  # there it was proposed in the turn before
            step.origin = "proposal"
        scene.steps.append(step)
        if step.origin == "proposal" and not step.observation.error:
            break
    return scene


def _verdict(scene: Scene, asked: Sequence[Message], answer: str) -> Sample:
    messages = [*asked, {"role": "assistant", "content": answer}]
    return Sample(messages, moment(scene.memory.now), first=len(asked), family=scene.conversation_id, opening=VERDICT)


def _given(scene: Scene, renderer: CompactRenderer) -> list[Step]:
    return [*replies.writes_in(scene.steps), *(x for x in scene.steps if x.ahead and renderer.parts.scratchpad)]


def _taught(scene: Scene, renderer: CompactRenderer) -> list[Step]:
    """Without a scratchpad nothing is looked up ahead, so the model must ask for that too."""
    steps = [copy(x) for x in scene.steps if x.origin != "write" and not (x.ahead and renderer.parts.scratchpad)]
    for step in steps:
        step.ahead = False
    return steps
