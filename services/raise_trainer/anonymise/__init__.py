"""Replaces personal details with stand-ins, in English and Chinese."""

from raise_trainer.anonymise.anonymiser import Anonymiser

__all__ = ["Anonymiser"]
