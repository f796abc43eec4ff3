"""Native tool calls, as TGI's chat API makes them: one for each response, under a grammar that it builds itself."""

import json
import uuid
from collections.abc import Mapping
from typing import Any

from raise_agent.models.backend import Chunk, Request, ToolCall
from raise_agent.models.profile import Profile
from raise_agent.turn.prompt import Message

# TGI adds this to the last message, and `no_tool` to the functions. Its own words would ask for a call every time.
_CHOICE = "Answer with the JSON of one function call. To write to the customer instead, call no_tool."
# Each would be a long repeat in the grammar, or a regex that it may not know. The tools service checks them anyway.
_COSTLY = frozenset({"minLength", "maxLength", "minItems", "maxItems", "pattern", "format"})


def body(request: Request, profile: Profile, adapter: str | None) -> dict[str, Any]:
    """Not streamed, as TGI's stream of a call may end without a reason, and so looks broken off."""
    penalty = profile.repetition_penalty
    fields = {
        "model": adapter or "tgi",  # any other name is taken for an adapter's
        "messages": list(map(_message, request.bare_messages)),
        "tools": [{"type": "function", "function": _function(each["function"])} for each in request.functions],
        "tool_choice": "auto",
        "tool_prompt": _CHOICE,
        "max_tokens": profile.max_new_tokens,
        "temperature": profile.temperature,
        "top_p": None if profile.top_p == 1 else profile.top_p,
        "presence_penalty": penalty and penalty - 2,  # TGI adds 2, and takes that for the repetition penalty
    }
    return {name: value for name, value in fields.items() if value is not None}


def chunk(completion: Mapping[str, Any]) -> Chunk:
    """Every call has the id "0", so it gets one of ours."""
    [choice], usage = completion["choices"], completion["usage"]
    calls = [
        ToolCall(f"call_{uuid.uuid4().hex[:24]}", each["name"], given if isinstance(given, str) else json.dumps(given))
        for each in (call["function"] for call in choice["message"].get("tool_calls") or ())
        for given in [each["arguments"]]
    ]
    return Chunk(
        choice["message"].get("content") or "",
        calls,
        cut_off=choice["finish_reason"] == "length",
        prompt_tokens=usage["prompt_tokens"],
        output_tokens=usage["completion_tokens"],
    )


def _message(message: Message) -> Message:
    """Of a message with both, TGI would keep the content and lose the calls."""
    return {"role": "assistant", "tool_calls": message["tool_calls"]} if message.get("tool_calls") else message


def _function(function: Mapping[str, Any]) -> dict[str, Any]:
    schema = _cheap(function["parameters"])
    return {"name": function["name"], "description": function["description"], "arguments": schema}


def _cheap(schema: Any) -> Any:
    if isinstance(schema, list):
        return list(map(_cheap, schema))
    if not isinstance(schema, dict):
        return schema
    kept = {key: value for key, value in schema.items() if key not in _COSTLY}
    kept |= {key: _cheap(kept[key]) for key in ("items", "prefixItems", "anyOf", "oneOf", "allOf") if key in kept}
    if "properties" in kept:
        kept["properties"] = {name: _cheap(each) for name, each in kept["properties"].items()}
    return kept
