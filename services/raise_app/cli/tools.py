"""`raise tools`."""

from typing import Annotated

import typer

from raise_app.cli.running import Json, run, show

app = typer.Typer()
tools = typer.Typer(help="The pack's tools.", no_args_is_help=True)
app.add_typer(tools, name="tools")


@tools.command("list")
def list_tools(
    runs: Annotated[bool, typer.Option("--runs", help="Those of a run, in place of a chat's.")] = False,
    as_json: Json = False,
) -> None:
    """List the tools and their parameters."""
    from raise_app.commands import tools

    show(run(lambda settings: tools.list_tools(settings, in_run=runs)), as_json)


@tools.command("call")
def call_tool(
    name: str,
    arguments: Annotated[str, typer.Argument(help="A JSON object.")] = "{}",
    yes: Annotated[bool, typer.Option("--yes", help="Confirm a tool that writes.")] = False,
    as_json: Json = False,
) -> None:
    """Run a tool and print its result."""
    from raise_app.commands import tools

    show(run(lambda settings: tools.call_tool(settings, name, arguments, confirmed=yes)), as_json)
