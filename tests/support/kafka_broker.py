"""A Kafka-protocol broker on loopback where there is no Docker: librdkafka's mock cluster.

    python kafka_broker.py TOPIC...      prints its address, and serves until its standard input closes

A front holds a group leader's SyncGroup back until the followers' have passed. Without that the mock
answers late followers with InvalidRequest, which is fatal to aiokafka. The mock has no admin API, no
transactions and no de-duplication, and keeps 5 MiB a partition, in memory.
"""

import asyncio
import collections
import ctypes
import os
import struct
import sys
from pathlib import Path

import confluent_kafka

SYNC_GROUP = 14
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
    """The group generation and the number of assignments in a SyncGroup request up to v3."""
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
    return request[group : generation + 4], struct.unpack_from(">i", request, at)[0]


async def serve(topics):
    cluster = MockCluster()
    followers = collections.Counter()

    async def hold_leader(generation, assignments):
        if not assignments:
            followers[generation] += 1
            return
        for _ in range(100):
            if followers[generation] >= assignments - 1:
                break
            await asyncio.sleep(0.01)
        await asyncio.sleep(0.02)
        followers.pop(generation, None)

    async def requests(source, sink):
        try:
            while True:
                size = await source.readexactly(4)
                request = await source.readexactly(int.from_bytes(size, "big"))
                if sync := sync_group(request):
                    await hold_leader(*sync)
                sink.write(size + request)
                await sink.drain()
        finally:
            sink.close()

    async def responses(source, sink):
        try:
            while data := await source.read(65536):
                sink.write(data)
                await sink.drain()
        finally:
            sink.close()

    async def connect(reader, writer):
        upstream, downstream = await asyncio.open_connection("127.0.0.1", cluster.port)
        await asyncio.gather(requests(reader, downstream), responses(upstream, writer), return_exceptions=True)

    server = await asyncio.start_server(connect, "127.0.0.1", 0)
    port = server.sockets[0].getsockname()[1]
    cluster.call("group_initial_rebalance_delay_ms", 100)
    cluster.call("broker_set_host_port", 1, b"127.0.0.1", port)
    for topic in topics:
        cluster.call("topic_create", topic.encode(), PARTITIONS, 1)
    print(f"127.0.0.1:{port}", flush=True)
    await asyncio.to_thread(sys.stdin.read)
    os._exit(0)  # without waiting for the clients that are still connected


if __name__ == "__main__":
    asyncio.run(serve(sys.argv[1:]))
