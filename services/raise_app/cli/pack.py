"""`raise pack`."""

from pathlib import Path
from typing import Annotated

import typer

from raise_app.cli.running import Json, show

app = typer.Typer()
packs = typer.Typer(help="Make packs.", no_args_is_help=True)
app.add_typer(packs, name="pack")


@packs.command("from-sgd")
def from_sgd(
    schema: Annotated[Path, typer.Argument(metavar="SCHEMA", help="A Schema-Guided Dialogue schema.json.")],
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write the pack.")],
    service: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Only this service. Repeatable.")] = None,
    as_json: Json = False,
) -> None:
    """Derive a pack from an SGD schema, with a tool for each intent."""
    from raise_trainer.sgd_pack import derive

    pack, tools = derive(schema, folder, service or ())
    facts = {"name": pack.name, "folder": str(pack.folder), "tools": tools}
    show((facts, f"Wrote {pack.name}, with {', '.join(tools)}. Use it with RAISE_PACK={pack.folder}"), as_json)
