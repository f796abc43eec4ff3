"""Protention: a forecast, from memory, of what a look into each place will bring."""

from collections import Counter

from raise_agent import Choice, Episode, Mechanism, Setup

from .impression import Impression, impressions, in_order, kind, names, seen, words
from .memory import remembered
from .retention import located

_SHOWN = 2  # places
_PRIOR_LOOKS = 2
_KINDS_IN_A_ROOM = 20


def expecting(thing: str) -> str:
    return f"Expect {thing}: "


class Forecast:
    """Counts stand in for the paper's forecasting model: how often each kind of place held each kind of thing."""

    def __init__(self, setup: Setup) -> None:
        self._games: dict[str, dict[str, set[str]]] = {}
        for each in (now for episode in remembered(setup) for now in impressions(episode)):
            for place, things in each.sight.items():
                self._games.setdefault(each.game, {}).setdefault(place, {kind(x) for x in things if x not in each.put})

    def of(self, episode: Episode) -> dict[str, dict[str, float]]:
        """For each kind of thing that the task names, its chance in each of the room's places."""
        games = [places for game, places in self._games.items() if game != Impression.of(episode.start).game]
        room = {place for action in episode.start.actions for place in names(action)}
        visits, contents = Counter[str](), Counter[str]()
        for place, things in (each for places in games for each in places.items()):
            visits[kind(place)] += 1
            contents[kind(place)] += len(things)
        prior = {kind(x): (contents[kind(x)] + 1) / (visits[kind(x)] + 1) / _KINDS_IN_A_ROOM for x in room}
        chances = {}
        for thing in (word for word in words(episode.goal) if word not in prior):
            having = [places for places in games if any(thing in things for things in places.values())]
            looks = Counter(kind(place) for places in having for place in places)
            finds = Counter(kind(place) for places in having for place, things in places.items() if thing in things)
            if having:
                rates = {x: (finds[x] + _PRIOR_LOOKS * prior[x]) / (looks[x] + _PRIOR_LOOKS) for x in prior}
                chances[thing] = {place: rates[kind(place)] for place in sorted(room, key=in_order)}
        return chances


class Protention(Mechanism[Episode]):
    def __init__(self, setup: Setup) -> None:
        self._forecast = Forecast(setup)
        found = [now for episode in remembered(setup) for now in impressions(episode)]
        self._with_doors = {kind(place) for now in found for place in now.closed}

    async def begin(self, episode: Episode) -> None:
        self._chances = self._forecast.of(episode)

    async def before(self, episode: Episode, choice: Choice) -> None:
        """For what is still to be found, name the places with the best chance for the steps that they take."""
        now, searched, known = Impression.of(episode.now), seen(episode), located(episode)
        away = [names(action)[0] for action in choice.actions if action.startswith("go to ")]
        steps = {place: 2 if kind(place) in self._with_doors else 1 for place in away} | dict.fromkeys(now.closed, 1)
        for thing, chances in self._chances.items():
            if thing not in known and thing != kind(now.hand):
                worth = {x: chance / steps[x] for x, chance in chances.items() if x in steps and x not in searched}
                if best := sorted(worth, key=lambda place: -worth[place])[:_SHOWN]:
                    choice.note(expecting(thing) + ", ".join(best))
