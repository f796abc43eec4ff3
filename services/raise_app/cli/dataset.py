"""`raise dataset`."""

import typer

app = typer.Typer()
