"""A Kafka-protocol broker on loopback where there is no Docker: librdkafka's mock cluster.

    python kafka_broker.py TOPIC...      prints its address, and serves until its standard input closes

Each line of standard input names a method of Front and its arguments, as a JSON list, and gets its result.

The front holds a group leader's SyncGroup back until the followers' have passed. Without that the mock
answers late followers with InvalidRequest, which is fatal to aiokafka. The mock has no admin API, no
transactions and no de-duplication, and keeps 5 MiB a partition, in memory.
"""

import asyncio
import collections
import ctypes
import json
import os
import struct
import sys
from pathlib import Path

import confluent_kafka

PRODUCE, SYNC_GROUP = 0, 14
MESSAGE_TOO_LARGE = 10
PARTITIONS = 8


def librdkafka():
    """The library inside the wheel: beside the package on Linux, and within it on macOS."""
    package = Path(confluent_kafka.__file__).parent
    for folder in (package.with_suffix(".libs"), package / ".dylibs"):
        for library in folder.glob("librdkafka*"):
            return library
    sys.exit("this confluent-kafka has no librdkafka of its own: install it from a wheel")


class MockCluster:
    def __init__(self):
        self._lib = lib = ctypes.CDLL(str(librdkafka()))
        for name in ("conf_new", "new", "mock_cluster_new"):
            getattr(lib, f"rd_kafka_{name}").restype = ctypes.c_void_p
        lib.rd_kafka_mock_cluster_bootstraps.restype = ctypes.c_char_p
        error = ctypes.create_string_buffer(512)
        conf = ctypes.c_void_p(lib.rd_kafka_conf_new())
        lib.rd_kafka_conf_set(conf, b"log_level", b"3", error, 512)
        client = ctypes.c_void_p(lib.rd_kafka_new(0, conf, error, 512))
        self._cluster = ctypes.c_void_p(lib.rd_kafka_mock_cluster_new(client, 1))
        self.port = int(lib.rd_kafka_mock_cluster_bootstraps(self._cluster).split(b":")[1])

    def call(self, name, *args):
        getattr(self._lib, f"rd_kafka_mock_{name}")(self._cluster, *args)


def sync_group(request):
    """The group, its generation and the number of assignments in a SyncGroup request up to v3."""
    api, version = struct.unpack_from(">hh", request)
    if api != SYNC_GROUP or version > 3:
        return None

    def past_string(at):
        return at + 2 + max(0, struct.unpack_from(">h", request, at)[0])

    group = past_string(8)
    generation = past_string(group)
    at = past_string(generation + 4)
    if version == 3:
        at = past_string(at)
    return (
        request[group + 2 : generation].decode(),
        request[generation : generation + 4],
        struct.unpack_from(">i", request, at)[0],
    )


class Front:
    def __init__(self, cluster):
        self._cluster = cluster
        self._followers = collections.Counter()
        self._clients = set()
        self._down = False
        self._largest = sys.maxsize

    def advertise(self, port):
        self._cluster.call("broker_set_host_port", 1, b"127.0.0.1", port)

    def refuse_over(self, size):
        self._largest = size

    def down(self):
        """Cut every connection, and each new one, until `up`. The records stay."""
        self._down = True
        for client in self._clients:
            client.transport.abort()

    def up(self):
        self._down = False

    async def connect(self, reader, writer):
        self._clients.add(writer)
        try:
            if self._down:
                return
            upstream, downstream = await asyncio.open_connection("127.0.0.1", self._cluster.port)
            await asyncio.gather(self._requests(reader, downstream), pipe(upstream, writer), return_exceptions=True)
        finally:
            self._clients.remove(writer)
            writer.close()

    async def _requests(self, source, sink):
        try:
            while True:
                size = await source.readexactly(4)
                request = await source.readexactly(int.from_bytes(size, "big"))
                if sync := sync_group(request):
                    await self._hold_leader(*sync)
                if struct.unpack_from(">h", request) == (PRODUCE,) and len(request) > self._largest:
                    errors = (ctypes.c_int * 1)(MESSAGE_TOO_LARGE)
                    self._cluster.call("push_request_errors_array", PRODUCE, ctypes.c_size_t(1), errors)
                sink.write(size + request)
                await sink.drain()
        finally:
            sink.close()

    async def _hold_leader(self, group, generation, assignments):
        if not assignments:
            self._followers[group, generation] += 1
            return
        for _ in range(300):
            if self._followers[group, generation] >= assignments - 1:
                break
            await asyncio.sleep(0.01)
        await asyncio.sleep(0.02)
        self._followers.pop((group, generation), None)


async def pipe(source, sink):
    try:
        while data := await source.read(65536):
            sink.write(data)
            await sink.drain()
    finally:
        sink.close()


async def serve(topics):
    front = Front(cluster := MockCluster())
    server = await asyncio.start_server(front.connect, "127.0.0.1", 0)
    front.advertise(port := server.sockets[0].getsockname()[1])
    cluster.call("group_initial_rebalance_delay_ms", 100)
    for topic in topics:
        cluster.call("topic_create", topic.encode(), PARTITIONS, 1)
    print(f"127.0.0.1:{port}", flush=True)
    while line := await asyncio.to_thread(sys.stdin.readline):
        method, *arguments = json.loads(line)
        print(json.dumps(getattr(front, method)(*arguments)), flush=True)
    os._exit(0)  # without waiting for the clients that are still connected


if __name__ == "__main__":
    asyncio.run(serve(sys.argv[1:]))
