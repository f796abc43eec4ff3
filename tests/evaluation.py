"""`make evaluate`: put questions.yaml to the configured model, on a scratch copy of the demo catalog."""

import asyncio
import json
import shutil
import statistics
import tempfile
import time
import uuid
from collections import Counter
from contextlib import AsyncExitStack
from dataclasses import dataclass
from datetime import datetime, timedelta
from decimal import Decimal
from pathlib import Path

import yaml

from raise_agent.figures import figures
from raise_agent.settings import Settings
from raise_agent.v1.tools_pb2 import Caller, CallRequest
from raise_agent.v1.turn_pb2 import Trajectory
from raise_app.postgres import EmbeddedPostgres
from raise_app.wiring import Wiring
from tests.support.deployment import Deployment, message

QUESTIONS = yaml.safe_load(Path(__file__).with_name("questions.yaml").read_text(encoding="utf-8"))
MARKS = ("tool", "arguments", "fact", "passed")


@dataclass
class Score:
    expected: str
    question: dict
    truth: object
    trajectory: Trajectory
    reply: str
    seconds: float
    tool: bool
    arguments: bool
    fact: bool

    @property
    def passed(self):
        return self.tool and self.arguments and self.fact

    def __str__(self):
        wrong = ", ".join(mark for mark in MARKS[:-1] if not getattr(self, mark))
        steps = "; ".join(f"{step.action} {step.arguments_json}".strip() for step in self.trajectory.steps)
        return (
            f"{self.question['ask']}  [wrong: {wrong or 'nothing'}]\n"
            f"  expected {self.expected} {json.dumps(self.question['with'])}, stating {self.truth}\n"
            f"  did      {steps}\n"
            f"  said     {self.reply!r}"
        )


class Examiner:
    """Arguments are right if they gave the facts that the expected ones give, so an address is as good as an id."""

    def __init__(self, deployment, tools, pack):
        self._deployment, self._tools, self._pack = deployment, tools, pack

    @classmethod
    async def start(cls, settings, stack):
        wiring = Wiring(settings, stack)
        dialogue, database = await wiring.everything(), await wiring.database()
        return cls(Deployment(dialogue, database, None), await wiring.tools(database), wiring.pack)

    async def score(self, tool, question):
        conversation = uuid.uuid4().hex
        facts = await self._true_facts(tool, question["with"])
        if "after" in question:
            await self._say(conversation, question["after"])
        began = time.monotonic()
        reply = await self._say(conversation, question["ask"], entities=question.get("opened"))
        seconds = time.monotonic() - began
        trajectory = await self._deployment.trajectory(reply)
        results = [step.observation.facts_json for step in trajectory.steps if step.action == tool]
        right_arguments = facts in [json.loads(result) for result in results if result]
        if tool == "book_viewing":
            reply = await self._say(conversation, "yes")
            facts = await self._booking(conversation, facts)
        truth = _at(facts, question["fact"])
        marks = bool(results), right_arguments, states(reply.text, truth)
        return Score(tool, question, truth, trajectory, reply.text, seconds, *marks)

    async def _say(self, conversation, text, **fields):
        return (await self._deployment.dialogue.send(message(text, conversation_id=conversation, **fields))).reply

    async def _true_facts(self, tool, arguments):
        if "date" in arguments:
            today = datetime.now(self._pack.manifest.time_zone).date()
            arguments = arguments | {"date": str(today + timedelta(arguments["date"]))}
        request = CallRequest(caller=Caller(pack=self._pack.name), tool=tool, arguments_json=json.dumps(arguments))
        observation = (await self._tools.call(request)).observation
        assert not observation.error, f"{tool} {arguments}: {observation.error}"
        return json.loads(observation.facts_json)

    async def _booking(self, conversation, proposed):
        rows = await self._deployment.database.rows(
            """
            SELECT 'V' || id AS reference FROM pack_real_estate.viewings
            WHERE conversation_id = %(whose)s AND listing_id = %(house_id)s AND starts_at = %(starts_at)s
            """,
            proposed | {"whose": conversation},
        )
        return rows[0] if rows else {"reference": None}


def states(text, truth):
    """Whether the text gives a number (or a fair rounding of it), a string, or one of a list's."""
    if truth is None:
        return False
    if isinstance(truth, list):
        return any(states(text, each) for each in truth or ["none stands out"])
    if isinstance(truth, str):
        return truth.casefold() in text.casefold()
    return any(figure.states(Decimal(str(truth))) for figure in figures(text))


def _at(facts, path):
    for key in path.split("."):
        facts = facts[int(key) if key.isdigit() else key]
    return facts


def report(scores):
    def line(name, some):
        marks = (f"{sum(getattr(score, mark) for score in some)}/{len(some)}" for mark in MARKS)
        return f"{name:26}" + "".join(f"{mark:>11}" for mark in marks)

    fallbacks = Counter(score.trajectory.fallback for score in scores if score.trajectory.fallback)
    return "\n".join(
        [
            f"Model: {scores[0].trajectory.reply.model}",
            " " * 26 + "".join(f"{mark:>11}" for mark in MARKS),
            *(line(tool, [score for score in scores if score.expected == tool]) for tool in QUESTIONS),
            line("all", scores),
            f"The fallback spoke in {fallbacks.total()} of {len(scores)} turns: {dict(fallbacks)}",
            f"Median seconds per turn: {statistics.median(score.seconds for score in scores):.1f}",
            *(f"\nMiss: {score}" for score in scores if not score.passed),
        ]
    )


async def main():
    scores = []
    async with AsyncExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="raise-evaluation-")))
        # It books viewings, so it keeps away from any configured database and broker.
        scratch = {"home": home, "database_url": None, "kafka_bootstrap": None, "pack": "real_estate"}
        settings = Settings.from_environment().model_copy(update=scratch)
        stack.callback(lambda: shutil.rmtree((home / "postgres").resolve(), ignore_errors=True))
        stack.push_async_callback(EmbeddedPostgres(settings).stop)
        examiner = await Examiner.start(settings, stack)
        for tool, questions in QUESTIONS.items():
            for question in questions:
                scores.append(score := await examiner.score(tool, question))
                print(f"{'ok  ' if score.passed else 'MISS'} {score.seconds:5.1f} s  {question['ask']}", flush=True)
    print(f"\n{report(scores)}")


if __name__ == "__main__":
    asyncio.run(main())
