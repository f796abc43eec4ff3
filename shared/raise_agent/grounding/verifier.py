"""The verifier for meaning: what a model is shown of a reply and its record, and what it answers."""

import json
from functools import cache
from importlib import resources

from pydantic import BaseModel, ValidationError

from raise_agent.errors import Unavailable
from raise_agent.grounding.exact import Findings
from raise_agent.grounding.record import Entry, Record
from raise_agent.models import Model
from raise_agent.text import clip
from raise_agent.turn.prompt import Message, count_tokens, inert

_SPEAKERS = {"customer": "customer", "agent": "agent", "human_agent": "colleague"}
_LENGTHS = (200_000, 32_000, 16_000, 8_000, 4_000)  # of one result or message, until the prompt fits
_RECENT = 8  # utterances, before which the agent's own are left out


class Objection(BaseModel):
    words: str
    why: str


class Answer(BaseModel):
    figures: dict[str, str | int | float | None] = {}
    wrong: list[Objection]
    sources: list[int] = []
    unknown: bool | None = None


async def ask(verifier: Model, reply: str, record: Record, found: Findings) -> Answer:
    """Raises RaiseError if the model fails, or its answer cannot be read."""
    for length in _LENGTHS:
        messages = _prompt(reply, record, found, length)
        if sum(count_tokens(each["content"]) for each in messages) <= verifier.profile.prompt_tokens:
            break
    text = await verifier.text(messages)
    try:  # Two objects do not parse, so one that it quotes from the data cannot pass for its answer.
        return Answer.model_validate_json(text[text.find("{") : text.rfind("}") + 1])
    except ValidationError:
        raise Unavailable("the verifier's answer is not in the format that it was asked for") from None


def _prompt(reply: str, record: Record, found: Findings, length: int) -> list[Message]:
    memory, pad, numbered = record.memory, record.memory.scratchpad, list(enumerate(record.entries, 1))
    said = [*memory.history, *memory.query]
    said = [each for each in said[:-_RECENT] if each.speaker != "agent"] + said[-_RECENT:]
    done = ", ".join(f"[{number}]" for number, entry in numbered if entry.is_done)
    sections = {
        "Summary of the conversation's start": [
            f"{_SPEAKERS.get(each.speaker, 'summary')}: {_data(each.text, length)}" for each in memory.summary
        ],
        "Conversation": [
            f"{_SPEAKERS.get(each.speaker, 'notice')}: {_data(each.text, length)}"
            + (f" (opened {_data(' '.join(sorted(each.entities.values())))})" if each.entities else "")
            for each in said
        ],
        "Wants that the agent has noted": [inert(f"{want.slot} {want.value_json}") for want in pad.wants],
        "Sources": [f"[{number}] {_entry(entry, length)}" for number, entry in numbered] or ["none"],
        "Journal": [
            f"Now: {record.now}",
            f"Done: {done or 'nothing'}",
            *([f"Proposed earlier: {_data(pad.proposal.question)}"] if pad.proposal.question else []),
            f"Being passed to a person: {'yes' if record.hands_off else 'no'}",
        ],
        "Reply": [_data(reply)],
        "Contacts that only the customer gave": [_data(each.written) for each in found.borrowed],
        "Figures to account for": [*dict.fromkeys(_data(each.written) for each in found.figures)],
    }
    user = "\n\n".join("\n".join([f"{title}:", *lines]) for title, lines in sections.items() if lines)
    rules = [_instructions("verifier"), *([] if record.occasion == "reply" else [_instructions(record.occasion)])]
    system = "\n".join([*rules, f"# The business\n\n{record.business}"])
    return [{"role": "system", "content": system}, {"role": "user", "content": user}]


def _entry(entry: Entry, length: int) -> str:
    seen = entry.observation
    if example := entry.example:
        about = f", true of {_data(', '.join(example.about))} and no other" if example.about else ""
        whole = " (It outranks any look-up. Object if the reply gives only part of it.)" * example.settles
        return f"{entry.kind} to {_data(entry.asked, length)}{about}: {_data(seen.text, length)}{whole}"
    if entry.kind == "passage":
        return f"passage of {_data(entry.asked, length)}: {_data(seen.text, length)}"
    parts = [
        f"{entry.kind} {inert(entry.source.name)} {clip(inert(entry.asked), length)}",
        seen.facts_json and f"facts {clip(inert(seen.facts_json), length)}",
        seen.text != seen.facts_json and seen.text and f"text {_data(seen.text, length)}",
        seen.error and f"error {_data(seen.error, length)}",
    ]
    return " | ".join(part for part in parts if part)


def _data(text: str, length: int | None = None) -> str:
    """One quoted line, which can close neither its quotation nor its section."""
    lines = "\n".join(inert(line) for line in text.splitlines() if line.strip())
    return json.dumps(clip(lines, length) if length else lines, ensure_ascii=False)


@cache
def _instructions(name: str) -> str:
    return resources.files(__package__).joinpath("prompts", f"{name}.txt").read_text(encoding="utf-8")
