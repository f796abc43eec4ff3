"""The services in the test's own process, seen as a caller sees them."""

import asyncio
import json
import uuid
from contextlib import asynccontextmanager
from dataclasses import dataclass
from unittest.mock import AsyncMock

from raise_agent.channels.configuring import configured
from raise_agent.models import Model, Profile
from raise_agent.rpc import interfaces
from raise_agent.rpc.interfaces import Dialogue, Operator
from raise_agent.runtime.database import Database
from raise_agent.turn import packing
from raise_agent.v1.dialogue_pb2 import GetConversationRequest
from raise_agent.v1.messages_pb2 import InboundMessage
from raise_app import one_process
from raise_app.wiring import Wiring
from tests.support.scripted import ScriptedModel


def call(tool, **arguments):
    return f"Thought: I look it up.\nAction: {tool} {json.dumps(arguments)}"


def finish(text):
    return f"Thought: I can answer.\nAction: Finish [{text}]"


def message(text="", **fields):
    return InboundMessage(text=text, **{"conversation_id": "c1", "message_id": uuid.uuid4().hex} | fields)


async def eventually(condition):
    """Wait for an async function to return something true. The limit only ends a test that has failed."""
    async with within(f"{getattr(condition, '__name__', condition)} to hold", 120):
        while not (result := await condition()):
            await asyncio.sleep(0.02)
    return result


@asynccontextmanager
async def within(what, seconds=30):
    """Around a wait that would never end if the product were wrong, to fail by name instead of hanging."""
    try:
        async with asyncio.timeout(seconds) as limit:
            yield
    except TimeoutError:
        if not limit.expired():
            raise
    assert not limit.expired(), f"waited in vain for {what}"


@dataclass
class Deployment:
    dialogue: Dialogue
    database: Database
    model: ScriptedModel
    operator: Operator
    examples: object
    documents: object
    review: object
    models: object
    retriever: object
    served: Model
    verifier: ScriptedModel | None
    answers: object
    wiring: Wiring
    offer: object

    @classmethod
    async def start(cls, settings, stack, verifier=None, receivers=None):
        wiring, model = Wiring(settings, stack), ScriptedModel()
        served = Model(model, Profile.of(wiring.settings), settings.model_retries)
        if verifier:
            wiring.verifier = AsyncMock(return_value=Model(verifier, retries=0))
        if receivers:
            wiring.receivers = configured(receivers, wiring.packs)
        offer = await one_process.start(wiring, served)
        dialogue, learning = offer[interfaces.DIALOGUE], (offer[interfaces.REVIEW], offer[interfaces.MODELS])
        return cls(
            dialogue,
            await wiring.database(),
            model,
            wiring.operator,
            wiring.examples,
            wiring.documents,
            *learning,
            wiring.retrievers,
            served,
            verifier,
            offer[interfaces.ANSWERS],
            wiring,
            offer,
        )

    async def ask(self, text, *script, **fields):
        """The reply to a message, with the model following the script."""
        self.model.will(*script)
        return (await self.dialogue.send(message(text, **fields))).reply

    async def conversation(self, conversation_id="c1"):
        return await self.dialogue.get_conversation(GetConversationRequest(conversation_id=conversation_id))

    async def trajectory(self, reply):
        query = "SELECT trajectory FROM memory.replies WHERE reply_id = %(id)s"
        [row] = await self.database.rows(query, {"id": reply.reply_id})
        return packing.unpack(row["trajectory"])
