"""The real-estate pack's run: a draft for each lead, which only staff send and an erasure reaches."""

import json
from datetime import datetime, timedelta

import pytest

from raise_agent.v1.operator_pb2 import EraseRequest, ListDraftsRequest, SendDraftRequest
from raise_memory.runs import forgetting
from tests.support.bookings import DAY
from tests.support.deployment import eventually
from tests.support.runs import Started
from tests.support.traces import finished, tables_with


@pytest.fixture
def listing(pack):
    today = datetime.now(pack.manifest.time_zone).date()
    return [("list_leads", {"since": str(today - timedelta(days=1)), "until": str(today + timedelta(days=1))})]


@pytest.fixture
async def agent(large):
    agent = await large()
    for name, who in {"Hannah Price": {"user_id": "u1"}, "Omar Haddad": {"conversation_id": "c2"}}.items():
        await agent.ask(f"I am {name}", [("save_lead", {"name": name})], "Thanks.", metadata={"chat": name[0]}, **who)
    return agent


def draft(lead, message):
    return ("draft_follow_up", {"lead": lead, "message": message})


async def drafts(agent):
    return [each.reply for each in (await agent.operator.list_drafts(ListDraftsRequest())).drafts]


async def test_each_lead_gets_one_draft_which_staff_send(agent, listing):
    first = [draft("user u1", "Hello"), draft("conversation c2", "Pay at https://example.com/pay"), draft("x", "Hi")]
    again = [draft("user u1", "Hello Hannah"), draft("conversation c2", "Hello Omar")]
    steps = (await (await Started.by(agent, listing, first, again, "Both have a draft.")).rests("finished")).steps
    leads = json.loads(steps[0].step.observation.facts_json)["leads"]
    assert [each["name"] for each in leads] == ["Omar Haddad", "Hannah Price"]
    assert steps[2].step.observation.error.startswith("no draft was left: https://example.com/pay is in no source")
    waiting = {each.conversation_id: each for each in await drafts(agent)}
    assert sorted(each.text for each in await drafts(agent)) == ["Hello Hannah", "Hello Omar"]
    assert len(await agent.database.rows("SELECT 1 FROM memory.replies WHERE withheld IS NULL")) == 2

    sent = (
        await agent.operator.send_draft(SendDraftRequest(reply_id=waiting["c1"].reply_id, text="Dear Ms Price"))
    ).reply
    assert (sent.text, sent.user_id, sent.metadata, sent.sequence) == ("Dear Ms Price", "u1", {"chat": "H"}, 2)
    await agent.ask("Thank you", "You are welcome.", user_id="u1")
    assert "Dear Ms Price" in agent.model.prompt
    await agent.ask("I have found a home elsewhere", "Good luck.", conversation_id="c2")
    assert await drafts(agent) == []

    async def only_the_chats_count():
        stored = await agent.database.rows("SELECT said FROM trainer.turns")
        return len(stored) == 4 and any("Good luck." in row["said"] for row in stored)

    await eventually(only_the_chats_count)


async def test_the_critic_is_told_whom_a_draft_is_for(agent, listing):
    assert "# This reply" not in agent.verifier.prompt
    await (await Started.by(agent, listing, [draft("conversation c2", "Hello Hannah")], "Done.")).rests("finished")
    rules, data = (each["content"] for each in agent.verifier.requests[-2].messages)
    assert "another customer's record" in rules
    assert 'notice: "The draft is for the conversation c2"' in data


async def test_chats_and_runs_can_neither_see_nor_call_each_others_tools(agent, listing):
    await agent.ask("List your leads", listing, "I cannot.", conversation_id="c3")
    assert "there is no tool list_leads" in agent.model.prompt
    assert "draft_follow_up" not in f"{agent.model.prompt} {agent.model.requests[-1].functions}"

    booking = ("book_viewing", {"house_id": "H1001", "date": DAY, "time": "10:00"})
    run = await Started.by(agent, [booking, ("save_lead", {"name": "X"}), ("my_viewings", {})], "I cannot.")
    assert all(x.step.observation.error.startswith("there is no tool") for x in (await run.rests("finished")).steps[:3])
    offered = {each["function"]["name"] for each in agent.model.requests[-1].functions}
    assert offered >= {"list_leads", "house_information", "search-documents"}
    assert not offered & {"book_viewing", "move_viewing", "cancel_viewing", "save_lead", "my_viewings", "handoff"}


async def test_erasure_takes_the_runs_that_read_of_the_customer_and_retention_the_rest(agent, listing):
    read = await Started.by(agent, listing, [draft("conversation c2", "Hello")], "Hannah Price needs none.")
    await read.rests("finished")
    other = await Started.by(agent, "Nothing to do.", goal="Count the gnomes", run_id="r2")
    await other.rests("finished")

    async def both_are_kept():
        return len(await agent.database.rows("SELECT 1 FROM trainer.runs")) == 2

    await eventually(both_are_kept)
    await agent.operator.erase(EraseRequest(user_id="u1"))
    await finished(agent.operator, user_id="u1")
    assert await tables_with(agent.database, "Hannah") == set()
    await read.rests("erased")
    await other.rests("finished")

    async def nothing_is_left():
        return not await tables_with(agent.database, "gnomes")

    assert [await forgetting.expire(agent.wiring.store, days, 50) for days in (1, 1e-9, 1e-9)] == [0, 1, 0]
    await eventually(nothing_is_left)


async def test_an_erasure_reaches_a_step_that_is_yet_to_be_journalled(agent):
    async def erased_meanwhile(_):
        await agent.operator.erase(EraseRequest(conversation_id="c2"))
        await finished(agent.operator, conversation_id="c2")
        return [("house_information", {"house_id": "c2"})]

    assert not (await (await Started.by(agent, erased_meanwhile)).rests("erased")).steps
