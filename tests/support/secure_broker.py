"""TLS and SASL before the mock broker, which has neither. SCRAM follows RFC 5802."""

import asyncio
import base64
import hashlib
import hmac
import struct
from contextlib import asynccontextmanager, closing, suppress

from tests.support.kafka import tell
from tests.support.kafka_broker import pipe

HANDSHAKE, VERSIONS, AUTHENTICATE = 17, 18, 36
AUTHENTICATION_FAILED = 58
USERNAME, PASSWORD = "agent", "open sesame"


@asynccontextmanager
async def secured(bootstrap, broker, *, tls=None, sasl=False):
    """Yields the address, which is the one that the broker advertises from then on."""
    connections = set()

    async def connect(reader, writer):
        connections.add(asyncio.current_task())
        upstream, downstream = await asyncio.open_connection(*bootstrap.split(":"))
        with closing(writer), closing(downstream), suppress(EOFError, OSError):
            if not sasl or await _log_in(reader, writer, upstream, downstream):
                await asyncio.gather(pipe(reader, downstream), pipe(upstream, writer), return_exceptions=True)

    async with await asyncio.start_server(connect, "127.0.0.1", 0, ssl=tls) as server:
        tell(broker, "advertise", port := server.sockets[0].getsockname()[1])
        yield f"127.0.0.1:{port}"
    await asyncio.gather(*connections)


async def _log_in(reader, writer, upstream, downstream):
    """Before it, a client may ask only for versions, as with Kafka."""
    exchange = None
    while True:
        request = await _frame(reader)
        api, _, correlation, client = struct.unpack_from(">hhih", request)
        body = request[10 + client :]
        if api == VERSIONS:
            downstream.write(_sized(request))
            writer.write(_sized(_with_sasl(await _frame(upstream))))
        elif api == HANDSHAKE:
            mechanism = body[2:].decode()
            exchange = _plain() if mechanism == "PLAIN" else _scram(f"sha{mechanism[-3:]}")
            next(exchange)
            writer.write(_sized(struct.pack(">ihi", correlation, 0, 1) + body))
        elif api == AUTHENTICATE:
            answer, verdict = exchange.send(body[4:])
            error = AUTHENTICATION_FAILED if verdict is False else 0
            writer.write(_sized(struct.pack(">ihh", correlation, error, -1) + _sized(answer)))
            if verdict is not None:
                return verdict
        else:
            return False


def _plain():
    """Takes a client's messages, and yields each answer with the verdict, or with None before the last."""
    message = yield
    yield b"", message.decode().split("\0")[1:] == [USERNAME, PASSWORD]


def _scram(digest):
    first = (yield).decode().removeprefix("n,,")
    fields = dict(each.split("=", 1) for each in first.split(","))
    challenge = f"r={fields['r']}server,s={base64.b64encode(b'salt').decode()},i=4096"
    last, _, proof = (yield challenge.encode(), None).decode().rpartition(",p=")
    salted = hashlib.pbkdf2_hmac(digest, PASSWORD.encode(), b"salt", 4096)
    said, key = f"{first},{challenge},{last}".encode(), hmac.digest(salted, b"Client Key", digest)
    signature = hmac.digest(hashlib.new(digest, key).digest(), said, digest)
    right = fields["n"] == USERNAME and base64.b64decode(proof) == bytes(map(int.__xor__, key, signature))
    yield b"v=" + base64.b64encode(hmac.digest(hmac.digest(salted, b"Server Key", digest), said, digest)), right


def _with_sasl(versions):
    """An ApiVersions response, with SASL's two requests added to its list."""
    correlation, error, count = struct.unpack_from(">ihi", versions)
    added = struct.pack(">6h", HANDSHAKE, 1, 1, AUTHENTICATE, 0, 0)
    return struct.pack(">ihi", correlation, error, count + 2) + added + versions[10:]


async def _frame(reader):
    return await reader.readexactly(int.from_bytes(await reader.readexactly(4), "big"))


def _sized(data):
    return len(data).to_bytes(4, "big") + data
