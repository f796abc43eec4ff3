"""From approved steps to a lesson: a scene that is checked and anonymised, and its entry for the example pool."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from raise_agent import grounding
from raise_agent.errors import Rejected, quoted
from raise_agent.packs.pack import Pack
from raise_agent.rpc import wire
from raise_agent.rpc.interfaces import Tools
from raise_agent.text import storable
from raise_agent.turn import scratchpad, subjects
from raise_agent.turn.perception import EARLIER
from raise_agent.turn.small_model.calls import FillingCalls
from raise_agent.turn.steps import FINISH, OUTCOMES, reason_to_call
from raise_agent.v1.messages_pb2 import Entity
from raise_agent.v1.scene_pb2 import Lesson, Scene
from raise_agent.v1.tools_pb2 import Caller, DescribeRequest, NoticeRequest, Reading, ToolSpec
from raise_agent.v1.turn_pb2 import Scratchpad, Step, Utterance
from raise_trainer.dataset.completion import name_the_note
from raise_trainer.dataset.replay import in_grammar_order, thought_before
from raise_trainer.evaluation.calls import calls_in, same_call

MOST_STEPS, LONGEST = 8, 8000


@dataclass(frozen=True)
class Teaching:
    pack: Pack
    tools: Tools
    anonymise: Callable[[Scene], Awaitable[Scene]]

    async def specs(self) -> Sequence[ToolSpec]:
        return (await self.tools.describe(DescribeRequest(pack=self.pack.name))).tools

    async def lesson(
        self,
        served: Scene,
        steps: Sequence[Step],
        *,
        general: bool = False,
        own_details: bool = False,
        is_from_chat: bool = False,
    ) -> Scene:
        """Raises Rejected if the steps would teach a call that fails, or a fact that its result lacks."""
        steps = [_as_written(step) for step in steps]
        if not 0 < len(steps) <= MOST_STEPS or any(step.action in OUTCOMES for step in steps[:-1]):
            raise Rejected(f"give from 1 to {MOST_STEPS} steps, of which only the last may be an ending")
        scene = await self._before_steps(served)
        for step in steps:
            scene.steps.append(step if step.action in OUTCOMES else await self._observed(step, scene, served))
        _note_what_was_shown(scene, served)
        self._check_ending(scene)
        scene.intent = scene.steps[0].action
        reply, scene = scene.steps[-1].text, await self.anonymise(scene)
        if scene.intent == FINISH and scene.steps[-1].text != reply:  # customers would be told its stand-ins
            if not own_details:
                raise Rejected("the reply has a name or a contact: take it out, or mark it as the business's own")
            scene.steps[-1].text = reply
        scene.lesson.CopyFrom(await self._entry(scene, general=general))
        scene.lesson.gives_way = bool(scene.lesson.about) and scene.intent == FINISH and is_from_chat
        return scene

    async def tried(self, served: Scene, step: Step) -> Step:
        """A call with the result that a lesson would have, which may be an error."""
        await self._run(step := _as_written(step), await self._before_steps(served), served)
        return step

    async def _before_steps(self, served: Scene) -> Scene:
        scene = self._trimmed(served)
        pad, said = scene.memory.scratchpad, [*served.memory.history, *served.memory.query]
        unread = [each for each in said if each.position > pad.read_through and each.speaker == "customer"]
        for reading in await self._read(scene, unread):  # no turn read what was said while a person had the chat
            scratchpad.absorb(pad, reading, self.pack.manifest.slots, wire.moment(scene.memory.now))
        return scene

    @cached_property
    def _topics(self) -> dict[str, dict[str, list[str]]]:
        return self.pack.topics()

    def _trimmed(self, served: Scene) -> Scene:
        """To what a tuned model is shown: the less is kept, the less the anonymiser can miss."""
        scene = Scene(id=served.id, conversation_id=served.conversation_id, source=served.source, round=served.round)
        memory, window = served.memory, self.pack.manifest.tuned_window
        scene.memory.MergeFrom(memory)
        del scene.memory.history[: max(0, len(memory.history) - window.history)]
        del scene.memory.summary[: max(0, len(memory.summary) - window.summary)]
        scene.memory.ClearField("examples")
        scene.memory.ClearField("passages")
        scene.memory.ClearField("precedent")
        for field in ("proposal", "user_id", "entities", "past"):
            scene.memory.scratchpad.ClearField(field)
        return scene

    async def _run(self, step: Step, scene: Scene, served: Scene) -> ToolSpec:
        """A call that was made keeps the result of its day. Another is run now, and a write is only proposed."""
        specs = await self.specs()
        if not (spec := next((spec for spec in specs if spec.name == step.action), None)):
            raise Rejected(f"there is no action {quoted(step.action[:64])}")
        made = (each for each in calls_in(served.steps) if each.origin != "write" and same_call(each, step))
        if earlier := next(made, None):
            step.MergeFrom(Step(observation=earlier.observation, origin=earlier.origin))
        else:
            await FillingCalls(self.tools, specs, self._caller(scene), scene.memory.scratchpad).run(step, scene.steps)
        return spec

    async def _observed(self, step: Step, scene: Scene, served: Scene) -> Step:
        spec = await self._run(step, scene, served)
        if step.observation.error:
            raise Rejected(f"the call of {step.action} fails: {quoted(step.observation.error)}")
        step.arguments_json = in_grammar_order(step.arguments_json, spec)
        step.thought = step.thought or reason_to_call(step.action, self._topic(scene, step.action))
        return step

    def _topic(self, scene: Scene, action: str) -> str:
        suggested = (each.topic for each in scene.memory.suggestions if each.action == action and each.topic)
        general = self.pack.manifest.general_topics.get(action, "")
        return general and next(suggested, general)

    def _check_ending(self, scene: Scene) -> None:
        *calls, last = scene.steps
        if any(step.origin == "proposal" for step in calls) and last.origin != "proposal":
            raise Rejected("a write ends the turn with its own question: leave out the steps after it")
        if last.action not in OUTCOMES:
            return
        if last.action == FINISH and not last.text:
            raise Rejected("Finish needs a reply")
        last.thought = last.thought or thought_before(OUTCOMES[last.action])
        verdict = grounding.check(last.text, self.pack.manifest, scene.memory, calls)
        if calls and verdict.unsupported:
            raise Rejected(f"no result supports {quoted(', '.join(verdict.unsupported))}: fix the reply or the calls")
        if not (calls or verdict.unsupported):
            name_the_note(scene, verdict)

    async def _entry(self, scene: Scene, *, general: bool) -> Lesson:
        """Stand-ins have replaced what is personal by now, and the gist replaces the names of entities."""
        first, last = scene.steps[0], scene.steps[-1]
        asked, slots = await self._read(scene, scene.memory.query), self.pack.manifest.slots
        named = [Entity(slot=slot, id=name) for name, slot in subjects.named_in(asked, slots).items()]
        looked_up = [entity for step in scene.steps for entity in step.observation.about]
        entities = [*named, *looked_up, *(() if general or named else scene.memory.scratchpad.focus)]
        if first.action != FINISH:  # a call is right for any district, and an answer only for its own
            slots = {name: slot for name, slot in slots.items() if slot.kind == "entity"}
        about = next((each.id for slot in slots for each in entities if each.slot == slot), "")
        topics = self._topics.get(first.action, {})
        earlier = await self._read(
            scene, [each for each in scene.memory.history if each.speaker == "customer"][-EARLIER:]
        )
        return Lesson(
            earlier=[reading.gist for reading in earlier],
            id=scene.id,
            query=" ".join(reading.gist for reading in asked),
            action=first.action,
            topic=next((topic for topic in topics if first.thought == reason_to_call(first.action, topic)), ""),
            response=last.text if last.action == FINISH else "",
            about=about or ("" if first.action in OUTCOMES else first.action),
        )

    async def _read(self, scene: Scene, utterances: Sequence[Utterance]) -> Sequence[Reading]:
        pad = Scratchpad(offered=scene.memory.scratchpad.offered)
        request = NoticeRequest(caller=self._caller(scene), utterances=utterances, scratchpad=pad)
        return (await self.tools.notice(request)).readings

    def _caller(self, scene: Scene) -> Caller:
        return Caller(pack=self.pack.name, conversation_id=scene.conversation_id, now=scene.memory.now)


def _note_what_was_shown(scene: Scene, served: Scene) -> None:
    """What was looked up ahead will be again, so without it the lesson would be for another prompt."""
    calls = calls_in(scene.steps)
    if left_out := [step for step in served.steps if step.ahead and not any(same_call(step, x) for x in calls)]:
        pad = scene.memory.scratchpad
        noted = Scratchpad(read_through=scene.memory.query[-1].position)
        scratchpad.jot(noted, left_out, wire.moment(scene.memory.now))
        pad.notes.extend(noted.notes)


def _as_written(step: Step) -> Step:
    """Without a result that the reviewer could have made up."""
    if step.ByteSize() - step.observation.ByteSize() > LONGEST:
        raise Rejected(f"a step is too long: the limit is {LONGEST} bytes")
    own = Step(thought=" ".join(storable(step.thought).split()), action=storable(step.action).strip())
    if own.action in OUTCOMES:
        own.text = storable(step.text).strip()
        return own
    try:
        own.arguments_json = wire.to_json(wire.json_object(step.arguments_json.strip() or "{}"))
    except Rejected as error:
        raise Rejected(f"the arguments of {own.action[:64]} are {error}") from error
    return own
