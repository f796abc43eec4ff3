"""Questions to the trajectory store: which turns match, and how each version is doing."""

from datetime import datetime

from raise_agent.rpc import wire
from raise_agent.runtime.database import Database, Row
from raise_agent.text import storable
from raise_agent.turn import packing
from raise_agent.v1.models_pb2 import Quality
from raise_agent.v1.review_pb2 import SearchTurnsRequest
from raise_agent.v1.turn_pb2 import Example, Observation, Trajectory
from raise_trainer.learning.canary import Tally

_FILTERS = {
    "text": "strpos(lower(said), lower(%(text)s)) > 0",
    "conversation_id": "conversation_id = %(conversation_id)s",
    "outcome": "outcome = %(outcome)s",
    "model_version": "model_version = %(model_version)s",
    "tool": "%(tool)s = ANY(tools)",
    "since": "created_at >= %(since)s",
    "before": "created_at < %(before)s",
}


async def search(database: Database, pack: str, request: SearchTurnsRequest, most: int | None) -> list[Trajectory]:
    conditions, values = _matching(pack, request)
    query = f"SELECT trajectory FROM trainer.turns WHERE {conditions} ORDER BY created_at DESC LIMIT %(most)s"
    found = await database.rows(query, values | {"most": most})
    turns = [packing.unpack(row["trajectory"]) for row in found]
    for turn in turns:
        turn.ClearField("prompt_json")
    return list(map(_brief, turns)) if request.brief else turns


async def conversations(database: Database, pack: str, request: SearchTurnsRequest) -> list[str]:
    """The ids of those with a turn that matches, oldest first."""
    conditions, values = _matching(pack, request)
    query = f"SELECT conversation_id FROM trainer.turns WHERE {conditions} GROUP BY 1 ORDER BY min(created_at)"
    return [row["conversation_id"] for row in await database.rows(query, values)]


async def quality(database: Database, pack: str, days: int) -> list[Quality]:
    found = await database.rows(
        """
        WITH signalled AS (
            SELECT case_id, bool_or(outcome IS NOT NULL) AS reported,
                   (SELECT avg(rating) FROM trainer.ratings WHERE case_id = signals.case_id) AS rating
            FROM trainer.signals WHERE pack = %(pack)s GROUP BY case_id
        ), scored AS (
            SELECT id, avg(value::int) AS score FROM trainer.cases, jsonb_each_text(scores)
            WHERE pack = %(pack)s AND state <> 'open' GROUP BY id
        )
        SELECT (created_at AT TIME ZONE 'UTC')::date::text AS day, model_version AS version, count(*) AS turns,
               count(*) FILTER (WHERE failed) AS failures, count(*) FILTER (WHERE handed_off) AS handoffs,
               count(*) FILTER (WHERE wrote OR reported) AS outcomes,
               avg(rating)::real AS rating, avg(score)::real AS score
        FROM trainer.turns LEFT JOIN signalled ON case_id = turn_id LEFT JOIN scored ON id = turn_id
        WHERE pack = %(pack)s AND created_at > now() - make_interval(days => %(days)s)
        GROUP BY 1, 2 ORDER BY 1, 2
        """,
        {"pack": pack, "days": days},
    )
    return [Quality(**row) for row in found]


async def tallies(database: Database, pack: str, since: datetime) -> dict[str, Tally]:
    """By version, of the conversations that began since then, as only those could have gone to either."""
    found = await database.rows(
        """
        SELECT model_version, count(*) AS conversations,
               count(*) FILTER (WHERE failed) AS failed, count(*) FILTER (WHERE handed_off) AS handed_off
        FROM (
            SELECT model_version, bool_or(failed) AS failed, bool_or(handed_off) AS handed_off
            FROM trainer.turns WHERE pack = %(pack)s AND created_at >= %(since)s
            GROUP BY model_version, conversation_id HAVING min(sequence) <= 1
        ) AS conversations GROUP BY model_version
        """,
        {"pack": pack, "since": since},
    )
    return {row.pop("model_version"): Tally(**row) for row in found}


def _matching(pack: str, request: SearchTurnsRequest) -> tuple[str, Row]:
    given = {
        field.name: storable(value) if isinstance(value, str) else wire.moment(value)
        for field, value in request.ListFields()
        if field.name in _FILTERS
    }
    unanswered = ["(outcome = 'unknown' OR left_open)"] * request.unanswered
    return " AND ".join(["pack = %(pack)s", *unanswered, *(_FILTERS[name] for name in given)]), given | {"pack": pack}


def _brief(turn: Trajectory) -> Trajectory:
    brief = Trajectory(turn_id=turn.turn_id, pack=turn.pack, conversation_id=turn.conversation_id, reply=turn.reply)
    brief.reply.ClearField("cards")
    brief.left_open = turn.left_open
    for step in turn.steps:
        marks = Observation(is_personal=step.observation.is_personal)
        brief.steps.add(action=step.action, origin=step.origin, ahead=step.ahead, observation=marks)
    brief.memory.query.extend(turn.memory.query)
    brief.memory.scratchpad.focus.extend(turn.memory.scratchpad.focus)
    brief.memory.examples.extend(Example(id=each.id, about=each.about) for each in turn.memory.examples)
    return brief
