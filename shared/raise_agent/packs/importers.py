"""What a pack's code needs to take its own data from files, through `raise catalog import`."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from raise_agent.packs.tools import Context
from raise_agent.tables.fields import Column
from raise_agent.tables.records import Record, Records, refuse

Audience = Literal["customers", "staff", "nobody"]


@dataclass(frozen=True)
class Import:
    records: Records
    settings: Mapping[str, str] = field(default_factory=dict)  # from --set
    retire_missing: bool = False
    notes: list[str] = field(default_factory=list)  # for whoever runs it
    audiences: Mapping[str, Audience] = field(default_factory=dict)  # by header: --public, --staff-only and --skip
    decided: dict[str, str] = field(default_factory=dict)  # by header: the audience that it settled on, for a preview

    def refuse(self, mistakes: Iterable[str]) -> None:
        """If there are any, nothing is imported."""
        refuse(list(mistakes))

    def distinct(self, *fields: str, together: bool = False, cure: str = "") -> list[Record]:
        """The rows, once for each key: the first of these fields that a row has, or all `together`.

        Two rows with one key must agree, and `cure` says what to do if they do not. A row without a key is always kept.
        """
        kept: dict[object, Record] = {}
        mistakes: list[str] = []
        for record in self.records.rows:
            given = [str(record.values[name]).lower() for name in fields if record.values.get(name) is not None]
            first = kept.setdefault(tuple(given if together else given[:1]) or record.place, record)
            if (first.values, first.rest) != (record.values, record.rest):
                mistakes.append(
                    f"{record.place}: {given[0]} is also in {first.place.rpartition(', ')[2]}, with other values"
                    + (f" ({cure})" if cure and not mistakes else "")
                )
        self.refuse(mistakes)
        return list(kept.values())


@dataclass(frozen=True)
class Importer:
    """One kind of file. `load` runs in one transaction, which a dry run undoes, and returns what it counted."""

    columns: Sequence[Column]
    load: Callable[[Context, Import], Awaitable[Mapping[str, int]]]
    settings: Sequence[str] = ()  # the names that --set takes
    retires: bool = False  # whether it takes --retire-missing
    keeps_rest: bool = False  # whether records bring the other columns and odd values, and it takes --skip and the like
    show: Callable[[Context, str], Awaitable[Sequence[Mapping[str, object]]]] | None = None  # for staff: by id, or ""
    documents: bool = False  # it takes a document or a folder of them, and no table: records have `name` and `text`
