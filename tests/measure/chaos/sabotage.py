"""The `raise` command with one defence broken, to show that the tests notice: sabotage.py DEFENCE serve NAME."""

import asyncio
import os
import sys
from collections.abc import Callable, Sequence
from types import SimpleNamespace
from unittest.mock import patch

import psycopg
from aiokafka import AIOKafkaConsumer

from raise_agent.bus import Record, Topic
from raise_agent.bus.kafka import KafkaBus
from raise_app.cli import main
from raise_memory import intake, turns
from raise_tools.effects import Effect


def replace(owner: object, name: str, new: object) -> None:
    """Fails if there is nothing of that name."""
    patch.object(owner, name, new).start()


def fencing() -> None:
    """Memory takes any lease for the latest."""
    replace(turns, "_holds", lambda *_: True)


def deduplication() -> None:
    """Memory takes every message for a new one."""
    replace(intake, "hashing", SimpleNamespace(key=lambda *_: os.urandom(32)))
    with psycopg.connect(os.environ["RAISE_DATABASE_URL"]) as connection:
        connection.execute("ALTER TABLE memory.messages DROP CONSTRAINT IF EXISTS messages_conversation_message_id_key")


def _publishing_replies(change: Callable[[Sequence[Record]], Sequence[Record]]) -> None:
    publish = KafkaBus.publish

    async def changed(bus: KafkaBus, topic: Topic, records: Sequence[Record]) -> None:
        await publish(bus, topic, change(records) if topic == Topic.REPLIES else records)

    replace(KafkaBus, "publish", changed)


def ordering() -> None:
    """A relay publishes the replies that it has taken last to first."""
    _publishing_replies(lambda records: records[::-1])


def acknowledgement() -> None:
    """A relay takes a conversation's replies for delivered once the broker has the last.

    A lone reply gets through, since the faults wait for those.
    """
    _publishing_replies(lambda records: list({record.key: record for record in records}.values()))


def idempotence() -> None:
    """The tools service takes every attempt at a write for a new write."""
    made = Effect.__init__
    replace(Effect, "__init__", lambda self, pack, conversation, _: made(self, pack, conversation, os.urandom(8).hex()))


def polling() -> None:
    """A consumer stays in its group, and takes no records."""
    replace(AIOKafkaConsumer, "getone", lambda *_, **__: asyncio.Event().wait())


if __name__ == "__main__":
    defences = fencing, deduplication, ordering, acknowledgement, idempotence, polling
    {each.__name__: each for each in defences}[sys.argv.pop(1)]()
    main()
