"""All that a visitor can say. Who they are, and where, is never among it: that comes from their token."""

from datetime import UTC, datetime, timedelta
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from raise_agent.errors import Rejected, explain, quoted
from raise_agent.rpc import wire
from raise_agent.text import clip
from raise_agent.v1.messages_pb2 import InboundMessage
from raise_ingress.visitors.sites import Site
from raise_ingress.visitors.tokens import Visitor

MAX_BYTES = 32 * 1024
MAX_TEXT = 2000
LATE, LATEST = 5, 24 * 3600  # seconds


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    @classmethod
    def parse(cls, body: str | bytes) -> Self:
        try:
            return cls.model_validate(wire.json_object(body))
        except ValidationError as error:
            raise Rejected(clip(explain(error), 300)) from None


class Arrival(_Request):
    """With a token to carry on, with a signed user, or with neither to begin."""

    pack: str = ""
    token: str = ""
    user: str = ""


class Hello(_Request):
    token: str


class Message(_Request):
    token: str
    id: str = Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")
    text: str = Field(default="", max_length=MAX_TEXT)
    entities: dict[str, str] = {}
    control: Literal["", "confirm", "reject", "handoff", "feedback"] = ""
    refers_to: str = ""
    rating: int = Field(default=0, ge=0, le=5)
    waited: int = Field(default=0, ge=0)  # seconds since it was written

    def inbound(self, visitor: Visitor, site: Site) -> InboundMessage:
        if self.control and (self.text or self.entities):  # a handoff's text would be shown to staff as its reason
            raise Rejected("a control goes without text and entities")
        if (self.control == "feedback") != bool(self.rating):
            raise Rejected("a rating from 1 to 5 goes with the control feedback")
        for slot in self.entities.keys() - site.slots:
            raise Rejected(
                f"{quoted(slot[:40])} is no entity of this agent, which has: {', '.join(site.slots) or 'none'}"
            )
        message = InboundMessage(
            pack=visitor.pack,
            conversation_id=visitor.conversation_id,
            user_id=visitor.user_id,
            message_id=self.id,
            text=self.text,
            entities=self.entities,
            control=self.control,
            refers_to=self.refers_to,
        )
        if self.rating:
            message.feedback.rating = self.rating
        if self.text and self.waited > LATE:  # a yes that was typed offline does not answer a later question
            message.sent_at.FromDatetime(datetime.now(UTC) - timedelta(seconds=min(self.waited, LATEST)))
        return message
