"""Screens CVs as in "Application of LLM Agents in Recruitment" (Gan, Zhang and Mori, 2024). A person decides."""

from .importing import erase_kept, importers
from .screening import assess, list_applications, list_jobs, ranking, shortlist

__all__ = ["assess", "erase_kept", "importers", "list_applications", "list_jobs", "ranking", "shortlist"]
