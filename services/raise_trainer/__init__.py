"""The trajectory store, datasets, fine-tuning and evaluation."""

from pathlib import Path

MIGRATIONS = Path(__file__).parent / "migrations"
