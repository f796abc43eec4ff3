"""How a tool that needs a model, which only the planner has, leaves the tools service."""

import hashlib
from collections.abc import Mapping

from raise_agent.text import storable
from raise_agent.v1.tools_pb2 import ToolQuestion


class Consult(Exception):
    """Raised by a tool that is another pack's agent, with the `Consultation` for the planner to carry out."""


class Unanswered(BaseException):
    """With the `ToolQuestion`. It undoes the tool's transaction, and a pack's `except Exception` lets it pass."""


async def answer_from(answers: Mapping[str, str], instructions: str, text: str) -> str:
    """`Context.ask`."""
    question = ToolQuestion(instructions=storable(instructions), text=storable(text))
    question.key = hashlib.sha256(question.SerializeToString()).hexdigest()
    if question.key not in answers:
        raise Unanswered(question)
    return answers[question.key]
