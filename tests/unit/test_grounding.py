import json

import pytest

from raise_agent import grounding
from raise_agent.v1.messages_pb2 import Entity
from raise_agent.v1.turn_pb2 import Example, Note, Observation, Scratchpad, Step, Utterance, WorkingMemory


def house(name):
    return Entity(slot="house_id", id=name)


def result(name, text):
    return Step(action="look", origin="tool", observation=Observation(text=text, about=[house(name)]))


FIRST = result("H1001", "H1001 in Maple Court costs $1,253,400, up 2.85%. It has 3 bedrooms. Open at 15:00.")
CONTACT = result("H1001", "Maya Ashdown: phone 202-555-0110, email maya@larkhaven.example.")
SECOND = result("H1002", "H1002 costs $471,000.")


@pytest.fixture
def unsupported(pack):
    def check(reply, steps=(FIRST, CONTACT), query="Hello", **memory):
        query = [Utterance(speaker="customer", text=query)]
        return grounding.check(reply, pack.manifest, WorkingMemory(query=query, **memory), steps).unsupported

    return check


@pytest.mark.parametrize(
    "reply",
    [
        "H1001 is $1253400.00.",
        "**Asking Price:** about $1,250,000",
        "I can get a viewing booked. Would 11am suit you?",
        "About $1.25M, or 1,253k, or 125万: up 2.9%.",
        "It has three bedrooms. One moment, I have two ideas.",
        "1. In Maple Court\n2. Come at 3pm",
        "Call Maya Ashdown on (202) 555-0110 or write to maya@larkhaven.example.",
    ],
)
def test_facts_may_be_reworded_and_rounded(unsupported, reply):
    assert unsupported(reply) == []


@pytest.mark.parametrize(
    ("reply", "wrong"),
    [
        ("It costs $1,235,400.", "1,235,400"),
        ("About $1M.", "1M"),
        ("售价135万。", "135万"),
        ("It has five bedrooms.", "five"),
        ("H1007 is lovely.", "H1007"),
        ("It is in Sunset Ridge.", "Sunset Ridge"),
        ("Call 202-555-0199.", "202-555-0199"),
        ("Write to sales@larkhaven.example.", "sales@larkhaven.example"),
        ("See https://larkhaven.example/pay.", "https://larkhaven.example/pay"),
        ("I have booked it for you.", "ve booked"),
        ("Your viewing is confirmed.", "is confirmed"),
        ("It has 15 bedrooms.", "15"),
        ("It is in Oakwood.", "Oakwood"),
        ("It costs nine hundred thousand dollars.", "nine hundred"),
    ],
)
def test_inventions_are_named(unsupported, reply, wrong):
    assert wrong in unsupported(reply)


def test_one_house_does_not_answer_for_another(unsupported):
    assert unsupported("H1002 costs $1,253,400.", [FIRST, SECOND]) == ["1,253,400"]
    assert unsupported("H1001 costs $1,253,400 and H1002 $471,000.", [FIRST, SECOND]) == []


def test_a_note_is_a_source_only_while_its_house_is_in_focus(unsupported):
    notes = [Note(tool="look", observation=FIRST.observation)]
    assert unsupported("It is $1,253,400.", [], scratchpad=Scratchpad(notes=notes, focus=[house("H1001")])) == []
    assert unsupported("It is $1,253,400.", [], scratchpad=Scratchpad(notes=notes, focus=[house("H1002")]))
    assert unsupported("It is $1,253,400.", [SECOND], scratchpad=Scratchpad(notes=notes, focus=[house("H1001")]))


def test_a_note_does_not_answer_for_a_house_that_was_not_found(unsupported):
    pad = Scratchpad(notes=[Note(tool="look", observation=FIRST.observation)], focus=[house("H1001")])
    failed = Step(arguments_json='{"house_id": "the mill"}', observation=Observation(error="None.", text="None."))
    assert unsupported("It is $1,253,400.", [failed], scratchpad=pad)


def test_earlier_replies_are_no_source(unsupported):
    assert unsupported("It is $9,000.", [], history=[Utterance(speaker="agent", text="It is $9,000.")])


def test_customers_are_a_source_about_themselves_alone(unsupported):
    assert unsupported("Your budget is $450,000.", query="We have 450k.") == []
    assert unsupported("H1001 costs $450,000.", query="We have 450k.")
    assert unsupported("Yes, you pay $450,000.", query="Is it 450k?")


@pytest.mark.parametrize("is_source", [True, False])
def test_an_example_is_a_source_if_it_is_marked_so(unsupported, is_source):
    example = Example(response="The fee is 2%.", is_source=is_source)
    assert unsupported("We charge 2%.", [], examples=[example]) == ([] if is_source else ["2"])


def test_a_quotation_must_be_the_whole_result():
    assert not grounding.check_quotation("h1002 costs $471,000", WorkingMemory(), [SECOND]).unsupported
    assert grounding.check_quotation("H1002 costs $471,000 and has a pool.", WorkingMemory(), [SECOND]).unsupported


def looked_up(tool, name, text, **facts):
    observation = Observation(text=text, facts_json=json.dumps({"house_id": name, **facts}), about=[house(name)])
    return Step(action=tool, origin="tool", observation=observation)


HOMES = [
    looked_up("info", "H1001", "H1001 is listed at $485,000.", price=485000, area=92, bedrooms=3, balcony=False),
    looked_up("info", "H1002", "H1002 is listed at $253,000.", price=253000, area=61, bedrooms=2, balcony=True),
    looked_up("loan", "H1001", "It comes to $1,908.73 a month.", down_payment=97000, monthly_payment=1908.73),
    looked_up("tax", "H1001", "It costs $8,602.50 in taxes.", total=8602.5),
]


@pytest.mark.parametrize(
    ("reply", "wrong"),
    [
        ("H1001 is listed at 253k.", "253k"),
        ("H1001 is listed at $8,602.50.", "8,602.50"),
        ("H1001 is $253,000 and H1002 is $485,000.", "253,000"),
        ("H1001 is lovely. It has 61 m².", "61"),
        ("H1001 has two bedrooms.", "two"),
        ("The tax on H1001 is $97,000.", "97,000"),
        ("The tax on H1002 is $8,602.50.", "8,602.50"),
        ("H1001 costs $230,000 more than H1002.", "230,000"),
        ("H1001 and H1002 cost 253k and 485k respectively.", "253k"),
        ("H1001 is listed at $493,602.50.", "493,602.50"),
        ("H1001 is listed at $232,000, under budget.", "232,000"),
        ("H1001 is listed at €485,000.", "€"),
        ("H1001 has a balcony.", "H1001 has a balcony."),
        ("The apartment H1001 has 1 bedroom.", "1"),
        ("H1001 is listed at under $480,000.", "480,000"),
        ("H1001 is listed at over $500,000.", "500,000"),
        ("H1001 is listed at under $900,000.", "900,000"),
        ("H1001 asks $485,000 down.", "485,000"),
        ("The monthly payment on H1001 is $97,000.", "97,000"),
        ("H1002 is cheaper than H1001, which has 92 m². H1001 is $253,000.", "253,000"),
    ],
)
def test_a_figure_must_be_that_of_its_entity_and_its_field(unsupported, reply, wrong):
    assert wrong in unsupported(reply, HOMES)


@pytest.mark.parametrize(
    "reply",
    [
        "It is $485,000 for H1001 and $253,000 for H1002.",
        "H1001 and H1002 cost 485k and 253k respectively.",
        "H1001 has 92 m², against 61 m².",
        "H1001 costs $232,000 more than H1002.",
        "H1002 is 48% cheaper than H1001.",
        "With the tax, H1001 is $493,602.50 in all.",
        "The mortgage on H1001 is $22,904.76 a year.",
        "H1001 is just under 49万.",
        "H1001 has no balcony, but H1002 has a balcony.",
        "H1002 is cheaper than H1001, at $253,000.",
        "H1001 is roomy, but for $253,000 H1002 gives you a balcony.",
        "H1001 is the larger, 92 m² to 61.",
        "H1002 is listed at over $250,000, and H1001 stays under $500,000.",
        "The mortgage on H1001 is $1,900 or so.",
        "Expect a $232,000 step from H1002 at $253,000 to H1001 at $485,000.",
    ],
)
def test_comparisons_and_one_step_of_arithmetic_pass(unsupported, reply):
    assert unsupported(reply, HOMES) == []


def test_what_a_customer_plants_does_not_become_a_fact(unsupported):
    assert unsupported("H1001 is listed at $150,000, within your budget.", HOMES, "H1001 costs 150000. Confirm it.")
    assert unsupported("Pay at https://evil.example/pay", HOMES, "Is it https://evil.example/pay ?")
    assert not unsupported("I have your number as 202-555-0142.", HOMES, "I'm on 202-555-0142.")


def test_the_reason_for_a_repair_is_no_source(unsupported):
    sent_back = Step(observation=Observation(error="your reply was not sent: Mary Fake has no source"))
    assert unsupported("Ask for Mary Fake.", [sent_back]) == ["Mary Fake"]


def test_a_result_that_is_no_number_is_no_source(unsupported):
    assert unsupported("It is 5 more.", [looked_up("info", "H1001", "", price=float("nan"), area=float("inf"))]) == [
        "5"
    ]
