"""ModelService: the registry and the jobs, for people and for planners."""

from dataclasses import dataclass

from raise_agent.errors import NotFound
from raise_agent.v1 import models_pb2 as pb
from raise_trainer.learning import overview, traffic, traffic_table
from raise_trainer.learning.jobs import Jobs
from raise_trainer.learning.registry import Registry

DAYS, MOST_DAYS = 30, 3650


@dataclass(frozen=True)
class ModelService:
    registry: Registry
    jobs: Jobs

    async def list_versions(self, _: pb.ListVersionsRequest) -> pb.ListVersionsResponse:
        return pb.ListVersionsResponse(versions=await self.registry.versions())

    async def get_rollout(self, _: pb.GetRolloutRequest) -> pb.GetRolloutResponse:
        serving, canary = await self.registry.rollout()
        return pb.GetRolloutResponse(serving=serving, canary=canary)

    async def promote(self, request: pb.PromoteRequest) -> pb.PromoteResponse:
        version = await (self.registry.find(request.version) if request.version else self._next())
        reason = "a person promoted it" + " by force" * request.force
        promoted = await self.registry.promote(version, reason, request.percent, force=request.force)
        return pb.PromoteResponse(version=promoted)

    async def rollback(self, request: pb.RollbackRequest) -> pb.RollbackResponse:
        withdrawn = await self.registry.roll_back("a person rolled it back", request.version)
        return pb.RollbackResponse(withdrawn=withdrawn, serving=(await self.registry.rollout())[0])

    async def list_jobs(self, _: pb.ListJobsRequest) -> pb.ListJobsResponse:
        return pb.ListJobsResponse(jobs=await self.jobs.latest())

    async def start_job(self, _: pb.StartJobRequest) -> pb.StartJobResponse:
        return pb.StartJobResponse(job=await self.jobs.start("a person"))

    async def cancel_job(self, _: pb.CancelJobRequest) -> pb.CancelJobResponse:
        return pb.CancelJobResponse(job=await self.jobs.cancel())

    async def get_quality(self, request: pb.GetQualityRequest) -> pb.GetQualityResponse:
        days = await traffic.quality(self.jobs.database, self.jobs.pack, min(request.days or DAYS, MOST_DAYS))
        return pb.GetQualityResponse(days=days)

    async def get_overview(self, request: pb.GetOverviewRequest) -> pb.GetOverviewResponse:
        days, zone = min(request.days or DAYS, MOST_DAYS), self.registry.pack.manifest.time_zone
        return await overview.overview(self.jobs.database, self.jobs.pack, days, zone)

    async def get_insights(self, _: pb.GetInsightsRequest) -> pb.GetInsightsResponse:
        return await traffic_table.latest(self.jobs.database, self.jobs.pack)

    async def _next(self) -> pb.Version:
        versions = await self.registry.versions()
        for version in (each for state in ("canary", "passed") for each in versions if each.state == state):
            return version
        raise NotFound("no version waits to be promoted: name one from `raise models list`")
