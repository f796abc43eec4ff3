"""The mechanisms of a chat that a pack has switched on, of those that its model can use."""

from raise_agent.models import Profile
from raise_agent.packs.manifest import Mechanisms
from raise_agent.packs.mechanism import Mechanism
from raise_planner.mechanisms.advice import Experience, Mentors
from raise_planner.mechanisms.chat import Chat
from raise_planner.mechanisms.mood import Moods
from raise_planner.mechanisms.notes import RankedNotes
from raise_planner.mechanisms.reflection import Reflection
from raise_planner.mechanisms.team import Team


def switched_on(switches: Mechanisms, profile: Profile) -> dict[str, Mechanism[Chat]]:
    """In the order in which they run: notes are ranked, and look-ups planned, by the suggestions that are left."""
    usable: dict[str, Mechanism[Chat]] = {"mentors": Mentors(is_needed=profile.is_led)}
    if profile.is_led:
        usable |= {"experience": Experience(), "ranked_notes": RankedNotes(), "team": Team(profile.max_steps - 1)}
    if profile.steps != "compact":
        usable["reflection"] = Reflection()
    usable["mood"] = Moods()
    return {name: each for name, each in usable.items() if getattr(switches, name)}
