import asyncio
import gc
import importlib
import os
import shutil
import sys
import uuid
from contextlib import AsyncExitStack
from dataclasses import replace
from pathlib import Path

import psycopg
import pytest
from hypothesis import settings as hypothesis
from psycopg.conninfo import make_conninfo

from raise_agent.packs.pack import Pack
from raise_agent.packs.routing import ByPack
from raise_agent.runtime.database import Database
from raise_agent.settings import Settings
from raise_app.commands import setup
from raise_app.commands.simulate import NONE
from raise_app.embedded.postgres import EmbeddedPostgres
from raise_app.wiring import Wiring
from tests.support.declared import declare  # noqa: F401
from tests.support.deployment import Deployment
from tests.support.kafka import apache, apache_bootstrap, kafka, new_kafka  # noqa: F401
from tests.support.kubernetes import kubernetes_programs, render  # noqa: F401
from tests.support.prometheus import prometheus_programs  # noqa: F401
from tests.support.receivers import connected, serve  # noqa: F401
from tests.support.scripted import ScriptedVerifier

hypothesis.register_profile("seeded", derandomize=True, deadline=None, max_examples=200, database=None)
hypothesis.load_profile("seeded")


def pytest_collection_finish():
    gc.freeze()  # or every full collection would go through all that was imported


@pytest.fixture(scope="session")
def embedders_loaded_once():
    """Loading an embedding model would otherwise be much of the time of each test that starts the services."""
    importlib.import_module("raise_retriever.embedding")  # it sets ONNX Runtime up before importing it
    runtime, loaded = sys.modules["onnxruntime"], {}
    load = runtime.InferenceSession

    def load_once(path, *options, **more):
        if path not in loaded:
            loaded[path] = load(path, *options, **more)
        return loaded[path]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(runtime, "InferenceSession", load_once)
        yield


@pytest.fixture(scope="session")
def postgres(tmp_path_factory, embedders_loaded_once):
    """A real Postgres, with a database `ready` to copy: migrated, seeded and embedded."""
    settings = Settings(home=tmp_path_factory.mktemp("postgres"), cache=Settings.from_environment().cache)
    server = EmbeddedPostgres(settings)
    url = asyncio.run(server.start())

    async def prepare(ready):
        await setup.migrate(ready)
        async with AsyncExitStack() as stack:
            wiring = Wiring(ready, stack)
            database = await wiring.database()
            reader = (await wiring.retriever(database, tools=await wiring.tools(database))).reader
            for _ in range(3):  # each has a time limit
                await reader.catch_up(0)

    try:
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute("ALTER SYSTEM SET fsync = off")  # the tests that crash a server have their own
            connection.execute("SELECT pg_reload_conf()")
            connection.execute("CREATE DATABASE ready")
        asyncio.run(prepare(settings.model_copy(update={"database_url": make_conninfo(url, dbname="ready")})))
        yield url
    finally:
        asyncio.run(server.stop())
        shutil.rmtree((settings.home / "postgres").resolve())


@pytest.fixture
def new_database(postgres):
    """Makes databases: copies of `ready`, or with `empty=True` ones that nothing has touched."""
    names = []

    def make(*, empty=False):
        names.append(f"test_{uuid.uuid4().hex}")
        connection.execute(f"CREATE DATABASE {names[-1]} TEMPLATE {'template0' if empty else 'ready'}")
        return make_conninfo(postgres, dbname=names[-1])

    with psycopg.connect(postgres, autocommit=True) as connection:
        yield make
        for name in names:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def settings(new_database, tmp_path):
    return Settings(home=tmp_path / "home", database_url=new_database())


@pytest.fixture
async def database(settings):
    async with Database.open(settings.database_url) as database:
        yield database


@pytest.fixture(scope="session")
def pack():
    return Pack.load("real_estate")


@pytest.fixture
async def deploy(settings):
    """Starts all the services in this process, with a scripted model and any other settings.

    It is taken for a tuned one. `model_tuned=False` makes it a large one.
    """
    deployments = []
    async with AsyncExitStack() as stack:

        async def start(verifier=None, receivers=None, **overrides):
            scripted = {"model_backend": "openai", "model_tuned": True, "model_native_tools": False, "model_retries": 0}
            changed = settings.model_copy(update=scripted | overrides)
            deployments.append(await Deployment.start(changed, stack, verifier, receivers))
            return deployments[-1]

        yield start
    for deployment in deployments:
        deployment.model.verify()


@pytest.fixture
def large(deploy):
    """Like `deploy`, with a large model that calls tools natively, and a `ScriptedVerifier`."""

    async def start(**overrides):
        verifier = ScriptedVerifier()
        return await deploy(verifier=verifier, **{"model_tuned": False, "model_native_tools": True} | overrides)

    return start


@pytest.fixture
def agent_with(deploy, pack, monkeypatch):
    """Like `deploy`, with only these mechanisms switched on."""

    async def start(*names, rules=pack.manifest.rules, **settings):
        changes = {"mechanisms": NONE.model_copy(update=dict.fromkeys(names, True)), "rules": rules}
        own = replace(pack, manifest=pack.manifest.model_copy(update=changes))
        monkeypatch.setattr("raise_app.wiring.load_packs", lambda *_: ByPack({own.name: own}))
        return await deploy(**settings)

    return start


@pytest.fixture(scope="session")
def public_data():
    if not os.environ.get("RAISE_TEST_DATA"):
        pytest.skip("RAISE_TEST_DATA does not name the folder of public test data")
    return Path(os.environ["RAISE_TEST_DATA"])


@pytest.fixture
def waits(monkeypatch):
    """The seconds for which a model's retries would have waited."""
    seconds = []

    async def note(pause):
        seconds.append(pause)

    monkeypatch.setattr("raise_agent.models.base.sleep", note)
    return seconds


@pytest.fixture
def no_anonymiser(monkeypatch):
    """Corrections are saved as they are, where loading the anonymiser's model would show nothing."""

    async def unchanged(_, catalog, *texts):
        return list(texts), False

    monkeypatch.setattr("raise_trainer.anonymise.child_process.ChildAnonymiser.correction", unchanged)
