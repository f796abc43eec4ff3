"""A stand-in for a server with OpenAI's chat API."""

from aiohttp import web

from tests.support.http_server import Failure, ModelServer, send_events


def failure(status, message="something went wrong"):
    return Failure(status, {"error": {"message": message, "type": "error"}})


def delta(finish_reason=None, **fields):
    return _chunk(choices=[{"index": 0, "delta": fields, "finish_reason": finish_reason}])


def says(text, finish_reason="stop"):
    return [*(delta(content=piece) for piece in _pieces(text)), *_ending(finish_reason)]


def calls(*names_and_arguments, thought=""):
    """Native calls, as servers stream them: first the name, then the arguments a few characters at a time."""
    events = [delta(role="assistant", content=thought or None)]
    for index, (name, arguments) in enumerate(names_and_arguments):
        events.append(delta(tool_calls=[{"index": index, "id": f"c{index}", "function": {"name": name}}]))
        events += [delta(tool_calls=[{"index": index, "function": {"arguments": p}}]) for p in _pieces(arguments)]
    return [*events, *_ending("tool_calls")]


def _pieces(text):
    return [text[at : at + 5] for at in range(0, len(text), 5)]


def _ending(reason):
    usage = {"prompt_tokens": 42, "completion_tokens": 7, "total_tokens": 49}
    return [delta(reason), _chunk(choices=[], usage=usage), "[DONE]"]


def _chunk(**fields):
    return {"id": "1", "object": "chat.completion.chunk", "created": 0, "model": "served", **fields}


class OpenAiServer(ModelServer):
    """An answer is a Failure or a list of events."""

    backend = "openai"

    def __init__(self):
        super().__init__()
        self.refuses = {}  # parameters, each with its complaint
        self.listing_status = 200

    def routes(self):
        return [web.post("/v1/chat/completions", self._complete), web.get("/v1/models", self._models)]

    async def _complete(self, request):
        self.requests.append(body := await request.json())
        refusals = [failure(400, complaint) for name, complaint in self.refuses.items() if name in body]
        answer = refusals[0] if refusals else self.script.popleft()
        if isinstance(answer, Failure):
            return web.json_response(answer.body, status=answer.status)
        return await send_events(request, answer)

    async def _models(self, _):
        return web.json_response({"object": "list", "data": [{"id": "served"}]}, status=self.listing_status)
