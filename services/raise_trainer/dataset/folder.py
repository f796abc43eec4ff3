"""A dataset on disk: `dataset.json`, and a file of scenes for each split."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Self

import yaml
from pydantic import BaseModel

from raise_agent.errors import Rejected
from raise_agent.formats import read_versioned
from raise_agent.rpc import wire
from raise_agent.text import read_text
from raise_agent.turn.steps import FINISH
from raise_agent.v1.scene_pb2 import Scene

FORMAT = 1
SPLITS = ("train", "test", "held")


class Dataset(BaseModel):
    """dataset.json. Beside it are train.jsonl, test.jsonl and held.jsonl."""

    format: int = FORMAT
    pack: str  # a built-in pack's name, or a folder
    pack_version: str
    seed: int
    counts: dict[str, int]
    stages: dict[str, Any] = {}  # what each kept and dropped
    has_documents: bool | None = None  # for a large model to search. None leaves it to the pack's own
    of_episodes: bool = False  # its scenes are steps in the pack's environment, and it has only train.jsonl

    @classmethod
    def load(cls, folder: Path) -> Self:
        file = folder / "dataset.json"
        if not file.is_file():
            raise Rejected(f"{folder} is no dataset: it has no dataset.json. `raise dataset build` makes one")
        return read_versioned(file, cls, format=FORMAT)

    def save(self, folder: Path) -> None:
        write_lines(folder / "dataset.json", [self.model_dump_json(indent=2)])


def read_scenes(file: Path) -> Iterator[Scene]:
    for number, line in enumerate(read_text(file).split("\n"), 1):
        try:
            if line.strip():
                yield wire.decode(Scene, line.encode())
        except Rejected as error:
            raise Rejected(f"{file}, line {number}: {error}") from error


def scene_line(scene: Scene) -> str:
    return wire.encode(scene, "json").decode()


def write_examples(folder: Path, scenes: Iterable[Scene]) -> int:
    """Supported pairs that stand on their own, as a pack's examples.yaml has them. Returns how many."""
    pairs: dict[str, dict[str, str]] = {}
    for scene in scenes:
        query, last = scene.memory.query[0].text, scene.steps[-1]
        if last.action == FINISH and not scene.augmentation and query and (scene.round == 1 or len(query) > 25):
            about = [entity.id for step in scene.steps for entity in step.observation.about] or [
                step.action for step in scene.steps[:-1]
            ]
            pairs.setdefault(query, {"query": query, "response": last.text} | ({"about": about[0]} if about else {}))
    write_lines(folder / "examples.yaml", [yaml.safe_dump(list(pairs.values()), allow_unicode=True, sort_keys=False)])
    return len(pairs)


def write_lines(file: Path, lines: Iterable[str]) -> None:
    """All or nothing."""
    partial = file.with_name(f"{file.name}.partial")
    with partial.open("w", encoding="utf-8") as output:
        output.writelines(f"{line}\n" for line in lines)
    partial.replace(file)
