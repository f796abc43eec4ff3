"""`raise train`."""

from pathlib import Path
from typing import Annotated

import typer

from raise_app.cli.running import Json, show

app = typer.Typer()


@app.command()
def train(
    dataset: Annotated[Path, typer.Argument(help="A folder from `raise dataset build` or `raise episodes dataset`.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the model goes.")],
    minutes: Annotated[float | None, typer.Option(help="A time budget for the whole run.")] = None,
    preset: Annotated[str, typer.Option(metavar="cpu|paper", help="The recipe to start from.")] = "cpu",
    architecture: Annotated[
        str, typer.Option(metavar="NAME", help="act-only, react, react-scratchpad, react-examples or raise.")
    ] = "raise",
    base: Annotated[
        str | None,
        typer.Option(
            metavar="MODEL", help="A hub name or a folder.  [default: --start-from's, or SmolLM2-135M-Instruct]"
        ),
    ] = None,
    native: Annotated[
        bool, typer.Option("--native", help="Teach native tool calls after a large model's prompt, not steps in text.")
    ] = False,
    compact: Annotated[
        bool,
        typer.Option("--compact", help="Teach whole conversations. With no --base, go on from the default model."),
    ] = False,
    full: Annotated[bool | None, typer.Option("--full/--lora", help="Tune every weight, or an adapter.")] = None,
    epochs: Annotated[float | None, typer.Option(help="Passes over the scenes.")] = None,
    steps: Annotated[int | None, typer.Option(help="Optimiser steps, in place of --epochs.")] = None,
    batch: Annotated[int | None, typer.Option(help="Scenes, or trees of them, in an optimiser step.")] = None,
    learning_rate: Annotated[float | None, typer.Option(help="The rate at its peak.")] = None,
    reply_weight: Annotated[float | None, typer.Option(min=0, help="Of a reply's words in the loss.")] = None,
    skim: Annotated[bool | None, typer.Option(help="Spend most tokens on decisions, and fewer on replies.")] = None,
    max_length: Annotated[int | None, typer.Option(help="Drop scenes of more tokens.")] = None,
    start_from: Annotated[Path | None, typer.Option(metavar="DIR", help="An adapter to go on tuning.")] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite a finished model in --out.")] = False,
    seed: int = 0,
    as_json: Json = False,
) -> None:
    """Tune a model on a dataset's scenes. To resume, run the same command again."""
    from raise_app.commands import train

    if native and compact:
        raise typer.BadParameter("--native and --compact are two forms: choose one")
    changes = {
        "full": full,
        "epochs": epochs,
        "steps": steps,
        "batch": batch,
        "minutes": minutes,
        "learning_rate": learning_rate,
        "reply_weight": reply_weight,
        "skim": skim,
        "max_length": max_length,
        "seed": seed,
    }
    if report := train.train(
        dataset,
        out,
        base,
        architecture,
        start_from,
        preset,
        changes,
        form="native" if native else "compact" if compact else "text",
        replace=replace,
    ):
        show(report, as_json)
