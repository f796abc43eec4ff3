"""TGI exits at its start on an adapter that it cannot load, so it is never handed one."""

import json

import pytest

from raise_agent.errors import Rejected
from raise_agent.models.versions.tuned import COMPACT
from raise_app.commands import models
from tests.support.versions import adapter


@pytest.fixture
def on_tgi(settings, tmp_path):
    def with_a_base(model_type):
        (base := tmp_path / model_type).mkdir()
        (base / "config.json").write_text(json.dumps({"model_type": model_type}))
        (base / "tokenizer_config.json").write_text('{"bos_token": "<s>"}')
        (base / "chat_template.jinja").write_text("{{ bos_token }}你", encoding="utf-8")
        return settings.model_copy(update={"model_backend": "tgi", "learn_base": str(base)})

    return with_a_base


async def test_the_registry_refuses_one_and_names_the_cure(on_tgi, tmp_path):
    settings = on_tgi("llama")
    with pytest.raises(Rejected, match=r"granite-4\.0-350m, as it tunes input_linear, output_linear: use vLLM"):
        await models.add(settings, COMPACT)
    with pytest.raises(Rejected, match=r"no adapter for a qwen3 model.*use vLLM"):
        await models.add(settings, adapter(tmp_path / "qwen", model_type="qwen3"))


async def test_the_export_leaves_out_what_was_registered_for_another_server(settings, on_tgi, tmp_path):
    from_elsewhere = adapter(tmp_path / "one", model_type="qwen3"), adapter(tmp_path / "two")
    async with models._own(settings) as service:
        foreign, plain = [(await service.registry.add(each, "a test")).served_as for each in from_elsewhere]
    assert (await models.export(settings, tmp_path / "vllm"))[0]["adapters"].keys() == {foreign, plain}

    report, text = await models.export(on_tgi("llama"), out := tmp_path / "tgi")
    assert (out / "adapters").read_text() == f"{plain}={out / plain}"
    assert list(report["left_out"]) == [foreign]
    assert "--cuda-graphs 0 --lora-adapters" in text
    config = json.loads((out / "tokenizer_config.json").read_bytes())
    assert config == {"bos_token": "<s>", "chat_template": "{{ bos_token }}你"}

    await models.export(on_tgi("granitemoehybrid"), out)
    assert (out / "adapters").read_text() == ""
