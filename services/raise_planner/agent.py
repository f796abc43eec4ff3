"""A pack and a model, with the services that a turn calls on."""

from collections.abc import Sequence

from raise_agent.models import Model
from raise_agent.models.versions import CONFIGURED
from raise_agent.packs.pack import Pack
from raise_agent.rpc.interfaces import Retriever, Summarizer, Tools
from raise_agent.settings import Settings
from raise_agent.turn.architectures import Parts
from raise_agent.turn.compact.perception import CompactPerception
from raise_agent.turn.perception import Perception
from raise_agent.turn.small_model.perception import SuggestingPerception
from raise_agent.v1.tools_pb2 import DescribeRequest, ToolSpec
from raise_planner.approach import Approach
from raise_planner.compact_model import CompactModel
from raise_planner.large_model import LargeModel
from raise_planner.mechanisms.switches import switched_on
from raise_planner.offered import tools_for
from raise_planner.small_model.approach import SmallModel


class Agent:
    def __init__(
        self,
        settings: Settings,
        pack: Pack,
        model: Model,
        tools: Tools,
        retriever: Retriever,
        summarizer: Summarizer,
        verifier: Model | None = None,
        version: str = CONFIGURED,
    ) -> None:
        self.settings = settings
        self.pack = pack
        self.model = model
        self.version = version
        self.tools = tools
        self.summarizer = summarizer
        self.parts = Parts(settings.architecture)
        self._retriever, self._verifier = retriever, verifier
        self._specs: Sequence[ToolSpec] | None = None
        self.has_after_turn = False  # known with the specs
        self.mechanisms = switched_on(pack.manifest.mechanisms, model.profile)
        self.approach: Approach
        if model.profile.steps == "compact":
            seeing = CompactPerception(pack, tools, retriever, self.parts)
            self.approach = CompactModel(settings, model, seeing, verifier or model)
        elif model.profile.is_led:
            perception = SuggestingPerception(pack, tools, retriever, self.parts, tuned=model.profile.steps == "tuned")
            self.approach = SmallModel(settings, model, perception, verifier)
        else:
            self.approach = LargeModel(
                settings, model, Perception(pack, tools, retriever, self.parts), verifier or model
            )

    def of(self, version: str, settings: Settings, model: Model) -> "Agent":
        """The same agent with another version of its model."""
        return Agent(settings, self.pack, model, self.tools, self._retriever, self.summarizer, self._verifier, version)

    @property
    def model_name(self) -> str:
        return self.model.backend.name + ("" if self.version == CONFIGURED else f"@{self.version}")

    async def specs(self) -> Sequence[ToolSpec]:
        """Asked for on first use, as the tools service may start after this one."""
        if self._specs is None:
            described = await self.tools.describe(DescribeRequest(pack=self.pack.name))
            self.has_after_turn = described.has_after_turn
            self._specs = tools_for(self.model.profile, described.tools, self.pack.manifest)
        return self._specs
