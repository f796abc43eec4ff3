"""How a pack's conversations have gone lately."""

from collections import Counter
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from raise_agent.runtime.database import Database
from raise_agent.v1.models_pb2 import GetOverviewResponse

_RECENT = "pack = %(pack)s AND created_at >= %(since)s"
_UNKNOWN = "(outcome = 'unknown' AND NOT handed_off OR left_open)"
_CONVERSATIONS = f"""
    WITH events AS (
        SELECT conversation_id, created_at, handed_off, {_UNKNOWN} AS unknown, outcome = 'failed' AS failed
        FROM trainer.turns WHERE {_RECENT}
        UNION ALL
        SELECT handed_off, created_at, true, false, false FROM trainer.signals
        WHERE {_RECENT} AND handed_off IS NOT NULL
    )
    SELECT day, ending, count(*) FROM (
        SELECT (max(created_at) AT TIME ZONE %(zone)s)::date AS day,
               CASE WHEN bool_or(handed_off) THEN 'handed_off' WHEN bool_or(unknown) THEN 'unknown'
                    WHEN bool_or(failed) THEN 'failed' ELSE 'resolved' END AS ending
        FROM events GROUP BY conversation_id
    ) AS conversations GROUP BY day, ending
"""
_TURNS = f"""
    SELECT count(*) AS turns, count(*) FILTER (WHERE {_UNKNOWN}) AS unknown_turns,
           percentile_cont(0.5) WITHIN GROUP (ORDER BY seconds) AS median_seconds,
           percentile_cont(0.95) WITHIN GROUP (ORDER BY seconds) AS slow_seconds,
           sum(cost) AS cost, coalesce(sum(prompt_tokens + output_tokens), 0)::bigint AS tokens
    FROM trainer.turns WHERE {_RECENT}
"""
_RATINGS = f"""
    SELECT count(*) AS ratings, count(*) FILTER (WHERE rating >= 4) AS good_ratings,
           count(*) FILTER (WHERE rating <= 2) AS bad_ratings
    FROM trainer.ratings JOIN trainer.turns ON turn_id = case_id WHERE {_RECENT}
"""


async def overview(database: Database, pack: str, days: int, zone: ZoneInfo) -> GetOverviewResponse:
    """Of today and the days before it."""
    first = datetime.now(zone).date() - timedelta(days=days - 1)
    values = {"pack": pack, "since": datetime.combine(first, time(), zone), "zone": zone.key}
    [turns], [ratings] = await database.rows(_TURNS, values), await database.rows(_RATINGS, values)
    found = GetOverviewResponse(**turns, **ratings)
    by_day = {first + timedelta(days=at): Counter[str]() for at in range(days)}
    for row in await database.rows(_CONVERSATIONS, values):
        by_day.setdefault(row["day"], Counter())[row["ending"]] = row["count"]
    for day, endings in sorted(by_day.items()):
        found.days.add(day=str(day), **endings)
    return found
