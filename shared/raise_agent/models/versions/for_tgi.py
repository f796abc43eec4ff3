"""What TGI can load. It would exit at its start on any other adapter, and take the serving model with it."""

import json
from pathlib import Path

from raise_agent.errors import Rejected
from raise_agent.models.hub import ModelFiles
from raise_agent.models.versions.tuned import Tuning

# As of TGI 3.3. It runs some other families through transformers, but without adapters.
_FAMILIES = ("llama", "mistral", "qwen2", "gemma2", "granite")
_LAYERS = frozenset({"q_proj", "k_proj", "v_proj", "o_proj", "gate_proj", "up_proj", "down_proj"})


def family(base: ModelFiles) -> str:
    return str(json.loads(base.get("config.json").read_bytes()).get("model_type", ""))


def check_family(model_type: str) -> None:
    if model_type and model_type not in _FAMILIES:
        raise Rejected(f"TGI loads no adapter for a {model_type} model, only for {', '.join(_FAMILIES)}: use vLLM")


def check_adapter(folder: Path, tuning: Tuning) -> None:
    """The layers give away a folder that does not name its family, such as the default model's."""
    if not (config := folder / "adapter_config.json").is_file():
        raise Rejected(f"TGI can switch between adapters only, and {folder} is a whole model")
    check_family(tuning.model_type)
    if foreign := sorted(set(json.loads(config.read_bytes()).get("target_modules", ())) - _LAYERS):
        raise Rejected(f"TGI cannot load this adapter of {tuning.base}, as it tunes {', '.join(foreign)}: use vLLM")


def write_tokenizer_config(base: ModelFiles, folder: Path) -> Path | None:
    """The base's, with its chat_template.jinja inside, as TGI never reads that file. None if it has no such file."""
    if not {"chat_template.jinja", "tokenizer_config.json"} <= base.names:
        return None
    config = json.loads(base.get("tokenizer_config.json").read_bytes())
    config["chat_template"] = base.get("chat_template.jinja").read_text(encoding="utf-8")
    (file := folder / "tokenizer_config.json").write_text(json.dumps(config, indent=2), encoding="utf-8")
    return file
