"""The tools for viewings. Each reaches only the caller's own."""

import datetime as dt
from typing import Annotated

from pydantic import Field

from raise_agent import Context, Result, ToolError, tool

from . import diary, wordings
from .catalog import House, Row, about, find_house, listed
from .wordings import say

DAYS_SHOWN, DAYS_SEARCHED = 3, 14
Reference = Annotated[str, Field(min_length=1, max_length=30, description="of the viewing, such as V5001")]


@tool(examples=[{"house_id": "H1001", "date": "2030-05-04"}], small_models=False)
async def free_times(context: Context, house_id: House, date: dt.date | None = None) -> Result:
    """When a half-hour viewing of a home can start: on the next three days with free times, from a date or today."""
    house, first = await find_house(context, house_id), date or context.now.date()
    diary.demand_on_offer(house)
    diary.demand_in_reach(context, first)
    left = diary.DAYS_AHEAD + 1 - (first - context.now.date()).days
    free: dict[str, list[dt.datetime]] = {}
    for day in (first + dt.timedelta(ahead) for ahead in range(min(DAYS_SEARCHED, left))):
        if (starts := await diary.free_starts(context, house, day)) or day == date:
            free[f"{day:%A} {day}"] = starts
        if sum(map(bool, free.values())) == DAYS_SHOWN:
            break
    spans = {
        day: [f"{a:%H:%M}" if a == b else f"{a:%H:%M} to {b:%H:%M}" for a, b in diary.runs(starts)]
        for day, starts in free.items()
    }
    days = "; ".join(f"{day}, {listed(each) or 'none'}" for day, each in spans.items()) or f"none soon after {first}"
    facts = {"house_id": house["id"], "free": {day: [f"{x:%H:%M}" for x in starts] for day, starts in free.items()}}
    return Result(facts, f"Free times to view {house['id']}: {days}.", about(house))


@tool(examples=[{}], personal=True, small_models=False)
async def my_viewings(context: Context) -> Result:
    """The viewings that this customer has booked and that are still to come."""
    own = await diary.own_viewings(context)
    facts = [_facts(each, each["starts_at"], each["reference"]) | {"address": each["name"]} for each in own]
    homes = [("house_id", each["id"]) for each in own]
    return Result({"viewings": facts}, _you_have(context, own), homes)


async def _propose_booking(context: Context, house_id: str, date: dt.date, time: dt.time) -> Result:
    house = await find_house(context, house_id)
    start = await diary.free_start(context, house, date, time)
    question = say(wordings.QUESTION, context, **wordings.viewing(context, house, start))
    return Result({"house_id": house["id"], "starts_at": start}, question, about(house))


@tool(
    examples=[{"house_id": "H1001", "date": "2030-05-04", "time": "14:30"}],
    remembers=["house_id", "date", "time"],
    fresh=dt.timedelta(days=7),
    propose=_propose_booking,
    idempotent=True,
    personal=True,
    contained=True,
)
async def book_viewing(context: Context, house_id: House, date: dt.date, time: dt.time) -> Result:
    """Book a new viewing of a home; to change one, use move_viewing. It takes the name and contact from save_lead.
    Do not wait for those: once it is booked, the customer is asked for you for whichever is missing."""
    await diary.take_turns(context, await find_house(context, house_id))
    house = await find_house(context, house_id)  # as it is now that no import can change it
    start = await diary.free_start(context, house, date, time)
    [viewing] = await context.rows(
        """
        INSERT INTO viewings (proposal_id, listing_id, starts_at, conversation_id, user_id)
        VALUES (%(proposal)s, %(house)s, %(start)s, %(conversation)s, %(user)s)
        RETURNING 'V' || id AS reference
        """,
        proposal=context.proposal_id,
        house=house["id"],
        start=start,
        conversation=context.conversation_id,
        user=context.user_id,
    )
    text = say(wordings.BOOKED, context, **wordings.viewing(context, house, start), **viewing)
    return Result(_facts(house, start, **viewing), text, about(house))


async def _propose_move(
    context: Context, date: dt.date, time: dt.time, reference: str | None = None, house_id: str | None = None
) -> Result:
    viewing, house = await _own(context, reference, house_id)
    start = await diary.free_start(context, house, date, time, moving=viewing["number"])
    if start == viewing["starts_at"]:
        raise ToolError(f"Your viewing of {house['id']} is at that time already.")
    old = {f"old_{name}": value for name, value in wordings.viewing(context, house, viewing["starts_at"]).items()}
    question = say(wordings.MOVE, context, **wordings.viewing(context, house, start), **old)
    return Result(_facts(house, start, viewing["reference"]), question, about(house))


@tool(
    examples=[{"date": "2030-05-06", "time": "11:00"}],
    propose=_propose_move,
    idempotent=True,
    personal=True,
    contained=True,
    small_models=False,
)
async def move_viewing(
    context: Context, date: dt.date, time: dt.time, reference: Reference | None = None, house_id: House | None = None
) -> Result:
    """Move one of this customer's viewings to a new day and time. If they have several, give its reference or home."""
    await diary.take_turns(context)
    await diary.take_turns(context, (await _own(context, reference, house_id))[1])
    viewing, house = await _own(context, reference, house_id)
    start = await diary.free_start(context, house, date, time, moving=viewing["number"])
    await context.rows("UPDATE viewings SET starts_at = %(start)s WHERE id = %(id)s", start=start, id=viewing["number"])
    text = say(wordings.MOVED, context, **wordings.viewing(context, house, start), reference=viewing["reference"])
    return Result(_facts(house, start, viewing["reference"]), text, about(house))


async def _propose_cancelling(context: Context, reference: str | None = None, house_id: str | None = None) -> Result:
    viewing, house = await _own(context, reference, house_id)
    question = say(wordings.CANCEL, context, **wordings.viewing(context, house, viewing["starts_at"]))
    return Result(_facts(house, viewing["starts_at"], viewing["reference"]), question, about(house))


@tool(
    examples=[{}, {"reference": "V5001"}],
    propose=_propose_cancelling,
    idempotent=True,
    personal=True,
    contained=True,
    small_models=False,
)
async def cancel_viewing(context: Context, reference: Reference | None = None, house_id: House | None = None) -> Result:
    """Cancel one of this customer's viewings. If they have several, give its reference or home."""
    await diary.take_turns(context)
    viewing, house = await _own(context, reference, house_id)
    await context.rows("UPDATE viewings SET cancelled_at = now() WHERE id = %(id)s", id=viewing["number"])
    text = say(wordings.CANCELLED, context, **wordings.viewing(context, house, viewing["starts_at"]))
    return Result(_facts(house, viewing["starts_at"], viewing["reference"]) | {"cancelled": True}, text, about(house))


async def _own(context: Context, reference: str | None, house_id: str | None) -> tuple[Row, Row]:
    """The viewing and its home. Another's viewing is answered like one that does not exist."""
    own, home = await diary.own_viewings(context), house_id and (await find_house(context, house_id))["id"]
    wanted = reference and reference.upper().removeprefix("V")
    found = [each for each in own if wanted in (None, str(each["number"])) and home in (None, each["id"])]
    if len(found) == 1:
        return found[0], await find_house(context, found[0]["id"])
    if found:
        raise ToolError(f"{_you_have(context, found)} Which one do you mean?")
    raise ToolError("I can't find that viewing. " * bool(own) + _you_have(context, own))


def _you_have(context: Context, viewings: list[Row]) -> str:
    told = [
        "{home} on {day} at {time} ({0})".format(x["reference"], **wordings.viewing(context, x, x["starts_at"]))
        for x in viewings
    ]
    return f"You are booked to see {listed(told)}." if told else "I can't find any viewing of yours that is to come."


def _facts(house: Row, start: dt.datetime, reference: str) -> Row:
    return {"house_id": house["id"], "starts_at": start, "reference": reference}
