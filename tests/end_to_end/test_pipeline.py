"""Logs to scenes to a tuned model to its scores, by the commands, with a few real training steps."""

import json

import pytest

from tests.released import TUNED_MODEL
from tests.support.command_line import CommandLine

pytestmark = pytest.mark.slow
LOG = """\
Conversation;Speaker;Text
{n};customer;Hello.
{n};customer;Has the price of H10{n:02} changed since it was listed?
{n};agent;Hello! I have looked at its history, and can show it to you.
{n};customer;Thanks, that is all for today. My name is Jennifer Alvarez, on 212-555-01{n:02}.
{n};agent;You are welcome, Jennifer.
"""


def test_a_spreadsheet_of_chats_becomes_a_model_that_is_scored(tmp_path):
    header, *_ = LOG.splitlines()
    rows = [line for n in range(1, 9) for line in LOG.format(n=n).splitlines()[1:]]
    (tmp_path / "chats.csv").write_text("\n".join([header, *rows]), encoding="utf-16")
    with CommandLine.open(tmp_path / "home", tmp_path) as command:
        built = command.report("dataset", "build", "chats.csv", "--out", "scenes", "--test-share", "0.4")
        gently = ("--start-from", TUNED_MODEL, "--steps", "2", "--learning-rate", "1e-5")
        trained = command.report("train", "scenes", "--out", "model", *gently)
        tuned = command.report("eval", "scenes", "--model", "model", "--limit", "1")
        greeter = command.report("eval", "scenes", "--limit", "1")
        emitted = command.run("dataset", "emit", "scenes", "--architecture", "act-only").stdout

    assert built["stages"]["extract"]["kept"] == 16
    assert min(built["counts"]["train"], built["counts"]["test"]) > 0
    stored = "".join(file.read_text(encoding="utf-8") for file in (tmp_path / "scenes").rglob("*.*"))
    assert [secret for secret in ("Jennifer", "Alvarez", "212-555-01") if secret in stored] == []
    assert len([json.loads(line) for line in emitted.splitlines()]) == built["counts"]["train"]
    assert ("Action: house_price_changes" in emitted, "Thought:" in emitted) == (True, False)
    assert trained["steps"] == 2
    # A test conversation has a history to look up and a goodbye. A model that only greets gets the goodbye alone.
    figures = ("method", "scenes", "task_success", "call_f1", "tool_steps")
    assert [tuned[name] for name in figures] == ["tuned", 2, 1, 1, 0.5]
    assert [greeter[name] for name in figures] == ["prompted", 2, 0.5, 0, 0]
