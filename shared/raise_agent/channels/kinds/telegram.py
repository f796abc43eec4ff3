"""A Telegram bot, in private chats: https://core.telegram.org/bots/api"""

import hmac
import zlib
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from functools import partial

from aiohttp import ClientSession
from pydantic import Field

from raise_agent.channels import events, texts
from raise_agent.channels.base import Channel, Heard, Json, Step, WebAddress, for_customers
from raise_agent.channels.posting import post
from raise_agent.errors import RaiseError
from raise_agent.v1.events_pb2 import Event
from raise_agent.v1.messages_pb2 import Attachment, InboundMessage

MOST = 4096  # characters in a message
MEDIA = ("photo", "video", "video_note", "voice", "audio", "document", "sticker", "location", "poll", "dice", "story")


class Telegram(Channel):
    pace = for_customers(lanes=30, gap=1)  # a message a second in a chat, and 30 in all

    token: str = Field(pattern=r"^[0-9]+:[A-Za-z0-9_-]+$", repr=False)
    api: WebAddress = "https://api.telegram.org"

    @property
    def _secret(self) -> str:
        """Telegram signs nothing, and repeats this instead. It is made from the token, so every replica has it."""
        return hmac.digest(self.token.encode(), b"webhook", "sha256").hex()

    def is_genuine(self, headers: Mapping[str, str], body: bytes) -> bool:
        given = headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        return given.isascii() and hmac.compare_digest(given, self._secret)

    def hear(self, payload: Json) -> Heard:
        if press := payload.get("callback_query"):
            value, chat = press.get("data", ""), press.get("message", {}).get("chat", {})
            answer = texts.pressed(value) if chat.get("type") == "private" else {}
            messages = [self._from(press["from"], chat, value, **answer)] if answer else []  # a second tap is a repeat
            return Heard(messages, {"method": "answerCallbackQuery", "callback_query_id": press["id"]})
        said = payload.get("message") or payload.get("edited_message")
        if not said or said["chat"]["type"] != "private":
            return Heard()
        shared = (said.get("contact", {}).get(each) for each in ("first_name", "last_name", "phone_number"))
        text = said.get("text") or said.get("caption") or " ".join(filter(None, shared))
        # An edit is a new message if it changes the words.
        message = self._from(said["from"], said["chat"], f"{said['message_id']}:{zlib.crc32(text.encode()):x}")
        # Its clock has whole seconds, and a yes counts only if it was written after the question.
        second_over = datetime.fromtimestamp(said.get("edit_date", said["date"]) + 1, UTC)
        message.sent_at.FromDatetime(min(second_over, datetime.now(UTC)))
        match text.partition(" "):
            case ("/start", _, opened):
                return self._start(said, message, opened)
            case ("/human", _, reason):
                message.control, message.text = "handoff", reason
            case _:
                message.text = text
                message.attachments.extend(Attachment(type=each) for each in MEDIA if each in said)
        return Heard([message] if text.strip() or message.attachments else [])

    def _start(self, said: Json, message: InboundMessage, opened: str) -> Heard:
        """A link such as t.me/BOT?start=house_id-H1001 opens an entity."""
        slot, _, value = opened.partition("-")
        if is_entity := bool(value) and slot in self.manifest.slots:
            message.entities[slot] = value
        language = self.manifest.fixed_language or said["from"].get("language_code", "").partition("-")[0]
        greeting = {"chat_id": said["chat"]["id"], "text": self.manifest.phrases_in(language).greeting}
        return Heard([message] if is_entity else [], {"method": "sendMessage", **greeting})

    def _from(self, user: Json, chat: Json, message_id: str, **fields: str) -> InboundMessage:
        name = " ".join(filter(None, [user["first_name"], user.get("last_name")]))
        unique = f"{self.token.partition(':')[0]}:{message_id}"  # another bot would count its messages afresh
        user_id = f"telegram:{user['id']:d}"
        return self.message(f"{chat['id']:d}", unique, user_id=user_id, metadata={"name": name}, **fields)

    def steps(self, event: Event, http: ClientSession) -> Sequence[Step]:
        phrases = self.manifest.phrases_in(event.language)
        was_asked_for = event.type == events.REQUESTED and bool(event.cause)  # by /human, which no turn answers
        text = texts.plain(event.reply) if event.type == events.REPLY else phrases.handoff * was_asked_for
        bodies: list[Json] = [{"chat_id": self.chat(event), "text": each} for each in texts.split(text, MOST)]
        if bodies and (buttons := texts.buttons(event.reply, phrases)):
            row = [{"text": label, "callback_data": value} for label, value in buttons]
            bodies[-1]["reply_markup"] = {"inline_keyboard": [row]}
        return [partial(self._call, http, "sendMessage", body) for body in bodies]

    async def connect(self, url: str, http: ClientSession) -> str:
        updates = ["message", "edited_message", "callback_query"]
        await self._call(http, "setWebhook", {"url": url, "secret_token": self._secret, "allowed_updates": updates})
        await self._call(http, "setMyCommands", {"commands": [{"command": "human", "description": "Ask for a person"}]})
        return f"Telegram now sends its updates to {url}"

    async def test(self, event: Event, http: ClientSession) -> str:
        hook = (await self._call(http, "getWebhookInfo", {})).get("result", {})
        if not hook.get("url"):
            raise RaiseError("Telegram has nowhere to send its updates: run `raise channels connect URL`")
        if hook.get("pending_update_count") and hook.get("last_error_message"):
            raise RaiseError(f"Telegram cannot reach {hook['url']}: {hook['last_error_message']}")
        return f"Telegram sends its updates to {hook['url']}"

    async def _call(self, http: ClientSession, method: str, body: Json) -> Json:
        return await post(http, f"{self.api.rstrip('/')}/bot{self.token}/{method}", body)
