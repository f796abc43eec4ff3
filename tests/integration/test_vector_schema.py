"""pgvector in a schema of its own, as on Supabase, for a role that is no superuser and has no search path to it."""

import uuid

import psycopg
import pytest
from psycopg.conninfo import make_conninfo

from raise_agent.runtime.database import rows, use_schema
from raise_agent.v1.retriever_pb2 import FindPassagesRequest, RecallRequest
from raise_app.commands import doctor
from tests.support.deployment import call, finish


@pytest.fixture
def hosted(new_database):
    def url_of_a_role(*, may_use=True):
        url, role = new_database(empty=True), f"tenant_{uuid.uuid4().hex}"
        with psycopg.connect(url) as admin:
            admin.execute('CREATE SCHEMA "Extensions"; CREATE EXTENSION vector SCHEMA "Extensions"')
            admin.execute(f"CREATE ROLE {role} LOGIN; GRANT CREATE ON DATABASE {admin.info.dbname} TO {role}")
            if may_use:
                admin.execute(f'GRANT USAGE ON SCHEMA "Extensions" TO {role}')
        return make_conninfo(url, user=role)

    return url_of_a_role


@pytest.mark.slow
async def test_an_agent_starts_recalls_and_searches(hosted, deploy):
    agent = await deploy(database_url=hosted())
    reply = await agent.ask("How much is H1001?", call("house_information", house_id="H1001"), finish("Here it is."))
    assert reply.outcome == "answered"
    assert (await agent.retriever.recall(RecallRequest(query="Hi there"))).examples
    assert (await agent.retriever.find_passages(FindPassagesRequest(query="What fees do I pay?", top=2))).passages
    async with agent.database.transaction() as connection:
        await use_schema(connection, "pack_real_estate")  # as for a pack's tool
        assert await rows(connection, "SELECT '[1,2]'::vector <#> '[3,4]' AS product") == [{"product": -11}]


async def test_the_doctor_names_a_schema_that_the_role_may_not_use(hosted, settings):
    found, _ = await doctor.examine(
        settings.model_copy(update={"database_url": hosted(may_use=False), "model_backend": "tgi"})
    )
    [database] = (each for each in found["checks"] if each["part"] == "database")
    assert (database["ok"], 'GRANT USAGE ON SCHEMA "Extensions"' in database["fix"]) == (False, True)
