"""Tokens for SASL/OAUTHBEARER, by OAuth's client credentials grant (RFC 6749, section 4.4)."""

import functools
import logging
import re
import ssl
import time
from urllib.parse import quote_plus

import httpx2
from aiokafka.abc import AbstractTokenProvider
from pydantic import BaseModel, Field, ValidationError

from raise_agent.settings import Settings

log = logging.getLogger(__name__)
ASKING_SECONDS = 10
LONGEST_USE = 300  # seconds. A token that the broker has stopped taking is so replaced, however long it lives.


class Grant(BaseModel):
    access_token: str = Field(pattern=r"^[!-~]+$")
    expires_in: float = Field(default=60, gt=0)


class Tokens(AbstractTokenProvider):  # type: ignore[misc]
    """Each new connection asks for one. Kafka ends a connection whose token has expired, if it is set to."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._token = ""
        self._renewal = self._expiry = 0.0

    async def token(self) -> str:
        """Raises ConnectionError, which aiokafka outlives: any other error would end its background tasks."""
        if (asked := time.monotonic()) >= self._renewal:
            try:
                grant = await self._ask()
            except ConnectionError as error:
                log.warning("%s", str(error))
                if time.monotonic() >= self._expiry:
                    raise
                self._renewal = min(time.monotonic() + ASKING_SECONDS, self._expiry)
            else:
                self._token, self._expiry = grant.access_token, asked + grant.expires_in
                self._renewal = asked + min(grant.expires_in / 2, LONGEST_USE)
        return self._token

    def extensions(self) -> dict[str, str]:
        return dict(each.split("=", 1) for each in self._settings.kafka_oauth_extensions)

    async def _ask(self) -> Grant:
        settings = self._settings
        client = quote_plus(settings.kafka_username or ""), quote_plus(settings.kafka_password or "")
        form = {"grant_type": "client_credentials"}
        if settings.kafka_oauth_scope:
            form["scope"] = settings.kafka_oauth_scope
        trusted = ssl.create_default_context()
        if settings.kafka_tls_ca:
            trusted.load_verify_locations(settings.kafka_tls_ca)
        try:
            async with httpx2.AsyncClient(verify=trusted, timeout=ASKING_SECONDS) as http:
                response = await http.post(settings.kafka_oauth_url or "", data=form, auth=client)
            if response.is_success:
                return Grant.model_validate_json(response.content)
            code = re.search(r'"error"\s*:\s*"(\w{1,50})"', response.text)  # the rest may quote the request
            why = f"it answered {response.status_code} {code[1] if code else response.reason_phrase}"
        except httpx2.HTTPError as error:
            why = str(error) or type(error).__name__
        except ValidationError:
            why = "its answer is not JSON with an access_token"
        raise ConnectionError(f"RAISE_KAFKA_OAUTH_URL gave no token: {why}")


tokens_for = functools.cache(Tokens)  # so that a process's clients share a token
