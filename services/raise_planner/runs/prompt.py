"""A run's prompt: its goal, and as much of its journal as the model has room for."""

from collections import Counter
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from importlib import resources
from string import Template
from typing import Any

from raise_agent.text import clip
from raise_agent.turn import functions, prompt
from raise_agent.turn.chat_prompt import ChatRenderer
from raise_agent.turn.prompt import Allowance, Message, cost
from raise_agent.turn.steps import OUTCOMES, responses
from raise_agent.v1.turn_pb2 import Observation, Step, Utterance, WorkingMemory

WHOLE_SHARE, BRIEF_SHARE = 0.6, 0.15  # of the room: for the newest steps, and for a line on each older one
BRIEF = 120  # characters of an older step's arguments, and of its result
PENDING = "Not done yet. It would be: "
WOKEN = "That was not your last word, as staff have now decided on your changes."
_AT_ONCE = "A tool that is marked as a change runs after the other calls of its response."
_APPROVED = (
    "A tool that is marked as a change does not run until a person approves it. Call it once, go on with whatever does "
    "not depend on it, and then end. You are woken with what came of each, and can carry on."
)
_TEXT_STEPS = """Tools:
{tools}

Write one step and stop:
{thought}Action: one of these
tool_name {{"parameter": "value"}} to use a tool
Finish [your report] to end"""


@dataclass(frozen=True)
class RunRenderer(ChatRenderer):
    goal: str  # in the system text, which is never shortened
    notes: Callable[[], Sequence[str]] = list  # of the mechanisms

    @cached_property
    def functions(self) -> list[dict[str, Any]]:
        """Without a chat's endings: the report is plain text."""
        tools = functions.native(self.tools)[: len(self.tools)] if self.native else []
        for tool, purpose in zip(tools, self._purposes, strict=False):
            tool["function"]["description"] = purpose
        return tools

    def render(self, memory: WorkingMemory, steps: Sequence[Step]) -> list[Message]:
        brief, whole = self.window(steps)
        memory = copy(memory)
        memory.query[0].text = "Work on the goal."
        memory.query.extend(Utterance(speaker="system", text=each) for each in self.notes())
        if earlier := steps[: len(steps) - len(whole)]:
            lines = [*map(line, brief), f"All your calls up to here: {tally(earlier)}."]
            memory.summary.extend(Utterance(speaker="system", text=each) for each in lines)
        return super().render(memory, list(map(_as_shown, whole)))

    def window(self, steps: Sequence[Step]) -> tuple[list[Step], list[Step]]:
        """The older calls that fit when they are shortened, and the newest steps, whole.

        Half of the whole ones go at a time, so that a provider's prefix cache holds in between.
        """
        room, grouped = self.budget - self._fixed_tokens, responses(steps)
        sizes, first = [sum(map(_size, each)) for each in grouped], 0
        for last in range(len(sizes)):
            if sum(sizes[first : last + 1]) > room * WHOLE_SHARE:
                while first < last and sum(sizes[first : last + 1]) > room * WHOLE_SHARE / 2:
                    first += 1
        older = [_shortened(step) for each in grouped[:first] for step in each if _is_call(step)]
        kept = Allowance(room).take(list(map(line, older)), BRIEF_SHARE)
        return older[len(older) - len(kept) :], [step for each in grouped[first:] for step in each]

    @property
    def _purposes(self) -> list[str]:
        return [prompt.purpose(each) + " (A change.)" * each.writes for each in self.tools]

    @cached_property
    def _system(self) -> str:
        manifest = self.manifest
        rules = Template(resources.files(__package__).joinpath("system.txt").read_text(encoding="utf-8"))
        tools = (f"{x.name} {x.parameters_json}: {why}" for x, why in zip(self.tools, self._purposes, strict=True))
        thought = "Thought: one line on what to do next\n" * self.parts.thoughts
        parts = [
            rules.substitute(role=manifest.profile.role, changes=_AT_ONCE if manifest.simulator else _APPROVED),
            "\n".join(f"- Never {each}" for each in manifest.profile.never),
            manifest.runs.instructions,
            "" if self.native else _TEXT_STEPS.format(tools="\n".join(tools), thought=thought),
            manifest.policy and f"<policy>\n{manifest.policy.strip()}\n</policy>",
            "\n".join(["<goal>", *map(prompt.inert, self.goal.splitlines()), "</goal>"]),
        ]
        return "\n\n".join(each.strip() for each in parts if each)


def line(step: Step) -> str:
    seen = step.observation
    said = f"Error: {seen.error}" if seen.error else seen.text or seen.facts_json
    return f"{step.action} {clip(step.arguments_json, BRIEF)} gave: {clip(said, BRIEF)}"


def tally(steps: Sequence[Step]) -> str:
    def name(step: Step) -> str:
        return step.action + " (not done)" * bool(step.observation.error or step.observation.text.startswith(PENDING))

    counts = Counter(map(name, filter(_is_call, steps)))
    return ", ".join(f"{count} × {name}" for name, count in counts.items()) or "none"


def _as_shown(step: Step) -> Step:
    """The news of the staff's decisions reopens the loop as an error does, but is none."""
    if step.observation.error.startswith(WOKEN):
        step = copy(step)
        step.origin = "tool"
        step.observation.CopyFrom(Observation(text=step.observation.error))
    return step


def _is_call(step: Step) -> bool:
    return step.action not in ("", *OUTCOMES)


def _size(step: Step) -> int:
    seen = step.observation
    said = [step.thought, step.text, step.arguments_json, seen.facts_json, seen.text * (not seen.is_raw), seen.error]
    return cost([*said, *(each.text for each in seen.passages)]) + 40


def _shortened(step: Step) -> Step:
    seen = step.observation
    text, error = clip(seen.text or seen.facts_json, BRIEF), clip(seen.error, BRIEF)
    brief = Observation(text=text, error=error, is_kept=seen.is_kept)
    return Step(
        action=step.action, arguments_json=clip(step.arguments_json, BRIEF), origin=step.origin, observation=brief
    )
