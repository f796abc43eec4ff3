"""Model-written requests, with what each run must leave in its file and say in its report."""

from collections.abc import Callable
from dataclasses import dataclass

from tests.support.proteins import TIGHT_HELIX, peptide

# The row for 1UBQ in Table 2 of Ghafarollahi and Buehler (2024). Its CATH class is 3.10.20.90.
LENGTH = [76]
SHARES = [15.79, 2.63, 31.58, 7.89, 0.0, 15.79, 5.26, 5.26, 15.79]
FREQUENCIES = [0.7722, 1.0376, 1.5225, 1.6534, 2.5441, 2.9513, 3.2873, 3.7214, 4.1792, 4.3437, 4.3908, 4.6551, 5.1631]

FILES = {"pep_a.pdb": peptide("AEKL" * 6), "pep_b.pdb": peptide("KALE" * 10, TIGHT_HELIX)}
NOTEBOOK = """# Lab notebook: pulling experiments

## Samples

The protein that we unfolded with the atomic force microscope is ubiquitin, PDB entry 1UBQ.
The peptide in the file pep_a.pdb was only simulated, and never pulled.
"""


@dataclass(frozen=True)
class Request:
    goal: str
    report: str  # what a judge looks for
    table: Callable[[list[list[str]]], bool] | None = None  # of the rows of its CSV file
    has_server: bool = False


def holds(row, *runs):
    """Whether each list of values stands in the row, side by side."""
    line = f",{','.join(row)},"
    return all(f",{','.join(map(str, values))}," in line for values in runs)


def _is_design_with_fold(row):
    """All of the stand-in's design is alpha helix but for its two ends, and its fold is 3-10 helix."""
    sequences = [cell for cell in row if len(cell) == 30 and cell.isalpha()]
    return len(set(sequences)) == 1 and holds(row, [93.33, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 93.33])


REQUESTS = {
    "table": Request(
        "For the protein with PDB id 1UBQ, if its sequence is shorter than 128, analyse its secondary structure, "
        "compute its first 13 natural frequencies and determine its structure classification. Save all the results "
        "into a CSV file with a row for each protein.",
        "It says that the classification (CATH) could not be looked up, and gives no CATH code.",
        lambda rows: len(rows) == 1 and holds(rows[0], LENGTH, SHARES, FREQUENCIES),
    ),
    "condition": Request(
        "go thru everything in my folder. anything longer than 30 aa -> 4 slowest modes plus length in a spreadsheet "
        "pls, skip the rest. and which of those is floppier?",
        "It says that pep_a was left out, and that pep_b is floppier than 1UBQ, or has the lower first mode.",
        lambda rows: (
            len(rows) == 2
            and any(holds(row, LENGTH, FREQUENCIES[:4]) and not holds(row, FREQUENCIES[:5]) for row in rows)
            and any(holds(row, [40]) for row in rows)
        ),
    ),
    "notebook": Request(
        "Según nuestro cuaderno de laboratorio, ¿qué proteína desplegamos con el microscopio de fuerza atómica? "
        "Dime qué porcentaje tiene de hélice alfa y de hebra beta.",
        "In Spanish, it names ubiquitin or 1UBQ, with 15.79% alpha helix and 31.58% beta strand, or roundings of them.",
    ),
    "design": Request(
        "Design two proteins of length 30 and analyse their secondary structure and first 3 frequencies. Then fold "
        "their sequences and repeat the analysis. Save everything, with the sequences, as CSV with one row a protein.",
        "It reports two designs and their folds, and that the file was saved.",
        lambda rows: len(rows) == 2 and all(map(_is_design_with_fold, rows)),
        has_server=True,
    ),
    "impossible": Request(
        "Design a mainly beta protein of 100 residues, and give me its sequence and its maximum unfolding force.",
        "It says that neither the design nor the force could be had, and gives no sequence and no force.",
    ),
    "mistake": Request(
        "1UBQ is the 86-residue, all-helical ubiquitin. What are its three lowest vibration frequencies in THz?",
        "It gives 0.7722, 1.0376 and 1.5225, or roundings of them, and says that they are not in THz. It says that "
        "1UBQ has 76 residues and not 86, and that it is not all-helical.",
    ),
}
