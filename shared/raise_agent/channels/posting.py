"""A POST to a receiver. No error quotes the address, which may hold a secret."""

import json
import math
import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

import aiohttp
from yarl import URL

from raise_agent.channels.base import Json, Throttled, Undeliverable
from raise_agent.errors import Rejected, Unavailable, quoted
from raise_agent.rpc import wire
from raise_agent.text import clip

SECONDS = 15
MOST_BYTES = 64 * 1024  # of a response that are read
THROTTLE_SECONDS, LONGEST_THROTTLE = 5, 3600
REFUSALS = (400, 403, 404, 410, 413, 422)  # not 401: once the token is mended, what waited should go out
_NO_SECRET = re.compile(r"[A-Za-z_]{0,15}|.{0,7}")  # a word, or something short


def session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        timeout=aiohttp.ClientTimeout(SECONDS),
        headers={"Content-Type": "application/json", "User-Agent": "RAISE"},
        cookie_jar=aiohttp.DummyCookieJar(),
        trust_env=True,
    )


async def post(
    http: aiohttp.ClientSession,
    url: str,
    body: Json | bytes,
    headers: Mapping[str, str] | None = None,
    refusals: Collection[int] = REFUSALS,
) -> Json:
    """Returns the response, if that is a JSON object. The statuses in `refusals` are final."""
    data = body if isinstance(body, bytes) else json.dumps(body).encode()
    try:
        async with http.post(url, data=data, headers=headers, allow_redirects=False) as response:
            answer = await _answer(response)
    except TimeoutError:
        raise Unavailable(f"no answer in {SECONDS} s") from None
    except aiohttp.ClientConnectorError as error:
        raise Unavailable(str(error)) from None  # it has the host and the port alone
    except aiohttp.ClientError as error:
        raise Unavailable(f"the connection failed: {type(error).__name__}") from None
    if 200 <= response.status < 300:
        return answer
    said = answer.get("description") or answer.get("error") or answer.get("message")
    why = f"HTTP {response.status}" + (
        f": {quoted(clip(_discreet(str(said), url, headers or {}), 200))}" if said else ""
    )
    if (seconds := _asked_pause(response, answer)) is not None:
        raise Throttled(why, seconds)
    raise (Undeliverable if response.status in refusals else Unavailable)(why)


def _discreet(said: str, url: str, headers: Mapping[str, str]) -> str:
    """A server may repeat the request, as in "Cannot POST /bot123:abc", and every reviewer can read the error."""
    address = URL(url)
    parts = {*re.split("[/?&=]", address.raw_path_qs), *address.parts, *address.query.values(), *headers.values()}
    for part in sorted((each for each in parts if not _NO_SECRET.fullmatch(each)), key=len, reverse=True):
        said = said.replace(part, "***")
    return said


async def _answer(response: aiohttp.ClientResponse) -> Json:
    """The status decides, whatever becomes of the body."""
    data = b""
    with suppress(Rejected, aiohttp.ClientError, TimeoutError):
        while len(data) < MOST_BYTES and (more := await response.content.readany()):
            data += more
        return wire.json_object(data)
    return {}


def _asked_pause(response: aiohttp.ClientResponse, answer: Json) -> float | None:
    if response.status not in (429, 503):
        return None
    parameters = answer.get("parameters")
    in_body = parameters.get("retry_after") if isinstance(parameters, dict) else None
    asked, seconds = str(in_body or response.headers.get("Retry-After", "")), math.nan
    with suppress(ValueError, TypeError):
        seconds = (parsedate_to_datetime(asked) - datetime.now(UTC)).total_seconds()
    with suppress(ValueError):
        seconds = float(asked)
    if math.isnan(seconds):
        return THROTTLE_SECONDS if response.status == 429 else None
    return min(max(seconds, 1), LONGEST_THROTTLE)
