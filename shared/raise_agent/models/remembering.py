"""For comparisons, in which most requests have been made before."""

from copy import copy
from dataclasses import dataclass, field

from raise_agent.models.backend import Request
from raise_agent.models.base import Model
from raise_agent.v1.turn_pb2 import Step


@dataclass(frozen=True)
class Remembering(Model):
    """Answers a request that it has had before with the same steps, so that variants differ only where they must."""

    steps: dict[str, list[Step]] = field(default_factory=dict)
    saved: list[float] = field(default_factory=list)  # the seconds that each such response took the first time

    async def respond(self, request: Request) -> list[Step]:
        if (key := repr(request)) in self.steps:
            self.saved.append(self.steps[key][0].seconds)
        else:
            self.steps[key] = await super().respond(request)
        return [copy(step) for step in self.steps[key]]
