"""ITCMA's agent (Zhang, Yin, Wang and Xiang, 2024) in ALFWorld's text games."""

from raise_agent import Environment

from .avoidance import Avoidance
from .drive import Drive
from .games import SPLITS
from .policies import among_notes, teacher
from .protention import Protention
from .recall import Recall
from .retention import Retention
from .world import House

environment = Environment(
    world=House,
    instructions="Do the chore.",
    manual=(
        "You are in a room, and have 20 steps. You carry one thing at a time. Open a closed place to see into it. "
        "Carry a thing to a microwave to heat it, to a fridge to cool it, and to a sinkbasin to clean it. "
        "To look at a thing under a lamp, carry it to the lamp and use the lamp."
    ),
    idle="look",
    max_steps=20,
    window=0,
    splits=SPLITS,
    options={"data": "", "memory": ""},
    policies={"teacher": teacher, "among-notes": among_notes},
    mechanisms={
        "retention": lambda _: Retention(),
        "drive": Drive,
        "recall": Recall,
        "protention": Protention,
        "avoidance": lambda _: Avoidance(),
    },
)
