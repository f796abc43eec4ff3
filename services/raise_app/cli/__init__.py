"""The `raise` command. Each subcommand imports what it needs when it runs, so that `--help` is quick."""

import io
import os
import sys

import typer

from raise_agent.errors import RaiseError
from raise_app.cli import (
    answers,
    catalog,
    channels,
    chat,
    dataset,
    deadletters,
    doctor,
    documents,
    episodes,
    evaluate,
    examples,
    insights,
    keys,
    models,
    operate,
    pack,
    records,
    runs,
    serve,
    setup,
    simulate,
    tools,
    train,
    turns,
)

app = typer.Typer(
    help="Chat agents that remember, use tools and keep to their sources. Settings are RAISE_* environment variables.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for commands in (
    chat,
    runs,
    serve,
    setup,
    doctor,
    tools,
    operate,
    channels,
    records,
    keys,
    deadletters,
    pack,
    catalog,
    documents,
    examples,
    answers,
    dataset,
    train,
    evaluate,
    simulate,
    episodes,
    turns,
    models,
    insights,
):
    app.add_typer(commands.app)


def main() -> None:
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    os.environ.setdefault("GRPC_ENABLE_FORK_SUPPORT", "0")  # child processes only ever exec
    # On a core that is shared, OpenMP's long default spin makes torch and llama.cpp tens of times slower.
    os.environ.setdefault("GOMP_SPINCOUNT", "10000")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        app(prog_name="raise")
    except (RaiseError, OSError) as error:
        sys.exit(f"raise: {error}")
