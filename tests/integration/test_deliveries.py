"""Events reach webhooks through the outbox: signed, in order, through failures, and past a receiver that is dead."""

import asyncio
import base64
import re
from datetime import UTC, datetime, timedelta

import pytest
from aiohttp import web
from prometheus_client import REGISTRY
from standardwebhooks import Webhook

from raise_agent.errors import NotFound, Rejected
from raise_agent.runtime.database import rows
from raise_agent.v1 import deliveries_pb2 as pb
from raise_agent.v1 import operator_pb2 as operator
from raise_memory.deliveries.receivers import NOT_SET_UP, tend
from raise_memory.upkeep import Upkeep
from tests.support.bookings import DAY
from tests.support.deployment import eventually, message
from tests.support.memory import Driver
from tests.support.receivers import HANG, SECRET, Hook, drained
from tests.support.traces import finished, tables_with

VIEWING = ("book_viewing", {"house_id": "H1001", "date": DAY, "time": "10:00"})


@pytest.fixture
async def hook(serve):
    return await serve(Hook())


def status(code, **headers):
    return web.Response(status=code, headers=headers)


async def reply(memory, text, conversation_id="c1", outcome="answered"):
    await memory.accept(message("a question", conversation_id=conversation_id))
    await memory.answer(text, outcome, conversation_id)


def texts(hook):
    return [each["data"]["reply"]["text"] for each in hook.got]


async def test_replies_handoffs_and_drafts_arrive_signed_and_in_order(hook, connected):
    newer = "whsec_" + base64.b64encode(b"another secret, as long as that").decode()
    memory = await connected(hook.settings(secret=f"{newer}, {SECRET}"))
    await reply(memory, "Grüße 🏠")
    await reply(memory, "I'll pass you on.", outcome="handoff")
    await memory.operator.say(operator.SayRequest(conversation_id="c1", message_id="s", text="Sam here."))
    await memory.accept(message(control="resume"))
    await memory.operator.set_mode(operator.SetModeRequest(mode=operator.Mode(name="shadow")))
    await reply(memory, "Nobody gets this.")
    await memory.operator.set_mode(operator.SetModeRequest(mode=operator.Mode(name="draft")))
    await reply(memory, "Perhaps.")
    await drained(memory.database)

    assert " ".join(hook.types) == (
        "reply.sent reply.sent handoff.requested reply.sent handoff.taken handoff.ended draft.created"
    )
    first, passing, handoff, *_, draft = (each["data"] for each in hook.got)
    assert (first["reply"]["text"], first["conversation_id"], first["pack"]) == ("Grüße 🏠", "c1", "real_estate")
    assert ("a question" in handoff["handoff"]["summary"], passing["reply"]["handoff"]["summary"]) == (True, "")
    assert (draft["query"], draft["reply"]["text"]) == (["a question"], "Perhaps.")
    assert datetime.now(UTC) - datetime.fromisoformat(hook.got[0]["timestamp"]) < timedelta(minutes=10)
    assert Webhook(newer).verify(*hook.requests[0]) == hook.got[0]
    assert len({headers["webhook-id"] for _, headers in hook.requests}) == 7


async def test_a_failure_is_seen_holds_its_conversation_alone_and_is_tried_again(hook, connected):
    memory = await connected(hook.settings(events="reply"))
    hook.script.append(status(302, Location=f"{hook.url}/elsewhere"))
    await reply(memory, "first")
    [failed] = await memory.failing()
    assert (failed.receiver, failed.type, failed.conversation_id) == ("webhook", "reply.sent", "c1")
    assert (failed.state, failed.attempts, failed.error) == ("retrying", 1, "HTTP 302")
    await reply(memory, "second")
    await reply(memory, "another's", "c2")
    await drained(memory.database)
    assert [each for each in texts(hook) if each != "another's"] == ["first", "second"]
    assert len(hook.got) == 3


async def test_a_receiver_that_hangs_or_is_gone_delays_no_other(hook, serve, connected):
    hung, gone = await serve(Hook("HUNG")), Hook("GONE")
    async with gone.running():
        pass
    hung.script.extend([HANG] * 100)
    memory = await connected(hook.settings(events="reply") | hung.settings() | gone.settings(url=f"{gone.url}/s3cret"))
    for number in range(12):
        await reply(memory, "hello", f"c{number}")
    await hook.has(12)
    failing = await memory.failing(12)
    assert {each.receiver for each in failing} == {"webhook-gone"}  # the hung one has yet to time out
    assert "Cannot connect to host 127.0.0.1" in failing[0].error
    assert "s3cret" not in failing[0].error
    assert len(hung.times) == 8


async def test_what_fails_for_good_is_counted_and_can_be_retried_or_discarded(hook, connected):
    memory = await connected(hook.settings(events="reply"))
    hook.script.extend([status(410), status(410), status(500), status(500)])
    for text in ("one", "two", "three"):
        await reply(memory, text)
    await memory.failing(3)
    await memory.database.rows("UPDATE memory.deliveries SET tried_since = now() - interval '4 days'")
    three, two, one = await memory.failing(3, "failed")
    await tend(memory.store)
    labels = {"pack": "real_estate", "receiver": "webhook", "state": "failed"}
    assert REGISTRY.get_sample_value("raise_deliveries", labels) == 3
    page = await memory.deliveries.list_deliveries(pb.ListDeliveriesRequest(limit=1, offset=1))
    assert (list(page.deliveries), page.total, page.receivers[0].failed) == ([two], 3, 3)

    hook.script.clear()
    assert (await memory.deliveries.discard_deliveries(pb.DiscardDeliveriesRequest(ids=[two.id]))).count == 1
    assert (await memory.deliveries.retry_deliveries(pb.RetryDeliveriesRequest(ids=[three.id]))).count == 1
    await drained(memory.database)
    assert (await memory.deliveries.retry_deliveries(pb.RetryDeliveriesRequest(all=True))).count == 1
    await drained(memory.database)
    assert texts(hook) == ["three", "one"]
    for error, request in [(NotFound, {"ids": [one.id]}), (Rejected, {}), (NotFound, {"all": True, "receiver": "x"})]:
        with pytest.raises(error):
            await memory.deliveries.retry_deliveries(pb.RetryDeliveriesRequest(**request))


async def test_retry_after_stops_every_replica_and_replicas_deliver_each_event_once(hook, connected):
    replicas = [await connected(hook.settings(events="reply")) for _ in range(2)]
    hook.script.append(status(429, **{"Retry-After": "600"}))
    await reply(replicas[0], "0", "c0")
    [failed] = await replicas[0].failing()
    assert failed.next_attempt_at.ToDatetime(UTC) - failed.queued_at.ToDatetime(UTC) > timedelta(seconds=599)
    for number in range(1, 20):
        await reply(replicas[number % 2], str(number), f"c{number % 4}")
    assert (hook.got, len(hook.times)) == ([], 1)
    await replicas[1].deliveries.retry_deliveries(pb.RetryDeliveriesRequest(all=True))
    await drained(replicas[0].database)
    assert sorted(map(int, texts(hook)), key=lambda n: n % 4) == sorted(range(20), key=lambda n: n % 4)


async def test_an_event_outlives_a_stop_and_a_crash_under_one_id_and_a_command_queues_too(hook, connected, pack):
    memory = await connected(hook.settings())
    hook.script.append(HANG)
    await reply(memory, "in flight")
    await eventually(lambda: asyncio.sleep(0, hook.times))
    await memory.running.aclose()
    [left] = await memory.database.rows("SELECT event->>'id' AS id, lease FROM memory.deliveries WHERE event ? 'reply'")
    assert left["lease"] is None
    await memory.database.rows("UPDATE memory.deliveries SET lease = gen_random_uuid(), lease_until = now()")
    command = Driver(memory.database, pack)  # it has none of the settings
    await command.operator.say(operator.SayRequest(conversation_id="c1", message_id="s", text="Sam here."))
    await connected(hook.settings())
    await drained(memory.database)
    assert hook.types == ["reply.sent", "reply.sent", "handoff.taken"]
    assert hook.requests[0][1]["webhook-id"] == left["id"]


async def test_what_waits_for_a_receiver_whose_settings_are_gone_is_seen(hook, connected):
    memory = await connected(hook.settings(events="reply"))
    await memory.running.aclose()
    await reply(memory, "stranded")
    await connected({})
    await reply(memory, "for nobody")
    await tend(memory.store)
    assert [(each.state, each.error) for each in await memory.failing()] == [("retrying", NOT_SET_UP)]
    await connected(hook.settings(events="reply"))
    await drained(memory.database)
    assert texts(hook) == ["stranded"]


async def test_retraction_erasure_and_retention_reach_what_waits(hook, connected):
    memory = await connected(hook.settings())
    await memory.running.aclose()
    await memory.operator.set_mode(operator.SetModeRequest(mode=operator.Mode(name="draft")))
    for name in ("retracted", "erased", "expired"):
        await memory.accept(message(f"secret {name}", conversation_id=name, message_id="m"))
        await memory.answer(conversation_id=name)
        await memory.accept(message(control="handoff", conversation_id=name))
        assert "memory.deliveries" in await tables_with(memory.database, f"secret {name}")
    await memory.accept(message(control="retract", refers_to="m", conversation_id="retracted"))
    await memory.operator.erase(operator.EraseRequest(conversation_id="erased"))
    assert "memory.deliveries" not in await tables_with(memory.database, "secret retracted", "erased")
    await Upkeep(memory.store, 1e-9).expire()
    assert await memory.database.rows("SELECT 1 FROM memory.deliveries") == []


async def test_a_booking_and_a_lead_are_told_once_and_again_when_they_change(hook, large):
    agent = await large(receivers=hook.settings(events="record, write"))

    async def news(*turn):
        before = len(hook.got)
        await agent.ask(*turn, user_id="u1")
        await drained(agent.database)
        return {each["type"]: each["data"] for each in hook.got[before:]}

    assert await news("I would like to see that home", [VIEWING]) == {}
    booked = await news("yes")
    assert list(booked) == ["write.completed", "record.viewings.created", "record.leads.created"]
    assert booked["write.completed"]["write"]["action"] == {"tool": "book_viewing", "arguments": VIEWING[1]}
    assert booked["record.viewings.created"]["record"]["values"]["starts_at"].startswith(f"{DAY}T10:00")
    named = await news("It is Hannah Price", [("save_lead", {"name": "Hannah Price"})], "Thank you.")
    assert {name: (each["record"]["key"], each["record"]["values"]["name"]) for name, each in named.items()} == {
        "record.viewings.updated": ("V5001", "Hannah Price"),
        "record.leads.updated": ("user u1", "Hannah Price"),
    }
    assert await news("Thanks", "You are welcome.") == {}
    assert len(hook.got) == 5


async def test_a_customers_records_are_found_among_many_without_reading_the_others(database, pack):
    await database.rows(
        """
        INSERT INTO pack_real_estate.enquiries (conversation_id, user_id, created_at, updated_at)
        SELECT n, 'u' || n, now(), now() FROM generate_series(1, 3000) AS n
        """
    )
    await database.rows("ANALYZE pack_real_estate.enquiries")
    for kind in pack.manifest.records.values():
        async with database.transaction("SET LOCAL search_path = pack_real_estate") as connection:
            query = f"EXPLAIN SELECT * FROM ({kind.sql}) AS record WHERE {kind.events.where}"
            plan = str(await rows(connection, query, {"user_id": "u7", "conversation_id": "7"}))
        assert "Seq Scan on enquiries" not in plan
        assert re.search(r"Index Cond: \(customer = .{1,2}user u7", plan)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [({"key": "id"}, "its query lacks: id"), ({"where": "name LIKE 'A%' AND nothing"}, '"nothing" does not exist')],
)
async def test_a_packs_broken_query_is_seen_and_holds_up_no_reply(hook, connected, pack, monkeypatch, rules, cause):
    leads = pack.manifest.records["leads"]
    broken = leads.model_copy(update={"events": leads.events.model_copy(update=rules)})
    monkeypatch.setitem(pack.manifest.records, "leads", broken)
    memory = await connected(hook.settings())
    await reply(memory, "Hello")
    [failed] = await memory.failing()
    assert (failed.receiver, cause in failed.error, len(await hook.has(1))) == ("records", True, 1)


async def test_a_lead_that_waits_loses_what_an_erased_conversation_gave_it(hook, large):
    agent = await large(receivers=hook.settings(events="record.leads"))
    await agent.database.rows("UPDATE memory.receivers SET paused_until = 'infinity' WHERE name = 'webhook'")
    for at, (name, lead) in enumerate({"c1": {"phone": "07700 900456"}, "c2": {"name": "Hannah Price"}}.items()):
        await agent.ask(*lead.values(), [("save_lead", lead)], "Thank you.", conversation_id=name, user_id="u1")
        query = "SELECT 1 FROM memory.deliveries WHERE event::text LIKE '%%900456%%' OFFSET %(at)s"
        await eventually(lambda at=at, query=query: agent.database.rows(query, {"at": at}))
    await agent.operator.erase(operator.EraseRequest(conversation_id="c1"))
    await finished(agent.operator, conversation_id="c1")
    await agent.database.rows("UPDATE memory.receivers SET paused_until = now()")
    await drained(agent.database)
    leads = [each["data"]["record"]["values"] for each in hook.got]
    assert [(each["name"], each["phone"]) for each in leads] == [("Hannah Price", "")]
