"""What a customer says of themselves reaches the staff, is claimed only when it has, and can be erased."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from raise_agent.errors import RaiseError
from raise_agent.grounding.identifiers import contacts
from raise_agent.rpc import wire
from raise_agent.v1.erasure_pb2 import ForgetRequest
from raise_agent.v1.memory_pb2 import Erasure
from raise_agent.v1.operator_pb2 import EraseRequest, Mode, SetModeRequest
from raise_agent.v1.tools_pb2 import Caller, KeepRequest
from raise_agent.v1.turn_pb2 import Write
from raise_tools.records.reading import Records
from raise_tools.service import ToolsService
from tests.support.bookings import DAY, book, booked
from tests.support.deployment import eventually, finish, message
from tests.support.traces import finished, tables_with

VIEWING = ("book_viewing", {"house_id": "H1001", "date": DAY, "time": "10:00"})


@pytest.fixture
def records(database, pack):
    async def find(kind, *columns):
        return [tuple(row[name] for name in columns) for row in (await Records(database, pack).find(kind)).texts()]

    return find


def save(**arguments):
    return [("save_lead", arguments)]


async def test_a_booking_takes_the_number_in_the_yes_and_asks_for_the_name(large, records):
    agent = await large()
    await agent.ask("I would like to see that home", [VIEWING])
    agent.verifier.will("yes")
    reply = await agent.ask("yes and my number is 07700 900456", [("finish", {"reply": ""})])
    assert reply.text.endswith("consultants: 07700 900456. What name shall I put it under?")
    await agent.ask("It is Hannah Price", save(name="Hannah Price"), "Thank you, I have saved that.")
    assert "write save_lead" in agent.verifier.prompt
    assert await records("viewings", "id", "name", "phone") == [("V5001", "Hannah Price", "07700 900456")]


async def test_a_small_model_keeps_the_contact_in_a_yes_and_asks_again(deploy, records):
    agent = await deploy()
    await agent.ask("I'd like to see H1001", book())
    assert "Shall I book" in (await agent.ask("yes and my number is 07700 900456", finish("Thank you."))).text
    assert (await booked(agent), await records("leads", "phone")) == ([], [("07700 900456",)])
    assert "is booked" in (await agent.ask("yes")).text
    assert (await booked(agent), await records("viewings", "phone")) == (["10:00"], [("07700 900456",)])

    await agent.ask("I rang 202-555-0152 and nobody answered", finish("Sorry."))  # a consultant's
    assert await records("leads", "phone") == [("07700 900456",)]


async def test_a_small_models_booking_asks_for_details_and_staff_read_the_answer(deploy, records):
    agent = await deploy()
    await agent.ask("I'd like to see H1001", book())
    assert (await agent.ask("yes")).text.endswith("put it under? What phone number or email can we reach you on?")
    reply = await agent.ask("Hannah Price", "Action: Decline []")
    assert (reply.outcome, reply.text[:23], reply.text[-13:]) == (
        "answered",
        "Thank you, I have saved",
        "reach you on?",
    )
    assert (await agent.ask("555-0999")).text == "I have saved your contact details for our consultants: 555-0999."
    await agent.ask("I would like to make an offer of 200k", "Action: Handoff []")
    assert await records("leads", "notes", "homes") == [
        ("Hannah Price; 555-0999; I would like to make an offer of 200k", "H1001")
    ]


async def test_a_user_is_one_lead_which_erasure_takes_by_conversation(large, records):
    agent, ann = await large(), {"user_id": "ann"}
    await agent.ask("My brother on 07700 900999 says hello", "Hello!", **ann)
    assert await records("leads") == []
    await agent.ask("Two bedrooms", [("note-wants", {"bedrooms": 2})], "Noted.", **ann)
    await agent.ask(
        "Ring Zebra on 07700 900321", save(name="Zebra", phone="07700 900321", request="A call"), "Done.", **ann
    )
    await agent.ask("And is H1003 nice?", "It is.", **ann)
    await agent.ask("Use 07700 900322 now", save(phone="07700 900322"), "Done.", conversation_id="c2", **ann)
    columns = ("name", "phone", "notes", "wants", "homes")
    assert await records("leads", *columns) == [("Zebra", "07700 900322", "A call", "bedrooms: 2", "H1003")]

    await agent.operator.erase(EraseRequest(conversation_id="c1"))
    await finished(agent.operator, conversation_id="c1")
    assert await records("leads", *columns) == [("", "07700 900322", "", "", "")]
    await agent.operator.erase(EraseRequest(user_id="ann"))
    await finished(agent.operator, user_id="ann")
    assert await tables_with(agent.database, "Zebra", "07700 9003") == set()


async def test_an_offer_reaches_a_person_though_the_model_does_not_hand_off(large, records):
    agent = await large()
    reply = await agent.ask("I offer 200k", save(offer=200000), save(offer=200000, house_id="H1117"), "I noted it.")
    assert "Which home is the offer for?" in agent.model.prompt
    assert (reply.outcome, reply.handoff.reason) == ("handoff", "The customer offers $200,000 for H1117.")
    assert await records("leads", "offers") == [("H1117: $200,000",)]


async def test_nothing_is_kept_in_shadow_and_nothing_is_claimed_that_could_not_be_kept(large, records, monkeypatch):
    async def fail(*_):
        raise RaiseError("broken")

    agent = await large()
    await agent.operator.set_mode(SetModeRequest(mode=Mode(name="shadow")))
    await agent.ask("My name is Sam", save(name="Sam"), "I have saved it.")
    await agent.operator.set_mode(SetModeRequest(mode=Mode(name="live")))
    monkeypatch.setattr("raise_tools.keeping.keep", fail)
    reply = await agent.ask("My name is Sam", save(name="Sam"), "I have saved it.")
    assert ("saved" in reply.text, reply.outcome, "Sam" in reply.handoff.reason) == (False, "handoff", True)
    assert await records("leads") == []


@pytest.mark.parametrize("event", ["retract", "shadow", "more"])
async def test_a_turn_that_is_overtaken_keeps_nothing(large, records, event):
    async def overtake(_):
        if event == "shadow":
            await agent.operator.set_mode(SetModeRequest(mode=Mode(name="shadow")))
        elif event == "retract":
            await agent.dialogue.send(message(control="retract", refers_to="m1"))
        else:
            later.append(asyncio.create_task(agent.ask("Sorry, that was for my sister", "No matter.")))
            await eventually(lambda: agent.database.rows("SELECT 1 FROM memory.messages WHERE position = 2"))
        return "I have saved it."

    agent, later = await large(), []
    await agent.ask("I am Zebra", save(name="Zebra"), overtake, message_id="m1")
    await asyncio.gather(*later)
    await agent.ask("Hello", "Hello!", conversation_id="c2")
    assert await records("leads") == []


async def test_a_turn_that_goes_live_keeps_what_it_claims(large, records):
    async def go_live(_):
        await agent.operator.set_mode(SetModeRequest(mode=Mode(name="live")))
        return "I have saved it."

    agent = await large()
    await agent.operator.set_mode(SetModeRequest(mode=Mode(name="shadow")))
    assert (await agent.ask("I am Sam", save(name="Sam"), go_live)).text == "I have saved it."
    assert await records("leads", "name") == [("Sam",)]


async def test_a_retraction_takes_what_its_turn_kept_and_no_more(large, records):
    async def retract(message_id):
        await agent.dialogue.send(message(control="retract", refers_to=message_id))
        await finished(agent.operator, conversation_id="c1")
        return await records("leads", "name", "phone", "notes")

    agent = await large()
    await agent.ask("I am Sam", save(name="Sam"), "Done.", message_id="m1")
    await agent.ask("Ring 07700 900321", save(phone="07700 900321", request="A call"), "Done.", message_id="m2")
    await agent.ask("After six", save(request="After six"), "Done.", message_id="m3")
    assert await retract("m2") == [("Sam", "", "After six")]
    assert await retract("m3") == [("Sam", "", "")]
    assert await retract("m1") == []


async def test_a_repeat_keeps_once_and_a_turn_that_an_erasure_overtook_keeps_nothing(database, pack, records):
    async def keep(at):
        calls = [Write(tool="save_lead", arguments_json='{"request": "A call"}')]
        await tools.keep(KeepRequest(caller=Caller(conversation_id="c1", now=wire.timestamp(at)), calls=calls))
        return await records("leads", "notes")

    tools, now = ToolsService(database, pack, 60), datetime.now(UTC)
    erasure = ForgetRequest(erasure=Erasure(pack=pack.name, conversation_id="c1", erased_at=wire.timestamp(now)))
    await tools.forget(erasure)
    assert await keep(now - timedelta(seconds=1)) == []
    assert await keep(now + timedelta(seconds=1)) == await keep(now + timedelta(seconds=1)) == [("A call",)]
    await tools.forget(erasure)
    assert await records("leads", "notes") == [("A call",)]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("on +44 7700 900456, or a.b@example.org.", ["a.b@example.org", "+44 7700 900456"]),
        ("我的电话是13812345678。", ["13812345678"]),
        ("(202) 555-0100 or 555 0100", ["(202) 555-0100", "555 0100"]),
        ("H1001 on 2030-05-04 at 09.30, 350000-400000, 1 200 000 or $1500000000", []),
    ],
)
def test_contacts_are_told_from_other_figures(text, found):
    assert [each.written for each in contacts(text)] == found


async def test_what_was_saved_stays_done_in_later_turns_and_can_be_saved_again(large, records):
    agent = await large()
    for phone in ("07700 900111", "07700 900222", "07700 900111"):
        await agent.ask(f"Use {phone}", save(phone=phone), "I have saved that.")
    await agent.ask("Do you have my number?", "Yes, it is saved.")
    assert "earlier write save_lead" in agent.verifier.prompt
    assert "call again" not in agent.model.requests[-1].messages[-1]["content"]
    assert await records("leads", "phone") == [("07700 900111",)]
