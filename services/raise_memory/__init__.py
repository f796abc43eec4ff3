"""Conversations, scratchpads, turns, leases and the outbox."""

from pathlib import Path

MIGRATIONS = Path(__file__).parent / "migrations"
