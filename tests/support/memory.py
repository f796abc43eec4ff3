"""The memory service alone, on real Postgres."""

import asyncio
from dataclasses import replace

from raise_agent.bus import Topic
from raise_agent.errors import Unavailable
from raise_agent.packs.manifest import Manifest
from raise_agent.packs.routing import ByPack
from raise_agent.rpc import wire
from raise_agent.v1 import memory_pb2 as pb
from raise_agent.v1.dialogue_pb2 import GetConversationRequest
from raise_agent.v1.messages_pb2 import Reply
from raise_agent.v1.turn_pb2 import Trajectory
from raise_ingress.operator import OperatorGateway
from raise_ingress.validation import admit
from raise_memory.conversation import Store
from raise_memory.operator import OperatorService
from raise_memory.outbox import QUEUES, Outbox
from raise_memory.service import MemoryService
from raise_memory.upkeep import Upkeep


class Driver:
    """Plays the ingress, the planner, the bus and the passing of time."""

    def __init__(self, database, pack):
        self.database, self.pack = database, pack
        self.packs = ByPack({pack.name: pack})
        self.outbox = Outbox(database, self, "json")
        self.store = Store(database, self.outbox, self.packs)
        self.memory = MemoryService(self.store, lease_seconds=600)
        self.operator = OperatorGateway(OperatorService(self.store), self.packs)
        self.sweep = Upkeep(self.store, None).sweep
        self.sent = {topic: [] for topic in Topic}
        self.broker_is_up = True

    async def publish(self, topic, records):
        if not self.broker_is_up:
            raise Unavailable("the broker is down")
        await asyncio.sleep(0)
        self.sent[topic] += records

    async def published(self, topic):
        for queue in (queue for queue in QUEUES if QUEUES[queue] == topic):
            while await self.outbox.relay(queue):
                pass
        return self.sent[topic]

    async def replies(self):
        return [wire.decode(Reply, record.value) for record in await self.published(Topic.REPLIES)]

    async def accept(self, *messages):
        await self.memory.accept(pb.AcceptRequest(messages=[admit(each, self.packs) for each in messages]))

    async def claim(self, conversation_id="c1"):
        return await self.memory.claim(pb.ClaimRequest(pack=self.pack.name, conversation_id=conversation_id))

    async def finish(self, claim, text="reply", outcome="answered", steps=()):
        answered = [each.message_id for each in claim.messages]
        reply = Reply(reply_id=claim.lease.turn_id, in_reply_to=answered, text=text, outcome=outcome, author="agent")
        for each in claim.messages:
            reply.metadata.update(each.metadata)
        await self.memory.finish(
            pb.FinishRequest(lease=claim.lease, trajectory=Trajectory(reply=reply, memory=claim.memory, steps=steps))
        )

    async def answer(self, text="reply", outcome="answered", conversation_id="c1"):
        await self.finish(await self.claim(conversation_id), text, outcome)

    async def let_time_pass(self):
        await self.database.rows(
            "UPDATE memory.conversations SET lease_until = lease_until - interval '1 day', "
            "wake_at = wake_at - interval '1 day', handoff_due = handoff_due - interval '1 day'"
        )

    def configure(self, **sections):
        manifest = Manifest.model_validate(self.pack.manifest.model_dump(exclude={"opening_hours"}) | sections)
        self.packs.each[self.pack.name] = replace(self.pack, manifest=manifest)

    async def read(self, **page):
        query = GetConversationRequest(pack=self.pack.name, conversation_id="c1", **page)
        return (await self.memory.read(pb.ReadRequest(query=query))).conversation

    async def states(self):
        return [entry.state for entry in (await self.read()).entries if entry.HasField("message")]

    async def ending(self, message_id):
        request = pb.WatchRequest(pack=self.pack.name, conversation_id="c1", message_id=message_id)
        return [update.event async for update in self.memory.watch(request)][-1]


def texts(utterances):
    return [each.text for each in utterances]
