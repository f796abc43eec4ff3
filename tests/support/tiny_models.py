"""A random Llama that trains in a moment, with SmolLM2's tokenizer. It needs the train extra."""

import json
import shutil
from pathlib import Path

import torch
from transformers import LlamaConfig, LlamaForCausalLM

from raise_agent.models.hub import ModelFiles
from raise_agent.settings import DEFAULT_BASE, Settings

THINKING = Path(__file__).with_name("thinking_template.jinja").read_text()


def tiny_base(folder, template=None, **config):
    files = ModelFiles(DEFAULT_BASE, Settings().cache)
    torch.manual_seed(0)
    shape = {"hidden_size": 64, "intermediate_size": 64, "num_attention_heads": 2, "num_key_value_heads": 1}
    shape |= {"vocab_size": json.loads(files.get("config.json").read_bytes())["vocab_size"], "num_hidden_layers": 2}
    config = LlamaConfig(**shape | config, tie_word_embeddings=True, max_position_embeddings=16_384)
    LlamaForCausalLM(config).bfloat16().save_pretrained(folder)
    shutil.copy(files.get("tokenizer.json"), folder)
    own = json.loads(files.get("tokenizer_config.json").read_bytes())
    (folder / "tokenizer_config.json").write_text(json.dumps(own | ({"chat_template": template} if template else {})))
    return folder
