"""ReviewService: nothing that a customer typed is taught until a person, or a rule that was asked for, approves it."""

import logging
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from psycopg.types.json import Jsonb

from raise_agent.errors import NotFound, Rejected
from raise_agent.rpc.interfaces import Lessons
from raise_agent.runtime.database import rows
from raise_agent.text import storable
from raise_agent.turn.steps import OUTCOMES
from raise_agent.v1 import review_pb2 as pb
from raise_agent.v1.retriever_pb2 import TeachRequest
from raise_agent.v1.scene_pb2 import Scene
from raise_agent.v1.turn_pb2 import Step
from raise_trainer.evaluation.judge import QUALITIES
from raise_trainer.learning import traffic
from raise_trainer.learning.cases import Cases
from raise_trainer.learning.reasons import Reason
from raise_trainer.learning.teaching import Teaching

log = logging.getLogger(__name__)
STATES = ("open", "approved", "rejected")
PAGE, LARGEST_PAGE = 50, 500
_DOUBTS = {"correction", "rated_badly", "unsupported", "failed", "comment", "handoff", "unknown", "declined"}


@dataclass(frozen=True)
class ReviewService:
    cases: Cases
    teaching: Teaching
    pool: Lessons

    async def search_turns(self, request: pb.SearchTurnsRequest) -> pb.SearchTurnsResponse:
        turns = await traffic.search(self.cases.database, self.cases.pack, request, _page(request.limit))
        return pb.SearchTurnsResponse(turns=turns)

    async def list_cases(self, request: pb.ListCasesRequest) -> pb.ListCasesResponse:
        if (state := request.state or "open") not in STATES:
            raise Rejected(f"state must be one of {', '.join(STATES)}")
        if request.id:
            found, total = [await self.cases.find(storable(request.id))], 1
        else:
            found = await self.cases.queue(state, _page(request.limit), request.offset)
            total = await self.cases.count(state)
        actions = [*(spec.name for spec in await self.teaching.specs()), *OUTCOMES]
        return pb.ListCasesResponse(cases=found, actions=actions, total=total)

    async def try_call(self, request: pb.TryCallRequest) -> pb.TryCallResponse:
        case = await self.cases.find(storable(request.id))
        return pb.TryCallResponse(step=await self.teaching.tried(case.scene, request.step))

    async def review(self, request: pb.ReviewRequest) -> pb.ReviewResponse:
        if request.verdict not in ("approve", "reject"):
            raise Rejected("verdict must be approve or reject")
        if any(name not in QUALITIES or score > 2 for name, score in request.scores.items()):
            raise Rejected(f"scores are from 0 to 2, for {', '.join(QUALITIES)}")
        if (labeller := request.labelled_by or "person") not in ("person", "model", "rule"):
            raise Rejected("labelled_by must be person, model or rule")
        case, lesson = await self.cases.find(storable(request.id)), None
        if request.HasField("revision") and request.revision != case.revision:
            change = "it got a correction" if case.state == "open" else f"someone {case.state} it"
            raise Rejected(f"nothing was saved: {change} after you opened it")
        if request.verdict == "approve":
            case.general, case.own_details = request.general, request.own_details
            marks = {"general": case.general, "own_details": case.own_details}
            lesson = await self._lesson(case, request.steps or case.proposed, labeller, **marks)
        await self._settle(case, lesson, request.scores or case.scores)
        return pb.ReviewResponse(case=await self.cases.find(case.id))

    async def apply_rules(self, rules: Collection[str]) -> int:
        """Approve the open cases that have one of these reasons. Returns how many were looked at."""
        covered = await self.cases.ruled(Reason(sum(Reason[rule.upper()] for rule in set(rules))), PAGE)
        for case in covered:
            try:
                if not {"correction", "answer"} & set(case.reasons) & set(rules):
                    _refuse_if_in_doubt(case)
                case.general = case.own_details = False
                await self._settle(case, await self._lesson(case, case.proposed, "rule"), case.scores)
            except (Rejected, NotFound) as error:
                log.info("case %s is left to a person: %s", case.id, error)
                await self.cases.note(case.id, str(error))
        return len(covered)

    async def _lesson(self, case: pb.Case, steps: Sequence[Step], labeller: str, **marks: bool) -> Scene:
        lesson = await self.teaching.lesson(case.scene, steps, is_from_chat="answer" in case.reasons, **marks)
        lesson.labelled_by = labeller
        return lesson

    async def _settle(self, case: pb.Case, lesson: Scene | None, scores: Mapping[str, int]) -> None:
        """The pool changes while the row is locked, so an erasure comes wholly before or wholly after."""
        async with self.cases.database.transaction() as connection:
            if not await rows(
                connection,
                """
                UPDATE trainer.cases
                SET state = %(state)s, lesson = %(lesson)s, scores = %(scores)s, note = '', reviewed_at = now(),
                    general = %(general)s, own_details = %(own_details)s, revision = revision + 1
                WHERE pack = %(pack)s AND id = %(id)s AND revision = %(revision)s RETURNING id
                """,
                {
                    "pack": self.cases.pack,
                    "id": case.id,
                    "state": "approved" if lesson else "rejected",
                    "lesson": lesson.SerializeToString() if lesson else None,
                    "scores": Jsonb(dict(scores)),
                    "general": case.general,
                    "own_details": case.own_details,
                    "revision": case.revision,
                },
            ):
                raise NotFound(f"case {case.id} was erased, corrected or reviewed meanwhile")
            change = TeachRequest(lessons=[lesson.lesson]) if lesson else TeachRequest(forget=[case.id])
            change.pack = self.cases.pack
            await self.pool.teach(change)


def _refuse_if_in_doubt(case: pb.Case) -> None:
    if doubts := [reason for reason in case.reasons if reason in _DOUBTS]:
        raise Rejected(f"its outcome does not outweigh: {', '.join(doubts)}")


def _page(limit: int) -> int:
    return min(limit or PAGE, LARGEST_PAGE)
