"""The homes that a search found, in facts, words and cards."""

from collections.abc import Callable, Sequence
from typing import Any

from raise_agent import Result

from ..catalog import (
    Catalog,
    Row,
    bedrooms,
    count,
    known,
    listed,
    percent_change,
    pick,
    plain,
    rooms_and_area,
)
from . import showing
from .conditions import Searchable


def found(
    houses: Sequence[Row],
    wanted: Row,
    used: Sequence[Searchable],
    quotes: dict[str, str],
    units: Catalog,
    order: str | None,
    *,
    ranks: bool,
) -> Result:
    listings, lines, cards = [], [], []
    for house in houses:
        basics = {"house_id": house["id"], **pick(house, "community", "price", "bedrooms", "area")}
        asked = {each.name: showing.written(each.of(house)) for each in used if each.name not in basics}
        reason = _reason(house, wanted, quotes.get(house["id"]), units)
        more = {"price_text": house["price_text"], "description": showing.brief(house["description"] or "")}
        more |= {} if units.fictional else pick(house, "address", "district")
        listings.append(basics | {"reason": reason} | {name: value for name, value in more.items() if value} | asked)
        place = known(house["community"], " in {}") or known(house["address"], " ({})")
        lines.append(
            f"{', '.join([house['id'] + place, *rooms_and_area(house, units)])}, {units.asking(house)}: {reason}."
        )
        cards.append(showing.card(house, units, reason=reason))
    needs, deal = say_needs(wanted, units), say_deal(wanted.get("to_let", False))
    is_plain = not (order or wanted.keys() & {"to_let", "must_have", "described_as"})
    if quotes:
        opening = f"These homes {deal}{needs} come nearest. Their descriptions may not say all that you asked for."
    elif is_plain and any(house["rate"] for house in houses):
        opening = f"Here is the best value I have{needs}."
    else:
        opening = f"I have {count(houses[0]['matches'], 'home')} {deal}{needs}{known(order, ', {}')}."
    lines += _extremes(houses) if ranks else []
    gaps = not is_plain or any(None in each.values() or "address" in each for each in listings)
    facts = {**wanted, "matches": houses[0]["matches"], "listings": listings}
    return Result(facts, "\n".join([opening, *lines]), [("house_id", x["id"]) for x in houses], cards, has_gaps=gaps)


def _extremes(houses: Sequence[Row]) -> list[str]:
    """Only one that stands alone, where every home has the figure."""
    told = []
    for title, column, extreme in (("cheapest", "price", min), ("biggest", "area", max)):
        values = [house[column] for house in houses]
        if len(values) > 1 and None not in values and values.count(extreme(values)) == 1:
            told.append(f"{houses[values.index(extreme(values))]['id']} is the {title}")
    return [f"Of these, {listed(told)}."] if told else []


def say_deal(to_let: bool) -> str:
    return "to let" if to_let else "for sale"


def say_needs(wanted: Row, units: Catalog) -> str:
    needs: dict[str, Callable[[Any], str]] = {
        "bedrooms": lambda number: f"with {bedrooms(number)}",
        "budget": lambda amount: f"within {units.money(amount)}{' a month' * ('to_let' in wanted)}",
        "community": lambda name: f"in {name}",
        "district": lambda name: f"in {name}",
        "school_district": lambda _: "in a school district",
        "near_subway": lambda _: "near the subway",
        "must_have": lambda conditions: f"({', '.join(conditions)})",
        "described_as": lambda wish: f"described as “{wish}”",
    }
    return "".join(f" {say(wanted[name])}" for name, say in needs.items() if name in wanted)


def _reason(house: Row, wanted: Row, quote: str | None, units: Catalog) -> str:
    reasons = [known(quote, "its description says “{}”")]
    if "budget" in wanted and house["price"] < wanted["budget"]:
        reasons.append(f"{units.money(wanted['budget'] - house['price'])} under your budget")
    if "near_subway" in wanted:
        reasons.append(f"{house['subway_metres']} metres from the subway")
    is_rated = house["rate"] and house["price_per_area"] and not house["to_let"]  # the going rate is that of sales
    if is_rated and (gap := percent_change(house["rate"], house["price"] / house["area"])) < 0:
        reasons.append(f"{plain(-gap)}% below the going rate there")
    return listed(reasons) or "it fits what you asked for"
