"""The end of a run: the evidence is gathered, and goes to the checker a few conversations at a time."""

import asyncio
import logging
from collections import Counter
from dataclasses import dataclass
from functools import partial

import psycopg

from tests.measure.chaos.checker import KINDS, Evidence, Violation, check
from tests.measure.chaos.cluster import Cluster
from tests.measure.chaos.im_platform import Platform
from tests.measure.chaos.ledger import Ledger
from tests.measure.chaos.waiting import Stuck, until_none

log = logging.getLogger(__name__)
TRAINER_GROUPS = {"trainer": "trajectories", "trainer-erasures": "erasures"}
PENDING = "SELECT (SELECT count(*) FROM memory.messages WHERE state = 'waiting') + (SELECT count(*) FROM memory.outbox)"
BATCH = 50  # conversations


@dataclass(frozen=True)
class Result:
    violations: list[Violation]
    figures: dict[str, object]

    def counts(self) -> dict[str, object]:
        kinds = Counter(violation.kind for violation in self.violations)
        return self.figures | {kind: kinds[kind] for kind in KINDS}

    def __str__(self) -> str:
        lines = [f"{name:>48}  {value}" for name, value in self.counts().items()]
        return "\n".join([*lines, *(f"{kind}: {detail}" for kind, detail in self.violations[:20])])


async def judge(cluster: Cluster, platform: Platform) -> Result:
    await _settle(cluster, platform)
    for conversation in list(platform.sent):
        platform.close(conversation)
    await _note_effects(cluster, ledger := platform.ledger)
    log.info("checking %d conversations", ledger.counts["sent"])
    violations, messages, outcomes = [], 0, Counter()
    for notes in ledger.batches(BATCH):
        sent = dict(notes["sent"])
        evidence = Evidence(
            sent=sent,
            rubbish=notes["rubbish"],
            replies=notes["replies"],
            dead_letters=notes["dead letters"],
            published_turns=notes["published turns"],
            stored=dict(zip(sent, await asyncio.gather(*map(platform.stored, sent)), strict=True)),
            kept_turns=notes["kept turns"],
            writes=notes["writes"],
        )
        violations += check(evidence)
        messages += sum(map(len, sent.values()))
        outcomes.update({reply["reply_id"]: reply["outcome"] for reply in evidence.replies}.values())
    figures = {
        "conversations": ledger.counts["sent"],
        "messages": messages,
        "rubbish": ledger.counts["rubbish"],
        "replies": outcomes.total(),
        "their outcomes": dict(outcomes),
        "identical replies, repeated": platform.replies() - outcomes.total(),
        "writes": ledger.counts["writes"],
    }
    return Result(violations, figures)


async def _settle(cluster: Cluster, platform: Platform) -> None:
    """Wait until the deployment has nothing left to do."""

    async def pending() -> float:
        return await platform.lag("ingress", "inbound") + (await cluster.column(PENDING))[0]

    await cluster.ready(*cluster.processes)
    await until_none("the last replies", pending)
    for group, topic in TRAINER_GROUPS.items():
        await until_none(f"{group} to catch up", partial(platform.lag, group, topic))
    await platform.catch_up()
    for name in cluster.processes:  # its replicas may have done its work
        if (health := await cluster.probe(name, "/healthz")) != "ok":
            raise Stuck(f"{name} has stalled: {health}")


async def _note_effects(cluster: Cluster, ledger: Ledger) -> None:
    """An item's name is its conversation's, and a number."""
    async with await psycopg.AsyncConnection.connect(cluster.database_url) as connection:
        async for conversation, turn in connection.cursor().stream(
            "SELECT conversation_id, turn_id FROM trainer.turns"
        ):
            ledger.note(conversation, "kept turns", turn)
        async for (item,) in connection.cursor().stream("SELECT item FROM pack_chaos.bookings"):
            ledger.note(item.rpartition("-")[0], "writes", item)
    (orders := cluster.folder / "orders.txt").touch()
    with orders.open() as lines:
        for item in map(str.strip, lines):
            ledger.note(item.rpartition("-")[0], "writes", item)
