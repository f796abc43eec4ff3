"""The teacher's conversations against today's tools, and what they teach against what serving prompts with."""

import asyncio
from contextlib import AsyncExitStack
from pathlib import Path

import pytest

from raise_agent.packs.pack import Pack
from raise_app.jobs.sampling import sampler
from raise_trainer.dataset.folder import Dataset
from teaching import playing
from teaching.dataset import scenes_of
from teaching.files import FOLDER, Lessons

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("name", ["1/en_b2", "1/zh_a1", "1/pack_hotel"])
def test_what_is_taught_is_what_the_planner_asked_the_teacher(name, monkeypatch):
    lessons = Lessons.read(file := FOLDER / "conversations" / f"{name}.yaml")
    del lessons.conversations[4:]
    asked, answering = [], playing._Steps.stream

    def stream(self, request):
        asked.append(request.messages)
        return answering(self, request)

    async def play():
        async with AsyncExitStack() as stack:
            return [each async for each in scenes_of(lessons, file, await playing.School.open(stack))]

    monkeypatch.setattr(playing._Steps, "stream", stream)
    monkeypatch.chdir(Path(FOLDER).parent)
    scenes = asyncio.run(play())
    assert [(each.id, each.held) for each in scenes if each.held] == []
    assert len(scenes) == len(list(lessons.named(file)))

    dataset = Dataset(pack="real_estate", pack_version="", seed=0, counts={})
    samples_of = sampler(dataset, Pack.load("real_estate"), "raise", "compact")
    taught = [x.messages[:at] for scene in scenes for x in samples_of(scene) if x.opening == 1 for at in x.steps]
    assert len(taught) > len(scenes) * 0.8
    assert [each for each in taught if each not in asked] == []
