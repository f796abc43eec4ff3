"""Real training, on a tiny random Llama with SmolLM2's tokenizer."""

import json
import os
import shutil
import subprocess
import sys
import time
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

if not all(map(find_spec, ["torch", "transformers", "peft", "accelerate"])):
    pytest.skip("the train extra is not installed", allow_module_level=True)

import torch
from peft import PeftModel
from safetensors.torch import load_file
from transformers import AutoModelForCausalLM

from raise_agent.errors import RaiseError, Rejected
from raise_agent.models import Request, open_model
from raise_agent.models.hub import ModelFiles
from raise_agent.models.local import backend
from raise_agent.settings import DEFAULT_BASE, Settings
from raise_agent.v1.scene_pb2 import Scene
from raise_agent.v1.turn_pb2 import Observation, Step, Utterance, WorkingMemory
from raise_app.jobs.sampling import sampler
from raise_trainer.dataset.folder import Dataset, scene_line, write_lines
from raise_trainer.dataset.samples import text_samples, tuned_renderer
from raise_trainer.training import tune as tuning_run
from raise_trainer.training.batches import batches, passes
from raise_trainer.training.checkpoints import Checkpoints
from raise_trainer.training.encoding import Encoded, encode
from raise_trainer.training.learner import load_tokenizer
from raise_trainer.training.recipe import Job, Recipe
from raise_trainer.training.template import ChatTemplate
from tests.support.checkpoints import llama, prompt_ids, serving
from tests.support.tiny_models import tiny_base

pytestmark = pytest.mark.slow
CACHE = Settings().cache
ADAPTER = ["README.md", "adapter_config.json", "adapter_model.safetensors", "raise.json"]


def scene(number, query="How much is it?"):
    call = Step(thought="A price.", action="price", arguments_json=f'{{"id":"H{number}"}}')
    call.observation.CopyFrom(Observation(text=f"It costs {number}50,000."))
    ending = Step(thought="I have it.", action="Finish", text=f"It is {number}50,000 in all")
    return Scene(memory=WorkingMemory(query=[Utterance(speaker="customer", text=query)]), steps=[call, ending])


@pytest.fixture(scope="module")
def tokenizer():
    return load_tokenizer(ModelFiles(DEFAULT_BASE, CACHE))


@pytest.fixture(scope="module")
def job(tmp_path_factory):
    """Makes a job for eight short scenes and one of over 4,096 tokens."""
    root = tmp_path_factory.mktemp("training")
    tiny_base(root / "base")
    scenes = [*(scene(number, "How much" + " now" * number) for number in range(8)), scene(9, "1" * 5000)]
    write_lines(root / "train.jsonl", map(scene_line, scenes))
    dataset = Dataset(pack="real_estate", pack_version="", seed=0, counts={})
    (root / "dataset.json").write_text(dataset.model_dump_json())

    def make(name, preset="cpu", architecture="raise", **changes):
        return Job.of(root, root / name, str(root / "base"), architecture, Recipe.of(preset, **changes))

    return make


def tune(job, **settings):
    samples_of = sampler(job.dataset, job.pack, job.architecture, job.form)
    return tuning_run.tune(job, samples_of, Settings(**settings), time.monotonic())


def encoded_scene(taught, pack, tokenizer, reply_weight):
    [sample] = text_samples(taught, tuned_renderer(pack, "raise"))
    [encoded] = encode(sample, ChatTemplate(tokenizer, {}, with_tools=False), reply_weight)
    return encoded


@pytest.fixture(scope="module")
def adapted(job):
    adapting = job("adapter", steps=12, batch=2, learning_rate=0.02)
    return adapting, tune(adapting)


def test_a_finished_model_is_overwritten_only_on_request(job):
    first = tune(finished := job("finished", steps=1))
    weights = finished.out / "adapter_model.safetensors"
    before = (weights.read_bytes(), weights.stat().st_mtime_ns)
    assert tune(finished) == first
    with pytest.raises(Rejected, match="add --replace"):
        tune(job("finished", steps=2))
    assert (weights.read_bytes(), weights.stat().st_mtime_ns) == before
    assert tune(replace(job("finished", steps=2), replaces=True)).steps == 2
    assert weights.read_bytes() != before[0]


def test_a_run_can_start_from_an_earlier_adapter(job, adapted):
    earlier, first = adapted
    second = tune(replace(job("again", steps=1, batch=8), start=earlier.out))
    assert (second.started_from, second.loss[0][1] < first.loss[0][1] - 0.1) == (first, True)
    with pytest.raises(Rejected, match="--start-from needs"):
        Job.of(earlier.scenes.parent, earlier.out, earlier.base, "raise", earlier.recipe, earlier.scenes.parent)


def test_only_the_models_own_tokens_have_loss_and_a_replys_words_have_less(tokenizer, pack):
    encoded = encoded_scene(scene(1), pack, tokenizer, reply_weight=0.3)

    def weighing(weight):
        return tokenizer.decode([i for i, each in zip(encoded.ids, encoded.weights, strict=True) if each == weight])

    assert weighing(1) == (
        'Thought: A price.\nAction: price {"id":"H1"}<|im_end|>Thought: I have it.\nAction: Finish []<|im_end|>'
    )
    assert weighing(0.3) == "It is 150,000 in all"
    assert "Observation: It costs 150,000.<|im_end|>\n<|im_start|>assistant\n" in weighing(0)


@pytest.mark.parametrize("processes", [1, 2, 3, 16])
def test_an_epoch_teaches_each_scene_once_and_every_process_makes_as_many_passes(processes):
    scenes, taught = [Encoded([1] * length, [1] * length) for length in range(10, 31)], []
    for _, batch in zip(range(3), batches(scenes, 8, seed=0), strict=False):
        shares = [passes(batch, 60, process, processes) for process in range(processes)]
        assert len(set(map(len, shares))) == 1
        taught += [each for share in shares for part in share for each in part if any(each.weights)]
    assert sorted(taught, key=len) == scenes


def test_a_skimmed_scene_ends_at_its_last_decision(tokenizer, pack):
    answer = scene(1)
    del answer.steps[0]
    for each, end in [(scene(1), '{"id":"H1"}<|im_end|>'), (answer, "Action: Finish [")]:
        encoded = encoded_scene(each, pack, tokenizer, 0.1)
        assert tokenizer.decode(encoded.decisions().ids).endswith(end)


def test_skimming_draws_every_scene_and_those_with_more_to_decide_more_often():
    rich, plain = Encoded([1] * 20, [1] * 20, 16), Encoded([2] * 160, [0] * 150 + [1] * 10, 160)
    drawn = [
        each
        for _, batch in zip(range(300), batches([rich, plain] * 5, 1, 0, skim=True), strict=False)
        for each in batch
    ]
    lengths = [len(each) for each in drawn]
    assert lengths.count(16) > lengths.count(20) > 0
    assert 0.1 < lengths.count(160) / len(lengths) < 0.3


@pytest.mark.parametrize("preset", ["cpu", "paper"])
def test_the_rate_warms_up_and_decays_to_nothing(preset):
    recipe = Recipe.of(preset)
    shares = [recipe.rate(done) / recipe.learning_rate for done in (0.015, 0.03, 0.515, 1, 2)]
    assert shares == pytest.approx([0.5, 1, 0.5, 0, 0])


def test_the_loss_falls(adapted):
    losses = [loss for _, loss in adapted[1].loss]
    assert losses[-1] < losses[0] - 0.3


def test_an_oversized_scene_is_dropped_and_counted(adapted, job):
    assert (adapted[1].scenes, adapted[1].dropped) == (8, 1)
    with pytest.raises(Rejected, match="all 9 are longer than 20 tokens"):
        tune(job("nothing", max_length=20))


def test_the_folder_has_an_adapter_and_no_checkpoint_or_path(adapted):
    out = adapted[0].out
    assert sorted(file.name for file in out.iterdir()) == ADAPTER
    assert not any(str(out.parent).encode() in file.read_bytes() for file in out.iterdir())
    assert {each.dtype for each in load_file(out / "adapter_model.safetensors").values()} == {torch.bfloat16}


def test_a_spent_time_budget_ends_the_run_with_a_model(job):
    hurried = job("hurried", steps=10**6, batch=1, minutes=0.001)
    assert tune(hurried).steps == 1
    assert sorted(file.name for file in hurried.out.iterdir()) == ADAPTER


def test_an_interrupted_run_resumes_to_the_same_weights(job, adapted, monkeypatch, capsys):
    save, interrupted = Checkpoints.save, job("resumed", steps=12, batch=2, learning_rate=0.02)

    def save_and_stop(self, progress):
        save(self, progress)
        if progress.steps == 5:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(tuning_run, "CHECKPOINT_SECONDS", 0)
        patch.setattr(Checkpoints, "save", save_and_stop)
        with pytest.raises(KeyboardInterrupt):
            tune(interrupted)
    with pytest.raises(Rejected, match="other scenes or options"):
        tune(replace(interrupted, architecture="act-only"))
    assert tune(interrupted).loss == adapted[1].loss
    assert "resuming after step 5" in capsys.readouterr().err
    assert len({(each.out / "adapter_model.safetensors").read_bytes() for each in (interrupted, adapted[0])}) == 1


async def test_the_papers_recipe_tunes_every_weight_into_a_standard_checkpoint(job, tmp_path):
    whole = job("whole", "paper", steps=2, learning_rate=0.01)
    # As newer bases have it, in a file that TGI does not read.
    whole = replace(whole, base=str(base := shutil.copytree(whole.base, tmp_path / "base")))
    config = json.loads((base / "tokenizer_config.json").read_text())
    (base / "chat_template.jinja").write_text(config.pop("chat_template"))
    (base / "tokenizer_config.json").write_text(json.dumps(config))
    assert tune(whole).model_type == "llama"
    before, after = (AutoModelForCausalLM.from_pretrained(each).state_dict() for each in (whole.base, whole.out))
    assert not any(torch.equal(before[name], after[name]) for name in before)
    assert json.loads((whole.out / "tokenizer_config.json").read_text())["chat_template"]
    async with open_model(serving(whole.out, tmp_path, max_new_tokens=3)) as model:
        await model.respond(Request([{"role": "user", "content": "Hello"}]))


def test_a_run_that_is_meant_for_a_gpu_does_not_fall_back_to_the_cpu(job, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    with pytest.raises(RaiseError, match="finds no GPU"):
        tune(meant := job("on a GPU", steps=1), learn_on_gpu=True)
    assert not meant.out.exists()


def test_two_processes_learn_what_one_does(job):
    alone = job("alone", steps=3, learning_rate=0.02)
    launch = [sys.executable, "-m", "torch.distributed.run", "--nnodes=1", "--nproc-per-node=2", "--no-python"]
    launch += ["--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1"]
    command = [Path(sys.executable).with_name("raise"), "train", ".", "--out=pair", "--base=base", "--json"]
    done = subprocess.run(
        [*launch, *command, "--steps=3", "--learning-rate=0.02"],
        cwd=alone.out.parent,
        env=os.environ | {"OMP_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert np.allclose(json.loads(done.stdout)["loss"], tune(alone).loss, atol=0.01)


async def test_the_merged_gguf_file_predicts_what_peft_does(adapted, tokenizer, pack, tmp_path):
    adapting = adapted[0]
    prompt = encoded_scene(scene(1), pack, tokenizer, reply_weight=1).ids[:-1]
    async with llama(serving(adapting.out, tmp_path)) as server:
        answer = await server.post("/completion", json={"prompt": prompt, "n_predict": 1, "n_probs": 20})
    served = {each["id"]: each["logprob"] for each in answer.json()["completion_probabilities"][0]["top_logprobs"]}

    def error(model):
        expected = model(torch.tensor([prompt])).logits[0, -1].log_softmax(0).tolist()
        return max(abs(logprob - expected[token]) for token, logprob in served.items())

    base = AutoModelForCausalLM.from_pretrained(adapting.base, dtype=torch.float32)
    assert error(base) > 0.3
    assert error(PeftModel.from_pretrained(base, adapting.out)) < 0.03


def test_a_copy_of_a_tuned_folder_shares_its_gguf_file_and_needs_no_torch(adapted, tmp_path):
    out = adapted[0].out
    clone = shutil.copytree(out, out.with_name("clone"), copy_function=shutil.copy)
    script = (
        "import sys; sys.modules['torch'] = None; from raise_agent.models.local import backend;"
        "print(backend.fetch(backend.Settings(cache=sys.argv[1], model=sys.argv[2])))"
    )
    first = subprocess.check_output([sys.executable, "-c", script, tmp_path, out], text=True).strip()
    assert str(backend.fetch(serving(clone, tmp_path))) == first


async def test_replies_name_a_tuned_model_without_its_path(adapted, tmp_path):
    async with open_model(serving(adapted[0].out, tmp_path, max_new_tokens=3)) as model:
        assert model.backend.name == "base+real_estate"


async def test_training_and_serving_give_identical_token_ids_at_each_step(adapted, tokenizer, pack, tmp_path):
    asked = scene(1, "Is  “H1001” 1,250.5 m² or ½?\n多少钱 👋 <|im_end|> don't")
    renderer = tuned_renderer(pack, "raise")
    trained = encoded_scene(asked, pack, tokenizer, reply_weight=1)
    starts = [at for at, weight in enumerate(trained.weights) if weight and not trained.weights[at - 1]]
    async with llama(serving(adapted[0].out, tmp_path)) as server:
        served = [
            await prompt_ids(server, renderer.render(asked.memory, asked.steps[:n])) for n in range(len(asked.steps))
        ]
    assert served == [trained.ids[:start] for start in starts]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"preset": "gpu"}, "choose cpu or paper"),
        ({"architecture": "reflexion"}, "choose act-only, react"),
        ({"minutes": 0}, "minutes: Input should be greater than 0"),
        ({"name": "base"}, "the base model's own folder"),
        ({"name": "train.jsonl"}, "holds something else"),
    ],
)
def test_a_mistaken_option_is_refused(job, options, message):
    with pytest.raises(Rejected, match=message):
        job(**{"name": "refused"} | options)
