"""A listing's status, description, links and own columns, as customers get them."""

from raise_agent import Card

from ..catalog import Catalog, Row, known, pick

LONGEST_DESCRIPTION, LONGEST_SUMMARY, LONGEST_VALUE = 2000, 240, 300  # characters
ROOM = 7000  # bytes for one home's own columns, as a tool's result is limited


def brief(text: str, length: int = LONGEST_SUMMARY) -> str:
    return text if len(text) <= length else f"{text[:length].rstrip()}…"


def written(value: object) -> object:
    """A value of `listings.details`. A number with a unit is given as it was written."""
    return (
        value["text"] if isinstance(value, dict) else brief(value, LONGEST_VALUE) if isinstance(value, str) else value
    )


def details(house: Row, room: int = ROOM) -> Row:
    kept = {}
    for name, value in sorted((house.get("details") or {}).items(), key=lambda each: (len(str(each[1])) > 40, each[0])):
        if (room := room - len(f"{name}: {written(value)}, ".encode())) >= 0:
            kept[name] = written(value)
    return kept


def beyond_the_basics(house: Row) -> Row:
    """Only what this home has."""
    more = {name: house.get(name) for name in ("to_let", "status", "price_text", "link")}
    more |= {"description": brief(house.get("description") or "", LONGEST_DESCRIPTION), "details": details(house)}
    more = {name: value for name, value in more.items() if value}
    return more | {"available": house["on_offer"]} if more and "on_offer" in house else more


def say(value: object) -> str:
    return "not on record" if value is None else "yes" if value is True else "no" if value is False else str(value)


def in_words(facts: Row) -> str:
    status = {"Status": facts["status"]} if facts.get("status") and facts.get("available") else {}
    told = "".join(f"{name}: {say(value)}. " for name, value in (status | facts.get("details", {})).items())
    return told + known(facts.get("description"), lambda text: f"Its description: {brief(text, 400).rstrip('.')}. ")


def card(house: Row, units: Catalog, **more: object) -> Card:
    data = {"house_id": house["id"], **pick(house, "community", "price", "bedrooms", "area"), **more}
    extras = {
        "per": house["to_let"] and "month",
        "asking": house["price_text"],
        "status": not house["on_offer"] and (house["status"] or "not on offer"),
        "description": brief(house["description"] or ""),
        "photo": next(iter(house["photos"] or ()), None),
        "link": house["link"],
    }
    data |= {name: value for name, value in extras.items() if value} | (
        {"bedrooms": "studio"} if house["bedrooms"] == 0 else {}
    )
    return Card(
        "listing", house["name"] or house["id"], {x: data[x] for x in data if data[x] is not None} | units.on_cards
    )
