"""Chat templates that think, tell the date or call tools: what is trained is what a server prompts with."""

import json
import time
from dataclasses import replace
from datetime import datetime
from importlib.util import find_spec

import httpx2
import pytest

if not all(map(find_spec, ["torch", "transformers", "peft", "accelerate"])):
    pytest.skip("the train extra is not installed", allow_module_level=True)

from transformers import TokenizersBackend
from transformers.utils import chat_template_utils

from raise_agent.errors import Rejected
from raise_agent.models import Request, open_model
from raise_agent.models.hub import ModelFiles
from raise_agent.models.versions.tuned import resolve
from raise_agent.settings import DEFAULT_BASE, Settings
from raise_agent.v1.scene_pb2 import Scene
from raise_agent.v1.turn_pb2 import Observation, Step, Utterance, WorkingMemory
from raise_app.jobs.sampling import sampler
from raise_trainer.dataset.folder import Dataset, scene_line, write_lines
from raise_trainer.training import tune as tuning_run
from raise_trainer.training.checkpoints import Checkpoints
from raise_trainer.training.encoding import encode
from raise_trainer.training.learner import load_tokenizer
from raise_trainer.training.recipe import Job, Recipe
from raise_trainer.training.template import ChatTemplate
from tests.support.checkpoints import llama, serving
from tests.support.tiny_models import THINKING, tiny_base

pytestmark = pytest.mark.slow
SMOLLM3, GRANITE3, GRANITE4 = (
    "HuggingFaceTB/SmolLM3-3B",
    "ibm-granite/granite-3.3-2b-instruct",
    "ibm-granite/granite-4.0-350m",
)
DATASET = Dataset(pack="starter", pack_version="", seed=0, counts={})
SCENE = Scene(
    memory=WorkingMemory(
        now=datetime.fromisoformat("2030-05-17T12:00Z"),
        history=[Utterance(speaker="customer", text="Hi"), Utterance(speaker="agent", text="Welcome")],
        query=[Utterance(speaker="customer", text="Where is my book?")],
    ),
    steps=[
        Step(
            action="order_status",
            arguments_json='{"order_id": "A1"}',
            observation=Observation(text="Sent."),
            origin="tool",
        ),
        Step(action="Finish", text="It is on its way"),
    ],
)
CALL = '<tool_call>\n{"name": "order_status", "arguments": {"order_id": "A1"}}\n</tool_call>'
IN_TEXT = ['Action: order_status {"order_id": "A1"}<|im_end|>', "Action: Finish [It is on its way]<|im_end|>"]
OFF = {"enable_thinking": False}


def template_of(model):
    files = ModelFiles(model, Settings().cache)
    if "chat_template.jinja" in files.names:
        return files.get("chat_template.jinja").read_text()
    return json.loads(files.get("tokenizer_config.json").read_bytes())["chat_template"]


@pytest.fixture
def job(tmp_path):
    def make(source, form="text", **changes):
        write_lines(tmp_path / "train.jsonl", [scene_line(SCENE)])
        DATASET.save(tmp_path)
        base = str(tiny_base(tmp_path / "base", source))
        return Job.of(tmp_path, tmp_path / "out", base, "raise", Recipe.of("cpu", form, **changes), form=form)

    return make


def samples_for(job):
    return sampler(job.dataset, job.pack, job.architecture, job.form)


def tune(job, **settings):
    return tuning_run.tune(job, samples_for(job), Settings(**settings), time.monotonic())


def encoded(job, options, reply_weight=1):
    """With the sample and the tokenizer."""
    [sample], tokenizer = samples_for(job)(SCENE), load_tokenizer(ModelFiles(job.base, Settings().cache))
    template = ChatTemplate(tokenizer, options, with_tools=job.form == "native")
    return encode(sample, template, reply_weight), sample, tokenizer


def steps_of(sequences):
    """The ids of each step's prompt, and its own."""
    for each in sequences:
        edges = [at for at in range(1, len(each)) if bool(each.weights[at]) != bool(each.weights[at - 1])]
        for start, end in zip(edges[::2], [*edges[1::2], len(each)], strict=True):
            yield each.ids[:start], each.ids[start:end]


@pytest.mark.parametrize(("options", "count"), [(OFF, 2), ({}, 1)])
def test_a_step_in_text_follows_the_servers_prompt_and_has_no_think_block(job, options, count):
    sequences, sample, tokenizer = encoded(job(THINKING), options)
    assert len(sequences) == count
    for (prompt, own), at, text in zip(steps_of(sequences), sample.steps, IN_TEXT, strict=True):
        served = tokenizer.apply_chat_template(sample.messages[:at], add_generation_prompt=True, **options)
        assert (prompt, tokenizer.decode(own)) == (served["input_ids"], text)


def test_a_think_block_that_the_prompt_opens_is_closed_in_tokens_of_the_models_own(job):
    opens = THINKING.replace("not enable_thinking %}{{ no_thoughts }}", 'not enable_thinking %}{{ "<think>\\n" }}')
    sequences, sample, tokenizer = encoded(job(opens), OFF)
    prompt, own = next(steps_of(sequences))
    assert prompt == tokenizer.apply_chat_template(sample.messages[:2], add_generation_prompt=True, **OFF)["input_ids"]
    assert tokenizer.decode(own) == f"\n</think>\n\n{IN_TEXT[0]}"


def test_a_prompt_with_more_than_a_finished_turn_has_is_trained_on_as_it_is(job):
    sequences, _, tokenizer = encoded(job(THINKING.replace('"assistant" and loop.last', '"nobody"')), OFF)
    for (prompt, own), text in zip(steps_of(sequences), IN_TEXT, strict=True):
        assert (tokenizer.decode(prompt).endswith("</think>\n\n"), tokenizer.decode(own)) == (True, text)


def test_only_this_turns_calls_and_reply_have_loss_on_granites_template(job):
    files, [sample] = ModelFiles(GRANITE4, Settings().cache), samples_for(job(None, "native"))(SCENE)
    tokenizer = TokenizersBackend(tokenizer_file=str(files.get("tokenizer.json")), chat_template=template_of(GRANITE4))
    [sequence] = encode(sample, ChatTemplate(tokenizer, OFF, with_tools=True), reply_weight=0.3)
    (prompt, call), (_, reply) = steps_of([sequence])
    assert list(map(tokenizer.decode, [call, reply])) == [f"{CALL}<|end_of_text|>", "It is on its way<|end_of_text|>"]
    assert all(each in tokenizer.decode(prompt) for each in ("Welcome", "Cancel an order that has not been sent."))
    discounted = [token for token, weight in zip(sequence.ids, sequence.weights, strict=True) if weight == 0.3]
    assert tokenizer.decode(discounted) == " is on its way"


@pytest.mark.parametrize(
    ("model", "message"),
    [
        (DEFAULT_BASE, "has no place for tools"),
        (SMOLLM3, "leaves out tool calls"),
        (GRANITE3, "leaves out tool calls"),
    ],
)
def test_a_template_that_cannot_show_calls_is_refused_for_them(job, model, message):
    with pytest.raises(Rejected, match=message):
        encoded(job(template_of(model), "native"), OFF)


def test_a_templates_own_refusal_is_passed_on(job):
    with pytest.raises(Rejected, match=r"refuses a scene \(System role not supported\)"):
        encoded(job("{{ raise_exception('System role not supported') }}"), OFF)


def test_a_run_on_a_template_with_the_date_resumes_the_next_day(job, monkeypatch, capsys):
    dated, save = job(template_of(SMOLLM3), steps=2), Checkpoints.save

    def save_and_stop(self, progress):
        save(self, progress)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(tuning_run, "CHECKPOINT_SECONDS", 0)
        patch.setattr(Checkpoints, "save", save_and_stop)
        with pytest.raises(KeyboardInterrupt):
            tune(dated)

    class Later(datetime):
        @classmethod
        def now(cls, tz=None):
            return cls(2041, 1, 2, tzinfo=tz)

    monkeypatch.setattr(chat_template_utils, "datetime", Later)
    [sequence], sample, tokenizer = encoded(dated, OFF)
    assert "02 January 2041" in tokenizer.apply_chat_template(sample.messages, tokenize=False)
    assert "Today Date: 17 May 2030\nReasoning Mode: /no_think" in tokenizer.decode(sequence.ids)
    tuning = tune(dated)
    assert "resuming after step 1" in capsys.readouterr().err
    assert (tuning.format, tuning.template_options) == (2, OFF)


def test_a_model_that_needs_nothing_new_keeps_the_first_format(job):
    assert tune(job(None, steps=1)).format == 1
    tuning = tune(replace(job(THINKING, steps=1), replaces=True), model_backend="tgi")
    assert (tuning.format, tuning.template_options) == (1, {})


@pytest.fixture
def native(job):
    tuning = tune(made := job(THINKING, "native", steps=1, max_length=3000))
    return made, tuning, encoded(made, tuning.template_options)


def test_an_adapter_goes_on_only_in_its_own_form(native, tmp_path):
    made = native[0]
    with pytest.raises(Rejected, match="tuned on native steps: add --native"):
        Job.of(tmp_path, tmp_path / "more", made.base, "raise", made.recipe, made.out)


async def test_llama_cpp_prompts_a_native_folder_with_the_tokens_that_it_was_trained_on(native, tmp_path, monkeypatch):
    made, _, (sequences, sample, tokenizer) = native
    own = serving(made.out, tmp_path, max_new_tokens=1)
    settings, send, bodies = resolve(own, made.pack), httpx2.AsyncClient.send, []

    async def noting(client, request, **options):
        if request.url.path.endswith("/chat/completions"):
            bodies.append(json.loads(request.content))
        return await send(client, request, **options)

    monkeypatch.setattr(httpx2.AsyncClient, "send", noting)
    async with open_model(settings) as model:
        assert model.profile.steps == "native"
        for at in sample.steps:
            await model.respond(Request(sample.messages[:at], functions=sample.tools))
    async with llama(settings) as server:
        for body, (prompt, _) in zip(bodies, steps_of(sequences), strict=True):
            served = (await server.post("/apply-template", json=body)).json()["prompt"]
            assert served == tokenizer.decode(prompt)
            assert (await server.post("/tokenize", json={"content": served})).json()["tokens"] == prompt
