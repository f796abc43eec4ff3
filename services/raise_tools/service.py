"""ToolsService: runs a pack's code, each call in a transaction on the pack's own schema."""

import asyncio
import logging
import zlib
from collections.abc import AsyncGenerator, AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import Any, NoReturn, cast

from pydantic import ValidationError

from raise_agent.bus import Record, decoded
from raise_agent.errors import RaiseError, Rejected, ToolError, Unavailable, explain
from raise_agent.packs.importers import Import, Importer
from raise_agent.packs.pack import Pack
from raise_agent.packs.tools import Context, Found, Result, Tool
from raise_agent.rpc import wire
from raise_agent.runtime.database import Connection, Database, lock, use_schema
from raise_agent.text import clip, storable
from raise_agent.v1 import tools_pb2 as pb
from raise_agent.v1.erasure_pb2 import ForgetRequest, ForgetResponse
from raise_agent.v1.memory_pb2 import Erasure
from raise_agent.v1.messages_pb2 import Card, Entity
from raise_agent.v1.turn_pb2 import Observation, Utterance
from raise_tools import effects, keeping, reading
from raise_tools.arguments import without_idle_nulls
from raise_tools.code import PackCode
from raise_tools.consulting import Consult, Unanswered, answer_from
from raise_tools.effects import UNKNOWN, Effect
from raise_tools.embedding import Embed, embeddings
from raise_tools.fence import Fence
from raise_tools.refusal import Refusal

log = logging.getLogger(__name__)
MAX_RESULT_BYTES = 32 * 1024
LONGEST_ERROR = 1000


class ToolsService:
    def __init__(
        self, database: Database, pack: Pack, timeout: float, code: PackCode | None = None, embed: Embed | None = None
    ) -> None:
        self._database = database
        self._pack = pack
        self._timeout = timeout
        self._embed = embed
        self._demo = pack.manifest.demo
        self.code = code or PackCode.load(pack)
        self.at_terminal = False  # it serves one call, which a person has typed

    async def prepare(self) -> int:
        """Migrate the pack's tables and let it fill them. Returns how many migrations were applied."""
        applied = 0
        self._demo = self._demo or await self._database.is_throwaway()
        for each in self._pack.lineage:  # the tables of a pack that it extends are numbered apart
            ledger = "migrations" if each is self._pack else f"migrations_{each.name}"
            applied += await self._database.migrate(self._pack.schema, each.folder / "migrations", ledger)
        if self.code.seed:
            async with self.context(pb.Caller(), write=True) as context:
                await lock(context.connection, zlib.crc32(self._pack.schema.encode()))
                await self.code.seed(context)
        return applied

    async def conversations(self, most: int | None = None) -> list[Mapping[str, Any]]:
        """The pack's own training conversations. One that yields them is asked for no more than are needed."""
        if not self.code.conversations:
            return []
        async with self.context(pb.Caller()) as context:
            if not isinstance(made := self.code.conversations(context), AsyncGenerator):
                return list(await made)
            taken: list[Mapping[str, Any]] = []
            async with aclosing(made):
                async for conversation in made:
                    taken.append(conversation)
                    if len(taken) == most:
                        break
            return taken

    async def load(self, importer: Importer, batch: Import, *, dry_run: bool) -> Mapping[str, int]:
        async with self.revising(dry_run=dry_run) as context:
            embed = partial(embeddings, None if dry_run else self._embed, self._pack.name, None)
            return await importer.load(replace(context, embed=embed), batch)

    @asynccontextmanager
    async def revising(self, *, dry_run: bool = False) -> AsyncIterator[Context]:
        """For a change to the pack's data. It makes a new edition, and so ends every conversation's notes."""
        async with (
            self.context(pb.Caller(), write=True) as context,
            context.connection.transaction(force_rollback=dry_run),
        ):
            yield context
            await context.rows(
                """
                INSERT INTO tools.editions VALUES (%(pack)s, 1)
                ON CONFLICT (pack) DO UPDATE SET edition = editions.edition + 1
                """,
                pack=self._pack.name,
            )

    async def describe(self, request: pb.DescribeRequest) -> pb.DescribeResponse:
        async with self.context(pb.Caller()) as context:
            highlights = await self.code.highlights(context) if self.code.highlights else ()
        return pb.DescribeResponse(
            tools=self.code.specs(in_run=request.for_run),
            highlights=highlights,
            has_after_turn=bool(self.code.after_turn),
        )

    async def notice(self, request: pb.NoticeRequest) -> pb.NoticeResponse:
        async with asyncio.timeout(self._timeout), AsyncExitStack() as stack:
            context, response = None, pb.NoticeResponse(demo_is_over=not self._demo and self._pack.has_demo)
            if self.code.notice or self.code.has_data:  # patterns need no database
                offered = [(entity.slot, entity.id) for entity in request.scratchpad.offered]
                context = replace(await stack.enter_async_context(self.context(request.caller)), offered=offered)
            if context and self.code.has_data:
                query = "SELECT coalesce(max(edition), 0) AS edition FROM tools.editions WHERE pack = %(pack)s"
                response.edition = (await context.rows(query, pack=self._pack.name))[0]["edition"]
                if self._demo and self.code.is_demo:
                    response.demo_is_over = not await self.code.is_demo(context)
            response.readings.extend([await self._read(context, each) for each in request.utterances])
            return response

    async def call(self, request: pb.CallRequest) -> pb.CallResponse:
        tool, in_run = self.code.tools.get(request.tool), bool(request.caller.run_id)
        if not (tool and tool.is_offered(in_run=in_run)):
            names = ", ".join(each.name for each in self.code.specs(in_run=in_run))
            return _refusal(f"there is no tool {request.tool}; the tools are {names}")
        try:
            arguments = _arguments(tool, request.arguments_json)
        except Rejected as error:
            return _refusal(f"the arguments of {tool.name} are {error}")
        except ValidationError as error:
            return self._bad_arguments(tool, error)
        try:
            async with asyncio.timeout(seconds := tool.seconds or self._timeout):
                observation = await self._run(tool, arguments, request)
        except Consult as asked:
            unanswered = Observation(error=f"{tool.name} is another agent, which only answers in a chat")
            return pb.CallResponse(observation=unanswered, consultation=asked.args[0])
        except Unanswered as asked:
            unanswered = Observation(error=f"{tool.name} asks the model, which only answers in a run")
            return pb.CallResponse(observation=unanswered, question=asked.args[0], ran=True)
        except ToolError as error:
            observation = self._declined(error, request.caller)
        except TimeoutError:
            log.error("the tool %s took more than %g s", tool.name, seconds)
            observation = Observation(error=f"{tool.name} took too long")
        except Exception as error:
            if _is_outage(error):
                raise
            log.exception("the tool %s failed", tool.name)
            observation = Observation(error=f"{tool.name} failed")
        response = pb.CallResponse(observation=observation, ran=True)
        response.observation.is_personal = bool(tool.personal or tool.propose or tool.keeps)
        return response

    async def keep(self, request: pb.KeepRequest) -> pb.KeepResponse:
        try:
            async with (
                asyncio.timeout(self._timeout),
                self.context(request.caller, write=True) as context,
                context.connection.transaction(force_rollback=request.dry_run),
            ):
                if not await Fence(context.connection, self._pack.name, context.conversation_id).admits(context.now):
                    return pb.KeepResponse()
                return await keeping.keep(context, self.code, request, _arguments)
        except Exception as error:
            if _is_outage(error):
                raise
            log.exception("the pack failed at the end of a turn")
            raise RaiseError("the pack failed at the end of a turn") from error

    async def erase(self, records: Sequence[Record]) -> None:
        """Handles raise.erasures."""
        own = [each for each in decoded(Erasure, records) if each.pack == self._pack.name]
        if cutoffs := [(each.conversation_id, each.erased_at) for each in own if each.expired]:
            await effects.expire(self._database, self._pack.name, cutoffs)
        for erasure in own:
            if not erasure.expired:
                await self.forget(ForgetRequest(erasure=erasure))

    async def forget(self, request: ForgetRequest) -> ForgetResponse:
        """What a write made is the pack's record, which mere retention leaves alone."""
        erasure = request.erasure
        if erasure.expired:
            cutoffs = [(name, erasure.erased_at) for name in request.expired_ids or [erasure.conversation_id]]
            await effects.expire(self._database, self._pack.name, cutoffs)
            return ForgetResponse()
        async with self.context(pb.Caller(conversation_id=erasure.conversation_id), write=True) as context:
            for effect in () if request.retracted else await Effect.erase(context.connection, erasure):
                if self.code.erase:
                    await self.code.erase(replace(context, proposal_id=effect.proposal_id))
            await keeping.erase(context, self.code, request)
        return ForgetResponse()

    async def _run(self, tool: Tool, arguments: dict[str, Any], request: pb.CallRequest) -> Observation:
        asking: dict[str, Any] = {"ask": partial(answer_from, request.answers)} if request.caller.run_id else {}
        if tool.keeps:
            async with (
                self.context(request.caller, write=True) as context,
                context.connection.transaction(force_rollback=not (request.proposal_id or tool.runs_only)),
            ):
                return _observation(tool, await tool.function(replace(context, **asking), **arguments))
        if not (tool.propose and request.proposal_id):
            async with self.context(request.caller, tables=tool.tables) as context:
                return _observation(
                    tool, await (tool.propose or tool.function)(replace(context, **asking), **arguments)
                )
        effect = Effect(self._pack.name, request.caller.conversation_id, request.proposal_id)
        # Committed apart from the write, so that a crash leaves a sign of it.
        async with self._database.connection() as connection:
            first = await effect.begin(connection)
        async with self.context(request.caller, write=True) as context:
            if earlier := await effect.result(context.connection):
                return earlier
            if not (first or tool.idempotent):
                return UNKNOWN
            try:
                async with context.connection.transaction():
                    result = await tool.function(replace(context, proposal_id=request.proposal_id), **arguments)
                observation = _observation(tool, result)
            except ToolError as error:
                observation = self._declined(error, request.caller)
            await effect.keep(context.connection, observation)
            return observation

    async def _read(self, context: Context | None, utterance: Utterance) -> pb.Reading:
        slots = self._pack.manifest.slots
        opened: list[Found] = []
        for slot, value in sorted(utterance.entities.items()):
            if slot in slots and slots[slot].kind == "entity" and value.strip():
                # The pack may know it by another spelling, and know what follows from it.
                known = await self._find(context, value)
                opened += known if any(each.slot == slot and each.span for each in known) else [Found(slot, value)]
        text = utterance.text.strip() or next((slots[each.slot].opened for each in opened), "")
        said = await self._find(context, text) if utterance.speaker == "customer" else []
        result = reading.read(text, said, slots)
        result.position = utterance.position
        if not {each.slot for each in said if each.span} & utterance.entities.keys():  # naming outranks opening
            result.mentions.extend(reading.mentions(opened))
        return result

    async def _find(self, context: Context | None, text: str) -> Sequence[Found]:
        noticed = await self.code.notice(context, storable(text)) if context and self.code.notice else ()
        return [*noticed, *reading.by_pattern(text, self._pack.manifest.slots)]

    def _declined(self, error: ToolError, caller: pb.Caller) -> Observation:
        message = storable(str(error))
        if not isinstance(error, Refusal):
            return Observation(error=message, text=message)
        told = getattr(self._pack.manifest.phrases_in(caller.language), error.phrase)
        return Observation(error=clip(message, LONGEST_ERROR) or told, text=told)

    def _bad_arguments(self, tool: Tool, error: ValidationError) -> pb.CallResponse:
        response = _refusal(f"bad arguments for {tool.name}: {explain(error)}")
        manifest = self._pack.manifest
        for mistake in error.errors():
            name = str(next(iter(mistake["loc"]), ""))
            is_missing = tool.propose and len(mistake["loc"]) == 1 and mistake["msg"] == "Field required"
            if is_missing or (name in manifest.slots and manifest.slots[name].ask):
                response.observation.text = manifest.question_for(name)
                break
        return response

    @asynccontextmanager
    async def context(self, caller: pb.Caller, *, write: bool = False, tables: bool = True) -> AsyncIterator[Context]:
        now = wire.moment(caller.now) if caller.HasField("now") else datetime.now(UTC)
        who = (now.astimezone(self._pack.manifest.time_zone), caller.conversation_id, caller.user_id)
        how: dict[str, Any] = {"language": caller.language, "demo": self._demo, "small_model": caller.small_model}
        how |= {"hours": self._pack.manifest.opening_hours, "run_id": caller.run_id, "at_terminal": self.at_terminal}
        # Within half of its time, so that a tool can still say that it has none.
        how["embed"] = partial(embeddings, self._embed, self._pack.name, self._timeout / 2)
        if not tables:
            yield Context(cast(Connection, _NoConnection()), *who, **how)
            return
        async with self._database.transaction() as connection:
            await use_schema(connection, self._pack.schema, read_only=not write)
            yield Context(connection, *who, **how)


class _NoConnection:
    def __getattr__(self, name: str) -> NoReturn:
        raise RuntimeError("a tool with tables=False has no connection")


def _arguments(tool: Tool, arguments_json: str) -> dict[str, Any]:
    given = wire.json_object(arguments_json)
    if "null" in arguments_json:  # pydantic takes its time over a schema
        given = without_idle_nulls(given, tool.parameters.model_json_schema())
    if tool.propose and (blank := [name for name, each in given.items() if isinstance(each, str) and not each.strip()]):
        required = tool.parameters.model_json_schema().get("required", ())
        given = {name: each for name, each in given.items() if not (name in blank and name in required)}
    return dict(tool.parameters.model_validate(given))


def _is_outage(error: Exception) -> bool:
    """A query that passed one of Postgres's limits, or its own time limit, would only do so again."""
    state = getattr(error.__cause__, "sqlstate", None) or ""
    return isinstance(error, Unavailable) and not state.startswith(("54", "57014"))


def _refusal(why: str) -> pb.CallResponse:
    return pb.CallResponse(observation=Observation(error=clip(why, LONGEST_ERROR)))


def _observation(tool: Tool, result: Result) -> Observation:
    cards = [wire.decode(Card, wire.to_json(vars(card)).encode()) for card in result.cards]
    observation = Observation(
        facts_json=wire.to_json(dict(result.facts)),
        text=storable(result.text),
        about=[Entity(slot=slot, id=name) for slot, name in result.about],
        cards=cards,
        has_gaps=result.has_gaps,
        is_raw=result.is_raw,
        is_kept=tool.keeps,
        drafts={name: storable(text) for name, text in result.drafts.items()},
        fresh_seconds=int(tool.fresh.total_seconds()),
    )
    if observation.ByteSize() > MAX_RESULT_BYTES:
        raise ValueError(f"its result has {observation.ByteSize()} bytes, and the limit is {MAX_RESULT_BYTES}")
    return observation
