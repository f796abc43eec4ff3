"""The `raise` command. Each subcommand imports what it needs when it runs, so that `--help` is quick."""

import asyncio
import io
import json
import logging
import os
import signal
import sys
from collections.abc import Callable, Coroutine
from typing import Annotated, Any, TypeVar

import typer

from raise_agent.errors import RaiseError
from raise_agent.settings import Settings
from raise_app.names import Service

T = TypeVar("T")
Json = Annotated[bool, typer.Option("--json", help="Put only JSON on standard output.")]

app = typer.Typer(
    help="Chat agents that remember, use tools and keep to their sources. Settings are RAISE_* environment variables.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
tools = typer.Typer(help="The pack's tools.", no_args_is_help=True)
app.add_typer(tools, name="tools")


@app.command()
def chat(
    as_json: Annotated[
        bool, typer.Option("--json", help="Read a text or an inbound message a line, and print a reply or null a line.")
    ] = False,
    connect: Annotated[str | None, typer.Option(metavar="HOST:PORT", help="Be the client of this ingress.")] = None,
    conversation: Annotated[str | None, typer.Option(metavar="ID", help="Go on with this conversation.")] = None,
) -> None:
    """Chat with the agent in the terminal."""
    from raise_app import commands

    _run(lambda settings: commands.chat(settings, as_json=as_json, remote=connect, conversation_id=conversation))


@app.command()
def up() -> None:
    """Run every service in one process."""
    from raise_app import serving

    _run(serving.up, server=True)


@app.command()
def serve(name: Service) -> None:
    """Run one service, over Kafka and gRPC."""
    from raise_app import serving

    _run(lambda settings: serving.serve(settings, name), server=True)


@app.command()
def down(as_json: Json = False) -> None:
    """Stop the embedded database. Its data stays."""
    from raise_app import commands

    _print(_run(commands.down), as_json)


@app.command()
def migrate(as_json: Json = False) -> None:
    """Apply the migrations of every service and of the pack."""
    from raise_app import commands

    _print(_run(commands.migrate), as_json)


@app.command()
def fetch(as_json: Json = False) -> None:
    """Download the models and Postgres ahead of time."""
    from raise_app import commands

    _print(_run(commands.fetch), as_json)


@tools.command("list")
def list_tools(as_json: Json = False) -> None:
    """List the tools and their parameters."""
    from raise_app import commands

    _print(_run(commands.list_tools), as_json)


@tools.command("call")
def call_tool(
    name: str,
    arguments: Annotated[str, typer.Argument(help="A JSON object.")] = "{}",
    yes: Annotated[bool, typer.Option("--yes", help="Confirm a tool that writes.")] = False,
    as_json: Json = False,
) -> None:
    """Run a tool and print its result."""
    from raise_app import commands

    _print(_run(lambda settings: commands.call_tool(settings, name, arguments, confirmed=yes)), as_json)


def main() -> None:
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    os.environ.setdefault("GRPC_ENABLE_FORK_SUPPORT", "0")  # child processes only ever exec
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        app(prog_name="raise")
    except (RaiseError, OSError) as error:
        sys.exit(f"raise: {error}")


def _run(command: Callable[[Settings], Coroutine[Any, Any, T]], *, server: bool = False) -> T:
    """The first signal lets the command stop in order; a second ends it at once."""
    settings = Settings.from_environment()
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s" if server else "raise: %(message)s")
    logging.getLogger("aiokafka").setLevel(logging.DEBUG if settings.log_level == "debug" else logging.CRITICAL)
    if server or "log_level" in settings.model_fields_set:
        for package in ("agent", "app", *Service):
            logging.getLogger(f"raise_{package}").setLevel(settings.log_level.upper())

    async def until_signalled() -> T:
        loop, task = asyncio.get_running_loop(), asyncio.current_task()
        assert task

        def stop(*_: object) -> None:
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, signal.SIG_DFL)
            loop.call_soon_threadsafe(task.cancel)

        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, stop)
        return await command(settings)

    try:
        return asyncio.run(until_signalled())
    except asyncio.CancelledError:
        raise typer.Exit(0 if server else 130) from None


def _print(report: tuple[Any, str], as_json: bool) -> None:
    print(json.dumps(report[0], ensure_ascii=False) if as_json else report[1])
