"""Storing turns and signals, each once and with its case, unless an erasure has overtaken it."""

from collections.abc import Sequence

from psycopg.types.json import Json
from pydantic_core import to_json

from raise_agent.runtime.database import Connection, Row
from raise_trainer.learning.reasons import Reason

_ARRIVED = """
    case_id text, at timestamptz, key text, reasons int, trajectory text, pack text, conversation_id text,
    sequence bigint, model text, pack_version text, seconds real, prompt_tokens bigint, output_tokens bigint,
    outcome text, model_version text, failed boolean, handed_off boolean, wrote boolean, tools text[], said text,
    left_open boolean, cost double precision
"""
_AS_IT_CAME = """
    pack, conversation_id, sequence, model, pack_version, seconds, prompt_tokens, output_tokens, outcome, model_version,
    failed, handed_off, wrote, tools, said, left_open, cost
"""
_MERGE = "reasons = c.reasons | excluded.reasons, created_at = least(c.created_at, excluded.created_at), note = ''"
_KEEP_TURNS = f"""
    WITH arrived AS (
        SELECT * FROM json_to_recordset(%s) AS arrived ({_ARRIVED})
    ), new AS (
        INSERT INTO trainer.turns (turn_id, created_at, trajectory, {_AS_IT_CAME})
        SELECT case_id, at, decode(trajectory, 'hex'), {_AS_IT_CAME} FROM arrived
        WHERE NOT EXISTS (SELECT FROM trainer.tombstones WHERE conversation = decode(key, 'hex') AND erased_at >= at)
        ON CONFLICT (turn_id) DO NOTHING RETURNING turn_id
    )
    INSERT INTO trainer.cases AS c (pack, id, conversation, created_at, reasons)
    SELECT pack, case_id, decode(key, 'hex'), at, reasons FROM arrived
    WHERE reasons > 0 AND case_id = ANY(ARRAY(TABLE new))
    ON CONFLICT (pack, id) DO UPDATE SET {_MERGE}
"""
# A correction reopens a case that was reviewed, and gives a rule another try.
_KEEP_SIGNAL = f"""
    WITH new AS (
        INSERT INTO trainer.signals
        SELECT %(id)s, %(pack)s, %(key)s, %(case_id)s, %(at)s, %(rating)s, %(outcome)s, %(signal)s, %(sender)s,
               %(handed_off)s
        WHERE NOT EXISTS (SELECT FROM trainer.tombstones WHERE conversation = %(key)s AND erased_at >= %(at)s)
        ON CONFLICT (id) DO NOTHING RETURNING 1
    )
    INSERT INTO trainer.cases AS c (pack, id, conversation, created_at, reasons, scene)
    SELECT %(pack)s, %(case_id)s, %(key)s, %(at)s, %(reasons)s, %(scene)s FROM new WHERE %(reasons)s > 0
    ON CONFLICT (pack, id) DO UPDATE SET {_MERGE},
        state = CASE WHEN %(corrects)s THEN 'open' ELSE c.state END, revision = c.revision + %(corrects)s::int
"""
_RATE_AGAIN = f"""
    UPDATE trainer.cases SET reasons = reasons & ~{Reason.RATED_BADLY | Reason.RATED_WELL:d} | (
        SELECT coalesce(bit_or(CASE WHEN rating <= 2 THEN {Reason.RATED_BADLY:d}
                                    WHEN rating >= 4 THEN {Reason.RATED_WELL:d} END), 0)
        FROM trainer.ratings WHERE case_id = %(case_id)s)
    WHERE pack = %(pack)s AND id = %(case_id)s
"""


async def turns(connection: Connection, batch: Sequence[Row]) -> None:
    once = {row["case_id"]: row | {"message": None} for row in batch}
    arrived = to_json(list(once.values()), bytes_mode="hex", inf_nan_mode="strings")
    await connection.execute(_KEEP_TURNS, [Json(arrived, dumps=bytes)])


async def signals(connection: Connection, batch: Sequence[Row]) -> None:
    await connection.cursor().executemany(_KEEP_SIGNAL, batch)
    if rated := [row for row in batch if row["rating"]]:
        await connection.cursor().executemany(_RATE_AGAIN, rated)
