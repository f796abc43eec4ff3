"""SecurityBot (Yan, Zhang and Huang, 2024) as the defender in CAGE Challenge 1: see docs/packs/defender.md."""

from functools import partial

from raise_agent import Environment, Mechanism

from .memory import Memory
from .mentoring import Mentoring, mentor_alone
from .network import MENTORS, STEPS, Network
from .reflection import Reflection
from .teacher import teacher

MANUAL = """
An attacker starts on User0. It scans a host, exploits it, takes it over, and moves on: from a User host through the
Enterprise hosts to Op_Server0. Each step you lose 1 for each of those that it has taken over, but only 0.1 for a User
host, and 10 while it has stopped Op_Server0's service. Lose as little as you can.
You see alerts. scan and exploit are of this step, and an exploit may look like a scan. breached: exploited earlier.
rooted: your analysis found malware. unsure: you tried to remove the attacker, and cannot tell if that worked.
analyse looks for malware. remove stops an exploit if it can be traced and the host is not yet taken over. misinform
adds a decoy, which later scans take for a way in. restore always cleans a host, but costs 1 and wipes its decoys.
After the alerts may come your memories, each with its age in steps, action and reward, and what mentors suggest.
"""

environment = Environment(
    world=Network,
    instructions="Defend the network.",
    manual=MANUAL,
    idle="sleep",
    max_steps=STEPS,
    window=0,
    splits={"test": None, "dev": None, "train": None},
    options={
        "scenario": "",
        "steps": str(STEPS),
        "mentors": "",
        "mentor_steps": "50000",
        "mentor": "ppo",
        "importance": "model",
    },
    policies={"teacher": teacher} | {name: partial(mentor_alone, name) for name in MENTORS},
    learned=MENTORS,
    # The last three govern how the mentors are heard, so Mentoring is where they act.
    mechanisms={"memory": Memory, "reflection": Reflection, "mentors": Mentoring}
    | dict.fromkeys(("cursor", "aggregator", "caller"), lambda _: Mechanism()),
)
