"""Two scripted players. Neither sees the game's hidden state."""

from collections import Counter

from raise_agent import Choice, Episode

from .chores import APPLIANCES, Chore
from .impression import Impression, in_order, kind, names, seen
from .protention import expecting
from .recall import RECALLED, unnumbered
from .retention import delivered, located


async def teacher(episode: Episode, choice: Choice) -> str:
    """It knows the steps of each chore. It searches where protention says, and otherwise at random."""
    chore, now = Chore.read(episode.goal), Impression.of(episode.now)
    if not now.hand:
        return _fetch(chore.thing, "take", episode, choice)
    if kind(now.hand) != chore.thing:
        taken = next(move.action for move in reversed(episode.moves) if move.action.startswith("take "))
        return _first("put ", episode) or _reach(names(taken)[1], episode)
    if chore.task == "look":
        return _fetch(chore.target, "use", episode, choice)
    if not chore.is_ready(now.hand, now):
        return _first(f"{chore.task} ", episode) or _reach(_nearest(APPLIANCES[chore.task], episode), episode)
    place = next(iter(delivered(episode).values()), "") or _nearest(chore.target, episode)
    putting = f"put {now.hand} in {place}"
    return putting if putting in episode.now.actions else _reach(place, episode)


async def among_notes(episode: Episode, choice: Choice) -> str:
    """At random, among the actions that the notes point to. It shows how much of a game the notes alone win."""
    named = {name for note in choice.notes for name in names(note)}
    pointed = [x for x in choice.actions if named.intersection(names(x)) or RECALLED + unnumbered(x) in choice.notes]
    return episode.random.choice(pointed or choice.actions)


def _fetch(wanted: str, verb: str, episode: Episode, choice: Choice) -> str:
    known = {kind(thing): (thing, place) for thing, place in delivered(episode).items()}
    known = located(episode) if Chore.read(episode.goal).task == "two" else known | located(episode)
    if wanted in known:
        thing, place = known[wanted]
        action = f"take {thing} from {place}" if verb == "take" else f"{verb} {thing}"
        return action if action in episode.now.actions else _reach(place, episode)
    expected = [names(note)[0] for note in choice.notes if note.startswith(expecting(wanted))]
    return _reach(expected[0], episode) if expected else _first("open ", episode) or _explore(episode, choice)


def _explore(episode: Episode, choice: Choice) -> str:
    """A kind of place that it has tried least."""
    searched = seen(episode)
    tried = Counter(map(kind, searched))
    left = [action for action in choice.actions if action.startswith("go to ") and names(action)[0] not in searched]
    episode.random.shuffle(left)
    return min(left, key=lambda action: tried[kind(names(action)[0])], default="look")


def _nearest(wanted: str, episode: Episode) -> str:
    """One within reach, or else the first."""
    here = [place for place in Impression.of(episode.now).places if kind(place) == wanted]
    room = [place for action in episode.start.actions for place in names(action) if kind(place) == wanted]
    return here[0] if here else min(room, key=in_order, default="")


def _reach(place: str, episode: Episode) -> str:
    ways = (f"open {place}", f"go to {place}", f"examine {place}")
    return next((action for action in ways if action in episode.now.actions), "look")


def _first(beginning: str, episode: Episode) -> str:
    return next((action for action in episode.now.actions if action.startswith(beginning)), "")
