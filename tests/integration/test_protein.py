"""The protein pack: its tools on made-up peptides and on ubiquitin, and its team with a scripted model."""

import csv
import gzip
import json
import shutil
from types import SimpleNamespace

import pytest

from packs import protein
from packs.protein import sources, vibrations
from raise_agent import ToolError
from raise_app.commands.tools import call_tool
from tests.measure.protein import requests as paper
from tests.support.proteins import BINDING, TIGHT_HELIX, StructureServer, peptide
from tests.support.runs import Started

pytestmark = pytest.mark.slow
needs_dssp = pytest.mark.skipif(not shutil.which("mkdssp"), reason="mkdssp is not on the path")
HELIX = peptide("AEKL" * 5)


@pytest.fixture(autouse=True)
async def server(tmp_path, monkeypatch):
    (tmp_path / "structures").mkdir()
    (tmp_path / "structures/helix.pdb").write_text(HELIX)
    monkeypatch.setenv("PROTEIN_FOLDER", str(tmp_path / "structures"))
    async with StructureServer().running() as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server


async def use(tool, **arguments):
    return await tool.function(SimpleNamespace(at_terminal=False), **dict(tool.parameters(**arguments)))


def column(shows, header=None, **more):
    return {"header": header or shows, "shows": shows, **more}


def rows_of(card):
    return list(csv.reader(card.data["text"].removeprefix("\ufeff").splitlines()))


@needs_dssp
async def test_ubiquitin_has_the_figures_of_the_papers_table(public_data, monkeypatch):
    monkeypatch.setenv("PROTEIN_FOLDER", str(public_data / "pdb"))
    columns = [column("length"), column("secondary_structure"), column("natural_frequencies", modes=13)]
    [card] = (await use(protein.save_csv, name="table", columns=columns, rows=[{"structures": ["1UBQ"]}])).cards
    assert list(map(float, rows_of(card)[1])) == [*paper.LENGTH, *paper.SHARES, *paper.FREQUENCIES]
    dry = await use(protein.natural_frequencies, structure="1UBQ", modes=1, atoms="protein")
    assert "602 protein atoms" in dry.text
    columns = [column("natural_frequencies", "Mode", modes=1, atoms="protein")]
    [card] = (await use(protein.save_csv, name="table", columns=columns, rows=[{"structures": ["1UBQ"]}])).cards
    assert rows_of(card) == [["Mode 1 (eigenvalue, protein)"], [str(*dry.facts["frequencies"])]]


async def test_springs_have_the_eigenvalues_that_theory_gives():
    triangle, far_pair = [(0, 0, 0), (4, 0, 0), (2, 12**0.5, 0)], [(50, 0, 0), (50, 3, 4)]
    assert await vibrations.lowest([*triangle, *far_pair], 4) == [1.5, 1.5, 2, 3]
    with pytest.raises(ToolError, match="only 3 modes"):
        await vibrations.lowest(triangle, 4)
    with pytest.raises(ToolError, match="1602 atoms, and the limit is 1600"):
        await vibrations.lowest(triangle * 534, 1)


@needs_dssp
async def test_dssp_reads_each_chain_of_a_file_without_a_header(tmp_path):
    other = [
        f"{x[:21]}B{x[22:30]}{float(x[30:38]) + 90:8.3f}{x[38:]}" for x in peptide("K" * 20, TIGHT_HELIX).splitlines()
    ]
    (tmp_path / "structures/two.pdb").write_text(HELIX + "\n".join(other))
    shares = (await use(protein.secondary_structure, structure="two")).facts["percent"]
    assert {kind: share for kind, share in shares.items() if share} == {"H": 45, "G": 45, "-": 10}
    assert (await use(protein.sequence, structure="two")).facts["sequences"] == {"A": "AEKL" * 5, "B": "K" * 20}


async def test_a_name_leads_to_the_folder_or_the_server_and_to_no_other_file(server, tmp_path, monkeypatch):
    server.structures["9XYZ"] = peptide("KKAA")
    (outside := tmp_path / "outside.pdb").write_text(HELIX)
    (tmp_path / "structures/link.pdb").symlink_to(outside)
    for name in ("helix", "HELIX.pdb", "./structures/helix.pdb", str(tmp_path / "structures/helix.pdb")):
        assert (await use(protein.sequence, structure=name)).facts["length"] == 20
    assert (await use(protein.sequence, structure="9xyz")).facts["sequences"] == {"A": "KKAA"}
    for name in (str(outside), "../outside.pdb", "link.pdb", "9xyz/../design", "9ABC"):
        with pytest.raises(ToolError, match="There is no structure"):
            await use(protein.sequence, structure=name)
    monkeypatch.setenv("PROTEIN_PDB_URL", "")
    monkeypatch.delenv("PROTEIN_DESIGNS_URL")
    with pytest.raises(ToolError, match="switched off"):
        await use(protein.sequence, structure="9XYZ")
    assert server.asked == ["9XYZ", "9ABC"]
    assert (await use(protein.list_structures)).facts["files"] == ["helix.pdb"]


async def test_a_person_at_the_terminal_may_name_any_file(settings, tmp_path):
    (file := tmp_path / "elsewhere.pdb").write_text(HELIX)
    arguments = json.dumps({"structure": str(file), "modes": 2})
    own = settings.model_copy(update={"pack": "protein"})
    facts, text = await call_tool(own, "natural_frequencies", arguments, confirmed=False)
    assert len(facts["frequencies"]) == 2
    assert "eigenvalues of an elastic network of 80 atoms" in text


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"", "cannot be read as PDB or mmCIF"),
        (b"<html>Please sign in</html>", "no protein chain"),
        (gzip.compress(HELIX.encode())[:-20], "is damaged"),
        (gzip.compress(b" " * (sources.MOST_BYTES + 1), 1), "larger than 20 MB"),
        ((HELIX + "TER\n" + HELIX).encode(), "40 amino acids in chain 'A', and only 20"),
        ((HELIX + peptide("K" * 20)).encode(), "an id of its own"),
        (HELIX.replace("ATOM     21", "TER\nATOM     21").encode(), "20 amino acids in chain 'A', and only 5"),
    ],
    ids=["empty", "page", "cut", "huge", "one id twice", "two sequences", "early end"],
)
async def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, why):
    (tmp_path / "structures/bad.pdb").write_bytes(content)
    with pytest.raises(ToolError, match=why):
        await use(protein.sequence, structure="bad")


@pytest.mark.parametrize(
    "text",
    [
        HELIX.replace("\n", "\r"),
        "\ufeff" + HELIX.replace("\n", "\r\n"),
        HELIX.replace(" CA  ALA", " CA AALA") + HELIX.splitlines()[1].replace(" CA  ALA", " CA BALA"),
        HELIX + "TER\n" + peptide("E").replace("ATOM  ", "HETATM").replace("A   1", "A 101"),
        HELIX + "TER\nATOM     81 CA    CA A 101       9.000   9.000   9.000  1.00  0.00\n",
    ],
    ids=["old Mac", "Windows", "second place", "bound amino acid", "calcium"],
)
async def test_an_ordinary_file_has_the_chain_of_a_plain_one(tmp_path, text):
    (tmp_path / "structures/saved.pdb").write_bytes(text.encode())
    assert (await use(protein.sequence, structure="saved")).facts["sequences"] == {"A": "AEKL" * 5}


async def test_a_table_takes_no_figure_from_the_model_and_holds_no_formula():
    table = {"name": "notes", "columns": [column("note", "=NOW()"), column("length")]}
    [card] = (await use(protein.save_csv, **table, rows=[{"structures": ["helix"], "note": "=SUM(A:A)"}])).cards
    assert (card.title, rows_of(card)) == ("notes.csv", [["'=NOW()", "length"], ["'=SUM(A:A)", "20"]])
    with pytest.raises(ToolError, match="no figure"):
        await use(protein.save_csv, **table, rows=[{"structures": ["helix"], "note": "unfolds at 200 pN"}])


async def test_the_critic_sends_back_a_plan_and_a_result_and_an_unbound_tool_says_so(large, tmp_path):
    (outside := tmp_path / "outside.pdb").write_text(HELIX)
    agent = await large(pack="protein")
    planning = ["Call fetch.", "There is no tool fetch.", "Call natural_frequencies.", "ACCEPT"]
    tried = [("design_protein", {"length": 20}), ("sequence", {"structure": str(outside)})]
    mended = [[("natural_frequencies", {"structure": "helix", "modes": 3})], "Computed, but not designed.", "Accept."]
    run = await Started.by(agent, *planning, tried, "All done.", "The frequencies are missing.", *mended)
    ended = await run.rests("finished")
    assert ended.run.report == "Computed, but not designed."
    assert "No design server is bound" in ended.steps[4].step.observation.error
    assert "There is no structure" in ended.steps[5].step.observation.error
    asked = ["\n".join(each["content"] for each in request.messages) for request in agent.model.requests]
    assert "There is no tool fetch." in asked[2]
    assert "Call natural_frequencies." in asked[4]
    assert "Call fetch." not in asked[4]
    assert "The frequencies are missing." in asked[7]
    assert "eigenvalues of an elastic network of 80 atoms" in asked[9]


@needs_dssp
async def test_a_bound_server_designs_and_folds_and_a_table_has_both(large, server, tmp_path):
    (tmp_path / "pack.yaml").write_text("format: 1\nname: lab\nextends: protein\nruns: {mechanisms: []}")
    (tmp_path / "tools.yaml").write_text(BINDING)
    agent = await large(pack=str(tmp_path))

    def fold(request):
        return [("fold_protein", {"sequence": json.loads(request.messages[-1]["content"])["sequence"]})]

    columns = [column("sequence"), column("secondary_structure", "Design"), column("secondary_structure", "Fold", of=2)]
    save = ("save_csv", {"name": "designs.csv", "columns": columns, "rows": [{"structures": ["design_1", "fold_2"]}]})
    run = await Started.by(agent, [("design_protein", {"length": 30})], fold, [save], "Saved.")
    [card] = (await run.rests("finished")).steps[2].step.observation.cards
    _, row = rows_of(card)
    assert paper.REQUESTS["design"].table([row, row])
    assert not paper.REQUESTS["design"].table([row, row[:10] + row[1:10]])
