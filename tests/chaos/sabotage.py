"""The `raise` command with one defence broken, to show that the tests notice: sabotage.py DEFENCE serve NAME."""

import asyncio
import os
import sys

import psycopg
from aiokafka import AIOKafkaConsumer

from raise_app.cli import main
from raise_memory import intake, turns


def fencing() -> None:
    """Memory takes any lease for the latest."""
    fenced = turns._fenced

    async def unfenced(connection, lease, *arguments, **values):
        cursor = await connection.execute("SELECT epoch FROM memory.conversations WHERE id = %s", [lease.conversation])
        lease.epoch = (await cursor.fetchone())["epoch"]
        return await fenced(connection, lease, *arguments, **values)

    turns._fenced = unfenced


def deduplication() -> None:
    """Memory takes every message for a new one."""
    intake.message_key = lambda *_: os.urandom(32)
    with psycopg.connect(os.environ["RAISE_DATABASE_URL"]) as connection:
        connection.execute("ALTER TABLE memory.messages DROP CONSTRAINT messages_conversation_message_id_key")


def polling() -> None:
    """A consumer stays in its group, and takes no records."""
    AIOKafkaConsumer.getmany = lambda *_, **__: asyncio.Event().wait()


if __name__ == "__main__":
    {"fencing": fencing, "deduplication": deduplication, "polling": polling}[sys.argv.pop(1)]()
    main()
