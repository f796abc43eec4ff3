"""The assistant's tools for one structure, and the two that a deployment binds to its own server."""

import asyncio
from typing import Annotated

from pydantic import Field

from raise_agent import Context, Result, ToolError, tool

from . import dssp, sources, structures, vibrations

Name = Annotated[str, Field(min_length=1, max_length=250, description="A PDB id, a file's name, or a design's name")]
Modes = Annotated[int, Field(ge=1, le=vibrations.MOST_MODES)]
SECONDS = 25
MOST_LISTED, MOST_SHOWN = 100, 10_000  # files; letters


@tool(tables=False, examples=[{}])
async def list_structures(context: Context) -> Result:
    """The files in the folder of structures. A PDB id need not be among them."""
    names = list(await asyncio.to_thread(sources.files))
    listed = names[:MOST_LISTED]
    return Result({"count": len(names), "files": listed}, f"Files: {', '.join(listed) or 'none'}.", is_raw=True)


@tool(tables=False, seconds=SECONDS)
async def sequence(context: Context, structure: Name) -> Result:
    """A structure's title, the amino-acid sequence of each protein chain, and their length together."""
    found = await structures.load(context, structure)
    facts = {"structure": structure, "title": found.title, "length": found.length, "chains": len(found.sequences)}
    facts["residues_with_coordinates"] = len(found.residues)
    text = f"{structure} has {found.length} residues."
    if found.length > MOST_SHOWN:
        return Result(facts, f"{text} That is too many to show.")
    chains = " ".join(f"Chain {name}: {letters}." for name, letters in found.sequences.items())
    return Result(facts | {"sequences": found.sequences}, f"{text} {chains}", is_raw=True)


@tool(tables=False, seconds=SECONDS)
async def secondary_structure(context: Context, structure: Name) -> Result:
    """The percentage of a structure's residues in each of DSSP's nine kinds of secondary structure."""
    letters = await dssp.assign((await structures.load(context, structure)).residues)
    shares = dssp.percentages(letters)
    said = ", ".join(f"{dssp.KINDS[kind]} ({kind}) {share}%" for kind, share in shares.items())
    return Result({"structure": structure, "residues": len(letters), "percent": shares}, f"{structure}: {said}.")


@tool(tables=False, seconds=SECONDS)
async def natural_frequencies(
    context: Context, structure: Name, modes: Modes = 10, atoms: vibrations.Atoms = "all"
) -> Result:
    """A structure's lowest natural frequencies, as the ProtAgents paper calls them: the eigenvalues of an elastic
    network. They have no physical unit, and cannot be turned into hertz. `atoms` chooses the network: all, with the
    file's water and ligands, as in the paper; the protein's alone; or its alpha carbons, for a large structure."""
    network = vibrations.points(await structures.load(context, structure), atoms)
    values = await vibrations.lowest(network, modes)
    whose = {"all": "atoms, with any water and ligands", "protein": "protein atoms", "alpha_carbons": "alpha carbons"}
    return Result(
        {"structure": structure, "frequencies": values},
        f"{structure}: {', '.join(map(str, values))}. These are the lowest eigenvalues of an elastic network of "
        f"{len(network)} {whose[atoms]} (cutoff {vibrations.CUTOFF} Å, unit springs and masses). They go with the "
        "square of a frequency, and have no physical unit.",
    )


@tool(tables=False, runs_only=True)
async def design_protein(
    context: Context,
    length: Annotated[int, Field(ge=10, le=2000)],
    cath: Annotated[
        str | None, Field(description="A CATH code: 1 is mainly alpha, 2 mainly beta and 3 alpha-beta")
    ] = None,
) -> Result:
    """Design one new protein, if a server is bound for that. Gives its sequence, and its name for the other tools."""
    raise ToolError("No design server is bound to design_protein in this deployment, so nothing can be designed.")


@tool(tables=False, runs_only=True)
async def fold_protein(context: Context, sequence: Annotated[str, Field(pattern="^[A-Z]{1,2000}$")]) -> Result:
    """Predict a sequence's structure, if a server is bound for that. Gives its name for the other tools."""
    raise ToolError("No folding server is bound to fold_protein in this deployment, so nothing can be folded.")
