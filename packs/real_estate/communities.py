"""Tools about a community or the whole market. Periods end at the latest sale on record."""

from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal
from functools import partial

from raise_agent import Card, Context, Result, ToolError, tool

from .catalog import (
    Catalog,
    Community,
    Name,
    Row,
    catalog,
    count,
    day,
    find_community,
    find_district,
    known,
    percent_change,
    pick,
    rooms_and_area,
    rounded,
    sentence,
    up_or_down,
    with_gaps,
)

_EXAMPLES = [{"community": "Maple Court"}]
RECENT_SALES = 3


@tool(examples=_EXAMPLES, remembers=["community"], fresh=timedelta(days=1))
async def community_information(context: Context, community: Community) -> Result:
    """A community's buildings, green space, management and fee, and its subway, school and hospital."""
    found, units = await find_community(context, community), await catalog(context)
    facts = {"community": found["name"]} | {name: value for name, value in found.items() if name not in ("id", "name")}
    homes = " in ".join(
        filter(None, [known(found[f"{each}s"], partial(count, noun=each)) for each in ("home", "building")])
    )
    green = known(found["green_percent"], "{}% green space")
    has = ", with ".join(filter(None, [homes, green]))
    being = " and ".join(filter(None, [known(found["built"], "was built in {}"), has and f"has {has}"]))
    fee = known(found["monthly_fee"], lambda fee: f"{units.money(fee)} a month")
    subway = known(found["subway_metres"], "is {:,} metres away") or known(found["subway"], "is the nearest")
    nearby = [
        subway and f"the subway{known(found['subway'], ' at {}')} {subway}",
        known(found["school"], "the school is {}"),
        known(found["hospital"], "the nearest hospital is {}"),
    ]
    *others, last = list(filter(None, nearby)) or [""]
    near = ", ".join([*others, f"and {last}"]) if others else last
    text = (
        f"{found['name']}{known(found['district'], ', in {},')} {being or 'is a community that I know'}. "
        + (
            sentence(found["manager"], f"manages it{fee and f' for {fee}'}")
            if found["manager"]
            else sentence("The fee is", fee)
        )
        + (near and f"T{near[1:]}.")
    )
    return with_gaps(
        Result(facts, text, [("community", found["name"])]), built="when it was built", homes="its number of homes",
        green_percent="its green space", manager="its manager", monthly_fee="its fee",
        subway_metres="how far the subway is", school="its school", hospital="a hospital",
    )  # fmt: skip


@tool(examples=_EXAMPLES, remembers=["community"], fresh=timedelta(hours=6))
async def community_price_changes(context: Context, community: Community) -> Result:
    """The trend of sale prices in a community."""
    found, units = await find_community(context, community), await catalog(context)
    trend = await _trend(context, found["name"], community_id=found["id"])
    text = f"In {found['name']}, {_say_trend(trend, units)}"
    return Result({"community": found["name"], **trend}, text, [("community", found["name"])])


@tool(examples=_EXAMPLES, remembers=["community"], fresh=timedelta(hours=6))
async def community_transactions(context: Context, community: Community) -> Result:
    """The latest sales in a community."""
    found, units = await find_community(context, community), await catalog(context)
    sales = await context.rows(
        """
        SELECT sold_on, month_only, bedrooms, area, price FROM transactions
        WHERE community_id = %(id)s ORDER BY sold_on DESC, id DESC LIMIT %(most)s
        """,
        id=found["id"],
        most=RECENT_SALES,
    )
    if not sales:
        raise ToolError(f"I have no sales on record for {found['name']}.")
    told = []
    for sale in sales:
        when = f"{'in' if sale['month_only'] else 'on'} {day(sale['sold_on'], month_only=sale['month_only'])}"
        told.append(", ".join([*rooms_and_area(sale, units), f"for {units.money(sale['price'])} {when}"]))
        if sale.pop("month_only"):
            sale["sold_on"] = f"{sale['sold_on']:%Y-%m}"
    gaps = any(None in sale.values() for sale in sales)
    text = f"The latest sales in {found['name']}: {'; '.join(told)}."
    return Result({"community": found["name"], "sales": sales}, text, [("community", found["name"])], has_gaps=gaps)


@tool(examples=[{"district": "Northgate"}], fresh=timedelta(hours=6))
async def market_analysis(context: Context, district: Name | None = None) -> Result:
    """Prices, sales and supply in the whole city, or in one district."""
    units = await catalog(context)
    place = units.city or "the whole market"
    district = await find_district(context, district) if district and district.lower() != place.lower() else None
    result = await _market(context, units, district or place, district)
    query = (
        "SELECT text FROM findings WHERE %(district)s::text IS NULL OR district = %(district)s ORDER BY rank LIMIT 3"
    )
    if not (findings := [row["text"] for row in await context.rows(query, district=district)]):
        return result
    card = Card("market_findings", f"What stands out in {district or place}", {"findings": findings})
    return replace(result, facts={**result.facts, "findings": findings}, cards=[card])


async def _market(context: Context, units: Catalog, place: str, district: str | None) -> Result:
    trend = await _trend(context, place, district=district)
    supplies = await context.rows(
        """
        SELECT count(*) FILTER (WHERE for_sale AND (%(district)s::text IS NULL
                                             OR coalesce(own_district, district) = %(district)s)) AS homes_for_sale
        FROM listings LEFT JOIN communities AS c ON c.id = community_id HAVING count(*) > 0
        """,
        district=district,
    )
    if not supplies:
        facts = {"place": place, **trend, "homes_for_sale": None}
        return with_gaps(
            Result(facts, f"Across {place}, {_say_trend(trend, units)}"), homes_for_sale="the homes for sale"
        )
    [supply] = supplies
    months = rounded(supply["homes_for_sale"] * 12 / Decimal(trend["sales"]), 1)
    text = (
        f"Across {place}, {_say_trend(trend, units)} There are {count(supply['homes_for_sale'], 'home')} for sale, "
        f"which is {months} months of supply at that pace."
    )
    return Result({"place": place, **trend, **supply, "months_of_supply": months}, text)


async def _trend(context: Context, place: str, *, community_id: str | None = None, district: str | None = None) -> Row:
    """The mean price for a unit of area in the last year, against the year before."""
    [found] = await context.rows(
        """
        WITH latest AS (SELECT max(sold_on) AS until FROM transactions),
        sales AS (
            SELECT until, month_only, price / area AS unit_price, sold_on > until - interval '1 year' AS recent
            FROM latest, transactions JOIN communities AS c ON c.id = community_id
            WHERE sold_on > until - interval '2 years'
              AND (%(community_id)s::text IS NULL OR community_id = %(community_id)s)
              AND (%(district)s::text IS NULL OR coalesce(transactions.district, c.district) = %(district)s)
        )
        SELECT max(until) AS year_to, bool_and(month_only) AS month_only, count(*) FILTER (WHERE recent) AS sales,
               avg(unit_price) FILTER (WHERE recent) AS now, avg(unit_price) FILTER (WHERE NOT recent) AS before
        FROM sales
        """,
        community_id=community_id,
        district=district,
    )
    if not found["sales"]:
        raise ToolError(f"I have no sales on record for {place} in the last year.")
    trend = pick(found, "year_to", "sales") | {"price_per_area": found["now"] and rounded(found["now"])}
    if found["month_only"]:
        trend["year_to"] = day(found["year_to"], month_only=True)
    if found["before"] and found["now"]:
        trend["price_per_area_year_before"] = rounded(found["before"])
        trend["change_percent"] = percent_change(found["before"], found["now"])
    return trend


def _say_trend(trend: Row, units: Catalog) -> str:
    until = day(trend["year_to"]) if isinstance(trend["year_to"], date) else trend["year_to"]
    text = f"{count(trend['sales'], 'home')} sold in the year to {until}"
    text += (
        known(trend["price_per_area"], lambda rate: f", at an average of {units.per_area(rate)}.")
        or ". I have no record of their sizes."
    )
    if "change_percent" in trend:
        before = units.money(trend["price_per_area_year_before"])
        text += f" That is {up_or_down(trend['change_percent'])} from {before} the year before."
    return text
