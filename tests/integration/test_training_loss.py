"""The trainer's loss against each family's own, on tiny random models."""

from importlib.util import find_spec

import pytest

if not all(map(find_spec, ["torch", "transformers", "peft", "accelerate"])):
    pytest.skip("the train extra is not installed", allow_module_level=True)

import torch
from transformers import AutoConfig, AutoModelForCausalLM

from raise_agent.errors import Rejected
from raise_trainer.training import int8, learner, tree_attention
from raise_trainer.training.encoding import Encoded
from raise_trainer.training.recipe import Recipe
from raise_trainer.training.trees import trees

pytestmark = pytest.mark.slow
SHAPE = {"vocab_size": 64, "hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 2, "head_dim": 16}
SHAPE |= {"num_attention_heads": 2, "num_key_value_heads": 1, "pad_token_id": 0, "bos_token_id": 1, "eos_token_id": 2}
SHAPE |= {"initializer_range": 0.5}  # logits large enough for a scale or a cap to show
GRANITE = {"logits_scaling": 4.0, "embedding_multiplier": 12.0, "residual_multiplier": 0.26}
EYES = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 1, "image_size": 32}
FAMILIES = {
    "llama": SHAPE,
    "smollm3": SHAPE | {"no_rope_layer_interval": 2},
    "granite": SHAPE | GRANITE,
    "granitemoehybrid": SHAPE
    | GRANITE
    | {"layer_types": ["attention"] * 2, "num_local_experts": 0, "mamba_n_heads": 2},
    "gemma2": SHAPE | {"final_logit_softcapping": 2.0, "attn_logit_softcapping": 0.5, "sliding_window": 4},
    "gemma3_text": SHAPE | {"final_logit_softcapping": 2.0, "sliding_window": 4},
    "gemma3": {"text_config": SHAPE, "vision_config": EYES, "mm_tokens_per_image": 4},
    "qwen3": SHAPE,
    "qwen3_moe": SHAPE | {"num_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 16},
    "mistral": SHAPE,
    "cohere": SHAPE | {"logit_scale": 0.0625},
    "cohere2": SHAPE | {"logit_scale": 0.25},
}
SCENES = [Encoded([5, 9, 3, 7, 11, 4, 8, 20, 6], [0, 0, 0, 1, 1, 0, 0, 1, 1]), Encoded([7, 3, 30, 12], [0, 0, 1, 1])]


@pytest.mark.parametrize("changes", [{"full": True}, {"full": False, "max_length": 16_384}], ids=["full", "long lora"])
@pytest.mark.parametrize("family", FAMILIES)
def test_the_loss_is_the_models_own(family, changes, tmp_path, monkeypatch):
    monkeypatch.setattr(learner, "has_fast_bfloat16", lambda _: False)
    torch.manual_seed(0)
    config = AutoConfig.for_model(family, **FAMILIES[family])
    model = AutoModelForCausalLM.from_config(config, attn_implementation="eager").eval()
    model.save_pretrained(tmp_path)

    own = 0
    for scene in SCENES:
        ids = torch.tensor([scene.ids])
        labels = ids.masked_fill(torch.tensor([scene.weights]) == 0, -100)
        own += model(input_ids=ids, labels=labels).loss.item() * sum(scene.weights)
    tuned = learner.Learner(tmp_path, Recipe.of("cpu", **changes), torch.device("cpu")).train()
    loss = tuned(SCENES)
    assert loss.item() == pytest.approx(own, rel=1e-5)
    loss.backward()
    assert any(each.grad is not None and each.grad.any() for each in tuned.parameters())


BRANCHES = [
    *SCENES,
    Encoded([5, 9, 3, 7, 11, 4, 9, 21], [0, 0, 0, 0, 0, 0, 1, 3]),
    Encoded([5, 9, 14, 2], [0, 0, 1, 1]),
]


def adapter(family, folder, shape=(), **options):
    torch.manual_seed(0)
    AutoModelForCausalLM.from_config(AutoConfig.for_model(family, **FAMILIES[family] | dict(shape))).save_pretrained(
        folder
    )
    return learner.Learner(folder, Recipe.of("cpu"), torch.device("cpu"), **options)


def loss_and_gradient(tuned, batch):
    (loss := tuned(batch)).backward()
    return loss.item(), torch.cat([each.grad.flatten() for each in tuned.parameters() if each.requires_grad])


@pytest.mark.parametrize("family", ["llama", "smollm3", "granite", "granitemoehybrid", "qwen3"])
def test_a_tree_teaches_what_its_sequences_would(family, tmp_path, monkeypatch):
    monkeypatch.setattr(learner, "has_fast_bfloat16", lambda _: False)
    monkeypatch.setattr(int8, "is_fast", lambda: False)
    monkeypatch.setattr(tree_attention, "_STRETCH", 4)
    loss, gradient = loss_and_gradient(adapter(family, tmp_path), BRANCHES)
    forest = list(trees(BRANCHES, 12))
    assert len(forest) == 2
    own_loss, own_gradient = loss_and_gradient(adapter(family, tmp_path, trees=True), forest)
    assert own_loss == pytest.approx(loss, rel=1e-4)
    assert torch.allclose(own_gradient, gradient, rtol=1e-2, atol=1e-3 * gradient.abs().max())


def test_eight_bits_teach_nearly_what_float32_would(tmp_path, monkeypatch):
    monkeypatch.setattr(learner, "has_fast_bfloat16", lambda _: False)
    results = []
    for is_fast in (False, True):
        monkeypatch.setattr(int8, "is_fast", lambda is_fast=is_fast: is_fast)
        tuned = adapter("llama", tmp_path, {"initializer_range": 0.1}, trees=True)
        results.append(loss_and_gradient(tuned, list(trees(BRANCHES, 100))))
    (loss, gradient), (own_loss, own_gradient) = results
    assert own_loss != loss
    assert own_loss == pytest.approx(loss, rel=0.01)
    assert torch.cosine_similarity(own_gradient, gradient, 0) > 0.98


def test_a_model_with_a_sliding_window_is_refused_trees(tmp_path):
    with pytest.raises(Rejected, match="plain, full attention"):
        adapter("gemma2", tmp_path, trees=True)


@pytest.mark.parametrize("is_fast", [False, True], ids=["float32", "8 bits"])
def test_a_saved_adapter_has_all_that_was_tuned(is_fast, tmp_path, monkeypatch):
    monkeypatch.setattr(int8, "is_fast", lambda: is_fast)
    tuned, fresh = (adapter("granitemoehybrid", tmp_path / "base", trees=True) for _ in range(2))
    trained = {name: each for name, each in tuned.named_parameters() if each.requires_grad}
    for each in trained.values():
        each.data = torch.randn_like(each).bfloat16().float()
    tuned.save(tuned.state_dict(), tmp_path, "base")
    fresh.load_adapter(tmp_path)
    assert trained
    assert all(torch.equal(fresh.get_parameter(name), each) for name, each in trained.items())
