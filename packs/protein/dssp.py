"""Secondary structure, as the DSSP program assigns it from the backbone."""

import asyncio
import logging
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from raise_agent import ToolError

from .structures import Residue

log = logging.getLogger(__name__)
KINDS = {
    "H": "alpha helix",
    "B": "isolated beta bridge",
    "E": "beta strand",
    "G": "3-10 helix",
    "I": "pi helix",
    "T": "turn",
    "S": "bend",
    "P": "polyproline helix",
    "-": "none",
}
BACKBONE = ("N", "CA", "C", "O")
MOST_RESIDUES = 9999  # that a chain can number
SECONDS = 20
_START = ["HEADER    PROTEIN", "CRYST1    1.000    1.000    1.000  90.00  90.00  90.00 P 1           1"]


async def assign(residues: Sequence[Residue]) -> str:
    """A letter for each residue that has a whole backbone."""
    if not (whole := [each for each in residues if each.atoms.keys() >= set(BACKBONE)]):
        raise ToolError("No residue has a whole backbone, which secondary structure is read from.")
    if len(whole) > MOST_RESIDUES:
        raise ToolError(f"That is {len(whole)} residues, and the limit is {MOST_RESIDUES}.")
    if not (program := shutil.which("mkdssp")):
        raise ToolError("Secondary structure needs DSSP 4, and mkdssp is not installed. Debian's package is dssp.")
    rows = (await asyncio.to_thread(_run, program, whole)).partition("  #  RESIDUE")[2].splitlines()[1:]
    return "".join(row[16].strip() or "-" for row in rows if row[13] != "!")  # that marks a break in the chain


def percentages(letters: str) -> dict[str, float]:
    return {kind: round(100 * letters.count(kind) / len(letters), 2) for kind in KINDS}


def _run(program: str, residues: Sequence[Residue]) -> str:
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "backbone.pdb")).write_text(_backbone(residues))
        command = [program, "--output-format", "dssp", str(file)]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=SECONDS, check=False)
    if done.returncode:
        log.error("mkdssp failed: %s", done.stderr[-500:])
        raise ToolError("DSSP failed on this structure. The log has its reason.")
    return done.stdout


def _backbone(residues: Sequence[Residue]) -> str:
    """DSSP refuses many real files, such as those that folding programs write, so it gets a plain one.

    It finds where a chain ends by the distances, and only proline differs for it.
    """
    lines = list(_START)
    for number, residue in enumerate(residues, 1):
        for name in BACKBONE:
            place = "".join(f"{each:8.3f}" for each in residue.atoms[name])
            kind = "PRO" if residue.letter == "P" else "GLY"
            lines.append(f"ATOM  {len(lines):5}  {name:3} {kind} A{number:4}    {place}  1.00  0.00{name[0]:>12}")
    return "\n".join([*lines, "END", ""])
