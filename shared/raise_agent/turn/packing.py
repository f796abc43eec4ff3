"""A trajectory as it is stored. Its prompt repeats its history and notes, so it compresses to about a third.

A packed one is a zero byte, the ids of its examples, a zero byte, and the protobuf in Zstandard. The ids are in clear
so that SQL can find the turns that quote an example. No protobuf begins with a zero, so a plain one opens too.
"""

from cramjam import zstd

from raise_agent.turn import redaction
from raise_agent.v1.turn_pb2 import Trajectory

_MARK = b"\0"


def pack(turn: Trajectory) -> bytes:
    ids = "\n".join(redaction.quoted_by(turn)).encode().replace(_MARK, b"")
    return b"".join((_MARK, ids, _MARK, bytes(zstd.compress(turn.SerializeToString()))))


def unpack(stored: bytes) -> Trajectory:
    if stored.startswith(_MARK):
        stored = bytes(zstd.decompress(stored.split(_MARK, 2)[2]))
    return Trajectory.FromString(stored)
