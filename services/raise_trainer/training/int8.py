"""An adapter's frozen layers in 8-bit arithmetic, which a CPU with VNNI does four times as fast as float32."""

from typing import Any

import torch
from peft.tuners.lora import LoraLayer
from torch import Tensor

_BLOCK = 32  # features that are mixed before rounding


def is_fast() -> bool:
    return bool(torch.cpu._is_vnni_supported())


def fits(network: Any) -> bool:
    layers = [each for each in network.modules() if isinstance(each, torch.nn.Linear) and not each.weight.requires_grad]
    return all(each.in_features % _BLOCK == 0 and each.bias is None for each in layers)


def speed_up(network: Any) -> None:
    for name, layer in list(network.named_modules()):
        if isinstance(layer, LoraLayer):
            network.set_submodule(name, _Layer(layer.get_base_layer().weight, layer))
    network.set_output_embeddings(_Layer(network.get_output_embeddings().weight))


class _Layer(torch.nn.Module):
    """Its adapter keeps the names that peft gave it."""

    def __init__(self, weight: Any, lora: Any = None) -> None:
        super().__init__()
        for name, matrix in {"forth": _spread(weight.detach().float()) / _BLOCK, "back": weight.detach().T}.items():
            values, scales = _rounded(matrix)
            self.register_buffer(name, values.T.contiguous(), persistent=False)
            self.register_buffer(f"{name}_scales", scales.T, persistent=False)
        self.lora_A: Any = lora and lora.lora_A
        self.lora_B: Any = lora and lora.lora_B
        self._scale = lora.scaling["default"] if lora else 0

    def forward(self, hidden: Tensor) -> Tensor:
        rows, product = hidden.flatten(0, -2), _Product.apply
        out: Tensor = product(rows, self.forth, self.forth_scales, self.back, self.back_scales)  # type: ignore[no-untyped-call]
        if self.lora_A and self.lora_B:
            out = torch.addmm(out, self.lora_A["default"](rows) * self._scale, self.lora_B["default"].weight.T)
        return out.view(*hidden.shape[:-1], -1)


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, rows: Tensor, forth: Tensor, scales: Tensor, back: Tensor, back_scales: Tensor) -> Tensor:
        context.save_for_backward(back, back_scales)
        return _times(_spread(rows), forth, scales)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None, None, None]:
        return _times(gradient, *context.saved_tensors), None, None, None, None


def _times(rows: Tensor, matrix: Tensor, scales: Tensor) -> Tensor:
    values, own_scales = _rounded(rows)
    return torch._int_mm(values, matrix).float().mul_(own_scales).mul_(scales).to(rows.dtype)


def _rounded(rows: Tensor) -> tuple[Tensor, Tensor]:
    scales = rows.abs().amax(1, keepdim=True).float().clamp(min=1e-30) / 127
    return (rows * scales.reciprocal()).round_().to(torch.int8), scales


def _hadamard(size: int) -> Tensor:
    pair = torch.tensor([[1.0, 1], [1, -1]])
    return pair if size == 2 else torch.kron(pair, _hadamard(size // 2))


_SIGNS = _hadamard(_BLOCK)  # which bfloat16 holds exactly, as it would not a true rotation


def _spread(rows: Tensor) -> Tensor:
    """A few features are far larger than the rest, which rounding would wipe out. Products grow by _BLOCK."""
    return (rows.reshape(-1, _BLOCK) @ _SIGNS.to(rows.dtype)).view(rows.shape)
