"""Telegram's Bot API and Chatwoot on loopback. Each refuses what the real one's documentation or source does."""

import hmac
import io
import json
import re
import time
from datetime import UTC, datetime
from itertools import count

import aiohttp
from aiohttp import web

from tests.support.receivers import Mock

SENDERS = {"incoming": {"id": 3, "name": "Ann Lee"}, "outgoing": {"id": 1, "name": "Sam", "type": "user"}}


async def post(url, body, headers):
    async with (
        aiohttp.ClientSession() as http,
        http.post(url, data=io.BytesIO(body.encode()), headers=headers) as response,
    ):
        return response.status, await response.json() if response.content_type == "application/json" else None


class Telegram(Mock):
    TOKEN = "4242:made-up_token"

    def __init__(self):
        super().__init__()
        self.hook, self.blocked_by, self.sent_at, self._ids = {}, set(), [], count(1)

    def settings(self, **more):
        values = {"api": self.url, "token": self.TOKEN} | more
        return {f"RAISE_TELEGRAM_{name.upper()}": value for name, value in values.items()}

    async def answer(self, request):
        token, method = request.path.removeprefix("/bot").split("/")
        body = await request.json()
        if token != self.TOKEN:
            return self.refusal(401, "Unauthorized")
        if method == "setWebhook":
            assert re.fullmatch(r"[A-Za-z0-9_-]{1,256}", body["secret_token"])
            self.hook = body
        elif method == "sendMessage":
            if int(body["chat_id"]) in self.blocked_by:
                return self.refusal(403, "Forbidden: bot was blocked by the user")
            assert 1 <= len(body["text"].strip().encode("utf-16-le")) / 2 <= 4096
            assert "parse_mode" not in body
            assert all(1 <= len(each["callback_data"].encode()) <= 64 for each in self.buttons(body))
            self.got.append(body)
            self.sent_at.append(time.monotonic())
        else:
            assert method in ("setMyCommands", "getWebhookInfo")
        result = {"url": self.hook.get("url", ""), "pending_update_count": 0} if method == "getWebhookInfo" else True
        return web.json_response({"ok": True, "result": result})

    @staticmethod
    def refusal(code, description, **parameters):
        more = {"parameters": parameters} if parameters else {}
        return web.json_response({"ok": False, "error_code": code, "description": description} | more, status=code)

    @staticmethod
    def buttons(body):
        return [button for row in body.get("reply_markup", {}).get("inline_keyboard", ()) for button in row]

    def message(self, text=None, chat=7, kind="private", **more):
        user = {"id": chat, "is_bot": False, "first_name": "Ann", "last_name": "Lee", "language_code": "de"}
        said = {"message_id": next(self._ids), "from": user, "chat": {"id": chat, "type": kind}}
        return {"message": said | {"date": int(time.time())} | ({"text": text} if text else {}) | more}

    def press(self, button):
        said = self.message("A question")["message"]
        press = {"id": str(next(self._ids)), "from": said["from"], "message": said, "chat_instance": "1"}
        return {"callback_query": press | {"data": button["callback_data"]}}

    async def push(self, update, secret=None):
        headers = {"X-Telegram-Bot-Api-Secret-Token": self.hook["secret_token"] if secret is None else secret}
        return await post(self.hook["url"], json.dumps({"update_id": next(self._ids)} | update), headers)


class Chatwoot(Mock):
    """With one conversation. It tells the bot of every change, the bot's own too."""

    TOKEN, SECRET = "made-up-bot-token", "made-up-secret-of-the-bot"

    def __init__(self, inbox="WebWidget", most=10_000):
        super().__init__()
        self.status, self.statuses, self.inbox, self._most, self._ids = "pending", [], inbox, most, count(1)

    def settings(self, **more):
        values = {"url": self.url, "account": "2", "token": self.TOKEN, "secret": self.SECRET} | more
        return {f"RAISE_CHATWOOT_{name.upper()}": value for name, value in values.items()}

    async def answer(self, request):
        if request.headers.get("api_access_token") != self.TOKEN:
            return web.json_response({"error": "Invalid Access Token"}, status=401)
        action, body = request.path.removeprefix("/api/v1/accounts/2/conversations/9/"), await request.json()
        if action == "toggle_status":
            assert body["status"] in ("open", "resolved", "pending", "snoozed")
            await self.mark(body["status"])
            self.statuses.append(body["status"])
            return web.json_response({"payload": {"success": True, "current_status": self.status}})
        assert (action, body["message_type"]) == ("messages", "outgoing")
        assert len(body["content"]) <= (10_000 if body["private"] else self._most)
        assert not re.search(r"\{\{|\{%|\]\(", body["content"])  # which it would fill in, or make a mention of
        if body.get("content_type") == "input_select":
            assert {frozenset(each) for each in body["content_attributes"]["items"]} == {frozenset(["title", "value"])}
        await self.push(stored := self.message(**body, sender={"id": 5, "name": "Bot", "type": "agent_bot"}))
        self.got.append(stored)
        return web.json_response({"id": stored["id"]})

    def conversation(self):
        inbox = {"channel": f"Channel::{self.inbox}", "inbox_id": 1, "contact_inbox": {"id": 11, "contact_id": 3}}
        meta = {"sender": {"id": 3, "name": "Ann Lee", "type": "contact"}, "assignee": None}
        state = {"status": self.status, "updated_at": time.time(), "additional_attributes": {}}
        return {"id": 9, "meta": meta} | inbox | state

    def message(self, content, message_type="incoming", **more):
        created_at = datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
        return {
            **{"event": "message_created", "id": next(self._ids), "account": {"id": 2, "name": "Homes"}},
            **{"content": content, "content_type": "text", "content_attributes": {}, "additional_attributes": {}},
            **{"message_type": message_type, "private": False, "sender": SENDERS.get(message_type)},
            **{"conversation": self.conversation(), "created_at": created_at} | more,
        }

    async def write(self, *arguments, **more):
        event = self.message(*arguments, **more)
        assert await self.push(event) == 200
        return event

    async def mark(self, status):
        """Returns the events."""
        if status == self.status:
            return []
        self.status = status
        own = {"open": ["conversation_opened"], "resolved": ["conversation_resolved"]}.get(status, [])
        state = self.conversation()
        for event in (events := [state | {"event": name} for name in (*own, "conversation_status_changed")]):
            assert await self.push(event) == 200
        return events

    async def push(self, event, secret=SECRET, age=0):
        body, at = json.dumps(event), str(int(time.time()) - age)
        signature = hmac.new(secret.encode(), f"{at}.{body}".encode(), "sha256").hexdigest()
        headers = {"X-Chatwoot-Timestamp": at, "X-Chatwoot-Signature": f"sha256={signature}"}
        return (await post(self.bot_url, body, headers))[0]
