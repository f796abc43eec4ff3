"""A tiny environment: three rooms, each with a sign that names the door which leads on."""

from random import Random

from raise_agent import Environment, Mechanism, Situation, World

COLOURS = ["red", "green", "blue", "black"]
DOORS = [f"open {colour}" for colour in COLOURS]


class Rooms(World):
    def __init__(self, setup):
        self.count = int(setup.options["rooms"])

    async def reset(self, seed, split):
        chance = Random(f"{split} {seed}")
        self.signs = [chance.choice(COLOURS) for _ in range(self.count)]
        return self._seen("You enter.", goal="Get out.", group=("even", "odd")[seed % 2])

    async def step(self, action):
        if action != f"open {self.signs[0]}":
            return self._seen("Locked." if action in DOORS else "Time passes.")
        self.signs.pop(0)
        return self._seen("It opens.", reward=1)

    def _seen(self, observation, **more):
        state, out = f"The sign is {self.signs[0]}" if self.signs else "", not self.signs
        return Situation(observation, DOORS, state, done=out, success=out, **more)


async def teacher(episode, choice):
    return f"open {episode.world.signs[0]}"


class Wary(Mechanism):
    """Bars a door that was locked."""

    def __init__(self, setup):
        self.locked = []

    async def begin(self, episode):
        self.locked = []

    async def before(self, episode, choice):
        if self.locked:
            choice.bar(*self.locked)
            choice.note(f"Not {self.locked[-1]}.")

    async def after(self, episode):
        self.locked = [*self.locked, episode.moves[-1].action] if episode.now.observation == "Locked." else []

    async def end(self, episode):
        episode.measures["locked"] = sum(move.result.observation == "Locked." for move in episode.moves)


class Oracle(Mechanism):
    """Asks the model for the sign's colour, and notes the door whose name is nearest to the answer."""

    def __init__(self, setup):
        self.setup = setup

    async def before(self, episode, choice):
        colour = await self.setup.ask(f"{episode.now.state}. Which colour?", ["crimson red", "sky blue"])
        wanted, *doors = await self.setup.embed([colour, *DOORS])
        choice.note(f"Try to {max(zip((wanted @ door for door in doors), DOORS, strict=True))[1]}.")


environment = Environment(
    world=Rooms,
    instructions="Open doors.",
    manual="The sign names the door.",
    idle="wait",
    max_steps=4,
    window=2,
    splits={"test": 50, "train": None},
    options={"rooms": "3"},
    policies={"teacher": teacher},
    mechanisms={"wary": Wary, "oracle": Oracle},
    off=["oracle"],
)
