"""The example pool in pgvector, embeddings, and action suggestions."""

from pathlib import Path

MIGRATIONS = Path(__file__).parent / "migrations"
