"""A model that follows a script, and complains of a call too many or too few."""

import inspect
import json
from collections import deque

from raise_agent.errors import Unavailable
from raise_agent.models import Chunk, ToolCall
from raise_planner.patience import TRIAL
from raise_summarizer import summary

PASSED = '{"figures": {}, "wrong": [], "sources": []}'


def asks_to_verify(messages):
    return messages[0]["content"].startswith("You check an agent's reply")


class ScriptedModel:
    name = "scripted"
    context = None
    tokens = 0  # that each response says it has read

    def __init__(self):
        self.requests = []
        self.reachable = True
        self.outage = None  # an async function that every call meets first, while probes still pass
        self.summarise = None  # an async function of the request. Summaries come at no fixed place in a script
        self._script = deque()
        self._unexpected = 0

    def will(self, *outputs):
        """Each output is a text, a list of (tool, arguments), an exception to raise, or a function of the request."""
        self._script.extend(outputs)

    @property
    def prompt(self):
        return "\n".join(message.get("content") or "" for message in self.requests[-1].messages)

    def verify(self):
        assert not self._unexpected, f"the model was called {self._unexpected} more times than scripted"
        assert not self._script, f"the model was never asked for {list(self._script)}"

    async def probe(self):
        if not self.reachable:
            raise Unavailable("cannot reach the scripted model")

    async def stream(self, request):
        await self.probe()
        if self.outage:
            await self.outage()
        if request.messages[0]["content"] == TRIAL:
            yield Chunk("OK")
            return
        if request.messages[0]["content"] == summary.instructions():
            if not self.summarise:
                raise Unavailable("the scripted model writes no summaries")
            yield Chunk(await self.summarise(request))
            return
        self.requests.append(request)
        self._unexpected += not self._script
        output = self._script.popleft()
        if isinstance(output, Exception):
            raise output
        if callable(output):
            output = output(request)
        output = await output if inspect.isawaitable(output) else output
        if self.tokens:
            yield Chunk(prompt_tokens=self.tokens)
        if isinstance(output, str):
            yield Chunk(output)
        else:
            ids = (f"call_{len(self.requests)}_{n}" for n in range(len(output)))
            yield Chunk(calls=[ToolCall(next(ids), tool, json.dumps(arguments)) for tool, arguments in output])


class ScriptedVerifier(ScriptedModel):
    """Passes a reply, unless it has been given something else to say."""

    async def stream(self, request):
        if not self._script:
            self.will(PASSED)
        async for chunk in super().stream(request):
            yield chunk
