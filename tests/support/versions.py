"""Model folders that are enough for the registry, though nothing could run them."""

import json

from raise_agent.models.versions.tuned import Tuning

PASSED = {"passed": True, "faults": [], "changes": {}}


def adapter(folder, weights="weights", pack="real_estate", **fields):
    folder.mkdir()
    (folder / "raise.json").write_text(
        Tuning(base="acme/base", pack=pack, architecture="raise", **fields).model_dump_json()
    )
    (folder / "adapter_config.json").write_text(json.dumps({"base_model_name_or_path": "acme/base"}))
    (folder / "adapter_model.safetensors").write_text(weights)
    return folder
