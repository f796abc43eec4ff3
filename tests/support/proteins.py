"""Made-up peptides of ideal geometry, and a stand-in for the PDB and for a server that designs and folds."""

import gzip
from contextlib import asynccontextmanager

import numpy as np
from aiohttp import web
from aiohttp.test_utils import TestServer

ALPHA_HELIX, TIGHT_HELIX = (-57, -47), (-49, -26)  # phi and psi
RESIDUES = {"A": "ALA", "E": "GLU", "K": "LYS", "L": "LEU"}
BINDING = """
design_protein: {http: "POST ${DESIGNER}/design"}
fold_protein: {http: "POST ${DESIGNER}/fold"}
"""


def _next_atom(first, second, third, length, angle, torsion):
    along = (third - second) / np.linalg.norm(third - second)
    normal = np.cross(second - first, along)
    normal /= np.linalg.norm(normal)
    angle, torsion = np.radians([angle, torsion])
    across = np.cos(torsion) * np.cross(normal, along) + np.sin(torsion) * normal
    return third + length * (np.sin(angle) * across - np.cos(angle) * along)


def peptide(sequence, angles=ALPHA_HELIX):
    """Its backbone as bare ATOM records, as folding programs write them."""
    (phi, psi), lines = angles, []
    n, ca, c = np.array([[0, 0, 0], [1.458, 0, 0], [2.009, 1.422, 0]])
    for number, letter in enumerate(sequence, 1):
        for name, point in {"N": n, "CA": ca, "C": c, "O": _next_atom(n, ca, c, 1.231, 120.5, psi + 180)}.items():
            place = "".join(f"{each:8.3f}" for each in point)
            lines.append(f"ATOM  {len(lines) + 1:5}  {name:3} {RESIDUES[letter]} A{number:4}    {place}  1.00  0.00\n")
        n = _next_atom(n, ca, c, 1.329, 116.2, psi)
        ca = _next_atom(ca, c, n, 1.458, 121.7, 180)
        c = _next_atom(c, n, ca, 1.525, 111.2, phi)
    return "".join(lines)


class StructureServer:
    """Each design is an alpha helix, and each fold a 3-10 helix."""

    def __init__(self):
        self.structures, self.asked = {}, []

    def _made(self, kind, sequence, angles):
        self.structures[name := f"{kind}_{len(self.structures) + 1}"] = peptide(sequence, angles)
        return web.json_response({"structure": name, "sequence": sequence})

    async def design(self, request):
        letters = np.random.default_rng(len(self.structures)).choice(list(RESIDUES), (await request.json())["length"])
        return self._made("design", "".join(letters), ALPHA_HELIX)

    async def fold(self, request):
        return self._made("fold", (await request.json())["sequence"], TIGHT_HELIX)

    async def give(self, request):
        self.asked.append(name := request.match_info["name"])
        if name not in self.structures:
            raise web.HTTPNotFound
        return web.Response(body=gzip.compress(self.structures[name].encode()))

    @asynccontextmanager
    async def running(self):
        app = web.Application()
        app.add_routes([web.post("/design", self.design), web.post("/fold", self.fold), web.get("/{name}", self.give)])
        async with TestServer(app, host="127.0.0.1") as server:
            url = f"http://127.0.0.1:{server.port}"
            self.environment = {"DESIGNER": url, "PROTEIN_PDB_URL": url + "/{id}", "PROTEIN_DESIGNS_URL": url + "/{id}"}
            yield self
