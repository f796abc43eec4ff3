"""The analyst: what it finds, what it must not, its sandbox, and the places where its findings are shown."""

import csv
import json
import random
import re
from collections import defaultdict
from datetime import UTC, datetime, timedelta

import duckdb
import numpy as np
import pytest

from raise_agent import RaiseError, Table, ToolError
from raise_agent.bus import Record
from raise_agent.models import Model
from raise_agent.models.forms import FormFiller
from raise_agent.packs.pack import Pack
from raise_agent.tables import read_table
from raise_agent.v1.messages_pb2 import Reply
from raise_agent.v1.models_pb2 import GetInsightsRequest
from raise_agent.v1.turn_pb2 import Suggestion, Trajectory, WorkingMemory
from raise_app.commands import catalog, insights
from raise_tools.code import PackCode
from raise_tools.loading import import_pack
from raise_trainer.store import TrajectoryStore
from tests.support.command_line import CommandLine
from tests.support.deployment import call, eventually, finish
from tests.support.scripted import ScriptedModel

ANALYST = Pack.load("analyst")
analyser, code = PackCode.load(ANALYST).analyser, import_pack(ANALYST)
STATES = {"California": 30, "Texas": 20, "New York": 20, "Florida": 15, "Arizona": 10, "Alaska": 3}


def sales(count=3000, seed=0):
    chance = random.Random(seed)
    return [
        {
            "day": f"2024-{chance.randint(1, 12):02}-{chance.randint(1, 28):02}",
            "state": (state := chance.choices([*STATES], [*STATES.values()])[0]),
            "shop": f"{state} {chance.randint(1, 4)}",
            "product": chance.choice(("shoes", "shirts", "caps", "socks")),
            "sales": round(chance.lognormvariate(8, 0.5)),
            "margin": round(chance.uniform(0.3, 0.5), 3),
        }
        for _ in range(count)
    ]


def flagged():
    rows = sales()
    for row in rows:
        row["margin"] = 0.001 if row["state"] == "Arizona" else row["margin"]
        row["sales"] *= 15 if row["state"] == "Alaska" else 1
    next(row for row in rows if row["state"] == "Texas")["sales"] = 8_000_000
    return rows


async def found(rows, agent="statistics", model=None):
    return (await analyser.analyse(Table.of("sales", rows), agent, "", model))["findings"]


def saved(file, rows):
    with file.open("w", newline="") as out:
        writer = csv.DictWriter(out, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    return file


def answer(**fields):
    return f"Action: answer {json.dumps(fields)}"


@pytest.mark.parametrize("agent", ["aggregator", "explorer"])
async def test_the_papers_three_flags_are_found_once_each_with_true_figures(agent):
    all_found = await found(rows := flagged(), agent)
    findings = {each["kind"]: each for each in all_found}
    assert (len(all_found), findings["rate"]["subject"]) == (3, {"state": "Arizona"})
    assert any("shop is Arizona" in each for each in findings["rate"]["merged"])
    alaska = [row["sales"] for row in rows if row["state"] == "Alaska"]
    figures = findings["outsells"]["figures"]
    assert (figures["value"], figures["total"], figures["rows"]) == (np.median(alaska), sum(alaska), len(alaska))
    assert "has sales 8,000,000" in findings["row"]["text"]


async def test_a_findings_query_gives_its_rows():
    table = Table.of("sales", flagged())
    with code.database.Data.of(code.frame.Frame.of(table)) as data:
        for each in (await analyser.analyse(table, "statistics", "", None))["findings"]:
            assert await data.ask(each["query"]) == [pytest.approx(row) for row in each["rows"]]


async def test_a_finding_that_the_query_does_not_bear_out_is_dropped(monkeypatch):
    real = code.database.Data.rows
    monkeypatch.setattr(code.database.Data, "rows", lambda *given: [row | {"value": 1} for row in real(*given)])
    assert await found(flagged()) == []


@pytest.mark.parametrize("seed", range(8))
async def test_noise_yields_nothing_confident(seed):
    chance, count = np.random.default_rng(seed), (40, 400, 4000)[seed % 3]
    columns = {
        **{
            name: chance.choice([f"g{x}" for x in range(size)], count) for name, size in (("a", 2), ("b", 7), ("c", 90))
        },
        "day": np.datetime64("2020-01-01") + chance.integers(900, size=count),
        "normal": chance.normal(size=count),
        "near zero": abs(chance.normal(100, 35, count)),
        "sparse": 2 * chance.poisson(0.004, count),
        "skewed": chance.lognormal(0, 2, count),
        "heavy": chance.pareto(1, count),
        "wild": chance.standard_cauchy(count),
        "counts": chance.poisson(0.3, count),
        "rare": chance.random(count) < 0.02,
    }
    rows = [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
    assert not any(each["confident"] for each in await found(rows))


async def test_planted_flags_are_scored():
    scores = await analyser.capture(Table.of("sales", sales()), ["statistics"], range(3), None)
    assert scores["statistics"]["all"] == 1
    _, flags = code.flags.plant(code.frame.Frame.of(Table.of("sales", sales())), 0)
    assert not any(flag.is_among([]) for flag in flags)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([{"a": n} for n in range(50)], "only one column"),
        ([{"a": f"x{n}", "b": "y z"} for n in range(50)], "only text"),
        (sales(5), "has 5 rows"),
    ],
)
async def test_a_table_that_cannot_be_analysed_says_why(rows, message):
    with pytest.raises(RaiseError, match=message):
        await found(rows)


async def test_names_and_values_stay_text_in_queries_and_in_the_report():
    odd = "'); DROP TABLE data; --<script>"
    rows = [
        {'st"ate': row["state"].replace("Arizona", odd), "M": row["margin"], "m": row["sales"]} for row in flagged()
    ]
    result = await analyser.analyse(Table.of("<b>", rows), "statistics", "", None)
    assert {'st"ate': odd} in [each["subject"] for each in result["findings"]]
    page = analyser.page(result)
    assert ("<script>" in page, "<b>" in page, page.count("<svg")) == (False, False, len(result["findings"]))


@pytest.mark.parametrize(
    ("query", "refusal"),
    [
        ("DELETE FROM data", "one SELECT"),
        ("SELECT 1; SELECT 2", "one SELECT"),
        ("COPY data TO '{folder}/out.csv'", "one SELECT"),
        ("INSTALL httpfs", "one SELECT"),
        ("SELECT * FROM read_text('{folder}/secret.txt')", "disabled"),
        ("SELECT * FROM glob('{folder}/*')", "disabled"),
        ("SELECT length(repeat('x', 3000000000))", "(?i)memory|alloc"),
        ("SELECT sum(a.sales * b.sales * c.sales * d.sales) FROM data a, data b, data c, data d", "more than"),
    ],
)
async def test_a_models_query_is_confined(query, refusal, tmp_path, monkeypatch):
    (tmp_path / "secret.txt").write_text("secret")
    monkeypatch.setattr(code.database, "SECONDS", 1 if refusal == "more than" else 120)
    with (
        code.database.Data.of(code.frame.Frame.of(Table.of("sales", sales()))) as data,
        pytest.raises(ToolError, match=refusal),
    ):
        await data.ask(query.format(folder=tmp_path))


async def test_a_capable_explorer_mends_its_sql_and_may_state_only_what_the_result_has():
    model, told = ScriptedModel(), iter(["There are 3,000 sales.", "There are 77 sales.", ""])

    def respond(request):
        asked = request.messages[-1]["content"]
        if '"sql"' in asked:
            return answer(question="How many?", sql=f"SELECT count(*) FROM {'data' if 'You tried' in asked else 'x'}")
        return answer(insight=next(told)) if '"insight"' in asked else "I would rather not."

    model.will(*[respond] * 40)
    findings = await found(sales(), "explorer", FormFiller(Model(model), is_small=False))
    assert [(each["text"], each["confident"]) for each in findings] == [("There are 3,000 sales.", False)]


async def test_a_capable_aggregator_ranks_explains_and_adds_what_it_knows():
    model, first = ScriptedModel(), (await found(flagged()))[0]

    def respond(request):
        asked = request.messages[-1]["content"]
        if "by product" in asked:
            return answer(label="socks", why="Socks are cheap.")
        if first["text"] in asked:
            return answer(surprise="low", cause="It sold 123456 pairs.")
        return answer(surprise="high", cause="A campaign.")

    model.will(*[respond] * 40)
    *confident, known = await found(flagged(), "aggregator", FormFiller(Model(model), is_small=False))
    assert confident[0]["text"] != first["text"]
    assert sorted(each["explanation"] for each in confident) == ["", "A campaign.", "A campaign."]
    assert (known["subject"], known["confident"]) == ({"product": "socks"}, False)


def test_parquet_reads_like_csv(tmp_path):
    file = saved(tmp_path / "sales.csv", [row | {"margin": None} for row in sales(30)])
    duckdb.sql(f"COPY (FROM '{file}') TO '{tmp_path}/sales.parquet'")
    parquet, text = read_table(tmp_path / "sales.parquet"), read_table(file)
    assert [row.cells for row in parquet.rows] == [row.cells for row in text.rows]
    (tmp_path / "cut.parquet").write_bytes((tmp_path / "sales.parquet").read_bytes()[:-20])
    with pytest.raises(RaiseError, match="damaged"):
        read_table(tmp_path / "cut.parquet")


async def test_a_rise_in_handoffs_for_one_topic_since_the_last_model_is_found_unasked(deploy):
    agent, chance, records = await deploy(), random.Random(0), []
    for number in range(3000):
        topic, version = chance.choice(("loan_policy", "tax_policy", "house_information")), f"v{number // 1500}"
        handed_off = chance.random() < (0.24 if (topic, version) == ("loan_policy", "v1") else 0.08)
        at = datetime.now(UTC) - timedelta(seconds=3000 - number)
        turn = Trajectory(turn_id=str(number), pack="real_estate", conversation_id=str(number), model_version=version)
        turn.reply.CopyFrom(Reply(outcome="handoff" if handed_off else "answered", created_at=at))
        turn.memory.CopyFrom(WorkingMemory(suggestions=[Suggestion(action=topic)]))
        records.append(Record.of("key", turn, "protobuf"))
    await TrajectoryStore(agent.database).keep(records)

    async def analysed():
        return (await agent.models.get_insights(GetInsightsRequest())).analysis

    [finding] = (await eventually(analysed))["findings"]
    assert finding["text"].startswith("Where topic is loan_policy and model version is v1, the rate of handoffs is 2")


async def test_market_analysis_has_the_findings_of_the_last_import(large, settings, tmp_path):
    rows = [
        {"community": x["shop"], "district": x["state"], "sold_on": x["day"], "price": x["sales"] * 100, "area": 80}
        for x in flagged()
    ]
    await catalog.import_catalog(
        settings, "transactions", saved(tmp_path / "sales.csv", rows), {}, {}, retire_missing=False, dry_run=False
    )
    agent = await large(model_native_tools=False)
    reply = await agent.ask("How is Alaska?", call("market_analysis", district="Alaska"), finish("Here."))
    assert "Where district is Alaska, the median price" in agent.model.prompt
    assert [card.type for card in reply.cards] == ["market_findings"]
    assert not (await agent.ask("And Texas?", call("market_analysis", district="Texas"), finish("Here."))).cards


async def test_the_analyst_says_when_it_has_no_table_and_queries_one_that_is_kept(deploy, settings, tmp_path):
    agent = await deploy(pack="analyst")
    await agent.ask("What is odd?", call("surprises"), "Action: Unknown")
    assert "I have no table yet" in agent.model.prompt
    await insights.find(settings, insights.Question(saved(tmp_path / "sales.csv", flagged()), "statistics", keep=True))
    count = call("run_query", sql="SELECT count(*) AS n FROM data")
    assert (await agent.ask("How many?", count, finish("There are 3,000."))).text == "There are 3,000."


@pytest.mark.slow
def test_the_real_model_ranks_the_findings_and_chats_about_them(tmp_path):
    saved(tmp_path / "sales.csv", flagged())
    (tmp_path / "empty.csv").touch()
    with CommandLine.open(tmp_path / "home", tmp_path) as cli:
        cli.settings |= {"model_backend": "local", "model": "", "model_url": ""}
        assert "empty.csv is empty" in cli.refusal("insights", "empty.csv")
        findings = cli.report("insights", "sales.csv", "--keep")["findings"]
        assert [bool(each["explanation"]) for each in findings] == [True] * 3
        assert (tmp_path / "insights.html").read_text().count("<svg") == 3
        chat = cli.run("chat", "--json", lines=["average margin by state?"], pack="analyst")
        assert "Arizona 0.001" in json.loads(chat.stdout)["text"]


async def test_a_total_line_breaks_and_quotes_change_nothing():
    rows = [row | {"product": row["product"].replace("caps", '6" caps,\nwool')} for row in flagged()]
    total = dict.fromkeys(rows[0]) | {"day": "Total", "sales": 10**9}
    assert [each["text"] for each in await found([*rows, total]) if each["kind"] != "row"] == [
        each["text"] for each in await found(flagged()) if each["kind"] != "row"
    ]
    assert len(await found([*rows, total])) == 3


def changed(rows, where, **changes):
    return [
        row | {name: change(row) for name, change in changes.items()} if where(at, row) else row
        for at, row in enumerate(rows)
    ]


def arizona(_, row):
    return row["state"] == "Arizona"


def each_row(*_):
    return True


@pytest.mark.parametrize(
    ("rows", "text"),
    [
        (changed(sales(40), lambda at, _: at == 7, sales=lambda _: 300_000), "has sales 300,000"),
        (changed(sales(), lambda at, _: at < 4, sales=lambda _: 8_000_000), "has sales 8,000,000"),
        (changed(sales(), lambda at, _: at < 6, state=lambda _: "Guam", sales=lambda x: 600_000), "600,000"),
        (changed(sales(), arizona, state=lambda _: "NA", shop=lambda _: "", margin=lambda _: 0.001), "state is NA,"),
        (changed(sales(), arizona, margin=lambda _: 0), "Arizona, the rate of zero margin is 100%"),
        (changed(sales(), each_row, paid=lambda x: x["sales"] % (2 if arizona(0, x) else 40) > 0), "rate of paid"),
        (
            changed(
                sales(),
                each_row,
                store=lambda x: 101 + x["sales"] % 30,
                margin=lambda x: x["margin"] / (99 if x["sales"] % 30 == 16 else 1),
            ),
            "store is 117",
        ),
    ],
)
async def test_other_shapes_of_the_three_flags_come_first(rows, text):
    assert text in (await found(rows))[0]["text"]


def test_a_header_may_begin_with_a_blank(tmp_path):
    (tmp_path / "frame.csv").write_text(",state,sales\n0,Texas,5\n1,Ohio,7\n")
    assert read_table(tmp_path / "frame.csv").columns == ["column 1", "state", "sales"]


@pytest.mark.slow
async def test_every_figure_on_singapores_resale_flats_is_in_the_file(public_data):
    [file] = public_data.glob("hdb/resale_*.csv")
    rows, result = (
        list(csv.DictReader(file.read_text().splitlines())),
        await analyser.analyse(read_table(file), "statistics", "", None),
    )
    assert result["findings"][0]["subject"] == {"month": "2020-04"}  # the lockdown
    for finding in result["findings"]:
        *within, (by, label) = finding["subject"].items()
        named = re.search(r"median (\w+)(?: per (\w+))?", finding["text"])
        groups, length = defaultdict(list), len(label) if by == "month" else None
        for row in (row for row in rows if all(row[column] == value for column, value in within)):
            groups[row[by][:length]].append(float(row[named[1]]) / float(row.get(named[2], 1)) if named else 1)
        values = {name: np.median(each) if named else len(each) for name, each in groups.items()}
        others = [value for name, value in values.items() if name != label or not named]
        usual = values[min(values)] if finding["kind"] == "trend" else np.median(others)
        true = {"value": values[label], "usual": usual, "times": values[label] / usual, "rows": len(groups[label])}
        largest = max((each for name, each in groups.items() if name != label), key=len)
        true |= {"total": sum(groups[label]), "rival_total": sum(largest), "rival_rows": len(largest)}
        assert finding["figures"] == pytest.approx({name: true[name] for name in finding["figures"]})
