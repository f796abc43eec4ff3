"""ALFWorld's games: where they are read from, and which split each is in."""

import gzip
import hashlib
import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from raise_agent import RaiseError

_DEV_GAMES = 24
SPLITS = {"unseen": 134, "dev": _DEV_GAMES, "train": None}
_GOAL = re.compile(r'Your task is to: ([^"]*)')


@dataclass(frozen=True)
class Game:
    name: str  # TASK-THING-None-PLACE-ROOM/TRIAL
    goal: str
    domain: str
    grammar: str  # without the goal, so that games share it
    problem: str

    @property
    def room(self) -> str:
        return self.name.partition("/")[0].rpartition("-")[2]


def games_of(folder: Path, split: str) -> list[Game]:
    """In a fixed, shuffled order, so that the first few are a fair sample. No room is in both dev and train."""
    games = sorted(_read(folder, "valid_unseen" if split == "unseen" else "valid_seen"), key=lambda x: _hash(x.name))
    if split == "unseen":
        return games
    dev = sorted(games, key=lambda game: _hash(game.room))[:_DEV_GAMES]
    rooms = {game.room for game in dev}
    return dev if split == "dev" else [game for game in games if game.room not in rooms]


def _hash(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()


def _read(folder: Path, part: str) -> list[Game]:
    try:
        games = [_game(path, fields) for path, fields in _records(folder, part) if _is_playable(path, fields)]
    except (OSError, EOFError, zlib.error, ValueError, LookupError, TypeError) as error:
        raise RaiseError(f"cannot read ALFWorld's {part} games in {folder}: {error!r}") from error
    if not games:
        raise RaiseError(
            f"{folder} has none of ALFWorld's {part} games: run alfworld-download, or name their folder with "
            "--set data=FOLDER"
        )
    return games


def _records(folder: Path, part: str) -> Iterator[tuple[Path, Any]]:
    """From one file with a game on each line, or from the folders of ALFWorld's release."""
    if (packed := folder / f"{part}.jsonl.gz").exists():
        for line in filter(bytes.strip, gzip.decompress(packed.read_bytes()).splitlines()):
            fields = json.loads(line)
            yield Path(fields["path"]), fields
    else:
        for path in folder.glob(f"**/{part}/*/*/game.tw-pddl"):
            yield path, json.loads(path.read_bytes())


def _is_playable(path: Path, fields: Any) -> bool:
    """ALFWorld leaves out the same games."""
    task = path.parts[-3]
    return "solvable" in fields and fields["solvable"] and "movable" not in task and "Sliced" not in task


def _game(path: Path, fields: Any) -> Game:
    before, goal, after = _GOAL.split(fields["grammar"])
    return Game("/".join(path.parts[-3:-1]), goal, fields["pddl_domain"], before + after, fields["pddl_problem"])
