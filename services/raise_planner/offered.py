"""Which of a pack's tools a model may call."""

from collections.abc import Sequence

from raise_agent.models.profile import Profile
from raise_agent.packs.manifest import Manifest
from raise_agent.turn.compact.calls import for_compact_model
from raise_agent.turn.small_model.tools import for_small_model
from raise_agent.v1.tools_pb2 import ToolSpec


def tools_for(profile: Profile, specs: Sequence[ToolSpec], manifest: Manifest) -> Sequence[ToolSpec]:
    if profile.steps == "compact":
        return for_compact_model(specs, manifest)
    return for_small_model(specs) if profile.is_led else specs
