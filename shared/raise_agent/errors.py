"""The errors that are expected. Any other exception is a bug, and keeps its traceback."""

import re

from pydantic import ValidationError

QUOTATION = re.compile("«[^»]*»?")  # clipping a message may cost it the closing mark


class RaiseError(Exception):
    """Its message names the cause, and is all that a person needs to see."""


class Rejected(RaiseError):
    """The request is wrong, and would be wrong again."""


class NotFound(RaiseError):
    """What was asked for does not exist."""


class Unavailable(RaiseError):
    """Something that we depend on is down. The same request may work later."""


class Overloaded(Unavailable):
    """A limit on rate or on waiting was reached, and nothing was stored."""


class Unauthenticated(RaiseError):
    """The key is missing or unknown."""


class Forbidden(RaiseError):
    """The caller may not do this."""


class LeaseLost(RaiseError):
    """The conversation has moved on without this planner."""


class ToolError(RaiseError):
    """A tool cannot do what was asked. The model sees the message, and the customer may."""


def quoted(text: object) -> str:
    """Mark, within a message, what may hold a customer's words. Callers see it, and logs withhold it."""
    return f"«{str(text).replace('»', '>')}»"


def explain(error: ValidationError) -> str:
    """Each mistake as `where: what`, on one line."""
    return "; ".join(
        f"{'.'.join(map(str, mistake['loc']))}: {mistake['msg'].removeprefix('Value error, ')}".removeprefix(": ")
        for mistake in error.errors()
    )
