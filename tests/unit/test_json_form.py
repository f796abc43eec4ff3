"""Our JSON is what protobuf's own `json_format` writes and reads, for every message that we have."""

import importlib
import json
import pkgutil
import random

import pytest
from google.protobuf import json_format
from google.protobuf.descriptor import FieldDescriptor as Field
from google.protobuf.message_factory import GetMessageClass

import raise_agent.v1
from raise_agent.errors import Rejected
from raise_agent.rpc import json_form, wire
from raise_agent.v1.turn_pb2 import Trajectory

FILES = [each.name for each in pkgutil.iter_modules(raise_agent.v1.__path__) if each.name.endswith("_pb2")]
SCALARS = {
    Field.TYPE_STRING: ["", "H1", 'a "b"\n\\ 你好 😀'],
    Field.TYPE_BOOL: [False, True],
    Field.TYPE_INT32: [0, -7],
    Field.TYPE_UINT32: [0, 2**32 - 1],
    Field.TYPE_INT64: [0, -(2**62)],
    Field.TYPE_UINT64: [0, 2**63 + 1],
    Field.TYPE_FLOAT: [0, 0.1, 1 / 3, 1e-9, float("inf")],
    Field.TYPE_DOUBLE: [0, 0.1, float("-inf")],
    Field.TYPE_BYTES: [b"", b"\0\xff\xfe"],
}


def fill(message, chance):
    if message.DESCRIPTOR.name == "Timestamp":
        message.seconds, message.nanos = chance.choice([0, 1_900_000_000]), chance.choice([0, 5_000_000, 123_456_789])
    elif message.DESCRIPTOR.name == "Struct":
        message.update(chance.choice([{}, {"fields": {"a": 1}}, {"n": 2.5, "list": [None, True, "x"], "none": None}]))
    else:
        for field in message.DESCRIPTOR.fields:
            if chance.random() < 0.7:
                fill_field(message, field, chance)
    message.SetInParent()


def fill_field(message, field, chance):
    now = getattr(message, field.name)
    if field.message_type and field.message_type.GetOptions().map_entry:
        key, value = field.message_type.fields
        at = chance.choice(SCALARS[key.type])
        fill(now[at], chance) if value.message_type else now.update({at: chance.choice(SCALARS[value.type])})
    elif field.message_type:
        fill(now.add() if field.is_repeated else now, chance)
    elif field.is_repeated:
        now.extend(SCALARS[field.type])
    else:
        setattr(message, field.name, chance.choice(SCALARS[field.type]))


@pytest.mark.parametrize("file", FILES)
def test_it_agrees_with_json_format(file):
    chance = random.Random(1)
    for kind in importlib.import_module(f"raise_agent.v1.{file}").DESCRIPTOR.message_types_by_name.values():
        for _ in range(5):
            fill(message := GetMessageClass(kind)(), chance)
            theirs = json_format.MessageToDict(
                message, preserving_proto_field_name=True, always_print_fields_with_no_presence=True
            )
            assert wire.encode(message, "json") == json.dumps(theirs, ensure_ascii=False, sort_keys=True).encode()
            assert wire.decode(type(message), json.dumps(theirs).encode(), ours=True) == message
            assert json_form.to_message(type(message), json_form.filled(message)) == message


def test_a_later_release_may_add_fields():
    assert wire.decode(Trajectory, b'{"pack": "p", "new": [1], "reply": {"new": 2}}', ours=True).pack == "p"


@pytest.mark.parametrize("data", [b"", b"\xff", b"[1]", b'{"reply": 3}', b'{"steps": [1]}', b'{"seconds": "soon"}'])
def test_rubbish_is_rejected(data):
    with pytest.raises(Rejected, match="not a Trajectory"):
        wire.decode(Trajectory, data, ours=True)
