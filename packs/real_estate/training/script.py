"""Deals every phrasing into conversations, with the follow-ups that real ones have.

Refusals and "I don't know" are left to the dataset's augmentation, which takes them from the same phrasings.
"""

import random
from collections.abc import AsyncIterator, Callable
from dataclasses import replace
from datetime import timedelta
from itertools import count
from pathlib import Path

import yaml

from raise_agent import Context, Pack, Tool

from .. import advice, communities, finance, viewings
from .. import houses as house_tools
from ..catalog import HOUSES, Row, catalog
from ..listings import searching
from . import replies
from .rehearsal import Phrasing, Rehearsal

SEED = 7
PASSES = 2  # each phrasing is used this often, with other houses and surroundings
FOLDER = Path(__file__).parent
AGAIN = ("and this house?", "What about this house?", "how about this house", "this house")
TIMES = ("tomorrow at 3pm", "Saturday at 10am", "monday 2:30pm", "Friday at noon please", "how about Tuesday at 16:00")
Fits = Callable[[Phrasing], bool]


async def conversations(context: Context) -> AsyncIterator[Row]:
    pack, chance = Pack.load(str(FOLDER.parent)), random.Random(SEED)
    modules = (advice, communities, finance, house_tools, searching, viewings)
    by_name = {each.name: each for module in modules for each in vars(module).values() if isinstance(each, Tool)}
    units, houses = await catalog(context), await context.rows(HOUSES + "WHERE NOT to_let ORDER BY l.id")
    deck = [
        Phrasing(action, topic, text)
        for action, topics in pack.topics().items()
        if action not in ("Decline", "Unknown")
        for topic, texts in topics.items()
        for text in texts
    ]
    knowledge = yaml.safe_load((FOLDER / "knowledge.yaml").read_text(encoding="utf-8"))
    knowledge += [{"query": each.query, "asked": each.query, "response": each.response} for each in pack.examples()]
    deck += [Phrasing("Finish", "example", str(number)) for number in range(len(knowledge))]
    deck = chance.sample(deck * PASSES, len(deck) * PASSES)

    numbers = count()
    while deck:
        today = replace(context, now=context.now.replace(hour=8) + timedelta(chance.randrange(1500)))
        rehearsal = Rehearsal(today, chance, pack.manifest, by_name, units, houses)
        await _Script(rehearsal, deck, knowledge).play(chance.choice((1, 1, 1, 2, 2, 3)))
        yield {"id": f"made-up-{next(numbers)}", "rounds": rehearsal.rounds}


class _Script:
    def __init__(self, rehearsal: Rehearsal, deck: list[Phrasing], knowledge: list[Row]) -> None:
        self._rehearsal, self._chance = rehearsal, rehearsal.chance
        self._deck, self._knowledge = deck, knowledge

    async def play(self, subjects: int) -> None:
        for _ in range(subjects):
            if not (phrasing := self._draw(lambda _: True)):
                return
            if phrasing.action == "Handoff":
                self._rehearsal.add(phrasing.text, outcome="handoff")
                return
            await (self._chat(phrasing) if phrasing.action == "Finish" else self._ask(phrasing))

    async def _ask(self, phrasing: Phrasing) -> None:
        rehearsal, roll = self._rehearsal, self._chance.random
        of_house = _of_house(phrasing) and phrasing.topic != "compare"
        other = (
            self._draw(lambda each: _follows(each) and each.action != phrasing.action)
            if of_house and roll() < 0.07
            else None
        )
        unprompted = not rehearsal.known.keys() & {"house_id", "community"} and not other and roll() < 0.09
        await rehearsal.ask(phrasing, *filter(None, [other]), unprompted=unprompted and "district" not in phrasing.text)

        question = rehearsal.rounds[-1].get("response", "")
        if question == rehearsal.manifest.slots["house_id"].ask:
            if roll() < 0.5:
                await rehearsal.ask(phrasing._replace(text="this house"))
        elif phrasing.action == "book_viewing":
            if not rehearsal.rounds[-1]["calls"]:
                await rehearsal.ask(phrasing._replace(text=self._chance.choice(TIMES)))
        elif phrasing.action == "recommend_listings":
            await self._follow(0.5, lambda each: _of_house(each) and each.text.count("this house") == 1)
        elif phrasing.action in ("house_information", "community_information") and phrasing.topic != "compare":
            await self._follow(0.45, lambda each: each.action == phrasing.action and "this " not in each.text)
        if of_house and not other and "house_id" in rehearsal.known and roll() < 0.08:
            await rehearsal.ask(phrasing._replace(text=self._chance.choice(AGAIN)))
        elif of_house and "house_id" in rehearsal.known:
            await self._follow(0.25, _follows)

    async def _follow(self, share: float, fits: Fits) -> None:
        if self._chance.random() < share and (phrasing := self._draw(fits)):
            await self._rehearsal.ask(phrasing)

    async def _chat(self, phrasing: Phrasing) -> None:
        rehearsal, topic = self._rehearsal, phrasing.topic
        if topic == "example":
            item = self._knowledge[int(phrasing.text)]
            recalled = {"example": (item["query"], item["response"]), "thought": "An example has it."}
            rehearsal.add(item["asked"], response=item["response"], intent=topic, **recalled)
        elif topic == "budget_recall":
            budget = self._chance.randrange(200, 900, 5)
            await rehearsal.ask(Phrasing("recommend_listings", "", f"My budget is {budget}k."), scene=False)
            rehearsal.add(phrasing.text, response=f"Your budget is ${budget},000.", intent=topic)
        else:
            thought = f"This is {topic.replace('_', ' ')}."
            rehearsal.add(
                phrasing.text, response=self._chance.choice(replies.CHAT[topic]), intent=topic, thought=thought
            )

    def _draw(self, fits: Fits) -> Phrasing | None:
        return next((self._deck.pop(at) for at, each in enumerate(self._deck) if fits(each)), None)


def _of_house(phrasing: Phrasing) -> bool:
    return phrasing.action.startswith(("house_", "value_", "consultant_")) or phrasing.topic == "house"


def _follows(phrasing: Phrasing) -> bool:
    """It asks about whichever house is in focus."""
    return _of_house(phrasing) and "this house" not in phrasing.text
