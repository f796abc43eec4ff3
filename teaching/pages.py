"""A dataset's scenes as pages for the critic, and the critic's verdicts put back into the conversations."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from raise_agent.turn import steps as step_text
from raise_agent.turn.compact.prompt import shown_examples
from raise_agent.turn.prompt import inert
from raise_agent.v1.scene_pb2 import Scene
from raise_agent.v1.turn_pb2 import Observation
from teaching.files import FOLDER, Lessons


def page(scenes: Iterable[Scene]) -> Iterator[str]:
    for conversation, own in groupby(scenes, lambda each: each.conversation_id):
        yield f"\n## {conversation}"
        shown: set[str] = set()
        for line in (line for scene in own for line in _turn(scene)):
            yield f"{line[:40]}… as above" if line in shown and line.startswith("::") else line
            shown.add(line)


def _turn(scene: Scene) -> Iterator[str]:
    memory, [query] = scene.memory, scene.memory.query
    yield f"#{scene.id.partition('#')[2]} > {' '.join([*query.entities.values(), query.text])}"
    if scene.agreement:
        yield f"agrees: {scene.agreement}"
    yield from (f":: {inert(each.response)}" for each in shown_examples(memory.examples))
    yield from (f":: {inert(each.text)}" for each in memory.passages)
    for step in scene.steps:
        if not step.ahead and step.origin != "write":
            action = "" if step.action == step_text.FINISH else f"{step.action} "
            yield f"= {action}{step.as_written or step.arguments_json or step.text}"
        is_last_read = step == scene.steps[-1] and step.origin in ("tool", "scratchpad")
        if step.origin and not is_last_read:
            yield f":: {inert(_seen(step.observation))}"
    if scene.reworded:
        yield f"or {scene.reworded}"
    yield from (f"x {each.reply}" for each in scene.planted)


def _seen(observation: Observation) -> str:
    found = [*(each.response for each in observation.examples), *(each.text for each in observation.passages)]
    return observation.error or observation.text or " ".join(found) or "nothing"


def hold(verdicts: str) -> None:
    whys = dict(line.strip().partition(" ")[::2] for line in verdicts.splitlines() if line.strip())
    for stem in {name.partition("#")[0].rpartition("-")[0] for name in whys}:
        lessons = Lessons.read(file := FOLDER / "conversations" / f"{stem}.yaml")
        for name, exchange in lessons.named(file):
            exchange.held = whys.pop(name, exchange.held)
        lessons.write(file)
    if whys:
        raise SystemExit(f"there is no turn {', '.join(whys)}")
