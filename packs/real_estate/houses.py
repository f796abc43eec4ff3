"""Tools about one house, and its consultant."""

from datetime import timedelta

from raise_agent import Context, Result, ToolError, tool

from .catalog import (
    HOUSES,
    House,
    Name,
    about,
    catalog,
    count,
    day,
    find_house,
    listed,
    percent_change,
    pick,
    rounded,
    up_or_down,
)


@tool(examples=[{"house_id": "H1001"}], remembers=["house_id"])
async def house_information(context: Context, house_id: House) -> Result:
    """A home's price, size, rooms, floor, facing, renovation and school district."""
    house, units = await find_house(context, house_id), await catalog(context)
    facts = {"house_id": house["id"], "address": house["name"]} | pick(
        house, "community", "for_sale", "price", "area", "bedrooms", "bathrooms", "floor", "floors", "facing",
        "renovation", "elevator", "balcony", "school_district",
    )  # fmt: skip
    facts |= {
        "price_per_area": rounded(house["price"] / house["area"]),
        "currency": units.currency,
        "unit": units.area_unit,
    }
    status = "is listed" if house["for_sale"] else "is no longer for sale; it was last listed"
    text = (
        f"{house['id']} ({house['name']}, in {house['community']}) {status} at {units.money(house['price'])}, "
        f"or {units.per_area(facts['price_per_area'])}. "
        f"It has {units.area(house['area'])}, {count(house['bedrooms'], 'bedroom')}, "
        f"{count(house['bathrooms'], 'bathroom')} and {'a' if house['balcony'] else 'no'} balcony. "
        f"It is on floor {house['floor']} of {house['floors']}, with {'an' if house['elevator'] else 'no'} elevator, "
        f"and faces {house['facing']}. "
        f"It is {house['renovation']}, and {'is' if house['school_district'] else 'is not'} in a school district."
    )
    return Result(facts, text, about(house))


@tool(examples=[{"house_id": "H1001"}], remembers=["house_id"], fresh=timedelta(days=1))
async def house_layout_analysis(context: Context, house_id: House) -> Result:
    """The strengths and weaknesses of a home's layout."""
    house, units = await find_house(context, house_id), await catalog(context)
    [typical] = await context.rows("SELECT avg(area) AS area FROM listings WHERE bedrooms = %(bedrooms)s", **house)
    usual, top = rounded(typical["area"]), house["floor"] == house["floors"]
    strengths = {
        f"it is roomier than the usual {units.area(usual)} for its bedrooms": house["area"] > usual * 105 / 100,
        f"it faces {house['facing']}, so it gets good daylight": "south" in house["facing"],
        "it has more than one bathroom": house["bathrooms"] > 1,
        "it has a balcony": house["balcony"],
        "it is high in the building": 3 * house["floor"] > 2 * house["floors"] and house["elevator"] and not top,
    }
    weaknesses = {
        f"it is tighter than the usual {units.area(usual)} for its bedrooms": house["area"] < usual * 95 / 100,
        "it faces north, so it gets little direct sun": house["facing"] == "north",
        "its bedrooms share a single bathroom": house["bedrooms"] > 2 and house["bathrooms"] == 1,
        "it has no balcony": not house["balcony"],
        "it is on the ground floor, with less privacy": house["floor"] == 1,
        "it is right under the roof": top,
        "it is a long climb with no elevator": house["floor"] > 3 and not house["elevator"],
    }
    good, bad = ([point for point, applies in each.items() if applies] for each in (strengths, weaknesses))
    text = (
        f"{house['id']} has {count(house['bedrooms'], 'bedroom')} in {units.area(house['area'])}. "
        f"Strengths: {'; '.join(good) or 'none stands out'}. Weaknesses: {'; '.join(bad) or 'none stands out'}."
    )
    facts = {"house_id": house["id"], **pick(house, "bedrooms", "area"), "strengths": good, "weaknesses": bad}
    return Result(facts, text, about(house))


@tool(examples=[{"house_id": "H1001"}], remembers=["house_id"])
async def house_price_changes(context: Context, house_id: House) -> Result:
    """How a home's asking price has changed since it was listed."""
    house, units = await find_house(context, house_id), await catalog(context)
    history = await context.rows(
        "SELECT changed_on AS date, price FROM price_changes WHERE listing_id = %(id)s ORDER BY changed_on", **house
    )
    first, *later = history or [{"date": house["listed_on"], "price": house["price"]}]
    change = percent_change(first["price"], house["price"])
    text = f"{house['id']} was listed at {units.money(first['price'])} on {day(first['date'])}"
    if later:
        moves = listed([f"{units.money(each['price'])} on {day(each['date'])}" for each in later])
        text += f". The price then went to {moves}, so it is {up_or_down(change)} in all."
    else:
        text += ", and its price has not changed since."
    facts = {"house_id": house["id"], "price": house["price"], "history": [first, *later], "change_percent": change}
    return Result(facts, text, about(house))


@tool(examples=[{"house_id": "H1001"}], remembers=["house_id"], fresh=timedelta(days=1))
async def consultant_information(
    context: Context, house_id: House | None = None, consultant: Name | None = None
) -> Result:
    """A consultant's contact details, ranking and record: a home's, a named one, or else the top seller."""
    house = await find_house(context, house_id) if house_id and not consultant else None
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
    text = (
        f"{facts['name']} {role}: phone {facts['phone']}, email {facts['email']}, WeChat {facts['wechat_id']}. "
        f"They have {count(facts['years'], 'year')} of experience and a rating of {facts['rating']}, and "
        f"rank {facts['rank']} of {facts['of']} with {count(facts['sales_last_year'], 'sale')} in the last year."
    )
    return Result({"house_id": house["id"], **facts} if house else facts, text, about(house) if house else ())


async def highlights(context: Context) -> list[str]:
    units = await catalog(context)
    lines = [
        f"  {house['id']}  {house['name']}, {house['community']}: {count(house['bedrooms'], 'bedroom')}, "
        f"{units.area(house['area'])}, {units.money(house['price'])}"
        for house in await context.rows(f"{HOUSES} WHERE for_sale ORDER BY l.id LIMIT 3")
    ]
    return [f"For sale in {units.city}{' (a fictional city, with made-up data)' if units.fictional else ''}:", *lines]
