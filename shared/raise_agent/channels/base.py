"""What a kind of receiver is written with. Its class's fields are its settings."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated, Any, ClassVar

from aiohttp import ClientSession
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, InstanceOf, ValidationInfo, field_validator
from yarl import URL

from raise_agent.channels import events as types
from raise_agent.channels.events import STANDING, Standing
from raise_agent.errors import RaiseError, Unavailable
from raise_agent.packs.manifest import Manifest
from raise_agent.settings import Count
from raise_agent.v1.events_pb2 import Event
from raise_agent.v1.messages_pb2 import InboundMessage

Json = dict[str, Any]
Step = Callable[[], Awaitable[object]]


class Undeliverable(RaiseError):
    """The receiver refuses this event, and would again. After any other error it is tried again."""


class Throttled(Unavailable):
    """The receiver wants nothing at all for a while."""

    def __init__(self, message: str, seconds: float) -> None:
        super().__init__(message)
        self.seconds = seconds


def _web_address(text: str) -> str:
    try:
        if (url := URL(text)).scheme in ("http", "https") and url.host:
            return text
    except ValueError:
        pass
    raise ValueError("it must be an address that begins with https:// or http://")


WebAddress = Annotated[str, AfterValidator(_web_address)]
separated = BeforeValidator(lambda text: text.replace(",", " ").split())


@dataclass(frozen=True)
class Pace:
    """It holds for all replicas together, so a receiver gets at most `lanes / gap` requests a second."""

    lanes: int = 8  # conversations at once
    gap: float = 0  # seconds after each request in a conversation
    longest_pause: timedelta = timedelta(minutes=15)  # between attempts
    patience: timedelta = timedelta(days=3)  # after which a delivery has failed


def for_customers(lanes: int, gap: float) -> Pace:
    """Somebody is waiting, and by tomorrow will have stopped."""
    return Pace(lanes, gap, longest_pause=timedelta(seconds=30), patience=timedelta(days=1))


class Receiver(BaseModel, ABC):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)
    pace: ClassVar[Pace] = Pace()
    common: ClassVar[tuple[str, ...]] = ()  # settings that a named one takes from the unnamed one, if it lacks them

    name: str
    manifest: InstanceOf[Manifest]

    @property
    def wanted(self) -> Sequence[str]:
        """The types of event that it gets from every conversation of its pack."""
        return ()

    @abstractmethod
    def steps(self, event: Event, http: ClientSession) -> Sequence[Step]:
        """The requests that deliver the event. A later attempt leaves out those that went through."""

    async def test(self, event: Event, http: ClientSession) -> str:
        """Try the settings, and say what came of it."""
        for step in self.steps(event, http):
            await step()
        return "it accepted a test event"


class Subscriber(Receiver):
    """It hears of events, and never speaks."""

    events: Annotated[tuple[str, ...], separated] = ()

    @field_validator("events")
    @classmethod
    def _known(cls, names: tuple[str, ...], given: ValidationInfo) -> tuple[str, ...]:
        types.select(given.data["manifest"], names)
        return names

    @property
    def wanted(self) -> Sequence[str]:
        return types.select(self.manifest, self.events)


@dataclass(frozen=True)
class Heard:
    messages: Sequence[InboundMessage] = ()
    response: Json | None = None  # for the platform, once they are stored


class Channel(Receiver):
    """Customers write through it. It gets the replies and handoffs of its own conversations."""

    rate: Count = 30  # messages a minute in one conversation, beyond which they are kept and not answered
    daily: Count = 300  # likewise a day, so that one customer cannot spend the model tokens of all

    @abstractmethod
    def is_genuine(self, headers: Mapping[str, str], body: bytes) -> bool:
        """Whether the platform sent this request."""

    @abstractmethod
    def hear(self, payload: Json) -> Heard:
        """An event that is repeated must give the same message ids. A payload of the wrong shape may raise."""

    async def connect(self, url: str, http: ClientSession) -> str:
        """Have the platform send its events to this address, or say how to."""
        return f"enter {url} as the address of its webhook"

    async def test(self, event: Event, http: ClientSession) -> str:
        return "it can only be tested by writing to it"

    def message(self, chat: object, message_id: object, **fields: Any) -> InboundMessage:
        """In the conversation that the platform calls `chat`."""
        made = InboundMessage(pack=self.manifest.name, conversation_id=f"{self.name}:{chat}", **fields)
        made.message_id, made.metadata["channel"] = str(message_id), self.name
        return made

    def standing(self, chat: object, message_id: object, standing: Standing, **metadata: str) -> InboundMessage:
        control, metadata[STANDING] = types.CONTROLS[standing], standing
        return self.message(chat, message_id, control=control, sender="human_agent", metadata=metadata)

    def chat(self, event: Event) -> str:
        return event.conversation_id.removeprefix(f"{self.name}:")
