"""`raise models` and `raise jobs`."""

from pathlib import Path
from typing import Annotated

import typer

from raise_agent.text import storable
from raise_app.cli.operate import Connect
from raise_app.cli.running import Json, run, show

app = typer.Typer()
models = typer.Typer(help="The registry: the versions of the pack's model.", no_args_is_help=True)
jobs = typer.Typer(help="Training jobs, which learn from what review has approved.", no_args_is_help=True)
app.add_typer(models, name="models")
app.add_typer(jobs, name="jobs")


@models.command("list")
def list_versions(connect: Connect = None, as_json: Json = False) -> None:
    """List the versions, newest first."""
    from raise_app.commands import models

    show(run(lambda settings: models.list_versions(settings, connect)), as_json)


@models.command()
def promote(
    version: Annotated[str, typer.Argument(help="Default: the canary, or the newest that passed the gate.")] = "",
    percent: Annotated[int, typer.Option(min=0, max=50, help="Make it the canary, with this share.")] = 0,
    force: Annotated[bool, typer.Option("--force", help="Even if it has not passed the gate.")] = False,
    connect: Connect = None,
    as_json: Json = False,
) -> None:
    """Have a version serve, without a restart."""
    from raise_agent.v1.models_pb2 import PromoteRequest
    from raise_app.commands import models

    request = PromoteRequest(version=storable(version), percent=percent, force=force)
    show(run(lambda settings: models.promote(settings, connect, request)), as_json)


@models.command()
def rollback(connect: Connect = None, as_json: Json = False) -> None:
    """End the canary, or if there is none, go back to the version that served before."""
    from raise_app.commands import models

    show(run(lambda settings: models.roll_back(settings, connect)), as_json)


@models.command()
def add(folder: Annotated[Path, typer.Argument(metavar="DIR")], as_json: Json = False) -> None:
    """Register a model from `raise train`, and queue it for the gate."""
    from raise_app.commands import models

    show(run(lambda settings: models.add(settings, folder)), as_json)


@models.command()
def export(folder: Annotated[Path, typer.Argument(metavar="DIR")], as_json: Json = False) -> None:
    """Download the adapters that TGI or vLLM must be restarted with, and print the flags to give it.

    DIR/adapters gets the same list as NAME=PATH,NAME=PATH. With RAISE_MODEL_BACKEND=tgi, adapters that TGI cannot load
    are left out. And if the base that RAISE_LEARN_BASE names has a chat_template.jinja, which TGI does not read,
    DIR/tokenizer_config.json gets it, for --tokenizer-config-path.
    """
    from raise_app.commands import models

    show(run(lambda settings: models.export(settings, folder)), as_json)


@jobs.command("list")
def list_jobs(connect: Connect = None, as_json: Json = False) -> None:
    """List the latest jobs, with their progress."""
    from raise_app.commands import models

    show(run(lambda settings: models.list_jobs(settings, connect)), as_json)


@jobs.command()
def log(
    job: Annotated[int | None, typer.Argument(help="Default: the latest.")] = None,
    connect: Connect = None,
    as_json: Json = False,
) -> None:
    """Print a job's log."""
    from raise_app.commands import models

    show(run(lambda settings: models.job_log(settings, connect, job)), as_json)


@jobs.command()
def start(connect: Connect = None, as_json: Json = False) -> None:
    """Queue a job now."""
    from raise_app.commands import models

    show(run(lambda settings: models.start_job(settings, connect)), as_json)


@jobs.command()
def cancel(connect: Connect = None, as_json: Json = False) -> None:
    """Cancel the unfinished job."""
    from raise_app.commands import models

    show(run(lambda settings: models.cancel_job(settings, connect)), as_json)


@jobs.command("run")
def run_job(
    if_due: Annotated[bool, typer.Option("--if-due", help="Start no new job unless the schedule asks.")] = False,
    as_json: Json = False,
) -> None:
    """Run the unfinished job, or a new one, in this process, and exit."""
    from raise_app.commands import models

    show(run(lambda settings: models.run_job(settings, if_due=if_due)), as_json)
