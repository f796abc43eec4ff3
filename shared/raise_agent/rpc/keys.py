"""API keys. A server knows only their hashes, as entries: `name:role:packs:sha256[:owner[:internals]]`."""

import hashlib
import logging
import re
import secrets
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Self

from raise_agent.errors import Forbidden, Rejected, Unauthenticated
from raise_agent.settings import API_KEY_PREFIX, Settings
from raise_agent.text import read_text

log = logging.getLogger(__name__)
EVERY_PACK = "*"
SHARED = "shared"  # the owner of Kafka's conversations, and of an entry that names none
VISITORS = "web visitors"  # the owner of the widget's conversations. No key can have it, as it has a space
_NAME = r"[\w.@-]{1,64}"


class Role(StrEnum):
    """Each may do what those before it may."""

    CALLER = "caller"
    REVIEWER = "reviewer"
    ADMIN = "admin"


_ENTRY = re.compile(
    rf"({_NAME}):({'|'.join(Role)}):(\*|{_NAME}(?:\+{_NAME})*):([0-9a-f]{{64}})(?::({_NAME})(:internals)?)?"
)


@dataclass(frozen=True)
class Key:
    name: str
    role: Role
    packs: tuple[str, ...] = (EVERY_PACK,)
    digest: str = ""
    owner: str = SHARED  # of the conversations that it begins, which are all that a caller reaches
    internals: bool = True  # it sees steps, scratchpads, summaries, and staff's ratings and notes

    @classmethod
    def create(
        cls, name: str, role: Role, packs: tuple[str, ...] = (), owner: str | None = None, *, internals: bool = False
    ) -> tuple[Self, str]:
        """A new key, and its secret."""
        owner = name if owner is None else owner
        for each in (name, owner, *packs):
            if not re.fullmatch(_NAME, each):
                raise Rejected(f"{each!r} will not do as a name: use up to 64 letters, digits and . @ _ -")
        secret = API_KEY_PREFIX + secrets.token_urlsafe(32)
        return cls(name, role, packs or (EVERY_PACK,), _digest(secret), owner, internals or role != Role.CALLER), secret

    @classmethod
    def parse(cls, entry: str) -> Self | None:
        if not (found := _ENTRY.fullmatch(entry)):
            return None
        name, role, packs, digest, owner, granted = found.groups()
        internals = bool(granted) or not owner or role != Role.CALLER
        return cls(name, Role(role), tuple(packs.split("+")), digest, owner or SHARED, internals)

    @property
    def entry(self) -> str:
        granted = ":internals" if self.internals and not self.is_staff else ""
        return f"{self.name}:{self.role}:{'+'.join(self.packs)}:{self.digest}:{self.owner}{granted}"

    @property
    def is_staff(self) -> bool:
        """Staff reach every owner's conversations, and see the replies that were not sent."""
        return self.role != Role.CALLER

    def demand(self, role: Role, pack: str | None) -> None:
        """`pack` is None for what concerns no pack."""
        ranks = list(Role)
        if ranks.index(self.role) < ranks.index(role):
            raise Forbidden(
                f"this needs the role {role}, and the key {self.name} has {self.role}: "
                f"use one from `raise keys create NAME --role {role}`"
            )
        if pack is not None and not {pack, EVERY_PACK} & set(self.packs):
            raise Forbidden(
                f"the key {self.name} is for {', '.join(self.packs)}, not for the pack {pack[:64]!r}: "
                "use one from `raise keys create NAME --pack PACK`"
            )


ANYONE = Key("anyone", Role.ADMIN)


class KeyRing:
    """The keys of RAISE_API_KEYS and of the key file, which is read again whenever it changes."""

    def __init__(self, settings: Settings) -> None:
        self._file = key_file(settings)
        if settings.api_keys_file and not self._file.is_file():
            raise Rejected(f"RAISE_API_KEYS_FILE: there is no file {self._file}; `raise keys create NAME` makes it")
        self._fixed = fixed_keys(settings)
        self._required = bool(self._fixed)
        self._version: tuple[int, ...] | None = None
        self._by_digest = {key.digest: key for key in self._fixed}
        self._refresh()

    def required(self) -> bool:
        """Once true it stays so: losing the last key, or the file, must not let everyone in."""
        self._refresh()
        return self._required

    def identify(self, secret: str) -> Key:
        if not self.required():
            return ANYONE
        if not secret:
            raise Unauthenticated(
                "an API key is needed: send `authorization: Bearer KEY`, or set RAISE_API_KEY for the raise command"
            )
        if not (key := self._by_digest.get(_digest(secret))):
            raise Unauthenticated("the API key is unknown or revoked: `raise keys create NAME` makes a new one")
        return key

    def _refresh(self) -> None:
        try:
            status = self._file.stat()
            version = (status.st_ino, status.st_mtime_ns, status.st_ctime_ns, status.st_size)
        except OSError:  # a container may have no home that it can enter
            version = None
        if version != self._version:
            self._required, self._version = True, version
            self._by_digest = {key.digest: key for key in (*self._filed(), *self._fixed)}

    def _filed(self) -> list[Key]:
        try:
            return filed_keys(self._file)
        except Rejected as error:
            log.error("the keys in the file are refused until it can be read: %s", error)
            return []


def key_file(settings: Settings) -> Path:
    return settings.api_keys_file or settings.home / "api_keys"


def fixed_keys(settings: Settings) -> list[Key]:
    keys = [Key.parse(entry) for entry in settings.api_keys]
    if None in keys:
        raise Rejected("RAISE_API_KEYS takes the entries that `raise keys create` prints: name:role:packs:hash:owner")
    return [key for key in keys if key]


def filed_keys(file: Path) -> list[Key]:
    """A line that is mistyped costs only its own key."""
    keys = []
    for number, line in enumerate(read_text(file).splitlines(), 1):
        if key := Key.parse(line.strip()):
            keys.append(key)
        elif line.partition("#")[0].strip():
            log.error("%s, line %d is passed over, as it is not name:role:packs:hash:owner", file, number)
    return keys


def bearer(authorization: str) -> str:
    """The secret in an `authorization` header, if it has one."""
    scheme, _, secret = authorization.strip().partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""


def _digest(secret: str) -> str:
    # A secret is 256 random bits, so a slow or salted hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
