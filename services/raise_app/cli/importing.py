"""`raise catalog` and `raise examples`."""

from pathlib import Path
from typing import Annotated

import typer

from raise_agent.text import storable
from raise_app.cli.running import Json, mapping, run, show

File = Annotated[Path, typer.Argument(metavar="FILE", help="CSV, TSV, XLSX, JSON, JSON Lines or Parquet.")]
Map = Annotated[list[str] | None, typer.Option("--map", metavar="FIELD=COLUMN", help="A field's column. Repeatable.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Check and count, and change nothing.")]

app = typer.Typer()
catalog = typer.Typer(help="The pack's own data.", no_args_is_help=True)
examples = typer.Typer(help="The pool of examples.", no_args_is_help=True)
app.add_typer(catalog, name="catalog")
app.add_typer(examples, name="examples")


@catalog.command("import")
def import_catalog(
    kind: Annotated[
        str,
        typer.Argument(
            help="For real_estate: listings, communities, transactions, price_changes, consultants, tax_rules or "
            "loan_rules."
        ),
    ],
    file: File,
    columns: Map = None,
    options: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="NAME=VALUE", help="For real_estate: city, currency, area_unit or demo."),
    ] = None,
    retire_missing: Annotated[bool, typer.Option("--retire-missing", help="Retire what the file lacks.")] = False,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Import a file, all or nothing. It is safe to repeat."""
    from raise_app import importing

    fields, chosen = mapping(columns), mapping(options, "--set", "NAME=VALUE")
    report = run(
        lambda settings: importing.import_catalog(
            settings, kind, file, fields, chosen, retire_missing=retire_missing, dry_run=dry_run
        )
    )
    show(report, as_json)


@examples.command("import")
def import_examples(file: File, columns: Map = None, dry_run: DryRun = False, as_json: Json = False) -> None:
    """Import pairs of query and response, all or nothing. It is safe to repeat."""
    from raise_app import importing

    show(run(lambda settings: importing.import_examples(settings, file, mapping(columns), dry_run=dry_run)), as_json)


@examples.command("list")
def list_examples(as_json: Json = False) -> None:
    """List the examples, with their ids."""
    from raise_app import importing

    show(run(importing.list_examples), as_json)


@examples.command()
def edit(
    example: Annotated[str, typer.Argument(metavar="ID")],
    query: str | None = None,
    response: str | None = None,
    about: Annotated[str | None, typer.Option(help="The entity whose facts it states, if any.")] = None,
    as_json: Json = False,
) -> None:
    """Change an example."""
    from raise_app import importing

    given = {"query": query, "response": response, "about": about}
    changes = {name: storable(text) for name, text in given.items() if text is not None}
    show(run(lambda settings: importing.edit_example(settings, storable(example), changes)), as_json)


@examples.command()
def remove(ids: Annotated[list[str], typer.Argument(metavar="ID...")], as_json: Json = False) -> None:
    """Remove examples."""
    from raise_app import importing

    show(run(lambda settings: importing.remove_examples(settings, list(map(storable, ids)))), as_json)


@examples.command()
def export(file: File, as_json: Json = False) -> None:
    """Write the examples to a file that is safe to open in a spreadsheet."""
    from raise_app import importing

    show(run(lambda settings: importing.export_examples(settings, file)), as_json)
