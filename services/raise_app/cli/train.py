"""`raise train`."""

import typer

app = typer.Typer()
