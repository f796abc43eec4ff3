"""The teacher's conversations, played again through today's tools, as a dataset for `raise train --compact`."""

import asyncio
import hashlib
import sys
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random

from raise_agent.packs.pack import Pack
from raise_agent.v1.scene_pb2 import Scene
from raise_trainer.dataset import rehearsal
from raise_trainer.dataset.folder import Dataset, read_scenes, scene_line, write_lines
from teaching.files import Lessons
from teaching.playing import Chat, School

PROCESSES = 2
REHEARSED = 80  # conversations


def build(files: Sequence[Path], out: Path) -> None:
    """A file is played again only if more than the critic's verdicts have changed. Delete `out` when the tools have."""
    (work := out / "work").mkdir(parents=True, exist_ok=True)
    played, held = dict[Path, Path](), dict[str, str]()
    for file in sorted(files):
        lessons = Lessons.read(file)
        for name, exchange in lessons.named(file):
            held[name], exchange.held = exchange.held, ""
        digest = hashlib.sha256(lessons.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:12]
        played[file] = work / f"{file.parent.name}-{file.stem}-{digest}.jsonl"
    due = [(file, own) for file, own in played.items() if not own.exists()]
    with ProcessPoolExecutor(PROCESSES) as pool:
        list(pool.map(_play_all, filter(None, (due[at::PROCESSES] for at in range(PROCESSES)))))
    scenes = [scene for file in played.values() for scene in read_scenes(file)]
    for scene in scenes:
        scene.held = held[scene.id] or scene.held
    splits = {"train": [x for x in scenes if not x.held], "test": [], "held": [x for x in scenes if x.held]}
    for name, own in splits.items():
        write_lines(out / f"{name}.jsonl", map(scene_line, own))
    counts, pack = {name: len(own) for name, own in splits.items()}, Pack.load("real_estate")
    Dataset(pack=pack.name, pack_version=pack.version, seed=0, counts=counts).save(out)
    print(counts, dict(Counter(each.held[:24] for each in splits["held"]).most_common(5)), file=sys.stderr)


def pick_rehearsal(folder: Path) -> None:
    """The practice packs are not installed with RAISE, so only the agencies' conversations will do."""
    scenes = [each for each in read_scenes(folder / "train.jsonl") if each.pack == "real_estate"]
    picked = Random(0).sample(sorted({each.conversation_id for each in scenes}), REHEARSED)
    rehearsal.write([each for name in picked for each in scenes if each.conversation_id == name])


def _play_all(files: Sequence[tuple[Path, Path]]) -> None:
    async def play() -> None:
        async with AsyncExitStack() as stack:
            school = await School.open(stack)
            for file, target in files:
                write_lines(target, [scene_line(each) async for each in scenes_of(Lessons.read(file), file, school)])

    asyncio.run(play())


async def scenes_of(lessons: Lessons, file: Path, school: School) -> AsyncIterator[Scene]:
    business = await school.business(lessons)
    for number, conversation in enumerate(lessons.conversations, 1):
        chat = Chat(business, f"{file.parent.name}/{file.stem}-{number}", conversation.now)
        for at, turn in enumerate(conversation.turns, 1):
            for other, exchange in enumerate(turn.instead, 1):
                yield (await chat.play(exchange, aside=True)).scene(f"{chat.id}#{at}.{other}")
            played = await chat.play(turn, aside=False)
            yield played.scene(f"{chat.id}#{at}")
            if played.stopped:  # a result is no longer what the teacher saw
                break
            chat.go_on(played)
