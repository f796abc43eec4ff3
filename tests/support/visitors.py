"""A visitor who speaks to the widget's port as the widget does, without a browser."""

import time
import uuid

import jwt

from tests.support.deployment import within

SITE = "https://shop.example"
USER_KEY = "a-secret-that-the-site-shares-with-us"


def signed(key=USER_KEY, algorithm="HS256", **claims):
    claims = {"exp": int(time.time()) + 300} | claims
    return jwt.encode({name: value for name, value in claims.items() if value is not None}, key, algorithm)


class Visitor:
    def __init__(self, http, url, origin=SITE, address=None):
        self.http, self.url = http, url
        self.headers = {"Origin": origin} if origin else {}
        if address:
            self.headers["X-Forwarded-For"] = address
        self.token, self.entries, self.status, self.received = "", [], {}, []

    async def post(self, name, **body):
        async with self.http.post(f"{self.url}/widget/{name}", json=body, headers=self.headers) as response:
            self.allowed_origin = response.headers.get("Access-Control-Allow-Origin")
            return response.status, await response.json()

    async def arrive(self, **body):
        status, session = await self.post("session", **body)
        assert status == 200, session
        self.token, self.conversation_id = session["token"], session["conversation"]
        return self

    async def attempt(self, text="", **fields):
        return await self.post("messages", **{"token": self.token, "id": uuid.uuid4().hex, "text": text} | fields)

    async def say(self, text="", **fields):
        assert (answer := await self.attempt(text, **fields)) == (200, {}), answer

    async def connect(self):
        """Returns the first update."""
        self.socket = await self.http.ws_connect(f"{self.url}/widget/updates", headers=self.headers)
        await self.socket.send_json({"token": self.token})
        async with within("the first update", 120):
            return await self.read()

    async def read(self):
        self.received.append(update := await self.socket.receive_json())
        if "entries" in update:
            self.entries = ([] if update["whole"] else self.entries) + update["entries"]
            self.status = {name: update[name] for name in ("typing", "handoff")}
        return update

    async def until(self, condition):
        async with within("an update", 120):
            while not condition():
                await self.read()

    async def sees(self, *texts):
        """Waits for as many, and they must be these."""
        await self.until(lambda: len(self.texts) >= len(texts))
        assert self.texts == list(texts), self.texts

    @property
    def texts(self):
        return [each["text"] for each in self.entries if each["text"]]
