"""Where a large model teaches, as briefs/teacher.md describes. It is shown what the student would be, and no more."""

import asyncio
import json
import re
import zlib
from collections.abc import Awaitable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from raise_agent.models import Request
from raise_agent.rpc.wire import to_json
from raise_agent.turn import documents
from raise_agent.turn import steps as step_text
from raise_agent.turn.compact.calls import for_compact_model
from raise_agent.turn.prompt import inert
from raise_agent.v1.tools_pb2 import ToolSpec
from raise_agent.v1.turn_pb2 import Step
from raise_trainer.dataset.replay import in_grammar_order
from teaching import scripts
from teaching.files import Conversation, Exchange, Lessons
from teaching.playing import Business, Chat, Played, School

TRIES = 3
GOES_ON, GOES_ON_TO_READ = 0.2, 0.55  # the share of asides that are answered after their call
LONGEST_PAGE = 26_000
_TO_READ = (documents.SEARCH, "compare_homes")
_ENDINGS = {"=": step_text.FINISH, "?": step_text.UNKNOWN, "!": step_text.DECLINE, "^": step_text.HANDOFF}
_LINE = re.compile(r"(?:~ ?(?P<thought>.*?) ~ ?)?(?:(?P<ending>[=?!^])|(?P<tool>[\w-]+) ?)(?P<rest>.*)")


@dataclass
class _Question:
    chat: Chat
    exchange: Exchange
    request: Request
    notice: str
    answer: asyncio.Future[str] = field(default_factory=asyncio.Future)


@dataclass
class Class:
    """The conversations of one script, taught side by side."""

    business: Business
    lessons: Lessons
    out: Path
    specs: dict[str, ToolSpec]
    waiting: dict[str, _Question] = field(default_factory=dict)
    _busy: int = 0
    _shown: dict[str, set[str]] = field(default_factory=dict)

    @classmethod
    async def begin(cls, school: School, script: Path, out: Path) -> "Class":
        is_pack, number = script.stem.startswith("pack_"), zlib.crc32(script.stem.encode()) % 10**6
        pack = script.stem.removeprefix("pack_").rstrip("0123456789") if is_pack else "real_estate"
        lessons = Lessons(pack=pack, world=0 if is_pack else number, conversations=[])
        business = await school.business(lessons)
        lessons.conversations = await scripts.conversations(script.read_text("utf-8"), business, Random(number))
        specs = for_compact_model(business.tools.code.specs(), business.pack.manifest)
        return cls(business, lessons, out, {each.name: each for each in specs})

    async def run(self) -> None:
        self._busy = len(self.lessons.conversations)
        await asyncio.gather(*(self._converse(*each) for each in enumerate(self.lessons.conversations, 1)))
        self.lessons.conversations = [each for each in self.lessons.conversations if each.turns]
        self.lessons.write(self.out)

    async def take(self, answers: str) -> str:
        """Returns the next page."""
        complaints = []
        for name, _, line in (each.strip().partition(" ") for each in answers.splitlines() if each.strip()):
            try:
                question = self.waiting[name]
                question.answer.set_result(self._read(line.strip(), question))
            except (KeyError, ValueError) as error:
                complaints.append(f"NOT TAKEN {name}: {'nothing waits so' if name not in self.waiting else error}")
            else:
                del self.waiting[name]
                self._busy += 1
        await asyncio.sleep(0.05)
        while self._busy:
            await asyncio.sleep(0.05)
        return "\n".join([*complaints, *self._page()]) if self.waiting else "DONE"

    async def _converse(self, number: int, conversation: Conversation) -> None:
        chat = Chat(self.business, f"{self.out.stem}-{number}", conversation.now)
        try:
            for at, turn in enumerate(conversation.turns):
                asides = [
                    self._teach(chat, f"{number}{x}", each) for x, each in zip(_letters(), turn.instead, strict=False)
                ]
                # The asides come first if the turn may write, as they must not see what it wrote.
                if chat.pad.HasField("proposal"):
                    kept = await self._together(asides)
                    played = await self._teach(chat, str(number), turn)
                else:
                    played, *kept = await self._together([self._teach(chat, str(number), turn), *asides])
                turn.instead = [each.exchange for each in kept if each]
                if not played:
                    del conversation.turns[at:]
                    return
                chat.go_on(played)
        finally:
            self._busy -= 1

    async def _together(self, work: Sequence[Awaitable[Played | None]]) -> list[Played | None]:
        left = len(work)
        self._busy += max(0, left - 1)

        async def one(each: Awaitable[Played | None]) -> Played | None:
            nonlocal left
            try:
                return await each
            finally:
                left -= 1
                self._busy -= bool(left)

        return await asyncio.gather(*map(one, work))

    async def _teach(self, chat: Chat, name: str, exchange: Exchange) -> Played | None:
        aside, notices, dropped = not name.isdecimal(), [""], list[bool]()
        chance = Random(f"{chat.id} {exchange.say}").random()

        async def ask(request: Request) -> str:
            to_read = any(tool in "".join(exchange.steps) for tool in _TO_READ)
            is_refused = request.messages[-1]["content"].startswith("Observation: Error")
            goes_on = chance < (GOES_ON_TO_READ if to_read or is_refused else GOES_ON)
            if dropped or (aside and len(exchange.steps) == 1 and not goes_on):
                return ""
            self.waiting[name] = question = _Question(chat, exchange, request, notices.pop() if notices else "")
            self._busy -= 1
            if not (answer := await question.answer):
                dropped.append(True)
            return answer

        for _ in range(TRIES):
            played = await chat.play(exchange, ask, aside=aside)
            if dropped or not played.fault:
                return None if dropped else played
            notices[:], exchange.steps, exchange.planted = [f"REDO ({played.fault}) "], [], []
            exchange.reworded = ""
            exchange.agrees = "yes" if "confirms" in played.fault else exchange.agrees
        return None

    def _read(self, line: str, question: _Question) -> str:
        if not question.request.choices:
            if line not in ("yes", "no", "other"):
                raise ValueError("say yes, no or other")
            return line
        if line == "drop":
            return ""
        line, *plants = (each.strip() for each in line.split("##"))
        if not (parts := _LINE.fullmatch(line)):
            raise ValueError("this is no step")
        rest, first = parts["rest"].strip(), Step(thought=parts["thought"])
        steps = [first]
        if parts["ending"]:
            first.action, first.text = _ENDINGS[parts["ending"]], rest
        else:
            arguments, end = json.JSONDecoder().raw_decode(rest or "{}")
            first.action, first.arguments_json = parts["tool"], to_json(arguments)
            if spec := self.specs.get(first.action):
                first.arguments_json = in_grammar_order(first.arguments_json, spec)
            if beside := rest[end:].strip().removeprefix("=").strip():
                if not (spec and spec.writes):
                    raise ValueError("only a change may have a reply beside it")
                steps.append(Step(action=step_text.FINISH, text=beside))
        exchange, said = question.exchange, steps[-1].text
        exchange.reworded = next((each[1:].strip() for each in plants if each.startswith("= ") and said), "")
        pairs = [(right.strip(), wrong.strip()) for right, _, wrong in (each.partition("=>") for each in plants)]
        exchange.planted = [(x, y) for x, y in pairs if y and x != y and said and (x in said or x in exchange.reworded)]
        return "\n".join(map(step_text.write, steps))

    def _page(self) -> Iterator[str]:
        size, last = 0, None
        for name in sorted(self.waiting, key=lambda each: (int(re.sub(r"\D", "", each)), each)):
            question = self.waiting[name]
            if question.chat is not last and size > LONGEST_PAGE:
                yield "(More wait, and come on the next page.)"
                return
            lines = [*(self._heading(name, question) if question.chat is not last else ()), self._item(name, question)]
            size, last = size + sum(map(len, lines)), question.chat
            yield from lines

    def _heading(self, name: str, question: _Question) -> Iterator[str]:
        chat, shown = question.chat, self._shown.setdefault(question.chat.id, set())
        today = chat.now.astimezone(chat.business.pack.manifest.time_zone)
        yield f"\n## {re.sub(r'[a-z]', '', name)}" + f" (today is {today:%A %Y-%m-%d})" * (not shown)
        shown.add("")
        if chat.history and (mark := f"turn {len(chat.history)}") not in shown:
            shown.add(mark)
            held = "; ".join(
                f"{x.tool} {' '.join(map(str, json.loads(x.arguments_json).values()))}" for x in chat.pad.notes
            )
            asked, told = (inert(each.text) for each in chat.history[-2:])
            yield f"[so far: {asked[:60]} → {told[:260]}] [valid: {held or 'nothing'}]"

    def _item(self, name: str, question: _Question) -> str:
        exchange, shown = question.exchange, self._shown[question.chat.id]
        last = question.request.messages[-1]["content"]
        if not question.request.choices:
            return f"{name} AGREES? {exchange.say}"
        if exchange.steps:
            seen = last.removeprefix("Observation: ")
            seen = f"{seen[:60]}… as above" if seen in shown and len(seen) > 80 else seen
            shown.add(seen)
            return f"{name}> «{exchange.say}» → {seen}"
        lines = [x.replace("Observation:", "  ::") for x in last.splitlines()]
        lines = [f"{x[:40]}… as above" if x in shown and x.startswith("  ::") else x for x in lines]
        shown.update(lines)
        return "\n".join(
            x if x.startswith("  ::") else f"{name}> {question.notice}{x}"
            for x in sorted(lines, key=lambda x: x.startswith("  ::"))
        )


def _letters() -> Iterator[str]:
    yield from (first + second for first in ("", "a", "b") for second in "abcdefghijklmnopqrstuvwxyz")


async def serve(school: School, folder: Path, out: Path, port: int) -> None:
    """A POST to /SCRIPT takes answers, and gives the next page."""
    import uvicorn
    from starlette.applications import Starlette
    from starlette.requests import Request as HttpRequest
    from starlette.responses import PlainTextResponse
    from starlette.routing import Route

    classes: dict[str, tuple[Class, asyncio.Task[None]]] = {}
    opening = asyncio.Lock()

    async def page(request: HttpRequest) -> PlainTextResponse:
        name, tools = request.path_params["name"], ""
        if (out / f"{name}.yaml").exists():
            return PlainTextResponse("DONE\n")
        if name not in classes:
            async with opening:
                made = await Class.begin(school, folder / f"{name}.txt", out / f"{name}.yaml")
            classes[name] = made, asyncio.create_task(made.run())
            if made.lessons.pack != "real_estate":
                told = (
                    f"{x.name} {x.parameters_json}{' (a change)' * x.writes}: {x.purpose}" for x in made.specs.values()
                )
                tools = "\n".join([f"You are {made.business.pack.manifest.profile.role}. Tools:", *told, ""])
        return PlainTextResponse(f"{tools}{await classes[name][0].take((await request.body()).decode())}\n")

    app = Starlette(routes=[Route("/{name}", page, methods=["POST"])])
    await uvicorn.Server(uvicorn.Config(app, port=port, log_level="warning")).serve()
