import pytest

from tests.support.command_line import CommandLine


@pytest.fixture
def cli(tmp_path, new_database):
    with CommandLine.open(tmp_path / "home", tmp_path) as cli:
        cli.settings["database_url"] = new_database()
        yield cli
