import json

import pytest
from jsonschema import Draft202012Validator, ValidationError

from raise_agent.errors import Rejected, Unavailable
from raise_agent.models import Request
from raise_agent.turn.grammar import Call, Choices
from tests.support.exchange import NATIVE, answered
from tests.support.http_server import DISCONNECT, HANG, Failure
from tests.support.tgi_server import TgiServer, error, failure, token

MESSAGES = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Hello"}]
HELLO = Request(MESSAGES)
CONSTRAINED = Request(MESSAGES, Choices([Call("price", {"properties": {"house_id": {"type": "string"}}})]))
REPLY = "Thought: I greet them.\nAction: Finish [你好 👋]"
SAMPLING = ("max_new_tokens", "temperature", "top_p", "repetition_penalty")


@pytest.fixture
async def tgi():
    async with TgiServer().running() as server:
        yield server


async def test_streamed_tokens_become_a_step(tgi):
    tgi.will(REPLY)
    step = await tgi.step(HELLO)
    assert (step.thought, step.action, step.text) == ("I greet them.", "Finish", "你好 👋")
    assert (step.prompt_tokens, step.output_tokens) == (42, 12)
    assert tgi.requests[0]["stream"] is True


@pytest.mark.parametrize("ending", ["", "\nObservation: made up"], ids=["end token", "stop string"])
async def test_what_ended_the_output_is_not_part_of_the_reply(tgi, ending):
    tgi.will(f"Action: Finish Hello{ending}")
    assert (await tgi.step(HELLO)).text == "Hello"


async def test_the_prompt_is_in_the_served_models_template(tgi):
    tgi.will(REPLY)
    await tgi.step(HELLO)
    assert tgi.requests[0]["inputs"] == "<system>Be brief.<user>Hello<assistant>"


async def test_a_model_without_a_template_gets_chatml(tgi):
    tgi.has_template = False
    tgi.will(REPLY)
    await tgi.step(HELLO)
    assert tgi.requests[0]["inputs"].endswith("<|im_start|>user\nHello<|im_end|>\n<|im_start|>assistant\n")


@pytest.mark.parametrize("kind", ["model_tuned", "model_compact"])
async def test_a_tuned_model_is_never_prompted_in_another_template_than_its_own(tgi, kind):
    tgi.template_failure = "Template error: template not found"
    with pytest.raises(Rejected, match=r"does not read chat_template\.jinja"):
        await tgi.step(HELLO, **{kind: True})


async def test_a_template_that_fails_is_not_taken_for_a_missing_one(tgi):
    tgi.template_failure = "Template error: syntax error: System role not supported"
    with pytest.raises(Rejected, match="System role not supported"):
        await tgi.step(HELLO)


@pytest.mark.parametrize("adds_bos", [True, False])
@pytest.mark.parametrize("bos", ["<s>", "<｜begin▁of▁sentence｜>"])
async def test_the_model_reads_one_bos(tgi, bos, adds_bos):
    tgi.bos, tgi.adds_bos = bos, adds_bos
    tgi.will(REPLY, REPLY)
    async with tgi.model() as model:
        await model.respond(HELLO)
        await model.respond(HELLO)
    assert {tgi.read(each["inputs"]) for each in tgi.requests} == {f"{bos}<system>Be brief.<user>Hello<assistant>"}
    assert [path for _, path, *_ in tgi.exchanges].count("/tokenize") == 1


async def converse(tgi, **settings):
    tgi.will(("order_status", {"id": 1}), ("order_status", {"id": 2}), "They ship today.")
    async with tgi.model(model_native_tools=True, **settings) as model:
        [first] = await model.respond(NATIVE)
        first.thought = "I look it up."
        [second] = await model.respond(request := answered(NATIVE, [first]))
        return first, second, *await model.respond(answered(request, [second]))


async def test_a_large_model_calls_tools_natively_if_asked_to(tgi):
    first, second, last = await converse(tgi, repetition_penalty=1.25, top_p=1)
    assert (first.action, first.arguments_json, first.prompt_tokens) == ("order_status", '{"id": 1}', 42)
    assert first.call_id != second.call_id
    assert (last.action, last.text) == ("Finish", "They ship today.")
    sent = tgi.requests[-1]
    assert (sent["model"], sent["presence_penalty"], sent["max_tokens"]) == ("tgi", -0.75, 2048)
    assert [each.keys() for each in sent["messages"] if each["role"] == "assistant"] == [{"role", "tool_calls"}] * 2


async def test_a_tools_schema_loses_what_would_be_a_bounded_repeat(tgi):
    tags = {"type": "array", "maxItems": 9, "items": {"type": "string", "maxLength": 500}}
    function = {"name": "tag", "description": "", "parameters": {"properties": {"format": {"anyOf": [tags]}}}}
    tgi.will("Hello")
    await tgi.step(Request(MESSAGES, functions=[{"function": function}]), model_native_tools=True)
    [tool] = tgi.requests[0]["tools"]
    cheap = {"type": "array", "items": {"type": "string"}}
    assert tool["function"]["arguments"] == {"properties": {"format": {"anyOf": [cheap]}}}


async def test_a_native_call_that_fails_is_an_outage_a_refusal_or_a_mistake(tgi):
    cut_off = Failure(422, {"error": "Tool error: Failed to parse generated text: EOF", "error_type": "tool_error"})
    tgi.will(failure(424), failure(422, "`inputs` must have less than 8191 tokens"), cut_off)
    with pytest.raises(Unavailable):
        await tgi.step(NATIVE, model_native_tools=True)
    with pytest.raises(Rejected, match="lower RAISE_PROMPT_TOKENS"):
        await tgi.step(NATIVE, model_native_tools=True)
    assert "cut off" in (await tgi.step(NATIVE, model_native_tools=True)).observation.error


@pytest.mark.parametrize(
    ("settings", "sent"),
    [
        ({"model_tuned": True}, [300, 0.5, 0.85, 1.1, True]),
        ({}, [2048, 0.2, None, None, True]),
        (dict.fromkeys(SAMPLING, "none"), [None, None, None, None, True]),
        ({"temperature": 0}, [2048, None, None, None, False]),
        ({"top_p": 1}, [2048, 0.2, None, None, True]),
    ],
    ids=["the paper's", "a large model's", "left out", "greedy", "top_p of 1"],
)
async def test_sampling_values_are_sent_as_tgi_accepts_them(tgi, settings, sent):
    tgi.will(REPLY)
    await tgi.step(HELLO, **settings)
    assert [tgi.parameters.get(name) for name in (*SAMPLING, "do_sample")] == sent


async def test_no_grammar_is_sent(tgi):
    tgi.will(REPLY)
    await tgi.step(CONSTRAINED)
    assert "grammar" not in tgi.parameters


@pytest.mark.parametrize("answer", [failure(422, "too many tokens"), [error(422, "too many tokens")]])
async def test_a_refused_request_names_the_cause_and_is_not_tried_again(tgi, answer):
    tgi.will(answer)
    with pytest.raises(Rejected, match="too many tokens"):
        await tgi.step(HELLO, model_retries=2)
    assert len(tgi.requests) == 1


async def test_a_wrong_key_is_not_an_outage(tgi):
    tgi.will(Failure(401, {}))
    with pytest.raises(Rejected, match="401"):
        await tgi.step(HELLO)


@pytest.mark.parametrize(
    "trouble",
    [
        pytest.param(failure(424), id="424"),
        pytest.param(failure(429), id="429"),
        pytest.param(Failure(502, {}), id="502 from a gateway"),
        pytest.param([error(429)], id="overloaded event"),
        pytest.param([token("Action: Finish [Wro"), error(424)], id="error event"),
        pytest.param([token("Action: Finish [Wrong]")], id="no last event"),
        pytest.param([token("Action: Finish [Wro"), DISCONNECT], id="disconnected"),
        pytest.param(['{"index": 1, "tok'], id="half an event"),
    ],
)
async def test_passing_trouble_is_tried_again_from_the_start(tgi, trouble):
    tgi.will(trouble, REPLY)
    assert (await tgi.step(HELLO, model_retries=1)).text == "你好 👋"


async def test_retries_are_bounded(tgi):
    tgi.will(*[failure(429)] * 5)
    with pytest.raises(Unavailable):
        await tgi.step(HELLO, model_retries=2)
    assert len(tgi.requests) == 3


async def test_a_stalled_stream_times_out(tgi):
    tgi.will([token("Thought"), HANG])
    with pytest.raises(Unavailable, match=r"did not answer within 0\.5 s"):
        await tgi.step(HELLO, model_timeout_seconds=0.5)


async def test_a_server_that_has_gone_is_an_outage():
    async with TgiServer().running() as tgi:
        pass
    with pytest.raises(Unavailable, match=f"cannot reach TGI at {tgi.url}"):
        await tgi.step(HELLO)


async def test_the_probe_reports_health_and_learns_the_models_name(tgi):
    async with tgi.model() as model:
        await model.backend.probe()
        assert model.backend.name == "acme/served"
        tgi.healthy = False
        with pytest.raises(Unavailable, match="503"):
            await model.backend.probe()


async def test_the_users_hub_token_is_never_sent(tgi, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "hf_private")
    tgi.will(REPLY)
    await tgi.step(HELLO)
    assert {headers.get("Authorization") for headers in tgi.headers} == {None, "Bearer none"}


async def test_the_hubs_offline_mode_is_named_as_the_obstacle(tgi, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(Rejected, match="unset HF_HUB_OFFLINE"):
        await tgi.step(HELLO)


async def test_the_api_key_goes_with_every_request(tgi):
    tgi.will(REPLY)
    await tgi.step(HELLO, model_api_key="key")
    assert {headers["Authorization"] for headers in tgi.headers} == {"Bearer key"}


class Contract:
    """TGI's published OpenAPI document."""

    def __init__(self, file):
        self._document = json.loads(file.read_bytes(), object_hook=self._allow_null)

    @staticmethod
    def _allow_null(schema):
        return {"anyOf": [schema, {"type": "null"}]} if schema.get("nullable") is True else schema

    def check(self, method, path, request, status, response):
        operation = self._document["paths"][path][method]
        if request is not None:
            self._validate(request, operation["requestBody"]["content"]["application/json"]["schema"])
        content = operation["responses"][str(status)]["content"]
        is_stream = status == 200 and (request or {}).get("stream")
        schema = content["text/event-stream" if is_stream else "application/json"]["schema"]
        self._validate(response, {"$ref": "#/components/schemas/ErrorResponse"} if "error" in response else schema)

    def parameters(self, schema="GenerateParameters"):
        return self._document["components"]["schemas"][schema]["properties"].keys()

    def _validate(self, value, schema):
        Draft202012Validator(schema | {"components": self._document["components"]}).validate(value)


@pytest.fixture
def contract(public_data):
    return Contract(public_data / "tgi/openapi.json")


@pytest.mark.parametrize("settings", [{}, dict.fromkeys(SAMPLING, "none"), {"temperature": 0}, {"top_p": 1}])
async def test_our_requests_and_the_mocks_answers_keep_to_the_contract(tgi, contract, settings):
    tgi.will(REPLY, f"{REPLY}\nObservation: 1")
    async with tgi.model(**settings) as model:
        await model.backend.probe()
        await model.respond(HELLO)
        await model.respond(CONSTRAINED)
    assert {path for _, path, *_ in tgi.exchanges} == {"/", "/info", "/chat_tokenize", "/tokenize"}
    assert tgi.parameters.keys() <= contract.parameters()
    for exchange in tgi.exchanges:
        contract.check(*exchange)


async def test_native_calls_keep_to_the_contract(tgi, contract):
    await converse(tgi, repetition_penalty=1.1, top_p=0.9)
    assert tgi.requests[-1].keys() <= contract.parameters("ChatRequest")
    for exchange in tgi.exchanges:
        contract.check(*exchange)


async def test_the_mocks_errors_keep_to_the_contract(tgi, contract):
    tgi.healthy = tgi.has_template = False
    tgi.will(*map(failure, (422, 424, 429, 500)), [token("a"), error(424)])
    async with tgi.model() as model:
        with pytest.raises(Unavailable):
            await model.backend.probe()
        for _ in range(5):
            with pytest.raises((Rejected, Unavailable)):
                await model.respond(HELLO)
    assert {status for *_, status, _ in tgi.exchanges} == {200, 404, 422, 424, 429, 500, 503}
    for exchange in tgi.exchanges:
        contract.check(*exchange)


@pytest.mark.parametrize("wrong", [{"temperature": 0}, {"stop": list("abcde")}, {"grammar": {"type": "gbnf"}}])
def test_the_contract_catches_a_wrong_request(contract, wrong):
    with pytest.raises(ValidationError):
        contract.check("post", "/", {"inputs": "Hi", "parameters": wrong}, 200, token("a"))


async def test_an_adapter_is_asked_for_by_its_id(tgi):
    tgi.will(REPLY)
    await tgi.step(HELLO, model_adapter="homes")
    assert tgi.requests[0]["parameters"]["adapter_id"] == "homes"
