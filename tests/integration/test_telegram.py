"""A customer on Telegram, against a mock of its Bot API."""

from functools import partial
from itertools import pairwise

import pytest

from raise_agent.channels import posting
from raise_agent.channels.configuring import configured
from raise_agent.errors import Unavailable
from raise_agent.packs.phrases import shipped
from raise_agent.packs.routing import ByPack
from raise_agent.rpc.keys import VISITORS
from raise_agent.v1.memory_pb2 import AcceptRequest
from raise_agent.v1.operator_pb2 import ListHandoffsRequest, ResumeRequest, SayRequest
from raise_ingress import channels
from raise_ingress.validation import admit
from tests.support.bookings import book, booked, introduce
from tests.support.deployment import eventually, finish, message
from tests.support.platforms import Telegram, post
from tests.support.receivers import drained, listening

CHAT = "telegram:7"


@pytest.fixture
async def telegram(serve):
    return await serve(Telegram())


async def down(_):
    raise Unavailable("Postgres is down")


async def connect(telegram, url, pack):
    [channel] = configured(telegram.settings(), ByPack({pack.name: pack}))
    async with posting.session() as http:
        await channel.connect(url + channels.path_of(channel), http)


@pytest.fixture
def bot(telegram, connected, pack):
    async def start(**settings):
        memory = await connected(telegram.settings(**settings))
        await connect(telegram, memory.url, pack)
        return memory

    return start


async def test_a_customer_declines_and_books_with_the_buttons(telegram, deploy, pack):
    agent = await deploy(receivers=telegram.settings())
    await introduce(agent, CHAT, CHAT)
    async with listening(agent.wiring.channels) as url:
        await connect(telegram, url, pack)
        agent.model.will(book("10:00"), book("11:00"))
        await telegram.push(telegram.message("I'd like to see H1001"))
        stale, no = telegram.buttons((await telegram.has(1))[-1])
        assert (stale["text"], no["text"]) == ("Yes", "No")
        await telegram.push(telegram.press(no))
        await telegram.has(2)
        await telegram.push(telegram.message("H1001 at eleven, then"))
        yes, _ = telegram.buttons((await telegram.has(3))[-1])
        for press in (telegram.press(yes), telegram.press(yes)):  # a double tap
            answer = {"method": "answerCallbackQuery", "callback_query_id": press["callback_query"]["id"]}
            assert await telegram.push(press) == (200, answer)
        assert "is booked" in (await telegram.has(4))[-1]["text"]
        await telegram.push(telegram.press(stale))
        assert (await telegram.has(5))[-1]["text"] == shipped("en").not_open
    assert (await booked(agent), {each["chat_id"] for each in telegram.got}) == (["11:00"], {"7"})


async def test_a_channel_has_the_daily_cap_to_itself_and_past_it_a_person_is_asked_for(telegram, deploy, pack):
    agent = await deploy(receivers=telegram.settings(), widget_daily_tokens=10)
    agent.model.will(finish("Hello, visitor!"), finish("Hello!"))
    visit = admit(message("I keep a horse"), agent.wiring.packs)
    await agent.dialogue.memory.accept(AcceptRequest(messages=[visit], owner=VISITORS))
    spent = await eventually(partial(agent.wiring.visitors.spent_today, pack.name))
    assert spent > 10
    async with listening(agent.wiring.channels) as url:
        await connect(telegram, url, pack)
        for chat in (1, 2):
            await telegram.push(telegram.message("I keep a horse", chat=chat))
            await telegram.has(chat)
        [handoff] = (await agent.operator.list_handoffs(ListHandoffsRequest())).handoffs
        assert (handoff.conversation_id, "DAILY_TOKENS" in handoff.reason) == ("telegram:2", True)
        await agent.database.rows("UPDATE memory.conversations SET handoff_due = now() WHERE handoff_state = 'waiting'")
        await telegram.has(3)
        await telegram.push(telegram.message("Is anybody there?", chat=2))
        await telegram.has(4)
    phrases = shipped("en")
    assert [each["text"] for each in telegram.got] == ["Hello!", phrases.handoff, phrases.nobody_came, phrases.apology]
    assert await agent.wiring.visitors.spent_today(pack.name) == spent


async def test_one_customer_has_a_days_worth_which_an_outage_does_not_use_up(telegram, bot, monkeypatch):
    memory, first = await bot(daily="2"), telegram.message("a")
    with monkeypatch.context() as patch:
        patch.setattr(memory.memory, "accept", down)
        assert [(await telegram.push(first))[0] for _ in range(3)] == [500] * 3
    for each in (first, telegram.message("b"), telegram.message("c"), telegram.message("Another's", chat=8)):
        await telegram.push(each)
    assert await memory.said(CHAT) == [("waiting", "a"), ("waiting", "b"), ("record_only", "c")]
    assert await memory.said("telegram:8") == [("waiting", "Another's")]
    await telegram.push(telegram.message("/human"))
    assert (await memory.said(CHAT))[-1] == ("control", "handoff")


async def test_a_button_that_was_pressed_past_the_limit_works_later(telegram, bot):
    memory, yes = await bot(rate="1"), {"callback_data": "confirm:p"}
    for each in (telegram.message("a"), telegram.press(yes)):
        await telegram.push(each)
    await bot()  # a replica that has counted nothing
    await telegram.push(telegram.press(yes))
    assert await memory.said(CHAT) == [("waiting", "a"), ("record_only", "confirm"), ("waiting", "confirm")]


async def test_a_server_that_repeats_the_address_shows_nobody_the_token(telegram, bot):
    memory = await bot()
    telegram.script.append(telegram.refusal(404, f"Cannot POST /bot{telegram.TOKEN}/sendMessage"))
    await telegram.push(telegram.message("Hello"))
    await memory.answer(conversation_id=CHAT)
    [failed] = await memory.failing()
    assert failed.error == "HTTP 404: «Cannot POST /***/sendMessage»"


async def test_only_a_request_with_the_secret_is_stored_and_a_repeat_is_dropped(telegram, bot):
    memory = await bot()
    for secret in ("", "wrong", "ünïcode", telegram.TOKEN):
        assert (await telegram.push(telegram.message("forged"), secret))[0] == 401
    update = telegram.message("Hello")
    same, changed = (update["message"] | {"edit_date": update["message"]["date"], "text": x} for x in ("Hello", "Hi"))
    for each in (update, update, {"edited_message": same}, {"edited_message": changed}):
        assert await telegram.push(each) == (200, {})
    assert await memory.said(CHAT) == [("waiting", "Hello"), ("waiting", "Hi")]


async def test_what_a_customer_can_send(telegram, bot):
    memory = await bot()
    _, greeting = await telegram.push(telegram.message("/start"))
    assert greeting == {"method": "sendMessage", "chat_id": 7, "text": shipped("de").greeting}
    for update in (
        telegram.message("/start house_id-H1001"),
        telegram.message(photo=[{"file_id": "x"}], caption="Like this\x00"),
        telegram.message(contact={"first_name": "Ann", "phone_number": "+447700900456"}),
        telegram.message("in a group", kind="supergroup"),
        telegram.message(pinned_message={}),
        telegram.press({"callback_data": "erase:all"}),
        {"my_chat_member": {}},
    ):
        assert (await telegram.push(update))[0] == 200
    opened, photo, contact = (await memory.claim(CHAT)).messages
    assert (dict(opened.entities), opened.user_id, opened.metadata["name"]) == ({"house_id": "H1001"}, CHAT, "Ann Lee")
    assert (photo.text, photo.attachments[0].type, contact.text) == ("Like this\ufffd", "photo", "Ann +447700900456")
    headers = {"X-Telegram-Bot-Api-Secret-Token": telegram.hook["secret_token"]}
    for body in ("not JSON", '{"message": {"text": "no chat"}}', '{"callback_query": 3}'):
        assert (await post(telegram.hook["url"], body, headers))[0] == 400


async def test_a_flood_is_kept_unanswered_and_an_outage_has_it_sent_again(telegram, bot, monkeypatch):
    memory = await bot(rate="2")
    update = telegram.message("Another's", chat=8)
    with monkeypatch.context() as patch:
        patch.setattr(memory.memory, "accept", down)
        assert (await telegram.push(update))[0] == 500
    for each in (*(telegram.message(text) for text in ("a", "b", "c", "/human")), update):
        assert (await telegram.push(each))[0] == 200
    assert [state for state, _ in await memory.said(CHAT)] == ["waiting", "waiting", "record_only", "record_only"]
    assert await memory.said("telegram:8") == [("waiting", "Another's")]


async def test_a_long_reply_comes_in_order_a_second_apart_and_resumes_after_a_flood_wait(telegram, bot):
    memory, words = await bot(), [f"🏠{number}" for number in range(1400)]
    telegram.script.extend([None, telegram.refusal(429, "Too Many Requests: retry after 2", retry_after=2)])
    await telegram.push(telegram.message("Tell me all"))
    await memory.answer(" ".join(words), conversation_id=CHAT)
    await drained(memory.database)
    assert (len(telegram.got), " ".join(each["text"] for each in telegram.got).split()) == (3, words)
    first, second = (later - earlier for earlier, later in pairwise(telegram.sent_at))
    assert (first >= 3, second >= 1) == (True, True)


@pytest.mark.slow
async def test_replicas_together_send_at_most_thirty_a_second(telegram, bot, connected):
    memory = await bot()
    await connected(telegram.settings())
    await memory.database.rows("UPDATE memory.receivers SET paused_until = 'infinity'")
    for chat in range(40):
        await telegram.push(telegram.message("Hello", chat=chat))
        await memory.answer(conversation_id=f"telegram:{chat}")
    await memory.database.rows("UPDATE memory.receivers SET paused_until = now()")
    await drained(memory.database)
    assert len(telegram.got) == 40
    assert min(later - earlier for earlier, later in zip(telegram.sent_at, telegram.sent_at[30:], strict=False)) >= 1


async def test_a_blocked_bot_fails_at_once_and_a_wrong_token_waits_to_be_mended(telegram, bot):
    memory = await bot()
    telegram.blocked_by.add(7)
    telegram.script.append(telegram.refusal(401, "Unauthorized"))
    await telegram.push(telegram.message("Hello"))
    await memory.answer(conversation_id=CHAT)
    [failed] = await memory.failing(state="failed")
    assert (failed.attempts, failed.error) == (2, "HTTP 403: «Forbidden: bot was blocked by the user»")


async def test_a_customer_asks_for_a_person_who_answers_from_the_desk(telegram, bot):
    memory = await bot()
    await telegram.push(telegram.message("/human about the price"))
    [handoff] = (await memory.operator.list_handoffs(ListHandoffsRequest())).handoffs
    assert (handoff.conversation_id, handoff.asked_by, "about the price" in handoff.reason) == (CHAT, "customer", True)
    await memory.operator.say(SayRequest(conversation_id=CHAT, message_id="s", text="Sam here, *not* <b>bold</b>."))
    await telegram.has(2)
    assert [each["text"] for each in telegram.got] == [shipped("en").handoff, "Sam here, *not* <b>bold</b>."]
    await memory.operator.resume(ResumeRequest(conversation_id=CHAT))
    await telegram.push(telegram.message("Thanks"))
    assert (await memory.said(CHAT))[-1] == ("waiting", "Thanks")
