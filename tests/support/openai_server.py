"""A stand-in for a server with OpenAI's chat API."""

import json

from aiohttp import web

from tests.support.api_rules import require
from tests.support.http_server import Failure, ModelServer, pieces


def failure(status, message="something went wrong", **headers):
    return Failure(status, {"error": {"message": message, "type": "error"}}, headers)


def delta(finish_reason=None, **fields):
    return _chunk(choices=[{"index": 0, "delta": fields, "finish_reason": finish_reason}])


def says(text, finish_reason="stop"):
    return [*(delta(content=piece) for piece in pieces(text)), *_ending(finish_reason)]


def calls(*names_and_arguments, thought="", ids=None, finish_reason="tool_calls"):
    """Native calls, as servers stream them: first the name, then the arguments a few characters at a time."""
    events = [delta(role="assistant", content=thought or None)]
    for index, (name, arguments) in enumerate(names_and_arguments):
        call_id = ids() if ids else f"c{index}"
        events.append(delta(tool_calls=[{"index": index, "id": call_id, "function": {"name": name}}]))
        events += [delta(tool_calls=[{"index": index, "function": {"arguments": p}}]) for p in pieces(arguments)]
    return [*events, *_ending(finish_reason)]


def _ending(reason):
    usage = {"prompt_tokens": 42, "completion_tokens": 7, "total_tokens": 49}
    return [delta(reason), _chunk(choices=[], usage=usage), "[DONE]"]


def _chunk(**fields):
    return {"id": "1", "object": "chat.completion.chunk", "created": 0, "model": "served", **fields}


class OpenAiServer(ModelServer):
    """An answer is a Failure, a list of events, a text, or a list of (tool, arguments)."""

    backend = "openai"
    failure = staticmethod(failure)

    def __init__(self):
        super().__init__()
        self.refuses = {}  # parameters, each with its complaint
        self.listing_status = 200
        self.listed = {"id": "served"}
        self.listed_adapters = []

    def routes(self):
        return [web.post("/v1/chat/completions", self.generate), web.get("/v1/models", self._models)]

    def check(self, body):
        for name, complaint in self.refuses.items():
            require(name not in body, complaint)
        unanswered = set()
        for message in body["messages"]:
            require(not message.keys() & {"opaque", "cache"}, "Additional properties are not allowed in a message.")
            if message["role"] == "tool":
                require(message["tool_call_id"] in unanswered, "A tool message must answer a preceding call.")
                unanswered.remove(message["tool_call_id"])
            else:
                require(not unanswered, "A message with calls must be followed by a tool message for each.")
                unanswered = {call["id"] for call in message.get("tool_calls", ())}
        require(not unanswered, "A message with calls must be followed by a tool message for each.")

    def events(self, answer, body):
        reason = {"length": "length", "filter": "content_filter"}.get(self.stops)
        if isinstance(answer, str):
            events = says(answer, reason or "stop")
        else:
            made = [(name, json.dumps(arguments)) for name, arguments in answer]
            events = calls(*made, ids=self.new_id, finish_reason=reason or "tool_calls")
        return [each | {"model": body["model"]} if isinstance(each, dict) else each for each in events]

    async def _models(self, _):
        return web.json_response(
            {"object": "list", "data": [self.listed, *self.listed_adapters]}, status=self.listing_status
        )
