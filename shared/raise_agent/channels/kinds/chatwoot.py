"""A Chatwoot agent bot. A conversation that is `pending` there is the agent's, and an `open` one is the staff's."""

import hmac
import re
import time
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from functools import partial

from aiohttp import ClientSession
from pydantic import Field

from raise_agent.channels import events, texts
from raise_agent.channels.base import Channel, Heard, Json, Step, WebAddress, for_customers
from raise_agent.channels.events import Standing
from raise_agent.channels.posting import post
from raise_agent.settings import Count
from raise_agent.v1.events_pb2 import Event
from raise_agent.v1.messages_pb2 import Attachment, InboundMessage

TOLERANCE_SECONDS = 300
STATUS, INBOX = "chatwoot_status", "chatwoot_inbox"  # in metadata
STATUS_EVENTS = ("conversation_status_changed", "conversation_opened", "conversation_resolved")
STANDINGS = {"pending": Standing.HANDED_BACK, "resolved": Standing.CLOSED}  # open and snoozed are with staff
# Characters in a message, by kind of inbox. WhatsApp has 4,096, but a quarter of that above buttons.
MOST = {"WebWidget": 10_000, "Api": 10_000, "Email": 25_000, "Telegram": 4096, "Whatsapp": 4096, "FacebookPage": 2000}
MOST |= {"Line": 2000, "Instagram": 1000, "TwilioSms": 1600, "Sms": 160, "TwitterProfile": 280}
MOST_WITH_BUTTONS = {"WebWidget": 10_000, "Whatsapp": 1024}
MOST_ELSEWHERE = 1000
# Chatwoot fills in Liquid templates, and makes mentions and images of Markdown links.
_MARKUP = re.compile(r"(?<=\{)(?=[{%])|(?<=\])(?=\()")


class Chatwoot(Channel):
    pace = for_customers(lanes=16, gap=0.5)  # within its 3,000 requests a minute

    url: WebAddress
    account: Count
    token: str = Field(pattern=r"^[!-~]+$", repr=False)
    secret: str = Field(min_length=16, repr=False)

    def is_genuine(self, headers: Mapping[str, str], body: bytes) -> bool:
        at, given = headers.get("X-Chatwoot-Timestamp", ""), headers.get("X-Chatwoot-Signature", "")
        if not (re.fullmatch(r"[0-9]{1,12}", at) and abs(time.time() - int(at)) <= TOLERANCE_SECONDS):
            return False
        signature = hmac.digest(self.secret.encode(), f"{at}.".encode() + body, "sha256").hex()
        return given.isascii() and hmac.compare_digest(given, f"sha256={signature}")

    def hear(self, payload: Json) -> Heard:
        if payload.get("account", {}).get("id", self.account) != self.account:
            return Heard()
        if payload["event"] in STATUS_EVENTS:  # one change comes as several of these
            status = payload["status"]
            standing, change = STANDINGS.get(status, Standing.WITH_STAFF), f"{status}:{payload['updated_at']}"
            return Heard([self.standing(f"{payload['id']:d}", change, standing, **{STATUS: status})])
        if payload["event"] == "message_created" and not payload.get("private"):
            return Heard(self._created(payload, payload.get("content_attributes") or {}))
        if payload["event"] == "message_updated":
            return Heard(self._updated(payload, payload.get("content_attributes") or {}))
        return Heard()

    def _created(self, said: Json, more: Json) -> list[InboundMessage]:
        message, status = self._in(said, said["id"]), said["conversation"]["status"]
        letter = more.get("email") or {}
        message.text = said.get("content") or letter.get("subject") or ""
        message.attachments.extend(Attachment(type=each["file_type"]) for each in said.get("attachments", ()))
        author = (said.get("sender") or {}).get("type")
        is_campaign = "campaign_id" in (said.get("additional_attributes") or {})
        if not (message.text.strip() or message.attachments):
            return []
        if said["message_type"] == "incoming":
            standing = Standing.WITH_STAFF if status in ("open", "snoozed") else Standing.WITH_AGENT
            message.record_only = bool(letter.get("auto_reply"))
            message.sent_at.FromDatetime(min(datetime.fromisoformat(said["created_at"]), datetime.now(UTC)))
        elif said["message_type"] != "outgoing" or author == "agent_bot" or "raise_event" in more:
            return []
        elif (author == "user" and not is_campaign) or more.get("external_echo"):
            standing, message.sender, message.user_id = Standing.TAKEN, "human_agent", ""
            message.metadata["name"] = (said.get("sender") or {}).get("name") or ""
        else:  # an automation's
            message.sender, message.user_id = "system", ""
            return [message]
        control = self.standing(said["conversation"]["id"], f"{said['id']}:{status}", standing, **{STATUS: status})
        return [message] if status == "resolved" else [control, message]

    def _updated(self, said: Json, more: Json) -> list[InboundMessage]:
        if more.get("deleted") and said["message_type"] == "incoming":
            return [self._in(said, f"{said['id']}:deleted", control="retract", refers_to=str(said["id"]))]
        chosen = more.get("submitted_values") if said["content_type"] == "input_select" else None
        values = [str(each.get("value")) for each in chosen or ()]
        return [self._in(said, value, **answer) for value in values if (answer := texts.pressed(value))]

    def _in(self, said: Json, message_id: object, **fields: str) -> InboundMessage:
        """The user is the contact in one inbox. Chatwoot merges contacts by an address that anyone may type."""
        chat = said["conversation"]
        name, inbox = chat["meta"]["sender"].get("name") or "", chat["channel"].removeprefix("Channel::")
        if (chat.get("additional_attributes") or {}).get("type") == "instagram_direct_message":
            inbox = "Instagram"
        metadata = {"name": name, INBOX: inbox, STATUS: chat["status"]}
        user_id = f"{self.name}:{chat['contact_inbox']['id']}"
        return self.message(f"{chat['id']:d}", message_id, user_id=user_id, metadata=metadata, **fields)

    def steps(self, event: Event, http: ClientSession) -> Sequence[Step]:
        start = f"{self.url.rstrip('/')}/api/v1/accounts/{self.account}/conversations/{self.chat(event)}"
        messages, status = self._messages(event), self._status(event)
        requests = [("messages", each) for each in messages] + [("toggle_status", {"status": status})] * bool(status)
        headers = {"api_access_token": self.token}
        return [partial(post, http, f"{start}/{action}", body, headers) for action, body in requests]

    def _messages(self, event: Event) -> list[Json]:
        inbox, buttons = event.reply.metadata.get(INBOX, ""), []
        if is_note := event.type in (events.REQUESTED, events.MISSED) and not event.cause:
            lead = "Nobody has taken this, so the agent carries on until you write.\n" * (event.type == events.MISSED)
            text, most = f"{lead}{event.handoff.reason}\n{event.handoff.summary}", MOST["Api"]
        else:
            text, most = texts.plain(event.reply) * (event.type == events.REPLY), MOST.get(inbox, MOST_ELSEWHERE)
            if event.reply.proposal and inbox in MOST_WITH_BUTTONS:
                buttons = texts.buttons(event.reply, self.manifest.phrases_in(event.language))
                most = MOST_WITH_BUTTONS[inbox]
        common = {"message_type": "outgoing", "private": is_note, "content_attributes": {"raise_event": event.id}}
        messages: list[Json] = [common | {"content": each} for each in texts.split(_MARKUP.sub(" ", text), most)]
        if messages and buttons:
            items = [{"title": label, "value": value} for label, value in buttons]
            attributes = {"raise_event": event.id, "items": items}
            messages[-1] |= {"content_type": "input_select", "content_attributes": attributes}
        return messages

    def _status(self, event: Event) -> str:
        """What Chatwoot told us is not told back to it, as its echo of that could go round for ever."""
        if event.type == events.SHADOWED:
            return "open" * (event.reply.metadata.get(STATUS) == "pending")
        if event.cause:
            return "open" * (event.type == events.TAKEN and event.cause.get(STATUS) == "pending")
        return "pending" if event.type == events.ENDED else "open" * (event.type in events.HANDOFFS)
