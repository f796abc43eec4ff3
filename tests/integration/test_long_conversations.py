import pytest
from tokenizers import Tokenizer

from raise_agent.models.hub import ModelFiles
from raise_agent.settings import DEFAULT_BASE
from raise_agent.v1.turn_pb2 import Utterance
from raise_summarizer.small_model import KEPT, select
from tests.support.deployment import call, finish


@pytest.mark.slow
async def test_a_thousand_turns_stay_in_budget_and_keep_the_budget_from_turn_two(deploy, settings):
    agent = await deploy()
    await agent.ask("Hello", finish("Hi!"))
    await agent.ask("My budget is $437,000.", finish("Noted."))
    for turn in range(3, 1000):
        await agent.ask(f"I looked at {turn} photos today. What do you think?", finish("That is a fair few."))
    reply = await agent.ask("What would suit me?", call("recommend_listings"), finish("These fit your $437,000."))

    assert (reply.sequence, reply.text) == (1000, "These fit your $437,000.")
    assert reply.actions[0].arguments["budget"] == 437000
    memory = (await agent.trajectory(reply)).memory
    assert "My budget is $437,000." in [each.text for each in memory.summary]
    assert len(memory.history) < 40
    tokenizer = Tokenizer.from_file(str(ModelFiles(DEFAULT_BASE, settings.cache).get("tokenizer.json")))
    prompts = ["\n".join(each["content"] for each in request.messages) for request in agent.model.requests[::50]]
    assert max(len(tokenizer.encode(prompt).ids) for prompt in prompts) <= settings.prompt_tokens


def test_compaction_keeps_an_early_statement_that_no_slot_caught():
    said = ["Hello!", "We could go as far as 450 grand. Is that enough?", *(f"I saw {n} homes." for n in range(500))]
    kept = []
    for position, text in enumerate(said):
        lines = [Utterance(position=position, speaker=who, text=text) for who in ("customer", "agent")]
        kept = select([*kept, *lines], revealing=())
    assert (len(kept), {line.speaker for line in kept}) == (KEPT, {"customer"})
    assert (kept[0].text, kept[-1].text) == ("We could go as far as 450 grand.", "I saw 499 homes.")
