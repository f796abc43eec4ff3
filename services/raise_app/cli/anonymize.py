"""`raise dataset anonymize`."""

import sys
from collections import defaultdict
from typing import Annotated, Any

import typer

from raise_agent.errors import Rejected
from raise_agent.settings import Settings


def anonymize(seed: Annotated[int, typer.Option(help="Another seed draws other stand-ins.")] = 0) -> None:
    """Replace the personal details in the `text` of JSON Lines, from standard input to standard output.

    Other fields are kept as they are. Lines with the same `conversation_id` share their stand-ins.
    """
    from raise_agent import wire
    from raise_trainer.anonymise import Anonymiser

    anonymiser = Anonymiser(Settings.from_environment().cache, seed)
    records, bad = _read()
    conversations: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for number, record in enumerate(records):
        name = record.get("conversation_id")
        conversations[f"line {number}" if name in (None, "") else f"conversation {name}"].append(record)
    for key, lines in conversations.items():
        for line, text in zip(lines, anonymiser.messages([line["text"] for line in lines], key), strict=True):
            line["text"] = text
    for record in records:
        print(wire.to_json(record))
    if bad:
        raise typer.Exit(1)


def _read() -> tuple[list[dict[str, Any]], int]:
    """All of the input, as a later line may reveal a name in an earlier one; and how many lines were bad."""
    from raise_agent import wire

    records, bad = [], 0
    for number, line in enumerate(sys.stdin.buffer, 1):
        try:
            if line.strip():
                if not isinstance((record := wire.json_object(line)).get("text"), str):
                    raise Rejected("it has no string `text`")
                records.append(record)
        except Rejected as error:
            bad += 1
            print(f"raise: left out line {number}: {error}", file=sys.stderr)
    return records, bad
