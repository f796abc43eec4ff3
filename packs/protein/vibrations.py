"""The anisotropic network model: a spring of unit stiffness joins each pair of atoms within the cutoff."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Literal

import numpy as np

from raise_agent import ToolError

from .structures import Point, Structure

Atoms = Literal["all", "protein", "alpha_carbons"]
CUTOFF = 12  # ångströms
MOST_ATOMS = 1600  # the time grows with the cube, and 1,500 take one core 10 s
MOST_MODES = 100
_ZERO = 1e-6  # below it, a mode stretches no spring: the whole moves or turns
_ONE_AT_A_TIME = ThreadPoolExecutor(1, "vibrations")  # each takes up to 600 MB


def points(structure: Structure, atoms: Atoms) -> list[Point]:
    if atoms == "all":
        return structure.atoms
    named = (each for residue in structure.residues for each in residue.atoms.items())
    return [point for name, point in named if atoms == "protein" or name == "CA"]


async def lowest(network: list[Point], modes: int) -> list[float]:
    """The eigenvalues of the slowest modes."""
    if len(network) > MOST_ATOMS:
        raise ToolError(
            f"That is {len(network)} atoms, and the limit is {MOST_ATOMS}. With atoms set to alpha_carbons, there is "
            "one for each residue. Figures from different choices of atoms cannot be compared."
        )
    found = await asyncio.get_running_loop().run_in_executor(_ONE_AT_A_TIME, _eigenvalues, tuple(network))
    if len(found) < modes:
        raise ToolError(f"It has only {len(found)} modes.")
    return [round(each, 4) or float(f"{each:.1g}") for each in found[:modes]]


@lru_cache(maxsize=64)
def _eigenvalues(network: tuple[Point, ...]) -> list[float]:
    count, places = len(network), np.array(network).reshape(-1, 3)
    apart = places[:, None] - places[None]
    squares = (apart**2).sum(axis=2)
    weights = np.divide(-1, squares, out=np.zeros_like(squares), where=(squares > 0) & (squares <= CUTOFF**2))
    hessian = np.einsum("ij,ija,ijb->iajb", weights, apart, apart, order="C")
    hessian[range(count), :, range(count), :] = -hessian.sum(axis=2)
    values = np.linalg.eigvalsh(hessian.reshape(3 * count, 3 * count))
    return [float(each) for each in values[values > _ZERO][:MOST_MODES]]
