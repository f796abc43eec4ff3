"""Retention: what has just passed stays in mind, as far as the task names it."""

from raise_agent import Choice, Episode, Mechanism

from .impression import Impression, kind, seen, words


def delivered(episode: Episode) -> dict[str, str]:
    """The things that the task names, which the player has put in a place that it names."""
    named = words(episode.goal)
    return {x: at for x, at in Impression.of(episode.now).put.items() if kind(x) in named and kind(at) in named}


def located(episode: Episode) -> dict[str, tuple[str, str]]:
    """For each kind that the task names and that is not in hand: one that was seen, and where. The nearest wins."""
    now, named, away = Impression.of(episode.now), words(episode.goal), delivered(episode)
    found = {
        kind(thing): (thing, place)
        for place, things in (*seen(episode).items(), *now.sight.items())
        for thing in reversed(things)
        if thing not in away
    }
    return {each: found[each] for each in named if each in found and each != kind(now.hand)}


class Retention(Mechanism[Episode]):
    async def before(self, episode: Episode, choice: Choice) -> None:
        now = Impression.of(episode.now)
        for thing, place in delivered(episode).items():
            choice.note(f"Put {now.marked(thing)} in {place}")
        for thing, place in located(episode).values():
            choice.note(f"Saw {thing} here" if place in now.places else f"Saw {thing} at {place}")
