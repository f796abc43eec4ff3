"""A visitor's token, which opens one conversation, and the token in which a site's server names its user."""

import hmac
import secrets
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

import jwt

from raise_agent.errors import Unauthenticated
from raise_agent.runtime import hashing
from raise_agent.text import storable
from raise_ingress.validation import MAX_ID

HOUR = 3600
ANONYMOUS_SECONDS = 30 * 24 * HOUR  # from the last visit
SIGNED_IN_SECONDS = 12 * HOUR
PREVIEW_SECONDS = HOUR
CLOCKS_DIFFER_SECONDS = 60
_ALGORITHM = "HS256"


@dataclass(frozen=True)
class Visitor:
    pack: str
    conversation_id: str
    exp: int
    user_id: str = ""
    is_preview: bool = False  # a member of staff, on our own page


@dataclass(frozen=True)
class Tokens:
    secret: bytes

    def anonymous(self, pack: str) -> Visitor:
        return Visitor(pack, f"web-{secrets.token_hex(12)}", _after(ANONYMOUS_SECONDS))

    def signed_in(self, pack: str, user_id: str) -> Visitor:
        """A user has the same conversation on every device, and nobody else can work out its id."""
        name = hmac.digest(self.secret, hashing.key(pack, user_id), "sha256").hex()[:24]
        return Visitor(pack, f"web-{name}", _after(SIGNED_IN_SECONDS), user_id)

    def preview(self, pack: str) -> Visitor:
        return Visitor(pack, f"preview-{secrets.token_hex(12)}", _after(PREVIEW_SECONDS), is_preview=True)

    def renewed(self, visitor: Visitor) -> Visitor:
        """What rests on a site's word, or on a key, cannot prolong itself."""
        return visitor if visitor.user_id or visitor.is_preview else replace(visitor, exp=_after(ANONYMOUS_SECONDS))

    def write(self, visitor: Visitor) -> str:
        return jwt.encode(asdict(visitor), self.secret, _ALGORITHM)

    def read(self, token: str) -> Visitor:
        try:
            return Visitor(**jwt.decode(token, self.secret, [_ALGORITHM]))
        except jwt.InvalidTokenError:
            raise Unauthenticated("the visitor's token has expired, or is not from this server") from None


def user_in(token: str, keys: Sequence[str]) -> str:
    """The `sub` of a JSON Web Token that one of the keys has signed."""
    for key in keys:
        try:
            claims = jwt.decode(
                token, key, [_ALGORITHM], options={"require": ["sub", "exp"]}, leeway=CLOCKS_DIFFER_SECONDS
            )
        except jwt.InvalidSignatureError:
            continue
        except jwt.InvalidTokenError as error:
            raise Unauthenticated(f"the user's token must be an HS256 JWT with `sub` and `exp`: {error}") from None
        user_id: str = claims["sub"]
        if not user_id.strip() or len(user_id) > MAX_ID or user_id != storable(user_id):
            raise Unauthenticated(f"the `sub` of the user's token must be a text of 1 to {MAX_ID} characters")
        return user_id
    raise Unauthenticated("the user's token is not signed with any of RAISE_WIDGET_USER_KEYS")


def _after(seconds: int) -> int:
    return int(time.time()) + seconds
