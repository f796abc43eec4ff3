"""`raise run` and `raise runs`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from raise_agent.errors import RaiseError
from raise_agent.text import printable, storable
from raise_app.cli.operate import Connect
from raise_app.cli.running import Json, run, show

app = typer.Typer()
group = typer.Typer(help="Goals that the agent works on alone.", no_args_is_help=True)
app.add_typer(group, name="runs")

Id = Annotated[str, typer.Argument(metavar="ID", callback=storable)]
Numbers = Annotated[
    list[int] | None, typer.Argument(metavar="[STEP]...", min=1, max=1_000_000, help="Default: every write that waits.")
]
Out = Annotated[Path | None, typer.Option(metavar="FOLDER", file_okay=False, help="Save the files that it made here.")]
Detach = Annotated[bool, typer.Option("--detach", help="Return at once, and leave the run to a server.")]


@app.command("run")
def start(
    goal: Annotated[str, typer.Argument(callback=storable)],
    steps: Annotated[
        int | None, typer.Option(min=1, max=1000, help="Model responses. Default: the pack's, or 100.")
    ] = None,
    seconds: Annotated[float | None, typer.Option(min=0.001, help="Of work. Default: the pack's, or 3600.")] = None,
    tokens: Annotated[int | None, typer.Option(min=1, max=10**9, help="Default: the pack's, or 2,000,000.")] = None,
    run_id: Annotated[
        str, typer.Option("--id", metavar="ID", callback=storable, help="Given again, it takes that run up.")
    ] = "",
    out: Out = None,
    detach: Detach = False,
    connect: Connect = None,
    as_json: Json = False,
) -> None:
    """Have the agent work on a goal, with no customer, and show its steps. It needs a large model.

    Ctrl-C cancels the run.
    """
    from raise_agent.v1.runs_pb2 import Budget, StartRunRequest
    from raise_app.commands import runs

    budget = Budget(steps=steps or 0, seconds=seconds or 0, tokens=tokens or 0)
    request = StartRunRequest(run_id=run_id, goal=goal, budget=budget)
    viewer = runs.Viewer(follows=not detach, as_json=as_json, out=out)
    _end(run(lambda settings: runs.start(settings, connect, request, viewer)), as_json)


@group.command("list")
def list_runs(
    limit: Annotated[int, typer.Option(min=1, max=500, help="Show at most this many.")] = 20,
    connect: Connect = None,
    as_json: Json = False,
) -> None:
    """List the runs that wait for approval, and then the newest."""
    from raise_app.commands import runs

    show(run(lambda settings: runs.listing(settings, connect, limit)), as_json)


@group.command("show")
def show_run(
    run_id: Id,
    follow: Annotated[
        bool, typer.Option("--follow", help="Go on until it ends or waits, even with no server.")
    ] = False,
    out: Out = None,
    connect: Connect = None,
    as_json: Json = False,
) -> None:
    """Show a run's steps and report."""
    from raise_app.commands import runs

    viewer = runs.Viewer(follows=follow, as_json=as_json, out=out)
    (_end if follow else show)(run(lambda settings: runs.view(settings, connect, run_id, viewer)), as_json)


@group.command()
def approve(
    run_id: Id,
    numbers: Numbers = None,
    out: Out = None,
    detach: Detach = False,
    connect: Connect = None,
    as_json: Json = False,
) -> None:
    """Let a run make its writes, and follow it on."""
    from raise_app.commands import runs

    viewer = runs.Viewer(follows=not detach, as_json=as_json, out=out)
    _end(run(lambda settings: runs.decide(settings, connect, run_id, numbers or (), None, viewer)), as_json)


@group.command()
def reject(
    run_id: Id,
    numbers: Numbers = None,
    reason: Annotated[str, typer.Option(metavar="TEXT", callback=storable, help="For the model to read.")] = "",
    detach: Detach = False,
    connect: Connect = None,
    as_json: Json = False,
) -> None:
    """Refuse a run's writes, and follow it on without them."""
    from raise_app.commands import runs

    viewer = runs.Viewer(follows=not detach, as_json=as_json)
    _end(run(lambda settings: runs.decide(settings, connect, run_id, numbers or (), reason, viewer)), as_json)


@group.command()
def cancel(run_id: Id, connect: Connect = None, as_json: Json = False) -> None:
    """Stop a run. What it has done stays done."""
    from raise_app.commands import runs

    show(run(lambda settings: runs.cancel(settings, connect, run_id)), as_json)


@group.command()
def erase(run_id: Id, connect: Connect = None, as_json: Json = False) -> None:
    """Stop a run, and delete its goal, steps and report."""
    from raise_app.commands import runs

    show(run(lambda settings: runs.erase(settings, connect, run_id)), as_json)


@group.command()
def export() -> None:
    """Print the trainer's copy of each run that has ended, as a line of JSON."""
    from raise_app.commands import turns

    run(turns.export_runs)


def _end(report: tuple[Any, str], as_json: bool) -> None:
    """A run that has ended unfinished is a failure."""
    has_failed = "ended_at" in report[0] and report[0]["state"] != "finished"
    if as_json or not has_failed:
        show(report, as_json)
    if has_failed:
        raise RaiseError(printable(" ".join(report[0]["report"].split())))
