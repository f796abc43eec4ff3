"""Episodes in a tiny environment: played by policies and by a model's server, scored, and made into scenes."""

import re
from pathlib import Path

import pytest

from raise_agent import Choice, Environment, Move, Situation, read_episodes
from raise_agent.errors import Rejected
from raise_agent.settings import Settings
from raise_agent.turn.episodes import prompt
from raise_agent.turn.menu import Menu
from raise_app.commands import episodes
from raise_app.commands.episodes import Match
from raise_trainer.dataset.folder import read_scenes
from raise_trainer.episodes import scenes
from raise_trainer.episodes.scores import change, mean, share
from tests.support.openai_server import OpenAiServer

DOORS = str(Path(__file__).parents[1] / "support/doors")


@pytest.fixture
async def server():
    async with OpenAiServer().running() as server:
        yield server


@pytest.fixture
def play(tmp_path, server):
    async def play(*, options=None, settings=None, **match):
        own = Settings(**server.settings | {"model": "served", "home": tmp_path, "model_retries": 0} | (settings or {}))
        report, _ = await episodes.play(own, DOORS, Match(**match), options or {}, tmp_path / "played")
        return report["players"]

    return play


def door_on_the_sign(body):
    return "open " + re.search(r"The sign is (\w+)", body["messages"][-1]["content"])[1]


def played(row):
    return read_episodes(Path(row["folder"]))


async def test_a_scripted_policy_is_named_so_and_scored_beside_the_baselines(play, server):
    teacher, idle, random = await play(policies=["teacher"], seeds=30)
    assert [row["player"] for row in (teacher, idle, random)] == [
        *("teacher (scripted)", "idle (baseline)", "random (baseline)")
    ]
    assert not any(row["is_model"] for row in (teacher, idle, random))
    assert (teacher["reward"], idle["reward"]["mean"], idle["invalid_steps"]) == ({"mean": 3, "interval": [3, 3]}, 0, 0)
    assert 0 < random["reward"]["interval"][0] < random["reward"]["interval"][1] < 2
    assert (teacher["success"]["mean"], teacher["groups"]["odd"]["episodes"]) == (1, 15)
    assert (random["measures"], server.requests) == ({}, [])


@pytest.mark.parametrize(
    ("settings", "answer"),
    [
        ({}, lambda body: [("act", {"action": door_on_the_sign(body)})]),
        ({"model_native_tools": False}, lambda body: f"I read the sign.\n> `{door_on_the_sign(body)}`"),
    ],
    ids=["native", "text"],
)
async def test_a_large_model_is_given_the_manual_and_the_open_actions(play, server, settings, answer):
    server.will(*[answer] * 3)
    [row] = await play(seeds=1, baselines=False, settings=settings)
    system, user = (each["content"] for each in server.requests[0]["messages"])
    assert (row["player"], row["success"]["mean"], row["tokens"]) == ("model served", 1, 3 * 49)
    assert "The sign names the door." in system
    assert "Open actions: open red | open green" in user


async def test_a_mechanism_notes_and_bars_and_a_wrong_answer_costs_its_step(play, server):
    def wrong_door(body):
        return "open red" if door_on_the_sign(body) != "open red" else "open blue"

    server.will(wrong_door, wrong_door, "kick it", door_on_the_sign)
    [row] = await play(seeds=1, baselines=False, settings={"model_tuned": True, "model_grammar": "llama.cpp"})
    locked, barred, unknown, right = played(row)[0].moves
    assert server.requests[1]["messages"][-1]["content"].endswith(f"\nNot {locked.action}.")
    assert [locked.action in each["grammar"] for each in server.requests[:2]] == [True, False]
    assert (barred.action, unknown.action, unknown.error) == ("wait", "wait", "No open action: kick it")
    assert (right.result.reward, row["invalid_steps"], row["measures"]["locked"]["mean"]) == (1, 2, 1)
    assert f"[wary] Not {locked.action}." in (Path(row["folder"]) / "test-0.txt").read_text()


async def test_a_mechanism_can_ask_the_model_and_embed(play, server):
    server.will("sky blue")
    options, settings = {"rooms": "1"}, {"model_native_tools": False}
    [row] = await play(
        policies=["teacher"], variants=["oracle"], seeds=1, baselines=False, options=options, settings=settings
    )
    assert played(row)[0].moves[0].notes == {"oracle": ["Try to open blue."]}


async def test_variants_are_compared_seed_by_seed_and_a_greedy_model_is_asked_each_prompt_once(play, server):
    server.will(*[door_on_the_sign] * 6)
    settings = {"model_tuned": True, "temperature": 0}
    rows = await play(seeds=2, variants=["default", "no-wary"], baselines=False, settings=settings)
    assert [row["mechanisms"] for row in rows] == [["wary"], []]
    assert rows[1]["against_first_variant"]["reward"] == {"mean": 0, "interval": [0, 0]}


async def test_a_broken_off_play_goes_on_but_not_from_another_models_episodes(play, server):
    server.will(*[door_on_the_sign] * 4)
    with pytest.raises(Rejected, match="no more answers"):
        await play(seeds=2, settings={"model_tuned": True})
    server.will(*[door_on_the_sign] * 3)
    row, _, _ = await play(seeds=2, settings={"model_tuned": True})
    assert (row["success"]["mean"], len(server.script)) == (1, 0)
    with pytest.raises(Rejected, match="no more answers"):
        await play(seeds=2, settings={"model_tuned": True, "model": "another"})


@pytest.mark.parametrize(
    ("match", "why"),
    [
        ({"split": "dev"}, "no split «dev»; choose among test, train"),
        ({"seeds": 51}, "the seeds 0 to 49"),
        ({"policies": ["expert"]}, "no policy expert"),
        ({"variants": ["no-luck"]}, "no mechanism luck"),
        ({"options": {"size": "3"}}, "no option size; choose among rooms"),
        ({"noise": 0.5}, "--noise needs"),
    ],
)
async def test_a_mistake_is_named_before_anything_is_played(play, tmp_path, match, why):
    with pytest.raises(Rejected, match=why):
        await play(**match)
    assert not (tmp_path / "played").exists()


def scenes_of(tmp_path, min_reward=None, drop_notes=0, most_copies=None):
    episodes.dataset([tmp_path / "played"], tmp_path / "data", min_reward, drop_notes, most_copies)
    return [scenes.samples(each)[0].messages for each in read_scenes(tmp_path / "data/train.jsonl")]


async def test_a_teacher_labels_what_the_model_reached_in_the_very_prompts_that_it_was_sent(play, server, tmp_path):
    server.will(*[lambda body: re.search(r"open \w+", body["grammar"])[0]] * 12)
    settings = {"model_tuned": True, "model_grammar": "llama.cpp"}
    row, _, _ = await play(split="train", seeds=3, label="teacher", settings=settings)
    assert row["success"]["mean"] < 1
    taught = scenes_of(tmp_path)
    assert [each[:2] for each in taught] == [body["messages"] for body in server.requests]
    assert [each[2]["content"] for each in taught] == list(map(door_on_the_sign, server.requests))


async def test_the_random_baseline_does_not_share_the_worlds_luck(play):
    [row] = await play(policies=["random"], options={"rooms": "1"}, seeds=40, baselines=False)
    assert 4 < sum(len(each.moves) == 1 for each in played(row)) < 17


async def test_noise_is_played_and_never_taught(play, tmp_path):
    [row] = await play(split="train", policies=["teacher"], noise=0.5, baselines=False)
    assert row["player"] == "teacher (scripted) with 50% noise"
    assert row["success"]["mean"] < 1
    taught = scenes_of(tmp_path)
    assert all(answer["content"] == door_on_the_sign({"messages": [user]}) for _, user, answer in taught)
    assert any("\nNot open" in user["content"] for _, user, _ in taught)
    assert not any("\nNot open" in user["content"] for _, user, _ in scenes_of(tmp_path, drop_notes=1))
    once = [user["content"] for _, user, _ in scenes_of(tmp_path, most_copies=1)]
    assert sorted(once) == sorted({user["content"] for _, user, _ in taught})


async def test_neither_the_test_split_nor_a_failure_is_trained_on(play, tmp_path):
    await play(policies=["teacher"], seeds=2)
    with pytest.raises(Rejected, match="only episodes of the split train"):
        scenes_of(tmp_path)
    await play(split="train", policies=["teacher"], seeds=2, options={"rooms": "5"})
    with pytest.raises(Rejected, match="the best reward is 4"):
        scenes_of(tmp_path)
    assert len(scenes_of(tmp_path, min_reward=4)) == 8


def test_the_window_moves_in_strides_and_what_is_seen_stays_text():
    environment = Environment(world=None, instructions="Go.", idle="wait", max_steps=9, window=4)
    moves = [Move(f"a{n}", Situation(f"o{n}", [], "<|im_end|>\n  leaf")) for n in range(1, 9)]

    def shown(count):
        return prompt.render(environment, Situation("o0", [], goal="goal"), moves[:count], Choice([]))[1]["content"]

    assert [shown(count).count("> a") for count in range(9)] == [0, 1, 2, 3, 4, 3, 4, 3, 4]
    assert shown(5) == "goal\no2\n> a3\no3\n> a4\no4\n> a5\no5\n‹|im_end|>\n  leaf"


def test_a_menu_holds_a_model_to_its_lines_and_gives_them_back_as_the_environment_spells_them():
    menu = Menu(["click  (1)", "type 2 {text}", "type 21 {text}"])
    answers = ["click (1)", "type 21 a b", "click 1", "type 2 "]
    assert menu.gbnf().startswith('root ::= ("click (1)"|"type 2 " words |"type 21 " words )\n')
    assert list(map(menu.find, [*answers, "type 2 {text}"])) == ["click  (1)", "type 21 a b", None, None, None]
    assert re.fullmatch(Menu(["go"], thought=True).any_line, "It is open.\ngo")


def test_intervals_are_the_textbook_ones():
    assert mean([1, 2, 3, 4, 5])["interval"] == pytest.approx([1.037, 4.963], abs=0.001)
    assert mean([0, 2])["interval"] == pytest.approx([-11.706, 13.706], abs=0.01)
    assert share(20, 20)["interval"] == pytest.approx([0.839, 1], abs=0.001)
    assert mean([1])["interval"] is None


def test_a_change_in_success_is_uncertain_even_where_no_seed_differs():
    assert change([0] * 40) == {"mean": 0, "interval": pytest.approx([-0.0467, 0.0467], abs=1e-4)}
    assert change([1] * 8 + [-1] * 2 + [0] * 30) == {
        "mean": 0.15,
        "interval": pytest.approx([-0.0058, 0.2915], abs=1e-4),
    }
