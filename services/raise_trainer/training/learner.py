"""The model being tuned: how it is loaded, scored and saved."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, get_peft_model
from peft.tuners.lora import LoraLayer
from safetensors.torch import load_file
from safetensors.torch import save as serialise
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoConfig, AutoModelForCausalLM, PreTrainedTokenizerBase, TokenizersBackend

from raise_agent.errors import RaiseError, Rejected
from raise_agent.models.hub import ModelFiles
from raise_agent.models.versions import for_tgi
from raise_trainer.training import int8, tree_attention
from raise_trainer.training.machine import has_fast_bfloat16
from raise_trainer.training.recipe import Recipe
from raise_trainer.training.trees import Tree

_TOKENIZER_FILES = ("tokenizer*", "chat_template.jinja")
_BASE_FILES = ("config.json", "model*.safetensors*", *_TOKENIZER_FILES)
_LONGEST_EAGER = 4096  # tokens


def load_tokenizer(base: ModelFiles) -> PreTrainedTokenizerBase:
    """Downloads the base model too.

    Servers follow tokenizer.json. AutoTokenizer does not: it drops SmolLM2's rule that splits off digits.
    """
    for name in sorted(base.names | {"config.json", "tokenizer.json"}):
        if "/" not in name and any(Path(name).match(pattern) for pattern in _BASE_FILES):
            base.get(name)
    try:
        tokenizer: PreTrainedTokenizerBase = TokenizersBackend.from_pretrained(base.folder)
    except ValueError as error:
        raise Rejected(f"cannot load the tokenizer of {base.name}: {error}") from error
    if not tokenizer.chat_template:
        raise Rejected(f"{base.name} has no chat template: choose an instruction-tuned --base")
    return tokenizer


def _attention(base: Path, recipe: Recipe, device: torch.device) -> str | None:
    """SDPA leaves out Gemma 2's cap on attention. On a CPU it is slower too, but needs far less memory."""
    is_capped = getattr(AutoConfig.from_pretrained(base).get_text_config(), "attn_logit_softcapping", None)
    return "eager" if is_capped or (device.type == "cpu" and recipe.max_length <= _LONGEST_EAGER) else None


class Learner(torch.nn.Module):
    """Whatever is tuned is kept in float32, as small updates vanish in bfloat16. Arithmetic is in bfloat16."""

    def __init__(self, base: Path, recipe: Recipe, device: torch.device, *, trees: bool = False) -> None:
        super().__init__()
        self._base = base
        self._device = device
        may_round = trees and not recipe.full and device.type == "cpu" and int8.is_fast()
        self._bfloat16 = has_fast_bfloat16(device)
        if trees:
            tree_attention.demand_plain_attention(AutoConfig.from_pretrained(base).get_text_config(), recipe.max_length)
        network: Any = AutoModelForCausalLM.from_pretrained(
            base,
            dtype=torch.bfloat16 if self._bfloat16 and not recipe.full else torch.float32,
            attn_implementation=tree_attention.NAME if trees else _attention(base, recipe, device),
        )
        self.network = network
        self._no_split_modules = list(self.network._no_split_modules)  # the layers that FSDP shards one by one
        if device.type == "cuda":
            self.network.gradient_checkpointing_enable({"use_reentrant": False})
        self._lora = None if recipe.full else self._add_adapter(recipe.rank)
        self._is_rounded = may_round and int8.fits(network)
        if self._is_rounded:
            int8.speed_up(network)
            # Or DDP would send the frozen weights round before every pass.
            self._ddp_params_and_buffers_to_ignore = [name for name, _ in self.named_buffers()]

    def _add_adapter(self, rank: int) -> LoraConfig:
        config = LoraConfig(r=rank, lora_alpha=2 * rank, target_modules="all-linear", task_type="CAUSAL_LM")
        get_peft_model(self.network, config)  # changes the network in place
        for module in self.network.modules():
            if isinstance(module, LoraLayer):
                module.cast_input_dtype_enabled = False  # or every activation is copied to float32 and back
        return config

    def compile_layers(self) -> None:
        """It takes a minute and a C++ compiler, and makes the rounding cheaper."""
        if self._is_rounded and shutil.which("g++"):
            torch._dynamo.config.optimize_ddp = False
            for layer in (x for x in self.network.modules() if type(x).__name__ in self._no_split_modules):
                layer.compile(dynamic=True)

    def load_adapter(self, folder: Path) -> None:
        for name, weights in load_file(folder / "adapter_model.safetensors").items():
            own = name.removeprefix("base_model.model.").replace(".weight", ".default.weight")
            self.network.get_parameter(own).data.copy_(weights)

    def forward(self, batch: Sequence[Any]) -> torch.Tensor:
        """The weighted sum of the tokens' losses."""
        if isinstance(batch[0], Tree):
            forest = tree_attention.Forest.of(batch, self._device)
            inputs = {"input_ids": forest.ids[None], "position_ids": forest.positions[None], "forest": forest}
            return self._loss(inputs, (0, forest.places), forest.targets, forest.weights)
        # Padding comes last, where causal attention hides it without a mask.
        ids = pad_sequence([torch.tensor(scene.ids) for scene in batch], batch_first=True).to(self._device)
        weights = pad_sequence([torch.tensor(scene.weights[1:]) for scene in batch], batch_first=True).to(self._device)
        scored = weights > 0
        return self._loss({"input_ids": ids[:, :-1]}, scored, ids[:, 1:][scored], weights[scored])

    def _loss(self, inputs: dict[str, Any], scored: Any, targets: torch.Tensor, weights: torch.Tensor) -> torch.Tensor:
        # The model's own forward, as families scale or cap their logits. Its head is given only the scored tokens.
        head = self.network.get_output_embeddings()
        with (
            head.register_forward_pre_hook(lambda _, hidden: hidden[0][scored][None]),
            torch.autocast(self._device.type, torch.bfloat16, enabled=self._bfloat16),
        ):
            logits = self.network(**inputs, use_cache=False).logits.squeeze(0)
        return (cross_entropy(logits.float(), targets, reduction="none") * weights).sum()

    def save(self, state: dict[str, torch.Tensor], out: Path, base: str) -> None:
        """Write a standard checkpoint or peft adapter, from the state gathered from every device."""
        for pattern in (*_BASE_FILES, "generation_config.json", "adapter_*"):
            for earlier in out.glob(pattern):
                earlier.unlink()
        weights = {name.removeprefix("network."): tensor.bfloat16() for name, tensor in state.items()}
        if self._lora:
            self._save_adapter(weights, out, self._lora, base)
        else:
            self._save_whole(weights, out)

    def _save_whole(self, weights: dict[str, torch.Tensor], out: Path) -> None:
        for name in self.network.all_tied_weights_keys:
            del weights[name]
        self.network.save_pretrained(out, state_dict=weights)
        # The base's own files, since servers pin releases of transformers that would misread newer ones.
        for pattern in ("config.json", *_TOKENIZER_FILES):
            for file in self._base.glob(pattern):
                shutil.copyfile(file, out / file.name)
        for_tgi.write_tokenizer_config(ModelFiles(str(out), out), out)
        for shard in out.glob("*.safetensors"):  # written for their owner alone, but a server runs as another user
            shutil.copymode(out / "config.json", shard)

    def _save_adapter(self, weights: dict[str, torch.Tensor], out: Path, lora: LoraConfig, base: str) -> None:
        # By name, as peft looks for its own layers, and would find none among those in 8 bits.
        adapter = {name.replace(".default.", "."): tensor for name, tensor in weights.items() if ".lora_" in name}
        if not adapter:
            raise RaiseError("the adapter has no weights to save: its checkpoint is kept")
        named = {f"base_model.model.{name}": tensor for name, tensor in adapter.items()}
        (out / "adapter_model.safetensors").write_bytes(serialise(named, {"format": "pt"}))
        # Only the fields that every release of peft knows, since servers pin old ones.
        config = {
            "peft_type": "LORA",
            "task_type": "CAUSAL_LM",
            "base_model_name_or_path": base,
            "r": lora.r,
            "lora_alpha": lora.lora_alpha,
            "target_modules": sorted({name.split(".")[-3] for name in adapter}),
            "bias": "none",
            "inference_mode": True,
        }
        (out / "adapter_config.json").write_text(json.dumps(config, indent=2) + "\n")
