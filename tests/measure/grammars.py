"""What a grammar costs in TGI's library (outlines-core) and in vLLM's (xgrammar), in CPU time on one thread."""

import json
import sys
import time
from dataclasses import replace

import torch
import xgrammar
from outlines_core.fsm.guide import RegexGuide
from outlines_core.fsm.json_schema import build_regex_from_schema
from transformers import PreTrainedTokenizerFast

from raise_agent.models import Profile, Request, tgi_calls
from raise_agent.models.hub import ModelFiles
from raise_agent.packs.pack import Pack
from raise_agent.settings import DEFAULT_BASE, Settings
from raise_agent.turn import functions
from raise_agent.turn.grammar import ANY_STEP, Call, Choices
from raise_agent.turn.small_model.tools import for_small_model
from raise_tools.code import PackCode

STEPS = [
    'Thought: They ask about price, and my notes lack it.\nAction: house_information {"house_id": "H1001"}',
    "Thought: My notes have it.\nAction: Finish [H1001 is listed at $185,000, or $3,936 for each square metre.]",
]
CALL = '{"function": {"_name": "house_information", "house_id": "H1001"}}'


def narrowed(specs):
    """As for a tuned model on llama.cpp, with one home open."""
    calls = [Call(spec.name, json.loads(spec.parameters_json)) for spec in for_small_model(specs)]
    for call in calls:
        if "house_id" in call.schema["properties"]:
            call.schema["properties"]["house_id"] = {"enum": ["H1001"]}
    return replace(Choices(calls), thought=300).regex()


def of_native_calls(specs):
    """The regex that TGI's router makes of a request's tools: any one of them, or `no_tool`."""
    sent = tgi_calls.body(Request([], functions=functions.native(specs)), Profile(), None)["tools"]
    schemas = {each["function"]["name"]: each["function"]["arguments"] for each in sent} | {"no_tool": {}}
    options = [
        {
            "properties": {"_name": {"const": name}} | schema.get("properties", {}),
            "required": ["_name", *schema.get("required", ())],
        }
        for name, schema in schemas.items()
    ]
    return build_regex_from_schema(json.dumps({"properties": {"function": {"anyOf": options}}}))


class ForOutlines:
    def __init__(self, tokenizer):
        self.vocabulary, self.special_tokens = tokenizer.get_vocab(), set(tokenizer.all_special_tokens)
        self.eos_token_id = tokenizer.eos_token_id
        self.convert_token_to_string = lambda token: tokenizer.convert_tokens_to_string([token])


def outlines(regex, tokenizer, texts):
    """Yields when it has compiled, and after each token's mask."""
    guide = RegexGuide.from_regex(regex, ForOutlines(tokenizer))
    yield
    for text in texts:
        state = guide.initial_state
        for token in tokenizer.encode(text):
            mask = torch.full((len(tokenizer),), -torch.inf)
            mask[guide.get_next_instruction(state).tokens] = 0
            assert mask[token] == 0, text
            state = guide.get_next_state(state, token)
            yield


def xgrammars(regex, tokenizer, texts):
    about = xgrammar.TokenizerInfo.from_huggingface(tokenizer)
    compiled = xgrammar.GrammarCompiler(about, max_threads=1).compile_regex(regex)
    yield
    mask = xgrammar.allocate_token_bitmask(1, about.vocab_size)
    for text in texts:
        matcher = xgrammar.GrammarMatcher(compiled)
        for token in tokenizer.encode(text):
            matcher.fill_next_token_bitmask(mask)
            assert matcher.accept_token(token), text
            yield


def seconds_between(yields):
    began = time.process_time()
    for _ in yields:
        yield time.process_time() - began
        began = time.process_time()


def main():
    file = ModelFiles(DEFAULT_BASE, Settings.from_environment().cache).get("tokenizer.json")
    tokenizer = PreTrainedTokenizerFast(tokenizer_file=str(file), eos_token="<|im_end|>")
    specs = PackCode.load(Pack.load("real_estate")).specs()
    cases = {
        "vllm-any-step": (xgrammars, ANY_STEP, STEPS),
        "vllm-narrowed": (xgrammars, narrowed(specs), STEPS),
        "tgi-any-step": (outlines, ANY_STEP, STEPS),
        "tgi-narrowed": (outlines, narrowed(specs), STEPS),
        "tgi-native-calls": (outlines, of_native_calls(specs), [CALL]),
    }
    print(f"{len(tokenizer)} tokens, {len(specs)} tools")
    for name in sys.argv[1:] or cases:
        engine, regex, texts = cases[name]
        compiling, *masks = seconds_between(engine(regex, tokenizer, texts))
        each = f"{1000 * sum(masks) / len(masks):.2f} ms a token, at most {1000 * max(masks):.2f}"
        print(f"{name:17} {len(regex):6} characters, compiled in {compiling:.2f} s, {each}", flush=True)


if __name__ == "__main__":
    main()
