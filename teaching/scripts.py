"""A customer's script, as briefs/customer.md describes it, with an agency's own homes in its blanks."""

import re
from datetime import UTC, datetime, time, timedelta
from random import Random

from packs.real_estate.catalog import HOUSES, catalog
from raise_agent import Context
from raise_agent.v1.tools_pb2 import Caller
from teaching.agencies import FOUNDED
from teaching.files import Conversation, Exchange
from teaching.playing import Business

_OPENED = re.compile(r"\[open ([^\]]+)\] ?")


async def conversations(script: str, business: Business, chance: Random) -> list[Conversation]:
    entities = [name for name, slot in business.pack.manifest.slots.items() if slot.kind == "entity"]
    made = []
    for block in re.split(r"\n\s*\n", script.strip()):
        blanks: dict[str, str] = {}
        if business.name == "real_estate":
            async with business.tools.context(Caller()) as context:
                blanks = await _blanks(context, chance)
        for blank, value in blanks.items():
            block = block.replace(f"{{{blank}}}", value)
        turns: list[Exchange] = []
        for line in filter(str.strip, block.splitlines()):
            exchange = Exchange(say=_OPENED.sub("", line.removeprefix("|")).strip())
            if (opened := _OPENED.search(line)) and entities:
                is_community = any(opened[1] == blanks.get(f"C{number}") for number in (1, 2, 3))
                exchange.opened = {"community" if is_community else entities[0]: opened[1]}
            if line.startswith("|"):
                exchange.opened = exchange.opened or turns[-1].opened
                turns[-1].instead = [*turns[-1].instead, exchange]
            else:
                turns.append(exchange)
        day = FOUNDED + timedelta(chance.randrange(1, 340))
        made.append(Conversation(now=datetime.combine(day, time(chance.randint(13, 16)), UTC), turns=turns))
    return made


async def _blanks(context: Context, chance: Random) -> dict[str, str]:
    houses = await context.rows(
        f"{HOUSES} WHERE to_let OR l.id LIKE %(last)s ORDER BY l.id", last=f"%{chance.randrange(10)}"
    )
    for_sale = [each for each in houses if each["for_sale"]]
    [sold] = await context.rows("SELECT max(id) AS id FROM listings WHERE NOT (for_sale OR to_let)")
    people = await context.rows("SELECT name FROM consultants ORDER BY id")
    blanks = {"N1": chance.choice(people)["name"], "SOLD": sold["id"], "NOHOME": f"H{chance.randint(9300, 9999)}"}
    blanks["$"] = (await catalog(context)).currency
    for number, house in enumerate(chance.sample(for_sale, 3), 1):
        for letter, column in {"H": "id", "A": "name", "C": "community"}.items():
            blanks |= {f"{letter}{number}": house[column], f"{letter.lower()}{number}": house[column].lower()}
        for sign, shift in {"+": chance.randint(1, 8), "-": -chance.randint(0, 7)}.items():
            tens = (int(house["price"]) - 1) // 10_000 + shift
            blanks |= {f"K{number}{sign}": str(10 * tens), f"W{number}{sign}": str(tens)}
    for number, district in enumerate(chance.sample(sorted({each["district"] for each in for_sale}), 2), 1):
        blanks |= {f"D{number}": district, f"d{number}": district.lower()}
    for number, house in enumerate(chance.sample([each for each in houses if each["to_let"]], 2), 1):
        blanks |= {f"R{number}": house["id"], f"r{number}": house["id"].lower()}
    return blanks
