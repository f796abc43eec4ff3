"""Tools about a community or the whole market. Periods end at the latest sale on record."""

from datetime import timedelta
from decimal import Decimal

from raise_agent import Context, Result, ToolError, tool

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
    percent_change,
    pick,
    rounded,
    up_or_down,
)

_EXAMPLES = [{"community": "Maple Court"}]
RECENT_SALES = 3


@tool(examples=_EXAMPLES, remembers=["community"], fresh=timedelta(days=1))
async def community_information(context: Context, community: Community) -> Result:
    """A community's buildings, green space, management and fee, and its subway, school and hospital."""
    found, units = await find_community(context, community), await catalog(context)
    facts = {"community": found["name"]} | {name: value for name, value in found.items() if name not in ("id", "name")}
    text = (
        f"{found['name']}, in {found['district']}, was built in {found['built']} and has "
        f"{count(found['homes'], 'home')} in {count(found['buildings'], 'building')}, "
        f"with {found['green_percent']}% green space. "
        f"{found['manager']} manages it for {units.money(found['monthly_fee'])} a month. "
        f"The subway at {found['subway']} is {found['subway_metres']:,} metres away, "
        f"the school is {found['school']}, and the nearest hospital is {found['hospital']}."
    )
    return Result(facts, text, [("community", found["name"])])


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
        SELECT sold_on, bedrooms, area, price FROM transactions
        WHERE community_id = %(id)s ORDER BY sold_on DESC, id DESC LIMIT %(most)s
        """,
        id=found["id"],
        most=RECENT_SALES,
    )
    if not sales:
        raise ToolError(f"I have no sales on record for {found['name']}.")
    told = (
        f"{count(sale['bedrooms'], 'bedroom')}, {units.area(sale['area'])}, for {units.money(sale['price'])} "
        f"on {day(sale['sold_on'])}"
        for sale in sales
    )
    text = f"The latest sales in {found['name']}: {'; '.join(told)}."
    return Result({"community": found["name"], "sales": sales}, text, [("community", found["name"])])


@tool(examples=[{"district": "Northgate"}], fresh=timedelta(hours=6))
async def market_analysis(context: Context, district: Name | None = None) -> Result:
    """Prices, sales and supply in the whole city, or in one district."""
    units = await catalog(context)
    district = await find_district(context, district) if district and district.lower() != units.city.lower() else None
    place = district or units.city
    trend = await _trend(context, place, district=district)
    [supply] = await context.rows(
        """
        SELECT count(*) AS homes_for_sale FROM listings JOIN communities AS c ON c.id = community_id
        WHERE for_sale AND (%(district)s::text IS NULL OR district = %(district)s)
        """,
        district=district,
    )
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
            SELECT until, price / area AS unit_price, sold_on > until - interval '1 year' AS recent
            FROM latest, transactions JOIN communities AS c ON c.id = community_id
            WHERE sold_on > until - interval '2 years'
              AND (%(community_id)s::text IS NULL OR community_id = %(community_id)s)
              AND (%(district)s::text IS NULL OR district = %(district)s)
        )
        SELECT max(until) AS year_to, count(*) FILTER (WHERE recent) AS sales,
               avg(unit_price) FILTER (WHERE recent) AS now, avg(unit_price) FILTER (WHERE NOT recent) AS before
        FROM sales
        """,
        community_id=community_id,
        district=district,
    )
    if not found["sales"]:
        raise ToolError(f"I have no sales on record for {place} in the last year.")
    trend = pick(found, "year_to", "sales") | {"price_per_area": rounded(found["now"])}
    if found["before"]:
        trend["price_per_area_year_before"] = rounded(found["before"])
        trend["change_percent"] = percent_change(found["before"], found["now"])
    return trend


def _say_trend(trend: Row, units: Catalog) -> str:
    text = (
        f"{count(trend['sales'], 'home')} sold in the year to {day(trend['year_to'])}, "
        f"at an average of {units.per_area(trend['price_per_area'])}."
    )
    if "change_percent" in trend:
        before = units.money(trend["price_per_area_year_before"])
        text += f" That is {up_or_down(trend['change_percent'])} from {before} the year before."
    return text
