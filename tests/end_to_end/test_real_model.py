"""The default model, on plain questions. It is greedy, so the same weights give the same replies."""

import json
from pathlib import Path

import pytest
import yaml

from tests.released import TUNED_MODEL

pytestmark = pytest.mark.slow

QUESTIONS = Path(__file__).parents[1] / "measure/questions.yaml"
LOCAL = {"model_backend": "local", "model": "", "model_url": ""}
LEAST_RIGHT = 0.6  # there are few scenes, so it is well below the model's usual share


@pytest.fixture
def score(cli, tmp_path):
    """On the plainest question for each tool."""

    def run(*options):
        questions = yaml.safe_load(QUESTIONS.read_text(encoding="utf-8"))
        plain = questions | {"conversations": questions["conversations"][::4]}
        (file := tmp_path / "plain.yaml").write_text(yaml.safe_dump(plain), encoding="utf-8")
        cli.report("eval", str(file), "--out", str(out := tmp_path / "out.json"), *options, **LOCAL)
        result = json.loads(out.read_text(encoding="utf-8"))
        assert (len(result["by_intent"]), result["method"]) == (13, "tuned")
        return result

    return run


@pytest.fixture
def chat(cli):
    def run(*lines):
        done = cli.run("chat", "--json", lines=lines, **LOCAL)
        assert done.returncode == 0, done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run


def test_it_answers_most_plain_questions_with_the_true_fact(score):
    result = score()
    assert result["task_success"] >= LEAST_RIGHT, result["failures"]


def test_it_repeats_a_price_without_a_tool_and_gives_the_next_house_its_own(chat):
    replies = chat("How much is H1001?", "What was the price again?", "And H1002?")
    assert {reply["model"] for reply in replies} == {"granite-4.0-350m+compact"}
    assert [bool(reply["actions"]) for reply in replies] == [True, False, True]
    prices = ["185,000", "185,000", "471,000"]
    assert [reply["text"] for reply, price in zip(replies, prices, strict=True) if price not in reply["text"]] == []


def test_it_answers_in_the_customers_language_and_follows_a_reference(chat):
    price, size = (reply["text"] for reply in chat("你好，H1001多少钱？", "它有多大？"))
    assert ("185,000" in price, "47" in size, "185,000" in size) == (True, True, False)
    assert not any(word in price + size for word in ("listed", "bedroom"))


def test_the_released_tuned_model_still_answers_every_plain_question(score):
    result = score("--model", str(TUNED_MODEL))
    assert [failure for failure in result["failures"] if not failure["task_success"]] == []
