"""For staff's runs: reading the leads, and leaving a message for each."""

import datetime as dt
from typing import Annotated

from pydantic import Field

from raise_agent import Context, Result, ToolError, to_json, tool

from .catalog import Row

PAGE, PAGE_BYTES, NOTES, HOMES = 15, 7000, 5, 8


@tool(examples=[{"since": "2030-05-03", "until": "2030-05-03"}], runs_only=True)
async def list_leads(
    context: Context,
    since: dt.date,
    until: dt.date,
    after: Annotated[str, Field(description="the last page's `next_page_after`")] = "",
) -> Result:
    """The leads who were in touch between two days, both included, a page at a time: what each wants, the homes that
    came up, their offers, their viewings, and notes in their own words."""
    found = await context.rows(
        """
        SELECT * FROM leads AS l, LATERAL (
            SELECT array_agg(listing_id || to_char(starts_at AT TIME ZONE %(zone)s, ' "on" FMDay YYYY-MM-DD HH24:MI')
                             ORDER BY starts_at DESC) AS viewings
            FROM viewings WHERE customer = l.customer AND cancelled_at IS NULL) AS booked
        WHERE customer > %(after)s AND customer IN (
            SELECT customer FROM enquiries
            WHERE (created_at AT TIME ZONE %(zone)s)::date BETWEEN %(since)s AND %(until)s
               OR (updated_at AT TIME ZONE %(zone)s)::date BETWEEN %(since)s AND %(until)s)
        ORDER BY customer LIMIT %(most)s
        """,
        since=since,
        until=until,
        zone=str(context.now.tzinfo),
        after=after,
        most=PAGE + 1,
    )
    leads = [_shown(row) for row in found[:PAGE]]
    while len(leads) > 1 and len(to_json(leads).encode()) > PAGE_BYTES:
        leads.pop()
    more = {"next_page_after": leads[-1]["lead"]} if len(found) > len(leads) else {}
    rest = f"More follow, after {leads[-1]['lead']}." if more else "There are no more."
    return Result({"leads": leads} | more, f"Leads from {since} to {until} on this page: {len(leads)}. {rest}")


@tool(examples=[{"lead": "user 4711", "message": "Hello Sam, would you like to see H1001 this week?"}], runs_only=True)
async def draft_follow_up(
    context: Context,
    lead: Annotated[str, Field(description="as list_leads gives it")],
    message: Annotated[str, Field(min_length=1, max_length=2000)],
) -> Result:
    """Leave a message in a lead's latest chat, for staff to edit and send. It replaces that lead's earlier draft."""
    query = "SELECT conversation_id FROM enquiries WHERE customer = %(lead)s ORDER BY updated_at DESC LIMIT 1"
    for row in await context.rows(query, lead=lead):
        text = f"A draft for {lead} waits in the inbox. Nothing is sent until staff send it."
        return Result({"drafted_for": lead}, text, drafts={row["conversation_id"]: message})
    raise ToolError(f"There is no lead {lead}. Give `lead` as list_leads does.")


def _shown(row: Row) -> Row:
    """Without contacts, which no follow-up needs. The ids of its conversations let an erasure find the run."""
    lead = {"lead": row["customer"], **{name: row[name] for name in ("name", "wants", "offers", "conversations")}}
    lead |= {"homes": row["homes"][:HOMES], "notes": row["notes"][-NOTES:]}
    lead["viewings"] = (row["viewings"] or [])[:HOMES]
    return {name: value for name, value in lead.items() if value}
