"""What a log may say: never a secret, and a customer's words only with RAISE_LOG_TEXT.

Any exception may quote its input, so only our own messages are trusted, less what they mark as `quoted`.
"""

import json
import logging
import re
import sys
import traceback
from copy import copy
from datetime import UTC, datetime
from typing import Any
from urllib.parse import unquote

from raise_agent.errors import QUOTATION, RaiseError
from raise_agent.runtime import tracing
from raise_agent.settings import API_KEY_PREFIX, Settings, all_variables
from raise_app.service_names import Service

WITHHELD = "[withheld; see RAISE_LOG_TEXT]"
HIDDEN = "***"
PACKAGES = [f"raise_{package}" for package in ("agent", "app", *Service)]
_URL_USER = r"(?<=://)(?!user:password@)[^\s/]+(?=@)"
_NAMED = r"(?i:\bpassword=|(?<=[?&])[\w-]*(?:key|token)=)('[^']*'|[^\s&]+)"
_POSTGRES_DETAIL = re.compile(r"(Postgres: .*? (?:DETAIL|CONTEXT|LINE \d+): ).*")
_SHORTEST_SECRET = 8  # anything shorter is also an ordinary word, and is hidden only where it stands as a password


def set_up(settings: Settings, *, server: bool) -> "Discreet":
    layout = "%(asctime)s %(levelname)s %(name)s: %(message)s" if server else "raise: %(message)s"
    formatter = AsJson(settings, "%(message)s") if settings.log_format == "json" else Discreet(settings, layout)
    handler = logging.StreamHandler()
    handler.setFormatter(formatter)
    logging.basicConfig(handlers=[handler])
    logging.getLogger("aiokafka").setLevel(logging.DEBUG if settings.log_level == "debug" else logging.CRITICAL)
    if server or "log_level" in settings.model_fields_set:
        for package in PACKAGES:
            logging.getLogger(package).setLevel(settings.log_level.upper())
    if server:
        sys.excepthook = lambda _, error, __: logging.getLogger(__name__).critical("crashed", exc_info=error)
    return formatter


class Discreet(logging.Formatter):
    def __init__(self, settings: Settings, layout: str) -> None:
        super().__init__(layout)
        self._text = settings.log_text
        known = [re.escape(each) for each in sorted(_secrets(settings), key=len, reverse=True)]
        self._secret = re.compile("|".join([_URL_USER, _NAMED, rf"\b{API_KEY_PREFIX}[\w-]{{43}}", *known]))

    def format(self, record: logging.LogRecord) -> str:
        return self.without_secrets(super().format(record if self._text else _without_text(record)))

    def without_secrets(self, text: str) -> str:
        return self._secret.sub(HIDDEN, text)


class AsJson(Discreet):
    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        line = {"time": time, "level": record.levelname, "logger": record.name, "message": super().format(record)}
        if trace := tracing.current():
            _, line["trace_id"], line["span_id"], _ = trace.split("-")
        return json.dumps(line, ensure_ascii=False)


def _secrets(settings: Settings) -> set[str]:
    found = {settings.model_api_key, settings.kafka_password, settings.api_key, *settings.service_keys}
    found.update(settings.widget_user_keys)
    for url in (settings.database_url or "", settings.model_url or "", settings.artifacts or ""):
        password = url.partition("://")[2].rpartition("@")[0].partition(":")[2]
        # With an unescaped @ or /, a part of it is taken for the host or the database, and named in errors.
        found |= {password, unquote(password), *re.split("[@/]", password), *re.findall(_NAMED, url)}
    found |= {value for name, value in all_variables().items() if name.endswith(("_TOKEN", "_SECRET"))}
    return {each for each in found if each and len(each) >= _SHORTEST_SECRET}


def _without_text(original: logging.LogRecord) -> logging.LogRecord:
    record, ours = copy(original), original.name.partition(".")[0] in PACKAGES
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(record.args, tuple):
        record.args = tuple(_argument(each, ours=ours) for each in record.args)
    elif record.args:
        record.args = {name: _argument(each, ours=ours) for name, each in record.args.items()}
    message = record.getMessage()
    if not ours:  # libraries also put exceptions, and the tasks that raised them, into the message itself
        message = (message.replace(str(error), WITHHELD) if error and str(error) else message).partition("\n")[0]
        message = re.sub(r"(?<=^Exception in callback )([^(]*).*", r"\1", message)
    record.msg, record.args = _unquoted(message), None
    record.exc_info, record.exc_text = None, _traceback(error) if error else None
    return record


def _argument(value: Any, *, ours: bool) -> Any:
    if isinstance(value, BaseException):
        return str(value) if isinstance(value, RaiseError) else _cause(value)
    return value if ours or value is None or isinstance(value, int | float) else WITHHELD


def _unquoted(message: str) -> str:
    return _POSTGRES_DETAIL.sub(rf"\1{WITHHELD}", QUOTATION.sub(WITHHELD, message))


def _cause(error: BaseException) -> str:
    """The exception's type, and what is known to hold no data."""
    name = type(error).__name__
    if isinstance(error, RaiseError | ImportError | NameError):
        return f"{name}: {_unquoted(str(error))}"
    if isinstance(error, OSError) and error.errno:
        return f"{name}: {error.strerror}"
    if (diagnosis := getattr(error, "diag", None)) and (state := getattr(diagnosis, "sqlstate", None)):
        where = filter(None, [diagnosis.table_name, diagnosis.column_name, diagnosis.constraint_name])
        return " ".join([f"{name}: SQLSTATE {state}", *where])
    return f"{name}: {WITHHELD}" if error.args or str(error) else name


def _traceback(error: BaseException, seen: frozenset[int] = frozenset()) -> str:
    """Every frame, of the exception and of those behind it. Frames show source code, never values."""
    seen |= {id(error)}
    earlier = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    behind = [earlier, *(error.exceptions if isinstance(error, BaseExceptionGroup) else ())]
    own = f"Traceback (most recent call last):\n{''.join(traceback.format_tb(error.__traceback__))}{_cause(error)}"
    return "\n\nwhich led to:\n\n".join([*(_traceback(e, seen) for e in behind if e and id(e) not in seen), own])
