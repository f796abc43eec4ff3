"""Tools about one house, and its consultant."""

from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

from raise_agent import Context, Result, ToolError, tool

from .catalog import (
    FRESH,
    HOUSES,
    Catalog,
    House,
    Name,
    Row,
    about,
    bedrooms,
    catalog,
    count,
    day,
    find_house,
    is_withheld,
    known,
    listed,
    percent_change,
    pick,
    refuse_fiction,
    rooms_and_area,
    rounded,
    sentence,
    stored_catalog,
    up_or_down,
    with_gaps,
)
from .listings import showing
from .listings.offers import is_on_offer

_FACTS = (
    "address", "community", "for_sale", "price", "area", "bedrooms", "bathrooms", "floor", "floors", "facing",
    "renovation", "elevator", "balcony", "school_district",
)  # fmt: skip


def _flag(value: object) -> bool | None:
    """An API may say it in words. What is neither a yes nor a no is unknown."""
    return is_on_offer(str(value))


def _offer(house: Row, units: Catalog) -> str:
    asking, deal = units.asking(house), "to let" if house.get("to_let") else "for sale"
    at = f"{'with' if house['price'] is None else 'at'} {asking}"
    if house.get("available", house["for_sale"]) is not False:
        return f"is {'to let' if house.get('to_let') else 'listed'} {at}"
    off = f"is not on offer ({house['status']})" if house.get("status") else f"is no longer {deal}"
    return f"{off}; it was last listed {at}"


async def _describe(context: Context, given: Row) -> Result:
    """From the catalog's row, or from the facts of a team's own API, where numbers may be floats or strings."""
    units = await stored_catalog(context)
    house: Row = {"house_id": given["house_id"]} | {name: given.get(name) for name in _FACTS}
    if house["price"] is None and "price_text" not in given:  # an API's answer of another shape
        raise ToolError(f"I have no price on record for {house['house_id']}.")
    house |= {
        name: Decimal(str(house[name]))
        for name in ("price", "area", "bedrooms", "bathrooms")
        if house[name] is not None
    }
    house |= {name: _flag(house[name]) for name in ("for_sale", "elevator", "balcony", "school_district")}
    more = showing.beyond_the_basics(given)
    is_rated = house["area"] and house["price"] and not more.get("to_let")
    house |= more | {
        "price_per_area": rounded(house["price"] / house["area"]) if is_rated else None,
        "currency": given.get("currency") or units.currency,
        "unit": given.get("unit") or units.area_unit,
    }
    units = replace(units, currency=house["currency"], area_unit=house["unit"])
    where = ", ".join(filter(None, [house["address"], known(house["community"], "in {}")]))
    rate = known(house["price_per_area"], lambda rate: f", or {units.per_area(rate)}")
    has = [
        known(house["area"], units.area),
        known(house["bedrooms"], bedrooms),
        known(house["bathrooms"], lambda number: count(number, "bathroom")),
        known(house["balcony"], lambda has: "a balcony" if has else "no balcony"),
    ]
    floor = known(house["floor"], f"is on floor {{}}{known(house['floors'], ' of {}')}")
    lift = known(house["elevator"], lambda has: "an elevator" if has else "no elevator")
    school = known(house["school_district"], lambda inside: f"{'is' if inside else 'is not'} in a school district")
    text = (
        f"{house['house_id']}{where and f' ({where})'} {_offer(house, units)}{rate}. "
        + sentence("It has", listed(has))
        + sentence(
            "It",
            f"{floor}, with {lift}" if floor and lift else floor or (lift and f"has {lift}"),
            known(house["facing"], "faces {}"),
        )
        + sentence("It", known(house["renovation"], "is {}"), school)
        + showing.in_words(house)
    )
    cards = [showing.card(given, units)] if given.get("photos") or given.get("link") else []
    is_unusual = bool(more) or not house["bedrooms"]
    return with_gaps(
        Result(house, text, about(house | {"id": house["house_id"]}), cards, has_gaps=is_unusual),
        area="its size", bedrooms="its bedrooms", bathrooms="its bathrooms",
        floor="its floor", facing="which way it faces", renovation="its condition", elevator="an elevator",
        balcony="a balcony", school_district="its school district",
    )  # fmt: skip


@tool(examples=[{"house_id": "H1001"}], remembers=["house_id"], fresh=FRESH, wording=_describe)
async def house_information(context: Context, house_id: House) -> Result:
    """A home's price, size, rooms, floor, facing, renovation and school district.

    Also whether it is still available, and all else on record about it.
    """
    house = await find_house(context, house_id)
    return await _describe(context, house | {"house_id": house["id"], "address": house["name"]})


@tool(examples=[{"house_id": "H1001"}], remembers=["house_id"], fresh=timedelta(days=1))
async def house_layout_analysis(context: Context, house_id: House) -> Result:
    """The strengths and weaknesses of a home's layout."""
    house, units = await find_house(context, house_id), await catalog(context)
    if house["bedrooms"] is None or not house["area"]:
        raise ToolError(f"I have no record of the size and bedrooms of {house['id']}, so I can't judge its layout.")
    [typical] = await context.rows(
        "SELECT avg(area) AS area FROM listings WHERE (bedrooms, to_let) = (%(bedrooms)s, %(to_let)s)", **house
    )
    # What the catalog lacks makes neither a strength nor a weakness.
    floor, floors, facing = house["floor"] or 0, house["floors"] or 0, (house["facing"] or "").lower()
    usual, top = rounded(typical["area"]), 0 < floor == floors
    strengths = {
        f"it is roomier than the usual {units.area(usual)} for its bedrooms": house["area"] > usual * 105 / 100,
        f"it faces {facing}, so it gets good daylight": "south" in facing,
        "it has more than one bathroom": (house["bathrooms"] or 0) > 1,
        "it has a balcony": house["balcony"],
        "it is high in the building": 3 * floor > 2 * floors > 0 and house["elevator"] and not top,
    }
    weaknesses = {
        f"it is tighter than the usual {units.area(usual)} for its bedrooms": house["area"] < usual * 95 / 100,
        "it faces north, so it gets little direct sun": facing == "north",
        "its bedrooms share a single bathroom": house["bedrooms"] > 2 and house["bathrooms"] == 1,
        "it has no balcony": house["balcony"] is False,
        "it is on the ground floor, with less privacy": house["floor"] == units.ground_floor,
        "it is right under the roof": top,
        "it is a long climb with no elevator": floor > 3 and house["elevator"] is False,
    }
    good, bad = ([point for point, applies in each.items() if applies] for each in (strengths, weaknesses))
    text = (
        f"{house['id']} has {bedrooms(house['bedrooms'])} in {units.area(house['area'])}. "
        f"Strengths: {'; '.join(good) or 'none stands out'}. Weaknesses: {'; '.join(bad) or 'none stands out'}."
    )
    facts = {"house_id": house["id"], **pick(house, "bedrooms", "area"), "strengths": good, "weaknesses": bad}
    return Result(facts, text, about(house))


@tool(examples=[{"house_id": "H1001"}], remembers=["house_id"], fresh=FRESH)
async def house_price_changes(context: Context, house_id: House) -> Result:
    """How a home's asking price has changed since it was listed."""
    house, units = await find_house(context, house_id), await catalog(context)
    history = await context.rows(
        "SELECT changed_on AS date, price FROM price_changes WHERE listing_id = %(id)s ORDER BY changed_on", **house
    )
    if house["price"] is None:
        raise ToolError(f"{house['id']} has no published price.")
    if not history:
        raise ToolError(f"I have no price history for {house['id']}. Its asking price is {units.asking(house)}.")
    first, *later = history
    change = percent_change(first["price"], house["price"])
    began = "was listed at" if first["date"] == house["listed_on"] else "is first on record at"
    text = f"{house['id']} {began} {units.money(first['price'])} on {day(first['date'])}"
    moves = [f"{units.money(each['price'])} on {day(each['date'])}" for each in later]
    moves += [units.money(house["price"])] if history[-1]["price"] != house["price"] else []  # on a day not on record
    if moves:
        text += f". The price then went to {listed(moves)}, so it is {up_or_down(change)} in all."
    else:
        text += ", and its price has not changed since."
    facts = {"house_id": house["id"], "price": house["price"], "history": [first, *later], "change_percent": change}
    return Result(facts, text, about(house))


@tool(examples=[{"house_id": "H1001"}], remembers=["house_id"], fresh=timedelta(days=1))
async def consultant_information(
    context: Context, house_id: House | None = None, consultant: Name | None = None
) -> Result:
    """A consultant's contact details, ranking and record: a home's, a named one, or else the top seller."""
    await refuse_fiction(context)
    house = await find_house(context, house_id) if house_id and not consultant else None
    if house and not house["consultant_id"]:
        raise ToolError(f"I have no record of who looks after {house['id']}.")
    found = await context.rows(
        """
        WITH ranked AS (
            SELECT c.*, count(t.id) AS sales_last_year, rank() OVER (ORDER BY count(t.id) DESC), count(*) OVER () AS of
            FROM consultants AS c
            LEFT JOIN transactions AS t
                ON t.consultant_id = c.id AND t.sold_on > (SELECT max(sold_on) FROM transactions) - interval '1 year'
            GROUP BY c.id
        )
        SELECT * FROM ranked WHERE %(who)s::text IS NULL OR lower(%(who)s) IN (lower(id), lower(name))
        ORDER BY rank, id LIMIT 1
        """,
        who=house["consultant_id"] if house else consultant,
    )
    if not found:
        raise ToolError(f"I can't find a consultant called {consultant}." if consultant else "We list no consultants.")
    facts = pick(found[0], "name", "phone", "email", "wechat_id", "years", "rating", "sales_last_year", "rank", "of")
    role = f"looks after {house['id']}" if house else "is one of our consultants"
    contacts = [
        known(facts["phone"], "phone {}"),
        known(facts["email"], "email {}"),
        known(facts["wechat_id"], "WeChat {}"),
    ]
    record = listed(
        [
            known(facts["years"], lambda years: f"{count(years, 'year')} of experience"),
            known(facts["rating"], "a rating of {}"),
        ]
    )
    rank = f"rank {facts['rank']} of {facts['of']} with {count(facts['sales_last_year'], 'sale')} in the last year"
    if not await context.rows("SELECT 1 FROM transactions WHERE consultant_id IS NOT NULL LIMIT 1"):
        rank, facts = "", facts | {"sales_last_year": None, "rank": None}
    text = f"{facts['name']} {role}{': ' * any(contacts)}{', '.join(filter(None, contacts))}. "
    text += sentence("They", record and f"have {record}", rank)
    result = Result({"house_id": house["id"], **facts} if house else facts, text, about(house) if house else ())
    return with_gaps(result, phone="their phone", email="their email", years="their experience", rank="their sales")


async def highlights(context: Context) -> list[str]:
    if await is_withheld(context):
        return []
    units = await catalog(context)
    lines = [
        f"  {house['id']}  {', '.join(filter(None, [house['name'], house['community']]))}: "
        + ", ".join([*rooms_and_area(house, units), units.asking(house)])
        for house in await context.rows(f"{HOUSES} WHERE for_sale ORDER BY l.id LIMIT 3")
    ]
    aside = " (a fictional city, with made-up data)" if units.fictional else ""
    return [f"For sale{known(units.city, ' in {}')}{aside}:", *lines] if lines else []
