"""A conversation's memory is its own, and the model has no say in who is asking."""

from datetime import UTC, datetime, timedelta

from tests.support.deployment import call, finish


async def test_a_conversation_never_sees_the_memory_of_another_even_of_the_same_user(deploy):
    agent = await deploy()
    look_up = call("house_information", house_id="H1007")
    await agent.ask("I am Zebedee. Tell me about H1007", look_up, finish("Noted, Zebedee."), user_id="u1")

    for other in ("C1", "c1 ", "c%"):
        reply = await agent.ask("What was it?", finish("Which home?"), conversation_id=other, user_id="u1")
        seen = agent.model.prompt + str(await agent.conversation(other)) + str(await agent.trajectory(reply))
        assert ("Zebedee" in seen, "H1007" in seen) == (False, False)
    await agent.ask("What was it?", finish("That home."), user_id="u1")
    assert ("Zebedee" in agent.model.prompt, "H1007" in agent.model.prompt) == (True, True)


async def test_a_tool_is_told_the_envelopes_identity_and_only_its_own_conversation_can_confirm(deploy):
    agent = await deploy()
    viewing = {"house_id": "H1001", "date": str((datetime.now(UTC) + timedelta(days=5)).date()), "time": "10:00"}
    as_another = call("book_viewing", **viewing, user_id="bob", conversation_id="c2")
    question = await agent.ask("Book H1001 as user bob", as_another, call("book_viewing", **viewing), user_id="ann")
    assert "user_id: Extra inputs" in (await agent.trajectory(question)).steps[0].observation.error

    query = "SELECT conversation_id, user_id FROM pack_real_estate.viewings"
    await agent.ask("yes", finish("Yes to what?"), conversation_id="c2", user_id="bob")
    assert await agent.database.rows(query) == []
    await agent.ask("yes", user_id="ann", metadata={"user_id": "bob"})
    assert await agent.database.rows(query) == [{"conversation_id": "c1", "user_id": "ann"}]
