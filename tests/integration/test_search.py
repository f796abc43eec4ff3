"""Finding conversations."""

import pytest

from raise_agent.errors import Rejected
from raise_agent.v1 import operator_pb2 as pb
from raise_memory import search
from tests.support.deployment import message
from tests.support.memory import Driver


@pytest.fixture
def driver(database, pack):
    return Driver(database, pack)


async def page(driver, text="", **more):
    return await driver.operator.search_conversations(pb.SearchConversationsRequest(text=text, **more))


async def found(driver, text):
    return [each.conversation_id for each in (await page(driver, text)).matches]


async def test_words_are_found_in_any_order_and_spelling(driver):
    said = {
        "garden": "Is there PARKING near the café? Call 555-0100, or <b>o'neil</b>@example.com",
        "chinese": "我想周末看房，预算300万",
        "apart": "房子很好看. Parking is 0100, not 555",
    }
    await driver.accept(*(message(text, conversation_id=name, user_id=f"+1 {name}") for name, text in said.items()))
    await driver.answer("It has a walled orchard.", conversation_id="garden")
    for text, conversations in {
        "cafe parking": ["garden"],
        "orch park": ["garden"],
        "555-0100": ["garden"],
        "O'Neil example.com": ["garden"],
        "看房 300": ["chinese"],
        "parking zebra": [],
        "apart": ["apart"],
        "+1 chinese": ["chinese"],
        "' & ! :* \\ %": [],
    }.items():
        assert await found(driver, text) == conversations, text
    [match] = (await page(driver, "parking cafe walled")).matches
    assert (match.text, match.customer) == (said["garden"], "+1 garden")
    with pytest.raises(Rejected, match="up to 16 words"):
        await page(driver, "word " * 17)


async def test_pages_are_counted_and_begin_with_what_was_last_written_in(driver):
    await driver.accept(*(message("hello", conversation_id=f"c{number}") for number in range(60)))
    await driver.accept(message("one more thing", conversation_id="c0", metadata={"name": "Ann"}))
    await driver.accept(message(control="feedback", feedback={"rating": 1}, conversation_id="c1"))
    for text in ("", "hello"):
        first, second = await page(driver, text), await page(driver, text, offset=50)
        assert (first.total, len(first.matches), second.total, len(second.matches)) == (60, 50, 60, 10)
        assert len({each.conversation_id for each in (*first.matches, *second.matches)}) == 60
        assert (first.matches[0].conversation_id, first.matches[0].customer) == ("c0", "Ann")


async def test_what_was_erased_or_retracted_is_not_found(driver):
    await driver.accept(message("zebra", message_id="m"), message("zebra", conversation_id="c2"))
    await driver.accept(message(control="retract", refers_to="m"))
    await driver.operator.erase(pb.EraseRequest(conversation_id="c2"))
    assert (await found(driver, "zebra"), await found(driver, "")) == ([], ["c1"])


async def test_the_indexes_serve_a_search(database):
    async with database.transaction(search._SETTINGS) as connection:
        plan = str(await (await connection.execute("EXPLAIN " + search._having("'zebra:*'"))).fetchall())
    assert ("messages_words" in plan, "replies_words" in plan) == (True, True)
