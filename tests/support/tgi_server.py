"""A stand-in for Text Generation Inference, with the limits and habits of the real one."""

import json
import re

from aiohttp import web

from tests.support.http_server import Failure, ModelServer, send_events

ERROR_TYPES = {422: "validation", 424: "generation", 429: "overloaded", 500: "incomplete_generation"}


def error(status, message="something went wrong"):
    return {"error": message, "error_type": ERROR_TYPES[status]}


def failure(status, message="something went wrong"):
    return Failure(status, error(status, message))


def token(text, index=1, *, special=False):
    return {"index": index, "token": {"id": 7, "text": text, "logprob": -0.1, "special": special}, "details": None}


class TgiServer(ModelServer):
    """An answer is a text to generate, a Failure, or a list of events. For the chat API, also (tool, arguments)."""

    backend = "tgi"

    def __init__(self):
        super().__init__()
        self.healthy = self.has_template = True
        self.template_failure = None
        self.bos = ""  # which its template writes
        self.adds_bos = False  # its tokenizer, for any request but a chat's
        self.adapters = set()  # any other id is answered by the base model
        self.exchanges = []  # method, path, request body, status, response body or event

    @property
    def parameters(self):
        return {name: value for name, value in self.requests[-1]["parameters"].items() if value is not None}

    def routes(self):
        return [
            web.post("/", self._generate),
            web.post("/generate", self._whole),
            web.post("/chat_tokenize", self._template),
            web.post("/tokenize", self._tokens),
            web.post("/v1/chat/completions", self._chat),
            web.get("/metrics", self._metrics),
            web.get("/health", self._health),
            web.get("/info", self._info),
        ]

    async def _generate(self, request):
        body = await request.json()
        self.requests.append(body)
        answer = self._refusal() or self.script.popleft()
        if isinstance(answer, Failure):
            return self._respond(request, body, answer.status, answer.body)
        events = self._events(answer) if isinstance(answer, str) else answer
        self.exchanges += [("post", "/", body, 200, event) for event in events if isinstance(event, dict)]
        return await send_events(request, events)

    async def _whole(self, request):
        body = await request.json()
        logprob = -2.5 if body["parameters"]["adapter_id"] in self.adapters else -0.1
        tokens = [token("a")["token"] | {"logprob": logprob}]
        details = {"finish_reason": "length", "generated_tokens": 1, "prefill": [], "tokens": tokens}
        return self._respond(request, body, 200, {"generated_text": "a", "details": details})

    def _refusal(self):
        given = self.parameters
        rules = {
            "`temperature` must be strictly positive": given.get("temperature", 1) > 0,
            "`top_p` must be > 0.0 and < 1.0": 0 < given.get("top_p", 0.5) < 1,
            "`stop` supports up to 4 stop sequences": len(given.get("stop", ())) <= 4,
        }
        return next((failure(422, rule) for rule, kept in rules.items() if not kept), None)

    def _events(self, text):
        stop = next((stop for stop in self.parameters.get("stop", ()) if stop in text), "")
        text = text[: text.index(stop)] + stop if stop else text
        events = [token(piece, index) for index, piece in enumerate(re.findall(r"(?s).{1,4}", text), 1)]
        if not stop:
            events.append(token("</s>", len(events) + 1, special=True))
        reason = "stop_sequence" if stop else "eos_token"
        details = {"finish_reason": reason, "generated_tokens": len(events), "input_length": 42, "seed": None}
        events[-1] |= {"generated_text": text, "details": details}
        return events

    async def _template(self, request):
        body = await request.json()
        if self.template_failure:
            return self._respond(request, body, 422, {"error": self.template_failure, "error_type": "template_error"})
        if not self.has_template:
            return self._respond(request, body, 404, {"error": "Template not found", "error_type": "template_error"})
        text = "".join(f"<{each['role']}>{each['content']}" for each in body["messages"]) + "<assistant>"
        return self._respond(request, body, 200, {"templated_text": self.bos + text, "tokenize_response": []})

    def read(self, inputs):
        """A prompt as the model gets it."""
        return self.bos * self.adds_bos + inputs

    async def _tokens(self, request):
        """BOS and one more for the rest. An added token spans nothing, and offsets are in bytes."""
        body = await request.json()
        written = len(self.bos.encode()) if body["inputs"].startswith(self.bos) else 0
        spans = [*[(1, 0, 0)] * self.adds_bos, *[(1, 0, written)] * bool(written), (7, written, written + 1)]
        tokens = [{"id": number, "text": "", "start": start, "stop": stop} for number, start, stop in spans]
        return self._respond(request, body, 200, tokens)

    async def _chat(self, request):
        """It makes one call at most, always with the same id, and ends it with "stop"."""
        self.requests.append(body := await request.json())
        assert not body.get("stream")
        if not 0 < body.get("top_p", 0.5) < 1 or any(
            "content" not in x and "tool_calls" not in x for x in body["messages"]
        ):
            self.script.appendleft(failure(422))
        if isinstance(answer := self.script.popleft(), Failure):
            return self._respond(request, body, answer.status, answer.body)
        said = {"content": answer}
        if isinstance(answer, tuple):
            function = {"name": answer[0], "description": None, "arguments": json.dumps(answer[1])}
            said = {"tool_calls": [{"id": "0", "type": "function", "function": function}]}
        choice = {"index": 0, "message": {"role": "assistant"} | said, "finish_reason": self.stops or "stop"}
        usage = {"prompt_tokens": 42, "completion_tokens": 7, "total_tokens": 49}
        about = {"id": "", "created": 0, "model": "acme/served", "system_fingerprint": "3"}
        return self._respond(request, body, 200, about | {"choices": [choice], "usage": usage})

    async def _metrics(self, _):
        """With vLLM's gauge of the same thing, so that either overlay's autoscaler finds its own."""
        return web.Response(text='tgi_queue_size 3\nvllm:num_requests_waiting{engine="0",model_name="base"} 3\n')

    async def _health(self, request):
        if self.healthy:
            return web.Response()
        return self._respond(request, None, 503, {"error": "unhealthy", "error_type": "healthcheck"})

    async def _info(self, request):
        limits = ("concurrent_requests", "best_of", "stop_sequences", "input_tokens", "total_tokens")
        info = {"model_id": "acme/served", "router": "mock", "version": "3", "validation_workers": 1}
        info |= {f"max_{name}": 4 for name in (*limits, "client_batch_size")}
        info |= {"max_input_tokens": 8191, "max_total_tokens": 8192}
        return self._respond(request, None, 200, info)

    def _respond(self, request, sent, status, body):
        self.exchanges.append((request.method.lower(), request.path, sent, status, body))
        return web.json_response(body, status=status)
