"""`raise documents` as an operator runs it."""

import json
import shutil
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parents[1] / "unit/documents"
pytestmark = pytest.mark.slow


def test_a_folder_is_imported_searched_and_removed_and_a_bad_file_is_named(cli, tmp_path):
    cli.settings["pack"] = "starter"
    (tmp_path / "papers").mkdir()
    for name in ("fees.pdf", "locked.pdf", "terms.md"):
        shutil.copy(SAMPLES / name, tmp_path / "papers")
    done = cli.run("documents", "import", "papers", "--json")
    errors = [line for line in done.stderr.splitlines() if line.startswith("raise:")]  # a first run also fetches models
    assert (done.returncode, errors) == (1, ["raise: locked.pdf is encrypted: save a copy without a password"])
    assert [each["name"] for each in json.loads(done.stdout)["documents"]] == ["fees.pdf", "terms.md"]
    [best] = cli.report("documents", "search", "What does full management cost?", "--top", "1")
    assert (best["document"], best["page"], best["headings"]) == ("fees.pdf", 2, ["Bright Homes fees", "Letting"])
    assert cli.report("documents", "remove", "--from", "papers") == {"removed": ["fees.pdf", "terms.md"]}
