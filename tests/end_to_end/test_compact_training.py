"""The default model, tuned further by a job."""

from importlib.util import find_spec

import pytest

from raise_agent.models.versions.tuned import COMPACT, Tuning
from raise_agent.v1.review_pb2 import ReviewRequest
from raise_agent.v1.turn_pb2 import Step
from raise_app.commands import models
from tests.support.deployment import eventually

pytestmark = pytest.mark.slow


@pytest.mark.skipif(not find_spec("peft"), reason="the train extra is not installed")
async def test_a_job_goes_on_from_it_for_another_pack(deploy, settings):
    agent = await deploy(pack="starter", model_compact=True, learn_here=False)
    reply = await agent.ask("Has the book that I ordered first been sent?", "Action: Unknown")

    async def stored():
        return await agent.database.rows("SELECT FROM trainer.turns")

    await eventually(stored)
    steps = [Step(action="order_status", arguments_json='{"order_id": "A101"}')]
    await agent.review.review(ReviewRequest(id=reply.reply_id, verdict="approve", steps=steps))
    own = {"pack": "starter", "model_compact": True, "model_threads": 1, "learn_steps": 1, "gate_conversations": 1}
    job, _ = await models.run_job(served := settings.model_copy(update=own), if_due=False)
    assert job["state"] == "done", job["log"]
    [version, _], _ = await models.list_versions(served, None)
    lineage = version["lineage"]
    assert (lineage["form"], lineage["pack"]) == ("compact", "starter")
    assert lineage["started_from"]["data_hash"] == Tuning.find(COMPACT).data_hash
    assert lineage["scenes"] > 2
