"""How the conversations went."""

from dataclasses import replace

from raise_agent.v1.models_pb2 import Endings, GetOverviewRequest
from raise_agent.v1.operator_pb2 import EraseRequest
from tests.support.deployment import eventually, finish

UNKNOWN = "Action: Unknown"


async def test_each_conversation_counts_once_by_its_worst_ending(deploy):
    agent = await deploy()
    scripted = agent.model.stream

    async def priced(request):
        async for chunk in scripted(request):
            yield replace(chunk, cost=0.25)

    agent.model.stream = priced

    async def today_is(turns, **endings):
        async def it_is_so():
            overview = await agent.models.get_overview(GetOverviewRequest(days=7))
            today = overview.days[-1]
            return (overview.turns, today) == (turns, Endings(day=today.day, **endings)) and overview

        return await eventually(it_is_so)

    await agent.ask("Hello", finish("Hello!"), conversation_id="resolved")
    for name in ("unknown", "button"):
        await agent.ask("Hello", finish("Hello!"), conversation_id=name)
        await agent.ask("Is it haunted?", UNKNOWN, conversation_id=name)
    await agent.ask("I want to complain", "Action: Handoff []", conversation_id="agent")
    for name in ("button", "button alone"):
        await agent.ask("", control="handoff", conversation_id=name)
    overview = await today_is(6, resolved=1, unknown=1, handed_off=3)
    assert (len(overview.days), overview.unknown_turns, overview.cost) == (7, 2, 1.5)
    assert 0 < overview.median_seconds <= overview.slow_seconds

    await agent.operator.erase(EraseRequest(conversation_id="button alone"))
    await agent.database.rows(
        "UPDATE trainer.turns SET created_at = now() - interval '8 days' WHERE conversation_id = 'resolved'"
    )
    await today_is(5, unknown=1, handed_off=2)


async def test_the_tokens_include_the_verifiers(large):
    agent = await large()

    def count(model, tokens):
        scripted = model.stream

        async def counted(request):
            async for chunk in scripted(request):
                yield replace(chunk, prompt_tokens=tokens, output_tokens=1)

        model.stream = counted

    async def stored():
        overview = await agent.models.get_overview(GetOverviewRequest())
        return overview.turns and overview

    count(agent.model, 1000)
    count(agent.verifier, 200)
    await agent.ask("How much is H1001?", "It is $185,000.")
    assert (await eventually(stored)).tokens == 1202
