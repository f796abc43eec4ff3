"""Some of the teacher's conversations. They keep a compact model from forgetting how to talk, verify and judge."""

import gzip
import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice
from pathlib import Path

from raise_agent.rpc import wire
from raise_agent.v1.scene_pb2 import Scene
from raise_trainer.dataset.folder import scene_line

FILE = Path(__file__).with_suffix(".jsonl.gz")  # `make model` writes it
TEACHER = "teaching"  # as a scene's source
SCENES_FOR_EACH = 5  # conversation, which has about as many tokens as they have


def among(scenes: Iterable[Scene]) -> Iterator[Scene]:
    yield from (own := list(scenes))
    if all(each.source != TEACHER for each in own):
        rehearsed = (wire.decode(Scene, line) for line in gzip.decompress(FILE.read_bytes()).splitlines())
        conversations = groupby(rehearsed, lambda each: each.conversation_id)
        for _, its_scenes in islice(conversations, math.ceil(len(own) / SCENES_FOR_EACH)):
            yield from its_scenes


def write(scenes: Sequence[Scene]) -> None:
    FILE.write_bytes(gzip.compress("\n".join(map(scene_line, scenes)).encode(), mtime=0))
