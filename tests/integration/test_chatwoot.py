"""RAISE as an agent bot, against a mock of Chatwoot that echoes what the bot does."""

import pytest

from raise_agent.packs.phrases import shipped
from raise_agent.v1.operator_pb2 import Mode, ResumeRequest, SayRequest, SetModeRequest
from raise_memory.upkeep import Upkeep
from tests.support.bookings import book, booked, introduce
from tests.support.platforms import Chatwoot
from tests.support.receivers import drained, listening

CHAT = "chatwoot:9"


@pytest.fixture
def bot(serve, connected):
    async def start(*inbox):
        chatwoot = await serve(Chatwoot(*inbox))
        memory = await connected(chatwoot.settings())
        chatwoot.bot_url = f"{memory.url}/channels/chatwoot"
        return chatwoot, memory

    return start


async def settled(memory):
    """The state of the handoff, once nothing is on its way."""
    await drained(memory.database)
    [row] = await memory.database.rows("SELECT handoff_state FROM memory.conversations")
    return row["handoff_state"]


def public(chatwoot):
    return [each["content"] for each in chatwoot.got if not each["private"]]


@pytest.mark.parametrize("inbox", ["WebWidget", "Whatsapp", "Email"])
async def test_a_customer_books(serve, deploy, inbox):
    chatwoot = await serve(Chatwoot(inbox, 1024))
    agent = await deploy(receivers=chatwoot.settings())
    await introduce(agent, "chatwoot:11", CHAT)
    async with listening(agent.wiring.channels) as url:
        chatwoot.bot_url = f"{url}/channels/chatwoot"
        agent.model.will(book())
        await chatwoot.write("I'd like to see H1001")
        [question] = await chatwoot.has(1)
        buttons = question["content_attributes"].get("items", [])
        assert [each["title"] for each in buttons] == ([] if inbox == "Email" else ["Yes", "No"])
        if inbox == "WebWidget":
            question["content_attributes"]["submitted_values"] = buttons[:1]
            for _ in range(2):  # it comes again when the message is read
                assert await chatwoot.push(question | {"event": "message_updated"}) == 200
        else:  # WhatsApp's button comes back as its title
            await chatwoot.write("Yes")
        await chatwoot.has(2)
        await drained(agent.database)
    assert (await booked(agent), len(chatwoot.got), chatwoot.statuses) == (["10:00"], 2, [])
    assert "is booked" in chatwoot.got[1]["content"]


async def test_only_a_fresh_signed_event_is_stored_and_a_repeat_is_dropped(bot):
    chatwoot, memory = await bot()
    forged = chatwoot.message("forged")
    for how in ({"secret": "another secret"}, {"age": 400}, {"age": -400}):
        assert await chatwoot.push(forged, **how) == 401
    hello = await chatwoot.write("Hello")
    assert await chatwoot.push(hello) == await chatwoot.push(hello | {"event": "message_updated"}) == 200
    assert await chatwoot.push({"event": "message_created"}) == 400
    assert await chatwoot.push(chatwoot.message("x" * 3_000_000)) == 413
    assert await memory.said(CHAT) == [("waiting", "Hello")]
    await chatwoot.push(hello | {"event": "message_updated", "content_attributes": {"deleted": True}})
    assert await memory.said(CHAT) == [("retracted", ""), ("control", "retract")]


async def test_only_a_customers_own_words_are_answered(bot):
    chatwoot, memory = await bot("Email")
    await chatwoot.write("A note for staff", "outgoing", private=True)
    await chatwoot.write("Give us your e-mail", "template")
    await chatwoot.write("Another account's", account={"id": 3})
    await chatwoot.write("From a rule", "outgoing", sender=None)
    await chatwoot.write("Out of office", content_attributes={"email": {"auto_reply": True}})
    await chatwoot.write(None, attachments=[{"file_type": "image"}])
    await chatwoot.write("x" * 150_000)
    assert await chatwoot.push({"event": "webwidget_triggered"}) == 200
    *short, (state, long) = await memory.said(CHAT)
    assert short == [("not_customer", "From a rule"), ("record_only", "Out of office"), ("waiting", "")]
    assert (state, 15_000 < len(long) <= 16_000) == ("waiting", True)


async def test_a_reply_is_cut_to_its_inboxs_length_and_is_no_template(bot):
    chatwoot, memory = await bot("Sms", 160)
    await chatwoot.write("Hello")
    await memory.finish(claim := await memory.claim(CHAT), "{{contact.email}} {% raw %} " + "word " * 50)
    await drained(memory.database)
    assert (claim.messages[0].user_id, len(public(chatwoot))) == ("chatwoot:11", 2)
    assert " ".join(public(chatwoot)) == "{ {contact.email}} { % raw %}" + " word" * 50


async def test_the_agent_hands_off_a_person_answers_there_and_hands_back(bot):
    chatwoot, memory = await bot()
    await chatwoot.write("Get me [@all](mention://team/1/all)")
    await memory.answer("I'll pass you on.", "handoff", CHAT)
    await chatwoot.write("Hello?")  # perhaps before Chatwoot has heard
    assert (await settled(memory), chatwoot.statuses) == ("waiting", ["open"])
    told, note = chatwoot.got
    assert (told["private"], note["private"], "Get me [@all] (mention" in note["content"]) == (False, True, True)

    await chatwoot.write("Sam here.", "outgoing")
    await chatwoot.write("And the garden?")
    assert await settled(memory) == "taken"
    await chatwoot.mark("pending")
    assert (await settled(memory), chatwoot.statuses) == (None, ["open"])
    assert [each.text for each in (await memory.claim(CHAT)).messages] == ["And the garden?"]
    assert public(chatwoot) == ["I'll pass you on.", shipped("en").handed_back]


async def test_opening_takes_it_resolving_ends_that_in_silence_and_old_events_change_nothing(bot):
    chatwoot, memory = await bot()
    await chatwoot.write("Hello")
    opened = await chatwoot.mark("open")
    assert await settled(memory) == "taken"
    await chatwoot.mark("resolved")
    await chatwoot.mark("pending")  # as when the customer writes again
    for event in opened:
        await chatwoot.push(event)
    await chatwoot.write("Me again")
    assert (await settled(memory), chatwoot.got, chatwoot.statuses) == (None, [], [])
    assert [text for _, text in await memory.said(CHAT)] == ["Hello", "handoff", "resume", "Me again"]


async def test_a_lost_event_is_made_up_for_by_the_next_message(bot):
    chatwoot, memory = await bot()
    chatwoot.status = "open"
    await chatwoot.write("Hello")
    assert await settled(memory) == "taken"
    chatwoot.status = "pending"
    await chatwoot.write("Anyone?")
    assert (await settled(memory), (await memory.said(CHAT))[-1]) == (None, ("waiting", "Anyone?"))


async def test_a_person_who_writes_here_or_there_opens_it_and_the_desk_gives_it_back(bot):
    chatwoot, memory = await bot()
    await chatwoot.write("Hello")
    await chatwoot.write("Sam here.", "outgoing")
    assert (await settled(memory), chatwoot.status) == ("taken", "open")
    await memory.operator.resume(ResumeRequest(conversation_id=CHAT))
    assert (await settled(memory), chatwoot.status) == (None, "pending")
    await memory.operator.say(SayRequest(conversation_id=CHAT, message_id="s", text="Kim here."))
    assert (await settled(memory), chatwoot.statuses) == ("taken", ["open", "pending", "open"])
    assert (public(chatwoot)[-1], "Sam here." in public(chatwoot)) == ("Kim here.", False)


async def test_if_nobody_comes_it_stays_in_the_inbox_and_the_agent_carries_on(bot):
    chatwoot, memory = await bot()
    await chatwoot.write("A person, please")
    await memory.answer("I'll pass you on.", "handoff", CHAT)
    await settled(memory)
    await memory.let_time_pass()
    await Upkeep(memory.store, None).miss_handoffs()
    await chatwoot.write("Then tell me yourself")
    assert (await settled(memory), chatwoot.status) == ("missed", "open")
    assert (public(chatwoot)[-1], (await memory.said(CHAT))[-1][0]) == (shipped("en").nobody_came, "waiting")
    await chatwoot.write("Sam here at last.", "outgoing")
    assert await settled(memory) == "taken"


async def test_in_shadow_staff_get_the_conversation_and_the_agent_goes_on_practising(bot):
    chatwoot, memory = await bot()
    await memory.operator.set_mode(SetModeRequest(mode=Mode(name="shadow")))
    for text in ("Hello", "More"):
        await chatwoot.write(text)
        await memory.answer(conversation_id=CHAT)
        assert (await settled(memory), chatwoot.statuses, chatwoot.got) == (None, ["open"], [])
        await chatwoot.write("Sam here.", "outgoing")
    assert [state for state, _ in await memory.said(CHAT)] == ["shadow", "not_customer"] * 2
