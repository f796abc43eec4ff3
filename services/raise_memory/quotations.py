"""Changing stored turns that quote what has been retracted or erased."""

from collections.abc import Callable, Sequence
from functools import partial

from psycopg.types.json import Jsonb

from raise_agent.rpc import wire
from raise_agent.turn import packing, redaction
from raise_agent.v1.messages_pb2 import Reply
from raise_agent.v1.turn_pb2 import Trajectory
from raise_memory import storing
from raise_memory.conversation import Conversation, Store

_QUOTES = "EXISTS (SELECT FROM unnest(%(ids)s::bytea[]) AS example WHERE position(example IN trajectory) > 0)"


async def retract(conversation: Conversation, position: int) -> None:
    await _change(conversation, partial(redaction.retract, position=position), "position > %(after)s", after=position)


async def withdraw(store: Store, pack: str, example_ids: Sequence[str]) -> None:
    """This reads every turn of the pack, and so holds no lock while it searches."""
    ids = [each.encode() for each in example_ids]
    query = f"""
        SELECT DISTINCT conversation FROM memory.replies JOIN memory.conversations AS c ON c.id = conversation
        WHERE pack = %(pack)s AND {_QUOTES}
    """
    for row in await store.database.rows(query, {"pack": pack, "ids": ids}):
        async with store.transaction() as transaction:
            for conversation in (await transaction.each([row["conversation"]])).values():
                await _change(conversation, partial(redaction.withdraw, example_ids=example_ids), _QUOTES, ids=ids)


async def _change(conversation: Conversation, change: Callable[[Trajectory], bool], which: str, **more: object) -> None:
    query = f"SELECT position, body, trajectory, withheld FROM memory.replies WHERE conversation = %(id)s AND {which}"
    for row in await conversation.rows(query, **more):
        if change(turn := packing.unpack(row["trajectory"])):
            reply = wire.from_dict(Reply, row["body"])
            if turn.retracted:
                redaction.unquote(reply)
            await conversation.rows(
                """
                UPDATE memory.replies SET trajectory = %(turn)s, body = %(body)s
                WHERE conversation = %(id)s AND position = %(at)s
                """,
                turn=storing.trajectory(turn, row["withheld"]),
                body=Jsonb(storing.body(reply)),
                at=row["position"],
            )
