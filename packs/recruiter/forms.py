"""Asking the model for JSON that passes a check."""

from collections.abc import Awaitable, Callable
from functools import cache
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from raise_agent import ToolError

Ask = Callable[[str, str], Awaitable[str]]
Form = TypeVar("Form", bound=BaseModel)


@cache
def prompt(name: str) -> str:
    return (Path(__file__).with_name("prompts") / f"{name}.txt").read_text(encoding="utf-8")


async def fill(ask: Ask, task: str, text: str, form: type[Form], against: object) -> Form:
    """`against` is the context of the form's validators. The model is told its mistake, and has one more try."""
    mistake = ""
    for _ in range(2):
        answer = await ask(prompt(task) + (mistake and f"\nYour last answer was refused: {mistake}."), text)
        try:
            return form.model_validate_json(answer[answer.find("{") : answer.rfind("}") + 1], context=against)
        except ValidationError as error:
            first = error.errors()[0]  # it goes into the instructions, so it must quote nothing of the CV
            field = next((f"{each}: " for each in first["loc"][:1] if each in form.model_fields), "")
            mistake = field + first["msg"].removeprefix("Value error, ")
    raise ToolError(f"the model twice failed to {task} it ({mistake})")
