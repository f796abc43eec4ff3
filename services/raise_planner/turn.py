"""One turn, from a claimed conversation to its trajectory and the scratchpad that it leaves."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass

from raise_agent import grounding
from raise_agent.errors import LeaseLost, RaiseError, Unavailable
from raise_agent.models.metering import metered
from raise_agent.rpc import wire
from raise_agent.turn import documents, replies, scratchpad
from raise_agent.turn.calls import Calls
from raise_agent.turn.steps import FINISH, HANDOFF, NOT_SENT, OUTCOMES, was_sent_back
from raise_agent.v1.memory_pb2 import ClaimResponse, FinishRequest
from raise_agent.v1.messages_pb2 import Handoff, Reply, Source
from raise_agent.v1.summarizer_pb2 import CloseRequest
from raise_agent.v1.tools_pb2 import Caller, ToolSpec
from raise_agent.v1.turn_pb2 import Proposal, Scratchpad, Step, Trajectory
from raise_planner import consent, keeping, loop, proposals
from raise_planner.agent import Agent
from raise_planner.approach import Start
from raise_planner.consent import Consent
from raise_planner.mechanisms.around import Around
from raise_planner.mechanisms.chat import Chat, Ending
from raise_planner.speech import Speech

log = logging.getLogger(__name__)


async def _no_journal(_: object) -> None:
    """For a turn that nothing would resume."""


async def _if_unavailable(error: Exception) -> bool:
    return isinstance(error, Unavailable)


async def _never() -> bool:
    return False


@dataclass
class Turn:
    """A reply has up to three parts: how confirmed writes ended, what the model says, and a proposal."""

    agent: Agent
    claim: ClaimResponse
    journal: proposals.Journal = _no_journal
    may_wait: Callable[[Exception], Awaitable[bool]] = _if_unavailable
    may_keep: Callable[[], Awaitable[bool]] = _never  # raises LeaseLost if events have overtaken the turn

    def __post_init__(self) -> None:
        self._began = time.monotonic()
        self._manifest, self._approach = self.agent.pack.manifest, self.agent.approach
        self._trajectory = Trajectory(memory=self.claim.memory, steps=self.claim.journal)
        self._memory, self._steps = self._trajectory.memory, self._trajectory.steps
        self._pad, self._now = self._memory.scratchpad, wire.moment(self._memory.now)
        self._speech = Speech(self._manifest, self._pad, self._approach.translator)
        self._around = Around(Chat(self._manifest, self._memory), self.agent.mechanisms)
        self._specs: Sequence[ToolSpec] = ()
        self._report: Reply | None = None
        self._proposal: Proposal | None = None  # to be put with this reply

    async def run(self) -> FinishRequest:
        """Raises Unavailable if the turn had better wait. Any other failure still ends in a reply."""
        with metered(self._trajectory.usage):
            try:
                async with asyncio.timeout(self.agent.model.profile.turn_seconds):
                    reply = await self._answer()
            except TimeoutError as error:
                if not self._report and await self.may_wait(error):
                    raise Unavailable("it passed its deadline in an outage") from error
                log.error("turn %s passed its deadline", self.claim.lease.turn_id)
                reply = await self._close("deadline")
            except LeaseLost:
                raise
            except Exception as error:
                if isinstance(error, Unavailable) and not self._report and await self.may_wait(error):
                    raise
                is_ours = not isinstance(error, RaiseError)
                log.error("turn %s failed: %s", self.claim.lease.turn_id, error, exc_info=is_ours)
                reply = await self._close("error")
            pad = self._settled()
            await self._keep(reply, pad)
        return await self._record(reply, pad)

    async def _answer(self) -> Reply:
        memory, last, phrase = self._memory, self.claim.messages[-1], self._speech.phrase
        if not any(each.text.strip() or each.entities for each in memory.query):
            return Reply(text=self._speech.phrases.cannot_read, outcome="unknown")
        self._speech.hear(" ".join(each.text for each in memory.query))
        scratchpad.forget_stale(self._pad, self._now)
        if wire.moment(self._pad.proposal.stale_at) <= proposals.clock(self.claim):
            self._pad.ClearField("proposal")
        scratchpad.hand_to(self._pad, last.user_id)
        calls = await self._calls()

        offered_person = self._pad.proposal.tool == HANDOFF
        match await self._consent():
            case Consent.YES | Consent.YES_AND if offered_person:
                reason = Handoff(reason="The conversation was going badly, and the customer accepted a person.")
                return Reply(text=await phrase("handoff"), outcome="handoff", handoff=reason)
            case Consent.YES | Consent.YES_AND as agreement:
                report = await self._carry_out(calls)
                writes = replies.writes_in(self._steps)
                has_more = agreement == Consent.YES_AND or replies.needs_wording(writes) or writes[-1].observation.error
                if not has_more or report.outcome == "handoff" or self.agent.model.profile.is_led:
                    return Reply()
            case Consent.NO:
                return Reply(text=await phrase("carry_on" if offered_person else "cancelled"), outcome="answered")
            case Consent.NOT_OPEN:
                self._ask_again()
                return Reply(text=await phrase("not_open"), outcome="answered")
            case Consent.UNSURE:
                self._ask_again()
        if self.agent.model.profile.is_led and self.agent.has_after_turn and keeping.is_bare_contact(self.claim):
            # It would take the digits for a price. The pack's hook answers in its place.
            return Reply(text=await phrase("unknown"), outcome="unknown")
        start = await self._approach.start(self._around, calls)
        try:
            reply = start.ready or await self._think(start)
        except loop.LimitReached as limit:
            reply = await self._close(str(limit))
        if start.last_resort and reply.outcome in ("unknown", "declined"):
            reply, self._trajectory.fallback = start.last_resort, "document"
        if (steps := loop.proposed(self._steps)) and reply.outcome != "handoff":
            endings = [self._manifest.phrases_in(each).yes_or_no for each in ("", self._pad.language)]
            question = await self._speech.say(proposals.question(steps, endings), steps)
            self._proposal = proposals.make(self.claim, steps, question)
            return Reply(text=reply.text * (not self._trajectory.fallback), outcome="answered", sources=reply.sources)
        only_talked = reply.outcome != "handoff" and all(step.ahead or not step.origin for step in self._steps)
        if self._proposal and only_talked and self.agent.model.profile.steps == "compact":
            return Reply(outcome="answered")  # it has taken the answer for a yes, and may speak as if the write had run
        return reply

    async def _calls(self) -> Calls:
        self._specs = await self.agent.specs()
        return Calls(self.agent.tools, self._specs, self._caller(), self._pad, proposals.clock(self.claim))

    def _caller(self) -> Caller:
        last, is_led = self.claim.messages[-1], self.agent.model.profile.is_led
        caller = Caller(pack=last.pack, conversation_id=last.conversation_id, user_id=last.user_id)
        caller.MergeFrom(Caller(now=self._memory.now, language=self._pad.language, small_model=is_led))
        return caller

    async def _consent(self) -> Consent:
        if not (self._pad.HasField("proposal") or self._steps or any(each.control for each in self.claim.messages)):
            return Consent.NONE
        claim = deepcopy(self.claim)
        claim.memory.CopyFrom(self._memory)
        phrases = self._manifest.confirmation.for_language(self._pad.language).for_tool(self._pad.proposal.tool)
        if replies.writes_in(self._steps):  # the turn was interrupted after the yes
            return Consent.YES if consent.plain_answer(claim, phrases) else Consent.YES_AND
        return await consent.consent(claim, phrases, self._approach.verifier)

    def _ask_again(self) -> None:
        if self._pad.HasField("proposal") and consent.is_open_to(self.claim):
            self._proposal = self._pad.proposal

    async def _carry_out(self, calls: Calls) -> Reply:
        proposal = self.claim.memory.scratchpad.proposal
        await proposals.carry_out(self.claim, self._steps, calls, self.journal)
        self._pad.ClearField("proposal")
        writes = replies.writes_in(self._steps)
        scratchpad.forget_reads(self._pad)
        self._report = report = replies.report(writes, proposal, self._speech.phrases)
        if not replies.needs_wording(writes):
            report.text = await self._speech.say(report.text, writes)
        return report

    async def _think(self, start: Start) -> Reply:
        if all(step.origin == "write" for step in self._steps) and (look_ups := await start.look_up()):
            self._steps.extend(look_ups)
            await self.journal(self._steps)
        last, verdict = await self._last_word(start.loop)
        if last and not self._around.task.is_answered_by(last):
            return await self._close("incomplete")
        may_repair = self._approach.repairs(self._steps) and not any(map(was_sent_back, self._steps))
        if last and verdict.is_refuted and may_repair:
            last.observation.error = f"{NOT_SENT}: {verdict.reason}. Look up what you lack, and keep to the results"
            last, verdict = await self._last_word(start.loop)
        if last and last.action == FINISH and not verdict.objections and (whole := start.retells(last.text, verdict)):
            last.text, verdict = whole.response, grounding.Verdict([Source(type="example", name=whole.id)])
        self._trajectory.left_open = verdict.left_open
        reply = await self._checked(last, verdict) if last else Reply()
        if last and last.action == HANDOFF:
            reply.handoff.reason = last.thought
        return reply

    async def _last_word(self, thinking: loop.Loop) -> tuple[Step | None, grounding.Verdict]:
        """There is none if the model only proposes."""
        async for response in thinking.run(self._memory, self._steps):
            self._steps.extend(response)
            if not loop.is_over(self._steps):
                await self.journal(self._steps)
        shown = [{key: each[key] for key in each if key not in ("opaque", "cache")} for each in thinking.prompt]
        self._trajectory.prompt_json = wire.to_json(shown)
        last = loop.ending(self._steps)
        if not (last and last.text):
            return last, grounding.Verdict([])
        last.text = last.text.removeprefix("Error: ")  # a small model may quote a refusal with the prompt's label
        verdict = await self._approach.review(last.text, self._memory, self._steps, self._specs)
        self._trajectory.unsupported.extend(verdict.unsupported)
        return last, verdict

    async def _checked(self, last: Step, verdict: grounding.Verdict) -> Reply:
        """The model's last word, if its facts have a source."""
        if last.text and not verdict.unsupported:
            if self._approach.translator:  # it knows the customer's language better than a short message shows it
                self._speech.hear(last.text)
            return Reply(text=last.text, outcome=OUTCOMES[last.action], sources=verdict.sources)
        if last.action == FINISH:
            is_needless = not last.text and (self._report or loop.proposed(self._steps))
            return Reply() if is_needless else await self._close("unsupported")
        self._trajectory.fallback = "unsupported" if verdict.unsupported else ""
        return Reply(text=await self._speech.phrase(last.action.lower()), outcome=OUTCOMES[last.action])

    async def _close(self, reason: str) -> Reply:
        self._trajectory.fallback = reason
        if writes := replies.writes_in(self._steps):
            proposal = self.claim.memory.scratchpad.proposal
            self._report = self._report or replies.report(writes, proposal, self._speech.phrases)
            return Reply()
        steps = [step for step in self._steps if step.origin != "proposal" or step.observation.error]
        request = CloseRequest(pack=self.claim.messages[-1].pack, memory=self._memory, steps=steps, reason=reason)
        try:
            closed = await self.agent.summarizer.close(request)
        except Exception as error:
            log.error("the summarizer could not close turn %s: %s", self.claim.lease.turn_id, error)
            return Reply(text=self._speech.phrases.apology, outcome="failed")
        if reason in ("deadline", "error"):
            return Reply(text=closed.text, outcome=closed.outcome, sources=closed.sources)
        can_check = closed.sources and self._approach.verifier  # a result's own words may have been planted in it
        if can_check and (await self._approach.review(closed.text, self._memory, steps, self._specs)).is_refuted:
            return Reply(text=await self._speech.phrase("unknown"), outcome="unknown")
        return Reply(text=await self._speech.say(closed.text), outcome=closed.outcome, sources=closed.sources)

    def _settled(self) -> Scratchpad:
        pad = deepcopy(self._pad)
        scratchpad.jot(pad, [step for step in self._steps if step.action != documents.SEARCH], self._now)
        if not self.agent.parts.scratchpad:
            scratchpad.forget_reads(pad)
            pad.ClearField("past")
        self._approach.settle(pad, self._memory, self._steps, self._specs)
        return pad

    async def _keep(self, said: Reply, pad: Scratchpad) -> None:
        """A reply that tells of something saved is sent only once it is."""
        if not (self._specs and (self.agent.has_after_turn or keeping.kept(self._steps))):
            return
        outcome = said.outcome or (self._report or said).outcome
        request = keeping.request(self.claim, self._caller(), self._steps, pad, outcome)
        request.dry_run = not await self.may_keep()
        try:
            added = await self.agent.tools.keep(request)
        except RaiseError as error:
            if isinstance(error, Unavailable) and not self._report and await self.may_wait(error):
                raise
            log.error("turn %s kept nothing: %s", self.claim.lease.turn_id, error)
            if request.calls:
                said.CopyFrom(keeping.failure(request, self._speech.phrases))
            return
        if added.replaces and outcome != "handoff":
            said.CopyFrom(Reply(outcome="answered"))
        parts = [said.text, added.text and await self._speech.say(added.text)]
        if added.handoff:
            said.outcome, said.handoff.reason = "handoff", f"{added.handoff} {said.handoff.reason}".strip()
            parts += [] if outcome == "handoff" else [await self._speech.phrase("handoff")]
        said.text = "\n\n".join(filter(None, parts))

    async def _record(self, said: Reply, pad: Scratchpad) -> FinishRequest:
        agent, reply = self.agent, deepcopy(self._report or Reply())
        told = "" if replies.is_told_by(said, replies.writes_in(self._steps)) else reply.text
        reply.MergeFrom(said)
        await self._take_stock(pad, reply)

        asked = self._proposal if reply.outcome != "handoff" else None
        if asked:
            pad.proposal.CopyFrom(asked)
            reply.proposal = asked.id
        elif consent.is_open_to(self.claim):  # another user's message leaves it open
            pad.ClearField("proposal")
        cannot_read = self._speech.phrases.cannot_read
        has_attachments = any(message.attachments for message in self.claim.messages) and said.text != cannot_read
        parts = [cannot_read * has_attachments, told, said.text, asked and asked.question]
        reply.text, reply.model = "\n\n".join(filter(None, parts)), agent.model_name
        self._trajectory.MergeFrom(
            Trajectory(
                pack_version=agent.pack.version,
                model_version=agent.version,
                architecture=agent.parts.architecture,
                reply=reply,
                seconds=time.monotonic() - self._began,
            )
        )
        replies.address(self._trajectory, self.claim)
        return FinishRequest(lease=self.claim.lease, trajectory=self._trajectory, scratchpad=pad)

    async def _take_stock(self, pad: Scratchpad, reply: Reply) -> None:
        """How the turn went, for the next one. To decline is no failure."""
        turn, helped = self._trajectory, reply.outcome not in ("unknown", "failed")
        turn.dilemma = pad.stuck or any(step.reflection for step in self._steps)
        pad.stuck = not helped
        is_open = bool(self._proposal) or reply.outcome == "handoff" or reply.text.endswith(("?", "？"))
        ending = self._around.task.ending = Ending(pad, helped, is_open)
        await self._around.end()
        if ending.offers_person:
            turn.offered_person = True
            self._proposal = proposals.make(self.claim, [Step(action=HANDOFF)], self._speech.phrases.offer_person)
