"""A stand-in for ALFWorld's engine, with one made-up kitchen, so that the quick tests need no compiler."""

import gzip
import json

GOAL = "put a hot mug in cabinet."


def game(room, goal=GOAL, **changes):
    path = f"valid_seen/task-{room}/trial/game.tw-pddl"
    grammar = f'"Your task is to: {goal}"'
    return {"path": path, "grammar": grammar, "pddl_domain": "", "pddl_problem": "", "solvable": True} | changes


def pack_games(folder, games, part="valid_seen"):
    (folder / f"{part}.jsonl.gz").write_bytes(gzip.compress("\n".join(map(json.dumps, games)).encode()))


class Engine:
    def __init__(self, folder):
        pass

    def start(self, game):
        self.places = {
            "cabinet 1": [],
            "countertop 1": ["fork 1", "fork 2"],
            "microwave 1": [],
            "shelf 1": ["egg 1", "mug 1", "mug 2"],
        }
        self.closed, self.at, self.hand, self.hot = {"cabinet 1"}, "", "", set()

    @property
    def is_won(self):
        return any(thing.startswith("mug") for thing in self.hot.intersection(self.places["cabinet 1"]))

    @property
    def commands(self):
        commands = ["look", *(f"go to {place}" for place in self.places if place != self.at)]
        if self.at in self.closed:
            return [*commands, f"open {self.at}"]
        if self.hand:
            heating = [f"heat {self.hand} with {self.at}"] * (self.at == "microwave 1")
            return [*commands, *heating, f"move {self.hand} to {self.at}"]
        return [*commands, *(f"take {thing} from {self.at}" for thing in self.places.get(self.at, ()))]

    def do(self, command):
        match command.split():
            case ["go", "to", *place] | ["open", *place]:
                self.at = " ".join(place)
                self.closed -= {command.removeprefix("open ")}
                things = ", and ".join(f"a {thing}" for thing in self.places[self.at]) or "nothing"
                return f"The {self.at} is closed." if self.at in self.closed else f"On the {self.at}, you see {things}."
            case ["take", kind, number, *_]:
                self.hand = f"{kind} {number}"
                self.places[self.at].remove(self.hand)
            case ["move", *_]:
                self.places[self.at].append(self.hand)
                self.hand = ""
            case ["heat", *_]:
                self.hot.add(self.hand)
        return "Done."

    def hidden_facts(self):
        lying = [("inreceptacle", thing, place) for place, things in self.places.items() for thing in things]
        return [
            *lying,
            *(("pickupable", thing) for _, thing, _ in lying),
            *(("receptacleatlocation", place, "loc 1") for place in self.places),
            ("heatable", "egg 1"),
            *(("cancontain", f"{place}type", "eggtype") for place in ("countertop", "microwave", "sofa")),
            ("cancontain", "cabinettype", "forktype"),
        ]
