"""Attention within trees. Each stretch of tokens reads only the keys that one of them can see."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface, PretrainedConfig

from raise_agent.errors import Rejected
from raise_trainer.training.trees import Tree

NAME = "raise_trees"
_STRETCH = 96


@dataclass(frozen=True)
class Forest:
    """Trees, end to end."""

    ids: Tensor
    positions: Tensor
    places: Tensor
    targets: Tensor
    weights: Tensor
    sights: list[tuple[Tensor, Tensor]]  # for each stretch: the keys, and a mask of which token sees which

    @classmethod
    def of(cls, trees: Sequence[Tree], device: torch.device) -> Self:
        starts = [sum(map(len, trees[:at])) for at in range(len(trees))]

        def joined(name: str, *, are_places: bool = False) -> Tensor:
            values = [
                x + start * are_places for tree, start in zip(trees, starts, strict=True) for x in vars(tree)[name]
            ]
            return torch.tensor(values, device=device)

        ends = joined("ends", are_places=True)
        every, sights = torch.arange(len(ends), device=device), []
        for stretch in torch.split(every, _STRETCH):
            keys = every[(every <= stretch[-1]) & (ends > stretch[0])]
            sees = (keys <= stretch[:, None]) & (stretch[:, None] < ends[keys])
            sights.append((keys, torch.where(sees, 0, -torch.inf)))
        places = joined("places", are_places=True)
        return cls(joined("ids"), joined("positions"), places, joined("targets"), joined("weights"), sights)


def demand_plain_attention(config: PretrainedConfig, longest: int) -> None:
    kinds = {*(getattr(config, "layer_types", None) or ())} - {"attention", "full_attention"}
    window = getattr(config, "sliding_window", None) or longest
    if kinds or window < longest or getattr(config, "attn_logit_softcapping", None):
        raise Rejected("--compact needs a model whose layers all have plain, full attention: choose another --base")


def _attend(
    module: Any, query: Tensor, key: Tensor, value: Tensor, mask: None, *, scaling: float, forest: Forest, **_: Any
) -> tuple[Tensor, None]:
    parts = [
        scaled_dot_product_attention(
            own,
            key.index_select(2, keys),
            value.index_select(2, keys),
            sees.to(own.dtype),
            scale=scaling,
            enable_gqa=True,
        ).transpose(1, 2)
        for own, (keys, sees) in zip(torch.split(query, _STRETCH, dim=2), forest.sights, strict=True)
    ]
    return torch.cat(parts, dim=1), None


# Left out of compiled layers, or each forest would be compiled anew.
AttentionInterface.register(NAME, torch.compiler.disable(_attend))  # type: ignore[no-untyped-call]
