"""The commands that run the agent."""

from typing import Annotated

import typer

from raise_agent.errors import RaiseError
from raise_app.cli.running import Json, run, show
from raise_app.names import Service

app = typer.Typer()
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

    run(lambda settings: commands.chat(settings, as_json=as_json, remote=connect, conversation_id=conversation))


@app.command()
def up() -> None:
    """Run every service in one process."""
    from raise_app import serving

    run(serving.up, server=True)


@app.command()
def serve(name: Service) -> None:
    """Run one service, over Kafka and gRPC."""
    from raise_app import serving

    run(lambda settings: serving.serve(settings, name), server=True)


@app.command()
def down(as_json: Json = False) -> None:
    """Stop the embedded database. Its data stays."""
    from raise_app import commands

    show(run(commands.down), as_json)


@app.command()
def migrate(as_json: Json = False) -> None:
    """Apply the migrations of every service and of the pack."""
    from raise_app import commands

    show(run(commands.migrate), as_json)


@app.command()
def fetch(as_json: Json = False) -> None:
    """Download the models and Postgres ahead of time."""
    from raise_app import commands

    show(run(commands.fetch), as_json)


@app.command()
def topics(as_json: Json = False) -> None:
    """Create the Kafka topics that are missing, and list them all."""
    from raise_app.doctor import create_topics

    show(run(create_topics), as_json)


@app.command()
def doctor(as_json: Json = False) -> None:
    """Check the pack, database, broker, topics and model, and say how to fix each."""
    from raise_app.doctor import examine

    show(report := run(examine), as_json)
    if failed := [each["part"] for each in report[0]["checks"] if not each["ok"]]:
        raise RaiseError(f"these need fixing: {', '.join(failed)}")


@tools.command("list")
def list_tools(as_json: Json = False) -> None:
    """List the tools and their parameters."""
    from raise_app import commands

    show(run(commands.list_tools), as_json)


@tools.command("call")
def call_tool(
    name: str,
    arguments: Annotated[str, typer.Argument(help="A JSON object.")] = "{}",
    yes: Annotated[bool, typer.Option("--yes", help="Confirm a tool that writes.")] = False,
    as_json: Json = False,
) -> None:
    """Run a tool and print its result."""
    from raise_app import commands

    show(run(lambda settings: commands.call_tool(settings, name, arguments, confirmed=yes)), as_json)
