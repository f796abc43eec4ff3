"""A structure's first model, with the first place of each atom, as gemmi reads it."""

import asyncio
import io
import math
from collections import Counter
from dataclasses import dataclass
from typing import Any

from raise_agent import Context, ToolError

from . import sources

Point = tuple[float, float, float]


@dataclass(frozen=True)
class Residue:
    letter: str
    atoms: dict[str, Point]


@dataclass(frozen=True)
class Structure:
    title: str
    sequences: dict[str, str]  # by chain, with the residues that have no coordinates
    residues: list[Residue]  # of the protein chains
    atoms: list[Point]  # all of them, with water and ligands

    @property
    def length(self) -> int:
        return sum(map(len, self.sequences.values()))


async def load(context: Context, name: str) -> Structure:
    return await asyncio.to_thread(parse, name, await sources.content(context, name))


def parse(name: str, data: bytes) -> Structure:
    try:
        import gemmi
    except ImportError as error:
        raise ToolError("The protein extra is not installed: pip install 'raise-agent[protein]'.") from error
    text = io.TextIOWrapper(io.BytesIO(data), "utf-8-sig", "replace").read()
    try:
        read = gemmi.read_structure_string(text, format=gemmi.CoorFormat.Detect)
        read.setup_entities()
        written = _amino_acids(read[0]) if read.input_format == gemmi.CoorFormat.Pdb and len(read) else Counter()
        read.remove_alternative_conformations()
    except (RuntimeError, ValueError) as error:
        raise ToolError(f"{name} cannot be read as PDB or mmCIF: {str(error)[:200]}") from error

    def letter(residue: str) -> str:
        known = gemmi.find_tabulated_residue(residue)
        return str(known.one_letter_code).upper().strip() or "X" if known and known.is_amino_acid() else "X"

    sequences, residues, chains = {}, [], list(read[0]) if len(read) else []
    for chain in chains:
        polymer = chain.get_polymer()
        if polymer.check_polymer_type() in (gemmi.PolymerType.PeptideL, gemmi.PolymerType.PeptideD):
            if written[chain.name] > len(polymer):  # gemmi takes the rest for other places, or for ligands
                raise ToolError(
                    f"{name} has {written[chain.name]} amino acids in chain '{chain.name}', and only {len(polymer)} "
                    "are numbered apart and stand before its TER. Give each chain an id of its own."
                )
            entity = read.get_entity_of(polymer)
            declared = [gemmi.Entity.first_mon(each) for each in entity.full_sequence] if entity else []
            sequences[chain.name] = "".join(map(letter, declared or [each.name for each in polymer]))
            residues += [Residue(letter(each.name), {x.name: _point(x) for x in each}) for each in polymer]
    atoms = [_point(atom) for chain in chains for residue in chain for atom in residue]
    if not residues:
        raise ToolError(f"{name} holds no protein chain in PDB or mmCIF format.")
    if not all(math.isfinite(value) for point in atoms for value in point):
        raise ToolError(f"{name} has an atom without coordinates.")
    return Structure(dict(read.info.items()).get("_struct.title", "")[:200], sequences, residues, atoms)


def _amino_acids(model: Any) -> Counter[str]:
    """By chain, from the ATOM records of alpha carbons that have one place."""
    carbons = (each for each in model.all() if each.atom.name == "CA" and each.residue.het_flag == "A")
    return Counter(x.chain.name for x in carbons if not x.atom.has_altloc() and x.residue.find_atom("C", "*"))


def _point(atom: Any) -> Point:
    return atom.pos.x, atom.pos.y, atom.pos.z
