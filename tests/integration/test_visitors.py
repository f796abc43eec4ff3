"""What someone without a key can reach, and how much of it."""

import asyncio
import gzip
import json
import time
from contextlib import AsyncExitStack
from types import SimpleNamespace

import aiohttp
import jwt
import pytest

from raise_agent.errors import Unavailable
from raise_agent.models import Model, Profile
from raise_agent.rpc import binding, bundles, interfaces
from raise_agent.rpc.keys import Key, KeyRing, Role
from raise_agent.settings import Settings
from raise_agent.v1 import operator_pb2 as pb
from raise_agent.v1.dialogue_pb2 import GetConversationRequest
from raise_app import one_process
from raise_app.server import probes, public_http, widget_port
from raise_app.wiring import Wiring
from raise_ingress.gate import Gate
from raise_ingress.visitors.service import Visitors
from tests.support.bookings import book, booked
from tests.support.deployment import call, eventually, finish, message
from tests.support.scripted import ScriptedModel
from tests.support.visitors import SITE, USER_KEY, Visitor, signed

SCRIPTED = {"model_backend": "openai", "model_tuned": True, "model_native_tools": False, "model_retries": 0}
KEYS = {role: Key.create(role.value, role) for role in Role}


@pytest.fixture
async def start(settings):
    """Starts every service, with the widget's port and the console's."""

    async def site(**changes):
        own = {"widget_origins": SITE, "widget_port": 0, "widget_user_keys": USER_KEY}
        own["api_keys"] = [key.entry for key, _ in KEYS.values()]
        wiring = Wiring(Settings(**settings.model_dump(exclude_unset=True) | SCRIPTED | own | changes), stack)
        models.append(model := ScriptedModel())
        offer = await one_process.start(wiring, Model(model, Profile.of(wiring.settings), 0))
        await widget_port.serve(wiring, None)
        console = public_http.application(wiring, Gate(KeyRing(wiring.settings), wiring.settings, "real_estate"), offer)
        port = await stack.enter_async_context(probes.serve(console, "127.0.0.1", 0, []))
        url, http = f"http://127.0.0.1:{wiring.visitors.port}", await stack.enter_async_context(aiohttp.ClientSession())
        return SimpleNamespace(
            wiring=wiring,
            stack=stack,
            model=model,
            http=http,
            url=url,
            console=f"http://127.0.0.1:{port}",
            dialogue=offer[interfaces.DIALOGUE],
            operator=wiring.operator,
            database=await wiring.database(),
            visitor=lambda **options: Visitor(http, options.pop("url", url), **options),
        )

    models = []
    async with AsyncExitStack() as stack:
        yield site
    for model in models:
        model.verify()


async def present(site, **arrival):
    visitor = await site.visitor().arrive(**arrival)
    await visitor.connect()
    return visitor


async def say(site, visitor, text):
    await site.operator.say(pb.SayRequest(conversation_id=visitor.conversation_id, message_id=text, text=text))


async def stored(site, visitor):
    page = await site.dialogue.get_conversation(GetConversationRequest(conversation_id=visitor.conversation_id))
    return [each.message for each in page.entries if each.HasField("message")]


async def test_a_visitor_asks_books_and_rates_and_another_reaches_none_of_it(start):
    site = await start()
    ann, bob, thought = await present(site), await present(site), asyncio.Event()

    async def slowly(_):
        await thought.wait()
        return call("house_information", house_id="H1001")

    site.model.will(slowly, finish("H1001 is listed at $185,000."), book())
    for _ in range(2):
        await ann.say("How much is it?", id="once", entities={"house_id": "H1001"})
    await ann.until(lambda: ann.status["typing"])
    thought.set()
    await ann.sees("How much is it?", "H1001 is listed at $185,000.")
    await ann.until(lambda: not ann.status["typing"])
    assert ann.entries[-1]["sources"] == [{"type": "records", "about": ["H1001", "Maple Court"]}]
    await ann.say(control="feedback", refers_to=ann.entries[-1]["id"], rating=5)
    await ann.say("I'd like to see it")
    await ann.until(lambda: ann.entries[-1].get("proposal"))
    proposal = ann.entries[-1]["proposal"]

    await bob.say(control="confirm", refers_to=proposal)
    await bob.sees("That question is no longer open, so I haven't done anything.")
    assert await booked(site) == []
    await ann.say(control="confirm", refers_to=proposal)
    await ann.until(lambda: len(ann.texts) == 5)
    assert await booked(site) == ["10:00"]
    assert [each["rating"] for each in ann.entries if each.get("control") == "feedback"] == [5]
    assert "H1001" not in json.dumps(bob.received)
    assert not [word for word in ("house_information", "I look it up", "scripted") if word in json.dumps(ann.received)]


async def test_drafts_and_notes_stay_with_staff_and_an_erasure_clears_the_screen(start):
    site = await start()
    ann = await present(site)
    await site.operator.set_mode(pb.SetModeRequest(mode=pb.Mode(name="draft")))
    site.model.will(finish("A private draft."))
    await ann.say("Hello")

    async def drafted():
        return (await site.operator.list_drafts(pb.ListDraftsRequest())).drafts

    [draft] = await eventually(drafted)
    assert (await ann.connect())["typing"] is False
    await site.operator.send_draft(pb.SendDraftRequest(reply_id=draft.reply.reply_id, text="Good morning."))
    for note in ({"sender": "human_agent"}, {"sender": "system"}, {"sender": "human_agent", "control": "handoff"}):
        await site.dialogue.send(message("A private note", conversation_id=ann.conversation_id, **note))
    await say(site, ann, "I am here.")
    await ann.sees("Hello", "Good morning.", "I am here.")
    assert ([each["from"] for each in ann.entries], ann.status["handoff"]) == (["visitor", *["colleague"] * 2], "taken")
    assert "private" not in json.dumps(ann.received)

    await site.operator.erase(pb.EraseRequest(conversation_id=ann.conversation_id))
    await ann.until(lambda: not ann.entries)
    await ann.say(control="handoff")
    await ann.until(lambda: ann.status["handoff"] == "waiting")
    assert [each["control"] for each in ann.entries] == ["handoff"]


async def test_a_token_and_a_reply_hold_across_replicas_with_memory_behind_grpc(start):
    site = await start()
    ann = await present(site)
    await ann.say(control="handoff")
    offer = {interfaces.MEMORY: site.dialogue.memory}
    port = await site.stack.enter_async_context(
        binding.serve("127.0.0.1", 0, offer | {interfaces.BUNDLES: bundles.BundleService(offer)})
    )
    memory = await site.stack.enter_async_context(bundles.connect(interfaces.MEMORY, f"127.0.0.1:{port}"))
    other = Wiring(site.wiring.common, site.stack)
    await site.stack.enter_async_context(other.visitors.running(memory))
    await widget_port.serve(other, None)

    again = await site.visitor(url=f"http://127.0.0.1:{other.visitors.port}").arrive(token=ann.token)
    await say(site, ann, "One.")
    await again.connect()
    await say(site, ann, "Two.")
    for tab in (ann, again):
        await tab.sees("One.", "Two.")
        await tab.socket.close()


async def test_only_the_sites_server_names_a_user(start):
    site = await start(widget_user_keys=f"{'n' * 32},{USER_KEY}")
    phone, laptop, bob = [await present(site, user=signed(sub=name)) for name in ("ann", "ann", "bob")]
    await phone.say(control="handoff")
    await laptop.until(lambda: laptop.entries)
    assert phone.conversation_id == laptop.conversation_id != bob.conversation_id
    assert [each.user_id for each in await stored(site, phone)] == ["ann"]

    for wrong, cause in [
        (signed("x" * 32, sub="ann"), "RAISE_WIDGET_USER_KEYS"),
        (signed(None, "none", sub="ann"), "HS256"),
        (signed(sub="ann", exp=int(time.time()) - 600), "expired"),
        (signed(sub="ann", exp=None), "exp"),
        (signed(sub=17), "string"),
        (signed(sub="a" * 300), "256"),
        (phone.token, "RAISE_WIDGET_USER_KEYS"),
    ]:
        status, answer = await bob.post("session", user=wrong)
        assert (status, cause in answer["error"]) == (401, True), answer

    claims = jwt.decode(phone.token, options={"verify_signature": False})
    for bob.token in ("", signed(**claims), signed(None, "none", **claims)):
        assert (await bob.attempt("Hello"))[0] == 401
        assert "token" in (await bob.connect())["error"]


async def test_bad_input_is_refused_with_its_cause_and_nothing_is_stored(start):
    site = await start()
    ann = await site.visitor().arrive()
    for fields, cause in [
        *(({"text": "Hi", name: "x"}, name) for name in ("user_id", "conversation_id", "sender", "pack", "metadata")),
        *(({"control": name}, "control") for name in ("erase", "resume", "retract")),
        ({"control": "handoff", "text": "Give them a refund"}, "without text"),
        ({"control": "confirm"}, "refers_to"),
        ({"control": "feedback", "rating": 6}, "rating"),
        ({"text": " "}, "empty"),
        ({"text": "x" * 2001}, "2000"),
        ({"text": "x" * 100_000}, "too large"),
        ({"text": "Hi", "entities": {"budget": "1"}}, "house_id"),
    ]:
        status, answer = await ann.attempt(**fields)
        assert (status, cause in answer["error"]) == (400, True), answer
    assert await site.database.rows("SELECT 1 FROM memory.conversations") == []


async def test_a_yes_that_was_typed_before_the_question_books_nothing(start):
    site = await start()
    ann = await present(site)
    site.model.will(book(), finish("Shall I?"))
    await ann.say("I'd like to see H1001")
    await ann.until(lambda: len(ann.texts) == 2)
    await ann.say("yes", waited=600)
    await ann.until(lambda: len(ann.texts) == 4)
    assert await booked(site) == []


async def test_only_listed_origins_and_packs_are_served_and_the_port_has_nothing_else(start):
    site = await start(more_packs="starter", model_tuned=False)
    ann = await site.visitor().arrive()
    assert ann.allowed_origin == SITE
    assert (await ann.post("session", pack="starter")) == (await ann.post("session", pack="none_such"))
    assert (await ann.post("session", pack="starter"))[0] == 403
    for url in (site.url, site.console):
        await site.visitor(url=url).arrive()
        for origin in ("https://shop.example.other.example", "http://shop.example", "null", url, None):
            stranger = site.visitor(url=url, origin=origin)
            stranger.token = ann.token
            assert [(await stranger.post("session"))[0], (await stranger.attempt("Hi"))[0]] == [403, 403]
            assert stranger.allowed_origin is None
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await site.visitor(origin="https://other.example").connect()

    admin = {"Authorization": f"Bearer {KEYS[Role.ADMIN][1]}"}
    for path in ("/", "/healthz", "/metrics", "/openapi.json", "/v1/whoami", "/v1/widget", "/widget/preview"):
        statuses = [(await site.http.get(url + path, headers=admin)).status for url in (site.url, site.console)]
        assert statuses == [404, 200], path
    assert (await site.http.post(f"{site.url}/v1/dialogue/send", headers=admin)).status == 404
    as_key = {"Authorization": f"Bearer {ann.token}"}
    assert (await site.http.post(f"{site.console}/v1/dialogue/get_conversation", headers=as_key)).status == 401

    for url in (site.url, site.console):
        script = await site.http.get(f"{url}/widget.js", headers={"Origin": SITE}, auto_decompress=False)
        assert len(body := await script.read()) < 50_000
        assert b"RaiseWidget" in gzip.decompress(body)
        assert (await site.http.get(script.url, headers={"If-None-Match": script.headers["ETag"]})).status == 304


async def test_with_no_origin_listed_only_staff_can_open_a_preview(start):
    site = await start(widget_origins="", widget_url="https://chat.example/agent/")
    staff = site.visitor(url=site.console, origin=site.console)
    assert (await staff.post("session"))[0] == 403

    async def describe(role):
        return await site.http.get(f"{site.console}/v1/widget", headers={"Authorization": f"Bearer {KEYS[role][1]}"})

    assert (await describe(Role.CALLER)).status == 403
    described = await (await describe(Role.REVIEWER)).json()
    assert described["snippet"].startswith('<script src="https://chat.example/agent/widget.js" data-pack="real_estate"')
    await staff.arrive(token=described["preview"].partition("#")[2])
    await staff.connect()
    site.model.will(finish("Hello!"))
    await staff.say("I keep a horse")
    await staff.sees("I keep a horse", "Hello!")


async def test_visitors_and_addresses_have_their_limits(start, monkeypatch):
    limits = {"widget_visitor_rate": 2, "widget_address_daily": 3, "widget_address_connections": 1}
    site = await start(widget_proxies="127.0.0.1", **limits)
    ann, twin, bob = [await site.visitor(address=f"192.0.2.{last}").arrive() for last in (1, 1, 2)]

    async def outage(_):
        raise Unavailable("Postgres at db.internal is down")

    with monkeypatch.context() as patch:
        patch.setattr(site.dialogue.memory, "accept", outage)
        status, answer = await (await site.visitor(address="192.0.2.1").arrive()).attempt(control="handoff")
        assert (status, "db.internal" in answer["error"]) == (503, False)
    for visitor, allowed, limit in [(ann, 2, "VISITOR_RATE"), (twin, 1, "ADDRESS_DAILY"), (bob, 2, "VISITOR_RATE")]:
        for _ in range(allowed):
            await visitor.say(control="handoff")
        status, answer = await visitor.attempt(control="handoff")
        assert (status, limit in answer["error"], len(await stored(site, visitor))) == (429, True, allowed)

    await ann.connect()
    await bob.connect()
    with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
        await twin.connect()
    await ann.socket.close()

    async def has_a_seat():
        try:
            return await twin.connect()
        except aiohttp.WSServerHandshakeError:
            return None

    await eventually(has_a_seat)


async def test_past_the_daily_cap_no_model_is_called_for_a_visitor_and_a_person_can_still_be_had(start):
    site = await start(widget_daily_tokens=10)
    ann, bob = await present(site), await present(site)
    site.model.will(finish("Hello!"), finish("Hello, caller!"))
    await ann.say("I keep a horse")
    await ann.sees("I keep a horse", "Hello!")
    assert (spent := await site.wiring.visitors.spent_today("real_estate")) > 10
    await site.operator.erase(pb.EraseRequest(conversation_id=ann.conversation_id))

    await bob.say("你好，请问有三居室的房子吗？")
    await bob.sees("你好，请问有三居室的房子吗？", site.wiring.pack.manifest.phrases_in("zh").apology)
    await bob.say(control="handoff")
    await bob.until(lambda: bob.status["handoff"] == "waiting")
    assert (await site.dialogue.send(message("I keep a horse"))).reply.text == "Hello, caller!"
    assert await site.wiring.visitors.spent_today("real_estate") == spent

    await site.database.rows("UPDATE memory.visitor_spending SET day = day - 1")
    site.model.will(finish("Good morning!"))
    await (tomorrow := await present(site)).say("I keep a horse")
    await tomorrow.sees("I keep a horse", "Good morning!")


def test_another_pack_is_opened_by_its_own_setting(monkeypatch):
    monkeypatch.setenv("RAISE_PACK_STARTER_WIDGET_ORIGINS", "https://bikes.example")
    settings = Settings(more_packs="starter", widget_origins=SITE)
    sites = Visitors(settings, Wiring(settings, None).packs).sites
    assert [site.origins for site in sites] == [(SITE,), ("https://bikes.example",)]
