"""The stored turns as a table for an analyst, and what it found in them. Neither has a customer's words."""

from psycopg.types.json import Json

from raise_agent.packs.analysis import Analysis
from raise_agent.runtime.database import Database, Row
from raise_agent.tables import Table
from raise_agent.turn import packing
from raise_agent.v1.models_pb2 import GetInsightsResponse

FEWEST, MOST, PAGE = 100, 200_000, 2000  # turns


async def traffic(database: Database, pack: str) -> Table:
    """The newest turns."""
    query = """
        SELECT turn_id, created_at, model_version, pack_version, outcome, failed, handed_off, seconds, trajectory,
               (SELECT avg(rating) FROM trainer.ratings WHERE case_id = turn_id) AS rating
        FROM trainer.turns WHERE pack = %(pack)s
          AND (%(created_at)s::timestamptz IS NULL OR (created_at, turn_id) < (%(created_at)s, %(turn_id)s))
        ORDER BY created_at DESC, turn_id DESC LIMIT %(page)s
    """
    rows: list[Row] = []
    last: Row = {"created_at": None, "turn_id": ""}
    while len(rows) < MOST and (page := await database.rows(query, last | {"pack": pack, "page": PAGE})):
        rows += map(_row, page)
        last = page[-1]
    return Table.of(f"the traffic of {pack}", rows)


async def keep(database: Database, pack: str, result: Analysis) -> None:
    await database.rows(
        """
        INSERT INTO trainer.insights (pack, made_at, analysis) VALUES (%(pack)s, now(), %(analysis)s)
        ON CONFLICT (pack) DO UPDATE SET made_at = excluded.made_at, analysis = excluded.analysis
        """,
        {"pack": pack, "analysis": Json(result)},
    )


async def latest(database: Database, pack: str) -> GetInsightsResponse:
    query = "SELECT made_at, analysis FROM trainer.insights WHERE pack = %(pack)s AND analysis IS NOT NULL"
    return next(
        (GetInsightsResponse(**row) for row in await database.rows(query, {"pack": pack})), GetInsightsResponse()
    )


async def claim(database: Database, pack: str) -> bool:
    """Whether this replica should have them analysed now: at most once an hour, and if enough turns are new."""
    return bool(
        await database.rows(
            """
            INSERT INTO trainer.insights AS i (pack, tried_at)
            SELECT %(pack)s, now() WHERE EXISTS (
                SELECT FROM trainer.turns WHERE pack = %(pack)s AND created_at > coalesce(
                    (SELECT made_at FROM trainer.insights WHERE pack = %(pack)s), '-infinity') OFFSET %(fewest)s)
            ON CONFLICT (pack) DO UPDATE SET tried_at = now() WHERE i.tried_at < now() - interval '1 hour'
            RETURNING 1
            """,
            {"pack": pack, "fewest": FEWEST},
        )
    )


def _row(stored: Row) -> Row:
    """The topic is what the query seemed to ask for, as a turn that goes wrong may call nothing."""
    turn = packing.unpack(stored["trajectory"])
    actions = [*(each.action for each in turn.memory.suggestions), *(step.action for step in turn.steps if step.origin)]
    return {
        "day": stored["created_at"].date(),
        "topic": next(iter(actions), "none"),
        "model version": stored["model_version"],
        "pack version": f"#{stored['pack_version']}",
        "handoffs": stored["handed_off"],
        "failures": stored["failed"],
        "unanswered questions": stored["outcome"] == "unknown",
        "unsupported facts": bool(turn.unsupported),
        "bad ratings": stored["rating"] and stored["rating"] <= 2,
        "seconds": round(stored["seconds"], 3),
    }
