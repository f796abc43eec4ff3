import pytest
from hypothesis import given
from hypothesis import strategies as st

from raise_agent import steps
from raise_agent.v1.turn_pb2 import Step


def test_the_first_action_counts_and_an_invented_observation_does_not():
    step = steps.parse('Thought: look\nAction: find {"id": "H1"}\nObservation: {"price": 1}\nAction: Finish [1]')
    assert step == Step(thought="look", action="find", arguments_json='{"id": "H1"}')


@pytest.mark.parametrize(
    ("output", "action", "text"),
    [
        ("Action: Finish [It is [about] that.]", "Finish", "It is [about] that."),
        ("Action: finish[Two\nlines]\nThought: more [x]", "Finish", "Two\nlines"),
        ("Action: Finish no brackets", "Finish", "no brackets"),
        ("Action: Decline", "Decline", ""),
        ("Action: Handoff [One moment.]<|im_end|>", "Handoff", "One moment."),
    ],
)
def test_endings(output, action, text):
    assert steps.parse(output) == Step(action=action, text=text)


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("It costs a lot.", "no action"),
        ("Action: find {id: H1}", "not valid JSON"),
        ('Action: find {"n": 1e999}', "too large"),
        ("Action: find [1]", "not a JSON object"),
        ('Action: find {"n": NaN}', "NaN"),
        ("Action: find " + '{"a":' * 5000, "not valid JSON"),
        ("Action: Finish [cut off in the mid", "closing bracket"),
        ("Action: Finish []", "empty"),
    ],
)
def test_a_mistake_becomes_an_observation_that_names_it(output, cause):
    step = steps.parse(output)
    assert not step.action
    assert cause in step.observation.error


@given(st.lists(st.sampled_from(["Action:", "Thought:", "Finish", "\n", " ", "[", "]", "{", "}", '"']) | st.text()))
def test_any_output_is_an_action_or_a_mistake(pieces):
    step = steps.parse("".join(pieces))
    assert bool(step.action) != bool(step.observation.error)


def test_what_is_written_is_read_back():
    for step in (Step(thought="t", action="find", arguments_json='{"q": "中文"}'), Step(action="Finish", text="Hi.")):
        assert steps.parse(steps.write(step)) == step
