"""The scratchpad: the entities that have come up, what the customer wants, and what tools have said.

A note answers only while it is fresh, until the next import, and only for the user that it was fetched for.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

from raise_agent.packs.manifest import Slot
from raise_agent.rpc.wire import moment, timestamp
from raise_agent.v1.messages_pb2 import Entity
from raise_agent.v1.tools_pb2 import Reading
from raise_agent.v1.turn_pb2 import Note, Scratchpad, Step, Want

MAX_NOTES, MAX_ENTITIES = 24, 24
MAX_PAST_BYTES = 64 * 1024
WRITE_LASTS = timedelta(days=7)
CLOCK_SKEW_SECONDS = 60
MAX_FOCUS = 5  # of one slot


def absorb(pad: Scratchpad, reading: Reading, slots: Mapping[str, Slot], now: datetime | None) -> None:
    """Take in what an utterance revealed. Without its time, only the wants that do not go stale are kept."""
    entities = []
    for mention in reading.mentions:
        if (slot := slots.get(mention.slot)) is None:
            continue
        if slot.kind == "entity":
            entities.append(Entity(slot=mention.slot, id=json.loads(mention.value_json)))
            continue
        want = Want(slot=mention.slot, value_json=mention.value_json, position=reading.position)
        set_want(pad, want, slot, now)
    turn_to(pad, entities)
    pad.read_through = max(pad.read_through, reading.position)


def set_want(pad: Scratchpad, want: Want, slot: Slot, now: datetime | None) -> None:
    if slot.minutes is not None:
        if not now:
            return
        want.stale_at.FromDatetime(now + timedelta(minutes=slot.minutes))
    drop_want(pad, want.slot)
    pad.wants.append(want)


def drop_want(pad: Scratchpad, slot: str) -> None:
    _replace(pad.wants, [each for each in pad.wants if each.slot != slot])


def turn_to(pad: Scratchpad, entities: Sequence[Entity]) -> None:
    """Put entities in focus. A new one clears the rest: what belonged to the old one does not stay."""
    named: dict[str, list[Entity]] = {}
    for entity in entities:
        if entity not in named.setdefault(entity.slot, []):
            named[entity.slot].append(entity)
        if entity not in pad.entities:
            pad.entities.append(entity)
    del pad.entities[:-MAX_ENTITIES]
    familiar = all(entity in pad.focus for entity in entities)
    # Picking one of several leaves the others' surroundings behind too.
    narrowed = any(len(named[slot]) < len(focused(pad, slot)) for slot in named)
    kept = [each for each in pad.focus if each.slot not in named] if familiar and not narrowed else []
    _replace(pad.focus, [*kept, *(entity for group in named.values() for entity in group[:MAX_FOCUS])])


def jot(pad: Scratchpad, steps: Sequence[Step], now: datetime) -> None:
    """Take in a turn's results: they become notes, and what the model asked about comes into focus."""
    results = [step for step in steps if step.origin and not step.observation.error]
    for step in results:
        about, wrote = step.observation.about, step.origin == "write"
        if len(about) > len({entity.slot for entity in about}) and not step.ahead:
            _replace(pad.offered, about)
        if wrote:  # what was read before may have changed
            forget_reads(pad)
        note = Note(tool=step.action, arguments_json=step.arguments_json, observation=step.observation)
        note.position, note.wrote, note.ahead = pad.read_through, wrote or step.observation.is_kept, step.ahead
        if step.origin == "tool" and not (note.wrote or step.observation.fresh_seconds):
            _retire(pad, [note])
        elif wrote or step.origin == "tool":
            _replace(pad.past, [each for each in pad.past if not _same_call(each, step.action, step.arguments_json)])
            note.observation.fresh_seconds = step.observation.fresh_seconds or int(WRITE_LASTS.total_seconds())
            note.stale_at.CopyFrom(timestamp(now + timedelta(seconds=note.observation.fresh_seconds)))
            others = [each for each in pad.notes if not _same_call(each, step.action, step.arguments_json)]
            _replace(pad.notes, [*others, note][-MAX_NOTES:])
    pad.last_tool = next((step.action for step in reversed(steps) if step.arguments_json), "")
    turn_to(pad, [entity for step in results if not step.ahead for entity in step.observation.about])


def hand_to(pad: Scratchpad, user_id: str) -> None:
    """Several people may write in one conversation, and a tool may answer each of them differently."""
    if pad.user_id != user_id:
        _replace(pad.notes, [note for note in pad.notes if note.lent])
        pad.ClearField("past")
    pad.user_id = user_id


def forget_reads(pad: Scratchpad) -> None:
    _retire(pad, [note for note in pad.notes if not note.wrote])
    _replace(pad.notes, [note for note in pad.notes if note.wrote])


def move_to_edition(pad: Scratchpad, edition: int) -> None:
    _replace(pad.notes, [note for note in pad.notes if note.wrote or note.observation.edition >= edition])
    _replace(pad.past, [note for note in pad.past if note.wrote or note.observation.edition >= edition])
    pad.edition = edition


def forget_stale(pad: Scratchpad, now: datetime) -> None:
    _retire(pad, [note for note in pad.notes if not _is_fresh(note, now)])
    _replace(pad.notes, [note for note in pad.notes if _is_fresh(note, now)])
    _replace(pad.wants, [want for want in pad.wants if not want.HasField("stale_at") or moment(want.stale_at) > now])


def relevant_notes(pad: Scratchpad) -> list[Note]:
    """Those on what is in focus, oldest first."""
    return [note for note in pad.notes if all(entity in pad.focus for entity in note.observation.about)]


def note_for(pad: Scratchpad, tool: str, arguments_json: str) -> Note | None:
    """What is to be kept is kept again, as something else may have replaced it since."""
    return next((x for x in pad.notes if _same_call(x, tool, arguments_json) and not x.observation.is_kept), None)


def focused(pad: Scratchpad, slot: str) -> list[str]:
    return [entity.id for entity in pad.focus if entity.slot == slot]


def values(pad: Scratchpad, slot: str) -> list[Any]:
    """What the slot could be: the entities in focus, or the customer's want."""
    return focused(pad, slot) or [json.loads(want.value_json) for want in pad.wants if want.slot == slot]


def _retire(pad: Scratchpad, notes: Sequence[Note]) -> None:
    """Only the last result of each call is kept, and only so much in all."""
    if notes:
        own = [note for note in (*pad.past, *notes) if not note.lent]
        past = list({(note.tool, note.arguments_json): note for note in own}.values())[-MAX_NOTES:]
        while sum(note.ByteSize() for note in past) > MAX_PAST_BYTES:
            past.pop(0)
        _replace(pad.past, past)


def _is_fresh(note: Note, now: datetime) -> bool:
    """One that seems to have been made in the future came with a wrong clock."""
    return 0 < (moment(note.stale_at) - now).total_seconds() <= note.observation.fresh_seconds + CLOCK_SKEW_SECONDS


def _same_call(note: Note, tool: str, arguments_json: str) -> bool:
    return note.tool == tool and json.loads(note.arguments_json) == json.loads(arguments_json)


def _replace(field: Any, items: Iterable[Any]) -> None:
    items = list(items)
    del field[:]
    field.extend(items)
