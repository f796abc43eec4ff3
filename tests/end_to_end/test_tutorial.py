"""The commands of the tutorial and of the guide to a new pack, as they are written, with the real default model."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture
def follow(new_database, tmp_path):
    def run(page):
        """What the page's commands print before the chat, and then after each of the customer's messages."""
        script = "".join(re.findall(r"```sh\n(.*?)```", (DOCS / page).read_text(), re.DOTALL))
        (tmp_path / "docs").symlink_to(DOCS)
        environment = os.environ | {
            "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}",
            "RAISE_HOME": str(tmp_path / "home"),
            "RAISE_DATABASE_URL": new_database(empty=True),
        }
        done = subprocess.run(["bash", "-ec", script], cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        before, *turns = done.stdout.split("you › ")
        return before, [turn.partition("agent ›")[2] for turn in turns]

    return run


def test_a_spreadsheet_and_a_pdf_become_an_agencys_agent(follow):
    before, (fee, price, proposal, booked, rest) = follow("tutorial.md")
    assert "1.2% plus VAT" in before
    assert "1.2% plus VAT" in fee
    assert "£375,000" in price
    assert "Saturday" in proposal
    assert "booked" in booked
    viewing, _, lead = rest.partition("id: V5001")[2].partition("\ncustomer: ")
    assert [each for each in ("BH-108", "T11:00", "phone: 07700 900456") if each not in viewing] == []
    assert [each for each in ("BH-108", "phone: 07700 900456") if each not in lead] == []


def test_a_new_pack_answers_from_its_own_tools(follow):
    _, answers = follow("guides/new-pack.md")
    for answer, fact in zip(
        answers, ["on its way", "Persuasion, at $8.50", "Thursday at 19:00", "is free"], strict=True
    ):
        assert fact in answer
