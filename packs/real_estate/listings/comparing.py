"""The tool that sets homes side by side."""

from collections.abc import Callable
from decimal import Decimal
from typing import Annotated

from pydantic import Field

from raise_agent import Card, Context, Result, ToolError, tool

from ..catalog import FRESH, Catalog, House, Row, catalog, find_house, listed, pick, plain, rounded
from . import showing

_COMPARED = (
    "community", "district", "price", "price_text", "area", "bedrooms", "bathrooms", "floor", "facing", "renovation",
    "elevator", "balcony", "school_district", "subway_metres", "status",
)  # fmt: skip
_UNSAID = ("address", "community", "district", "status")


@tool(examples=[{"house_ids": ["H1001", "H1002"]}], fresh=FRESH, small_models=False)
async def compare_homes(
    context: Context, house_ids: Annotated[list[House], Field(min_length=2, max_length=5)]
) -> Result:
    """Homes side by side: what they share, where they differ, and by how much in price and size."""
    units = await catalog(context)
    houses = {house["id"]: house for house in [await find_house(context, name) for name in house_ids]}
    if len(houses) < 2:
        raise ToolError("Those are the same home. Which other shall I compare it with?")
    to_let = [name for name, house in houses.items() if house["to_let"]]
    if 0 < len(to_let) < len(houses):
        for_sale = listed([name for name in houses if name not in to_let])
        raise ToolError(f"A rent can't be compared with a sale price. To let: {listed(to_let)}. For sale: {for_sale}.")
    sheets = {name: _sheet(house, showing.ROOM // len(houses)) for name, house in houses.items()}
    same, different = {}, {}
    for fact in dict.fromkeys(fact for sheet in sheets.values() for fact in sheet):
        first, *others = (values := {name: sheet.get(fact) for name, sheet in sheets.items()}).values()
        if any(each != first for each in others):
            different[fact] = values
        elif first is not None:
            same[fact] = first
    measures = _measures(units, to_let=bool(to_let))
    told = [_ranked(different[fact], *measure) for fact, measure in measures.items() if fact in different]
    told += [_listed(fact, values) for fact, values in different.items() if fact not in (*measures, *_UNSAID)]
    if shared := [f"{_label(fact)} {showing.say(value)}" for fact, value in same.items() if fact not in _UNSAID]:
        told.append(f"The same for each: {', '.join(shared)}.")
    told += [f"{name} is not on offer." for name, house in houses.items() if not house["on_offer"]]
    rows = [{" ": _label(fact), **values} for fact, values in different.items()]
    card = Card("comparison", " or ".join(houses), {"differences": rows} | units.on_cards)
    facts = {"to_let": bool(to_let), "same": same, "different": different}
    text = " ".join(filter(None, told)) or f"I know of no difference between {listed(list(houses))}."
    return Result(facts, text, [("house_id", name) for name in houses], [card] if rows else [])


def _sheet(house: Row, room: int) -> Row:
    is_rated = house["price"] and house["area"] and not house["to_let"]
    rate = {"price_per_area": rounded(house["price"] / house["area"]) if is_rated else None}
    facts = {"address": house["name"], **pick(house, *_COMPARED), **rate}
    return facts | {name: value for name, value in showing.details(house, room).items() if facts.get(name) is None}


def _measures(units: Catalog, *, to_let: bool) -> dict[str, tuple[str, Callable[[Decimal], str], bool]]:
    """What the first in each ranking is called, how a value is said, and whether the highest comes first."""
    return {
        "price": ("cheapest", lambda price: units.money(price) + " a month" * to_let, False),
        "area": ("biggest", units.area, True),
        "price_per_area": ("cheapest for its size", units.per_area, False),
        "subway_metres": ("nearest the subway", lambda metres: f"{plain(metres)} metres", False),
    }


def _ranked(values: Row, title: str, say: Callable[[Decimal], str], descending: bool) -> str:
    """With the sums done, as a small model can do none."""
    numbers = {name: Decimal(value) for name, value in values.items() if isinstance(value, int | Decimal)}
    if len(set(numbers.values())) < 2:
        return ""
    ranking = sorted(numbers, key=numbers.__getitem__, reverse=descending)
    best = numbers[ranking[0]]
    first = listed([name for name in ranking if numbers[name] == best])
    others = (
        f"{name} is {say(numbers[name])}, {say(abs(numbers[name] - best))} {'less' if descending else 'more'}"
        for name in ranking
        if numbers[name] != best
    )
    return f"{title.capitalize()}: {first} at {say(best)}; {'; '.join(others)}."


def _listed(fact: str, values: Row) -> str:
    return f"{_label(fact).capitalize()}: {', '.join(f'{name} {showing.say(each)}' for name, each in values.items())}."


def _label(fact: str) -> str:
    return fact.replace("_", " ")
