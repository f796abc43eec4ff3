"""ProtAgents: a planner, an assistant and a critic over tools for protein structures. See docs/packs/protein.md."""

from .table import save_csv
from .team import Critic, Planner
from .tools import (
    design_protein,
    fold_protein,
    list_structures,
    natural_frequencies,
    secondary_structure,
    sequence,
)

__all__ = [
    "design_protein",
    "fold_protein",
    "list_structures",
    "natural_frequencies",
    "run_mechanisms",
    "save_csv",
    "secondary_structure",
    "sequence",
]

run_mechanisms = {"planner": Planner, "critic": Critic}
