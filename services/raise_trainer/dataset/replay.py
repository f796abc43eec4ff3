"""Scene extraction: a conversation is played through the planner's own memory update, one scene a round."""

import json
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from raise_agent.errors import Rejected
from raise_agent.packs.pack import Pack
from raise_agent.rpc import wire
from raise_agent.rpc.interfaces import Retriever, Tools
from raise_agent.turn import scratchpad
from raise_agent.turn.architectures import Parts
from raise_agent.turn.calls import Calls
from raise_agent.turn.small_model.calls import FillingCalls
from raise_agent.turn.small_model.perception import SuggestingPerception
from raise_agent.turn.steps import FINISH, OUTCOMES, WANTS_PERSON, reason_to_call
from raise_agent.v1.messages_pb2 import Entity
from raise_agent.v1.scene_pb2 import Scene
from raise_agent.v1.tools_pb2 import Caller, DescribeRequest, NoticeRequest, ToolSpec
from raise_agent.v1.turn_pb2 import Example, Observation, Scratchpad, Step, Utterance, WorkingMemory
from raise_trainer.conversation import Call, Conversation, Outcome, Round

HISTORY = 20
FRESH_SECONDS = 1800  # of a recorded result
_ENDINGS = {outcome: action for action, outcome in OUTCOMES.items()}
THOUGHTS = {"answered": "I can answer.", "declined": "Not my role.", "unknown": "No source has it."}


@dataclass(frozen=True)
class Replayer:
    pack: Pack
    specs: Sequence[ToolSpec]
    tools: Tools
    perception: SuggestingPerception

    @classmethod
    async def start(cls, pack: Pack, tools: Tools, retriever: Retriever, *, unseen: bool = False) -> "Replayer":
        """With `unseen`, a query is not recalled by its own copy in the pool, as a new query would not be."""
        specs = (await tools.describe(DescribeRequest(pack=pack.name))).tools
        return cls(pack, specs, tools, SuggestingPerception(pack, tools, retriever, Parts(), unseen, quotes=False))

    async def scenes(self, conversation: Conversation) -> list[Scene]:
        """Writes are never run: a logged one keeps its logged result, or else becomes its proposal."""
        history = [Utterance(speaker="agent", text=conversation.opening)] if conversation.opening else []
        pad, now, scenes = Scratchpad(), datetime.now(UTC), []
        for number, logged in enumerate(conversation.rounds, 1):
            now = logged.sent_at or now
            query = Utterance(position=2 * number - 1, speaker="customer", text=logged.query, entities=logged.entities)
            scene = Scene(
                id=f"{conversation.id}#{number}",
                conversation_id=conversation.id,
                source=conversation.source,
                round=number,
                labelled_by="" if logged.calls is None else conversation.labelled_by,
                memory=WorkingMemory(
                    now=wire.timestamp(now), history=history[-HISTORY:], scratchpad=pad, query=[query]
                ),
            )
            await self._fill(scene, logged)
            if not logged.context_only:
                scenes.append(scene)
            pad = copy(scene.memory.scratchpad)
            scratchpad.jot(pad, scene.steps, now)
            said = logged.response or " ".join(step.observation.text for step in scene.steps)
            history += [query, Utterance(position=2 * number, speaker="agent", text=said)]
        return scenes

    async def has_documents(self) -> bool:
        noticed = await self.tools.notice(NoticeRequest(caller=Caller(pack=self.pack.name)))
        return (await self.perception.documents.find("", 1, demo_is_over=noticed.demo_is_over)).has_documents

    def calls(self, scene: Scene) -> Calls:
        caller = Caller(pack=self.pack.name, conversation_id=scene.conversation_id, now=scene.memory.now)
        return FillingCalls(self.tools, self.specs, caller, scene.memory.scratchpad)

    async def perceive(self, scene: Scene) -> None:
        scratchpad.forget_stale(scene.memory.scratchpad, wire.moment(scene.memory.now))
        scene.memory.scratchpad.ClearField("past")
        await self.perception.update(scene.memory, self.calls(scene).caller, self.specs)

    async def _fill(self, scene: Scene, logged: Round) -> None:
        await self.perceive(scene)
        if logged.example:
            recall(scene.memory, *logged.example)
        for call in logged.calls or ():
            scene.steps.append(step := await self._step(call, self.calls(scene), scene.steps))
            scene.expectation.states_json.append(wire.to_json([_fact(scene, step, path) for path in call.states]))
        proposes = any(step.origin in ("proposal", "write") and not step.observation.error for step in scene.steps[-1:])
        if not proposes and (logged.response or logged.outcome != "answered" or not scene.steps):
            thought = logged.thought or thought_before(logged.outcome)
            scene.steps.add(thought=thought, action=_ENDINGS.get(logged.outcome, FINISH), text=logged.response)
        scene.intent = logged.intent or (scene.steps[0].action if scene.steps else "")
        scene.expectation.says.extend(logged.says)
        scene.expectation.asks, scene.expectation.meaning = logged.asks, logged.meaning

    async def _step(self, call: Call, calls: Calls, earlier: Sequence[Step]) -> Step:
        spec = next((spec for spec in self.specs if spec.name == call.tool), ToolSpec())
        arguments = {name: _resolved(value, calls.pad) for name, value in call.arguments.items()}
        step = Step(thought=call.thought or reason_to_call(call.tool), action=call.tool)
        step.arguments_json = wire.to_json(arguments)
        if call.outcome:
            step.observation.CopyFrom(observation(call.outcome))
            step.observation.edition = calls.pad.edition
            step.origin = "proposal" if call.proposed else "write" if spec.writes else "tool"
        else:
            await calls.run(step, earlier)
        if spec.name:
            step.arguments_json = in_grammar_order(step.arguments_json, spec)
        return step


def thought_before(outcome: str) -> str:
    return THOUGHTS.get(outcome, WANTS_PERSON)


def observation(outcome: Outcome) -> Observation:
    if outcome.error:
        return Observation(error=outcome.error, text=outcome.text)
    return Observation(
        facts_json=wire.to_json(outcome.facts),
        text=outcome.text or plainly(outcome.facts),
        about=[Entity(slot=slot, id=name) for slot, name in outcome.about],
        fresh_seconds=FRESH_SECONDS,
        is_raw=outcome.is_raw,
    )


def recall(memory: WorkingMemory, query: str, response: str) -> None:
    """As if the pool held this example, which would also have voted for answering at once."""
    if all(example.response != response for example in memory.examples):
        memory.examples.insert(0, Example(query=query, response=response, is_source=True))
    if not memory.suggestions or memory.suggestions[0].action != FINISH:
        memory.ClearField("suggestions")
        memory.suggestions.add(action=FINISH, confidence=1)


def plainly(facts: Any) -> str:
    if isinstance(facts, dict):
        return ", ".join(f"{name.replace('_', ' ')} {plainly(value)}" for name, value in facts.items())
    return "; ".join(map(plainly, facts)) if isinstance(facts, list) else str(facts)


def _resolved(value: Any, pad: Scratchpad) -> Any:
    """In a test, `$offered.1` is the second entity of the last list."""
    if isinstance(value, str) and value.startswith("$offered.") and (place := value.partition(".")[2]).isdigit():
        return next((entity.id for entity in pad.offered[int(place) :]), value)
    return value


def in_grammar_order(arguments_json: str, spec: ToolSpec) -> str:
    """Required parameters first, as constrained decoding will have them."""
    schema, arguments = json.loads(spec.parameters_json), json.loads(arguments_json)
    order = [*schema.get("required", ()), *schema["properties"], *arguments]
    return wire.to_json({name: arguments[name] for name in order if name in arguments})


def _fact(scene: Scene, step: Step, path: str) -> Any:
    try:
        facts = json.loads(step.observation.facts_json)
        for key in path.split("."):
            facts = facts[int(key) if key.isdigit() else key]
    except (LookupError, TypeError, ValueError) as error:
        cause = step.observation.error or f"its result has no {path}"
        raise Rejected(f"{scene.source}: scene {scene.id} expects a fact of {step.action}, but {cause}") from error
    return facts
