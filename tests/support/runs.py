"""Runs, as a caller sees them."""

from dataclasses import dataclass
from pathlib import Path

from raise_agent.rpc import interfaces
from raise_agent.v1 import runs_pb2 as pb
from tests.support.deployment import Deployment, eventually

LEDGER = str(Path(__file__).with_name("ledger"))


def pay(*payees, tool="pay"):
    return [(tool, {"payee": each}) for each in payees]


@dataclass
class Started:
    agent: Deployment
    run_id: str

    @classmethod
    async def by(cls, agent, *script, goal="Do the books", run_id="r1", **budget):
        agent.model.will(*script)
        await agent.offer[interfaces.RUNS].start_run(pb.StartRunRequest(run_id=run_id, goal=goal, budget=budget))
        return cls(agent, run_id)

    @property
    def service(self):
        return self.agent.offer[interfaces.RUNS]

    async def now(self):
        return await self.service.get_run(pb.GetRunRequest(run_id=self.run_id))

    async def rests(self, state):
        async def it_rests():
            return (await self.now()).run.state not in ("queued", "running")

        await eventually(it_rests)
        found = await self.now()
        assert found.run.state == state, found.run.report
        return found

    async def decide(self, **decisions):
        return await self.service.decide_writes(pb.DecideWritesRequest(run_id=self.run_id, **decisions))

    async def cancel(self):
        return await self.service.cancel_run(pb.CancelRunRequest(run_id=self.run_id))

    async def paid(self):
        return [row["payee"] for row in await self.agent.database.rows("SELECT payee FROM pack_ledger.payments")]
