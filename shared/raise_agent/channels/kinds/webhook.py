"""Webhooks, as version 1.0.0 of the Standard Webhooks specification has them."""

import base64
import hmac
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Annotated

from aiohttp import ClientSession
from pydantic import AfterValidator, Field

from raise_agent.channels.base import Step, Subscriber, WebAddress, separated
from raise_agent.channels.posting import post
from raise_agent.rpc import wire
from raise_agent.v1.events_pb2 import Event

PREFIX = "whsec_"
GONE = 410


def _key(secret: str) -> bytes:
    return base64.b64decode(secret.removeprefix(PREFIX), validate=True)


def _secret(text: str) -> str:
    with suppress(ValueError):
        if text.startswith(PREFIX) and 24 <= len(_key(text)) <= 64:
            return text
    raise ValueError(f"it must be {PREFIX} and 24 to 64 bytes in base64: try `echo {PREFIX}$(openssl rand -base64 32)`")


class Webhook(Subscriber):
    url: WebAddress = Field(repr=False)
    # Several while one replaces another.
    secret: Annotated[tuple[Annotated[str, AfterValidator(_secret)], ...], separated] = Field(min_length=1, repr=False)

    def steps(self, event: Event, http: ClientSession) -> Sequence[Step]:
        data = wire.to_dict(event)
        envelope = {name: data.pop(name) for name in ("type", "timestamp")}
        del data["id"], data["cause"]
        body, now = wire.to_json(envelope | {"data": data}).encode(), str(int(time.time()))
        signed = f"{event.id}.{now}.".encode() + body
        signatures = (base64.b64encode(hmac.digest(_key(each), signed, "sha256")).decode() for each in self.secret)
        headers = {
            "webhook-id": event.id,
            "webhook-timestamp": now,
            "webhook-signature": " ".join(f"v1,{each}" for each in signatures),
        }
        return [partial(post, http, self.url, body, headers, refusals=[GONE])]
