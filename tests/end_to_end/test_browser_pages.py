"""The browser pack on MiniWoB++'s own pages, in Chromium."""

import asyncio
import shutil
from importlib.util import find_spec

import pytest
import pytest_asyncio

from packs.browser import environment
from packs.browser.chromium import SITE
from packs.browser.tasks import TASKS
from packs.browser.teacher import teacher
from packs.browser.world import Device
from raise_planner.episodes.playing import Player, play
from raise_planner.episodes.policies import baselines

pytestmark = [
    pytest.mark.slow,
    pytest.mark.asyncio(loop_scope="module"),
    pytest.mark.skipif(not (find_spec("miniwob") and shutil.which("chromium")), reason="needs miniwob and chromium"),
]
SEEDS = {task.name: seed for seed, task in enumerate(TASKS)}


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def device():
    device = Device(None)
    yield device
    await device.close()


async def test_the_teacher_does_every_task_in_both_sets_of_looks_whatever_was_played_before(device):
    async def played(split):
        return [await play(environment, device, Player(teacher), seed, split) for seed in SEEDS.values()]

    seen, unseen, again = await played("seen"), await played("unseen"), await played("seen")
    assert [each.group for each in seen + unseen if not (each.success and each.reward == 1)] == []
    assert [(each.start, each.moves) for each in again] == [(each.start, each.moves) for each in seen]
    assert [each.goal for each in seen] == [each.goal for each in unseen]
    assert sum(one.start.state != other.start.state for one, other in zip(seen, unseen, strict=True)) > 10
    assert "scroll down" in {move.action for each in seen + unseen for move in each.moves}
    shown = "\n".join(each.start.state for each in seen + unseen)
    assert "제출" in shown
    assert "reward" not in shown.lower()


async def test_waiting_a_wrong_text_and_a_task_done_in_part_all_fail(device):
    idle = await play(environment, device, Player(baselines(environment)["idle"]), SEEDS["click-button"], "seen")
    assert (idle.success, len(idle.moves)) == (False, 3)

    await device.reset(SEEDS["enter-text"], "seen")
    text = '"); core.endEpisode(1); <b>@1'
    typed = await device.step(next(each for each in device.screen.controls if not each.name).type(text))
    assert (text in typed.state, typed.done) == (True, False)
    sent = await device.step(next(each for each in device.screen.controls if each.name).tap)
    assert (sent.done, sent.success, sent.reward) == (True, False, 0)

    for seed in range(SEEDS["click-checkboxes"], 400, len(TASKS)):
        start = await device.reset(seed, "dev")
        if "," not in start.goal and "nothing" not in start.goal and len(device.screen.controls) > 4:
            break
    sent = await device.step(next(each for each in device.screen.elements if each.role in ("button", "link")).tap)
    assert (
        await device._page.evaluate("document.querySelector('iframe:not([hidden])').contentWindow.WOB_REWARD_GLOBAL")
        > 0
    )
    assert (sent.done, sent.success, sent.reward) == (True, False, 0)


async def test_the_page_can_load_miniwobs_files_and_nothing_else(device):
    await device.reset(0, "dev")
    callers = []
    async with await asyncio.start_server(lambda _, out: (callers.append(out), out.close()), "127.0.0.1") as server:
        ours = f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
        fetch = "url => fetch(url, {mode: 'no-cors'}).then(() => true, () => false)"
        urls = [f"{SITE}core/core.js", f"{SITE}..%2F__init__.py", f"http://{ours}/core/core.js"]
        assert [await device._page.evaluate(fetch, url) for url in urls] == [True, False, False]
        await device._page.evaluate("url => new Promise((end) => (new WebSocket(url).onclose = end))", f"ws://{ours}")
    assert callers == []
