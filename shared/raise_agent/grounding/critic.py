"""The critic for a large model: first the exact layer, then a verifier for meaning."""

import logging
from collections.abc import Sequence

from raise_agent.errors import RaiseError
from raise_agent.grounding import compact, workings
from raise_agent.grounding import verifier as verifying
from raise_agent.grounding.record import Entry, Occasion, Record, sources_of
from raise_agent.grounding.verdict import LONGEST, Verdict
from raise_agent.models import Model
from raise_agent.packs.manifest import Manifest
from raise_agent.text import clip
from raise_agent.v1.tools_pb2 import ToolSpec
from raise_agent.v1.turn_pb2 import Step, WorkingMemory

log = logging.getLogger(__name__)


async def review(
    reply: str,
    manifest: Manifest,
    memory: WorkingMemory,
    steps: Sequence[Step],
    verifier: Model,
    tools: Sequence[ToolSpec] = (),
    occasion: Occasion = "reply",
) -> Verdict:
    """Whether the reply may be sent after these steps, of which the last may be the reply itself."""
    if not reply.strip():
        return Verdict([])
    record = Record(manifest, memory, steps, tools, occasion)
    quoted = _quoted(reply, record.entries)
    if verifier.profile.steps == "compact":  # it would doubt a tool's own words more often than they are wrong
        return Verdict(sources_of(quoted)) if quoted else await compact.review(reply, record, verifier)
    found = record.known.findings(reply)
    invented = {each.written: f"is in no source: leave this {each.kind} out" for each in found.invented}
    if invented and not quoted:
        return Verdict([], invented)
    try:
        answer = await verifying.ask(verifier, reply, record, found)
    except RaiseError as error:
        log.warning("a reply could not be verified: %s", error)
        return Verdict(sources_of(quoted), verifier_down=True) if quoted else Verdict.unverified(reply)
    sums = {written: str(working) for written, working in answer.figures.items() if working is not None}
    objections = invented | workings.objections(found, sums, record.known)
    objections |= {f'"{clip(each.words, LONGEST)}"': f"({clip(each.why, LONGEST)})" for each in answer.wrong}
    cited = (entry for number, entry in enumerate(record.entries, 1) if number in answer.sources)
    return Verdict(sources_of(cited), objections, left_open=bool(answer.unknown))


def _quoted(reply: str, entries: Sequence[Entry]) -> list[Entry]:
    """The one source, or all of this turn's results, whose whole text the reply is. A part could mean anything."""
    spoken = [each for each in entries if each.observation.text and each.kind != "proposal"]
    results = [each for each in spoken if each.kind in ("look-up", "write", "failed call")]
    for quoted in (results, *([each] for each in reversed(spoken))):
        if _bare(reply) == _bare(" ".join(each.observation.text for each in quoted)):
            return quoted
    return []


def _bare(text: str) -> str:
    return " ".join(text.casefold().split()).rstrip(".。")
