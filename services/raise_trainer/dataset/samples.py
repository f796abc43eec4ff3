"""A scene as one of the five architectures sees it, in the very prompt that serving renders."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from raise_agent.packs.pack import Pack
from raise_agent.rpc.wire import moment
from raise_agent.settings import Architecture
from raise_agent.turn import steps as step_text
from raise_agent.turn.architectures import Parts
from raise_agent.turn.prompt import Message, inert
from raise_agent.turn.small_model.prompt import ShortRenderer
from raise_agent.v1.scene_pb2 import Scene
from raise_agent.v1.turn_pb2 import Step

NO_LIMIT = 10**9  # an oversized scene is dropped, never cut


@dataclass(frozen=True)
class Sample:
    messages: list[Message]
    now: datetime
    tools: Sequence[dict[str, Any]] = ()  # for native calls
    first: int = 0  # the messages before this one are history
    family: str = ""  # the samples of one family begin alike, and are trained on as a tree
    opening: float = 1  # the weight of a step's first token

    @property
    def steps(self) -> list[int]:
        """Which of the messages are taught."""
        return [at for at, each in enumerate(self.messages) if at >= self.first and each["role"] == "assistant"]


Sampler = Callable[[Scene], list[Sample]]


def text_samples(scene: Scene, renderer: ShortRenderer) -> list[Sample]:
    return [Sample(messages, moment(scene.memory.now))] if (messages := sample(scene, renderer)) else []


def tuned_renderer(pack: Pack, architecture: Architecture) -> ShortRenderer:
    return ShortRenderer(pack.manifest, (), Parts(architecture), NO_LIMIT, tuned=True)


def steps_for(scene: Scene, renderer: ShortRenderer) -> list[Step]:
    """The steps to take. A call is left out where its result is in the prompt's scratchpad."""
    shown = [(note.tool, note.observation) for note in renderer.shown_notes(scene.memory)]
    calls = [step for step in scene.steps if step.action not in step_text.OUTCOMES]
    needed = [step for step in calls if step.origin != "scratchpad" or (step.action, step.observation) not in shown]
    endings = [step for step in scene.steps if step.action in step_text.OUTCOMES]
    if calls and not needed:
        thought = f"{calls[0].thought} The scratchpad has it."
        return [Step(thought=thought, action=step.action, text=step.text) for step in endings]
    return needed + endings


def rests_on_example(scene: Scene) -> bool:
    return any(example.response == scene.steps[0].text for example in scene.memory.examples)


def sample(scene: Scene, renderer: ShortRenderer) -> list[Message] | None:
    """The prompt and the steps as chat messages, of which the assistant's are the targets.

    None if the scene teaches this architecture nothing, or rests on an example that it would not see.
    """
    steps = steps_for(scene, renderer)
    if not steps or (rests_on_example(scene) and not renderer.parts.examples):
        return None
    # As the grammar will have it: on one line, and with no bracket inside the reply's own.
    text = inert(steps[-1].text).replace("[", "(").replace("]", ")")
    target = Step(thought=inert(steps[-1].thought), action=steps[-1].action, text=text)
    target.arguments_json = inert(steps[-1].arguments_json)
    last = {"role": "assistant", "content": step_text.write(target, thoughts=renderer.parts.thoughts)}
    return [*renderer.render(scene.memory, steps[:-1]), last]
