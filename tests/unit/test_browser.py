"""The browser pack's looks, screens and examples, without a browser."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from packs.browser import environment
from packs.browser.examples import Examples
from packs.browser.looks import SEEN, UNSEEN
from packs.browser.screen import Element, Screen
from packs.browser.world import Device, draw
from raise_agent import Choice, Episode, Move, RaiseError, Situation
from raise_agent.turn.episodes import files, prompt


def test_training_meets_no_problem_and_no_look_of_the_test():
    seen, unseen, train = ([draw(seed, split) for seed in range(700)] for split in ("seen", "unseen", "train"))
    assert [(task, problem) for task, _, problem in seen] == [(task, problem) for task, _, problem in unseen]
    assert not {problem for *_, problem in train} & {problem for *_, problem in seen}
    assert not {look for _, look, _ in train} & {look for _, look, _ in unseen}
    assert len({(task, look) for task, look, _ in train}) == 20 * 35
    assert len({(task, look) for task, look, _ in unseen}) == 20 * 10
    for part in ("screen", "font", "size", "theme", "language"):
        assert {getattr(look, part) for look in UNSEEN} - {getattr(look, part) for look in SEEN}


def test_only_what_is_on_the_screen_is_shown_and_can_be_used():
    screen = Screen(
        [
            Element("checkbox", "Remember", "here", 1, on=True),
            Element("", "Password", "here"),
            Element("password", "", "here", 2, value="secret"),
            Element("button", "Login", "below", 3),
        ]
    )
    assert screen.text == "checkbox Remember @1 on\nPassword\npassword @2 = ***\nMore below"
    assert screen.actions == ["tap Remember @1", "tap password @2", "type @2 {text}", "scroll down"]


def episode(name, *, split="train", task="click-link", success=True, seed=0):
    start = Situation("", [f"tap {name} @1"], f"link {name} @1", goal=f"Click {name}.", group=task)
    moves = [Move(f"tap {name} @1", Situation("", [], done=True, success=success))]
    return Episode(seed=seed, split=split, start=start, moves=moves)


def examples(folder):
    return Examples(SimpleNamespace(options={"demonstrations": str(folder)}))


async def test_examples_are_won_training_steps_of_the_same_task_and_precede_the_screen(tmp_path):
    files.save(episode("good"), tmp_path)
    files.save(episode("lost", success=False, seed=1), tmp_path)
    files.save(episode("other", task="click-tab", seed=2), tmp_path)
    files.save(episode("tested", split="seen"), tmp_path)
    playing = episode("now", split="unseen")
    await examples(tmp_path).begin(playing)
    _, user = prompt.render(environment, playing.start, [], Choice(["tap now @1"]))
    assert user["content"].splitlines() == [
        "Click now.",
        "Example: Click good. Screen: link good @1. Answer: tap good @1 End of the examples.",
        "link now @1",
    ]
    with pytest.raises(RaiseError, match="no success at login-user"):
        await examples(tmp_path).begin(episode("now", task="login-user"))
    with pytest.raises(RaiseError, match="--set demonstrations=FOLDER"):
        examples("")


async def test_what_is_missing_is_named(monkeypatch):
    monkeypatch.setattr("packs.browser.chromium.find_spec", lambda _: None)
    with pytest.raises(RaiseError, match=r"raise-agent\[browser\]"):
        await Device(None).reset(0, "dev")
    monkeypatch.setattr("packs.browser.chromium.find_spec", lambda _: SimpleNamespace(origin=str(Path.cwd())))
    monkeypatch.setenv("PATH", "")
    with pytest.raises(RaiseError, match="chromium on the PATH"):
        await Device(None).reset(0, "dev")
