"""Plain-text e-mail for staff. A customer's words go in the body, and never in a header."""

import re
from collections.abc import Iterator, Sequence
from email.message import EmailMessage
from email.policy import SMTP
from functools import partial
from typing import Annotated
from urllib.parse import urlencode

import aiosmtplib
from aiohttp import ClientSession
from pydantic import AfterValidator, Field
from yarl import URL

from raise_agent.channels import events as types
from raise_agent.channels.base import Pace, Step, Subscriber, Undeliverable, WebAddress, separated
from raise_agent.errors import Unavailable, quoted
from raise_agent.rpc import wire
from raise_agent.runtime import hashing
from raise_agent.text import clip, printable
from raise_agent.v1.events_pb2 import Event

SECONDS = 15
PORTS = {"smtp": 587, "smtps": 465}
SUBJECTS = {
    types.REPLY: "A reply was sent",
    types.DRAFT: "A draft waits to be sent",
    types.REQUESTED: "A conversation needs a person",
    types.TAKEN: "A person took a conversation",
    types.MISSED: "Nobody took a conversation that needed a person",
    types.ENDED: "A conversation is back with the agent",
    types.WRITE: "The agent did what a customer confirmed",
    types.TEST: "This is a test",
}
PAGES = {types.DRAFT: "drafts", types.REQUESTED: "handoffs", types.TAKEN: "handoffs", types.MISSED: "handoffs"}


def _address(text: str) -> str:
    if not re.fullmatch(r"[\w.+'-]+@[\w-]+(\.[\w-]+)*", text, re.ASCII):
        raise ValueError("it must be a bare address, such as sales@example.com")
    return text


def _server(text: str) -> str:
    try:
        if (url := URL(text)).scheme in PORTS and url.host and url.path_qs in ("", "/") and not url.fragment:
            return text
    except ValueError:
        pass
    raise ValueError("it must be like smtp://user:password@host:587 or smtps://…, with the password URL-encoded")


Address = Annotated[str, AfterValidator(_address)]


class Email(Subscriber):
    pace = Pace(lanes=2, gap=0.2)
    common = ("server", "tls", "from", "console")

    to: Annotated[tuple[Address, ...], separated] = Field(min_length=1)
    sender: Address = Field(alias="from")
    server: Annotated[str, AfterValidator(_server)] = Field(repr=False)
    tls: bool = True
    console: WebAddress | None = None

    @property
    def wanted(self) -> Sequence[str]:
        """By default, what somebody has to act on. Where a pack reports its records, they tell of its writes."""
        has_records = any(each.events for each in self.manifest.records.values())
        usual = (types.REQUESTED, types.MISSED, types.DRAFT, "record" if has_records else types.WRITE)
        return types.select(self.manifest, self.events or usual)

    def steps(self, event: Event, http: ClientSession) -> Sequence[Step]:
        letter, domain = EmailMessage(SMTP.clone(cte_type="7bit")), self.sender.partition("@")[2]
        news = f"{'New' if event.type.endswith('.created') else 'Changed'} in {event.record.kind.replace('_', ' ')}"
        letter["Subject"] = f"[{event.pack}] {SUBJECTS.get(event.type, news)}"
        letter["From"], letter["To"], letter["Date"] = self.sender, ", ".join(self.to), wire.moment(event.timestamp)
        letter["Message-ID"] = f"<{event.id}@{domain}>"
        letter["References"] = f"<{hashing.key(event.pack, event.conversation_id).hex()[:32]}@{domain}>"
        letter["Auto-Submitted"] = "auto-generated"
        # Indented, so that no line of a customer's can pass for one of ours.
        lines = (f"{label}: " + "\n    ".join(text.splitlines()) for label, text in self._facts(event) if text)
        letter.set_content(printable("\n".join(lines)))
        return [partial(self._send, letter, domain)]

    def _facts(self, event: Event) -> Iterator[tuple[str, str]]:
        yield "Time", f"{wire.moment(event.timestamp).astimezone(self.manifest.time_zone):%F %R %Z}"
        yield "Conversation", event.conversation_id
        yield "Reason", event.handoff.reason
        yield "Summary", event.handoff.summary
        yield from (("Customer", each) for each in event.query)
        yield "Draft" if event.type == types.DRAFT else "Reply", event.reply.text
        yield "Tool", event.write.action.tool
        yield from ((name, str(value)) for name, value in wire.to_dict(event.write.action.arguments).items())
        yield "Result", event.write.text
        yield from ((name.replace("_", " ").capitalize(), event.record.values[name]) for name in event.record.columns)
        if self.console and event.conversation_id:
            place = urlencode({"pack": event.pack, "id": event.conversation_id})
            yield "Open it", f"{self.console.rstrip('/')}/#{PAGES.get(event.type, 'conversations')}?{place}"

    async def _send(self, letter: EmailMessage, domain: str) -> None:
        url = URL(self.server)
        client = aiosmtplib.SMTP(
            hostname=url.host,
            port=url.explicit_port or PORTS[url.scheme],
            username=url.user,
            password=url.password,
            use_tls=url.scheme == "smtps",
            start_tls=url.scheme == "smtp" and self.tls,
            local_hostname=domain,
            timeout=SECONDS,
        )
        try:
            async with client:
                refused, _ = await client.send_message(letter)
        except aiosmtplib.SMTPRecipientsRefused as error:
            is_final = all(each.code >= 500 for each in error.recipients)
            why = "; ".join(f"{each.recipient}: {_said(each.code, each.message)}" for each in error.recipients)
            raise (Undeliverable if is_final else Unavailable)(why) from None
        except aiosmtplib.SMTPResponseException as error:
            is_final = isinstance(error, aiosmtplib.SMTPDataError) and error.code >= 500
            raise (Undeliverable if is_final else Unavailable)(_said(error.code, error.message)) from None
        except (aiosmtplib.SMTPException, OSError) as error:
            raise Unavailable(f"SMTP: {error}") from None
        if refused:  # another attempt would write to the others again
            why = "; ".join(f"{address}: {_said(each.code, each.message)}" for address, each in refused.items())
            raise Undeliverable(f"it went to all but {why}")


def _said(code: int, message: str) -> str:
    return f"SMTP {code} {quoted(clip(message, 200))}"
