"""Each mechanism, switched on alone in the default pack, with a scripted model."""

import asyncio

import numpy as np
import pytest

from raise_agent.packs.manifest import Rule
from raise_agent.turn import packing
from raise_agent.v1.operator_pb2 import EraseRequest
from raise_agent.v1.retriever_pb2 import RecallRequest, TeachRequest
from raise_agent.v1.scene_pb2 import Lesson
from raise_agent.v1.turn_pb2 import Scratchpad, Suggestion, WorkingMemory
from raise_planner.mechanisms import advice
from raise_retriever.experience import distance
from raise_retriever.mentors import Calibration
from raise_tools.service import ToolsService
from tests.support.deployment import call, finish

PRICE, UNKNOWN = call("house_information", house_id="H1001"), "Thought: No source has it.\nAction: Unknown"


async def test_without_the_critic_a_reply_leaves_unchecked(agent_with):
    reply = await (await agent_with()).ask("Price of H1001?", PRICE, finish("H1001 costs $5."))
    assert (reply.text, [each.name for each in reply.sources]) == ("H1001 costs $5.", ["house_information"])


async def test_a_reply_gets_one_repair_with_the_reason_and_then_the_fallback(agent_with):
    agent = await agent_with("critic", "repair")
    reply = await agent.ask("Price of H1001?", PRICE, finish("It is listed at $3,936."), finish("It is $185,000."))
    assert reply.text == "It is $185,000."
    assert "3,936 is not the price" in agent.model.prompt
    reply = await agent.ask("Price of H1002?", call("house_information", house_id="H1002"), *[finish("It is $5.")] * 2)
    assert reply.text.startswith("H1002 (")
    assert (await agent.trajectory(reply)).fallback == "unsupported"


async def test_a_repeated_action_is_taken_out_of_the_choices_with_the_reason(agent_with):
    agent = await agent_with("reflection", "mentors")
    reply = await agent.ask("What tax is due on H1001?", PRICE, PRICE, finish("H1001 costs $185,000."))
    offered = [{each.tool for each in request.choices.calls} for request in agent.model.requests]
    assert offered[1] - offered[2] == {"house_information"}
    assert "house_information was tried already, so it is out. Your mentors suggest tax_policy" in agent.model.prompt
    assert (await agent.trajectory(reply)).dilemma


async def test_the_team_runs_its_look_ups_side_by_side_and_tries_a_failure_again(agent_with, monkeypatch):
    agent = await agent_with("team", "critic", model_tuned=True, model="tuned")
    both, calls, real = asyncio.Barrier(2), [], ToolsService._run

    async def run(self, tool, arguments, request):
        calls.append(tool.name)
        if len(calls) <= 2 and await both.wait() == 0:
            raise ConnectionError
        return await real(self, tool, arguments, request)

    monkeypatch.setattr(ToolsService, "_run", run)
    reply = await agent.ask("What is the tax on H1001 and H1002?", finish("H1001 costs $2,377.50 in taxes."))
    assert (calls, [each.arguments["house_id"] for each in reply.actions]) == (["tax_policy"] * 3, ["H1001", "H1002"])
    assert [step.observation.error for step in (await agent.trajectory(reply)).steps[:2]] == ["", ""]


async def test_a_small_model_has_its_plan_drafted_for_it_and_may_leave_no_result_out(agent_with):
    agent = await agent_with("team", "critic", model_tuned=True, model="tuned")
    reply = await agent.ask("What is the tax on H1001 and H1002?", finish("H1001 costs $2,377.50 in taxes."))
    assert [each.arguments["house_id"] for each in reply.actions] == ["H1001", "H1002"]
    assert "Buying H1002" in reply.text
    assert (await agent.trajectory(reply)).fallback == "incomplete"


@pytest.mark.parametrize(("ranked", "shown"), [((), "tax_policy"), (("ranked_notes",), "house_information")])
async def test_the_note_that_bears_on_the_query_is_the_one_shown(agent_with, ranked, shown):
    agent = await agent_with(*ranked, model_tuned=True, model="tuned")
    await agent.ask("Price of H1001?", PRICE, finish("Here."))
    await agent.ask("And the tax?", call("tax_policy"), finish("Here."))
    await agent.ask("How big is it?", finish("Here."))
    assert f'\n{shown} {{"house_id"' in agent.model.prompt


async def test_notes_are_lent_to_the_same_customer_alone_until_they_are_erased(agent_with):
    agent = await agent_with("lasting_notes")

    async def knows_budget(conversation_id, user_id):
        await agent.ask("Hello", finish("Hello."), conversation_id=conversation_id, user_id=user_id)
        return "budget 412000" in agent.model.prompt

    await agent.ask("My budget is 412k.", finish("Noted."), user_id="ann")
    assert await knows_budget("later", "ann")
    stored = await agent.database.rows("SELECT trajectory FROM memory.replies ORDER BY stored_at")
    assert [b"412000" in packing.unpack(row["trajectory"]).SerializeToString() for row in stored] == [True, False]
    assert not await knows_budget("his", "bob")
    assert not await knows_budget("his", "ann")  # bob reads that one too
    await agent.operator.erase(EraseRequest(conversation_id="c1"))
    assert not await knows_budget("later", "ann")


@pytest.mark.parametrize(("answer", "outcome"), [("yes please", "handoff"), ("no", "answered")])
async def test_a_person_is_offered_once_when_the_conversation_goes_badly(agent_with, answer, outcome):
    agent = await agent_with("mood")
    assert "colleague" not in (await agent.ask("Is there a wine cellar?", UNKNOWN)).text
    assert (await agent.ask("Useless. Is there a wine cellar?", UNKNOWN)).text.endswith("pass you to a colleague?")
    assert (await agent.ask(answer)).outcome == outcome
    if outcome == "answered":
        assert "colleague" not in (await agent.ask("Useless. A wine cellar?", UNKNOWN)).text


async def test_the_episode_with_the_same_last_turns_is_recalled_and_shown(agent_with):
    agent = await agent_with("experience", model_tuned=False)
    episodes = [
        Lesson(
            id="1", earlier=["What would the mortgage be on this house?"], query="Is that a lot?", action="loan_policy"
        ),
        Lesson(id="2", earlier=["How much is this house?"], query="Is that a lot?", action="value_report"),
    ]
    await agent.retriever.teach(TeachRequest(episodes=episodes))
    await agent.ask("What does H1001 cost?", PRICE, finish("$185,000."))
    await agent.ask("Is this a lot?", UNKNOWN)
    assert "How much is this house? / Is that a lot?, the right action was value_report" in agent.model.prompt
    await agent.retriever.teach(TeachRequest(forget=["1", "2"]))
    assert not (await agent.retriever.recall(RecallRequest(query="Is that a lot?"))).HasField("precedent")


async def test_a_confident_rule_that_is_often_wrong_is_outranked(agent_with):
    agent = await agent_with("mentors", rules=[Rule(when="house", action="tax_policy")])
    episodes = [
        Lesson(id=f"{x}{n}", query=f"{x} on this house {n}", action=y) for n in range(15) for x, y in WORDS.items()
    ]
    await agent.retriever.teach(TeachRequest(episodes=episodes))
    given = (await agent.retriever.recall(RecallRequest(query="zork for this house"))).advice
    by_mentor = {each.mentor: each for each in given}
    assert by_mentor["rules"].confidence < 0.2
    assert (advice.aggregate(given)[0].mentor, by_mentor["classifier"].action) == ("classifier", "value_report")


WORDS = {"zork": "value_report", "blip": "loan_policy"}


def test_calibration_starts_at_the_claim_and_ends_at_the_record():
    calibration = Calibration()
    assert calibration("kind", 0.9) == pytest.approx(0.9)
    for number in range(1000):
        calibration.count("kind", right=number % 4 == 0)
    assert calibration("kind", 0.9) == pytest.approx(0.25, abs=0.01)


def test_the_cursor_withdraws_advice_after_good_turns_and_the_caller_asks_for_more_after_a_bad_one():
    ranked = advice.aggregate([Suggestion(action=name, confidence=0.6) for name in "abcd"])

    def advised(pad):
        advice.advise(memory := WorkingMemory(scratchpad=pad), ranked)
        return len(memory.suggestions)

    assert sum(each.confidence for each in ranked) == pytest.approx(1)
    pad = Scratchpad()
    assert advised(pad) == 1
    for turn in range(1, 17):
        advice.move_cursor(pad, turn, helped=True)
    assert (advised(pad), advised(Scratchpad(independence=1, stuck=True))) == (0, 3)


def test_the_edit_distance_charges_for_unlike_and_for_extra_turns():
    a, b, near_a = np.array([[1, 0], [0, 1], [0.8, 0.6]])
    assert distance(np.array([a, b]), np.array([near_a, b])) == pytest.approx(0.2)
    assert distance(np.array([a, b]), np.array([b])) == pytest.approx(1)
