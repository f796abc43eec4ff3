"""Passing a conversation to a person, and what happens when nobody comes."""

from datetime import UTC, datetime, timedelta

import pytest

from raise_agent.errors import NotFound, Rejected
from raise_agent.turn.steps import WANTS_PERSON
from raise_agent.v1 import operator_pb2 as pb
from raise_agent.v1.memory_pb2 import JournalRequest
from raise_agent.v1.turn_pb2 import Step
from raise_memory.upkeep import Upkeep
from tests.support.deployment import call, message
from tests.support.memory import Driver, texts

CLOSED = {"staffed_hours": [f"{datetime.now(UTC) + timedelta(days=3):%a} 09:00-10:00"]}


@pytest.fixture
def driver(database, pack):
    return Driver(database, pack)


async def inbox(operator):
    return list((await operator.list_handoffs(pb.ListHandoffsRequest())).handoffs)


async def wait_out(driver):
    await driver.let_time_pass()
    return await Upkeep(driver.store, None).miss_handoffs()


async def say(driver, text="Hello, I'm here.", message_id="p1"):
    return (await driver.operator.say(pb.SayRequest(conversation_id="c1", message_id=message_id, text=text))).reply


async def test_the_agents_handoff_carries_its_reason_and_a_summary(deploy):
    agent = await deploy()
    await agent.ask("My budget is $400,000. H1001?", call("house_information"), "Action: Finish [Here it is.]")
    reply = await agent.ask("I want to complain", "Thought: A complaint needs a person.\nAction: Handoff []")
    assert (reply.outcome, reply.handoff.reason) == ("handoff", "A complaint needs a person.")
    assert all(each in reply.handoff.summary for each in ("About: H1001", "budget 400000", "I want to complain"))
    assert await inbox(agent.operator) == [reply.handoff] == [(await agent.conversation()).handoff]


async def test_a_persons_words_go_out_once_routed_like_a_reply_and_stay_in_the_history(driver):
    await driver.accept(message("help", user_id="u", metadata={"channel": "app"}))
    sent = await say(driver)
    assert await say(driver) == sent
    assert await driver.replies() == [sent]
    assert (sent.author, sent.user_id, dict(sent.metadata), sent.sequence) == (
        "human_agent",
        "u",
        {"channel": "app"},
        1,
    )
    await driver.accept(message("typed in the platform", sender="human_agent"), message("thanks"))
    await driver.operator.resume(pb.ResumeRequest(conversation_id="c1"))
    await driver.accept(message("one more thing"))
    history = (await driver.claim()).memory.history
    assert [each.speaker for each in history] == ["customer", "human_agent", "human_agent", "agent"]
    assert (len(await driver.replies()), await inbox(driver.operator)) == (2, [])


@pytest.mark.parametrize("by_control", [False, True])
async def test_on_handing_back_the_customer_is_told_and_their_open_question_is_answered(driver, pack, by_control):
    await driver.accept(message(control="handoff"), message("answered by the person"))
    await say(driver)
    await driver.accept(message("still open"))
    for _ in range(2):
        if by_control:
            await driver.accept(message(control="hand_back", sender="system"))
        else:
            await driver.operator.resume(pb.ResumeRequest(conversation_id="c1"))
    assert texts(await driver.replies()) == ["Hello, I'm here.", pack.manifest.phrases_in().handed_back]
    assert texts((await driver.claim()).memory.query) == ["still open"]


async def test_handing_back_speaks_the_language_of_the_customers_last_message(driver, pack):
    await driver.accept(message(control="handoff"), message("这套房子有停车位吗"))
    await driver.operator.resume(pb.ResumeRequest(conversation_id="c1"))
    assert texts(await driver.replies()) == [pack.manifest.phrases_in("zh").handed_back]


@pytest.mark.parametrize("ending", ["send", "edit", "say", "resume"])
async def test_in_draft_mode_the_agents_request_reaches_the_inbox_at_once(driver, ending):
    await driver.operator.set_mode(pb.SetModeRequest(mode=pb.Mode(name="draft")))
    await driver.accept(message("a person, please"))
    await driver.answer("I'll pass you on.", "handoff")
    [draft] = (await driver.operator.list_drafts(pb.ListDraftsRequest())).drafts
    assert ([each.state for each in await inbox(driver.operator)], await driver.replies()) == (["waiting"], [])
    if ending == "say":
        await say(driver)
    elif ending == "resume":
        await driver.operator.resume(pb.ResumeRequest(conversation_id="c1"))
    else:
        text = "Here I am." * (ending == "edit")
        await driver.operator.send_draft(pb.SendDraftRequest(reply_id=draft.reply.reply_id, text=text))
    states = {"send": ["waiting"], "resume": []}.get(ending, ["taken"])
    assert [each.state for each in await inbox(driver.operator)] == states
    assert ((await driver.operator.list_drafts(pb.ListDraftsRequest())).total, len(await driver.replies())) == (0, 1)
    assert not (await driver.claim()).HasField("lease")


async def test_a_handoff_without_a_reason_of_its_own_quotes_the_customer(deploy):
    agent = await deploy()
    await agent.ask("My landlord is rude", f"Thought: {WANTS_PERSON}\nAction: Handoff []")
    await agent.ask("Is it haunted?", "Action: Unknown", conversation_id="c2", message_id="m")
    await agent.ask("", control="handoff", conversation_id="c2")
    assert [each.reason for each in await inbox(agent.operator)] == [
        "The agent asked for a person. The last message was: “My landlord is rude”",
        "The customer asked for a person. The agent could not answer: “Is it haunted?”",
    ]
    await agent.ask("", control="retract", refers_to="m", conversation_id="c2")
    page = await agent.operator.list_handoffs(pb.ListHandoffsRequest(limit=1, offset=1))
    assert (page.total, page.waiting, page.handoffs[0].reason) == (2, 2, "The customer asked for a person.")


async def test_when_nobody_comes_the_agent_says_so_and_answers_what_was_left(driver, pack):
    await driver.accept(message("one"), message("Too complex", control="handoff"), message("two"))
    [handoff] = await inbox(driver.operator)
    assert (handoff.state, handoff.asked_by, handoff.reason) == ("waiting", "customer", "Too complex")
    assert await Upkeep(driver.store, None).miss_handoffs() == 0
    assert [await wait_out(driver), await wait_out(driver)] == [1, 0]
    assert texts(await driver.replies()) == [pack.manifest.phrases_in().nobody_came]
    assert texts((await driver.claim()).memory.query) == ["one", "two"]
    assert [each.state for each in await inbox(driver.operator)] == ["missed"]


@pytest.mark.parametrize("taking", [{"text": "Hi"}, {"control": "handoff"}])
async def test_a_handoff_that_a_person_took_never_runs_out(driver, taking):
    await driver.accept(message(control="handoff"), message(sender="human_agent", **taking), message("hello?"))
    assert (await wait_out(driver), await driver.replies()) == (0, [])
    assert [each.state for each in await inbox(driver.operator)] == ["taken"]


async def test_outside_staffed_hours_the_agent_says_so_at_once(driver, pack):
    driver.configure(handoff=CLOSED)
    await driver.accept(message("a person please"))
    await driver.answer("I'll pass you on.", "handoff")
    [reply] = await driver.replies()
    assert (reply.text, reply.outcome, reply.handoff.state) == (
        pack.manifest.phrases_in().unstaffed,
        "unknown",
        "missed",
    )
    await driver.accept(message(control="handoff"))
    assert await Upkeep(driver.store, None).miss_handoffs() == 1
    assert texts(await driver.replies()) == [pack.manifest.phrases_in().unstaffed] * 2
    assert not (await driver.read()).with_person


@pytest.mark.parametrize(("mode", "still_waits"), [("shadow", False), ("draft", True), ("paused", True)])
async def test_an_agent_that_is_not_live_does_not_speak_up(driver, mode, still_waits):
    await driver.operator.set_mode(pb.SetModeRequest(mode=pb.Mode(name=mode)))
    await driver.accept(message(control="handoff"))
    await wait_out(driver)
    assert (await driver.replies(), (await driver.read()).with_person) == ([], still_waits)


async def test_a_request_from_a_replayed_topic_ends_without_a_word_and_is_not_taken_later(driver):
    await driver.accept(message("my card is 4111", control="handoff", sent_at=datetime.now(UTC) - timedelta(days=40)))
    assert await Upkeep(driver.store, None).miss_handoffs() == 1
    await driver.database.rows("UPDATE memory.conversations SET oldest_at = handoff_at")
    await driver.accept(message("A word from sales.", sender="human_agent"))
    assert (await driver.replies(), (await driver.read()).with_person) == ([], False)
    await Upkeep(driver.store, 30).expire()
    assert [each.reason for each in await inbox(driver.operator)] == [""]


async def test_a_question_whose_draft_a_missed_handoff_dropped_is_answered(driver):
    await driver.operator.set_mode(pb.SetModeRequest(mode=pb.Mode(name="draft")))
    await driver.accept(message("one"))
    await driver.answer()
    await driver.accept(message(control="handoff"))
    await driver.operator.set_mode(pb.SetModeRequest(mode=pb.Mode(name="live")))
    await wait_out(driver)
    assert texts((await driver.claim()).memory.query) == ["one"]


async def test_whoever_was_called_during_a_write_learns_that_its_outcome_is_unknown(driver):
    await driver.accept(message("yes"))
    write = Step(action="pay", arguments_json="{}", origin="write")
    for _ in range(4):
        await driver.memory.journal(JournalRequest(lease=(await driver.claim()).lease, steps=[write]))
        await driver.accept(message(control="handoff", sender="human_agent", message_id="h"))
        await driver.let_time_pass()
    await driver.claim()
    assert ["pay" in each.reason for each in await inbox(driver.operator)] == [True]


async def test_a_retracted_message_leaves_the_summary(driver):
    await driver.accept(message("my pin is 1234", message_id="m"), message("help"), message(control="handoff"))
    await driver.accept(message(control="retract", refers_to="m"))
    assert [each.summary for each in await inbox(driver.operator)] == ["Last messages: help"]


async def test_bad_requests_name_their_cause(driver):
    with pytest.raises(NotFound, match="c1"):
        await say(driver)
    await driver.accept(message("hi", message_id="m"))
    with pytest.raises(Rejected, match="text is missing"):
        await say(driver, " ")


async def test_a_persons_message_id_is_apart_from_the_customers(driver):
    await driver.accept(message("one", message_id="1"))
    await say(driver, message_id="2")
    await driver.accept(message("two", message_id="2"))
    assert await driver.states() == ["with_person"] * 2
