"""The errors that are expected. Any other exception is a bug, and keeps its traceback."""

from pydantic import ValidationError


class RaiseError(Exception):
    """Its message names the cause, and is all that a person needs to see."""


class Rejected(RaiseError):
    """The request is wrong, and would be wrong again."""


class NotFound(RaiseError):
    """What was asked for does not exist."""


class Unavailable(RaiseError):
    """Something that we depend on is down. The same request may work later."""


class LeaseLost(RaiseError):
    """The conversation has moved on without this planner."""


class ToolError(RaiseError):
    """A tool cannot do what was asked. The model sees the message, and the customer may."""


def explain(error: ValidationError) -> str:
    """Each mistake as `where: what`, on one line."""
    return "; ".join(
        f"{'.'.join(map(str, mistake['loc']))}: {mistake['msg'].removeprefix('Value error, ')}".removeprefix(": ")
        for mistake in error.errors()
    )
