"""The review queue: turns with a reason to look at them, people's answers, and a dataset's held scenes."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta

from raise_agent.errors import NotFound
from raise_agent.rpc import wire
from raise_agent.runtime import hashing
from raise_agent.runtime.database import Database, Row
from raise_agent.turn import packing
from raise_agent.turn.steps import FINISH, OUTCOMES
from raise_agent.v1.review_pb2 import Case, Signal
from raise_agent.v1.scene_pb2 import Scene
from raise_agent.v1.turn_pb2 import Step, Trajectory
from raise_trainer.conversation import STORE
from raise_trainer.learning.reasons import Reason, is_correction
from raise_trainer.served import without_mistakes

QUIET = timedelta(minutes=10)
# A signal may come before its turn, and waits for it unseen.
_SEEN = """
    FROM trainer.cases AS c LEFT JOIN trainer.turns AS t ON t.turn_id = c.id
    WHERE c.pack = %(pack)s AND (c.reviewed_at IS NOT NULL OR c.scene IS NOT NULL OR t.turn_id IS NOT NULL)
"""
_CASES = f"""
    SELECT c.*, t.trajectory,
           ARRAY(SELECT signal FROM trainer.signals WHERE case_id = c.id ORDER BY created_at) AS signals
    {_SEEN} AND {{condition}}
    ORDER BY reasons DESC, c.created_at DESC, c.id LIMIT %(most)s OFFSET %(offset)s
"""


@dataclass(frozen=True)
class Cases:
    database: Database
    pack: str

    async def queue(self, state: str, most: int, offset: int = 0) -> list[Case]:
        return await self._where("state = %(state)s", most, state=state, offset=offset)

    async def count(self, state: str) -> int:
        query = f"SELECT count(*) {_SEEN} AND state = %(state)s"
        return int((await self.database.rows(query, {"pack": self.pack, "state": state}))[0]["count"])

    async def ruled(self, reasons: Reason, most: int) -> list[Case]:
        """The open ones that a rule covers, and has not yet failed on. A person is first given time to finish."""
        condition = """
            state = 'open' AND note = '' AND reasons & %(any)s > 0 AND NOT (reasons & %(answer)s > 0 AND EXISTS (
                SELECT FROM trainer.signals WHERE case_id = c.id AND created_at > now() - %(quiet)s))
        """
        return await self._where(condition, most, any=int(reasons), answer=int(Reason.ANSWER), quiet=QUIET)

    async def find(self, case_id: str) -> Case:
        """Any stored turn is a case, once someone asks for it."""
        names = {"pack": self.pack, "id": case_id}
        query = "SELECT conversation_id FROM trainer.turns WHERE pack = %(pack)s AND turn_id = %(id)s"
        for turn in await self.database.rows(query, names):
            await self.database.rows(
                """
                INSERT INTO trainer.cases (pack, id, conversation, created_at, reasons)
                SELECT pack, turn_id, %(key)s, created_at, 0 FROM trainer.turns WHERE turn_id = %(id)s FOR SHARE
                ON CONFLICT DO NOTHING
                """,
                names | {"key": hashing.key(self.pack, turn["conversation_id"])},
            )
        for case in await self._where("c.id = %(id)s", 1, id=case_id):
            return case
        raise NotFound(f"there is no case {case_id!r}: it was erased, or has not reached the trainer yet")

    async def hold(self, scenes: Iterable[Scene]) -> int:
        """Returns how many are new. One from the trajectory store keeps its conversation, for erasure to find."""
        added = 0
        for scene in scenes:
            stored = scene.source == STORE and re.fullmatch("[0-9a-f]{64}", scene.conversation_id)
            new = await self.database.rows(
                """
                INSERT INTO trainer.cases (pack, id, conversation, created_at, reasons, scene)
                VALUES (%(pack)s, %(id)s, %(key)s, least(%(at)s, now()), %(reasons)s, %(scene)s)
                ON CONFLICT DO NOTHING RETURNING id
                """,
                {
                    "pack": self.pack,
                    "id": hashing.key(scene.source, scene.id).hex()[:32],
                    "key": bytes.fromhex(stored[0]) if stored else hashing.key(scene.source, scene.conversation_id),
                    "at": wire.moment(scene.memory.now),
                    "reasons": int(Reason.HELD),
                    "scene": scene.SerializeToString(),
                },
            )
            added += len(new)
        return added

    async def note(self, case_id: str, note: str) -> None:
        query = "UPDATE trainer.cases SET note = %(note)s WHERE pack = %(pack)s AND id = %(id)s"
        await self.database.rows(query, {"pack": self.pack, "id": case_id, "note": note})

    async def lessons(self, most: int, among: Sequence[str] | None = None) -> list[Scene]:
        """What has been approved, newest first."""
        found = await self.database.rows(
            """
            SELECT lesson FROM trainer.cases WHERE pack = %(pack)s AND state = 'approved'
              AND coalesce(id = ANY(%(among)s::text[]), true)
            ORDER BY reviewed_at DESC LIMIT %(most)s
            """,
            {"pack": self.pack, "most": most, "among": among},
        )
        return [Scene.FromString(row["lesson"]) for row in found]

    async def _where(self, condition: str, most: int, **values: object) -> list[Case]:
        values = {"pack": self.pack, "most": most, "offset": 0} | values
        found = await self.database.rows(_CASES.format(condition=condition), values)
        return list(map(_case, found))


def scene_of(turn: Trajectory) -> Scene:
    """What the agent did, less its mistakes, and with the reply that was really sent."""
    scene = Scene(id=turn.turn_id, source=STORE, round=turn.reply.sequence, labelled_by="model", memory=turn.memory)
    scene.steps.extend(without_mistakes(turn.steps))
    for step in scene.steps:  # a scene teaches one step at a time
        for field in ("follows", "call_id"):
            step.ClearField(field)
    if not any(step.origin in ("proposal", "write") for step in scene.steps) or turn.reply.author == "human_agent":
        action = next((action for action, outcome in OUTCOMES.items() if outcome == turn.reply.outcome), FINISH)
        thought = next((step.thought for step in turn.steps if step.action == action), "")
        scene.steps.add(thought=thought, action=action, text=turn.reply.text if action == FINISH else "")
    return scene


def _case(row: Row) -> Case:
    turn = packing.unpack(row["trajectory"] or b"")
    lesson = row["lesson"] if row["state"] == "approved" else None
    scene = Scene.FromString(own) if (own := lesson or row["scene"]) else scene_of(turn)
    scene.id, scene.conversation_id = row["id"], row["conversation"].hex()
    signals = _standing(list(map(Signal.FromString, row["signals"])))
    return Case(
        id=row["id"],
        state=row["state"],
        reasons=Reason(row["reasons"]).names,
        scene=scene,
        reply=turn.reply.text,
        signals=signals,
        proposed=scene.steps if lesson else _corrected(scene.steps, list(filter(is_correction, signals))),
        scores=row["scores"],
        note=row["note"],
        created_at=row["created_at"],
        general=row["general"],
        own_details=row["own_details"],
        revision=row["revision"],
    )


def _standing(signals: Sequence[Signal]) -> list[Signal]:
    """Without the ratings that their senders have since replaced."""
    last = {each.sender: each for each in signals if each.feedback.rating}
    for each in signals:
        if each.feedback.rating and each is not last[each.sender]:
            each.feedback.rating = 0
    return [each for each in signals if each.comment or each.feedback.ByteSize()]


def _corrected(steps: Sequence[Step], corrections: Sequence[Signal]) -> Sequence[Step]:
    """The last correction holds. A person's answer may come in several messages."""
    if not corrections:
        return steps
    last = corrections[-1].feedback
    calls = [Step(action=each.tool, arguments_json=wire.to_json(wire.to_dict(each.arguments))) for each in last.actions]
    text = " ".join(each.feedback.correction for each in corrections if each.HasField("memory")) or last.correction
    kept = [step for step in steps if step.origin in ("tool", "scratchpad") and not step.observation.error]
    return [*(calls or kept), *([Step(action=FINISH, text=text)] if text else [])]
