"""Screens the made-up CVs with the configured model, and prints the figures: python -m tests.measure.recruiter SPLIT.

The files, the runs and all that was stored are left in build/recruiter/SPLIT.
"""

import asyncio
import shutil
import sys
from pathlib import Path

from raise_agent import Pack, to_json
from raise_agent.models import Profile
from raise_agent.models.versions import tuned
from raise_agent.settings import Settings
from raise_planner.runs.work import NEEDS_LARGE_MODEL
from raise_retriever.embedding import Embedder
from tests.measure.recruiter.cvs import Sample
from tests.measure.recruiter.scores import report
from tests.measure.recruiter.screening import screen


def main(split):
    settings, pack = Settings.from_environment().model_copy(update={"pack": "recruiter"}), Pack.load("recruiter")
    if Profile.of(tuned.resolve(settings, pack)).is_small:
        sys.exit(NEEDS_LARGE_MODEL)
    sample, folder = Sample.load(split), Path("build/recruiter", split)
    shutil.rmtree(folder, ignore_errors=True)
    found = asyncio.run(screen(settings, sample, folder))
    (folder / "found.json").write_text(to_json(found))
    print(*report(sample, found, Embedder(pack.manifest.recall.embedding_model, settings.cache)), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
