"""From a teacher's episodes to a model that plays, with the real trainer and llama.cpp."""

from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.support.command_line import CommandLine

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not find_spec("peft"), reason="the train extra is not installed")]
DOORS = str(Path(__file__).parents[1] / "support/doors")


def test_a_tiny_model_that_is_tuned_on_a_teachers_episodes_beats_chance(tmp_path):
    from tests.support.tiny_models import tiny_base

    base = str(tiny_base(tmp_path / "base", initializer_range=0.15))  # from the usual 0.02 it is slow to attend
    with CommandLine.open(tmp_path / "home", tmp_path) as cli:
        cli.settings |= {"model_backend": "local", "model": "", "model_url": ""}
        teaching = ("--split", "train", "--seeds", "80", "--policy", "teacher", "--noise", "0.2")
        cli.report("episodes", "play", DOORS, *teaching, "--out", "played")
        cli.report("episodes", "dataset", "played", "--out", "data")
        recipe = ("--base", base, "--full", "--steps", "160", "--batch", "4", "--learning-rate", "0.004")
        assert cli.report("train", "data", "--out", "model", *recipe)["form"] == "episodes"
        report = cli.report("episodes", "play", DOORS, "--model", "model", "--variant", "none")
        model, _, random = report["players"]
        assert (model["is_model"], model["invalid_steps"]) == (True, 0)
        assert model["reward"]["interval"][0] > random["reward"]["interval"][1]
