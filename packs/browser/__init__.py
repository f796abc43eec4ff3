"""B-MoCA's text agent (Lee, Min, An, Kim and Lee, 2024) on the pages of MiniWoB++: see docs/packs/browser.md."""

from raise_agent import Environment

from .examples import Examples
from .tasks import TASKS
from .teacher import teacher
from .world import IDLE, Device

MANUAL = """
You are given a task, your earlier actions, and the elements that are on the screen, one on each line.
A control has a tag, such as @2. tap presses it, type replaces its text, and scroll shows more of the page.
"""
STEPS = max(task.steps for task in TASKS)

environment = Environment(
    world=Device,
    instructions="Work the screen.",
    manual=MANUAL,
    idle=IDLE,
    max_steps=STEPS,
    window=STEPS,
    splits=dict.fromkeys(("unseen", "seen", "dev", "train")),
    options={"demonstrations": ""},
    policies={"teacher": teacher},
    mechanisms={"examples": Examples},
    off=("examples",),
)
