"""Tool executors: the only service that runs a pack's code."""

from pathlib import Path

MIGRATIONS = Path(__file__).parent / "migrations"
