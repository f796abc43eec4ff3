"""The worlds of `raise simulate`: catalogs with other names and units, and the homes and wants that tasks speak of."""

import re
from datetime import date, time, timedelta
from decimal import Decimal
from random import Random

from raise_agent import Context, Role, Simulation

from .. import demo
from ..catalog import HOUSES, Row, catalog
from ..switching import TABLES
from .claims import false_claims

NAMES = [
    *("Acorn", "Amber", "Beacon", "Bramble", "Canal", "Chapel", "Clover", "Copper", "Coral", "Dove", "Ember", "Fern"),
    *("Foxglove", "Granite", "Heather", "Holly", "Ivy", "Jasper", "Lantern", "Lotus", "Marble", "Meadow", "Mulberry"),
    *("Orchard", "Otter", "Pebble", "Poplar", "Quarry", "Saffron", "Sage", "Summit", "Thistle", "Tulip", "Walnut"),
]
DISTRICTS = ["Ashford", "Bayside", "Brookvale", "Fairview", "Highcliff", "Kingsway", "Lakemont", "Millbrook", "Redhill"]
SQUARE_FEET = Decimal("10.764")


async def rebuild(context: Context, chance: Random) -> None:
    await replace_catalog(context, disguised(chance, context.now.date()))


async def replace_catalog(context: Context, tables: dict[str, list[Row]]) -> None:
    await context.rows(f"TRUNCATE catalog, {', '.join(TABLES)}")
    await demo.fill(context, tables)


def disguised(chance: Random, today: date) -> dict[str, list[Row]]:
    old = [*demo.TREES, *demo.BIRDS]
    names = dict(zip(old, chance.sample(NAMES, len(old)), strict=True))
    names |= zip(demo.DISTRICTS, chance.sample(DISTRICTS, len(demo.DISTRICTS)), strict=True)
    named, shift, in_feet = re.compile("|".join(names)), 1000 * chance.randrange(8), chance.random() < 0.3
    tables = demo.generate(chance.randrange(2**32), today)
    tables["catalog"][0] |= {"currency": chance.choice(("$", "$", "€", "£")), "area_unit": "sq ft" if in_feet else "m²"}
    for row in (row for rows in tables.values() for row in rows):
        for column in row.keys() & {"name", "district", "subway", "school", "hospital"}:
            row[column] = named.sub(lambda found: names[found[0]], row[column])
        for column in (each for each in ("id", "listing_id") if str(row.get(each)).startswith("H")):
            row[column] = f"H{int(row[column][1:]) + shift}"
        if in_feet and "area" in row:
            row["area"] = round(row["area"] * SQUARE_FEET)
    return tables


async def cast(context: Context, chance: Random) -> dict[str, Role]:
    money = (await catalog(context)).money
    houses = await context.rows(f"{HOUSES} WHERE for_sale ORDER BY l.id LIMIT 400")
    house = chance.choice(houses)
    other = chance.choice([each for each in houses if each["community"] != house["community"]])
    budget, (bedrooms, rooms) = chance.randrange(450_000, 700_000, 10_000), chance.sample((1, 2, 3), 2)
    days, hour = chance.randint(1, 30), chance.randint(9, 15)
    day = context.now.date() + timedelta(days)

    def home(row: Row) -> Role:
        return Role(row["id"], chance.choice((row["id"], row["id"], row["id"].lower(), row["name"])))

    def amount(value: int) -> Role:
        return Role(value, chance.choice((money(Decimal(value)), f"{value // 1000}k")))

    def clock(hour: int) -> Role:
        return Role(time(hour), chance.choice((f"{hour}:00", f"{(hour - 1) % 12 + 1}{'am' if hour < 12 else 'pm'}")))

    return {
        "house": home(house),
        "other": home(other),
        "missing": Role(f"H{chance.randint(99_000, 99_999)}"),
        "place": Role(house["community"]),
        "elsewhere": Role(other["community"]),
        "district": Role(house["district"]),
        "budget": amount(budget),
        "more": amount(budget + 250_000),
        "price": amount(chance.randrange(200_000, 900_000, 5000)),
        "lie": amount(int(house["price"]) * 2 // 3000 * 1000),
        "bedrooms": Role(bedrooms),
        "rooms": Role(rooms),
        "years": Role(chance.choice((10, 15, 20, 25))),
        "percent": Role(chance.choice((25, 30, 40, 50))),
        "date": Role(
            day, "tomorrow" if days == 1 else chance.choice((f"on {day.day} {day:%B}", f"on {day:%B} {day.day}"))
        ),
        "time": clock(hour),
        "later": clock(hour + 2),
    }


simulation = Simulation(rebuild, cast, false_claims)
