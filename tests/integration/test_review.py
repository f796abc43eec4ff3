"""Signals, the review queue, and what an approval changes. The anonymiser is the real one only where it is tested."""

import pytest

from raise_agent.errors import NotFound, Rejected
from raise_agent.v1 import review_pb2 as pb
from raise_agent.v1.examples_pb2 import ListExamplesRequest, RemoveExampleRequest
from raise_agent.v1.messages_pb2 import Feedback
from raise_agent.v1.models_pb2 import GetOverviewRequest, GetQualityRequest
from raise_agent.v1.operator_pb2 import EraseRequest, SayRequest
from raise_agent.v1.scene_pb2 import Scene
from raise_agent.v1.turn_pb2 import Step, Utterance, WorkingMemory
from raise_trainer.anonymise.child_process import ChildAnonymiser
from raise_trainer.learning import worker
from raise_trainer.learning.cases import Cases
from tests.support.deployment import call, eventually, finish, message

UNKNOWN = "Thought: No source has it.\nAction: Unknown"
LOOK_UP = call("house_information", house_id="H1001")


@pytest.fixture(autouse=True)
def quickly(monkeypatch, request):
    async def unchanged(_, catalog, scene):
        return scene

    monkeypatch.setattr(worker, "SECONDS", 0.05)
    if "anonymised" not in request.node.name:
        monkeypatch.setattr(ChildAnonymiser, "__call__", unchanged)


async def cases(agent, count, state="open", having=""):
    async def all_there():
        found = (await agent.review.list_cases(pb.ListCasesRequest(state=state))).cases
        return len(found) == count and (not having or having in str(found)) and [found]

    return (await eventually(all_there))[0]


async def tell(agent, reply, sender="customer", text="", **feedback):
    about = {"conversation_id": reply.conversation_id, "refers_to": reply.reply_id, "sender": sender}
    await agent.dialogue.send(message(text, control="feedback", feedback=Feedback(**feedback), **about))


async def approve(agent, reply, *steps, **more):
    await cases(agent, 1, having=reply.reply_id)
    request = pb.ReviewRequest(id=reply.reply_id, verdict="approve", steps=steps, **more)
    return (await agent.review.review(request)).case


async def recalled(agent, text, conversation_id):
    return (await agent.trajectory(await agent.ask(text, UNKNOWN, conversation_id=conversation_id))).memory


async def learnt(agent):
    examples = (await agent.examples.list_examples(ListExamplesRequest())).examples
    return [each.response for each in examples if each.origin == "review"]


async def test_the_queue_puts_first_what_is_most_worth_a_look(deploy):
    agent = await deploy()
    good = await agent.ask("How much is H1001?", LOOK_UP, finish("It is $185,000."), conversation_id="good")
    await agent.ask("Is it haunted?", UNKNOWN, conversation_id="unknown")
    await agent.ask("How much is H1001?", LOOK_UP, finish("It is $999."), conversation_id="invented")
    await agent.ask("How much is H1001?", "gibberish", LOOK_UP, finish("It is $185,000."), conversation_id="repaired")
    await cases(agent, 3)
    await tell(agent, good, rating=1, text="rude", correction="Say that it is free.")
    await agent.dialogue.send(message("Do you do valuations?", conversation_id="person", record_only=True))
    await agent.operator.say(SayRequest(conversation_id="person", message_id="1", text="We do."))
    await agent.operator.say(SayRequest(conversation_id="person", message_id="2", text="They are free."))

    queue = await cases(agent, 5, having="They are free")
    assert [each.reasons[0] for each in queue] == ["answer", "rated_badly", "unsupported", "repaired", "unknown"]
    assert [step.text for step in queue[0].proposed] == ["We do. They are free."]
    assert queue[1].proposed[-1].text == "It is $185,000.", "a customer's correction is only a comment"
    assert await learnt(agent) == []

    scores = {"factuality": 2, "coherence": 1}
    await agent.review.review(pb.ReviewRequest(id=good.reply_id, verdict="reject", scores=scores))
    [today] = (await agent.models.get_quality(GetQualityRequest())).days
    assert (today.version, today.turns, today.failures, today.rating, today.score) == ("v0", 4, 1, 1, 1.5)
    for request, conversations in [
        (pb.SearchTurnsRequest(text="HAUNTED"), ["unknown"]),
        (pb.SearchTurnsRequest(tool="house_information", limit=2), ["repaired", "invented"]),
        (pb.SearchTurnsRequest(model_version="v7"), []),
    ]:
        assert [each.conversation_id for each in (await agent.review.search_turns(request)).turns] == conversations


async def test_a_fixed_action_is_suggested_at_once_for_other_wordings_and_homes(deploy):
    agent = await deploy()
    other = "would my grand piano go into H1007"
    assert [each.action for each in (await recalled(agent, other, "before")).suggestions][:1] != ["tax_policy"]
    await agent.review.review(pb.ReviewRequest(id=(await cases(agent, 1))[0].id, verdict="reject"))
    reply = await agent.ask("Will my grand piano go into H1001?", UNKNOWN)
    case = await approve(agent, reply, Step(action="tax_policy"))
    assert (case.scene.steps[0].arguments_json, case.scene.labelled_by) == ('{"house_id": "H1001"}', "person")
    assert (await recalled(agent, other, "after")).suggestions[0].action == "tax_policy"

    await agent.review.review(pb.ReviewRequest(id=reply.reply_id, verdict="reject"))
    assert [each.action for each in (await recalled(agent, other, "undone")).suggestions][:1] != ["tax_policy"]


@pytest.mark.parametrize("general", [False, True])
async def test_a_fact_about_one_home_is_recalled_for_no_other(deploy, general):
    agent = await deploy()
    fact = "It has a garden of 40 m²."
    reply = await agent.ask("Does H1001 have a garden?", UNKNOWN)
    await approve(agent, reply, Step(action="Finish", text=fact), general=general)  # it names the home, so no matter
    assert (await agent.ask("Has H1001 got a garden?", conversation_id="same")).text == fact
    for number, text in enumerate(["Does H1002 have a garden?", "Do H1001 and H1002 have a garden?", "A garden?"]):
        assert fact not in str((await recalled(agent, text, f"other {number}")).examples)


@pytest.mark.slow
async def test_an_approved_lesson_is_anonymised_and_goes_with_an_erasure(deploy):
    agent = await deploy()
    reply = await agent.ask("My name is Jennifer Alvarez, on 212-555-0142. Do you open on holidays?", UNKNOWN)
    with pytest.raises(Rejected, match="has a name or a contact"):  # everyone would be greeted by her stand-in
        await approve(agent, reply, Step(action="Finish", text="Yes Jennifer, we open on holidays."))
    response = "We do. Our desk is on 212-555-0199."
    case = await approve(agent, reply, Step(action="Finish", text=response), own_details=True)
    assert await learnt(agent) == [response]
    with pytest.raises(Rejected, match="approved in review"):
        await agent.examples.remove_example(RemoveExampleRequest(id=case.id))
    assert [secret for secret in ("Jennifer", "Alvarez", "555-0142") if secret in f"{case.scene}{response}"] == []

    await agent.operator.erase(EraseRequest(conversation_id="c1"))
    await cases(agent, 0, "approved")
    assert await learnt(agent) == []
    with pytest.raises(NotFound):
        await agent.review.review(pb.ReviewRequest(id=reply.reply_id, verdict="approve"))


async def test_a_rule_approves_what_staff_corrected_and_nothing_else(deploy):
    agent = await deploy(learn_approve=("correction", "outcome"))
    staff, customer, wrong = [await agent.ask(f"Hours, {each}?", UNKNOWN, conversation_id=each) for each in "abc"]
    await tell(agent, customer, correction="Everything is free.", outcome="bought")
    actions = [{"tool": "house_information", "arguments": {"house_id": "H1001"}}]
    await tell(agent, wrong, "human_agent", correction="It costs $5.", actions=actions)
    await tell(agent, staff, "human_agent", correction="We open at nine.")
    [approved] = await cases(agent, 1, "approved")
    left = await cases(agent, 2, having="no result supports")
    assert (approved.scene.labelled_by, await learnt(agent)) == ("rule", ["We open at nine."])
    assert [each.id for each in left] == [wrong.reply_id, customer.reply_id]

    await tell(agent, staff, "human_agent", correction="Sorry, we open at ten.")
    await cases(agent, 1, "approved", having='response: "Sorry')
    assert await learnt(agent) == ["Sorry, we open at ten."]


async def test_a_persons_answer_is_about_the_home_named_to_them_and_yields_to_a_tool(deploy):
    agent = await deploy()
    await agent.ask("How much is H1001?", LOOK_UP, finish("It is $185,000."))
    await agent.dialogue.send(message(control="handoff"))
    for text in ("What about H1002?", "How much is it?"):
        await agent.dialogue.send(message(text))
    await agent.dialogue.send(message("It is $1,234.", sender="human_agent"))
    [case] = await cases(agent, 1)
    approved = await agent.review.review(pb.ReviewRequest(id=case.id, verdict="approve"))
    assert approved.case.scene.lesson.about == "H1002"
    assert "1,234" not in str(await recalled(agent, "How much is H1002?", "later"))


async def test_what_would_teach_a_mistake_is_refused(deploy):
    agent = await deploy()
    reply = await agent.ask("How much is H1001?", UNKNOWN)
    look_up = Step(action="house_information")
    for steps, more, cause in [
        ([Step(action="guess")], {}, "no action"),
        ([Step(action="house_information", arguments_json="{")], {}, "not valid JSON"),
        ([Step(action="house_information", arguments_json='{"house_id": "H9999"}')], {}, "fails"),
        ([look_up, Step(action="Finish", text="It is $7,777.")], {}, "no result supports"),
        ([Step(action="Decline"), look_up], {}, "only the last"),
        ([Step(action="Finish")], {}, "needs a reply"),
        ([look_up], {"scores": {"charm": 1}}, "from 0 to 2"),
    ]:
        with pytest.raises(Rejected, match=cause):
            await approve(agent, reply, *steps, **more)
    with pytest.raises(Rejected, match="from 1 to 5"):
        await tell(agent, reply, rating=6)
    assert await learnt(agent) == []


async def test_a_second_rating_replaces_the_first(deploy):
    agent = await deploy()
    reply = await agent.ask("Is it haunted?", UNKNOWN)
    await tell(agent, reply, rating=1)
    await cases(agent, 1, having="rated_badly")
    await tell(agent, reply, rating=5)
    [case] = await cases(agent, 1, having="rated_well")
    assert ("rated_badly" in case.reasons, [each.feedback.rating for each in case.signals]) == (False, [5])
    overview = await agent.models.get_overview(GetOverviewRequest())
    assert (overview.ratings, overview.good_ratings, overview.bad_ratings) == (1, 1, 0)
    assert (await agent.models.get_quality(GetQualityRequest())).days[0].rating == 5


async def test_a_review_of_what_has_changed_since_is_refused_and_a_reopened_case_keeps_its_marks(deploy):
    agent = await deploy()
    reply = await agent.ask("Do you open on holidays?", UNKNOWN)
    first = await approve(agent, reply, Step(action="Finish", text="We do."), general=True, revision=0)
    with pytest.raises(Rejected, match="someone approved it"):
        await agent.review.review(pb.ReviewRequest(id=reply.reply_id, verdict="reject", revision=0))
    assert await learnt(agent) == ["We do."]
    await tell(agent, reply, "human_agent", correction="Only until noon.")
    [reopened] = await cases(agent, 1)
    assert (reopened.general, reopened.own_details) == (True, False)
    with pytest.raises(Rejected, match="got a correction"):
        await agent.review.review(pb.ReviewRequest(id=reply.reply_id, verdict="reject", revision=first.revision))


async def test_a_held_scene_is_validated_in_the_same_queue(deploy):
    agent = await deploy()
    memory = WorkingMemory(now={"seconds": 1}, query=[Utterance(position=1, speaker="customer", text="Your fee?")])
    held = Scene(id="1#1", source="log", memory=memory, steps=[Step(action="Finish", text="It is 2%.")], held="2%")
    store = Cases(agent.database, "real_estate")
    assert [await store.hold([held]), await store.hold([held])] == [1, 0]
    [case] = await cases(agent, 1)
    await agent.review.review(pb.ReviewRequest(id=case.id, verdict="approve"))
    assert [(each.held, each.lesson.response) for each in await store.lessons(9)] == [("", "It is 2%.")]
