"""A step that brings nothing new is a dilemma: the model is told so, and its tool is taken out of the choices."""

from collections.abc import Sequence

from raise_agent.packs.mechanism import Choice, Mechanism
from raise_agent.turn.steps import OUTCOMES, responses
from raise_agent.v1.turn_pb2 import Step, Suggestion
from raise_planner.mechanisms.chat import Chat


class Reflection(Mechanism[Chat]):
    async def before(self, chat: Chat, choice: Choice) -> None:
        choice.bar(*_barred(chat.steps))

    async def after(self, chat: Chat) -> None:
        response = responses(chat.steps)[-1]
        earlier = [each for each in chat.steps[: -len(response)] if not each.ahead]
        for step in response:
            _review(step, earlier, chat.advice)


def _review(step: Step, earlier: Sequence[Step], advice: Sequence[Suggestion]) -> None:
    same = [each for each in earlier if each.action and _seen(each) == _seen(step)]
    if not same or not step.action or step.action in OUTCOMES:
        return
    repeats = any((each.action, each.arguments_json) == (step.action, step.arguments_json) for each in same)
    step.reflection = f"{step.action} {'was tried already' if repeats else 'told you nothing new'}, so it is out."
    others = [each.action for each in advice if each.action not in _barred([*earlier, step])]
    step.reflection += f" Your mentors suggest {', '.join(others)}." if others else " Answer with what you have."


def _barred(steps: Sequence[Step]) -> set[str]:
    return {step.action for step in steps if step.reflection}


def _seen(step: Step) -> tuple[str, ...]:
    seen = step.observation
    return seen.facts_json, seen.text, seen.error, *(each.id for each in seen.about)
