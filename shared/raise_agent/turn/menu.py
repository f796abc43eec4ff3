"""A step that is one line from a list: its grammar, and how an answer is read."""

from collections.abc import Sequence
from dataclasses import dataclass

from raise_agent.rpc.wire import to_json
from raise_agent.text import clip, printable, storable
from raise_agent.turn.prompt import inert
from raise_agent.v1.turn_pb2 import Step

ACT = "act"  # the action of every such step. Its one argument has the line
BLANK = "{text}"
LONGEST = 200  # characters of a thought, and of what fills a blank
FUNCTION = {
    "type": "function",
    "function": {
        "name": ACT,
        "description": "Take one of the open actions.",
        "parameters": {"type": "object", "properties": {"action": {"type": "string"}}, "required": ["action"]},
    },
}


@dataclass(frozen=True)
class Menu:
    actions: Sequence[str]
    thought: bool = False  # a line of it comes first

    def gbnf(self) -> str:
        lines = dict.fromkeys(map(as_shown, self.actions))
        options = (to_json(line.removesuffix(BLANK)) + " words " * line.endswith(BLANK) for line in lines)
        root = r" words [\n]" * self.thought + f"({'|'.join(options)})"
        return f"root ::= {root}\nwords ::= [^\\n]{{1,{LONGEST}}}\n"

    @property
    def any_line(self) -> str:
        """A regex for a GPU server, which would compile each menu anew. `find` checks the answer."""
        return r"[^\n]+\n" * self.thought + r"[^\n]+"

    def find(self, answer: str) -> str | None:
        """The action as the environment spells it, with its blank filled."""
        shown = {as_shown(each): each for each in self.actions}
        unwrapped = answer.removeprefix(">").removeprefix("Action:").strip(" `*")
        for line in (answer, unwrapped):
            if line.endswith(BLANK):
                return None
            if found := line if line in self.actions else shown.get(line):
                return found
            for each in sorted((each for each in shown if each.endswith(BLANK)), key=len, reverse=True):
                if line.startswith(opening := each.removesuffix(BLANK)) and line != opening:
                    return shown[each].removesuffix(BLANK) + line.removeprefix(opening)
        return None


def as_shown(text: str) -> str:
    return printable(inert(storable(text)))


def split(answer: str) -> tuple[str, str]:
    """The thought, if any, and the action, which is the last line."""
    thought, _, action = answer.strip().rpartition("\n")
    return clip(" ".join(thought.split()), 1000), action.strip()


def step_of(answer: str) -> Step:
    thought, action = split(answer)
    return Step(thought=thought, action=ACT, arguments_json=to_json({"action": action}))
