"""A small model on a GPU server, where no grammar narrows its choices, and it may write anything."""

import json
import re
from contextlib import AsyncExitStack
from dataclasses import replace

import pytest

from raise_agent.models import Request
from raise_agent.rpc import interfaces
from raise_agent.turn import steps
from raise_agent.turn.grammar import ANY_STEP, Call, Choices
from raise_app import one_process
from raise_app.wiring import Wiring
from tests.support.deployment import call, finish, message
from tests.support.openai_server import OpenAiServer
from tests.support.tgi_server import TgiServer

MESSAGES = [{"role": "user", "content": "Hello"}]
PRICE = {"properties": {"id": {"enum": ["H1"]}, "note": {"type": "string"}}}
MARKET = {"properties": {"place": {"enum": ["Northgate"]}}, "required": ["place"]}
TUNED = Choices([Call("price", PRICE), Call("market", MARKET), Call("tax", {"properties": {"id": {"enum": [1, 2]}}})])
GUIDED = Choices([Call("price", {}, {"id": "H1"}), Call("price", {}, {"id": "H2"})], [], excuses=False)
COMPACT = Choices([Call("price", PRICE), Call("book", {}, may_reply=True)], must_think=False)
REPLY = "\nAction: Finish [Done.]"


@pytest.fixture(params=["tgi", "vllm"])
async def written(request):
    """The steps that come of an output. A mistake is given as its error."""
    server, dialect = (TgiServer(), "none") if request.param == "tgi" else (OpenAiServer(), "vllm")

    async def respond(choices, output, kind):
        server.will(output)
        made = await server.steps(Request(MESSAGES, choices), model_grammar=dialect, **{f"model_{kind}": True})
        return [each.observation.error or steps.write(each, thoughts=False).removeprefix("Action: ") for each in made]

    async with server.running():
        yield respond


async def test_a_tuned_model_passes_no_value_that_the_conversation_lacks(written):
    for output, taken in {
        'price {"note": "a", "id": "H1"}': 'price {"id": "H1", "note": "a"}',
        'price {"id": "H9"}': 'price {"id": "H1"}',
        'price {"date": "2030-01-01"}': "price {}",
        "market {}": 'market {"place": "Northgate"}',
        'tax {"id": [9]}': "id must be one of [1, 2]",
        "sell {}": "sell is not possible now; choose from price, market, tax, Finish, Decline, Unknown, Handoff",
    }.items():
        assert await written(TUNED, f"Action: {output}", "tuned") == [taken]
    [refusal] = await written(replace(TUNED, endings=["Decline"]), "Action: Finish [It is $7.]", "tuned")
    assert refusal.startswith("Finish is not possible")


async def test_a_guided_model_takes_one_of_its_few_steps_whatever_it_writes(written):
    for output, house in {'Action: price {"id": "H2"}': "H2", 'Action: price {"id": 9}': "H1", "Hi!": "H1"}.items():
        assert await written(GUIDED, output, "guided") == [f'price {{"id": "{house}"}}']
    refusing = Choices([], ["Decline"], excuses=False)
    for output in ("Action: Decline [But it is $7.]", "Action: Finish [It is $7.]"):
        assert await written(refusing, output, "guided") == ["Decline"]


async def test_a_compact_model_says_nothing_where_it_might_claim_a_write_that_failed(written):
    assert await written(COMPACT, "Action: book {}" + REPLY, "compact") == ["book {}", "Finish [Done.]"]
    assert await written(COMPACT, 'Action: price {"id": "H9"}' + REPLY, "compact") == ['price {"id": "H9"}']
    failed = replace(COMPACT, calls=[Call("book", {})], excuses=False)
    assert await written(failed, "Action: book {}" + REPLY, "compact") == ["book {}"]
    assert await written(failed, "Action: Handoff [It is booked.]", "compact") == ["Handoff"]
    assert await written(COMPACT, "Action: Finish", "compact") == ["the reply is empty"]
    assert await written(replace(COMPACT, may_be_silent=True), "Action: Finish", "compact") == ["Finish"]


@pytest.mark.parametrize(
    ("thought", "beginning", "rest"),
    [
        (0, "Thought: I need price.\nAction:", " price {}"),
        (300, "Thought: I need price", ".\nAction: price {}"),
        (0, "Thought: I need price.\nAction:", "Thought: I need price.\nAction: price {}"),
    ],
)
async def test_the_model_goes_on_from_a_suggested_thought(thought, beginning, rest):
    request = Request(MESSAGES, replace(TUNED, opening="I need price.", thought=thought))
    async with TgiServer().running() as tgi, OpenAiServer().running() as vllm:
        for server in (tgi, vllm):
            server.will(rest)
            step = await server.step(request, model_tuned=True, model_grammar="vllm")
            assert (step.thought, step.action) == ("I need price.", "price")
    assert tgi.requests[0]["inputs"].endswith(f"<assistant>{beginning}")
    [sent] = vllm.requests
    assert sent["messages"][-1] == {"role": "assistant", "content": beginning}
    assert (sent["continue_final_message"], sent["add_generation_prompt"]) == (True, False)
    assert "structured_outputs" not in sent


def test_the_servers_grammar_takes_every_form_of_step_and_has_no_bounded_repeat():
    proper = ["Action: Decline", finish("你好"), call("find-home", near={"x": "}"}), "Action: book {}" + REPLY]
    assert [each for each in proper if not re.fullmatch(ANY_STEP, each)] == []
    assert not any(re.fullmatch(ANY_STEP, each) for each in ("Hello", "Action: book", "Action: Finish Hi"))
    assert not re.search(r"\{\d", ANY_STEP)


async def test_a_turn_looks_up_the_home_that_was_named_and_not_one_that_the_model_makes_up(settings):
    async with AsyncExitStack() as stack:
        tgi = await stack.enter_async_context(TgiServer().running())
        offer = await one_process.start(Wiring(settings.model_copy(update=tgi.settings | {"model_tuned": True}), stack))
        tgi.will(' house_information {"house_id": "H1002"}', finish("H1001 is listed at $185,000."))
        reply = (await offer[interfaces.DIALOGUE].send(message("How much is H1001?"))).reply
    assert reply.text == "H1001 is listed at $185,000."
    assert tgi.requests[0]["inputs"].endswith("Thought: They ask about price.\nAction:")
    assert "H1002" not in json.dumps(tgi.requests[1])
