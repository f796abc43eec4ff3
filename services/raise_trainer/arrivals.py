"""The records that the trainer is sent, as rows. One that cannot be read is skipped, with a warning."""

import logging
from collections.abc import Callable, Sequence

from raise_agent.bus import Record
from raise_agent.errors import Rejected
from raise_agent.models.versions import CONFIGURED
from raise_agent.rpc import wire
from raise_agent.runtime import hashing
from raise_agent.runtime.database import Row
from raise_agent.text import storable
from raise_agent.v1.memory_pb2 import Erasure
from raise_agent.v1.review_pb2 import Signal
from raise_agent.v1.scene_pb2 import Scene
from raise_agent.v1.turn_pb2 import Trajectory
from raise_trainer import runs, served, withdrawals
from raise_trainer.conversation import STORE
from raise_trainer.learning import reasons

log = logging.getLogger(__name__)
MAX_ID_BYTES = 1200  # Postgres cannot index much more than two


def readable(records: Sequence[Record], kind: type[wire.M], row_of: Callable[[wire.M], Row]) -> list[Row]:
    found, what = [], kind.__name__.lower()
    for record in records:
        try:
            found.append(row_of(wire.decode(kind, record.value, record.content_type, ours=True)))
        except (Rejected, ValueError) as error:
            cause = error if isinstance(error, Rejected) else type(error).__name__  # the other may quote the customer
            log.warning("skipped the %s at partition %d, offset %d: %s", what, record.partition, record.offset, cause)
    return found


def of_turn(turn: Trajectory) -> Row:
    reply = turn.reply
    if not reply.HasField("created_at"):
        raise Rejected("it lacks its reply's created_at")
    if turn.run_id:
        return _about(turn) | runs.columns(turn)
    served.round_of(turn)  # what could not be read back is refused now, and cannot stop a dataset later
    return _about(turn) | {
        "case_id": _usable("turn_id", turn.turn_id),
        "at": wire.moment(reply.created_at),
        "reasons": int(reasons.of_turn(turn)),
        "conversation_id": turn.conversation_id,
        "sequence": reply.sequence,
        "model": storable(reply.model),
        "model_version": storable(turn.model_version) or CONFIGURED,
        "pack_version": storable(turn.pack_version),
        "seconds": turn.seconds,
        # Usage includes the calls that make no step, such as the verifier's. A turn of 0.1.0 has none.
        "prompt_tokens": turn.usage.prompt_tokens or sum(step.prompt_tokens for step in turn.steps),
        "output_tokens": turn.usage.output_tokens or sum(step.output_tokens for step in turn.steps),
        "cost": turn.usage.cost if turn.usage.HasField("cost") else None,
        "outcome": reply.outcome,
        "left_open": turn.left_open,
        "failed": reasons.has_failed(turn),
        "handed_off": reasons.has_handed_off(turn),
        "wrote": any(step.origin == "write" and not step.observation.error for step in turn.steps),
        "tools": [storable(step.action) for step in turn.steps if step.origin],
        **withdrawals.searchable(turn),
    }


def of_signal(signal: Signal) -> Row:
    scene = Scene(source=STORE, memory=signal.memory).SerializeToString() if signal.memory.query else None
    return _about(signal) | {
        "id": _usable("id", signal.id),
        "case_id": _usable("case_id", signal.case_id),
        "at": wire.moment(signal.created_at),
        "reasons": int(reasons.of_signal(signal)),
        "corrects": reasons.is_correction(signal),
        "scene": scene,
        "rating": min(signal.feedback.rating, 5) or None,
        "outcome": storable(signal.feedback.outcome) or None,
        "signal": signal.SerializeToString(),
        "sender": storable(signal.sender),
        "handed_off": signal.conversation_id if signal.handed_off else None,
    }


def of_erasure(erasure: Erasure) -> Row:
    if not erasure.HasField("erased_at"):
        raise Rejected("it lacks erased_at")
    at = wire.moment(erasure.erased_at)
    return _about(erasure) | {"id": erasure.conversation_id, "at": at, "expired": erasure.expired}


def _about(message: Trajectory | Signal | Erasure) -> Row:
    key = hashing.key(_usable("pack", message.pack), _usable("conversation_id", message.conversation_id))
    return {"pack": message.pack, "key": key, "message": message}


def _usable(name: str, value: str) -> str:
    if not 0 < len(value.encode()) < MAX_ID_BYTES or "\0" in value:
        raise Rejected(f"it lacks a usable {name}")
    return value
