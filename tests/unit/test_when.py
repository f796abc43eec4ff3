import json
from datetime import date

import pytest

from raise_agent import when

FRIDAY = date(2019, 3, 1)


def found(text):
    return {each.slot: str(each.value) for each in when.find(text, FRIDAY)}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Friday next week", "2019-03-08"),
        ("next week on Saturday", "2019-03-09"),
        ("Sunday this week", "2019-03-03"),
        ("the 4th of next month", "2019-04-04"),
        ("March 15th, Friday", "2019-03-15"),
        ("I said March 5th but make it Thursday", "2019-03-07"),
        ("Tuesday instead of March 9th", "2019-03-05"),
        ("the day after tomorrow", "2019-03-03"),
        ("thurs would suit", "2019-03-07"),
        ("sat 11am", "2019-03-02"),
        ("next Wed", "2019-03-06"),
        ("tmr", "2019-03-02"),
        ("I sat in the sun at 3pm", None),
        ("Cheers, that's all for today", None),
    ],
)
def test_the_day_that_is_meant_is_found(text, expected):
    assert found(text).get("date") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("half past 5 in the evening", "17:30"),
        ("quarter to 12 in the morning", "11:45"),
        ("quarter to 1 in the afternoon", "12:45"),
        ("evening 8:15", "20:15"),
        ("six pm", "18:00"),
        ("9 o'clock at night", "21:00"),
        ("not 3pm, 4pm", "16:00"),
        ("can I see that one in the morning", None),
    ],
)
def test_the_time_that_is_meant_is_found(text, expected):
    assert found(text).get("time") == expected


def test_every_annotated_date_of_the_sgd_training_file_is_found(public_data):
    dialogues = json.loads((public_data / "sgd/Homes_1.train.json").read_text())
    right = [
        found(turn["utterance"]).get("date") == action["canonical_values"][0]
        for dialogue in dialogues
        for turn in dialogue["turns"][::2]
        for action in turn["frames"][0]["actions"]
        if (action["act"], action["slot"]) == ("INFORM", "visit_date")
    ]
    assert (sum(right), len(right)) == (237, 237)
