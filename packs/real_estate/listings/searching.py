"""The tools that search the homes on offer."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Annotated

from pydantic import Field

from raise_agent import Context, Result, ToolError, tool

from ..catalog import (
    FRESH,
    NO_RECORDS,
    Amount,
    Catalog,
    Community,
    Name,
    Row,
    catalog,
    find_community,
    find_district,
    listed,
    refuse_fiction,
)
from . import descriptions, results
from .conditions import HOMES, NO_STEERING, Condition, Searchable, as_sql, bind, find, searchable
from .results import say_deal, say_needs
from .screening import steers
from .summary import summarise

RECOMMENDED, MOST_RECOMMENDED = 3, 10
NEAR_SUBWAY_METRES = 600
_TESTS = {
    "budget": "price <= %(budget)s",
    "bedrooms": "bedrooms = %(bedrooms)s",
    "community": "community = %(community)s",
    "district": "district = %(district)s",
    "school_district": "school_district",
    "near_subway": f"subway_metres <= {NEAR_SUBWAY_METRES}",
}
_OFFERED = f"{HOMES} WHERE on_offer AND to_let = %(to_let)s"


@tool(
    examples=[{"budget": 500000, "bedrooms": 3}],
    remembers=[
        "budget",
        "bedrooms",
        "district",
        "school_district",
        "near_subway",
        "to_let",
        "must_have",
        "described_as",
    ],
    fresh=timedelta(minutes=10),
    large_only=["must_have", "described_as", "sort_by", "descending", "most"],
)
async def recommend_listings(
    context: Context,
    budget: Amount | None = None,
    bedrooms: Annotated[int, Field(ge=0, le=20, description="exactly; 0 is a studio")] | None = None,
    district: Name | None = None,
    community: Community | None = None,
    school_district: bool | None = None,
    near_subway: bool | None = None,
    to_let: Annotated[bool, Field(description="homes to rent. Budget and price are then by the month")] | None = None,
    must_have: Annotated[
        list[Condition],
        Field(
            max_length=20,
            description="on price, area, bedrooms, bathrooms, floor, ground_floor, elevator, balcony, "
            "facing, or any other of listing_columns",
        ),
    ]
    | None = None,
    described_as: Annotated[Name, Field(description="a wish that no column covers, sought in descriptions by meaning")]
    | None = None,
    sort_by: Annotated[Name, Field(description="a column, lowest first")] | None = None,
    descending: bool = False,
    most: Annotated[int, Field(ge=1, le=MOST_RECOMMENDED)] = RECOMMENDED,
) -> Result:
    """The best homes on offer that fit what the customer wants, best value first, each with a reason.

    Search again whenever their wants change. For cheaper homes, add a price below the lowest that they were shown.
    """
    units, columns = await catalog(context), await searchable(context)
    wanted: Row = {
        "budget": budget,
        "bedrooms": bedrooms,
        "community": community and (await find_community(context, community))["name"],
        "district": await find_district(context, district) if district and not community else None,
        "school_district": school_district or None,
        "near_subway": near_subway or None,
        "to_let": to_let or None,
        "must_have": [str(each) for each in must_have] if must_have else None,
        "described_as": described_as,
    }
    parameters = wanted | {"to_let": bool(to_let), "most": most}
    wanted = {name: value for name, value in wanted.items() if value is not None}
    tests = {f"{name} {wanted[name]}": test for name, test in _TESTS.items() if name in wanted}
    used = [find(columns, each.column) for each in must_have or ()]
    tests |= {str(x): as_sql(x, column, parameters) for x, column in zip(must_have or (), used, strict=True)}
    fits = " AND ".join(["true", *(f"({test})" for test in tests.values())])
    # Someone with a budget wants a home of about that price, not the cheapest in town.
    order = "coalesce(price < 0.75 * %(budget)s::numeric, false), price IS NULL, " + (
        "price / area" if to_let else "price / area / rate"
    )
    quotes: dict[str, str] = {}
    if described_as:
        if steers(described_as):
            raise ToolError(NO_STEERING)
        described = await context.rows(
            f"SELECT id FROM {_OFFERED} AND description IS NOT NULL AND {fits}", **parameters
        )
        quotes = (
            await descriptions.nearest(context, described_as, [row["id"] for row in described]) if described else {}
        )
        fits = f"id = ANY({(ids := bind(parameters, list(quotes)))}::text[])"
        order = f"array_position({ids}::text[], id)"
    if sort_by:
        used.append(by := find(columns, sort_by))
        order = f"{by.ordered(parameters)} {'DESC' if descending else 'ASC'} NULLS LAST"
    houses = await context.rows(
        f"""
        WITH going AS (
            SELECT community_id, avg(price / area) AS rate FROM transactions
            WHERE sold_on > (SELECT max(sold_on) FROM transactions) - interval '1 year' GROUP BY community_id
        )
        SELECT *, count(*) OVER () AS matches FROM (SELECT * FROM {_OFFERED} AND {fits}) AS fitting
        LEFT JOIN going USING (community_id) ORDER BY {order}, id LIMIT %(most)s
        """,
        **parameters,
    )
    if not houses:
        return await _nothing(context, wanted, tests, parameters, used, units)
    ordered = sort_by and f"{'highest' if descending else 'lowest'} {sort_by} first"
    return results.found(houses, wanted, used, quotes, units, ordered, ranks=not context.small_model)


@tool(examples=[{"to_let": True}], fresh=FRESH, small_models=False)
async def listing_columns(context: Context, to_let: bool = False) -> Result:
    """The columns that homes for sale, or to let, can be searched by, with their values.

    The agency has its own, such as a garden, parking or type.
    """
    await refuse_fiction(context)
    await _refuse_if_empty(context)
    columns = await summarise(context, await searchable(context), to_let=to_let)
    [homes] = await context.rows(
        f"SELECT count(*) AS homes, count(description) AS with_description FROM {_OFFERED}", to_let=to_let
    )
    text = f"I can search by {listed(list(columns))}." if columns else f"I have no home {say_deal(to_let)}."
    return Result({**homes, "columns": columns}, text, is_raw=True)


async def _nothing(
    context: Context, wanted: Row, tests: dict[str, str], parameters: Row, used: Sequence[Searchable], units: Catalog
) -> Result:
    """With what would help: how many homes there are without each want, and the values of the columns."""
    await _refuse_if_empty(context)
    names = [*tests, *["described_as"] * ("described_as" in wanted)]
    others = (" AND ".join(["true", *(f"({tests[x]})" for x in tests if x != name)]) for name in names)
    counts = ", ".join(f"count(*) FILTER (WHERE {each})" for each in others)
    [found] = await context.rows(f"SELECT ARRAY[{counts}]::int[] AS homes, count(*) FROM {_OFFERED}", **parameters)
    facts = {**wanted, "listings": []}
    if without := {name: homes for name, homes in zip(names, found["homes"], strict=True) if homes}:
        facts["matches_if_a_want_is_dropped"] = (
            {"described_as": without["described_as"]} if "described_as" in without else without
        )
    if used:
        facts["values"] = await summarise(context, used, to_let=parameters["to_let"])
    deal = say_deal(parameters["to_let"])
    text = f"I have no home {deal}{say_needs(wanted, units)}. Could you stretch any of that?"
    return Result(
        facts,
        text if found["count"] else f"I have no home {deal} at the moment.",
        has_gaps=bool(used or parameters["to_let"]),
    )


async def _refuse_if_empty(context: Context) -> None:
    if not await context.rows("SELECT 1 FROM listings LIMIT 1"):
        raise ToolError(NO_RECORDS)
