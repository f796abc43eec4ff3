"""Plays conversations through the planner's own turn, with the teacher's steps in the place of a model's."""

import uuid
from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack
from copy import copy
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Self
from unittest.mock import patch

from raise_agent.models import Chunk, Model, Profile, Request
from raise_agent.packs.pack import Pack
from raise_agent.rpc import wire
from raise_agent.runtime.database import Database
from raise_agent.settings import Settings
from raise_agent.turn import documents, perception, replies
from raise_agent.turn.compact import prompt
from raise_agent.turn.steps import OUTCOMES, UNKNOWN
from raise_agent.v1.memory_pb2 import ClaimResponse, FinishRequest, Lease
from raise_agent.v1.messages_pb2 import InboundMessage
from raise_agent.v1.scene_pb2 import Scene
from raise_agent.v1.tools_pb2 import Caller
from raise_agent.v1.turn_pb2 import Scratchpad, Utterance, WorkingMemory
from raise_app.embedded.throwaway import throwaway_database
from raise_app.wiring import Wiring
from raise_planner.agent import Agent
from raise_planner.consent import Consent
from raise_planner.turn import Turn
from raise_retriever.service import RetrieverService
from raise_summarizer.service import SummarizerService
from raise_tools.service import ToolsService
from raise_trainer.dataset.rehearsal import TEACHER
from teaching import agencies
from teaching.files import FOLDER, Exchange, Lessons

PATIENCE = 600  # seconds
_PROFILE = Profile("compact", prompt_tokens=3700, max_steps=6, turn_seconds=10**6, model_timeout_seconds=10**6)
# Gives the next response to a prompt, or none to stop at the last call. Or it says whether the customer agrees.
Teacher = Callable[[Request], Awaitable[str]]


@dataclass(frozen=True)
class School:
    """A throwaway database, in which every pack has its tables."""

    wiring: Wiring
    database: Database

    @classmethod
    async def open(cls, stack: AsyncExitStack) -> Self:
        # On a busy machine a slow search must not count as a failed one, or a replay would differ.
        stack.enter_context(patch.object(documents, "SECONDS", PATIENCE))
        stack.enter_context(patch.object(perception, "RECALL_SECONDS", PATIENCE))
        settings = Settings(cache=Settings.from_environment().cache, tool_seconds=PATIENCE)
        wiring = Wiring(await throwaway_database(settings, stack), stack)
        return cls(wiring, await wiring.database())

    async def business(self, lessons: Lessons) -> "Business":
        is_agency = lessons.pack == "real_estate"
        name = lessons.pack if is_agency else str(FOLDER.relative_to(FOLDER.parent) / "packs" / lessons.pack)
        pack = agencies.Agency.numbered(lessons.world) if is_agency else Pack.load(name)
        tools = await self.wiring.tools(self.database, pack)
        if is_agency:
            async with tools.context(Caller(), write=True) as context:
                await agencies.found(context, lessons.world)
        return Business(
            self.wiring.settings, name, pack, tools, await self.wiring.retriever(self.database, pack, tools)
        )


@dataclass(frozen=True)
class Business:
    settings: Settings
    name: str  # as RAISE_PACK would have it
    pack: Pack
    tools: ToolsService
    retriever: RetrieverService


@dataclass
class Chat:
    """One conversation, up to its next turn."""

    business: Business
    id: str
    now: datetime
    history: list[Utterance] = field(default_factory=list)
    pad: Scratchpad = field(default_factory=Scratchpad)

    async def play(self, exchange: Exchange, teacher: Teacher | None = None, *, aside: bool) -> "Played":
        """The exchange's steps, and then the teacher's, which are added to it. An aside changes nothing."""
        business, steps = self.business, _Steps(exchange, teacher)
        query = Utterance(position=len(self.history) + 1, speaker="customer", text=exchange.say)
        query.entities.update(exchange.opened)
        memory = WorkingMemory(now=wire.timestamp(self.now), history=self.history, scratchpad=self.pad, query=[query])
        message = InboundMessage(pack=business.pack.name, conversation_id=self.id, message_id=uuid.uuid4().hex)
        claim = ClaimResponse(lease=Lease(turn_id=uuid.uuid4().hex), memory=memory, messages=[message], attempts=1)
        if self.pad.HasField("proposal") and teacher and not exchange.agrees:
            agrees = await teacher(Request(prompt.consent(self.pad.proposal.question, exchange.say)))
            exchange.agrees = Exchange.model_validate({"say": "", "agrees": agrees}).agrees
        if aside and exchange.agrees == prompt.YES:
            return Played(self, exchange, memory, None, stopped=True)

        async def may_keep() -> bool:
            return not aside

        model, summarizer = Model(steps, _PROFILE), SummarizerService(business.pack)
        agent = Agent(business.settings, business.pack, model, business.tools, business.retriever, summarizer)
        done = await (_Agreed if exchange.agrees == prompt.YES else Turn)(agent, claim, may_keep=may_keep).run()
        return Played(self, exchange, memory, done, steps.stopped)

    def go_on(self, played: "Played") -> None:
        assert played.done
        [query], self.pad = played.before.query, played.done.scratchpad
        reply = Utterance(position=query.position + 1, speaker="agent", text=played.done.trajectory.reply.text)
        self.history, self.now = [*self.history, query, reply], self.now + timedelta(seconds=20)


class _Agreed(Turn):
    """The teacher's word that the customer agrees counts, as a large judge's would."""

    async def _consent(self) -> Consent:
        judged = await super()._consent()
        return Consent.YES_AND if judged is Consent.UNSURE else judged


@dataclass(frozen=True)
class Played:
    chat: Chat
    exchange: Exchange
    before: WorkingMemory
    done: FinishRequest | None
    stopped: bool  # before an ending

    @property
    def fault(self) -> str:
        """What the platform's own checks hold against it."""
        if not self.done:
            return ""
        turn = self.done.trajectory
        if mistakes := [step.observation.error for step in turn.steps if step.observation.error and not step.origin]:
            return mistakes[0]
        if turn.unsupported:
            return f"no source shown has {', '.join(turn.unsupported)}"
        if replies.writes_in(turn.steps) and self.exchange.agrees != prompt.YES:
            return "the message confirms the proposal"
        return turn.fallback

    def scene(self, name: str) -> Scene:
        exchange, chat = self.exchange, self.chat
        scene = Scene(id=name, conversation_id=chat.id, source=TEACHER, labelled_by="model", pack=chat.business.name)
        scene.round, scene.held = len(self.before.history) // 2 + 1, self.fault
        scene.memory.CopyFrom(self.done.trajectory.memory if self.done else self.before)
        if exchange.agrees and self.before.scratchpad.HasField("proposal"):
            scene.agreement = exchange.agrees
            scene.memory.scratchpad.proposal.CopyFrom(self.before.scratchpad.proposal)
        steps = list(map(copy, self.done.trajectory.steps)) if self.done else []
        scene.steps.extend(steps[:-1] if self.stopped else steps)
        if scene.steps and scene.steps[-1].action in OUTCOMES:
            scene.reworded = exchange.reworded
            for right, wrong in exchange.planted:
                reply = scene.reworded if scene.reworded and right in scene.reworded else scene.steps[-1].text
                scene.planted.add(reply=planted(reply, right, wrong), words=wrong)
        _lighten(scene)
        return scene


def planted(reply: str, right: str, wrong: str) -> str:
    return reply.replace(right, wrong, 1) if right else f"{reply}{' ' * wrong[0].isascii()}{wrong}"


def _lighten(scene: Scene) -> None:
    notes = [*scene.memory.scratchpad.notes, *scene.memory.scratchpad.past]
    for seen in (*(x.observation for x in notes), *(x.observation for x in scene.steps if x.HasField("observation"))):
        seen.ClearField("cards")


@dataclass
class _Steps:
    """A back end whose responses are the teacher's. Whether a reply means what it should is the critic's to say."""

    exchange: Exchange
    teacher: Teacher | None
    stopped: bool = False
    name = "teacher"
    context = None
    _taken: int = 0

    async def probe(self) -> None: ...

    async def verify(self) -> None: ...

    async def stream(self, request: Request) -> AsyncGenerator[Chunk]:
        steps: Sequence[str] = self.exchange.steps
        if request.wants_odds:
            is_check = request.messages[0] != prompt.consent("", "")[0]
            yield Chunk(prompt.RIGHT if is_check else self.exchange.agrees)
            return
        if self._taken == len(steps) and self.teacher and (response := await self.teacher(request)):
            self.exchange.steps = steps = [*steps, response]
        self._taken += 1
        self.stopped = self._taken > len(steps)
        yield Chunk(f"Action: {UNKNOWN}" if self.stopped else steps[self._taken - 1])
