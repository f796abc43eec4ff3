"""Made-up estate agencies, each with homes, rules and documents of its own, so that a model must read them."""

from dataclasses import replace
from datetime import date
from pathlib import Path
from random import Random

from packs.real_estate import demo
from packs.real_estate.catalog import Row
from packs.real_estate.demo_rentals import rentals
from packs.real_estate.simulation import NAMES, disguised, replace_catalog
from raise_agent import Context
from raise_agent.packs.pack import Pack
from teaching.files import FOLDER

FOUNDED = date(2027, 1, 4)
CITIES = ["Larkhaven", "Port Ellis", "Marlow Bay", "Dunwick", "Riverton", "St Aubin", "Kestle"]
ID_FORMS = ["H{}", "H{}", "H{}", "H{}", "MLS{}", "P-{}", "BX{}"]


class Agency(Pack):
    """The real-estate pack, under a name that gives it tables of its own."""

    @classmethod
    def numbered(cls, number: int) -> "Agency":
        pack = Pack.load("real_estate")
        manifest = pack.manifest.model_copy(update={"name": f"agency_{number}"})
        return cls(**vars(replace(pack, manifest=manifest)))

    def documents(self) -> dict[str, Path]:
        files = sorted((FOLDER / "agencies").glob("*.md"))
        return {"terms.md": files[int(self.name.removeprefix("agency_")) % len(files)]}

    def topics(self) -> dict[str, dict[str, list[str]]]:
        """A compact model gets no suggestions."""
        return {}


async def found(context: Context, number: int) -> None:
    chance = Random(f"agency {number}")
    tables = disguised(chance, FOUNDED) if number % 2 else demo.generate(chance.randrange(10_000, 2**32), FOUNDED)
    tables["catalog"][0]["city"], id_form = chance.choice(CITIES), chance.choice(ID_FORMS)
    for row in (*tables["listings"], *tables["price_changes"]):
        for column in row.keys() & {"id", "listing_id"}:
            row[column] = id_form.format(row[column][1:])
    _vary_people(tables["consultants"], chance)
    _vary_rules(tables, chance)
    await replace_catalog(context, tables)
    await demo.fill(context, rentals(number, tables["listings"]))


def _vary_people(consultants: list[Row], chance: Random) -> None:
    domain = f"{chance.choice(NAMES).lower()}.example"
    for row, family in zip(consultants, chance.sample(demo.FAMILY_NAMES, len(consultants)), strict=True):
        given = row["name"].split()[0]
        row |= {"name": f"{given} {family}", "email": f"{given.lower()}@{domain}"}
        row["phone"] = f"{chance.randint(201, 989)}-555-01{chance.randrange(100):02}"


def _vary_rules(tables: dict[str, list[Row]], chance: Random) -> None:
    band, dearer = chance.randrange(200_000, 450_000, 50_000), chance.randint(-4, 8) / 4
    for rule in tables["tax_rules"]:
        rule["above"], rule["up_to"] = rule["above"] and band, rule["up_to"] and band
        rule["percent"] = f"{float(rule['percent']) * chance.choice((0.8, 1, 1.2, 2)):g}"
        rule["fixed"] = rule["fixed"] and chance.randrange(100, 600, 50)
    for rule in tables["loan_rules"]:
        rule["interest_percent"] = f"{float(rule['interest_percent']) + dearer:g}"
        rule["min_down_payment_percent"] -= chance.choice((0, 0, 5, 10))
        rule["max_years"] += chance.choice((0, 0, 5))
