"""Every service in one process, as in `raise up`."""

import asyncio
import statistics
import uuid
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path

from raise_agent.models import Model
from raise_agent.rpc import interfaces
from raise_agent.v1.messages_pb2 import InboundMessage
from raise_agent.v1.operator_pb2 import GetTurnRequest
from raise_app.commands.serve import settle
from raise_app.one_process import start
from raise_app.wiring import Wiring
from tests.measure.bench import workload
from tests.measure.bench.instant_model import PROFILE, Instant

PACK, RECALLING = (str(Path(__file__).with_name(each)) for each in ("pack", "pack_with_examples"))
CHAT = [
    "How much is H1001?",
    "How big is it?",
    "What would the monthly payment be?",
    "And the tax?",
    "Is the layout any good?",
    "What about H1002?",
    "Are prices rising in Maple Court?",
    "Recommend a 3-bedroom home under $500,000.",
    "Who is the consultant for the first one?",
    "Thanks, that is all.",
]


async def ask(dialogue, conversation_id):
    message = InboundMessage(conversation_id=conversation_id, message_id=uuid.uuid4().hex, text=workload.question())
    reply = (await dialogue.send(message)).reply
    assert len(reply.actions) == 1
    return reply.text


async def drained(database):
    while await database.rows("SELECT 1 FROM memory.outbox LIMIT 1"):
        await asyncio.sleep(0.01)


@asynccontextmanager
async def running(settings, pack=PACK):
    async with AsyncExitStack() as stack:
        wiring = Wiring(
            settings.model_copy(
                update={"pack": pack, "model_backend": "openai", "planner_slots": workload.CONVERSATIONS}
            ),
            stack,
        )
        dialogue = (await start(wiring, Model(Instant(), PROFILE)))[interfaces.DIALOGUE]
        settle()
        yield partial(ask, dialogue), await wiring.database()


async def throughput(settings, pack=PACK):
    async with running(settings, pack) as (asking, database):
        return await workload.measure(asking, partial(drained, database))


async def long_conversation(settings):
    """Turns 991 to 1,010 against turns 5 to 15 of several, as single turns are too noisy."""
    async with running(settings) as (asking, _):
        took = await workload.converse(asking, 1, 1010)
        early = [seconds for _ in range(5) for seconds in (await workload.converse(asking, 1, 15))[4:]]
    return statistics.median(took[-20:]) / statistics.median(early)


async def fill(settings, messages):
    """With answered conversations of ten turns, which are copies of real rows."""
    async with running(settings) as (asking, database):
        await workload.converse(asking, 1, 10)
        await drained(database)
        for statement in (
            f"""
            INSERT INTO memory.conversations (pack, conversation_id, position, sequence, oldest_at)
            SELECT 'bench', md5(n::text), 20, 10, now() FROM generate_series(1, {messages // 10}) AS n
            """,
            """
            INSERT INTO memory.messages (conversation, position, message_id, body, state)
            SELECT c.id, m.position, m.message_id, m.body, m.state FROM memory.conversations AS c, memory.messages AS m
            WHERE c.id <> m.conversation
            """,
            """
            INSERT INTO memory.replies (conversation, position, reply_id, body, trajectory)
            SELECT c.id, r.position, gen_random_uuid(), r.body, '' FROM memory.conversations AS c, memory.replies AS r
            WHERE c.id <> r.conversation
            """,
            f"INSERT INTO memory.message_keys SELECT sha256(n::text::bytea) FROM generate_series(1, {messages}) AS n",
            "VACUUM ANALYZE",
            "CHECKPOINT",
        ):
            await database.rows(statement)


async def uncached_tokens(settings):
    """With the real default model: the median over turns 2 to 10."""
    async with AsyncExitStack() as stack:
        wiring = Wiring(settings, stack)
        dialogue, fresh = (await start(wiring))[interfaces.DIALOGUE], []
        for number, text in enumerate(CHAT):
            reply = (await dialogue.send(InboundMessage(conversation_id="c", message_id=str(number), text=text))).reply
            turn = (await wiring.operator.get_turn(GetTurnRequest(reply_id=reply.reply_id))).turn
            fresh.append(sum(step.prompt_tokens - step.cached_tokens for step in turn.steps))
    return statistics.median(fresh[1:])
