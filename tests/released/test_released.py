"""What 015c1f6 stored opens whole. freeze.py had that release write the files, and noted what it said of them."""

import json
import lzma
import shutil
from contextlib import AsyncExitStack
from pathlib import Path

import psycopg
import pytest
from gguf import GGUFReader
from google.protobuf import symbol_database
from google.protobuf.json_format import MessageToDict, ParseDict

from raise_agent.errors import Rejected
from raise_agent.models import Model, Profile, versions
from raise_agent.models.local import backend
from raise_agent.packs.pack import Pack
from raise_agent.rpc.keys import KeyRing
from raise_agent.settings import Settings
from raise_agent.v1.models_pb2 import ListVersionsRequest
from raise_app.commands import pack as pack_commands
from raise_app.commands.tools import call_tool, list_tools
from raise_app.embedded.postgres import MAJOR
from raise_app.wiring import Wiring
from raise_memory import turns
from raise_planner.agent import Agent
from raise_trainer.dataset.folder import Dataset, read_scenes, scene_line
from raise_trainer.dataset.samples import sample
from tests.released import TUNED_MODEL
from tests.support.scripted import ScriptedModel

FROZEN = Path(__file__).with_name("015c1f6")
SAID = json.loads(lzma.decompress((FROZEN / "said.json.xz").read_bytes()))
SAME_HOUR = {"seconds": 1741014000}


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    shutil.unpack_archive(FROZEN / "stored.tar.xz", folder, filter="data")
    return folder


@pytest.fixture
def settings(stored, new_database):
    """Of the release's home, with its database restored."""
    url = new_database(empty=True)
    with psycopg.connect(url) as connection:
        connection.execute((stored / "database.sql").read_text("utf-8").replace(SAID["root"], str(stored)))
    pack = str(stored / "packs/agency")
    return Settings(home=stored / "home", database_url=url, pack=pack, learn_here=False, traffic_insights=False)


def cut_to(old, new):
    """Without the fields that were added since."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: cut_to(old[name], new[name]) for name in old if name in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(cut_to, old, new))
    return new


def asking(app, name):
    return lambda *turn: app.ask(*turn, conversation_id=name, user_id=f"u-{name}", sent_at=SAME_HOUR)


async def test_a_home_shows_all_that_the_release_showed(deploy, settings, stored, tmp_path):
    app = await deploy()
    for read in SAID["reads"]:
        request = ParseDict(read["request"], symbol_database.Default().GetSymbol(read["type"])())
        answer = MessageToDict(await getattr(getattr(app, read["service"]), read["method"])(request))
        expected = json.loads(json.dumps(read["answer"]).replace(SAID["root"], str(stored)))
        assert cut_to(expected, answer) == expected

    assert SAID["postgres"] == MAJOR, "the embedded Postgres must open the data that the release's wrote"
    key = KeyRing(settings).identify(SAID["key"])
    assert (key.name, key.role, key.packs) == ("office", "reviewer", ("real_estate",))
    assert await app.database.rows("SELECT DISTINCT owner FROM memory.conversations") == [{"owner": key.owner}]
    [version] = [each for each in (await app.models.list_versions(ListVersionsRequest())).versions if each.artifact]
    served = await versions.settings_for(version, settings.model_copy(update={"cache": tmp_path}))
    assert (served.model_tuned, served.architecture) == (True, "react")
    weights = "adapter_model.safetensors"
    assert Path(served.model, weights).read_bytes() == (stored / "models/adapter" / weights).read_bytes()


async def test_its_conversations_go_on(large, monkeypatch):
    def on_that_day(*arguments):
        claim = claimed(*arguments)
        claim.claimed_at.seconds = claim.replied_at.seconds = SAME_HOUR["seconds"]
        return claim

    claimed = turns._claimed
    monkeypatch.setattr(turns, "_claimed", on_that_day)  # a write goes by the real clock
    app = await large()
    reply = await asking(app, "long")("How many bedrooms has it?", "It has 3.")
    assert (reply.outcome, reply.text) == ("answered", "It has 3.")
    for remembered in ("My budget is $450,000", "K1 is listed at $412,000.", "3 Kiln Lane"):
        assert remembered in app.model.prompt

    for question, answer in {
        "Do you charge buyers a fee?": "Buyers pay no fee.",
        "你们周日上班吗？": "周日休息。",
    }.items():
        await asking(app, f"new-{len(question)}")(question, answer)
        assert answer in app.model.prompt

    assert "is booked" in (await asking(app, "proposed")("yes")).text
    viewings = await app.database.rows("SELECT listing_id FROM pack_real_estate.viewings ORDER BY 1")
    assert [row["listing_id"] for row in viewings] == ["K1", "K2"]


@pytest.mark.parametrize("name", SAID["packs"])
async def test_a_pack_loads_and_its_tools_answer_as_they_did(settings, stored, name):
    folder, said = str(stored / "packs" / name), SAID["packs"][name]
    settings = settings.model_copy(update={"pack": folder})
    mistakes, names = await pack_commands.check(folder, settings)
    assert not mistakes
    assert set(names) >= {tool["name"] for tool in said["tools"]}
    if not Pack.load(folder).base:  # a built-in pack may get new tools
        assert cut_to(said["tools"], (await list_tools(settings))[0]) == said["tools"]
    for tool, arguments, printed in said["calls"]:
        try:
            _, text = await call_tool(settings, tool, json.dumps(arguments), confirmed=False)
        except Rejected as error:
            text = f"raise: {error}"
        assert text == printed.strip()


def test_a_retired_mechanism_takes_no_other_with_it(stored):
    assert Pack.load(str(stored / "packs/planner")).manifest.mechanisms.mood


def test_every_scene_of_a_dataset_is_read(stored):
    counts = Dataset.load(stored / "dataset").counts
    assert counts["train"]
    assert counts["test"]
    for split in ("train", "test", "held"):
        file = stored / f"dataset/{split}.jsonl"
        written = [json.loads(line) for line in file.read_bytes().splitlines()]
        read = [json.loads(scene_line(scene)) for scene in read_scenes(file)]
        assert len(read) == counts[split]
        assert cut_to(written, read) == written


def test_an_adapter_is_merged_into_its_base(settings, stored, tmp_path):
    def tensors(name):
        file = backend.fetch(settings.model_copy(update={"model": str(stored / "models" / name), "cache": tmp_path}))
        return {tensor.name: tensor.data.tobytes() for tensor in GGUFReader(file).tensors}

    base, tuned = tensors("base"), tensors("adapter")
    assert tuned["token_embd.weight"] == base["token_embd.weight"]
    assert tuned["blk.0.attn_v.weight"] != base["blk.0.attn_v.weight"]


async def test_a_tuned_model_gets_the_prompts_that_it_was_trained_on(settings, stored, database):
    folder = {"model": str(stored / "models/adapter")}
    cases = [
        (folder, "react"),
        *((folder | {"architecture": name}, name) for name in SAID["samples"]),
        ({"pack": "real_estate", "model": str(TUNED_MODEL)}, "raise"),  # last, as it migrates the tables
    ]
    scenes = list(read_scenes(stored / "dataset/train.jsonl"))
    for changes, architecture in cases:
        async with AsyncExitStack() as stack:
            wiring = Wiring(settings.model_copy(update=changes), stack)
            model = Model(ScriptedModel(), Profile.of(wiring.settings))
            agent = Agent(wiring.settings, wiring.pack, model, await wiring.tools(database), None, None)
            renderer = agent.approach.renderer(await agent.specs())
        samples = [{"id": scene.id, "messages": messages} for scene in scenes if (messages := sample(scene, renderer))]
        assert samples == SAID["samples"][architecture], changes


async def test_a_packs_own_model_is_sent_what_the_release_sent_it(deploy):
    app = await deploy(model_backend="local")
    (looked_up, script), (settled, [answer]) = SAID["later"]["turns"].items()
    await asking(app, "long")(looked_up, *script)
    assert f"[{(await asking(app, 'long')(settled)).text}]" in answer  # the team's answer now needs no model
    assert [request.messages for request in app.model.requests] == SAID["later"]["prompts"][:-1]
