"""`raise catalog`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from raise_app.cli.running import DecimalMark, Encoding, Json, mapping, run, show

if TYPE_CHECKING:
    from raise_agent.packs.importers import Audience

TABLES = "CSV, TSV, XLSX, JSON, JSON Lines or Parquet."
File = Annotated[Path, typer.Argument(metavar="FILE", help=TABLES)]
Map = Annotated[list[str] | None, typer.Option("--map", metavar="FIELD=COLUMN", help="A field's column. Repeatable.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Check and count, and change nothing.")]

app = typer.Typer()
catalog = typer.Typer(help="The pack's own data.", no_args_is_help=True)
app.add_typer(catalog, name="catalog")


@catalog.command("import")
def import_catalog(
    kind: Annotated[
        str,
        typer.Argument(
            help="For real_estate: listings, communities, transactions, price_changes, consultants, tax_rules or "
            "loan_rules."
        ),
    ],
    file: Annotated[Path, typer.Argument(metavar="FILE", help=f"{TABLES} For documents, also a folder.")],
    columns: Map = None,
    encoding: Encoding = None,
    decimal: DecimalMark = None,
    options: Annotated[
        list[str] | None,
        typer.Option(
            "--set",
            metavar="NAME=VALUE",
            help="For real_estate: city, currency, area_unit or demo; "
            "with listings also deal, on_offer, latest or ground_floor.",
        ),
    ] = None,
    skip: Annotated[
        list[str] | None,
        typer.Option(metavar="COLUMN", help="Store nothing of this column. Repeatable, and remembered."),
    ] = None,
    staff_only: Annotated[
        list[str] | None,
        typer.Option(metavar="COLUMN", help="Keep this column from customers. Repeatable, and remembered."),
    ] = None,
    public: Annotated[
        list[str] | None,
        typer.Option(metavar="COLUMN", help="Let customers hear of this column. Repeatable, and remembered."),
    ] = None,
    retire_missing: Annotated[bool, typer.Option("--retire-missing", help="Retire what the file lacks.")] = False,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Import a file, all or nothing. It is safe to repeat."""
    from raise_app.commands import catalog

    fields, chosen = mapping(columns), mapping(options, "--set", "NAME=VALUE")
    named: dict[Audience, list[str] | None] = {"customers": public, "staff": staff_only, "nobody": skip}
    audiences = {column: audience for audience, each in named.items() for column in each or ()}  # the strictest holds
    report = run(
        lambda settings: catalog.import_catalog(
            settings,
            kind,
            file,
            fields,
            chosen,
            encoding=encoding,
            decimal=decimal,
            audiences=audiences,
            retire_missing=retire_missing,
            dry_run=dry_run,
        )
    )
    show(report, as_json)


@catalog.command("show")
def show_catalog(
    kind: Annotated[str, typer.Argument(help="For real_estate: listings.")],
    key: Annotated[str, typer.Argument(metavar="[ID]", help="Without one, the columns and who may see each.")] = "",
    as_json: Json = False,
) -> None:
    """Show all that is stored of one record, with what is kept from customers."""
    from raise_app.commands import catalog

    show(run(lambda settings: catalog.show_catalog(settings, kind, key)), as_json)
