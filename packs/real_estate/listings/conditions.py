"""The columns that homes can be searched by, and conditions on them as SQL. A model's words stay parameters."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from raise_agent import Context, ToolError
from raise_agent.tables import FLAGS, column_key

from ..catalog import HOUSES, Name, Row
from ..columns import COLUMNS
from .screening import is_protected, steers

NO_STEERING = (
    "I can't choose homes or areas by who lives there or who should, as fair-housing law forbids it. "
    "I can search by price, size, place and features."
)
HOMES = f"""(
    SELECT *, name AS address, floor <= (SELECT coalesce(ground_floor, 1) FROM catalog) AS ground_floor,
           round(price / area, 2) AS price_per_area
    FROM ({HOUSES}) AS houses
) AS homes"""
STANDARD = {
    **dict.fromkeys(("price", "price_per_area", "area", "bedrooms", "bathrooms", "floor", "floors"), "number"),
    **dict.fromkeys(("ground_floor", "elevator", "balcony", "school_district"), "flag"),
    **dict.fromkeys(("facing", "renovation", "address", "community", "district"), "text"),
    **{"subway_metres": "number", "listed_on": "date"},
}
_HAS_NONE = r"^(false$|0(\.0*)?$|(no|none|not|nil|without|sin|sans|kein\w*)\M|无|没有)"
_ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Condition(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, allow_inf_nan=False)

    column: Name
    op: Literal["=", "!=", "<", "<=", ">", ">=", "contains", "lacks"] = "="
    value: Annotated[
        bool | int | float | Name | Annotated[list[Name], Field(min_length=1, max_length=20)],
        Field(description="true for has one, whatever the column holds. A list means any of them"),
    ]

    def __str__(self) -> str:
        if isinstance(self.value, bool):
            return f"{self.column}: {'yes' if self.value == (self.op in ('=', 'contains')) else 'no'}"
        return f"{self.column} {self.op} {' or '.join(self.value) if isinstance(self.value, list) else self.value}"


@dataclass(frozen=True)
class Searchable:
    name: str
    kind: str
    is_own: bool = False
    header: str = ""  # of a standard column, in the agency's file

    def json(self, parameters: Row) -> str:
        return f"(details -> {bind(parameters, self.name)}::text)" if self.is_own else f"to_jsonb({self.name})"

    def text(self, parameters: Row) -> str:
        return f"coalesce({self.json(parameters)} ->> 'text', {self.json(parameters)} #>> '{{}}')"

    def ordered(self, parameters: Row) -> str:
        """Null where a cell is not of the column's kind."""
        if not self.is_own:
            return f"{self.name}::text" if self.kind == "date" else self.name
        if self.kind != "number":
            return (
                f"substring({self.text(parameters)} FROM '^\\d{{4}}-.*')"
                if self.kind == "date"
                else f"lower({self.text(parameters)})"
            )
        value = f"coalesce({self.json(parameters)} -> 'number', {self.json(parameters)})"
        return f"CASE jsonb_typeof({value}) WHEN 'number' THEN {value}::numeric END"

    def of(self, house: Row) -> object:
        return house["details"].get(self.name) if self.is_own else house[self.name]


def bind(parameters: Row, value: object) -> str:
    parameters[name := f"p{len(parameters)}"] = value
    return f"%({name})s"


async def searchable(context: Context) -> list[Searchable]:
    rows = await context.rows("SELECT * FROM listing_columns WHERE audience = 'customers' ORDER BY name")
    headers = {row["field"]: row["name"] for row in rows}
    own = [Searchable(row["name"], row["kind"], is_own=True) for row in rows if not row["field"]]
    return [*own, *(Searchable(name, kind, header=headers.get(name, "")) for name, kind in STANDARD.items())]


def find(columns: Sequence[Searchable], name: str) -> Searchable:
    found = [each for each in reversed(columns) if each.name == name]
    found += [each for each in columns if column_key(name) in (column_key(each.name), column_key(each.header) or None)]
    meant = [each.name for each in COLUMNS["listings"] if column_key(name) in map(column_key, each.aliases)]
    if found := found or [each for each in columns if each.name in meant and each.kind == "flag" and not each.is_own]:
        return found[0]
    if is_protected(name):
        raise ToolError(NO_STEERING)
    raise ToolError(f"I have no record of {name}. I can search by {', '.join(each.name for each in columns)}.")


def as_sql(condition: Condition, column: Searchable, parameters: Row) -> str:
    """A home with no value in the column meets no condition on it."""
    op, value = condition.op, condition.value
    is_denial, is_order = op in ("!=", "lacks"), op in _ORDERS
    if isinstance(value, str) and (column.kind == "flag" or value.casefold() in ("true", "false", "yes", "no")):
        value = FLAGS.get(value.casefold(), value)
    values = [str(each) for each in (value if isinstance(value, list) else [value])]
    if any(map(steers, values)) and column.is_own and any(" " in each for each in values):  # White may be a colour
        raise ToolError(NO_STEERING)
    if isinstance(value, bool) or (column.kind == "flag" and value in (0, 1)):
        has = f"{column.text(parameters)} !~* '{_HAS_NONE}'"
        if is_order:  # a count of garages reads as a flag where no home has two
            fitting = [test for number, test in enumerate((f"NOT {has}", has)) if _ORDERS[op](number, value)]
            return " OR ".join(fitting) or "false"
        return has if bool(value) != is_denial else f"NOT {has}"
    if column.kind == "flag":
        raise ToolError(f"{column.name} is true or false.")
    if column.kind == "number" and op not in ("contains", "lacks"):
        try:
            given = f"{bind(parameters, [Decimal(each) for each in values])}::numeric[]"
        except InvalidOperation:
            raise ToolError(f"{column.name} takes a number, without a unit.") from None
        return f"{column.ordered(parameters)} {op} {'ALL' if is_denial else 'ANY'}({given})"
    if is_order and column.kind == "date":
        return f"{column.ordered(parameters)} {op} {bind(parameters, values[0])}::text"
    if is_order and any(map(str.isdigit, "".join(values))):  # as texts, 900 m is more than 5 km
        raise ToolError(f"{column.name} is on record as text, so I can't compare it with a number or a date.")
    text, given = f"lower({column.text(parameters)})", f"unnest({bind(parameters, values)}::text[]) AS given"
    test = (
        f"strpos({text}, lower(given)) > 0"
        if op in ("contains", "lacks")
        else f"{text} {op if is_order else '='} lower(given)"
    )
    return f"{'NOT ' * is_denial}(SELECT bool_or({test}) FROM {given})"
