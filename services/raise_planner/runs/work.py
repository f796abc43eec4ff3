"""One stretch of a run, from its claim to its end or to a wait for approval. Its journal is all the state it has."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from copy import copy
from dataclasses import dataclass
from sys import maxsize

from raise_agent.errors import Rejected, Unavailable
from raise_agent.grounding import Verdict
from raise_agent.models.metering import metered
from raise_agent.packs.mechanism import Mechanism
from raise_agent.packs.pack import Pack
from raise_agent.packs.run import Run
from raise_agent.rpc.interfaces import Retriever
from raise_agent.turn import documents
from raise_agent.turn.architectures import Parts
from raise_agent.turn.grammar import Call, Choices
from raise_agent.turn.perception import Perception
from raise_agent.turn.steps import FINISH, NOT_SENT, OUTCOMES, REMARK, responses, was_sent_back
from raise_agent.v1.runs_pb2 import ClaimRunResponse, RunStep
from raise_agent.v1.tools_pb2 import Caller, DescribeRequest
from raise_agent.v1.turn_pb2 import Observation, Step, Utterance, WorkingMemory
from raise_planner import loop
from raise_planner.agent import Agent
from raise_planner.large_model import LargeModel
from raise_planner.mechanisms.around import Around
from raise_planner.runs import roles
from raise_planner.runs.asking import Asking
from raise_planner.runs.prompt import PENDING, WOKEN, RunRenderer, line, tally

NEEDS_LARGE_MODEL = "a run needs a large model, such as RAISE_MODEL=openai:NAME. A small one was taught only to chat"
_RETURNED = "your report is sent back. Mend this, and then give the whole report again:"
MOST_RETURNS = 2
Mechanisms = Callable[[Pack], Mapping[str, Mechanism[Run]]]


class Spent(Exception):
    """The argument is the part of the budget."""


class _RunCalls(documents.SearchingCalls):
    """They go by the real clock, and no earlier result answers one."""

    async def run(self, step: Step, earlier: Sequence[Step]) -> None:
        self.caller.now.GetCurrentTime()
        await super().run(step, ())

    async def write(self, step: Step, proposal_id: str) -> None:
        self.caller.now.GetCurrentTime()
        await super().write(step, proposal_id)


@dataclass
class Work:
    agent: Agent
    retriever: Retriever
    claim: ClaimRunResponse
    journal: Callable[[Sequence[RunStep]], Awaitable[Sequence[RunStep]]]  # returns those that memory changed
    give_way: Callable[[], Awaitable[None]]  # to chats, before each use of the model
    mechanisms: Mechanisms

    def __post_init__(self) -> None:
        self._run, self._entries = self.claim.run, self.claim.steps
        self._began = time.monotonic() - self._run.used.seconds
        self._memory = WorkingMemory(
            now=self._run.created_at, query=[Utterance(position=1, speaker="human_agent", text=self._run.goal)]
        )

    @property
    def _steps(self) -> list[Step]:
        """Without remarks, which are the source of no fact."""
        return [each.step for each in self._entries if each.step.origin != REMARK]

    def take_stock(self) -> None:
        used, usage = self._run.used, self._run.usage
        used.steps, used.tokens = len(responses(self._steps)), usage.prompt_tokens + usage.output_tokens
        used.seconds = time.monotonic() - self._began

    def stopped(self, why: str) -> str:
        """A report that no model writes."""
        return f"{why} Its calls: {tally(self._steps)}." if self._entries else why

    def unfinished(self, spent: Spent) -> str:
        return self.stopped(f"The run stopped unfinished: its budget of {spent} is spent.")

    async def run(self) -> tuple[str, str]:
        """The run's new state, and its report."""
        if self.agent.model.profile.is_small:
            # One that has begun is not lost because, say, a chat was opened with the default model.
            raise (Unavailable if self._entries else Rejected)(NEEDS_LARGE_MODEL)
        await self._prepare()
        with metered(self._run.usage):
            try:
                async with self._in_time():
                    await self._loop.around.begin()
                while True:
                    await self._carry_out()
                    if loop.is_over(self._steps) and (ending := await self._conclude()):
                        return ending
                    await self._respond()
            except Spent as spent:
                return ("waiting", "") if self._marked("waiting") else ("spent", self.unfinished(spent))

    async def _prepare(self) -> None:
        agent, run, memory, profile = self.agent, self._run, self._memory, self.agent.model.profile
        caller = Caller(pack=run.pack, conversation_id=self.claim.lease.key, run_id=run.run_id, now=run.created_at)
        specs = (await agent.tools.describe(DescribeRequest(pack=run.pack, for_run=True))).tools
        parts = Parts("react" if agent.parts.thoughts else "act-only")  # notes and examples belong to chats
        perception = Perception(agent.pack, agent.tools, self.retriever, parts)
        seen = await perception.update(memory, caller, specs)
        tools = [*seen.tools, *[documents.tool(agent.pack.manifest)] * seen.has_documents]
        asking = Asking(agent.tools, agent.model, self.give_way, asyncio.Semaphore(agent.settings.run_questions))
        self._calls = _RunCalls(asking, specs, caller, memory.scratchpad, documents=perception.documents)
        manifest = agent.pack.manifest.model_copy(update={"guidance": []})
        on, ask = self.mechanisms(agent.pack), roles.Roles(agent.model, self._entries, self._save, self.give_way).ask
        self._task = Run(run.goal, manifest.runs.instructions, roles.described(tools), list(on), ask, self._seen)
        around, native = Around(self._task, on), profile.steps == "native"
        self._renderer = RunRenderer(
            manifest, tools, parts, profile.prompt_tokens, native, run.goal, lambda: around.choice.notes
        )
        anything = Choices([Call(x.name, json.loads(x.parameters_json)) for x in tools], thought=300 * parts.thoughts)
        self._loop = loop.Loop(
            agent.model,
            self._renderer,
            lambda _: anything,
            self._calls,
            loop.Limits(maxsize, maxsize),
            around,
            self._steps,
        )

    def _seen(self) -> list[dict[str, object]]:
        brief, whole = self._renderer.window(self._loop.steps)
        return list(roles.seen(self._memory, [*brief, *whole]))

    def _check_budget(self) -> None:
        self.take_stock()
        budget, used = self._run.budget, self._run.used
        if used.steps >= budget.steps:
            raise Spent(f"{budget.steps:,} steps")
        if used.tokens >= budget.tokens:
            raise Spent(f"{budget.tokens:,} tokens")

    @asynccontextmanager
    async def _in_time(self) -> AsyncIterator[None]:
        self.take_stock()
        try:
            async with asyncio.timeout(self._run.budget.seconds - self._run.used.seconds) as limit:
                yield
        except TimeoutError:
            if not limit.expired():
                raise
            raise Spent(f"{self._run.budget.seconds:,g} seconds") from None

    async def _respond(self) -> None:
        """One response of the model. It is journalled before any of its writes or drafts takes effect."""
        self._check_budget()
        most = self.agent.settings.max_mistakes
        latest = responses(self._steps)[-most:]
        if len(latest) == most and all(_is_mistake(step) for response in latest for step in response):
            raise Rejected(
                f"the model made {most} mistakes in a row, of which the last: {latest[-1][-1].observation.error}"
            )
        async with self._in_time():
            await self.give_way()
            response = await anext(self._loop.run(self._memory, self._steps))
            for step in response:
                await self._check_drafts(step)
        for step in response:
            self._enter(step)
        await self._save(self._entries[-len(response) :])

    def _enter(self, step: Step) -> None:
        """A write does not end the loop, as in a chat: it is put aside, and the model goes on."""
        entry = self._entries.add(number=len(self._entries) + 1, step=step)
        if step.origin != "proposal":
            return
        entry.step.origin = "tool"
        waiting = {(each.step.action, each.step.arguments_json) for each in self._marked("waiting")}
        if (step.action, step.arguments_json) in waiting:
            entry.step.observation.CopyFrom(Observation(error="this very change waits for approval already"))
        elif not step.observation.error:
            entry.question = step.observation.text
            entry.approval = "approved" if self.agent.pack.manifest.simulator else "waiting"
            entry.step.observation.CopyFrom(Observation(text=PENDING + entry.question))

    async def _carry_out(self) -> None:
        """In order. A write's key is its place in the journal, so one that is tried again takes effect once."""
        for entry in self._marked("approved"):
            await self._save([])  # it may have been cancelled
            write = asyncio.ensure_future(self._calls.write(entry.step, f"{self.claim.lease.key}/{entry.number}"))
            try:
                await asyncio.shield(write)
            finally:  # broken off, its outcome would not be known
                await asyncio.wait([write])
            entry.approval, entry.step.observation.is_kept = "done", not entry.step.observation.error
            await self._save([entry])

    async def _conclude(self) -> tuple[str, str] | None:
        """The model has had its last word. None if that is sent back to it."""
        if self._marked("waiting"):
            return "waiting", ""
        last = loop.ending(self._steps)
        assert last
        entry = next(each for each in reversed(self._entries) if each.step == last)
        since = max((x.number for x in self._entries if x.step.observation.error.startswith(WOKEN)), default=0)
        if decided := [x.step for x in self._entries[since:] if x.approval and not self.agent.pack.manifest.simulator]:
            last.observation.error = f"{WOKEN} Carry on, or report. {' | '.join(map(line, decided))}"
        elif (objection := await self._objection(last)) and self._returns < MOST_RETURNS:
            last.observation.error = f"{_RETURNED} {objection}"
        elif not (verdict := await self._review(last.text)).objections:
            report = last.text + "\nThis was sent back twice, and an objection stands: see the steps." * bool(objection)
            gave_up = self.stopped(f"The model gave up. {last.text}".strip())
            return ("finished", report) if last.action == FINISH else ("failed", gave_up)
        elif not any(was_sent_back(each.step) for each in self._entries[since:]):
            last.observation.error = f"{NOT_SENT}: {verdict.reason}. Look up what you lack, and keep to the results"
        else:
            return "finished", self.stopped(f"The model's report is withheld, as the critic objects: {verdict.reason}.")
        await self._save([entry])
        return None

    async def _objection(self, last: Step) -> str:
        """Of a mechanism, to the report."""
        self._task.report, self._task.objection, self._loop.steps[:] = last.text, "", self._steps
        async with self._in_time():
            await self._loop.around.end()
        return self._task.objection

    @property
    def _returns(self) -> int:
        return sum(step.observation.error.startswith(_RETURNED) for step in self._steps)

    async def _check_drafts(self, step: Step) -> None:
        """They are for customers, so their facts need a source as a reply's do."""
        for conversation_id, text in list(step.observation.drafts.items()):
            if (verdict := await self._review(text, conversation_id)).objections:
                step.observation.CopyFrom(Observation(error=f"no draft was left: {verdict.reason}. Write it again"))
                return
            step.observation.is_kept = True

    async def _review(self, text: str, recipient: str | None = None) -> Verdict:
        """The critic is shown the steps that the model was."""
        await self.give_way()
        brief, whole = self._renderer.window(self._steps)
        critic, memory, shown = self.agent.approach, copy(self._memory), ([*brief, *whole], self._renderer.tools)
        assert isinstance(critic, LargeModel)
        if recipient is None:
            return await critic.review(text, memory, *shown, "report")
        memory.query.add(speaker="system", text=f"The draft is for the conversation {recipient}")
        return await critic.review(text, memory, *shown, "draft")

    def _marked(self, approval: str) -> list[RunStep]:
        return [each for each in self._entries if each.approval == approval]

    async def _save(self, entries: Sequence[RunStep]) -> None:
        for changed in await self.journal(entries):
            self._entries[changed.number - 1].CopyFrom(changed)


def _is_mistake(step: Step) -> bool:
    return bool(step.observation.error) and not step.origin and step.action not in OUTCOMES
