import json
import re
from dataclasses import replace

import httpx2
import pytest
import pytest_asyncio
from jsonschema import validate
from tokenizers import Tokenizer

from raise_agent.errors import RaiseError, Rejected, Unavailable
from raise_agent.models import Request, open_model
from raise_agent.models.hub import ModelFiles
from raise_agent.models.local import backend
from raise_agent.settings import DEFAULT_BASE, Settings
from raise_agent.turn.grammar import ANY_STEP, Call, Choices
from raise_tools.code import PackCode
from tests.support.http_server import DISCONNECT, HANG
from tests.support.openai_server import OpenAiServer, calls, delta, failure, says

MESSAGES = [{"role": "user", "content": "How much is H1001?"}]
NATIVE = Request(MESSAGES, functions=[{"type": "function", "function": {"name": "price", "parameters": {}}}])
ONLY_UNKNOWN = Request(MESSAGES, Choices([], ["Unknown"], thought=0, excuses=False))
SAMPLING = ("max_tokens", "temperature", "top_p", "repetition_penalty")


@pytest.fixture
async def api():
    async with OpenAiServer().running() as server:
        yield server


async def test_a_call_split_over_chunks_becomes_one_step_and_all_calls_count(api):
    api.will(calls(("price", '{"house_id": "H1001"}'), ("other", '{"a": 1}'), thought="I look\nit up."))
    step, other = await api.steps(NATIVE)
    assert (step.thought, step.action, step.call_id, step.follows) == ("I look it up.", "price", "c0", False)
    assert (other.action, other.call_id, other.follows, other.prompt_tokens) == ("other", "c1", True, 0)
    assert json.loads(step.arguments_json) == {"house_id": "H1001"}
    assert (step.prompt_tokens, step.output_tokens) == (42, 7)
    assert [tool["function"]["name"] for tool in api.requests[0]["tools"]] == ["price"]


@pytest.mark.parametrize(
    ("answer", "action", "text"),
    [
        (calls(("decline", '{"reply": "Not my field."}')), "Decline", "Not my field."),
        (calls(("unknown", "")), "Unknown", ""),
        (calls(("handoff", '{"reply": null}')), "Handoff", ""),
        (says("It costs $5."), "Finish", "It costs $5."),
        (says("<think>Hmm.</think>\nIt costs $5."), "Finish", "It costs $5."),
        (says("Action: Finish [It costs $5.]"), "Finish", "It costs $5."),
    ],
)
async def test_a_native_model_can_end_the_turn_in_each_way(api, answer, action, text):
    api.will(answer)
    step = await api.step(NATIVE)
    assert (step.action, step.text) == (action, text)


@pytest.mark.parametrize(
    ("answer", "complaint"),
    [
        (says("It costs $5", "length"), "cut off"),
        ([delta(content="la " * 50_000)] * 4, "cut off"),
        (says(""), "neither a tool call nor a reply"),
        (says('{"name": "price"}'), "neither a tool call nor a reply"),
        (says('One moment. <tool_call>{"name": "price"}'), "neither a tool call nor a reply"),
        (says("<think>They want the price, so"), "neither a tool call nor a reply"),
        (says("Action: Finish It costs", "length"), "cut off"),
    ],
)
async def test_unusable_output_becomes_an_observation(api, answer, complaint):
    api.will(answer)
    step = await api.step(NATIVE)
    assert not step.action
    assert complaint in step.observation.error


@pytest.mark.parametrize(
    ("call", "reason", "complaint"),
    [
        (("price", '{"house_id": "H1'), "tool_calls", "the arguments of price"),
        (("price", ""), "length", "cut off"),
        (("decline", '{"reply": "Not my'), "length", "cut off"),
    ],
)
async def test_an_unreadable_call_can_be_answered(api, call, reason, complaint):
    api.will(calls(("a-b", '{"budget": null}'), call, finish_reason=reason))
    good, bad = await api.steps(NATIVE)
    assert (good.action, json.loads(good.arguments_json), good.observation.error) == ("a-b", {"budget": None}, "")
    assert (bad.action, bad.call_id) == (call[0], "c1")
    assert complaint in bad.observation.error


async def test_an_ending_may_stand_beside_a_call(api):
    api.will([("price", {}), ("handoff", {"reply": "One moment.", "reason": "An offer."})])
    _, ending = await api.steps(NATIVE)
    assert (ending.action, ending.text, ending.thought, ending.call_id) == (
        "Handoff",
        "One moment.",
        "An offer.",
        "id_1",
    )


async def test_sampling_is_the_papers_for_a_small_model_and_whatever_is_set_for_any(api):
    api.will(*[says("Hi")] * 4)
    await api.step(Request(MESSAGES), model_tuned=True)
    await api.step(NATIVE, max_new_tokens="none", temperature="none", top_p="none", repetition_penalty="none")
    assert [api.requests[0][name] for name in SAMPLING] == [300, 0.5, 0.85, 1.1]
    assert not api.requests[1].keys() & SAMPLING
    await api.step(NATIVE)
    assert [api.requests[2].get(name) for name in SAMPLING] == [8192, 0.2, None, None]
    await api.step(NATIVE, max_new_tokens=50, temperature=1, top_p=0.9, repetition_penalty=1.2)
    assert [api.requests[3][name] for name in SAMPLING] == [50, 1, 0.9, 1.2]


@pytest.mark.parametrize(
    ("listed", "settings", "budgets"),
    [
        ({}, {}, (24_576, 8192)),
        ({"max_model_len": 131_072}, {}, (122_880, 8192)),
        ({"max_model_len": 8192}, {}, (6144, 2048)),
        ({"max_model_len": 8192}, {"max_new_tokens": 192}, (8000, 192)),
        ({"max_model_len": 131_072}, {"prompt_tokens": 5000}, (5000, 8192)),
        ({"max_model_len": 131_072}, {"model_guided": True}, (3700, 300)),
    ],
)
async def test_budgets_follow_the_servers_context(api, listed, settings, budgets):
    api.listed |= listed
    api.will("Hi")
    async with api.model(**settings) as model:
        await model.respond(Request(MESSAGES))
    assert (model.profile.prompt_tokens, api.requests[0]["max_tokens"]) == budgets


async def test_an_adapter_on_vllm_has_the_context_of_its_base(api):
    api.listed["max_model_len"] = 8192
    api.listed_adapters = [{"id": "homes-v1", "parent": "served", "max_model_len": None}]
    async with api.model(model="homes-v1") as model:
        assert model.profile.prompt_tokens == 6144


async def test_a_server_that_comes_up_later_still_tells_its_context(api):
    api.listed["max_model_len"], api.listing_status = 4096, 503
    async with api.model() as model:
        api.listing_status = 200
        await model.backend.probe()
        assert model.profile.prompt_tokens == 3072


@pytest.mark.parametrize(
    ("dialect", "sent"),
    [
        ("none", {}),
        ("llama.cpp", {"grammar": ONLY_UNKNOWN.choices.gbnf()}),
        ("vllm", {"structured_outputs": {"regex": ANY_STEP}}),
        ("sglang", {"regex": ANY_STEP}),
    ],
)
async def test_choices_are_sent_in_the_servers_dialect(api, dialect, sent):
    api.will(says("Action: Unknown"))
    await api.step(ONLY_UNKNOWN, model_grammar=dialect, model_native_tools=False)
    [body] = api.requests
    assert {name: body[name] for name in body.keys() & {"grammar", "structured_outputs", "regex"}} == sent
    assert body["stop"] == ["\nObservation:"]


@pytest.mark.parametrize("native", [True, False])
async def test_refused_parameters_are_left_out_from_then_on(api, native):
    api.refuses = {
        "repetition_penalty": "Unrecognized request argument supplied: repetition_penalty",
        "stream_options": "Extra inputs are not permitted: stream_options",
        "max_tokens": "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.",
    }
    api.will(says("One"), says("Two"))
    async with api.model(repetition_penalty=1.1, model_native_tools=native) as model:
        assert [await model.text(MESSAGES) for _ in range(2)] == ["One", "Two"]
    assert len(api.requests) == 5
    assert (api.requests[-1]["max_completion_tokens"], api.requests[-1]["temperature"]) == (8192, 0.2)


@pytest.mark.parametrize(
    "refusal",
    [
        failure(401, "Incorrect API key"),
        failure(404, "No such model"),
        failure(400, "max_tokens is too large for the context"),
        failure(400, "The content filter stopped this request"),
    ],
)
@pytest.mark.parametrize("native", [True, False])
async def test_a_lasting_refusal_names_the_cause_and_is_not_tried_again(api, refusal, native):
    api.will(refusal, says("Hi"))
    with pytest.raises(Rejected, match=refusal.body["error"]["message"]):
        await api.step(Request(MESSAGES), model_retries=2, model_native_tools=native)
    assert len(api.requests) == 1


@pytest.mark.parametrize(
    "trouble",
    [
        pytest.param(failure(429), id="429"),
        pytest.param(failure(503), id="503"),
        pytest.param([delta(content="Wro")], id="no last event"),
        pytest.param([delta(content="Wro"), DISCONNECT], id="disconnected"),
        pytest.param([delta(content="Wro"), failure(500).body], id="error event"),
        pytest.param(['{"choices": [{"ind'], id="half an event"),
    ],
)
@pytest.mark.parametrize("native", [True, False])
async def test_passing_trouble_is_tried_again_from_the_start(api, trouble, native):
    api.will(trouble, says("Right"))
    assert (await api.step(Request(MESSAGES), model_retries=1, model_native_tools=native)).text == "Right"


async def test_retries_are_bounded(api):
    api.will(*[failure(500)] * 5)
    with pytest.raises(Unavailable, match="500"):
        await api.step(NATIVE, model_retries=1)
    assert len(api.requests) == 2


async def test_a_stalled_stream_times_out(api):
    api.will([delta(content="Hm"), HANG])
    with pytest.raises(Unavailable, match="did not answer within"):
        await api.step(NATIVE, model_timeout_seconds=0.5)


@pytest.mark.parametrize("path", ["", "/", "/v1", "/v1/"])
async def test_the_url_needs_no_v1_and_the_model_no_name(api, path):
    api.will(says("Hi"))
    await api.step(NATIVE, model_url=api.url + path, model_api_key="key")
    assert api.requests[0]["model"] == "served"
    assert api.headers[-1]["Authorization"] == "Bearer key"


async def test_a_server_is_up_without_a_list_of_models_but_not_while_it_loads(api):
    async with api.model() as model:
        for api.listing_status in (404, 501):
            await model.backend.probe()
        api.listing_status = 503
        with pytest.raises(Unavailable, match="503"):
            await model.backend.probe()


@pytest.mark.asyncio(loop_scope="class")
class TestWithLlamaCpp:
    @pytest_asyncio.fixture(scope="class", loop_scope="class")
    @staticmethod
    async def served(tmp_path_factory):
        settings = Settings(
            home=tmp_path_factory.mktemp("llama"), planner_slots=1, temperature=0, model_timeout_seconds=500
        )
        async with backend.llama_server(backend.fetch(settings), settings, "key") as (url, _):
            yield settings.model_copy(update={"model_backend": "openai", "model_url": url, "model_api_key": "key"})

    async def test_a_grammar_holds_the_model_to_the_packs_tools(self, served, pack):
        specs = PackCode.load(pack).specs()
        anything = Choices([Call(spec.name, json.loads(spec.parameters_json)) for spec in specs])
        text_mode = served.model_copy(update={"model_native_tools": False, "model_grammar": "llama.cpp"})
        async with open_model(text_mode) as model:
            allowed = replace(anything, thought=10, reply=10)
            output = "".join([chunk.text async for chunk in model.backend.stream(Request(MESSAGES, allowed))])
            assert re.fullmatch(allowed.regex(), output)
            schema = {"properties": {"n": {"type": "integer"}}, "required": ["n"]}
            [step] = await model.respond(Request(MESSAGES, Choices([Call("count", schema, {"of": '"枫"\\'})], [], 0)))
        assert step.action == "count"
        validate(json.loads(step.arguments_json), schema)
        assert json.loads(step.arguments_json)["of"] == '"枫"\\'

    async def test_the_server_tells_its_context(self, served):
        async with open_model(served) as model:
            assert 5850 <= model.backend.context < 8192

    async def test_a_wrong_key_is_refused(self, served):
        async with open_model(served.model_copy(update={"model_api_key": "wrong"})) as model:
            with pytest.raises(Rejected, match="401"):
                await model.respond(ONLY_UNKNOWN)

    async def test_the_converted_model_tokenizes_like_the_original(self, served, pack):
        original = Tokenizer.from_file(str(ModelFiles(DEFAULT_BASE, served.cache).get("tokenizer.json")))
        texts = [example.response for example in pack.examples()[::5]]
        texts += ["<|im_start|>user\nH1001: $1,234,567.89, 77 m²<|im_end|>\n", "这套房子多少钱？🏠", "  a\n\n\tb it's "]
        async with httpx2.AsyncClient(headers={"Authorization": "Bearer key"}, trust_env=False, timeout=60) as http:
            for text in texts:
                response = await http.post(f"{served.model_url}/tokenize", json={"content": text, "add_special": True})
                assert response.json()["tokens"] == original.encode(text).ids, text


async def test_the_local_model_comes_back_after_its_process_is_killed(tmp_path):
    async with open_model(
        Settings(home=tmp_path, planner_slots=1, model_retries=0, max_new_tokens=12, model_timeout_seconds=500)
    ) as model:
        process = model.backend._process
        process.kill()
        await process.wait()
        with pytest.raises(Unavailable):
            await model.respond(ONLY_UNKNOWN)
        await model.backend.probe()
        [step] = await model.respond(Request([{"role": "user", "content": "What is the capital of France?"}]))
    assert "Paris" in step.text


@pytest.mark.parametrize(
    ("files", "name", "complaint"),
    [
        ({}, "gone.gguf", "there is no file"),
        ({}, "groq:llama", "choose among openai, anthropic"),
        ({}, "gone", "neither a folder nor a hub name"),
        ({}, "", "has no config.json"),
        ({"bad.gguf": "not a model"}, "bad.gguf", r"could not load .*bad\.gguf: see .*llama\.log"),
        ({"config.json": '{"model_type": "qwen2"}'}, "", r"use a \.gguf file"),
        ({"config.json": '{"model_type": "llama"}'}, "", "incomplete: vocab_size: Field required"),
        ({"config.json": "{"}, "", "cannot convert"),
    ],
)
async def test_a_local_model_that_cannot_be_used_is_explained(tmp_path, files, name, complaint):
    (folder := tmp_path / "model").mkdir()
    for file, content in files.items():
        (folder / file).write_text(content)
    with pytest.raises(RaiseError, match=complaint):
        async with open_model(Settings(home=tmp_path, cache=tmp_path, model=str(folder / name))):
            pass
