"""Saved episodes: for each, JSON for programs and a transcript for people."""

from collections.abc import Iterator
from pathlib import Path

from raise_agent.errors import Rejected
from raise_agent.formats import read_versioned
from raise_agent.packs.environment import FORMAT, Episode
from raise_agent.rpc import wire
from raise_agent.text import printable, storable

SUFFIX = ".episode.json"


def file_of(folder: Path, split: str, seed: int) -> Path:
    return folder / f"{split}-{seed}{SUFFIX}"


def files_in(folder: Path) -> list[Path]:
    if not (files := sorted(folder.rglob(f"*{SUFFIX}"))):
        raise Rejected(f"there are no episodes in {folder}: `raise episodes play --out` saves them")
    return files


def read(file: Path) -> Episode:
    return read_versioned(file, Episode, format=FORMAT)


def read_episodes(folder: Path) -> list[Episode]:
    """All that are saved in the folder, or below it."""
    return list(map(read, files_in(folder)))


def save(episode: Episode, folder: Path) -> None:
    """The JSON comes last, and whole or not at all: an episode that has it is not played again."""
    folder.mkdir(parents=True, exist_ok=True)
    text = printable(storable("\n".join(_transcript(episode))))
    (folder / f"{episode.split}-{episode.seed}.txt").write_text(f"{text}\n", encoding="utf-8")
    file = file_of(folder, episode.split, episode.seed)
    partial = file.with_suffix(".partial")
    partial.write_text(wire.to_json(episode.model_dump()), encoding="utf-8")
    partial.replace(file)


def outcome(episode: Episode) -> str:
    return f"reward {episode.reward:g}" + {None: "", True: ", success", False: ", failure"}[episode.success]


def _transcript(episode: Episode) -> Iterator[str]:
    yield f"{episode.policy}, {episode.split} seed {episode.seed}: {outcome(episode)}"
    yield from filter(None, [episode.goal, episode.start.observation, episode.start.state])
    for number, move in enumerate(episode.moves, 1):
        asides = [(name, note) for name, notes in move.notes.items() for note in notes]
        asides += [("barred", "; ".join(move.barred)), ("thought", move.thought), ("error", move.error)]
        asides.append(("label", move.label * (move.label != move.action)))
        yield ""
        yield from (f"[{name}] {text}" for name, text in asides if text)
        yield f"{number} > {move.action}" + f"  (reward {move.result.reward:g})" * bool(move.result.reward)
        yield from filter(None, [move.result.observation, move.result.state])
