"""Makes aiokafka survive a write to a socket that a dying broker has just closed.

uvloop raises RuntimeError there, where aiokafka expects OSError. That ends the task that refreshes its metadata, and
the client then waits for ever.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

from aiokafka.conn import AIOKafkaConnection, CloseReason


def guard() -> None:
    for name in ("send", "_send_sasl_token"):
        setattr(AIOKafkaConnection, name, _guarded(getattr(AIOKafkaConnection, name)))


def _guarded(send: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(send)
    def checked(connection: AIOKafkaConnection, *arguments: object, **options: object) -> Any:
        if connection._writer and connection._writer.is_closing():
            connection.close(reason=CloseReason.CONNECTION_BROKEN)  # `send` then raises its own error
        return send(connection, *arguments, **options)

    return checked
