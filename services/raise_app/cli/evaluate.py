"""`raise eval` and `raise compare`."""

import typer

app = typer.Typer()
