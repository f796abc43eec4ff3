"""Each kind of tool in tools.yaml, against a real server on loopback."""

import asyncio
import json
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from raise_agent.models.versions.tuned import resolve
from raise_agent.packs.pack import Pack
from raise_agent.settings import Settings
from tests.released import TUNED_MODEL
from tests.support.bookings import DAY
from tests.support.declared import FAILED, NOTHING, write_pack
from tests.support.deployment import call, finish
from tests.support.scripted import ScriptedVerifier

MCP_SERVER = str(Path(__file__).parents[1] / "support/mcp_server.py")
NASTY = "../a b?x=1&y=#'; DROP TABLE t --%s 茶"
OPENAPI = """
openapi: 3.0.3
paths:
  /things/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get:
      operationId: getThing
      summary: One thing.
      parameters:
        - {name: q, in: query, schema: {type: string}}
        - {name: X-Note, in: header, schema: {type: string}}
        - {name: X-Customer, in: header, schema: {type: string}}
    put:
      operationId: putThing
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/Thing'}}}}
components:
  schemas:
    Thing: {type: object, required: [size], properties: {size: {type: integer, minimum: 0, exclusiveMinimum: true}}}
"""


@pytest.fixture
async def api():
    async def handle(request):
        name = request.match_info["id"]
        seen.append((request.method, name, dict(request.query), request.headers, await request.text()))
        if name == "slow":
            await asyncio.Event().wait()
        if name in ("302", "404", "500"):
            return web.Response(status=int(name), headers={"Location": "/things/elsewhere"})
        return web.json_response({"listing": {"cost": 250000.0, "beds": 2}, "tags": ["x" * 50] * 40 * (name == "big")})

    seen, application = [], web.Application()
    application.router.add_route("*", "/things/{id}", handle)
    async with TestServer(application, host="127.0.0.1") as server:
        yield str(server.make_url("")), seen


@pytest.mark.parametrize("elsewhere", [False, True])
async def test_sql_reads_only_and_keeps_arguments_as_data(declare, new_database, elsewhere):
    where = {"database": new_database(empty=True)} if elsewhere else {}
    echo = {"parameters": {"text": "string"}, "bind": {"who": "user_id"}, "say": "{said} by {who}"}
    tools = {
        "echo": {"sql": "SELECT %(text)s::text AS said, %(who)s::text AS who", **echo},
        "many": {"sql": "SELECT generate_series(1, 1000000000) AS n", "max_bytes": 200},
        "make": {"sql": "CREATE SEQUENCE public.s", "confirm": "Make it?"},
        "sneak": {"sql": "SELECT nextval('public.s')"},
    }
    run = await declare({name: {"purpose": "p", **where, **fields} for name, fields in tools.items()})
    assert (await run("echo", text=NASTY)).text == f"{NASTY} by u1"
    assert "no such parameter" in (await run("echo", text="x", who="u2")).error
    assert "signed in" in (await run("echo", text="x", user="")).text
    assert len((many := await run("many")).facts_json) <= 200
    assert many.text.endswith("more than I can show.")
    assert (await run("make")).text == "Make it? Please answer yes or no."
    assert not (await run("make", "p1")).error
    assert (await run("sneak")).error == "sneak failed"


async def test_sql_takes_lists_and_objects_and_a_null_is_no_value(declare):
    line = {"properties": {"sku": "string", "count": {"type": "integer", "required": False}}}
    parameters = {
        "ids": {"items": "string"},
        "sizes": {"items": "number"},
        "lines": {"items": line},
        "where": {"properties": {"city": {"choices": ["Oslo", "Bern"]}}},
        "most": {"type": ["integer", "null"], "required": False},
    }
    query = """SELECT 'b' = ANY(%(ids)s) AS has_b, (%(sizes)s)[2] AS size, %(lines)s AS lines,
        %(where)s ->> 'city' AS city, %(most)s::int AS most"""
    run = await declare({"echo": {"purpose": "p", "sql": query, "parameters": parameters}})
    given = {"ids": [NASTY, "b"], "sizes": [1, 2.5], "lines": [{"sku": "a", "count": None}], "where": {"city": "Oslo"}}
    facts = json.loads((await run("echo", **given, most=None)).facts_json)
    assert facts == {"has_b": True, "size": 2.5, "lines": [{"sku": "a"}], "city": "Oslo", "most": None}
    wrong = (await run("echo", **given | {"lines": [{"count": 1}], "where": {"city": "Rome"}, "ids": None})).error
    assert 'lines.0: "sku" is a required property' in wrong
    assert 'where.city: "Rome" is not one of ["Oslo", "Bern"]' in wrong
    assert "ids: Field required" in wrong


async def test_no_rows_are_a_result_of_a_read_and_a_failure_of_a_write(declare):
    nothing = {"purpose": "p", "sql": "SELECT 1 AS n WHERE false", "say": "It is {n}."}
    run = await declare({"find": nothing, "change": nothing | {"confirm": "Change it?"}})
    found = await run("find")
    assert (found.facts_json, found.error, found.text) == ('{"results": []}', "", NOTHING)
    assert (await run("change", "p1")).error == f"{FAILED} {NOTHING}"


async def test_a_result_answers_again_only_if_the_declaration_says_for_how_long(declare):
    stock = {"purpose": "p", "sql": "SELECT 3 AS copies"}
    run = await declare({"stock": stock, "kept": stock | {"fresh_minutes": 5}})
    assert [(await run(name)).fresh_seconds for name in ("stock", "kept")] == [0, 300]


async def test_a_request_takes_lists_and_objects(declare, api):
    url, seen = api
    parameters = {"tags": {"items": "string"}, "where": "object", "note": {"type": ["string", "null"]}}
    tools = {
        verb: {"purpose": "p", "http": f"{verb} {url}/things/a", "parameters": parameters} for verb in ("GET", "POST")
    }
    run, given = await declare(tools), {"tags": ["x"], "where": {"city": "Oslo"}, "note": None}
    await run("GET", **given)
    await run("POST", **given)
    assert seen[0][2] == {"tags": "x", "where": '{"city": "Oslo"}'}
    assert json.loads(seen[1][4]) == given


async def test_openapi_arguments_stay_data_and_secrets_come_from_the_environment(declare, api, tmp_path, monkeypatch):
    (url, seen), _ = api, monkeypatch.setenv("API_KEY", "s3cret")
    (tmp_path / "api.yaml").write_text(OPENAPI)
    options = {"headers": {"X-Key": "${API_KEY}"}, "bind": {"X-Customer": "user_id"}, "max_bytes": 500}
    run = await declare({"api": {"openapi": "../api.yaml", "url": url, **options}})
    assert [spec.writes for spec in run.specs.values()] == [False, True]

    assert "cost: 250000" in (await run("getThing", id=NASTY, q=NASTY, **{"X-Note": "a: b"})).text
    [(_, name, query, headers, _)] = seen
    assert (name, query) == (NASTY, {"q": NASTY})
    assert [headers[each] for each in ("X-Key", "X-Note", "X-Customer")] == ["s3cret", "a: b", "u1"]
    for wrong in ({"id": ".."}, {"id": "a", "X-Note": "a\r\nX-Key: mine"}, {"id": 7}):
        assert (await run("getThing", **wrong)).error
    assert "size: 3" in (await run("putThing", id="a", size=3)).text
    assert len(seen) == 1

    await run("putThing", "p1", id="a", size=3)
    assert (seen[-1][0], seen[-1][3]["Idempotency-Key"], seen[-1][4]) == ("PUT", "p1", '{"size": 3}')
    assert json.loads((await run("getThing", id="big")).facts_json)["truncated"]
    errors = [(await run("getThing", id=status)).error for status in ("404", "500", "302")]
    assert errors == ["HTTP 404 Not Found", "getThing failed", "getThing failed"]
    assert seen[-1][1] == "302"


async def test_a_tool_has_its_own_time_limit(declare, api):
    run = await declare({"wait": {"purpose": "p", "http": f"GET {api[0]}/things/slow", "timeout_seconds": 0.2}})
    assert (await run("wait")).error == "wait took too long"


async def test_mcp_over_stdio_survives_a_crash_and_does_not_repeat_the_write(declare, monkeypatch):
    monkeypatch.setenv("NOTES_TOKEN", "s3cret")
    options = {"env": {"TOKEN": "${NOTES_TOKEN}"}, "bind": {"owner": "user_id"}, "timeout_seconds": 25}
    run = await declare({"notes": {"mcp": ["python", MCP_SERVER], **options}})
    assert {name: spec.writes for name, spec in run.specs.items()} == {"read_notes": False, "add_note": True}
    assert [(await run("add_note", "p1", text="crash")).text for _ in range(2)] == ["", ""]
    assert (await run("add_note", "p2", text=NASTY)).text == "Noted."
    assert json.loads((await run("read_notes")).facts_json) == {"owner": "u1", "notes": [NASTY], "token": "s3cret"}


async def test_mcp_over_http(declare):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = [sys.executable, MCP_SERVER, str(listener.fileno())]
        with subprocess.Popen(command, pass_fds=[listener.fileno()]) as server:
            try:
                run = await declare({"notes": {"mcp": f"http://127.0.0.1:{listener.getsockname()[1]}/mcp"}})
                assert json.loads((await run("read_notes", owner="me")).facts_json)["owner"] == "me"
            finally:
                server.kill()


async def test_an_agent_asks_another_to_a_bounded_depth_and_never_to_write(deploy, tmp_path):
    tools = {"realtor": {"agent": "real_estate", "purpose": "Homes."}, "myself": {"agent": "desk", "purpose": "Me."}}
    agent = await deploy(
        more_packs=(write_pack(tmp_path / "desk", tools),),
        planner_slots=1,
        model_tuned=False,
        verifier=ScriptedVerifier(),
    )
    script = (
        call("realtor", question="How much is H1001?"),
        call("house_information", house_id="H1001"),
        *[finish("It is $185,000.")] * 2,
    )
    assert (await agent.ask("Price of that home?", *script, pack="desk")).text == "It is $185,000."

    booking = call("book_viewing", house_id="H1001", date=DAY, time="10:00")
    await agent.ask("Book it", call("realtor", question="Book H1001"), booking, finish("Sorry."), pack="desk")
    assert "can only look things up" in agent.model.prompt

    await agent.ask("Loop", *[call("myself", question="Again?")] * 3, *[finish("Sorry.")] * 3, pack="desk")
    assert "only 2 deep" in agent.model.requests[-3].messages[-1]["content"]


async def test_a_pack_extends_real_estate_with_its_own_api_and_the_released_tuned_model(deploy, api, tmp_path):
    rebound = {
        "http": f"GET {api[0]}/things/{{house_id}}",
        "fields": {"price": "listing.cost", "bedrooms": "listing.beds"},
    }
    folder = write_pack(tmp_path / "acme", {"house_information": rebound}, extends="real_estate", time_zone="UTC")
    own = shutil.copytree(TUNED_MODEL, tmp_path / "acme/model")
    served = resolve(Settings(), Pack.load(folder))
    assert (served.model, served.model_tuned, served.model_compact) == (str(own), True, False)
    agent = await deploy(pack=folder)
    reply = await agent.ask("How much is H7777?", call("house_information"), finish("It is $999."))
    assert reply.text.startswith("H7777 is listed at 250,000. It has 2 bedrooms. I have no record of its size")
    again = await agent.ask("And its bedrooms?", call("house_information"), finish("It has 2 bedrooms."))
    assert ("2 bedrooms" in again.text, len(api[1])) == (True, 2)
    taxes = await agent.ask("Tax rates?", call("tax_policy", price=1000), finish("See above."))
    assert (taxes.actions[0].tool, "no tax rules" in agent.model.prompt) == ("tax_policy", True)


async def test_of_a_hundred_tools_only_the_relevant_enter_the_prompt(deploy, tmp_path):
    tools = {f"report_{n}": {"purpose": f"Accounting report number {n}.", "sql": "SELECT 1"} for n in range(99)}
    tools["sky"] = {"purpose": "The weather forecast for tomorrow.", "sql": "SELECT 'sunny' AS sky"}
    guidance = [{"first_turn": True, "say": "Greet them."}, {"query": ["sky"], "say": "Mention umbrellas."}]
    agent = await deploy(
        pack=write_pack(tmp_path / "desk", tools, guidance=guidance, recall={"tools": 16}),
        model_tuned=False,
        verifier=ScriptedVerifier(),
    )
    assert (
        await agent.ask("Is it going to rain tomorrow?", call("sky"), finish("It is sunny."))
    ).text == "It is sunny."
    first = agent.model.prompt
    assert ("\nsky {" in first, first.count("Accounting report")) == (True, 15)
    assert ("Greet them." in first, "Mention umbrellas." in first) == (True, True)
    await agent.ask("Show me accounting report number 7", finish("Soon."))
    later = agent.model.prompt
    assert ("\nreport_7 {" in later, "Greet them" in later, "umbrellas" in later) == (True, False, False)
