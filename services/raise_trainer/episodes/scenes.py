"""Episodes as scenes: one for each step that is worth imitating, in the very prompt that play renders."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from raise_agent.packs.environment import Environment, Episode
from raise_agent.packs.mechanism import Choice
from raise_agent.rpc.wire import moment
from raise_agent.turn import menu
from raise_agent.turn.episodes import prompt
from raise_agent.turn.prompt import Message
from raise_agent.v1.scene_pb2 import Scene
from raise_agent.v1.turn_pb2 import Step
from raise_trainer.dataset.samples import Sample


@dataclass(frozen=True)
class Selection:
    environment: Environment
    min_reward: float | None = None  # otherwise an episode is good if it succeeded
    drop_notes: float = 0  # the share of episodes in which a mechanism's notes are hidden

    def is_good(self, episode: Episode) -> bool:
        if episode.policy in ("idle", "random"):
            return False
        return bool(episode.success) if self.min_reward is None else episode.reward >= self.min_reward

    def scenes(self, episode: Episode, name: str) -> Iterator[Scene]:
        """A teacher's label is taught however the episode ended. The player's own step is, if it ended well."""
        environment, is_good, chance = self.environment, self.is_good(episode), Random(name)
        hidden = {each for each in environment.mechanisms if chance.random() < self.drop_notes}
        for at, move in enumerate(episode.moves):
            if not (move.label or (is_good and not move.error)):
                continue
            notes = [note for mechanism, own in move.notes.items() if mechanism not in hidden for note in own]
            seen = episode.moves[at - 1].result if at else episode.start
            choice = Choice(list(seen.actions), list(move.barred), notes)
            thought, answer = menu.split(move.label) if move.label else (move.thought, move.action)
            action = menu.Menu(choice.actions).find(answer)
            if action and (thought or not environment.thoughts):  # or the grammar would not let the model write it
                lines = [menu.as_shown(thought)[: menu.LONGEST]] * environment.thoughts + [menu.as_shown(action)]
                messages = prompt.render(environment, episode.start, episode.moves[:at], choice)
                by = "model" if episode.policy == "model" and not move.label else "rule"
                yield _scene(messages, "\n".join(lines), Scene(conversation_id=name, round=at + 1, labelled_by=by))
        if is_good or any(move.label for move in episode.moves):
            for number, (question, answer) in enumerate(episode.lessons, len(episode.moves) + 1):
                scene = Scene(conversation_id=name, round=number, labelled_by="rule")
                yield _scene(prompt.question(environment, question), menu.as_shown(answer), scene)


def thinned(scenes: Sequence[Scene], most: int) -> list[Scene]:
    """Chosen by chance, so that a prompt with several answers keeps their proportions."""
    counts, kept = Counter[str](), set[int]()
    for at in Random(0).sample(range(len(scenes)), len(scenes)):
        counts[text := scenes[at].memory.query[0].text] += 1
        if counts[text] <= most:
            kept.add(at)
    return [scenes[at] for at in sorted(kept)]


def _scene(messages: list[Message], answer: str, scene: Scene) -> Scene:
    system, user = (each["content"] for each in messages)
    scene.id = f"{scene.conversation_id}#{scene.round}"
    scene.memory.history.add(speaker="system", text=system)
    scene.memory.query.add(text=user)
    scene.steps.append(Step(action=menu.ACT, text=answer))
    return scene


def samples(scene: Scene) -> list[Sample]:
    """Those of an episode are a family."""
    said = {"system": scene.memory.history[0].text, "user": scene.memory.query[0].text}
    messages = [{"role": role, "content": text} for role, text in (said | {"assistant": scene.steps[0].text}).items()]
    return [Sample(messages, moment(scene.memory.now), family=scene.conversation_id)]
