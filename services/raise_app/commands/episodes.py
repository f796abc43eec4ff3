"""`raise episodes`."""

import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path

from raise_agent.errors import Rejected
from raise_agent.packs.environment import TRAIN, Episode
from raise_agent.packs.pack import Pack
from raise_agent.settings import Settings
from raise_agent.turn.episodes import files
from raise_agent.v1.scene_pb2 import Scene
from raise_app.arena import MODEL, Arena, Entry, environment_of
from raise_app.commands import Report
from raise_planner.episodes import playing
from raise_trainer.dataset.folder import Dataset, scene_line, write_lines
from raise_trainer.episodes.scenes import Selection, thinned
from raise_trainer.episodes.scores import scores, table


@dataclass(frozen=True)
class Match:
    """Who plays what."""

    split: str | None = None
    seeds: int | None = None
    first_seed: int = 0
    policies: Sequence[str] = ()
    variants: Sequence[str] = ()
    label: str = ""
    noise: float = 0
    baselines: bool = True


async def play(settings: Settings, name: str, match: Match, options: Mapping[str, str], out: Path | None) -> Report:
    pack = Pack.load(name)
    reference = str(pack.folder) if Path(name).expanduser().resolve() == pack.folder else name
    out = out or settings.home / "episodes" / pack.name
    async with AsyncExitStack() as stack:
        arena = Arena(settings, pack, options, stack)
        split, seeds = arena.environment.seeds(match.split, match.first_seed, match.seeds)
        rows, first = [], dict[str, list[Episode]]()
        for entry in _entries(arena, match):
            folder = arena.folder(out, entry)
            if missing := [seed for seed in seeds if not files.file_of(folder, split, seed).exists()]:
                folder.mkdir(parents=True, exist_ok=True)
                player = await arena.player(entry)
                for seed in missing:
                    episode = await playing.play(arena.environment, arena.world, player, seed, split)
                    episode.pack, episode.policy = reference, entry.policy
                    files.save(episode, folder)
                    news = f"{files.outcome(episode)}, after {len(episode.moves)} steps"
                    print(f"{folder.name}, seed {seed}: {news}", file=sys.stderr)
            played = [files.read(files.file_of(folder, split, seed)) for seed in seeds]
            who = {"player": arena.name(entry), "policy": entry.policy, "is_model": entry.policy == MODEL}
            how = {"variant": entry.variant, "mechanisms": arena.mechanisms(entry.variant), "folder": str(folder)}
            rows.append(who | how | scores(played, first.get(entry.policy, ())))
            first.setdefault(entry.policy, played)
    report = {"pack": pack.name, "split": split, "first_seed": seeds[0], "seeds": len(seeds), "players": rows}
    about = f"{len(seeds)} episodes each, of the split {split}, with 95% intervals. Transcripts are in {out}"
    return report, f"{table(rows)}\n\n{about}"


def _entries(arena: Arena, match: Match) -> list[Entry]:
    chosen = match.policies or [MODEL]
    entries = [
        Entry(policy, "" if policy in arena.baselines else variant, match.label, match.noise)
        for policy in chosen
        for variant in match.variants or ["default"]
    ]
    entries += [Entry(policy) for policy in arena.baselines if match.baselines and policy not in chosen]
    for entry in entries:
        arena.check(entry)
    return list(dict.fromkeys(entries))


def dataset(
    folders: Sequence[Path], out: Path, min_reward: float | None, drop_notes: float, most_copies: int | None
) -> Report:
    if (out / "dataset.json").exists() and not Dataset.load(out).of_episodes:
        raise Rejected(f"{out} has a dataset of conversations: choose another --out")
    saved = {file.resolve(): files.read(file) for folder in folders for file in files.files_in(folder)}
    episodes = {file: each for file, each in saved.items() if each.split == TRAIN}
    if not episodes:
        raise Rejected(f"only episodes of the split {TRAIN} are trained on: play some with --split {TRAIN}")
    if len(packs := sorted({each.pack for each in episodes.values()})) > 1:
        raise Rejected(f"the episodes are of several packs: {', '.join(packs)}")
    pack = Pack.load(packs[0])
    selection = Selection(environment_of(pack), min_reward, drop_notes)
    scenes, taken = list[Scene](), Counter[str]()
    for file, episode in episodes.items():
        if own := list(selection.scenes(episode, f"{file.parent.name}/{episode.seed}")):
            scenes += own
            taken[file.parent.name] += 1
    lines = list(map(scene_line, thinned(scenes, most_copies) if most_copies else scenes))
    if not lines:
        best = max(each.reward for each in episodes.values())
        raise Rejected(f"no episode is labelled or good enough: the best reward is {best:g} (see --min-reward)")
    out.mkdir(parents=True, exist_ok=True)
    write_lines(out / "train.jsonl", lines)
    stages = {"episodes": len(saved), "of_other_splits": len(saved) - len(episodes), "taken": dict(taken)}
    counts = {"train": len(lines)}
    made = Dataset(pack=packs[0], pack_version=pack.version, seed=0, counts=counts, stages=stages, of_episodes=True)
    made.save(out)
    told = [f"{len(lines)} scenes, from {taken.total()} of {len(saved)} episodes:"]
    told += [f"  {name}: {count}" for name, count in taken.items()]
    return made.model_dump(), "\n".join([*told, f"Tune a model on them: raise train {out} --out DIR"])
