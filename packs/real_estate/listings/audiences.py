"""Who may hear of each column of a file of listings. An operator's choice holds for later files too."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

from raise_agent import Context, Import
from raise_agent.tables import column_key

from ..catalog import Row, listed
from .screening import is_protected, looks_private

IN_FULL = "{} (in full)"  # the name under which staff keep a text that customers get only a part of
# Where `listings` holds each field, if not under its own name.
STORED = {
    "address": ["name"],
    "community": ["community_id"],
    "consultant": ["consultant_id"],
    "district": ["own_district"],
    "for_sale": ["status"],
    "price": ["price", "price_text"],
    "price_qualifier": [],
    "rent": [],
    "rent_period": [],
    "sold": [],
    "to_let": [],
}


@dataclass(frozen=True)
class FileColumn:
    name: str  # as it was first imported
    field: str | None
    kind: str
    audience: str = "customers"
    reason: str | None = None


async def decide(context: Context, batch: Import) -> dict[str, FileColumn]:
    """By header."""
    records = batch.records
    fields: dict[str, str | None] = {header: field for field, header in records.headers.items()}
    fields |= dict.fromkeys(records.rest)
    earlier = {row["name"].casefold(): FileColumn(**row) for row in await context.rows("SELECT * FROM listing_columns")}
    chosen: dict[str, str] = {}
    for given, audience in batch.audiences.items():
        found = [each for each in fields if each == given] or [x for x in fields if column_key(x) == column_key(given)]
        batch.refuse([] if found else [f"{records.name} has no column {given!r}, only {', '.join(fields)}"])
        chosen |= dict.fromkeys(found, audience)
    columns = {}
    decision: tuple[str, ...]
    for header, field in fields.items():
        before = earlier.get(header.casefold())
        choice = chosen.get(header) or (before.audience if before and before.reason == "chosen" else None)
        cells = [str(cell) for record in records.rows if isinstance(cell := record.rest.get(header), str | Decimal)]
        is_price = field in ("price", "rent")  # such as "Offers over", which only --map makes one
        if field == "house_id":
            batch.refuse(
                [f"{header} holds the ids, which customers need"] if chosen.get(header) in ("staff", "nobody") else []
            )
            decision = ()
        elif is_protected(header) and choice != "nobody":
            refusal = f"--public {header}: fair-housing law forbids showing or searching by a protected characteristic"
            batch.refuse([refusal] if chosen.get(header) == "customers" else [])
            decision = ("staff", "protected")
        elif choice:
            decision = (choice, "chosen")
        elif (before and before.reason == "private") or (not is_price and looks_private(header, cells, field)):
            decision = ("staff", "private")
        else:
            decision = ()
        columns[header] = FileColumn(
            before.name if before else header, field, records.rest.get(header, "text"), *decision
        )
    for column in columns.values():
        if (before := earlier.get(column.name.casefold())) and before.audience != column.audience:
            await _move(context, before, column.audience)
        elif not before and column.field and column.reason == "chosen":  # it may have come under another header
            await _move(context, column, column.audience)
    batch.notes.extend(_report(columns))
    batch.decided.update({header: each.audience for header, each in columns.items()})
    return columns


async def _move(context: Context, column: FileColumn, audience: str) -> None:
    """What earlier files brought follows the column, also in the homes that this file lacks."""
    names = {"name": column.name, "both": [column.name, IN_FULL.format(column.name)]}
    if audience == "customers":  # they come with the rows of a file, where they are screened
        return
    stored = STORED.get(column.field, [column.field]) if column.field else []
    value = f"coalesce({', '.join(['details -> %(name)s', *(f'to_jsonb({each})' for each in stored)])})"
    await context.rows(
        f"""
        INSERT INTO staff_details SELECT id, jsonb_build_object(%(name)s::text, {value}) FROM listings
        WHERE {value} IS NOT NULL
        ON CONFLICT (id) DO UPDATE SET details = staff_details.details || excluded.details
        """,
        **names,
    )
    cleared = "".join(f", {each} = NULL" for each in stored)
    await context.rows(f"UPDATE listings SET details = details - %(name)s{cleared}", **names)
    await context.rows("DELETE FROM description_parts WHERE id IN (SELECT id FROM listings WHERE description IS NULL)")
    if audience == "nobody":
        await context.rows("UPDATE staff_details SET details = details - %(both)s::text[]", **names)


def _report(columns: Mapping[str, FileColumn]) -> list[str]:
    def headers(audience: str, *reasons: str | None) -> str:
        return listed([name for name, each in columns.items() if each.audience == audience and each.reason in reasons])

    own = listed([header for header, each in columns.items() if each.audience == "customers" and not each.field])
    lines = {
        "Customers can also ask about and search by {}.": own,
        "Kept for staff, as it looks private: {}. --public COLUMN would let customers hear of one.": headers(
            "staff", "private"
        ),
        "Kept for staff, as fair-housing law forbids steering by it: {}.": headers("staff", "protected"),
        "Kept for staff, as you chose: {}.": headers("staff", "chosen"),
        "Skipped, as you chose: {}.": headers("nobody", "chosen"),
    }
    return [line.format(names) for line, names in lines.items() if names]


async def show(context: Context, house_id: str) -> list[Row]:
    """For `raise catalog show`."""
    if not house_id:
        return await context.rows("SELECT name, field, audience, reason FROM listing_columns ORDER BY audience, name")
    found = await context.rows(
        """
        SELECT to_jsonb(l) - 'details' || l.details AS customers, s.details AS staff
        FROM listings AS l LEFT JOIN staff_details AS s USING (id) WHERE id = upper(%(id)s)
        """,
        id=house_id,
    )
    return [
        {"column": name, "audience": audience, "value": value}
        for home in found
        for audience, values in home.items()
        for name, value in (values or {}).items()
        if value is not None
    ]
