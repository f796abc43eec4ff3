"""The `raise` command with the scripted model in its own process, which spares the long run the CPU of HTTP.

The faults' own conversations still ask the server, where they are held or upset.
"""

import json
from unittest.mock import patch

from raise_agent.models import Chunk, Model, Request
from raise_agent.models.backend import ToolCall
from raise_app.cli import main
from tests.measure.chaos import script

over_http = Model._generate


async def generate(model: Model, request: Request) -> list[Chunk]:
    if not request.functions:
        return [Chunk(script.aside(request.messages))]
    said = script.last_line(request.messages)
    if said.startswith("witness"):
        return await over_http(model, request)
    if call := script.call(said, request.messages):
        return [Chunk(calls=[ToolCall("call", call[0], json.dumps(call[1]))])]
    return [Chunk(script.ANSWER)]


if __name__ == "__main__":
    patch.object(Model, "_generate", generate).start()
    main()
