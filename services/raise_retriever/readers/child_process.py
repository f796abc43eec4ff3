"""Reads a document in a process of its own, so that no file can stall or kill the one that serves."""

import asyncio
import json
import os
import resource
import sys
from contextlib import suppress

from google.protobuf.json_format import MessageToDict

from raise_agent.errors import Rejected
from raise_agent.v1.turn_pb2 import Passage
from raise_retriever.readers.formats import Reading, check_size, kind_of, read

SECONDS = 120
MEMORY = 1_000_000_000
_SHORT = 32_000  # bytes of Markdown, text or HTML, which are read sooner than a process starts
_CHILD = f"from {__name__} import answer; answer()"


async def read_safely(name: str, content: bytes, *, media_type: str = "", encoding: str = "") -> Reading:
    """As `read`, within limits on time and memory."""
    check_size(name, len(content))
    if kind_of(name, content, media_type) in ("Markdown", "text", "HTML") and len(content) <= _SHORT:
        return await asyncio.to_thread(read, name, content, media_type=media_type, encoding=encoding)
    request = json.dumps({"name": name, "media_type": media_type, "encoding": encoding}).encode()
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-c", _CHILD),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
        env={key: value for key, value in os.environ.items() if key.startswith(("PYTHON", "LD_"))},  # and no secret
        start_new_session=True,  # so that Ctrl-C reaches the parent alone
    )
    try:
        async with asyncio.timeout(SECONDS):
            output, _ = await child.communicate(request + b"\n" + content)
    except TimeoutError:
        raise Rejected(f"{name} took more than {SECONDS} seconds to read: it is damaged, or must be split") from None
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await child.wait()
    if child.returncode:
        raise Rejected(f"{name} is damaged, or needs more than {MEMORY // 1_000_000_000} GB of memory to read")
    return await asyncio.to_thread(_reading, output)


def answer() -> None:
    """The child's side. The limit on CPU ends it even if its parent has died."""
    for limit, most in ((resource.RLIMIT_CPU, SECONDS), (resource.RLIMIT_DATA, MEMORY), (resource.RLIMIT_CORE, 0)):
        with suppress(ValueError):  # it is lower already, or this system has none
            resource.setrlimit(limit, (most, most))
    request = json.loads(sys.stdin.buffer.readline())
    try:
        reading = read(content=sys.stdin.buffer.read(), **request)
    except Rejected as error:
        print(json.dumps({"refusal": str(error)}))
    else:
        print(json.dumps(vars(reading) | {"passages": list(map(MessageToDict, reading.passages))}))


def _reading(output: bytes) -> Reading:
    found = json.loads(output)
    if "refusal" in found:
        raise Rejected(found["refusal"])
    return Reading([Passage(**each) for each in found["passages"]], found["warnings"], found["text"])
