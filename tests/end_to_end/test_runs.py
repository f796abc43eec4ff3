"""`raise run` as a user runs it, with no server, and killed in the middle of its writes."""

import asyncio

import pytest

from tests.support.deployment import eventually
from tests.support.openai_server import OpenAiServer
from tests.support.runs import LEDGER, pay
from tests.support.scripted import PASSED


@pytest.mark.slow
async def test_a_run_that_is_killed_finishes_with_no_effect_repeated(cli, settings, database, tmp_path):
    async def killed_in_a_write(payee, *arguments):
        (flag := tmp_path / f"hang-{payee}").touch()
        process = cli.start(*arguments)

        async def the_write_hangs():
            assert process.poll() is None, process.stderr.read()
            return not flag.exists()

        await eventually(the_write_hangs)
        process.kill()
        process.wait()

    async with OpenAiServer().running() as model:
        cli.settings |= {"pack": LEDGER, "model_url": f"{model.url}/v1", "database_url": settings.database_url}
        cli.settings["lease_seconds"] = 2
        writes = [*pay("Ann", "Bob"), *pay("Cy", "Di", "Ed", tool="post")]
        model.will([("page", {"number": 1})], writes, "They wait.", "One letter may not have gone.", PASSED)
        started = await asyncio.to_thread(cli.run, "run", "Do the books", "--id", "r1")
        assert '1. page {"number": 1}\n    Read page-1.' in started.stdout, started.stderr
        assert "These steps wait for approval: 2, 3, 4, 5, 6." in started.stdout
        assert "`raise runs show r1 --out FOLDER` saves _page.csv." in started.stdout

        assert "needs a large model" in cli.refusal("runs", "approve", "r1", model_guided=True)
        await killed_in_a_write("Bob", "runs", "approve", "r1")
        await killed_in_a_write("Di", "runs", "show", "r1", "--follow")
        run = await asyncio.to_thread(cli.report, "run", "Do the books", "--id", "r1", "--out", "out")

    assert (run["state"], run["report"], len(model.requests)) == ("finished", "One letter may not have gone.", 5)
    assert [row["payee"] for row in await database.rows("SELECT payee FROM pack_ledger.payments")] == ["Ann", "Bob"]
    assert (tmp_path / "letters").read_text().split() == ["Cy", "Di", "Ed"]
    errors = [each["step"]["observation"]["error"] for each in run["steps"][1:6]]
    assert errors == ["", "", "", "it was begun before, and how it ended is not known", ""]
    assert (run["files"], (tmp_path / "out/_page.csv").read_text()) == (["out/_page.csv"], "page\n1\n")
    assert [each["run_id"] for each in cli.report("runs", "list")] == ["r1"]
    assert "has ended already" in cli.refusal("runs", "cancel", "r1")
    cli.report("runs", "erase", "r1")
    assert "erased" in cli.run("runs", "show", "r1").stdout
