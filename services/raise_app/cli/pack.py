"""`raise pack`."""

import typer

app = typer.Typer()
