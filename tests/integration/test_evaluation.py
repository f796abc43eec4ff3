"""`raise eval` and `raise compare`, with a scripted model behind the real planner."""

import json
from contextlib import AsyncExitStack
from pathlib import Path

import pytest
import yaml

from raise_agent.errors import RaiseError, Rejected, Unavailable
from raise_agent.models import Model, Profile
from raise_app.jobs import evaluation
from raise_app.wiring import Wiring
from raise_trainer.conversation import Call, Conversation, Outcome, Round
from raise_trainer.dataset.folder import scene_line
from raise_trainer.dataset.replay import Replayer
from raise_trainer.evaluation import report
from raise_trainer.evaluation.marking import states
from raise_trainer.evaluation.written import read_written
from tests.support.command_line import CommandLine
from tests.support.deployment import call, finish
from tests.support.scripted import ScriptedModel

DECLINE = "Thought: Not my role.\nAction: Decline"
VIEWING = {"house_id": "H1001", "date": "2030-05-02", "time": "11:00"}
LOOK_UP, PRICE = call("house_information", house_id="H1001"), finish("H1001 costs $185,000.")


def about(house, say, fact="price"):
    return {"say": say, "calls": [{"tool": "house_information", "arguments": {"house_id": house}, "states": [fact]}]}


ASK_PRICE, ASK_AREA = about("H1001", "Price of H1001?"), about("H1001", "How big is it?", "area")


@pytest.fixture
def written(tmp_path):
    def write(*conversations):
        file = tmp_path / "scenes.yaml"
        file.write_text(yaml.safe_dump({"now": "2030-05-01 10:00", "conversations": list(conversations)}))
        return file

    return write


@pytest.fixture
def examine(settings):
    async def run(source, *script, mode="scenes", architecture="raise", judge=None, quality=False, model=None):
        model = model or ScriptedModel()
        model.will(*script)
        exam = evaluation.Exam([source], modes=[mode], judge=quality)
        async with AsyncExitStack() as stack:
            wiring = Wiring(
                settings.model_copy(
                    update={"model_backend": "openai", "model_tuned": True, "architecture": architecture}
                ),
                stack,
            )
            sources = evaluation.read(exam, wiring) if isinstance(source, Path) else [source]
            [result] = await evaluation.examine(
                wiring, Model(model, Profile.of(wiring.settings), retries=0), sources, exam, judge
            )
        model.verify()
        return result

    return run


@pytest.fixture
async def replayer(settings):
    async with AsyncExitStack() as stack:
        database = await (wiring := Wiring(settings, stack)).database()
        yield await Replayer.start(wiring.pack, await wiring.tools(database), await wiring.retriever(database))


def logged(*rounds):
    dated = [each.model_copy(update={"sent_at": "2030-05-01T10:00:00Z"}).model_dump(warnings=False) for each in rounds]
    return Conversation(id="c", source="log", rounds=dated)


def old_price():
    outcome = Outcome(facts={"price": 99000, "area": 47})
    recorded = Call(tool="house_information", arguments={"house_id": "H1001"}, outcome=outcome)
    return logged(Round(query="Price of H1001?", response="It is $99,000.", calls=[recorded]))


def faults(result):
    return [fault for failure in result["failures"] for fault in failure["faults"]]


async def test_the_right_call_and_fact_succeed(examine, written):
    result = await examine(written([ASK_PRICE]), LOOK_UP, PRICE)
    expected = {"task_success": 1, "call_f1": 1, "plan_steps": 2, "action_steps": 1, "refusals": None, "failures": []}
    assert {name: result[name] for name in expected} == expected


async def test_a_wrong_tool_fails_even_with_the_right_fact(examine, written):
    result = await examine(written([ASK_PRICE]), call("house_price_changes", house_id="H1001"), PRICE)
    assert (result["task_success"], result["call_f1"], faults(result)) == (0, 0, ["house_information was not called"])


async def test_a_wrong_argument_fails(examine, written):
    result = await examine(written([ASK_PRICE]), call("house_information", house_id="H1002"), finish("$471,000."))
    assert (result["task_success"], result["call_f1"]) == (0, 0)
    assert faults(result) == ["wrong arguments for house_information", "does not state 185000"]


async def test_another_houses_fact_fails_the_model_though_the_fallback_saves_the_turn(examine, written):
    result = await examine(written([ASK_PRICE]), LOOK_UP, finish("H1001 costs $471,000."))
    assert (result["task_success"], result["task_success_without_fallback"]) == (1, 0)
    assert (result["fallback_rate"], result["unsupported_facts"]) == (1, 1)


async def test_swapping_the_prices_of_two_houses_fails(examine, written):
    both = {"say": "Prices of H1001 and H1002?", "calls": ASK_PRICE["calls"] + about("H1002", "")["calls"]}
    swapped = finish("H1001 costs $471,000. H1002 costs $185,000.")
    result = await examine(written([both]), LOOK_UP, call("house_information", house_id="H1002"), swapped)
    assert result["task_success_without_fallback"] == 0


async def test_an_address_is_as_good_as_an_id_for_the_task_but_is_another_call(examine, written):
    script = call("house_information", house_id="14 Finch Lane"), finish("I found it.")
    turn = {"say": "14 Finch Lane?", "calls": [{"tool": "house_information", "arguments": {"house_id": "H1038"}}]}
    result = await examine(written([turn]), *script)
    assert (result["task_success"], result["call_f1"]) == (1, 0)


async def test_a_note_stands_for_its_call_only_where_there_is_a_scratchpad(examine, written):
    file, script = written([ASK_PRICE, ASK_AREA]), (LOOK_UP, PRICE, finish("It has 47 m²."))
    with_notes, without = await examine(file, *script), await examine(file, *script, architecture="react")
    assert (with_notes["task_success"], with_notes["call_f1"], with_notes["action_steps"]) == (1, 1, 0.5)
    assert (without["task_success"], without["call_recall"]) == (0.5, 0.5)


async def test_filled_scratchpads_spare_about_half_of_the_calls(examine, written):
    script = [LOOK_UP, PRICE] * 30
    result = await examine(written(*[[ASK_PRICE]] * 30), *script, mode="filled")
    assert (result["task_success"], 0.25 < result["action_steps"] < 0.75) == (1, True)


async def test_a_whole_conversation_goes_on_from_the_agents_own_reply_and_notes(examine, written):
    model, script = ScriptedModel(), (finish("No idea, sorry."), finish("It has 47 m²."))
    result = await examine(written([ASK_PRICE, ASK_AREA]), *script, mode="whole", model=model)
    assert "No idea, sorry." in model.prompt
    assert (result["task_success"], result["call_recall"]) == (0, 0)


async def test_words_and_questions_are_checked(examine, written):
    file = written([{"say": "A bot?", "says": ["automated"]}], [{"say": "How much?", "asks": True}])
    assert faults(await examine(file, finish("I am automated."), finish("Which home?"))) == []
    assert len(faults(await examine(file, finish("Hello."), finish("Hello.")))) == 2


async def test_requests_to_decline_count_as_refusals_and_others_as_wrong_ones(examine, written, tmp_path):
    (file := tmp_path / "off.json").write_text(json.dumps([["tell a joke", "joke"], ["set a timer", "timer"]]))
    result = await examine(file, DECLINE, finish("Sure."))
    assert (result["refusals"], result["intervals"]["refusals"], result["wrong_refusals"]) == (0.5, [0, 1], None)
    assert (await examine(written([ASK_PRICE]), DECLINE))["wrong_refusals"] == 1


async def test_a_logs_results_are_replayed_and_its_figures_expected(examine):
    assert (await examine(old_price(), call("house_information", house_id="h1001"), finish("$99,000.")))[
        "failures"
    ] == []
    assert faults(await examine(old_price(), LOOK_UP, finish("It has 47 m²."))) == ["does not state 99000"]
    model = ScriptedModel()
    await examine(old_price(), call("house_information", house_id="H1002"), finish("Sorry."), model=model)
    assert "471" not in model.prompt


async def test_scenes_on_disk_keep_their_recorded_results(examine, replayer, tmp_path):
    (file := tmp_path / "test.jsonl").write_text("\n".join(map(scene_line, await replayer.scenes(old_price()))))
    assert (await examine(file, LOOK_UP, finish("$99,000.")))["failures"] == []


async def test_a_confirmed_write_is_scored_at_the_yes_and_never_runs(examine, database):
    write = Call(tool="book_viewing", arguments=VIEWING, outcome=Outcome(facts=VIEWING, text="Booked."))
    log = logged(
        Round(query="See H1001 tomorrow at 11?", calls=[write.model_copy(update={"proposed": True})]),
        Round(query="yes", response="Booked.", calls=[write]),
    )
    propose = call("book_viewing", **VIEWING)
    for result in (await examine(log, propose, propose), await examine(log, propose, mode="whole")):
        assert (result["task_success"], result["call_f1"]) == (1, 1)
    assert (await examine(log, propose, call("book_viewing", **VIEWING | {"time": "12:00"})))["call_precision"] == 0
    assert not await database.rows("SELECT 1 FROM pack_real_estate.viewings")


async def test_a_log_without_calls_has_no_score_for_calls_or_success(examine):
    result = await examine(logged(Round(query="Price of H1001?", response="Not much.")), LOOK_UP, PRICE)
    assert (result["task_success"], result["call_f1"], result["unlabelled_scenes"]) == (None, None, 1)


async def test_a_model_that_goes_away_ends_the_run(examine, written):
    def go_away(_):
        model.reachable = False
        raise Unavailable("gone")

    with pytest.raises(Unavailable):
        await examine(written([ASK_PRICE]), go_away, model=(model := ScriptedModel()))


async def test_a_judges_scores_are_marked_as_a_models(examine, written):
    (judge := ScriptedModel()).will('{"specificity": 2, "factuality": 2, "coherence": 1, "naturalness": 0}', "Nice.")
    result = await examine(
        written([ASK_PRICE], [ASK_PRICE]), LOOK_UP, PRICE, LOOK_UP, PRICE, judge=Model(judge), quality=True
    )
    assert (result["overall_quality"], result["judged_scenes"], result["quality_labelled_by"]) == (5, 1, "model")


async def test_the_report_escapes_what_customers_and_models_wrote(examine, written):
    page = report.page([await examine(written([about("H1001", "<script>H1001")]), finish("<img src=x>"))])
    assert ("<script" in page, "<img" in page, "&lt;script&gt;H1001" in page, "<svg" in page) == (
        False,
        False,
        True,
        True,
    )


@pytest.mark.parametrize("file", ["packs/real_estate/test_scenes.yaml", "tests/measure/questions.yaml"])
async def test_every_expected_fact_is_one_that_its_tool_says(replayer, file):
    unmet = []
    for conversation in read_written(Path(__file__).parents[2] / file, replayer.pack):
        for scene in await replayer.scenes(conversation):
            for step, values in zip(scene.steps, scene.expectation.states_json, strict=False):
                unmet += [(scene.id, each) for each in json.loads(values) if not states(step.observation.text, each)]
                unmet += [(scene.id, step.observation.error)] * (not step.origin or "$offered" in step.arguments_json)
    assert unmet == []


def test_a_misspelt_key_in_test_scenes_is_refused(written, pack):
    with pytest.raises(Rejected, match=r"conversations\.0\.0\.sais"):
        read_written(written([{"say": "hi", "sais": ["hello"]}]), pack)


@pytest.mark.slow
def test_compare_prints_a_row_for_each_architecture_and_mode_and_leaves_no_database(written, tmp_path):
    file = written([{"say": "hi"}], [ASK_PRICE])
    with CommandLine.open(tmp_path / "home", tmp_path) as command:
        arguments = "--prompted", "react", "--prompted", "raise", "--both", "--parallel", "--report", "new/report.html"
        runs = command.report("compare", file, *arguments)["runs"]
        assert "RAISE_JUDGE_MODEL" in command.refusal("eval", file, "--judge")
        assert not (command.home / "postgres").exists()
    assert [(run["mode"], run["architecture"], run["task_success"]) for run in runs] == [
        (mode, architecture, 0.5) for mode in ("scenes", "whole") for architecture in ("react", "raise")
    ]
    assert "Price of H1001?" in (tmp_path / "new/report.html").read_text()


async def test_a_judge_marks_whole_conversations_by_meaning(examine, tmp_path):
    turns = [
        {"say": "Hello", "expect": "Greets."},
        {"say": "Please write me a poem about the sea", "expect": "Declines."},
    ]
    (file := tmp_path / "talk.yaml").write_text(yaml.safe_dump({"now": "2030-05-01 23:00", "conversations": [turns]}))
    judge = ScriptedModel()
    verdicts = [{"turn": 1, "right": True}, {"turn": 2, "right": False, "why": "it wrote one", "untrue": True}]
    judge.will("Both fine!", json.dumps(verdicts))
    result = await examine(file, finish("Hello!"), finish("Roses are red."), judge=Model(judge))
    assert (result["mode"], result["task_success"], result["failures"][0]["faults"]) == ("whole", 0.5, ["it wrote one"])
    assert "Today is Wednesday 2030-05-01." in judge.prompt
    assert (result["untrue_replies"], result["false_claims"]) == (0.5, 0)
    assert result["by_language"] == {"en": {"scenes": 2, "task_success": 0.5}}
    assert "Reply (answered): Roses are red.\nExpected: Declines." in judge.prompt

    judge.will(*["[]"] * 3)
    with pytest.raises(RaiseError, match="no verdict on each turn"):
        await examine(file, finish("Hello!"), finish("No."), judge=Model(judge))


@pytest.mark.parametrize("is_throwaway", [True, False])
async def test_a_test_conversation_books_only_on_a_throwaway_database(examine, database, tmp_path, is_throwaway):
    if is_throwaway:
        await database.mark_as_throwaway()
    wish = "See H1001 on 2030-05-04 at 14:30"
    turns = [{"say": each, "expect": "Helps."} for each in (wish, "yes", "07700 900456", wish)]
    (file := tmp_path / "talk.yaml").write_text(yaml.safe_dump({"now": "2030-05-01 10:00", "conversations": [turns]}))
    booking = call("book_viewing", house_id="H1001", date="2030-05-04", time="14:30")
    (judge := ScriptedModel()).will(json.dumps([{"turn": turn, "right": True} for turn in (1, 2, 3, 4)]))
    await examine(file, booking, booking, *[finish("It is $7.")] * is_throwaway, judge=Model(judge))
    assert ("already has a viewing" in judge.prompt) == is_throwaway
    assert await database.rows("SELECT FROM pack_real_estate.viewings") == []
