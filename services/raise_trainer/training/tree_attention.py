"""Attention within trees. Each stretch of tokens reads only the keys that one of them can see."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Self

import torch
from torch import Tensor
from torch.nn.functional import pad, scaled_dot_product_attention
from transformers import AttentionInterface, PretrainedConfig

from raise_agent.errors import Rejected
from raise_trainer.training.trees import Tree

NAME = "raise_trees"
_STRETCH = 96
_KEYS_AT_ONCE = 32  # a CPU compiles a kernel for each new shape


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
            unseen = (0, -len(keys) % _KEYS_AT_ONCE)
            sights.append((pad(keys, unseen), torch.where(pad(sees, unseen), 0, -torch.inf)))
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
    is_quicker_by_hand = query.device.type == "cpu" and value.dtype == torch.bfloat16
    attend = _by_hand if is_quicker_by_hand else partial(scaled_dot_product_attention, enable_gqa=True)
    parts = [
        attend(
            own, key.index_select(2, keys), value.index_select(2, keys), sees.to(own.dtype), scale=scaling
        ).transpose(1, 2)
        for own, (keys, sees) in zip(torch.split(query, _STRETCH, dim=2), forest.sights, strict=True)
    ]
    return torch.cat(parts, dim=1), None


def _by_hand(query: Tensor, key: Tensor, value: Tensor, mask: Tensor, *, scale: float) -> Tensor:
    """The heads that share keys are multiplied as one."""
    scores = (query * scale).reshape(key.shape[1], -1, key.shape[3]) @ key[0].mT
    shares = (scores.view(-1, *mask.shape) + mask).softmax(-1)
    return (shares.view(scores.shape) @ value[0]).view(*query.shape[:3], -1)


# Left out of compiled layers, or each forest would be compiled anew.
AttentionInterface.register(NAME, torch.compiler.disable(_attend))  # type: ignore[no-untyped-call]
