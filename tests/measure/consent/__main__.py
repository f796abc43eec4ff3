"""python -m tests.measure.consent [development]: without a judge, and with the RAISE_CRITIC_ or serving model."""

import asyncio
import gzip
import json
import os
import sys
from collections import defaultdict
from itertools import takewhile
from pathlib import Path

from raise_agent import languages
from raise_agent.models import open_model
from raise_agent.models.local.backend import LocalBackend
from raise_agent.models.versions import tuned
from raise_agent.packs.pack import Pack
from raise_agent.packs.phrases import Confirmation
from raise_agent.settings import Settings
from raise_agent.v1.memory_pb2 import ClaimResponse
from raise_agent.v1.messages_pb2 import InboundMessage
from raise_agent.v1.turn_pb2 import Proposal, Scratchpad, Utterance, WorkingMemory
from raise_planner.consent import Consent, consent

AT_ONCE = 64
WRITES = ("book_", "cancel_", "update_", "send_")


def written():
    file = Path(__file__).with_name("development.jsonl" if sys.argv[1:] == ["development"] else "answers.jsonl")
    return list(map(json.loads, file.read_text(encoding="utf-8").splitlines()))


def recorded(data):
    """tau-bench's answers that begin with "Yes", and to which GPT-4o responded with a change."""
    for conversation in json.loads(gzip.decompress((data / "tau-bench/gpt-4o-airline.json.gz").read_bytes())):
        said = conversation["traj"]
        for at, each in enumerate(said):
            if each["role"] == "user" and said[at - 1]["role"] == "assistant" and each["content"].startswith("Yes"):
                turn = takewhile(lambda later: later["role"] != "user", said[at + 1 :])
                calls = [call["function"]["name"] for later in turn for call in later.get("tool_calls") or ()]
                if any(name.startswith(WRITES) for name in calls):
                    question = said[at - 1]["content"]
                    yield {"language": "tau-bench", "question": question, "answer": each["content"], "agrees": True}


async def writes(case, judge):
    memory = WorkingMemory(
        history=[Utterance(position=1, speaker="agent", text=case["question"])],
        query=[Utterance(position=2, speaker="customer", text=case["answer"])],
        scratchpad=Scratchpad(proposal=Proposal(id="p", question=case["question"])),
    )
    claim = ClaimResponse(memory=memory, messages=[InboundMessage(text=case["answer"])])
    return await consent(claim, Confirmation().for_language(languages.detect(case["question"])), judge) in (
        Consent.YES,
        Consent.YES_AND,
    )


async def score(title, cases, judge, at_once=1):
    room, groups = asyncio.Semaphore(at_once), defaultdict(list)

    async def one(case):
        async with room:
            return await writes(case, judge)

    results = await asyncio.gather(*map(one, cases))
    for case, wrote in zip(cases, results, strict=True):
        for language in ("all", case["language"]):
            groups["agreements" if case["agrees"] else "non-agreements", language].append(wrote)
    print(title)
    for (kind, language), its in sorted(groups.items()):
        print(f"  {kind}, {language}: {sum(its)} of {len(its)} write ({sum(its) / len(its):.1%})")
    for case, wrote in zip(cases, results, strict=True):
        if wrote != case["agrees"] and (judge or wrote):
            print(f"  {'WROTE' if wrote else 'did not write'}: {case['answer']!r}")


async def main():
    data = os.environ.get("RAISE_TEST_DATA")
    cases = [*written(), *(recorded(Path(data)) if data else ())]
    await score("Without a judge", cases, None)
    settings = Settings.from_environment()
    async with open_model(tuned.resolve(settings.for_role("critic") or settings, Pack.load("real_estate"))) as judge:
        await score(
            "With the judge", cases, judge, settings.slots if isinstance(judge.backend, LocalBackend) else AT_ONCE
        )


if __name__ == "__main__":
    asyncio.run(main())
