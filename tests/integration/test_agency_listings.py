"""An agency's own spreadsheet: all of it goes in, and customers get only what they should."""

import json
import re
from contextlib import AsyncExitStack

import duckdb
import pytest

from packs.real_estate.listings.screening import is_protected, steers
from raise_agent.errors import Rejected
from raise_agent.rpc import wire
from raise_agent.v1.tools_pb2 import DescribeRequest
from raise_app.commands.catalog import show_catalog
from raise_app.commands.examples import import_examples
from raise_app.wiring import Wiring
from tests.support.catalog import FILES, Catalog

SECRETS = (
    "Ref,Price,Beds,Owner phone,Internal notes,Extra,% Muslim,Ethnic mix,Garden,Description,Photo\n"
    "A1,100000,2,07700 900111,Divorce so will take less,kim@mail.example,41,Mostly Tamil,Yes,"
    "<p>Has a <b>sunny</b> patio.</p>Ideal for a Christian family. No children.,javascript:alert(1)\n"
    "A2,200000,3,07700 900222,Damp cellar,,3,Mixed,No,White kitchen near Church Street.,https://a.example/1.jpg\n"
)
HIDDEN = ("900111", "Divorce", "Damp", "kim@", "Muslim", "Tamil", "Ethnic", "Owner", "Christian", "children", "alert")


@pytest.fixture
async def catalog(settings, database, tmp_path):
    async with AsyncExitStack() as stack:
        yield Catalog(settings, await Wiring(settings, stack).tools(database), tmp_path)


@pytest.fixture
async def agency(catalog):
    catalog.report = await catalog.load("listings", FILES / "agency.csv")
    return catalog


def has(column, value=True, op="="):
    return {"column": column, "op": op, "value": value}


async def everything_said(catalog):
    """By every tool that reads, about every home."""
    said = ""
    for spec in (await catalog.tools.describe(DescribeRequest())).tools:
        takes = json.loads(spec.parameters_json)["properties"]
        for given in ({"house_id": "A1"}, {"house_id": "A2"}, {"house_ids": ["A1", "A2"]}, {"sort_by": "nothing"}, {}):
            if given.keys() <= takes.keys() and not spec.writes:
                said += str(await catalog.call(spec.name, **given))
    return said


async def test_an_agencys_file_goes_in_whole(agency):
    assert agency.report["added"] == 8
    assert "Of 8 listings: 1 to let, 1 without a price and 2 not on offer." in agency.report["notes"]
    seen = await agency.call("house_information", house_id="BH-108")
    assert ("Garden: yes." in seen.text, "Parking: Driveway." in seen.text) == (True, True)
    card = wire.to_dict(seen.cards[0])["data"]
    assert (card["photo"], card["link"]) == ("https://example.com/108.jpg", "https://example.com/108")
    for house, words in {
        "BH-102": "is not on offer (Under offer)",
        "BH-103": "is listed at OIEO £650,000",
        "BH-104": "is to let at £1,250 a month",
        "BH-106": "is listed with no price given (POA)",
        "BH-107": "a studio",
    }.items():
        assert words in (await agency.call("house_information", house_id=house)).text
    assert (await agency.load("listings", FILES / "agency.csv"))["unchanged"] == 8


async def test_searches_keep_sales_rentals_and_homes_off_offer_apart(agency):
    for wanted, numbers in [
        ({"sort_by": "price"}, [107, 108, 101, 103, 106]),
        ({"to_let": True, "budget": 1300}, [104]),
        ({"bedrooms": 0}, [107]),
        ({"budget": 200_000}, [107]),
        ({"must_have": [has("garden"), has("price", 425_000, "<")]}, [108]),
        ({"must_have": [has("Parking", "garage")], "sort_by": "area", "descending": True}, [106, 103]),
        ({"must_have": [has("EPC", "C", "<="), has("type", "flat", "lacks")]}, [108]),
        ({"must_have": [has("tenure", ["Leasehold", "Share of freehold"])]}, [107]),
        ({"must_have": [has("Type", "'; DROP TABLE listings --%s")]}, []),
    ]:
        assert await agency.recommended(most=10, **wanted) == [f"BH-{each}" for each in numbers], wanted
    for wish, house in {"a view of the ocean": "BH-107", "room for a horse": "BH-103"}.items():
        assert (await agency.recommended(described_as=wish))[0] == house
    assert "can't be compared" in (await agency.call("compare_homes", house_ids=["BH-104", "BH-108"])).error


async def test_a_model_can_learn_the_columns_and_their_values(agency):
    columns = (await agency.facts("listing_columns"))["columns"]
    assert columns["Tenure"] == "Freehold | Leasehold (known for 5)"
    assert columns["price"] == "179000 to 650000 (known for 4)"
    assert "Garden, Parking" in (await agency.call("recommend_listings", must_have=[has("pool")])).error
    nothing = await agency.facts("recommend_listings", must_have=[has("Type", "house"), has("Garden")])
    assert nothing["matches_if_a_want_is_dropped"] == {"Type = house": 4}
    assert "Detached house" in nothing["values"]["Type"]


async def test_a_feature_may_go_by_any_name_that_an_import_knows(catalog):
    await catalog.load("listings", "id,price,elevator\nA1,100000,yes\nA2,100000,no\n")
    assert [await catalog.recommended(must_have=[has(name)]) for name in ("lift", "电梯")] == [["A1"], ["A1"]]


async def test_homes_are_compared_with_the_sums_done(agency):
    seen = await agency.call("compare_homes", house_ids=["bh-101", "7 Church Street"])
    assert re.match(r"Cheapest: BH-108 at £[\d,]+; BH-101 is £[\d,]+, £50,000 more\. Biggest: BH-101 at ", seen.text)
    assert ", 120 sq ft less." in seen.text
    facts = json.loads(seen.facts_json)
    assert (facts["same"]["Garden"], facts["different"]["EPC"]) == (True, {"BH-101": "D", "BH-108": "C"})


async def test_what_a_customer_can_afford_agrees_with_the_loan_and_the_tax(catalog):
    for savings, income, limit in [(60_000, 200_000, "savings"), (200_000, 60_000, "monthly payment")]:
        facts = await catalog.facts("affordability", savings=savings, yearly_income=income)
        fits = []
        for price in (facts["highest_price"], facts["highest_price"] + 1000):
            tax = (await catalog.facts("tax_policy", price=price))["total"]
            loan = await catalog.call("loan_policy", price=price, down_payment=savings - tax)
            fits.append(not loan.error and json.loads(loan.facts_json)["monthly_payment"] <= income * 0.3 / 12)
        assert (fits, facts["limited_by"]) == ([True, False], limit)
    assert await catalog.facts("affordability", yearly_income=48_000, monthly_debts=600, to_let=True) == {
        "highest_rent": 1000
    }
    assert (await catalog.facts("affordability", savings=101_400, monthly_limit=0))["highest_price"] == 100_000


async def test_odd_values_and_notices_refuse_no_file(catalog):
    assert (await catalog.load("listings", FILES / "half_storey.csv"))["added"] == 2
    assert (await catalog.facts("house_information", house_id="K2"))["details"] == {"floors": "1.5"}
    assert (await catalog.load("listings", FILES / "portal_listings.csv"))["added"] == 2
    assert [(await catalog.facts("house_information", house_id=x))["area"] for x in ("T100", "T101")] == [1600, 1650]


async def test_rents_statuses_and_floors_as_agencies_write_them(catalog):
    report = await catalog.load(
        "listings",
        "id,price,rent,status,floor\nA1,,£300 pw,To let,Ground\nA2,,£900,Let agreed,1st\n"
        "A3,Guide £400k - £425k,,Coming soon,2nd floor\nA4,2 beds from £250k,£950,For sale,Ground floor\n",
    )
    assert any("Coming soon" in note for note in report["notes"])
    facts = [await catalog.facts("house_information", house_id=f"A{number}") for number in range(1, 5)]
    assert [(x["price"], x.get("to_let", False), x["available"], x["floor"]) for x in facts] == [
        (1300, True, True, 0), (900, True, False, 1), (400_000, False, False, 2), (250_000, False, True, 0),
    ]  # fmt: skip
    await catalog.load(
        "listings", "id,price,status\nA3,400000,Coming soon\n", on_offer="coming soon", retire_missing=True
    )
    assert await catalog.recommended(must_have=[has("ground_floor", False)]) == ["A3"]
    assert (await catalog.recommended(), await catalog.recommended(to_let=True)) == (["A3"], ["A1"])


async def test_the_latest_of_repeated_ids_wins_if_the_operator_says_so(catalog):
    homes = "id,price,quarter\nA1,300,201812\na1,100,201803\nA2,200,201803\n"
    with pytest.raises(Rejected, match="--set latest=COLUMN"):
        await catalog.load("listings", homes)
    for latest, price in {"Quarter": 300, "row": 100}.items():
        assert (await catalog.load("listings", homes, latest=latest))["superseded"] == 1
        assert (await catalog.facts("house_information", house_id="A1"))["price"] == price


async def test_private_and_protected_columns_reach_no_tool(catalog):
    notes = " ".join((await catalog.load("listings", SECRETS))["notes"])
    assert "looks private: Owner phone, Internal notes and Extra" in notes
    assert "forbids steering by it: % Muslim and Ethnic mix" in notes
    said = await everything_said(catalog)
    assert [each for each in HIDDEN if each in said] == []
    assert ("sunny patio" in said, "White kitchen near Church Street" in said) == (True, True)
    for wanted in ({"must_have": [has("Internal notes", "Damp", "contains")]}, {"sort_by": "Owner phone"}):
        assert "no record of" in (await catalog.call("recommend_listings", **wanted)).error
    assert "Divorce" in (await show_catalog(catalog.settings, "listings", "a1"))[1]


async def test_nothing_steers_by_a_protected_characteristic(catalog, large):
    await catalog.load("listings", SECRETS)
    for wanted in (
        {"must_have": [has("% Muslim", 10, "<")]},
        {"sort_by": "Ethnic mix"},
        {"described_as": "a white neighbourhood"},
        {"described_as": "Christian families"},
        {"described_as": "a building with no children"},
    ):
        assert "fair-housing" in (await catalog.call("recommend_listings", **wanted)).error
    assert not (await catalog.call("recommend_listings", described_as="wheelchair access")).error
    with pytest.raises(Rejected, match="fair-housing"):
        await catalog.load("listings", SECRETS, audiences={"% Muslim": "customers"})
    await catalog.load("communities", "name,school,religion\nElm Row,Elm Primary,Mostly Sikh\n")
    assert "Sikh" not in str(await catalog.call("community_information", community="Elm Row"))
    agent = await large()
    await agent.ask("Hello", "Hello.")
    assert "by the race, religion, origin" in agent.model.prompt


async def test_the_demo_steers_nobody_and_has_homes_to_let(catalog, database):
    for table in ("listings", "communities", "listing_columns"):
        rows = await database.rows(f"SELECT * FROM pack_real_estate.{table}")
        assert not any(map(is_protected, rows[0]))
        assert not any(steers(str(value)) for value in {str(each) for row in rows for each in row.values()})
    found = await catalog.facts("recommend_listings", to_let=True, described_as="wheelchair accessible")
    assert ["wide doorways" in each["description"] for each in found["listings"]] == [True] * 3
    for tool in ("value_report", "tax_policy", "loan_policy"):
        assert "is to let" in (await catalog.call(tool, house_id="R101")).error


async def test_an_operators_choice_holds_for_later_files_and_for_homes_that_they_lack(catalog):
    await catalog.load("listings", SECRETS)
    without_a2 = SECRETS.partition("A2,")[0]
    chosen = {"extra": "customers", "Garden": "staff", "Description": "staff", "Owner phone": "nobody"}
    await catalog.load("listings", without_a2, audiences=chosen)
    await catalog.load("listings", without_a2)
    said = await everything_said(catalog)
    assert [each in said for each in ("kim@", "Garden", "patio", "kitchen")] == [True, False, False, False]
    for_staff = (await show_catalog(catalog.settings, "listings", "A2"))[1]
    assert [each in for_staff for each in ("Garden", "kitchen", "900222")] == [True, True, False]


async def test_a_document_is_pointed_to_its_own_command(catalog, tmp_path):
    (terms := tmp_path / "terms.md").write_text("# Terms\n\nOur fee is 1.2% plus VAT.\n")
    for attempt in (catalog.load("listings", terms), import_examples(catalog.settings, terms, {}, dry_run=True)):
        with pytest.raises(Rejected, match=r"raise documents import .*terms\.md"):
            await attempt


@pytest.mark.slow
async def test_searches_on_valencias_own_columns_agree_with_independent_sql(catalog, public_data):
    file = public_data / "idealista18/valencia_sale.csv.gz"
    columns = {"house_id": "ASSETID", "bedrooms": "ROOMNUMBER", "floor": "FLOORCLEAN"}
    report = await catalog.load("listings", file, columns, latest="PERIOD", currency="€")
    other = duckdb.connect()
    other.execute("CREATE TABLE raw AS FROM read_csv(?)", [str(file)])
    other.execute(
        "CREATE VIEW homes AS FROM raw "
        "QUALIFY row_number() OVER (PARTITION BY ASSETID ORDER BY PERIOD DESC, rowid DESC) = 1"
    )
    assert (report["rows"], report["added"]) == (33_622, *other.execute("SELECT count(*) FROM homes").fetchone())
    for where, conditions in {
        "HASGARDEN = 1 AND HASLIFT = 1 AND FLOORCLEAN > 0 AND PRICE < 150000": [
            has("hasgarden"), has("elevator"), has("ground_floor", False), has("price", 150_000, "<")
        ],
        "DISTANCE_TO_METRO <= 0.25 AND HASTERRACE = 0": [
            has("distance to metro", 0.25, "<="), has("HASTERRACE", False)
        ],
        "CONSTRUCTIONYEAR != 1970 AND ROOMNUMBER >= 5": [
            has("CONSTRUCTIONYEAR", 1970, "!="), has("ROOMNUMBER", 5, ">=")
        ],
        "LONGITUDE < -0.4 AND AMENITYID IN (1, 2)": [has("LONGITUDE", -0.4, "<"), has("AMENITYID", ["1", "2"])],
    }.items():  # fmt: skip
        expected = other.execute(f"SELECT ASSETID FROM homes WHERE {where} ORDER BY UNITPRICE DESC, ASSETID").fetchall()
        facts = await catalog.facts(
            "recommend_listings", must_have=conditions, sort_by="UNITPRICE", descending=True, most=10
        )
        assert facts["matches"] == len(expected) > 10
        assert [(each["house_id"],) for each in facts["listings"]] == expected[:10]
