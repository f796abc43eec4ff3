"""The IM platform: it knows the public topics and the public gRPC services, and notes all that it sends and gets."""

import asyncio
import base64
import json
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from typing import Self

import grpc
from confluent_kafka import OFFSET_BEGINNING, Consumer, KafkaException, Message, Producer, TopicPartition
from google.protobuf.json_format import MessageToDict, ParseDict

from raise_agent.runtime.tasks import background
from raise_agent.v1.dialogue_pb2 import GetConversationRequest
from raise_agent.v1.dialogue_pb2_grpc import DialogueServiceStub
from raise_agent.v1.messages_pb2 import InboundMessage
from raise_agent.v1.operator_pb2 import SayRequest
from raise_agent.v1.operator_pb2_grpc import OperatorServiceStub
from tests.measure.chaos.checker import Json, Sent
from tests.measure.chaos.ledger import Ledger
from tests.measure.chaos.waiting import PATIENCE, until, until_none

READ = ("replies", "deadletter", "trajectories")
RETRY = (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.DEADLINE_EXCEEDED, grpc.StatusCode.CANCELLED)
CHANNEL = {"grpc.max_reconnect_backoff_ms": 1000, "grpc.enable_http_proxy": 0, "grpc.lb_policy_name": "round_robin"}
LOOK_SECONDS = 10  # for a question to the brokers, which is then asked again


class Platform:
    def __init__(self, bootstrap: str, channel: grpc.aio.Channel, ledger: Ledger, pause: float) -> None:
        self.dialogue, self._operator = DialogueServiceStub(channel), OperatorServiceStub(channel)
        self.ledger, self._pause = ledger, pause
        self.sent: dict[str, list[Sent]] = defaultdict(list)  # in the conversations that are open
        self._answers: dict[str, dict[str, Json]] = defaultdict(dict)
        self._news: dict[str, asyncio.Event] = defaultdict(asyncio.Event)
        self._read_to: dict[tuple[str, int], int] = defaultdict(int)
        self._config = {"bootstrap.servers": bootstrap, "log_level": 0, "reconnect.backoff.max.ms": 500}
        # Without idempotence, a change of leader could swap a conversation's messages before RAISE has seen them.
        options = {"enable.idempotence": True, "message.timeout.ms": 0, "linger.ms": pause * 500}
        self._producer = Producer(self._config | options)

    @classmethod
    @asynccontextmanager
    async def connected(cls, bootstrap: str, ingress: str, pause: float = 0.05) -> AsyncIterator[Self]:
        """`pause` is the seconds between two reads of the topics. A message waits for others for half as long."""
        async with grpc.aio.insecure_channel(ingress, list(CHANNEL.items())) as channel:
            with closing(Ledger()) as ledger:
                self = cls(bootstrap, channel, ledger, pause)
                try:
                    async with background(self._read()):
                        yield self
                finally:
                    self._producer.purge()

    def replies(self) -> int:
        """How many have come so far, with their repeats."""
        return self.ledger.counts["replies"]

    def say(self, conversation: str, text: str = "", *, states: tuple[str, ...] = ("answered",), **fields) -> Sent:
        """Send a new message over Kafka. `states` are those in which it may rightly end."""
        self.publish(sent := self.compose(conversation, text, states=states, **fields))
        return sent

    def compose(self, conversation: str, text: str, *, states: tuple[str, ...], **fields) -> Sent:
        name = f"m{len(self.sent[conversation])}"
        sent = Sent({"conversation_id": conversation, "message_id": name, "text": text, **fields}, states)
        self.sent[conversation].append(sent)
        return sent

    def publish(self, sent: Sent) -> None:
        self._producer.produce("raise.inbound", json.dumps(sent.message), sent.conversation)

    def publish_rubbish(self, conversation: str, payload: bytes) -> None:
        self.ledger.note(conversation, "rubbish", payload)
        self._producer.produce("raise.inbound", payload, conversation)

    async def call(self, sent: Sent) -> None:
        await self._persist(self.dialogue.Send, ParseDict(sent.message, InboundMessage()))

    async def speak_as_colleague(self, conversation: str, text: str) -> None:
        await self._persist(self._operator.Say, SayRequest(conversation_id=conversation, message_id=text, text=text))

    def answer(self, sent: Sent) -> Json | None:
        return self._answers[sent.conversation].get(sent.id)

    async def reply_to(self, sent: Sent) -> Json:
        news = self._news[sent.conversation]
        return await until(f"the reply to {sent}", lambda: self.answer(sent), every=5, progress=self.replies, news=news)

    def close(self, conversation: str) -> None:
        """Nothing more will be sent in it. Whatever still comes goes to the ledger all the same."""
        self.ledger.note(conversation, "sent", (conversation, self.sent.pop(conversation)))
        self._answers.pop(conversation, None)
        self._news.pop(conversation, None)

    async def stored(self, conversation: str) -> list[Json]:
        """Nothing, if the conversation is unknown."""
        entries, more = [], True
        while more:
            after = entries[-1]["position"] if entries else 0
            request = GetConversationRequest(conversation_id=conversation, after=after)
            try:
                page = await self._persist(self.dialogue.GetConversation, request)
            except grpc.aio.AioRpcError as error:
                if error.code() == grpc.StatusCode.NOT_FOUND:
                    return []
                raise
            entries += [MessageToDict(each, preserving_proto_field_name=True) for each in page.entries]
            more = page.more
        return entries

    async def committed(self, group: str, topic: str) -> dict[int, int]:
        """By partition."""

        def look(consumer: Consumer) -> dict[int, int]:
            places = [TopicPartition(*place) for place in _places(consumer, topic)]
            return {each.partition: max(0, each.offset) for each in consumer.committed(places, LOOK_SECONDS)}

        return await self._ask(group, look)

    async def lag(self, group: str, topic: str) -> int:
        """How many records the group has yet to commit, and this has yet to publish."""
        unsent, ends = len(self._producer), await self._ask(group, lambda consumer: _ends(consumer, topic))
        committed = await self.committed(group, topic)
        return unsent + sum(max(0, end - committed[number]) for (_, number), end in ends.items())

    async def catch_up(self) -> None:
        """Read the topics to their ends."""
        ends = await self._ask("platform", lambda consumer: _ends(consumer, *READ))

        async def unread() -> int:
            return sum(max(0, end - self._read_to[place]) for place, end in ends.items())

        await until_none("the last records", unread)

    async def _ask(self, group: str, question: Callable[[Consumer], dict]) -> dict:
        def attempt() -> dict | None:
            with suppress(KafkaException), self._consumer(group) as consumer:
                return question(consumer)
            return None

        return await until("the brokers to answer", lambda: asyncio.to_thread(attempt), every=0.5)

    async def _read(self) -> None:
        with self._consumer("platform") as consumer:
            consumer.assign([TopicPartition(*place, OFFSET_BEGINNING) for place in _places(consumer, *READ)])
            while True:
                self._producer.poll(0)
                for record in consumer.consume(5000, 0):
                    if not record.error():
                        self._note(record)
                        self._read_to[record.topic(), record.partition()] = record.offset() + 1
                await asyncio.sleep(self._pause)

    def _note(self, record: Message) -> None:
        conversation, value = record.key().decode(), json.loads(record.value())
        match record.topic():
            case "raise.replies":
                self.ledger.note(conversation, "replies", value)
                if conversation in self.sent:
                    self._answers[conversation] |= dict.fromkeys(value["in_reply_to"], value)
                    self._news[conversation].set()
            case "raise.deadletter":
                self.ledger.note(conversation, "dead letters", base64.b64decode(value["payload"]))
            case "raise.trajectories":
                self.ledger.note(conversation, "published turns", value["turn_id"])

    def _consumer(self, group: str) -> closing[Consumer]:
        options = {"group.id": f"raise.{group}", "enable.auto.commit": False, "auto.offset.reset": "earliest"}
        return closing(Consumer(self._config | options))

    async def _persist(self, method, request):
        """Call again after an outage, as the contract asks."""

        async def attempt():
            try:
                return await method(request, timeout=30)
            except grpc.aio.AioRpcError as error:
                if error.code() not in RETRY:
                    raise
                return None

        return await until(f"an answer for {request.conversation_id}", attempt, every=0.5, progress=self.replies)


def _places(consumer: Consumer, *topics: str) -> list[tuple[str, int]]:
    known = consumer.list_topics(timeout=PATIENCE).topics
    return [(name, number) for name in (f"raise.{each}" for each in topics) for number in known[name].partitions]


def _ends(consumer: Consumer, *topics: str) -> dict[tuple[str, int], int]:
    places = _places(consumer, *topics)
    return {place: consumer.get_watermark_offsets(TopicPartition(*place), LOOK_SECONDS)[1] for place in places}
