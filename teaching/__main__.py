"""python -m teaching desk SCRIPTS OUT PORT | dataset OUT FILE... | rehearsal DATASET | page SCENES | hold VERDICTS"""

import asyncio
import sys
from contextlib import AsyncExitStack
from pathlib import Path

from raise_trainer.dataset.folder import read_scenes
from teaching import dataset, desk, pages
from teaching.playing import School


async def teach(scripts: str, out: str, port: str) -> None:
    async with AsyncExitStack() as stack:
        await desk.serve(await School.open(stack), Path(scripts), Path(out), int(port))


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["desk", scripts, out, port]:
            asyncio.run(teach(scripts, out, port))
        case ["dataset", out, *files] if files:
            dataset.build([Path(each) for each in files], Path(out))
        case ["rehearsal", folder]:
            dataset.pick_rehearsal(Path(folder))
        case ["page", scenes]:
            print(*pages.page(read_scenes(Path(scenes))), sep="\n")
        case ["hold", verdicts]:
            pages.hold(Path(verdicts).read_text("utf-8"))
        case _:
            sys.exit(__doc__)
