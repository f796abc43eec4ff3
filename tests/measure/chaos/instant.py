"""The `raise` command as the long run has it, to spare the CPU: the model is in its process, and a fetch waits longer.

The faults' own conversations still ask the model's server, where they are held or upset.
"""

import json
from unittest.mock import patch

from aiokafka import AIOKafkaConsumer

from raise_agent.models import Chunk, Model, Request
from raise_agent.models.backend import ToolCall
from raise_app.cli import main
from tests.measure.chaos import script

over_http, make_consumer = Model._generate, AIOKafkaConsumer.__init__


def patient_consumer(consumer: AIOKafkaConsumer, *topics: str, **options: object) -> None:
    make_consumer(consumer, *topics, **options | {"fetch_max_wait_ms": 500})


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
    patch.object(AIOKafkaConsumer, "__init__", patient_consumer).start()
    main()
