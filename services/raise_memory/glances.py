"""One query that tells which of many conversations have changed. It returns no row for the others."""

import json

from raise_agent.runtime.database import BY_INDEX, Database, Row, rows
from raise_agent.v1.memory_pb2 import GlanceRequest, GlanceResponse, Glimpse
from raise_memory import modes

_CHANGED = """
    SELECT ordinality - 1 AS place, mark, conversation_id, position, summary_revision, handoff_state,
           wake_at IS NOT NULL AS waits, modes.name AS mode, modes.percent
    FROM json_array_elements(%(seen)s) WITH ORDINALITY
    LEFT JOIN memory.conversations AS c ON c.pack = value->>0 AND c.conversation_id = value->>1
    LEFT JOIN memory.modes ON modes.pack = c.pack,
    concat_ws(' ', position, summary_revision, handoff_state, wake_at IS NOT NULL, modes.name, modes.percent) AS mark
    WHERE mark <> value->>2
"""


async def changed(database: Database, request: GlanceRequest) -> GlanceResponse:
    seen = json.dumps([(each.pack, each.conversation_id, each.mark) for each in request.conversations])
    async with database.transaction(BY_INDEX) as connection:
        found = await rows(connection, _CHANGED, {"seen": seen})
    return GlanceResponse(changed={row["place"]: _glimpse(row) for row in found})


def _glimpse(row: Row) -> Glimpse:
    return Glimpse(
        mark=row["mark"],
        position=row["position"],
        revision=row["summary_revision"],
        handoff_state=row["handoff_state"],
        is_answering=row["waits"] and modes.of(row) == "live",
    )
