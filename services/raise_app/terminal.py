"""`raise chat` for a person."""

import asyncio
import json
import re
import sys
import uuid
from collections.abc import AsyncIterator, Sequence
from typing import Any

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import WordCompleter
from rich.console import Console, Group
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from raise_agent import scratchpad, wire
from raise_agent.errors import NotFound, Rejected, Unavailable
from raise_agent.pack import Pack
from raise_agent.steps import OUTCOMES
from raise_agent.text import clip, storable
from raise_agent.v1.dialogue_pb2 import GetConversationRequest
from raise_agent.v1.messages_pb2 import InboundMessage, Reply
from raise_agent.v1.turn_pb2 import Scratchpad, Step
from raise_app.link import Link
from raise_app.piped import input_lines

COMMANDS = {
    "/open": "ID: open something, as a customer would in the app",
    "/scratchpad": "show what the agent has noted",
    "/new": "start a new conversation",
    "/resume": "take the conversation back from a person",
    "/help": "show this list",
    "/quit": "leave (or Ctrl-D)",
}
_WITH_PERSON = "A person has this conversation now, so the agent is silent. /resume takes it back."
_ORIGINS = {"scratchpad": "from the scratchpad", "proposal": "proposed", "write": "confirmed"}
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def new_conversation_id() -> str:
    return f"chat-{uuid.uuid4().hex[:12]}"


class Terminal:
    def __init__(self, link: Link, pack: Pack, conversation_id: str) -> None:
        self._link = link
        self._pack = pack
        self._conversation_id = conversation_id
        self._console = Console(highlight=False)

    async def chat(self, highlights: Sequence[str]) -> None:
        self._welcome(highlights)
        async for line in self._lines():
            command, _, argument = line.strip().partition(" ")
            if command in ("/quit", "/exit"):
                return
            try:
                if command.startswith("/"):
                    await self._obey(command, argument.strip())
                elif command:
                    await self._send(InboundMessage(text=line))
            except (Rejected, Unavailable) as error:
                self._say(str(error), "red")
            except asyncio.CancelledError:
                self._say("Stopping, once this turn is done. Ctrl-C again stops at once.", "dim")
                raise
            self._console.print()

    async def _lines(self) -> AsyncIterator[str]:
        if not sys.stdin.isatty():
            async for line in input_lines():
                self._say(f"you › {line}", "bold")
                yield line
            return
        commands = WordCompleter(list(COMMANDS), meta_dict=COMMANDS, sentence=True)
        session = PromptSession[str]([("bold", "you › ")], completer=commands, reserve_space_for_menu=0)
        while True:
            try:
                yield storable(await session.prompt_async(handle_sigint=False))
            except KeyboardInterrupt:  # Ctrl-C drops what was typed, and leaves if nothing was
                if not session.default_buffer.text:
                    return
            except EOFError:
                return

    async def _obey(self, command: str, argument: str) -> None:
        match command:
            case "/help":
                self._console.print(_grid(COMMANDS))
            case "/new":
                self._conversation_id = new_conversation_id()
                self._say("This is a new conversation.", "dim")
            case "/resume":
                await self._send(InboundMessage(control="resume"))
                self._say("The agent has the conversation.", "dim")
            case "/scratchpad":
                await self._show_scratchpad()
            case "/open":
                slots = [name for name, slot in self._pack.manifest.slots.items() if slot.kind == "entity"]
                if not argument or not slots:
                    raise Rejected("/open needs an id or a name" if slots else "This pack has nothing to open.")
                slot, _, value = argument.partition(" ")
                await self._send(InboundMessage(entities={slot: value} if slot in slots else {slots[0]: argument}))
            case _:
                raise Rejected(f"There is no command {command}: /help lists them.")

    async def _send(self, message: InboundMessage) -> None:
        message.pack, message.conversation_id = self._pack.name, self._conversation_id
        message.message_id = uuid.uuid4().hex
        with self._console.status("", spinner_style="dim"):
            async for event in self._link.stream(message):
                if event.HasField("step"):
                    self._show_step(event.step)
                elif event.HasField("reply"):
                    self._show_reply(event.reply)
                elif event.no_reply == "with_person":
                    self._say(_WITH_PERSON, "yellow")

    def _welcome(self, highlights: Sequence[str]) -> None:
        manifest = self._pack.manifest
        parts = [manifest.welcome or f"You are chatting with {manifest.profile.role}.", "\n".join(highlights)]
        if manifest.starters:
            parts.append("\n".join(["Try:", *(f"  {starter}" for starter in manifest.starters)]))
        body = _text("\n\n".join(part for part in parts if part))
        self._console.print(Panel(body, title="RAISE", subtitle="/help lists the commands", expand=False), "")

    def _show_step(self, step: Step) -> None:
        if step.action and step.action not in OUTCOMES:
            origin = f"  ({_ORIGINS[step.origin]})" if step.origin in _ORIGINS else ""
            self._say(f"  → {step.action} {step.arguments_json}{origin}", "dim")
        if step.observation.error:
            self._say(f"  ✗ {clip(step.observation.error, 200)}", "dim")

    def _show_reply(self, reply: Reply) -> None:
        colour = "red" if reply.outcome == "failed" else "green"
        self._console.print(_grid({"agent ›": reply.text}, f"bold {colour}"))
        for card in reply.cards:
            body = _card(wire.to_dict(card.data))
            self._console.print(Panel(body, title=_text(card.title), expand=False, border_style="cyan"))
        if reply.outcome == "handoff":
            self._say(_WITH_PERSON, "yellow")

    async def _show_scratchpad(self) -> None:
        request = GetConversationRequest(pack=self._pack.name, conversation_id=self._conversation_id, limit=1)
        try:
            pad = (await self._link.conversation(request)).scratchpad
        except NotFound:
            pad = Scratchpad()
        lines = {
            "in focus": ", ".join(entity.id for entity in pad.focus),
            "wants": ", ".join(f"{want.slot} {json.loads(want.value_json)}" for want in pad.wants),
            "proposal": pad.proposal.question,
        }
        for number, note in enumerate(pad.notes, 1):
            aside = "" if note in scratchpad.relevant_notes(pad) else " (out of focus)"
            lines[f"note {number}"] = f"{note.tool} {note.arguments_json}{aside}\n{clip(note.observation.text, 200)}"
        filled = {name: line for name, line in lines.items() if line}
        self._console.print(_grid(filled) if filled else "The scratchpad is empty.")

    def _say(self, text: str, style: str) -> None:
        self._console.print(_text(text, style))


def _text(text: str, style: str = "") -> Text:
    """Never markup, and never an escape sequence."""
    return Text(_CONTROL.sub("\ufffd", text), style)


def _grid(rows: dict[str, str], style: str = "bold") -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    for name, value in rows.items():
        table.add_row(_text(name, style), _text(value))
    return table


def _card(data: dict[str, Any]) -> Group:
    """A card's fields arrive in no order. Short ones come first, then sentences, then lists of records as tables."""
    fields, tables = {}, []
    for name, value in sorted(data.items(), key=lambda field: (len(_shown(field[1])) > 40, field[0])):
        if isinstance(value, list) and value and all(isinstance(each, dict) for each in value):
            columns = sorted({column for record in value for column in record})
            table = Table(title=_text(f"\n{_label(name)}", "bold"), title_justify="left", box=None, pad_edge=False)
            for column in columns:
                table.add_column(_text(_label(column)), header_style="dim", justify="right", overflow="fold")
            for record in value:
                table.add_row(*(_text(_shown(record.get(column))) for column in columns))
            tables.append(table)
        else:
            fields[_label(name)] = _shown(value)
    return Group(_grid(fields), *tables)


def _label(name: str) -> str:
    return name.replace("_", " ")


def _shown(value: Any) -> str:
    if isinstance(value, list):
        return "\n".join(map(_shown, value))
    if isinstance(value, dict):
        return ", ".join(f"{_label(name)} {_shown(each)}" for name, each in sorted(value.items()))
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return f"{value:,.15g}" if abs(value) >= 10_000 else f"{value:.15g}"  # a year has no comma
    return "" if value is None else str(value)
