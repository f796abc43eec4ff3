"""Retracted messages and withdrawn examples, taken out of the turns that are stored and of those that arrive."""

from collections.abc import Callable, Sequence
from functools import partial

from raise_agent.runtime.database import Connection, Database, Row, rows
from raise_agent.text import storable
from raise_agent.turn import packing, redaction
from raise_agent.v1.review_pb2 import Signal
from raise_agent.v1.scene_pb2 import Scene
from raise_agent.v1.turn_pb2 import Trajectory

_QUOTES = "EXISTS (SELECT FROM unnest(%(ids)s::bytea[]) AS example WHERE position(example IN {}) > 0)"


def searchable(turn: Trajectory) -> Row:
    """Only memory shows a turn's prompt, so only memory keeps it."""
    turn.ClearField("prompt_json")
    said = "\n".join([*(each.text for each in turn.memory.query), turn.reply.text])
    return {"said": storable(said), "trajectory": packing.pack(turn)}


async def on_arrival(connection: Connection, batch: Sequence[Row]) -> list[Row]:
    """Each row has its `message`, a turn or a signal. A person's answer to a retracted message is left out."""
    keys = list({row["key"] for row in batch})
    turns = (row["message"] for row in batch if isinstance(row["message"], Trajectory))
    ids = list(set().union(*map(redaction.quoted_by, turns)))
    query = "SELECT * FROM trainer.retractions WHERE conversation = ANY(%(keys)b)"
    retracted = await rows(connection, query, {"keys": keys})
    query = "SELECT * FROM trainer.withdrawn WHERE example_id = ANY(%(ids)b)"
    withdrawn = await rows(connection, query, {"ids": ids}) if ids else []
    if not (retracted or withdrawn):
        return list(batch)
    kept = []
    for row in batch:
        message, at = row["message"], row["at"]
        positions = [x["position"] for x in retracted if x["conversation"] == row["key"] and at <= x["retracted_at"]]
        if isinstance(message, Trajectory):
            gone = [each["example_id"] for each in withdrawn if at <= each["withdrawn_at"]]
            if any([redaction.withdraw(message, gone), *(redaction.retract(message, each) for each in positions)]):
                row.update(searchable(message))
            kept.append(row | {"reasons": 0} if message.retracted else row)
        elif not any(redaction.has_seen(message.memory, each) for each in positions):
            kept.append(row)
    return kept


async def retract(connection: Connection, retraction: Row) -> list[Row]:
    """Returns the cases that went: those of the turns and the people's answers that knew of the message."""
    position = retraction["position"]
    await connection.execute(
        "INSERT INTO trainer.retractions VALUES (%(key)s, %(position)s, %(at)s) ON CONFLICT DO NOTHING", retraction
    )
    meanwhile = "created_at BETWEEN %(since)s AND %(at)s"
    which = f"pack = %(pack)s AND conversation_id = %(id)s AND {meanwhile}"
    await _change(connection, partial(redaction.retract, position=position), which, retraction)
    query = f"SELECT id, signal FROM trainer.signals WHERE conversation = %(key)s AND {meanwhile}"
    signals = await rows(connection, query, retraction)
    answers = [row["id"] for row in signals if redaction.has_seen(Signal.FromString(row["signal"]).memory, position)]
    return await rows(
        connection,
        f"""
        WITH answers AS (DELETE FROM trainer.signals WHERE id = ANY(%(answers)s) RETURNING case_id)
        DELETE FROM trainer.cases
        WHERE conversation = %(key)s AND ({meanwhile} OR id IN (SELECT case_id FROM answers))
        RETURNING id, conversation AS key, reviewed_at
        """,
        retraction | {"answers": answers},
    )


async def note(connection: Connection, erasure: Row, example_ids: Sequence[str]) -> None:
    await connection.execute(
        """
        INSERT INTO trainer.withdrawn AS w
        SELECT DISTINCT %(key)s, unnest(%(ids)s::text[]), greatest(%(withdrawn_at)s, now())
        ON CONFLICT (conversation, example_id) DO UPDATE
        SET withdrawn_at = greatest(w.withdrawn_at, excluded.withdrawn_at)
        """,
        {"withdrawn_at": None} | erasure | {"ids": list(example_ids)},
    )


async def withdraw(database: Database, pack: str, example_ids: Sequence[str]) -> None:
    """This reads every turn and case of the pack."""
    values = {"pack": pack, "ids": [each.encode() for each in example_ids]}
    async with database.transaction() as connection:
        which = f"pack = %(pack)s AND {_QUOTES.format('trajectory')}"
        await _change(connection, partial(redaction.withdraw, example_ids=example_ids), which, values)
    async with database.transaction() as connection:
        query = f"SELECT id, scene FROM trainer.cases WHERE pack = %(pack)s AND {_QUOTES.format('scene')} FOR UPDATE"
        for case in await rows(connection, query, values):
            redaction.drop_examples((scene := Scene.FromString(case["scene"])).memory, example_ids)
            await connection.execute(
                "UPDATE trainer.cases SET scene = %s WHERE pack = %s AND id = %s",
                [scene.SerializeToString(), pack, case["id"]],
            )


async def _change(connection: Connection, change: Callable[[Trajectory], bool], which: str, values: Row) -> None:
    for row in await rows(
        connection, f"SELECT turn_id, trajectory FROM trainer.turns WHERE {which} FOR UPDATE", values
    ):
        if change(turn := packing.unpack(row["trajectory"])):
            await connection.execute(
                "UPDATE trainer.turns SET trajectory = %(trajectory)s, said = %(said)s WHERE turn_id = %(turn_id)s",
                row | searchable(turn),
            )
