"""Finding houses and communities by id or by name, and writing the catalog's amounts."""

import difflib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from typing import Annotated, Any

from pydantic import Field

from raise_agent import Context, ToolError

Row = dict[str, Any]
House = Annotated[str, Field(min_length=1, max_length=200, description="id or address")]
Community = Annotated[str, Field(min_length=1, max_length=200, description="name or id")]
Name = Annotated[str, Field(min_length=1, max_length=200)]
Amount = Annotated[Decimal, Field(gt=0, lt=10**12)]

HOUSES = """
    SELECT l.*, c.name AS community, c.district, c.subway_metres
    FROM listings AS l JOIN communities AS c ON c.id = l.community_id
"""


@dataclass(frozen=True)
class Catalog:
    city: str
    currency: str
    area_unit: str
    fictional: bool

    def money(self, amount: Decimal) -> str:
        return f"{self.currency}{amount:,.0f}" if amount == int(amount) else f"{self.currency}{amount:,.2f}"

    def area(self, size: Decimal) -> str:
        return f"{plain(size)} {self.area_unit}"

    def per_area(self, amount: Decimal) -> str:
        return f"{self.money(amount)} per {self.area_unit}"


async def catalog(context: Context) -> Catalog:
    [row] = await context.rows("SELECT city, currency, area_unit, fictional FROM catalog")
    return Catalog(**row)


async def find_house(context: Context, name: str) -> Row:
    found = await context.rows(f"{HOUSES} WHERE l.id = upper(%(name)s) OR lower(l.name) = lower(%(name)s)", name=name)
    if not found:
        raise ToolError(f"I can't find a home called {name}. Could you check its id or address?")
    if len(found) > 1:
        raise ToolError(f"More than one home is called {name}: {listed([row['id'] for row in found])}. Which is it?")
    return found[0]


async def find_community(context: Context, name: str) -> Row:
    query = "SELECT * FROM communities WHERE id = upper(%(name)s) OR lower(name) = lower(%(name)s)"
    if found := await context.rows(query, name=name):
        return found[0]
    names = [row["name"] for row in await context.rows("SELECT name FROM communities")]
    close = difflib.get_close_matches(name.title(), names, n=1, cutoff=0.8)
    raise ToolError(f"I can't find a community called {name}." + "".join(f" Did you mean {each}?" for each in close))


async def find_district(context: Context, name: str) -> str:
    districts: list[str] = [row["district"] for row in await context.rows("SELECT DISTINCT district FROM communities")]
    for district in districts:
        if district.casefold() == name.casefold():
            return district
    raise ToolError(f"I can't find a district called {name}. There are {listed(sorted(districts))}.")


def about(house: Row) -> list[tuple[str, str]]:
    return [("house_id", house["id"]), ("community", house["community"])]


def pick(row: Row, *names: str) -> Row:
    return {name: row[name] for name in names}


def rounded(value: Decimal, places: int = 0) -> Decimal:
    """Halves go up, as they do on an invoice. Negative places round to tens, hundreds and so on."""
    return value.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP) + 0


def percent_change(old: Decimal, new: Decimal) -> Decimal:
    return rounded((new - old) / old * 100, 1)


def plain(number: Decimal) -> str:
    return f"{number.normalize():f}"


def up_or_down(percent: Decimal) -> str:
    return f"{'up' if percent > 0 else 'down'} {plain(abs(percent))}%" if percent else "unchanged"


def day(when: date) -> str:
    return f"{when.day} {when:%B %Y}"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
