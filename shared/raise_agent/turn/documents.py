"""The business's documents in a turn: the passages found for its query, and the model's own searches."""

import asyncio
import json
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from raise_agent import languages
from raise_agent.errors import RaiseError, Unavailable
from raise_agent.packs.manifest import Manifest
from raise_agent.packs.pack import Pack
from raise_agent.rpc.interfaces import Retriever
from raise_agent.rpc.wire import to_json
from raise_agent.runtime import tracing
from raise_agent.turn.calls import Calls
from raise_agent.v1.messages_pb2 import Source
from raise_agent.v1.retriever_pb2 import FindPassagesRequest, FindPassagesResponse
from raise_agent.v1.tools_pb2 import ToolSpec
from raise_agent.v1.turn_pb2 import Passage, Step, WorkingMemory

SEARCH = "search-documents"  # no pack's tool can have a hyphen in its name
SECONDS = 5
AHEAD, SEARCHED = 4, 6  # passages


@dataclass(frozen=True)
class Documents:
    pack: Pack
    retriever: Retriever

    async def find(self, query: str, top: int, *, demo_is_over: bool, excerpts: bool = False) -> FindPassagesResponse:
        request = FindPassagesRequest(
            pack=self.pack.name, query=query, top=top, demo_is_over=demo_is_over, excerpts=excerpts
        )
        try:
            async with asyncio.timeout(SECONDS):
                with tracing.span("retrieval documents", {"gen_ai.operation.name": "retrieval"}):
                    return await self.retriever.find_passages(request)
        except TimeoutError:
            raise Unavailable("the retriever is slow") from None


def tool(manifest: Manifest) -> ToolSpec:
    language = languages.english_name(manifest.own_language)
    purpose = (
        "Search the business's documents, such as its terms, fees, rules and guides. Use it when <passages> lacks "
        "what they might hold, before you say that you do not know."
    )
    query = {
        "type": "string",
        "description": f"A question that stands alone, in the documents' language, which is likely {language}.",
    }
    schema = {"type": "object", "properties": {"query": query}, "required": ["query"]}
    return ToolSpec(name=SEARCH, purpose=purpose, parameters_json=to_json(schema))


@dataclass(frozen=True, kw_only=True)
class SearchingCalls(Calls):
    documents: Documents
    top: int = SEARCHED

    async def run(self, step: Step, earlier: Sequence[Step]) -> None:
        if step.action != SEARCH:
            return await super().run(step, earlier)
        query, began = json.loads(step.arguments_json).get("query"), time.monotonic()
        if not (isinstance(query, str) and query.strip()):
            step.observation.error = "query: give the text to search for"
            return None
        step.origin = "tool"
        try:
            found = await self.documents.find(query, self.top, demo_is_over=self.pad.demo_is_over)
        except RaiseError:
            step.observation.error = "the documents cannot be searched just now"
        else:
            step.observation.passages.extend(found.passages)
            step.observation.facts_json = to_json({"found": len(found.passages)})
        step.tool_seconds = time.monotonic() - began
        return None


def passages_of(memory: WorkingMemory, steps: Iterable[Step]) -> list[Passage]:
    """All that a turn has been shown, each once."""
    shown = [*memory.passages, *(each for step in steps for each in step.observation.passages)]
    return list({(each.document, each.number): each for each in shown}.values())


def source(passage: Passage) -> Source:
    return Source(
        type="document", name=passage.document, headings=passage.headings, page=passage.page, passage=passage.number
    )


def place(passage: Passage) -> str:
    return " > ".join([passage.document, *passage.headings]) + f", page {passage.page}" * bool(passage.page)
