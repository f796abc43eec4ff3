"""What is surprising in the sales, worked out ahead of time for `market_analysis`."""

from typing import Any

from raise_agent import Context, Survey

_SALES = """
    SELECT sold_on AS "month of sale", coalesce(t.district, c.district) AS district, c.name AS community,
           price, area, bedrooms
    FROM transactions AS t JOIN communities AS c ON c.id = community_id ORDER BY t.id
"""


async def _keep(context: Context, analysis: dict[str, Any]) -> None:
    """One odd sale is likelier a slip in the records than news for a customer."""
    await context.rows("DELETE FROM findings")
    for rank, each in enumerate(analysis["findings"]):
        if each["confident"] and each["kind"] != "row":
            await context.rows(
                """
                INSERT INTO findings VALUES (%(rank)s, coalesce(
                    %(district)s, (SELECT district FROM communities WHERE name = %(community)s)), %(text)s)
                """,
                **{"district": None, "community": None} | each["subject"] | {"rank": rank, "text": each["text"]},
            )


survey = Survey(_SALES, _keep)
