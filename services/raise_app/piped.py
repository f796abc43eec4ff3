"""`raise chat --json`: a line in, a line out."""

import asyncio
import codecs
import io
import json
import re
import sys
import threading
import uuid
from collections.abc import AsyncIterator
from contextlib import suppress

from raise_agent import wire
from raise_agent.errors import Rejected
from raise_agent.text import storable
from raise_agent.v1.messages_pb2 import InboundMessage
from raise_app.link import Link


async def chat(link: Link, pack: str, conversation_id: str) -> None:
    """A refused line is answered with its error, so that lines in and out still pair up, and fails the command."""
    refused, number = [], 0
    async for line in input_lines():
        number += 1
        answer: object = None
        try:
            if line.strip():
                *_, last = [event async for event in link.stream(_message(line, pack, conversation_id))]
                answer = wire.to_dict(last.reply) if last.HasField("reply") else None
        except Rejected as error:
            answer = {"error": str(error)}
            refused.append(f"line {number}: {error}")
        print(json.dumps(answer, ensure_ascii=False), flush=True)
    if refused:
        raise Rejected(refused[0] + (f" (and {len(refused) - 1} more)" if refused[1:] else ""))


async def input_lines() -> AsyncIterator[str]:
    """Standard input, in UTF-8 or marked UTF-16. A daemon thread reads it, so a signal need not wait for a line."""
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[str]()
    wanted = threading.Semaphore(0)

    def read() -> None:
        with suppress(RuntimeError):  # the loop has closed
            try:
                with open(sys.stdin.fileno(), "rb", closefd=False) as data:
                    wide = data.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
                    for line in io.TextIOWrapper(data, "utf-16" if wide else "utf-8-sig", errors="replace"):
                        loop.call_soon_threadsafe(lines.put_nowait, line)
                        wanted.acquire()
            finally:
                loop.call_soon_threadsafe(lines.put_nowait, "")

    threading.Thread(target=read, daemon=True).start()
    while line := await lines.get():
        yield line.rstrip("\n")
        wanted.release()


def _message(line: str, pack: str, conversation_id: str) -> InboundMessage:
    """Ids that a line leaves out are the chat's to give."""
    if re.match(r'\s*\{\s*["}]', line):
        message = wire.decode(InboundMessage, line.encode())
    else:
        message = InboundMessage(text=storable(line))
    message.pack = message.pack or pack
    message.conversation_id = message.conversation_id or conversation_id
    message.message_id = message.message_id or uuid.uuid4().hex
    return message
