import pytest

from raise_agent.turn import packing
from raise_agent.v1.turn_pb2 import Trajectory

SAID = "How much is the house in Maple Court? 多少钱？\0"
TURN = Trajectory(
    memory={"history": [{"text": SAID}] * 9, "examples": [{"id": "fees"}, {"id": "a\0b"}], "precedent": {"id": "é1"}},
    prompt_json=SAID * 9,
)


@pytest.mark.parametrize("turn", [TURN, Trajectory()])
def test_a_turn_opens_whole_whether_it_was_stored_packed_or_plain(turn):
    assert packing.unpack(packing.pack(turn)) == packing.unpack(turn.SerializeToString()) == turn


def test_a_packed_turn_is_small_and_shows_which_examples_it_quotes():
    packed = packing.pack(TURN)
    assert len(packed) < TURN.ByteSize() / 3
    assert set(packed.split(b"\0")[1].decode().split()) == {"fees", "ab", "é1"}
